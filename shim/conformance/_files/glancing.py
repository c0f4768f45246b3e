"""Reads one batch of a file with no knowledge of the others, so that any process can."""

from __future__ import annotations

from typing import Any

from ..._runtime.api import PROVEN, VALID, current, oddities_of_each, scanner, unread_message
from .inspection import SAMPLED_RECORDS, Inspection, Notable, Parsed
from .message_file import Batch
from .outcomes import ShimSide
from .records import Piece
from .troubles import schemas

_USUAL = scanner.REWRITTEN | scanner.HAS_UNKNOWN | scanner.HAS_EXTENSION


class Glance(Inspection):
    """Diagnoses nothing. It notes the few records that the file's own inspection must see."""

    def __init__(self, side: ShimSide | None, batch: Batch, masks: list[int] | None = None) -> None:
        """`masks` are the scanner's, where those are known."""
        super().__init__(side)
        self.batch, self.notable = batch, Notable([], [], [])
        self.masks = masks or [scanner.IRREGULAR] * len(batch.contents)
        if side and not masks and batch.syntax == "binary":
            self.masks = oddities_of_each(self.cls._layout, batch.contents, side.extensions)
        self._usual = _USUAL

    def is_usual(self, mask: int) -> bool:
        """Whether a record is valid and whole, and there is nothing to learn from it."""
        return self._seen >= SAMPLED_RECORDS and not mask & ~self._usual

    def message(self, index: int) -> Any:
        """For a record that is valid."""
        assert self.side
        mask, content = self.masks[index], self.batch.contents[index]
        if mask & scanner.HAS_EXTENSION:
            return self.side.parse(content)
        return unread_message(
            self.cls._layout, content, VALID if mask & scanner.REWRITTEN else PROVEN
        )

    def written(self, index: int) -> bytes | None:
        """What Java writes for a record; `None` unless the scanner has found it valid."""
        assert self.side
        mask = self.masks[index]
        if mask & (scanner.IRREGULAR | scanner.INCOMPLETE):
            return None
        if mask & scanner.REWRITTEN or self.side.sorts:
            current(message := self.message(index))  # or it would be scanned again
            return self.side.written(message)
        content: bytes = self.batch.contents[index]
        return content

    def parsed(self, index: int) -> Parsed:
        mask = self.masks[index]
        if not self.is_usual(mask):
            return self.parse(self.batch.piece(index))
        message, has_unknown = self.message(index), bool(mask & scanner.HAS_UNKNOWN)
        if has_unknown and mask & scanner.REWRITTEN:  # they may be in a part that Java drops
            has_unknown = schemas.unknown_fields(message)[0]
        return Parsed(message, has_unknown_fields=has_unknown)

    def parse(self, piece: Piece) -> Parsed:
        learnt = self._learnt()
        parsed = super().parse(piece)
        if self._learnt() != learnt:
            self.notable.novel.append(self._index(piece))
        return parsed

    def _index(self, piece: Piece) -> int:
        return (piece.record.number or 0) - self.batch.first

    def _learnt(self) -> tuple[int, ...]:
        used = self._registries
        return len(self._clues), len(used.types), len(used.extensions), self._usual

    def _examine_accepted(self, data: bytes, piece: Piece, has_changed: bool) -> None:
        self._seen += 1
        if self._seen <= SAMPLED_RECORDS:
            self.notable.accepted.append(self._index(piece))
        self._usual |= scanner.MISTYPED if has_changed else 0

    def _examine_refused(self, data: bytes, piece: Piece) -> None:
        self._refused += 1
        if self._refused <= SAMPLED_RECORDS:
            self.notable.refused.append(self._index(piece))
