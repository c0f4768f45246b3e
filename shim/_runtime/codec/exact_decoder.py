"""The exact decoder: Java's steps in Java's order, so the same input fails with the same error."""

from __future__ import annotations

from ..._jdk.lang.text import from_utf8, keep_utf8
from ..schema.dialects import Dialect
from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.field_types import LENGTH_DELIMITED, VARINT
from ..schema.layout import UNKNOWN_PLACE, Layout, Slot
from ..storage import edits
from ..storage.merging import merge, merge_field
from ..storage.state import (
    BuilderState,
    MessageState,
    changed,
    current,
    new_builder,
    own,
    snapshot,
)
from ..values.exceptions import InvalidProtocolBufferException
from ..varints import IS_COMPILED
from ..wire import errors, packed, unknown
from ..wire.coded_input import CodedInputStream
from . import fast_decoder
from .fast_decoder import GAVE_UP
from .plans import plan_of
from .unread import UnreadParts


class Decoding:
    """One run over one stream. `proof` is upb's on all of its bytes, if there is one."""

    def __init__(
        self,
        stream: CodedInputStream,
        dialect: Dialect,
        extensions: ExtensionTable = NO_EXTENSIONS,
        proof: int | None = None,
    ) -> None:
        self.stream = stream
        self.dialect = stream._dialect = dialect
        self.extensions = extensions
        self.unread = UnreadParts(dialect, proof) if IS_COMPILED or proof is not None else None
        self.may_go_fast = True
        self.merged_part: BuilderState | None = None  # merging reads the items of a MessageSet

    def into(self, builder: BuilderState) -> None:
        """`builder.mergeFrom(stream)`. What was read before a failure stays."""
        if self.in_place(builder._layout):
            self.guarded(builder)
            return
        part = new_builder(builder._layout)
        self.merged_part = part
        try:
            self.guarded(part)
        finally:
            merge(builder, snapshot(part), self.dialect)

    def message(self, layout: Layout) -> MessageState:
        builder = new_builder(layout)
        try:
            self.guarded(builder)
        except InvalidProtocolBufferException as error:
            raise error.setUnfinishedMessage(snapshot(builder)) from None
        return snapshot(builder)

    def guarded(self, builder: BuilderState) -> None:
        try:
            self.fields(builder)
        except RecursionError:  # a raised limit, or a caller that is deep itself
            raise errors.too_deep(self.dialect) from None
        finally:
            changed(builder)

    def in_place(self, layout: Layout) -> bool:
        return layout.dialect_within(self.dialect).parses_in_place

    def fields(self, builder: BuilderState) -> None:
        stream, layout = self.stream, builder._layout
        while tag := stream.readTag():
            number, wire_type = (tag & 0xFFFFFFFF) >> 3, tag & 7
            target, slot = builder, layout.by_number.get(number)
            if slot is None and layout.is_extendable:
                if layout.spec.is_message_set and tag == unknown.ITEM_START:
                    self.message_set_item(builder)
                    continue
                target, slot = self.extension(builder, number)
            if slot and wire_type == slot.type.wire_type:
                self.value(builder, target, slot)
            elif (
                slot
                and wire_type == LENGTH_DELIMITED
                and slot.kind == "repeated"
                and slot.type.is_packable
            ):
                self.run(builder, target, slot)
            elif not stream._read_unknown(tag, own(builder, UNKNOWN_PLACE)):
                break
        changed(builder)

    def extension(self, builder: BuilderState, number: int) -> tuple[BuilderState, Slot | None]:
        field = self.extensions._find(builder._layout.spec, number)
        return edits.for_writing(builder, field) if field else (builder, None)

    def scalar(self, slot: Slot) -> object:
        if slot.type.name == "bytes":
            return self.stream.readByteArray()
        if slot.type.name != "string":
            return self.stream._number(slot.type)
        if slot.field.checks_utf8:
            return self.stream.readStringRequireUtf8()
        return (keep_utf8 if slot.keeps_bad_utf8 else from_utf8)(self.stream.readByteArray())

    def value(self, builder: BuilderState, target: BuilderState, slot: Slot) -> None:
        """`target` is `builder`, or the carrier of one of its extensions."""
        if slot.kind == "map":
            self.entry(builder, slot)
        elif slot.kind == "repeated" and slot.type.name == "float":  # keeps a signalling NaN
            edits.extend(target, slot, packed.unpack(slot.type, self.stream.readRawBytes(4), 0, 4))
        elif not slot.is_message:
            value = self.scalar(slot)
            if slot.field.is_closed_enum and value not in slot.field.enum.by_number:
                edits.add_unknown(builder, [(slot.number << 3 | VARINT, value)])
            else:
                (edits.assign if slot.is_singular else edits.append)(target, slot, value)
        elif not slot.is_singular:
            self.elements(target, slot)
        elif not self.in_place(slot.layout):
            merge_field(target, slot, self.part(slot), self.dialect, unseen=True)
        else:
            is_new = slot.kind != "oneof" and slot.stored(target._fields) is None
            try:
                self.nested(slot, edits.open_single(target, slot))
            except InvalidProtocolBufferException:
                if is_new and slot.layout.dialect.merge_opens_builders:
                    edits.clear(target, slot)
                raise

    def nested(self, slot: Slot, child: BuilderState) -> None:
        if slot.type.name == "group":
            self.stream._enter_group()
            self.fields(child)
            self.stream._leave_group(slot.number)
        else:
            outer_limit = self.stream._enter_message()
            self.fields(child)
            self.stream._leave_message(outer_limit)

    def unread_parts(self, slot: Slot) -> UnreadParts | None:
        """If the messages of this field may keep their bytes."""
        layout = slot.child
        is_plain = not (layout.dynamic or slot.type.name == "group")
        return self.unread if is_plain and not self.extensions._concern(layout) else None

    def elements(self, target: BuilderState, slot: Slot) -> None:
        """The next element of a list of messages, and those after it that keep their bytes."""
        stream, start, found = self.stream, self.stream._position, list[MessageState]()
        if unread := self.unread_parts(slot):
            tag, depth = slot.number << 3 | LENGTH_DELIMITED, stream._max_depth - stream._depth
            found, stream._position = unread.elements(
                plan_of(slot.child), tag, stream._data, start, stream._end, depth
            )
        edits.extend(target, slot, found if stream._position > start else [self.part(slot)])

    def part(self, slot: Slot) -> MessageState:
        """A sub-message read alone: kept or by the fast decoder if it can, never twice by that."""
        could_go_fast = self.may_go_fast
        if (message := self.fast_part(slot)) is not None:
            return message
        child = new_builder(slot.child)
        self.nested(slot, child)
        self.may_go_fast = could_go_fast
        return snapshot(child)

    def fast_part(self, slot: Slot) -> MessageState | None:
        stream, layout = self.stream, slot.child
        if slot.type.name == "group" or self.extensions._concern(layout):
            return None
        span, depth = stream._peek_delimited(), stream._max_depth - stream._depth
        if span is None or depth <= 0:
            return None
        message: MessageState | None = None
        if unread := self.unread_parts(slot):
            message = unread.one(plan_of(layout), stream._data, *span, depth)
        elif self.may_go_fast:
            try:
                message = fast_decoder.message(plan_of(layout), stream._data, *span, depth)
            except GAVE_UP:
                self.may_go_fast = False
        if message is not None:
            stream._position = span[1]
        return message

    def run(self, builder: BuilderState, target: BuilderState, slot: Slot) -> None:
        stream = self.stream
        if (span := stream._peek_delimited()) and not slot.field.is_closed_enum:
            try:
                edits.extend(target, slot, packed.unpack(slot.type, stream._data, *span))
            except GAVE_UP:
                pass
            else:
                stream._position = span[1]
                return
        outer_limit = stream.pushLimit(stream.readInt32())
        while stream.getBytesUntilLimit() > 0:
            self.value(builder, target, slot)
        stream.popLimit(outer_limit)

    def entry(self, builder: BuilderState, slot: Slot) -> None:
        if not slot.value.field.is_closed_enum:
            outer_limit = self.stream._enter_message()
            entry = self.entry_fields(slot)
            self.stream._leave_message(outer_limit)
            edits.add_element(builder, slot, entry)
            return
        # With a number that the enum does not list, the entry is kept as it came.
        data = self.stream.readByteArray()
        inner = Decoding(CodedInputStream(data), self.dialect)
        entry = inner.entry_fields(slot)
        inner.stream.checkLastTagWas(0)
        if current(entry)[1] in slot.value.field.enum.by_number:
            edits.add_element(builder, slot, entry)
        else:
            edits.add_unknown(builder, [(slot.number << 3 | LENGTH_DELIMITED, data)])

    def entry_fields(self, slot: Slot) -> MessageState:
        stream, key, value = self.stream, slot.key, slot.value
        entry = new_builder(slot.child)
        while tag := stream.readTag():
            if tag == 8 | key.type.wire_type:
                entry._fields[0] = self.scalar(key)
            elif tag != 16 | value.type.wire_type:
                if not stream.skipField(tag):
                    break
            elif not value.is_message:
                entry._fields[1] = self.scalar(value)
            elif self.in_place(slot.layout) and entry._fields[1] is None:
                entry._fields[1] = self.part(value)
            elif self.in_place(slot.layout):
                self.nested(value, edits.open_single(entry, value))
            else:  # even a first part is merged into an empty message
                part = self.part(value)
                dialect = value.child.dialect_within(self.dialect)
                merge(edits.open_single(entry, value), part, dialect, unseen=True)
        return snapshot(entry)

    def message_set_item(self, builder: BuilderState) -> None:
        stream, number, payload = self.stream, 0, None
        while (tag := stream.readTag()) and tag != unknown.ITEM_END:
            if tag == unknown.ITEM_NUMBER:
                number = stream.readUInt32()
            elif tag == unknown.ITEM_PAYLOAD:
                payload = stream.readByteArray()
            elif not stream.skipField(tag):
                break
        stream.checkLastTagWas(unknown.ITEM_END)
        if payload is None or not number:
            return
        target, slot = self.extension(builder, number)
        if slot is None or not slot.is_message:
            edits.add_unknown(builder, [((number << 3 | LENGTH_DELIMITED) & 0xFFFFFFFF, payload)])
            return
        inner = CodedInputStream(payload)
        inner._depth, inner._max_depth = stream._depth, stream._max_depth
        inner._enter_group()
        is_first = slot.stored(target._fields) is None
        item = edits.open_single(target, slot)
        try:
            Decoding(inner, self.dialect, self.extensions).fields(item)
            inner.checkLastTagWas(0)
        except InvalidProtocolBufferException:
            if not is_first:
                raise
            edits.clear_all(item)
        if (
            is_first and builder is not self.merged_part
        ):  # Java reads an item lazily, so it takes any bytes and writes them back
            kept = snapshot(item)
            kept._wire = payload
            edits.assign(target, slot, kept)
