"""ProtoTruth's looser comparisons of two messages."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from .._jdk.util.objects import Objects


def _can_pair(fitting: list[list[int]]) -> bool:
    """Whether each row can have a number of its own, though one may fit several."""
    owners: dict[int, int] = {}

    def place(row: int, tried: set[int]) -> bool:
        for number in (each for each in fitting[row] if each not in tried):
            tried.add(number)
            if number not in owners or place(owners[number], tried):
                owners[number] = row
                return True
        return False

    return all(place(row, set()) for row in range(len(fitting)))


def _as_map(entries: Any) -> dict[object, Any]:
    pairs = ([*map(each.getField, each.getDescriptorForType().getFields())] for each in entries)
    return {pair[0]: pair[1] for pair in pairs}


@dataclass(frozen=True)
class _Comparison:
    any_order: bool
    ignoring_absence: bool
    expected_only: bool

    def values(self, actual: Any, expected: Any) -> bool:
        if hasattr(actual, "getAllFields"):
            return self.messages(actual, expected, ())
        return Objects.equals(actual, expected)

    def _fields(self, field: Any, actual: Any, expected: Any) -> bool:
        found, wanted = actual.getField(field), expected.getField(field)
        if field.isMapField():
            found, wanted = _as_map(found), _as_map(wanted)
            has_keys = found.keys() >= wanted.keys() and (
                self.expected_only or len(found) == len(wanted)
            )
            return has_keys and all(self.values(found[key], wanted[key]) for key in wanted)
        if not field.isRepeated():
            is_alike = self.ignoring_absence or actual.hasField(field) == expected.hasField(field)
            return is_alike and self.values(found, wanted)
        if len(found) != len(wanted):
            return False
        if not self.any_order:
            return all(map(self.values, found, wanted))
        return _can_pair([[i for i, x in enumerate(found) if self.values(x, y)] for y in wanted])

    def messages(self, actual: Any, expected: Any, ignored: Collection[int]) -> bool:
        sides = [expected] if self.expected_only else [actual, expected]
        fields = {field for side in sides for field in side.getAllFields()}
        unknown = [side.getUnknownFields() for side in (actual, expected)]
        numbers = {number for side in sides for number in side.getUnknownFields().asMap()}
        return all(unknown[0].getField(x) == unknown[1].getField(x) for x in numbers) and all(
            self._fields(field, actual, expected)
            for field in fields
            if field.getNumber() not in ignored
        )


def messages_match(
    actual: Any,
    expected: Any,
    ignored: Collection[int] = (),
    any_order: bool = False,
    ignoring_absence: bool = False,
    expected_only: bool = False,
) -> bool:
    """`ignored` has the numbers of fields at the top."""
    if actual is None or expected is None:
        return actual is expected
    is_alike = actual.getDescriptorForType() is expected.getDescriptorForType()
    comparison = _Comparison(any_order, ignoring_absence, expected_only)
    return is_alike and comparison.messages(actual, expected, ignored)
