"""One input's way through Java and another implementation, and where the two part."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..._runtime.api import Layout
from .._compare import (
    LOSS,
    REJECTION,
    SPELLING,
    VALUE,
    Comparison,
    Difference,
    Kind,
    cause_of_error,
    compare,
    comparison_of,
)
from .._files import Outcome, ShimSide
from .._sides import CRASHES, HANGS, SKIPPED, JavaSide, Request, agree

ROUND_TRIP, TO_JSON, FROM_JSON = "binary to binary", "binary to JSON", "JSON to binary"


class Trip(NamedTuple):
    """`data` is the input, or for JSON the message that Java prints. `java` is Java's result."""

    way: str
    data: bytes
    java: Outcome
    json: str = ""

    @property
    def request(self) -> Request:
        return Request(self.json if self.way == FROM_JSON else self.data, self.way == TO_JSON)


class Mismatch(NamedTuple):
    kinds: set[Kind]
    trip: Trip
    other: Outcome
    detail: Comparison | None = None  # with Java as side A


@lru_cache(1 << 12)
def _declared(layout: Layout, path: str) -> str:
    """`Line.qty` for `lines[].qty`, since a recursive type has paths without end."""
    name, steps = layout.spec.name, [step for step in path.split(".") if step]
    for index, step in enumerate(steps):
        if (slot := layout.by_name.get(step.removesuffix("[]"))) is None:
            return name if step.isdigit() else ".".join([name, *steps[index:]])
        name = f"{layout.spec.name}.{slot.field.name}"
        if not slot.value.is_message:
            return name
        layout = slot.value.child
        name = layout.spec.name if steps[index + 1 :] else name
    return name


def _from_java(difference: Difference) -> Difference:
    """What only the other side has is made up, and not lost."""
    is_made_up = difference.effect == LOSS and difference.offset_a is None
    return replace(difference, effect=VALUE) if is_made_up else difference


class Referee:
    def __init__(self, cls: Any, compares_errors: bool) -> None:
        self._cls, self._compares_errors = cls, compares_errors
        self.java = JavaSide(ShimSide(cls))

    @cached_property
    def _sorting(self) -> JavaSide:
        """JSON keeps no order of a map, so both sides are compared in this one."""
        return JavaSide(ShimSide(self._cls, deterministic=True))

    def trips(self, data: bytes, ways: tuple[str, ...]) -> list[Trip]:
        """Without JSON for a message that Java cannot print."""
        javas = self.java.outcome(data)
        found = [Trip(ROUND_TRIP, data, javas)] if ROUND_TRIP in ways else []
        if ways != (ROUND_TRIP,) and javas.data is not None:
            text = self.java.as_json(self.java.parse(data))
            found += [Trip(way, data, javas, text) for way in ways if text and way != ROUND_TRIP]
        return found

    def mismatch(self, trip: Trip, other: Outcome) -> Mismatch | None:
        if other.throws in (HANGS, CRASHES):
            return Mismatch({Kind(other.throws, "", REJECTION)}, trip, other)
        if other.throws == SKIPPED or (trip.way != TO_JSON and other == trip.java):
            return None
        return (self._in_binary if trip.way == ROUND_TRIP else self._in_json)(trip, other)

    def _in_binary(self, trip: Trip, other: Outcome) -> Mismatch | None:
        javas = trip.java
        if javas.data is not None and other.data is not None:
            return self._between(trip, other, javas.data, other.data)
        if javas.data is not None:
            what = "Java's own bytes" if javas.data == trip.data else "other bytes than Java writes"
            kind = Kind("only Java accepts it", what, REJECTION)
        elif other.data is not None:
            kind = Kind(
                "only Java rejects it",
                cause_of_error(javas.message or "").split(". ")[0],
                REJECTION,
            )
        elif self._compares_errors and not agree(other, javas, self._cls):
            kind = Kind("another error", "", REJECTION)
        else:
            return None
        return Mismatch({kind}, trip, other)

    def _in_json(self, trip: Trip, other: Outcome) -> Mismatch | None:
        """Java reads both results. Its message is right, and so is its own JSON, read back."""
        read = other
        if other.data is not None and trip.way == TO_JSON:
            text = other.data.decode(errors="replace")
            read = trip.java if text == trip.json else self._sorting.outcome(text, "json")
        elif other.data is not None:
            read = self._sorting.outcome(other.data)
        if read.data is not None and read in (trip.java, self._sorting.outcome(trip.data)):
            return None
        if (right := self._sorting.outcome(trip.json, "json").data) is None or right == read.data:
            return None
        if read.data is None:
            cause = "only Java accepts it" if other.data is None else "writes what Java rejects"
            detail = (
                Comparison("rejected", error=f"Java {read}") if other.data is not None else None
            )
            return Mismatch({Kind(cause, "", REJECTION)}, trip, other, detail)
        misread = {each.path for each in compare(right, read.data, self._cls).differences}
        return self._between(trip, other, trip.data, read.data, misread)

    def _between(
        self, trip: Trip, other: Outcome, javas: bytes, others: bytes, paths: set[str] | None = None
    ) -> Mismatch | None:
        detail = compare(javas, others, self._cls)
        if detail.error:
            return Mismatch({Kind("writes what Java rejects", "", REJECTION)}, trip, other, detail)
        kept = detail.differences
        if paths is not None:  # JSON has no spelling of bytes to keep
            kept = [each for each in kept if each.effect != SPELLING and each.path in paths]
        if paths is not None or detail.effect != SPELLING:
            detail = comparison_of(detail.verdict, map(_from_java, kept))
        kinds = {x._replace(field=_declared(self._cls._layout, x.field)) for x in detail._kinds}
        return Mismatch(kinds, trip, other, detail) if kinds else None
