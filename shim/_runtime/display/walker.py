"""Walks bytes field by field and says where each lies, for all that shows or compares them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final, final

from ..._jdk.lang.text import keep_utf8
from ..codec.plans import FieldPlan, MessagePlan, plan_of
from ..codec.scanner import IRREGULAR, Scanner
from ..formats.text.scalars import unknown_scalar
from ..schema.dialects import PROTOBUF_3_21
from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.field_types import END_GROUP, FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ..schema.layout import Layout, Slot, carrier_of
from ..values.exceptions import InvalidProtocolBufferException
from ..varints import MAX_BYTES, Irregular, read_int64, varint_size
from ..wire import errors
from ..wire.forms import BOOL, FIXED, INT32, INT64, MESSAGE, SINT64, STRING, from_varint
from ..wire.scalars import MAX_DEPTH, java_varint
from .previews import short_value

if TYPE_CHECKING:
    from mypy_extensions import i64

WIRE_TYPE_NAMES: Final = (
    "varint",
    "fixed64",
    "length-delimited",
    "group",
    "end of group",
    "fixed32",
)
Value = tuple[int, int, Any]  # its start, its end and its stored form


class Malformed(Exception):
    """The walk cannot go on. `offset` is the first byte that is wrong, or that is missing."""

    def __init__(
        self, offset: int, error: InvalidProtocolBufferException, detail: str = ""
    ) -> None:
        super().__init__(error.getMessage())
        self.offset = offset
        self.error = error
        self.detail = detail


@final
class Span:
    """One field: a tag from `start`, a length from `tag_end`, and a payload from `body`."""

    def __init__(self, start: i64, tag_end: i64, tag: i64, field: FieldPlan | None) -> None:
        self.start = start
        self.tag_end = self.body = self.body_end = tag_end
        self.end = tag_end  # past the end tag, for a group
        self.number: i64 = tag >> 3
        self.wire_type: i64 = tag & 7
        self.field = field  # `None` where Java keeps it as an unknown field
        self.is_overlong = False  # whether its tag or its length takes more bytes than it needs

    @property
    def slot(self) -> Slot | None:
        return None if self.field is None else self.field.slot

    @property
    def is_packed(self) -> bool:
        field = self.field
        return field is not None and field.form <= FIXED and self.wire_type == LENGTH_DELIMITED

    @property
    def name(self) -> str:
        return str(self.number) if self.field is None else self.field.label


def _is_read_wide(field: FieldPlan | None) -> bool:
    return field is None or field.form in (BOOL, SINT64, INT64)


@final
class Walker:
    def __init__(
        self, data: bytes, root: Layout | None, extensions: ExtensionTable | None = None
    ) -> None:
        self.data = data
        self.dialect = root.dialect if root else PROTOBUF_3_21
        self.extensions = extensions or NO_EXTENSIONS

    def varint(self, start: int, end: int, wide: bool = False) -> tuple[int, int]:
        """Unsigned, and with the position after it."""
        value, stop = self._signed_varint(start, end, wide)
        return int(value) & 0xFFFFFFFFFFFFFFFF, stop

    def _signed_varint(self, start: i64, end: i64, wide: bool) -> tuple[i64, i64]:
        try:
            value, stop = read_int64(self.data, start)
            if stop <= end:
                return value, stop
        except (IndexError, Irregular):
            pass
        data = self.data[start : min(start + MAX_BYTES, end)]
        try:
            unsigned, size = java_varint(data, self.dialect, wide)
        except InvalidProtocolBufferException as error:
            if len(data) < MAX_BYTES:
                raise Malformed(end, error, "the input ends inside a varint") from None
            raise Malformed(start + 9, error, "a varint has ten bytes at most") from None
        signed = unsigned - (unsigned >> 63 << 64)
        return signed, start + size

    def fields(self, start: int, end: int, layout: Layout | None, depth: int = 0) -> Iterator[Span]:
        plan = None if layout is None else plan_of(layout)
        while start < end:
            span = self._member(start, end, plan, depth)
            yield span
            start = span.end

    def field_at(self, start: int, end: int, layout: Layout | None, depth: int) -> Span:
        return self._member(start, end, None if layout is None else plan_of(layout), depth)

    def children(self, span: Span, depth: int = 0) -> Iterator[Span]:
        layout = span.slot.child if span.slot else None
        return self.fields(span.body, span.body_end, layout, depth + 1)

    def all_fields(self, start: i64, end: i64, plan: MessagePlan | None) -> list[Span]:
        """Of bytes that are known to be valid."""
        spans: list[Span] = []
        while start < end:
            spans.append(span := self._member(start, end, plan, 0))
            start = span.end
        return spans

    def starts_of_alike(self, span: Span, end: i64) -> tuple[list[int], int]:
        """Of a field and of the length-delimited ones that follow with its tag; and their end."""
        starts: list[int] = [span.start]
        position, tag = span.end, span.number << 3 | LENGTH_DELIMITED
        try:
            while position < end and span.wire_type == LENGTH_DELIMITED:
                next_tag, length_start = read_int64(self.data, position)
                size, start = read_int64(self.data, length_start)
                if next_tag != tag or not 0 <= size <= end - start:
                    break
                starts.append(position)
                position = start + size
        except (IndexError, Irregular):
            pass
        return starts, position

    def all_children(self, span: Span) -> list[Span]:
        plan = None if span.field is None else span.field.child()
        return self.all_fields(span.body, span.body_end, plan)

    def _member(self, start: i64, end: i64, plan: MessagePlan | None, depth: i64) -> Span:
        span = self._field(start, end, plan, depth)
        if span.wire_type == END_GROUP:
            raise Malformed(start, errors.wrong_end_tag(), "this ends a group, but none is open")
        return span

    def _field(self, start: i64, end: i64, plan: MessagePlan | None, depth: i64) -> Span:
        written, tag_end = self._signed_varint(start, end, False)
        tag, wire_type = written & 0xFFFFFFFF, written & 7
        if tag < 8:
            raise Malformed(start, errors.zero_tag(), "no field has the number 0")
        if wire_type > FIXED32:
            raise Malformed(start, errors.wrong_wire_type(), f"there is no wire type {wire_type}")
        field = self._field_plan(plan, tag)
        nests = wire_type == START_GROUP or (field is not None and field.form >= MESSAGE)
        if nests and depth >= MAX_DEPTH:
            raise Malformed(start, errors.too_deep(self.dialect), f"this is level {depth + 1}")
        span = Span(start, tag_end, tag, field)
        span.is_overlong = written != tag or tag_end - start != varint_size(tag)
        if wire_type == LENGTH_DELIMITED:
            self._take_length(span, end)
        elif wire_type == START_GROUP:
            self._take_group(span, end, depth)
        elif wire_type == VARINT:
            value, span.end = self._signed_varint(tag_end, end, _is_read_wide(field))
            span.body_end = span.end
            if field is not None and field.is_closed_enum and not field.is_always_written:
                span.field = field if from_varint(INT32, value) in (field.listed or ()) else None
        elif wire_type != END_GROUP:
            span.body_end = span.end = tag_end + (8 if wire_type == FIXED64 else 4)
            if span.end > end:
                raise Malformed(end, errors.truncated(), f"this takes {span.end - tag_end} bytes")
        return span

    def _take_length(self, span: Span, end: i64) -> None:
        written, body = self._signed_varint(span.tag_end, end, False)
        size = from_varint(INT32, written)
        if size < 0:
            raise Malformed(span.tag_end, errors.negative_size(), f"the length reads as {size}")
        if body + size > end:
            detail = f"the length says {size}, but the message has only {end - body} more"
            raise Malformed(span.tag_end, errors.truncated(), detail)
        span.body, span.body_end, span.end = body, body + size, body + size
        if written != size or body - span.tag_end != varint_size(size):
            span.is_overlong = True

    def _take_group(self, span: Span, end: i64, depth: i64) -> None:
        position = span.body
        while position < end:
            inner = self._field(position, end, None, depth + 1)
            if inner.wire_type == END_GROUP and inner.number == span.number:
                span.body_end, span.end = position, inner.end
                return
            if inner.wire_type == END_GROUP:
                break
            position = inner.end
        raise Malformed(position, errors.wrong_end_tag(), f"group {span.number} is never closed")

    def _field_plan(self, plan: MessagePlan | None, tag: i64) -> FieldPlan | None:
        if plan is None:
            return None
        field = plan.by_first_byte[tag] if tag < 128 else plan.by_tag.get(tag)
        if field is None and plan.is_extendable:
            extension = self.extensions._find(plan.layout.spec, tag >> 3)
            return plan_of(carrier_of(extension)).by_tag.get(tag) if extension else None
        return field

    def slot(self, layout: Layout | None, number: int, wire_type: int) -> Slot | None:
        return self.unfinished(0, 0, number << 3 | wire_type, layout).slot

    def unfinished(self, start: int, tag_end: int, tag: int, layout: Layout | None) -> Span:
        """A field of which only the tag is whole, and which lasts as long as the data."""
        plan, tag = None if layout is None else plan_of(layout), tag & 0xFFFFFFFF
        span = Span(start, tag_end, tag, self._field_plan(plan, tag))
        span.body_end = span.end = len(self.data)
        return span

    def is_sound(self, span: Span, depth: int) -> bool:
        """Whether a sub-message is valid beyond doubt, so that no fault need be sought in it."""
        field = span.field
        if field is None or field.form < MESSAGE:
            return False
        scanner, room = Scanner(self.dialect, self.extensions), MAX_DEPTH - depth - 1
        return scanner.scan(field.child(), self.data, span.body, span.body_end, room) != IRREGULAR

    def first_fault(self, layout: Layout) -> int | None:
        """The first byte at which malformed input goes wrong."""
        try:
            self._visit(self.fields(0, len(self.data), layout), 0)
        except Malformed as error:
            return error.offset
        return None

    def _visit(self, spans: Iterator[Span], depth: int) -> None:
        for span in spans:
            if span.field is None:
                continue
            if span.field.form < MESSAGE:
                for _ in self.values(span):
                    pass
            elif not self.is_sound(span, depth):
                self._visit(self.children(span, depth), depth + 1)

    def values(self, span: Span) -> Iterator[Value]:
        """Each value of a known field that is not a message."""
        position = span.body
        while position < span.end or (position == span.body and not span.is_packed):
            value, stop = self.value_at(span, position)
            yield position, stop, value
            if stop == position:
                return
            position = stop

    def value_at(self, span: Span, position: i64) -> tuple[Any, i64]:
        field = span.field
        assert field is not None
        if field.form < FIXED:
            number, stop = self._signed_varint(position, span.end, _is_read_wide(field))
            value: Any = from_varint(field.form, number)
            return bool(value) if field.form == BOOL else value, stop
        if field.form == FIXED:
            stop = position + field.width
            if stop > span.end:
                raise Malformed(position, errors.truncated(), "the last value is cut short")
            return field.from_bytes(self.data[position:stop]), stop
        data = self.data[position : span.end]
        if field.form != STRING:
            return data, span.end
        try:
            return data.decode() if field.checks_utf8 else keep_utf8(data), span.end
        except UnicodeDecodeError as error:
            bad = position + error.start
            raise Malformed(bad, errors.bad_utf8(), "a string must be UTF-8") from None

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
        assert span.field is not None
        entry = span.field.child()
        key = entry.defaults[0]
        for child in self.all_children(span):
            if child.field is entry.fields[0]:
                key = self.value_at(child, child.body)[0]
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
