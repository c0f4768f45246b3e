"""An annotated dump of bytes: where each tag, length and payload lies, and what it means."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from .._runtime.api import (
    LENGTH_DELIMITED,
    MAX_DEPTH,
    START_GROUP,
    WIRE_TYPE_NAMES,
    InvalidProtocolBufferException,
    Layout,
    Malformed,
    Span,
    UnknownFieldSet,
    Walker,
    known_extensions,
    short_value,
    try_parse,
    with_article,
)
from ..conformance._compare import MAX_HOST_DEPTH, Embedded

BYTES_PER_ROW = 6
DEFAULT_LIMIT = 40
_PAYLOAD_ROWS, _REPEATS, _VALUE_WIDTH = 4, 3, 30


class Row(NamedTuple):
    """`part` is `field` for a heading, `tag`, `length`, `payload`, `bad`, `error` or `note`."""

    part: str
    text: str
    depth: int = 0
    offset: int | None = None
    data: bytes = b""


def _error_of(data: bytes, cls: Any, extensions: Any) -> InvalidProtocolBufferException | None:
    try:
        _ = cls.parseFrom(data, extensions) if cls else UnknownFieldSet.parseFrom(data)
    except InvalidProtocolBufferException as error:
        return error
    return None


class Explanation:
    """`rows` explains the input, and `error` is what Java throws for it, if anything.

    Only fields under `path` are shown, `depth` levels of them, and `limit` fields in all.
    An `earlier` explanation of the same input spares the search for its fault.
    """

    def __init__(
        self,
        data: bytes,
        cls: Any = None,
        path: str = "",
        depth: int = MAX_DEPTH,
        limit: int = DEFAULT_LIMIT,
        earlier: Explanation | None = None,
        embedded: Embedded | None = None,
    ) -> None:
        layout = cls._layout if cls else None
        extensions = known_extensions(layout) if layout else None
        self._walker = Walker(data, layout, extensions)
        self._embedded = embedded or (Embedded(layout) if layout else None)
        self._wanted, self._levels, self._room = path, depth, limit or len(data)
        self._thins = bool(limit) and len(data) > 600  # else every element of a list is shown
        self._is_typed = cls is not None
        self._at: tuple[str, int, int] = ("", 0, 0)  # the path, depth and offset being read
        self._layout, self._is_between_fields = layout, True  # of what is being read
        self.rows: list[Row] = []
        self.hidden = 0
        self.is_crowded = False  # whether `limit` cut it short
        self.error: InvalidProtocolBufferException | None = (
            earlier.error if earlier else _error_of(data, cls, extensions)
        )
        self._earlier = earlier
        try:
            self._fields(0, len(data), layout, "", 0, None if path else 0)
        except Malformed as fault:
            self._fault(fault)
        if self.error:
            self.rows.append(Row("error", f"Java throws {type(self.error).__name__}: {self.error}"))

    def _fields(
        self, start: int, end: int, layout: Layout | None, path: str, depth: int, level: int | None
    ) -> None:
        """`level` counts from the field that was asked for, and is `None` on the way to it."""
        seen, skipped = Counter[int](), 0
        self._at, self._layout, self._is_between_fields = (path, depth, start), layout, True
        for span in self._walker.fields(start, end, layout, depth):
            step = self._walker.path_step(span, seen[span.number])
            here = f"{path}.{step}" if path else step
            seen[span.number] += 1
            is_asked = self._wanted and (here + "[").startswith(self._wanted + "[")
            own_level = 0 if level is None and is_asked else level
            is_surplus = self._thins and seen[span.number] > _REPEATS and here != self._wanted
            is_wanted = own_level is not None and own_level < self._levels and not is_surplus
            is_shown = is_wanted and self._room > 0
            self.is_crowded |= is_wanted and not is_shown
            # A path goes from a map's key straight into its value, as in `shim diff`.
            inside = path if span.slot and span.slot.always_written else here
            leads_on = own_level is None and self._wanted.startswith(inside + ".")
            held = self._held(span, start, end, layout, depth) if is_shown or leads_on else None
            if is_shown:
                self._room -= 1
                self._note_skipped(skipped, depth)
                self._head(span, here, depth, held)
            skipped = 0 if is_shown else skipped + (own_level is not None)
            inner = own_level + 1 if is_shown and own_level is not None else None
            self._at, self._is_between_fields = (here, depth, span.body), False
            if held:
                try:
                    self._fields(span.body, span.end, held, inside, depth + 1, inner)
                except Malformed:  # Java counts its levels apart, so this is no fault
                    self.rows.append(Row("note", "... nested too deep to show", depth + 1))
            elif not self._nests(span):
                self._payload(span, depth, is_shown)
            elif is_shown or leads_on or self._may_hide_fault(span, depth):
                child = span.slot.child if span.slot else None
                self._fields(span.body, span.body_end, child, inside, depth + 1, inner)
                if is_shown and span.wire_type == START_GROUP:
                    self._part("tag", span.body_end, span.end, f"end of group {span.number}", depth)
            self._at, self._layout, self._is_between_fields = (path, depth, span.end), layout, True
        self._note_skipped(skipped, depth)

    def _held(
        self, span: Span, start: int, end: int, layout: Layout | None, depth: int
    ) -> Layout | None:
        """The type of the message that a bytes field holds."""
        if self._embedded is None or depth > MAX_HOST_DEPTH:
            return None
        try:
            siblings = self._walker.fields(start, end, layout, depth)
            return self._embedded.layout(self._walker, span, siblings)
        except Malformed:
            return None

    def _may_hide_fault(self, span: Span, depth: int) -> bool:
        if not self.error:
            return False
        if self._earlier:
            _, _, stopped_at = self._earlier._at
            return span.start <= stopped_at <= span.end
        return not self._walker.is_sound(span, depth)

    def _note_skipped(self, count: int, depth: int) -> None:
        if count:
            self.hidden += count
            self.rows.append(
                Row("note", f"... {count:,} more field{'s' if count > 1 else ''}", depth)
            )

    def _nests(self, span: Span) -> bool:
        if span.slot or span.wire_type != LENGTH_DELIMITED:
            return span.slot.is_message if span.slot else span.wire_type == START_GROUP
        # With no schema to say, bytes that parse and are not plain text are taken for a message.
        payload = self._walker.data[span.body : span.end]
        is_text = payload.decode("latin-1").isprintable() and payload.isascii()
        return (
            not is_text
            and self._at[1] < 50
            and try_parse(payload) is not None
            and self._is_shallow(span)
        )

    def _is_shallow(self, span: Span) -> bool:
        try:
            return all(self._walker.children(span, self._at[1]))
        except Malformed:
            return False

    def _part(self, part: str, start: int, end: int, text: str, depth: int) -> None:
        stop = min(end, start + BYTES_PER_ROW * _PAYLOAD_ROWS)
        for at in range(start, stop, BYTES_PER_ROW):
            chunk = self._walker.data[at : min(at + BYTES_PER_ROW, stop)]
            self.rows.append(Row(part, text if at == start else "", depth, at, chunk))
        if stop < end:
            self.rows.append(Row("note", f"... {end - stop:,} more bytes", depth + 1))

    def _head(self, span: Span, path: str, depth: int, held: Layout | None) -> None:
        remark = "  (unknown field)" if self._is_typed and span.slot is None else ""
        self.rows.append(Row("field", path + remark, depth))
        kind = WIRE_TYPE_NAMES[span.wire_type] + (", packed" if span.is_packed else "")
        self._part("tag", span.start, span.tag_end, f"field {span.number}, {kind}", depth)
        size = span.body_end - span.body
        guess = ", perhaps a message" if span.slot is None and self._nests(span) else ""
        guess = f", {with_article(held.spec.name)}" if held else guess
        self._part(
            "length",
            span.tag_end,
            span.body,
            f"{size:,} byte{'s' if size != 1 else ''}{guess}",
            depth,
        )

    def _payload(self, span: Span, depth: int, is_shown: bool) -> None:
        if span.slot is None:
            if is_shown:
                self._part(
                    "payload",
                    span.body,
                    span.end,
                    self._walker.unknown_value(span, _VALUE_WIDTH),
                    depth,
                )
            return
        values, reached = self._walker.values(span), span.body
        for start, reached, value in islice(values, 8 if is_shown else 0):
            self._part(
                "payload", start, reached, short_value(span.slot, value, _VALUE_WIDTH), depth
            )
            self._at = (self._at[0], depth, reached)
        if is_shown and reached < span.end:
            self.rows.append(Row("note", f"... {span.end - reached:,} more bytes", depth + 1))
        if self._may_hide_fault(span, depth):
            for _, end, _ in values:
                self._at = (self._at[0], depth, end)

    def _fault(self, fault: Malformed) -> None:
        (path, depth, start), data = self._at, self._walker.data
        tag, tag_end = self._tag_before(fault)
        slot = self._layout and self._layout.by_number.get(tag >> 3)
        name = ".".join(filter(None, (path, slot.field.name if slot else str(tag >> 3 or ""))))
        headings = [row.text for row in self.rows if row.part == "field"]
        if self._is_between_fields or headings[-1:] != [name]:
            self.rows.append(Row("field", name or "then:", depth))
        if tag:
            self._part(
                "tag", start, tag_end, f"field {tag >> 3}, {WIRE_TYPE_NAMES[tag & 7]}", depth
            )
        start = max(tag_end, fault.offset - BYTES_PER_ROW * _PAYLOAD_ROWS)
        part = "length" if tag & 7 == LENGTH_DELIMITED else "payload"
        self._part(part, start, fault.offset, "incomplete", depth)
        bad = data[fault.offset : fault.offset + 1]
        self.rows.append(Row("bad", fault.detail, depth, fault.offset, bad))

    def _tag_before(self, fault: Malformed) -> tuple[int, int]:
        """The tag of the field that is cut short or wrong, and its end; 0 if that has none."""
        start = self._at[2]
        with suppress(Malformed):
            tag, end = self._walker.varint(start, fault.offset)
            if self._is_between_fields and tag & 7 < 6:
                return tag, end
        return 0, start


def fitted(
    data: bytes, cls: Any, path: str, limit: int, embedded: Embedded | None = None
) -> Explanation:
    """As many levels as fit in `limit` fields, so that a large input shows its outline."""
    best = first = Explanation(data, cls, path, limit=limit, embedded=embedded)
    if best.is_crowded:
        for depth in range(1, MAX_DEPTH):
            outline = Explanation(data, cls, path, depth, limit, first, embedded)
            best = best if outline.is_crowded and depth > 1 else outline
            if outline.is_crowded:
                break
    return best
