"""Runs generated inputs through Java and another parser, and shrinks what they disagree on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any

from .._compare import EFFECTS, Comparison, Group, Kind
from .._files import Outcome, ShimSide, layout_of_class
from .._sides import (
    HANGS,
    SKIPPED,
    TIMEOUT,
    BrokenHarness,
    Echo,
    Implementation,
    Other,
    Program,
    Request,
    Testee,
    implementation_named,
    require_echo,
)
from .messages import plain_inputs, printable_message
from .mutations import inputs
from .reproducers import java_reproducer
from .shrinking import shrunk
from .trips import FROM_JSON, ROUND_TRIP, TO_JSON, Mismatch, Referee, Trip

_SHRINK_STEPS = 120  # where each one starts a process, and ten times as many where not
_BATCH, _MOST_HANGS = 256, 3
_JSON_EVERY = 4  # inputs, one is a message that JSON can hold


@dataclass(frozen=True)
class FuzzGroup:
    """The mismatches of one cause and effect in one `way`, with the smallest, shrunk.

    `detail` has Java as side A, and `fields` counts the inputs for each field. `reproducer` is
    in Java, and `other_reproducer` in the language of `impl`.
    """

    cause: str
    count: int
    input: bytes
    java: str
    other: str
    detail: Comparison | None
    reproducer: str
    effect: str
    way: str
    fields: dict[str, int]
    json: str | None = None  # the input, where it is JSON
    other_reproducer: str | None = None

    @property
    def by_field(self) -> list[Group]:
        cause = self.cause if self.way == ROUND_TRIP else f"{self.cause}, {self.way}"
        return [Group(cause, name, self.effect, count) for name, count in self.fields.items()]


@dataclass(frozen=True)
class FuzzReport:
    """`compared` and `skipped` count the answers in each way. `inputs` is less after many hangs."""

    seed: int
    inputs: int
    mismatches: int
    groups: list[FuzzGroup] = field(default_factory=list)
    compared: dict[str, int] = field(default_factory=dict)
    skipped: dict[str, int] = field(default_factory=dict)

    @property
    def verdict(self) -> str:
        effects = {group.effect for group in self.groups}
        return (
            "identical" if not effects else "different" if effects - {EFFECTS[0]} else "equivalent"
        )

    def to_json(self) -> dict[str, Any]:
        groups = [
            vars(group)
            | {"input": group.input.hex(), "detail": group.detail and group.detail.to_json()}
            for group in self.groups
        ]
        return {"verdict": self.verdict, **vars(self), "groups": groups}


class _Shim:
    error_output = ""

    def __init__(self, cls: Any) -> None:
        self._side = ShimSide(cls)

    def outcomes(self, requests: Sequence[Request]) -> list[Outcome]:
        return [self._side.outcome(request.content) for request in requests]


@dataclass
class _Found:
    smallest: Mismatch
    count: int = 0
    fields: Counter[str] = field(default_factory=Counter)


class _Run:
    def __init__(self, cls: Any, other: Other, steps: int, impl: Implementation | None) -> None:
        self._cls, self._other, self._steps, self._impl = cls, other, steps, impl
        self.referee = Referee(cls, compares_errors=isinstance(other, _Shim))
        self.found: dict[tuple[str, str, str], _Found] = {}  # by cause, effect and way
        self.compared, self.skipped = Counter[str](), Counter[str]()
        self.done = self.mismatches = self.hangs = 0

    def trips(self, count: int, seed: int) -> Iterator[list[Trip]]:
        """For each input."""
        odd, rng = inputs(self._cls, count, seed), Random(f"json {seed}")
        for index in range(count):
            if isinstance(self._other, Testee) and index % _JSON_EVERY == 0:
                data = printable_message(self._cls, rng).toByteArray()
                yield self.referee.trips(data, (ROUND_TRIP, TO_JSON, FROM_JSON))
            else:
                yield self.referee.trips(next(odd)[1], (ROUND_TRIP,))

    def take(self, batch: list[list[Trip]]) -> None:
        requests, answers = [trip.request for trips in batch for trip in trips], list[Outcome]()
        while len(answers) < len(requests) and self.hangs < _MOST_HANGS:
            answers += self._other.outcomes(requests[len(answers) :])
            self.hangs += answers[-1].throws == HANGS
        left = iter(answers)
        for trips in batch:
            if pairs := list(zip(trips, left, strict=False)):
                self.done += 1
                self.mismatches += any([self._note(*pair) for pair in pairs])  # noqa: C419

    def _note(self, trip: Trip, answer: Outcome) -> bool:
        (self.skipped if answer.throws == SKIPPED else self.compared)[trip.way] += 1
        if (mismatch := self.referee.mismatch(trip, answer)) is None:
            return False
        for cause, effect in sorted({(kind.cause, kind.effect) for kind in mismatch.kinds}):
            found = self.found.setdefault((cause, effect, trip.way), _Found(mismatch))
            found.count += 1
            found.fields.update(sorted(x.field for x in mismatch.kinds if _is_of(x, cause, effect)))
            found.smallest = min(found.smallest, mismatch, key=lambda each: len(each.trip.data))
        return True

    def _shrunk(self, first: Mismatch, cause: str, effect: str) -> Mismatch:
        # Remembered, since a parser whose map order is random may not do the same twice.
        results: dict[bytes, Mismatch | None] = {first.trip.data: first}

        def still_fails(data: bytes) -> bool:
            if data not in results:
                results[data] = None
                for trip in self.referee.trips(data, (first.trip.way,)):
                    results[data] = self.referee.mismatch(
                        trip, *self._other.outcomes([trip.request])
                    )
            found = results[data]
            return bool(found and any(_is_of(kind, cause, effect) for kind in found.kinds))

        steps = 0 if self.hangs else _SHRINK_STEPS if cause == "crashes" else self._steps
        return results[shrunk(first.trip.data, self._cls._layout, still_fails, steps)] or first

    def group(self, cause: str, effect: str, way: str) -> FuzzGroup:
        found, spec = self.found[cause, effect, way], self._cls._layout.spec
        _, trip, other, detail = self._shrunk(found.smallest, cause, effect)
        as_text = way == TO_JSON and other.data is not None
        return FuzzGroup(
            cause,
            found.count,
            trip.data,
            trip.json if way == TO_JSON else str(trip.java),
            other.data.decode(errors="replace") if as_text and other.data else str(other),
            detail,
            java_reproducer(spec, trip.data, way == TO_JSON),
            effect,
            way,
            dict(found.fields.most_common()),
            trip.json if way == FROM_JSON else None,
            self._impl.reproducer(spec, *trip.request) if self._impl else None,
        )


def _is_of(kind: Kind, cause: str, effect: str) -> bool:
    return kind.cause == cause and kind.effect == effect


def fuzz(
    cls: Any,
    count: int = 1000,
    seed: int = 0,
    against: Sequence[str] | Callable[[bytes], bytes] | None = None,
    progress: Callable[[int], None] | None = None,
    testee: Sequence[str] | None = None,
    impl: str | None = None,
    timeout: float = TIMEOUT,
) -> FuzzReport:
    """Compares Java with the shim, or with one of these:

    `against` is a command which reads a message on standard input and writes it back, and exits
    with other than 0 to refuse it; or a function from bytes to bytes, which raises to refuse.
    `testee` is a command that speaks the protocol of Google's conformance suite. `impl` names a
    library for which we make one, such as `go` or `go@1.36.6`.
    Raises `BrokenHarness` if it cannot write a plain valid message back.
    """
    if sum(each is not None for each in (against, testee, impl)) > 1:
        raise ValueError("fuzz takes one of against, testee and impl")
    spec, library = layout_of_class(cls).spec, implementation_named(impl) if impl else None
    other: Other = _Shim(cls)
    with ExitStack() as stack:
        if program := library.program(spec) if library else testee and Program(testee):
            other = stack.enter_context(closing(Testee(program, spec.full_name, timeout)))
            rule = "It must answer each ConformanceRequest, after its length in four bytes."
        elif against is not None:
            other, rule = Echo(against, timeout), "It must read one message and write only that."
        is_slow = against is not None and not callable(against)
        run = _Run(cls, other, _SHRINK_STEPS * (1 if is_slow else 10), library)
        if not isinstance(other, _Shim):
            require_echo(other, plain_inputs(cls), run.referee.java, rule)
        trips = run.trips(count, seed)
        while run.hangs < _MOST_HANGS and (batch := list(islice(trips, 8 if is_slow else _BATCH))):
            run.take(batch)
            if progress:
                progress(run.done)
        if not run.compared and count:
            raise BrokenHarness("The other side skips every request, so nothing was compared.")
        order = sorted(run.found, key=lambda key: (-EFFECTS.index(key[1]), -run.found[key].count))
        groups = [run.group(*key) for key in order]
    return FuzzReport(seed, run.done, run.mismatches, groups, {**run.compared}, {**run.skipped})
