"""Has each side record the calls of the program's methods, and compares those."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

from ..analysis.program import is_main
from ..model.symbols import Method
from .logs import Compared, Log, compared, read_log
from .recording import Watched
from .runs import Stage
from .subject import Subject, key_of, static_name

Segments = dict[int, dict[Method, Compared]]
_MOST_SEEDS = 50


def _is_watched(method: Method) -> bool:
    """javac gives the constructors of enums and inner classes further parameters."""
    owner = method.owner
    is_plain = owner.kind != "enum" and not (owner.is_inner or owner.is_local)
    return not (is_main(method) or method.short_for) and (is_plain or not method.is_constructor)


class Watch:
    def __init__(self, subject: Subject, stage: Stage) -> None:
        self.methods = {key_of(method): method for method in subject.methods if _is_watched(method)}
        self._subject, self._stage = subject, stage
        # To read those of another class would initialize it.
        self._statics = {
            key: [field for field in subject.statics_of(method) if field.owner is method.owner]
            for key, method in self.methods.items()
        }
        self.seeds = defaultdict[str, list[Any]](list)  # what Java's calls were given
        self.cut: set[Method] = set()
        lines = (" ".join([key, *map(static_name, x)]) for key, x in self._statics.items())
        (stage.notes / "statics").write_text("\n".join(lines), encoding="utf-8")

    @cached_property
    def class_path(self) -> list[Path]:
        """Of a run of the Java that is recorded."""
        instruments = self._stage.instruments
        return [instruments.copy(self.methods), instruments.tools, *instruments.libraries]

    @cached_property
    def recording(self) -> dict[str, object]:
        """What a run of the Python is asked for."""
        python, watched = self._stage.python, {}
        for key, method in self.methods.items():
            place, home = python.of_method(method), python.of_class(method.owner)
            if place and place.address.path[-1] != "__post_init__":
                statics = {
                    static_name(x): [*(home.path if home else ()), x.python]
                    for x in self._statics[key]
                }
                each = Watched(key, len(method.parameters), method.is_static, statics)
                watched[f"{place.address.file}:{place.line}"] = each
        log = str(self._stage.notes / "calls")
        return {"log": log, "watched": watched, "classes": self._subject.own_classes}

    def taken_log(self) -> Log:
        """That of the last run."""
        log = read_log(path := self._stage.notes / "calls")
        path.unlink(missing_ok=True)
        return log

    def keep_seeds(self, java: Log) -> None:
        self.cut |= {self.methods[key] for key in java.cut}
        for key, calls in (pair for segment in java.calls.values() for pair in segment.items()):
            for call in calls:
                if len(kept := self.seeds[key]) < _MOST_SEEDS and call.before[1:-1] not in kept:
                    kept.append(call.before[1:-1])

    def _compared(self, key: str, segment: int, java: Log, other: Log) -> Compared:
        is_ordered = all(each.owner.is_own for each in self.methods[key].overrides)
        sides = java.calls[segment][key], other.calls[segment][key]
        return compared(*sides, is_ordered, self._subject.message_class)

    def compared(self, java: Log, python: Log) -> Segments:
        return {
            segment: {
                self.methods[key]: self._compared(key, segment, java, python) for key in calls
            }
            for segment, calls in java.calls.items()
        }

    def without_varying(self, found: Segments, java: Log, again: Log) -> Segments:
        """A difference shows nothing where Java differs from itself, or has called otherwise."""

        def varies(segment: int, method: Method) -> bool:
            sides = (log.calls[segment][key_of(method)] for log in (java, again))
            is_alike = len(set(map(len, sides))) == 1
            return not is_alike or bool(
                self._compared(key_of(method), segment, java, again).difference
            )

        return {
            segment: {
                m: Compared(varies=True) if x.difference and varies(segment, m) else x
                for m, x in methods.items()
            }
            for segment, methods in found.items()
        }


def has_difference(found: Segments) -> bool:
    return any(each.difference for methods in found.values() for each in methods.values())
