"""Messages that keep their bytes, once the scanner or upb has shown those to be valid."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..schema.dialects import Dialect
from ..schema.extensions import NO_EXTENSIONS
from ..schema.layout import Layout
from ..storage.state import PROVEN, VALID
from ..varints import Irregular, read_int64
from ..wire.rope import LARGE
from .fast_decoder import GAVE_UP, decode, message
from .plans import MessagePlan, plan_of
from .scanner import IRREGULAR, REWRITTEN, Scanner

if TYPE_CHECKING:
    from mypy_extensions import i64


def load(unread: Any, read_exactly: Callable[[Layout, bytes], Any]) -> Any:
    """Decodes one level of a message that has kept its bytes, and gives its fields."""
    data, proof = unread._wire, PROVEN
    if data is None:
        data, proof = unread._raw, VALID
    if (fields := unread._fields) is not None:  # another thread was first; `data` may be gone
        return fields
    try:
        fields = tuple(decode(plan_of(unread._layout), data, 0, len(data), proof))
    except GAVE_UP:
        fields = read_exactly(unread._layout, data)
    unread._fields = fields  # before the bytes are dropped, for other threads
    if proof == VALID or len(data) >= LARGE:
        unread._raw = unread._wire = None
    return fields


class UnreadParts:
    """Takes sub-messages off an input. `proof` is upb's on all of it, or else each is scanned."""

    def __init__(self, host: Dialect, proof: int | None, keeps_elements: bool = True) -> None:
        self._keeps_elements = keeps_elements
        self._scanner = Scanner(host, NO_EXTENSIONS)
        self._proof = proof

    def one(self, plan: MessagePlan, data: bytes, start: i64, end: i64, depth: i64) -> Any:
        """`None` for one that is irregular."""
        if self._proof is not None:
            return message(plan, data, start, end, self._proof)
        found = self._scanner.scan(plan, data, start, end, depth - 1)
        if found == IRREGULAR:
            return None
        return message(plan, data, start, end, VALID if found & REWRITTEN else PROVEN)

    def elements(
        self, plan: MessagePlan, tag: i64, data: bytes, position: i64, end: i64, depth: i64
    ) -> tuple[list[Any], int]:
        """From the length of one element on, all that follow with the same tag; and their end."""
        found: list[Any] = []
        length_start = position
        try:
            while True:
                size, start = read_int64(data, length_start)
                if not 0 <= size <= end - start:
                    break
                if self._keeps_elements:
                    if (element := self.one(plan, data, start, start + size, depth)) is None:
                        break
                    found.append(element)
                elif self._scanner.scan(plan, data, start, start + size, depth - 1) == IRREGULAR:
                    break
                position = start + size
                next_tag, length_start = read_int64(data, position)
                if next_tag != tag:
                    break
        except (IndexError, Irregular):
            pass
        return found, position
