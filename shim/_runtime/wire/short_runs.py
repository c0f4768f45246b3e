"""A short list of small integers, such as token ids, is packed while it still is Python objects.

Looking each one up takes half as long as making the objects again for upb, and needs no import.
"""

from __future__ import annotations

from array import array
from operator import itemgetter

from ..light_typing import Any, Sequence
from .scalars import VARINTS

FEWEST, MOST = 8, 4096  # values
_SMALL = 1 << 16
_varints = [bytes([number]) for number in range(128)]


class PackedArray(array):  # type: ignore[type-arg]  # not generic at run time before 3.12
    """`run` holds while the length is `run_count`. A repeated number can only be added or set."""

    __slots__ = ("run", "run_count")
    run: bytes
    run_count: int

    def __setitem__(self, index: Any, value: Any) -> None:
        self.run_count = -1
        super().__setitem__(index, value)


def with_run(code: str, data: bytes, numbers: Sequence[int]) -> array[int]:
    """The array of `data`, which is `numbers` in machine form. None of them may be negative."""
    if numbers[-1] < _SMALL:
        try:
            run = b"".join(itemgetter(*numbers)(_varints))
        except IndexError:
            if (largest := max(array(code, data))) < _SMALL:
                _list_varints(largest)
                return with_run(code, data, numbers)
        else:
            stored = PackedArray(code, data)
            stored.run, stored.run_count = run, len(numbers)
            return stored
    return array(code, data)


def _list_varints(largest: int) -> None:
    """Lengthens the list 128 at a time. Racing threads write the same items to the same places."""
    starts = [bytes([byte]) for byte in range(128, 256)]
    for high in range(len(_varints) >> 7, (largest >> 7) + 1):
        rest = VARINTS[high]
        _varints[high << 7 : high + 1 << 7] = [start + rest for start in starts]
