"""One pass over bytes that builds nothing: are they valid, and would Java write them back?

It answers with a mask of oddities, and 0 for what a writer of this schema makes. Errors never come
from here. Whatever is malformed, and the few valid things on which releases differ, is `IRREGULAR`,
and left to the exact decoder.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from ..schema.dialects import Dialect
from ..schema.extensions import NO_EXTENSIONS, ExtensionTable
from ..schema.field_types import END_GROUP, FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ..schema.layout import Layout, carrier_of
from ..schema.specs import FieldSpec
from ..varints import IS_COMPILED, Irregular, read_int64
from ..wire.forms import BOOL, FIXED, GROUP, INT32, MESSAGE, SINT32, UINT32, from_varint
from ..wire.scalars import MAX_DEPTH
from ..wire.unknown import writing_order
from .plans import MAP, ONEOF, REPEATED, FieldPlan, MessagePlan, plan_of

if TYPE_CHECKING:
    from mypy_extensions import i64

REWRITTEN: Final = 1  # Java may write other bytes. Without it, the others are exact.
HAS_UNKNOWN: Final = 2
MISTYPED: Final = 4  # an unknown field has the number of a known one, with another wire type
INCOMPLETE: Final = 8  # a required field may be missing
HAS_EXTENSION: Final = 16
NEW_EXTENSION: Final = 32  # one that this scanner has not met before
IRREGULAR: Final = 64


def _keeps_negative_zero(dialect: Dialect) -> bool:
    """Where parts are merged and not parsed in place, the merge drops a -0.0."""
    return dialect.parses_in_place and dialect.writes_negative_zero and dialect.wraps_negative_zero


def _is_as_written(form: i64, value: i64) -> bool:
    """Whether a field keeps all bits of a varint."""
    if form == INT32:
        return -0x80000000 <= value <= 0x7FFFFFFF
    if form in (UINT32, SINT32):
        return 0 <= value <= 0xFFFFFFFF
    return form != BOOL or 0 <= value <= 1


def _is_unlisted(field: FieldPlan, value: i64) -> bool:
    listed = field.listed
    if listed is None or from_varint(INT32, value) in listed:
        return False
    if not field.is_closed_enum:
        raise Irregular
    return True


def _is_ascii(data: bytes, start: i64, end: i64) -> bool:
    """Compiled, this is quicker than making a string."""
    bits: i64 = 0
    for index in range(start, end):
        bits |= data[index]
    return bits < 128


@final
class Scanner:
    """`host` is the dialect of the outermost message. Each method moves `position` on."""

    def __init__(self, host: Dialect, extensions: ExtensionTable) -> None:
        self._host = host
        self._extensions = extensions
        self._data = b""
        self._position: i64 = 0
        self._found: i64 = 0
        self.values: i64 = 0  # about how many the last scan passed, as a measure of decoding it
        self._extensions_met: set[FieldSpec] = set()

    def scan(self, plan: MessagePlan, data: bytes, start: i64, end: i64, depth: i64) -> i64:
        """`depth` is the nesting still allowed."""
        self._data, self._position = data, start
        self._found = self.values = 0
        try:
            self._message(plan, end, min(depth, MAX_DEPTH), 0)
        except (Irregular, IndexError, UnicodeDecodeError):
            return IRREGULAR
        return self._found

    def scan_each(self, plan: MessagePlan, contents: list[bytes]) -> list[int]:
        return [self.scan(plan, data, 0, len(data), MAX_DEPTH) for data in contents]

    def _varint(self) -> i64:
        value: i64 = self._data[self._position]
        if value < 128:
            self._position += 1
            return value
        value, self._position = read_int64(self._data, self._position)
        if self._data[self._position - 1] == 0:
            self._found |= REWRITTEN
        return value

    def _payload_end(self, end: i64) -> i64:
        size = self._varint()
        if not 0 <= size <= end - self._position:
            raise Irregular
        return self._position + size

    def _message(self, plan: MessagePlan, end: i64, depth: i64, end_tag: i64) -> None:
        if depth < 0 or plan.is_message_set:
            raise Irregular
        last_number: i64 = 0
        last_unknown: i64 = 0
        needed: i64 = 0
        oneofs = 0  # a mask of those that are set
        keys: set[bytes] | None = None  # of the map that is being passed
        while self._position < end:
            self.values += 1
            tag = self._varint()
            field = plan.by_first_byte[tag] if 0 <= tag < 128 else plan.by_tag.get(tag)
            if field is None:
                if end_tag and tag == end_tag:
                    end, end_tag = min(end, self._position), 0
                    break
                field = self._extension(plan, tag)
            start = self._position
            if field is None or not self._value(field, tag & 7, end, depth):
                if field is None:
                    self._unknown(tag, end, depth)
                    self._found |= MISTYPED if self._is_mistyped(plan, tag) else 0
                is_moved = plan.is_entry or writing_order(tag) < last_unknown
                self._found |= HAS_UNKNOWN | (REWRITTEN if is_moved else 0)
                last_unknown = writing_order(tag)
                continue

            is_first = field.number > last_number
            is_next = field.number == last_number and field.kind >= REPEATED and not field.is_packed
            if last_unknown or not (is_first or is_next):
                self._found |= REWRITTEN
            if is_first:
                last_number, keys = field.number, None
                needed += 1 if field.is_needed else 0
            elif field.form >= MESSAGE and field.kind < REPEATED and not self._is_in_place(plan):
                raise Irregular
            if field.kind == ONEOF:
                member = 1 << int(field.index)
                self._found |= REWRITTEN if oneofs & member else 0
                oneofs |= member
            elif field.kind == MAP and not self._found & REWRITTEN:
                keys = set() if keys is None else keys
                self._note_key(start, keys)
        if self._position != end or end_tag:
            raise Irregular
        if needed < plan.needed:
            self._found |= INCOMPLETE | (REWRITTEN if plan.is_entry else 0)

    def _is_in_place(self, plan: MessagePlan) -> bool:
        return plan.parses_in_place and self._host.parses_in_place

    def _extension(self, plan: MessagePlan, tag: i64) -> FieldPlan | None:
        spec = self._extensions._find(plan.layout.spec, tag >> 3) if plan.is_extendable else None
        if spec is None:
            return None
        field = plan_of(carrier_of(spec)).by_tag.get(tag)
        if field is not None:
            self._found |= HAS_EXTENSION | (0 if spec in self._extensions_met else NEW_EXTENSION)
            self._extensions_met.add(spec)
        return field

    def _is_mistyped(self, plan: MessagePlan, tag: i64) -> bool:
        return tag >> 3 in plan.layout.by_number

    def _note_key(self, length_start: i64, keys: set[bytes]) -> None:
        """Of an entry that is as Java writes it, so that equal keys have equal bytes."""
        data = self._data
        start = read_int64(data, length_start)[1]
        wire_type: i64 = data[start] & 7
        if wire_type in (FIXED32, FIXED64):
            stop = start + (5 if wire_type == FIXED32 else 9)
        else:
            size, stop = read_int64(data, start + 1)
            stop += size if wire_type == LENGTH_DELIMITED else 0
        count = len(keys)
        keys.add(data[start:stop])
        if len(keys) == count:
            self._found |= REWRITTEN

    def _value(self, field: FieldPlan, wire_type: i64, end: i64, depth: i64) -> bool:
        """False for an enum's number that becomes an unknown field."""
        form = field.form
        if wire_type == LENGTH_DELIMITED:
            stop = self._payload_end(end)
            if form == MESSAGE:
                self._message(field.child(), stop, depth - 1, 0)
            elif form <= FIXED:
                self._run(field, stop)
            elif stop == self._position:
                self._found |= REWRITTEN if field.omits_zero else 0
            elif field.needs_utf8 and not (
                IS_COMPILED and _is_ascii(self._data, self._position, stop)
            ):
                self._data[self._position : stop].decode()
            self._position = stop
            return True
        if field.is_packed:
            self._found |= REWRITTEN
        if form == GROUP:
            self._message(field.child(), end, depth - 1, field.number << 3 | END_GROUP)
        elif form == FIXED:
            self._fixed(field)
        else:
            value = self._varint()
            if not _is_as_written(form, value) or (value == 0 and field.omits_zero):
                self._found |= REWRITTEN
            return not _is_unlisted(field, value)
        return True

    def _fixed(self, field: FieldPlan) -> None:
        data, last = self._data, self._position + field.width - 1
        low_bits: i64 = 0
        for index in range(self._position, last if field.omits_zero else 0):
            low_bits |= data[index]
        self._position = last + 1
        if not field.omits_zero or low_bits:
            return
        if data[last] == 0:
            self._found |= REWRITTEN
        elif data[last] == 0x80 and field.is_floating:
            own = field.slot.layout.dialect
            if not (_keeps_negative_zero(self._host) and _keeps_negative_zero(own)):
                raise Irregular

    def _run(self, field: FieldPlan, stop: i64) -> None:
        size = stop - self._position
        if not (size and field.is_packed):
            self._found |= REWRITTEN
        if field.form == FIXED:
            if size % field.width:
                raise Irregular
            return
        self.values += size
        while self._position < stop:
            value = self._varint()
            if not _is_as_written(field.form, value):
                self._found |= REWRITTEN
            if _is_unlisted(field, value):
                self._found |= REWRITTEN | HAS_UNKNOWN
        if self._position != stop:
            raise Irregular

    def _unknown(self, tag: i64, end: i64, depth: i64) -> None:
        wire_type = tag & 7
        if not 8 <= tag <= 0xFFFFFFFF:
            raise Irregular
        if wire_type == VARINT:
            self._varint()
        elif wire_type == LENGTH_DELIMITED:
            self._position = self._payload_end(end)
        elif wire_type in (FIXED32, FIXED64):
            self._position += 4 if wire_type == FIXED32 else 8
        elif wire_type == START_GROUP and depth > 0:
            last: i64 = 0
            while (inner := self._varint()) != tag + 1:
                self._unknown(inner, end, depth - 1)
                self._found |= REWRITTEN if writing_order(inner) < last else 0
                last = writing_order(inner)
        else:
            raise Irregular
        if self._position > end:
            raise Irregular


def scanned(layout: Layout, data: bytes) -> int:
    """The mask of one message, read with no extensions."""
    return Scanner(layout.dialect, NO_EXTENSIONS).scan(
        plan_of(layout), data, 0, len(data), MAX_DEPTH
    )
