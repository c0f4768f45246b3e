"""Walks bytes field by field and says where each lies, for all that shows or compares them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..._jdk.lang.objects import int32
from ..._jdk.lang.text import keep_utf8
from ..codec.fast_decoder import GAVE_UP, decoder_of
from ..formats.text.printer import field_label, unknown_scalar
from ..schema.dialects import PROTOBUF_3_21
from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.field_types import END_GROUP, LENGTH_DELIMITED, START_GROUP, VARINT
from ..schema.layout import Layout, Slot, slot_of
from ..values.exceptions import InvalidProtocolBufferException
from ..varints import MAX_BYTES, varint
from ..wire import errors
from ..wire.scalars import DECODERS, MAX_DEPTH, java_varint
from .previews import short_value

WIRE_TYPE_NAMES = ("varint", "fixed64", "length-delimited", "group", "end of group", "fixed32")


class Malformed(Exception):
    """The walk cannot go on. `offset` is the first byte that is wrong, or that is missing."""

    def __init__(
        self, offset: int, error: InvalidProtocolBufferException, detail: str = ""
    ) -> None:
        super().__init__(error.getMessage())
        self.offset = offset
        self.error = error
        self.detail = detail


class Span(NamedTuple):
    """One field: a tag from `start`, a length from `tag_end`, and a payload from `body`."""

    start: int
    tag_end: int
    body: int
    body_end: int
    end: int  # past the end tag, for a group
    number: int
    wire_type: int
    slot: Slot | None  # `None` where Java keeps it as an unknown field
    is_overlong: bool  # whether its tag or its length takes more bytes than it needs

    @property
    def is_packed(self) -> bool:
        return bool(self.slot and self.slot.type.is_packable and self.wire_type == LENGTH_DELIMITED)

    @property
    def name(self) -> str:
        return field_label(self.slot) if self.slot else str(self.number)


class Walker:
    def __init__(
        self, data: bytes, root: Layout | None, extensions: ExtensionTable | None = None
    ) -> None:
        self.data = data
        self.dialect = root.dialect if root else PROTOBUF_3_21
        self.extensions = extensions or NO_EXTENSIONS

    def varint(self, start: int, end: int, wide: bool = False) -> tuple[int, int]:
        data = self.data[start : min(start + MAX_BYTES, end)]
        try:
            value, size = java_varint(data, self.dialect, wide)
        except InvalidProtocolBufferException as error:
            if len(data) < MAX_BYTES:
                raise Malformed(end, error, "the input ends inside a varint") from None
            raise Malformed(start + 9, error, "a varint has ten bytes at most") from None
        return value, start + size

    def fields(self, start: int, end: int, layout: Layout | None, depth: int = 0) -> Iterator[Span]:
        while start < end:
            span = self.field(start, end, layout, depth)
            if span.wire_type == END_GROUP:
                raise Malformed(
                    start, errors.wrong_end_tag(), "this ends a group, but none is open"
                )
            yield span
            start = span.end

    def children(self, span: Span, depth: int = 0) -> Iterator[Span]:
        layout = span.slot.child if span.slot else None
        return self.fields(span.body, span.body_end, layout, depth + 1)

    def field(self, start: int, end: int, layout: Layout | None, depth: int) -> Span:
        tag, tag_end = self.varint(start, end)
        number, wire_type, body = (tag & 0xFFFFFFFF) >> 3, tag & 7, tag_end
        head = varint(tag & 0xFFFFFFFF)
        if not number:
            raise Malformed(start, errors.zero_tag(), "no field has the number 0")
        if wire_type > 5:
            raise Malformed(start, errors.wrong_wire_type(), f"there is no wire type {wire_type}")
        slot = self.slot(layout, number, wire_type)
        nests = wire_type == START_GROUP or (slot and slot.is_message)
        if nests and depth >= MAX_DEPTH:
            raise Malformed(start, errors.too_deep(self.dialect), f"this is level {depth + 1}")
        if wire_type == LENGTH_DELIMITED:
            size, body = self.varint(tag_end, end)
            size, head = int32(size), head + varint(int32(size))
            if size < 0:
                raise Malformed(tag_end, errors.negative_size(), f"the length reads as {size}")
            if body + size > end:
                detail = f"the length says {size}, but the message has only {end - body} more"
                raise Malformed(tag_end, errors.truncated(), detail)
            body_end = stop = body + size
        elif wire_type == START_GROUP:
            body_end, stop = self._group_end(body, end, number, depth)
        elif wire_type == VARINT:
            value, stop = self.varint(body, end, not slot or slot.type.is_read_wide)
            body_end = stop
            if slot and slot.field.is_closed_enum and not slot.always_written:
                slot = slot if int32(value) in slot.field.enum.by_number else None
        else:
            body_end = stop = body + {1: 8, 5: 4, END_GROUP: 0}[wire_type]
            if stop > end:
                raise Malformed(end, errors.truncated(), f"this takes {stop - body} bytes")
        is_overlong = self.data[start:body] != head
        return Span(start, tag_end, body, body_end, stop, number, wire_type, slot, is_overlong)

    def slot(self, layout: Layout | None, number: int, wire_type: int) -> Slot | None:
        if layout is None:
            return None
        slot = layout.by_number.get(number)
        if slot is None and (field := self.extensions._find(layout.spec, number)):
            slot = slot_of(field)
        if slot is None or wire_type == slot.type.wire_type:
            return slot
        is_run = wire_type == LENGTH_DELIMITED and slot.type.is_packable and not slot.is_singular
        return slot if is_run else None

    def _group_end(self, position: int, end: int, number: int, depth: int) -> tuple[int, int]:
        while position < end:
            span = self.field(position, end, None, depth + 1)
            if span.wire_type == END_GROUP and span.number == number:
                return position, span.end
            if span.wire_type == END_GROUP:
                break
            position = span.end
        raise Malformed(position, errors.wrong_end_tag(), f"group {number} is never closed")

    def is_sound(self, span: Span, depth: int) -> bool:
        """Whether the fast decoder reads a sub-message, so that no fault need be sought in it."""
        slot = span.slot
        if not (slot and slot.is_message) or slot.child.reaches_extensions or depth >= MAX_DEPTH:
            return False
        try:
            decoder_of(slot.child)(self.data, span.body, span.body_end, MAX_DEPTH - depth - 1)
        except GAVE_UP:
            return False
        return True

    def values(self, span: Span) -> Iterator[tuple[int, int, Any]]:
        """The start, end and stored form of each value of a known field that is not a message."""
        assert span.slot
        field_type, position = span.slot.type, span.body
        if not field_type.is_packable:
            data = self.data[position : span.end]
            try:
                read = bytes.decode if span.slot.field.checks_utf8 else keep_utf8
                value = read(data) if field_type.name == "string" else data
            except UnicodeDecodeError as error:
                bad = position + error.start
                raise Malformed(bad, errors.bad_utf8(), "a string must be UTF-8") from None
            yield position, span.end, value
            return
        while position < span.end:
            raw: object
            if field_type.wire_type == VARINT:
                raw, stop = self.varint(position, span.end, field_type.is_read_wide)
            else:
                stop = position + field_type.bits // 8
                if stop > span.end:
                    raise Malformed(position, errors.truncated(), "the last value is cut short")
                raw = self.data[position:stop]
            yield position, stop, DECODERS[field_type.name](raw)
            position = stop

    def unknown_value(self, span: Span, width: int = 60) -> str:
        """The value of a field that the schema does not explain, as `toString()` shows it."""
        payload = self.data[span.body : min(span.body_end, span.body + max(width, 10))]
        if span.wire_type in (LENGTH_DELIMITED, START_GROUP):
            cut = "..." if span.body_end - span.body > len(payload) else ""
            return unknown_scalar(LENGTH_DELIMITED, payload) + cut
        if span.wire_type == VARINT:
            return unknown_scalar(VARINT, self.varint(span.body, span.end, wide=True)[0])
        return unknown_scalar(span.wire_type, int.from_bytes(payload, "little"))

    def entry_key(self, span: Span) -> object:
        """The key of a map entry: the last one written, or else the default."""
        assert span.slot
        key = span.slot.key.default
        for child in self.children(span):
            if child.slot is span.slot.key:
                key = next(self.values(child))[2]
        return key

    def path_step(self, span: Span, index: int) -> str:
        """`name`, `name[3]` or `name["key"]`, where `index` counts this field's earlier spans."""
        slot = span.slot
        if slot is None or slot.is_singular or span.is_packed:
            return span.name
        try:
            label = short_value(slot.key, self.entry_key(span)) if slot.kind == "map" else index
        except Malformed:
            label = "?"
        return f"{span.name}[{label}]"
