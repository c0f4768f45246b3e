"""Reads what ordinary writers produce, by a plan.

For anything else (an error, a group, a oneof that changes its member) it raises one of `GAVE_UP`,
and the exact decoder starts over.
"""

from __future__ import annotations

import struct
from array import array
from typing import TYPE_CHECKING, Any, Final

from ..._jdk.lang.floats import is_negative_zero
from ..._jdk.lang.text import keep_utf8
from ..schema.field_types import LENGTH_DELIMITED, VARINT
from ..storage.state import PROVEN, VALID
from ..varints import Irregular, read_int64
from ..wire.forms import BOOL, BYTES, FIXED, INT64, MESSAGE, SINT64, STRING, from_varint
from ..wire.packed import unpack
from ..wire.scalars import MAX_DEPTH
from ..wire.unknown import read_one
from .plans import MAP, ONEOF, REPEATED, FieldPlan, MessagePlan

if TYPE_CHECKING:
    from mypy_extensions import i64

GAVE_UP: Final = (Irregular, IndexError, UnicodeDecodeError, struct.error)
_SHARED_PAYLOAD: Final = 1 << 20
_new: Final[Any] = object.__new__


def decode(plan: MessagePlan, data: bytes, position: i64, end: i64, depth: i64) -> list[Any]:
    """The fields of one message, or the key and value of an entry.

    A `depth` of zero or more is the nesting still allowed, and sub-messages are decoded at once.
    With `PROVEN` or `VALID` they keep their bytes, to be decoded when first read.
    """
    fields = plan.defaults.copy()
    by_first_byte = plan.by_first_byte
    value: Any
    while position < end:
        tag: i64 = data[position]
        if tag < 128:
            field = by_first_byte[tag]
            position += 1
        else:
            tag, position = read_int64(data, position)
            field = plan.by_tag.get(tag)
        if field is None:
            fields[-1] = fields[-1] or []
            position = read_one(data, position, tag, fields[-1])
            continue

        form, kind, index = field.form, field.kind, field.index
        if tag & 7 == LENGTH_DELIMITED:
            size: i64 = data[position]
            start = position + 1
            if size > 127:
                size, start = read_int64(data, position)
                if not 0 <= size <= end - start:
                    raise Irregular
            position = start + size
            if form == STRING:
                text = data[start:position]
                value = text.decode() if field.needs_utf8 else keep_utf8(text)
            elif kind == MAP:
                _put_entry(field.child(), fields, index, data, start, position, depth)
                continue
            elif form == MESSAGE:
                if kind < REPEATED and fields[index]:
                    _add_part(field, fields[index], data[start:position], depth)
                    continue
                value = message(field.child(), data, start, position, depth)
            elif form == BYTES:
                # A view spares the copy when the payload is most of its input anyway.
                is_shared = size > _SHARED_PAYLOAD and size * 2 > len(data)
                value = memoryview(data)[start:position] if is_shared else data[start:position]
            else:
                _add_run(field, fields, data, start, position)
                continue
        elif tag & 7 == VARINT:
            number: i64 = data[position]
            if number > 127:
                number, position = read_int64(data, position)
                value = number if form == INT64 else from_varint(form, number)
            else:
                position += 1
                value = number if form > SINT64 else from_varint(form, number)
            if form == BOOL:
                value = bool(value)
            elif field.listed is not None and value not in field.listed:
                raise Irregular
        elif form != FIXED:
            raise Irregular
        else:
            start, position = position, position + field.width
            if kind == REPEATED:  # by its bytes, which keeps a signalling NaN
                _add_run(field, fields, data, start, position)
                continue
            value = field.from_bytes(data[start:position])
            if field.omits_zero and not plan.parses_in_place and is_negative_zero(value):
                raise Irregular

        if kind < ONEOF:
            fields[index] = value
        elif kind == ONEOF:
            fields[index], fields[index + 1] = field.number, value
        elif fields[index]:
            fields[index].append(value)
        else:
            fields[index] = array(field.array_code, [value]) if field.array_code else [value]
    if position != end:
        raise Irregular
    return fields


def message(plan: MessagePlan, data: bytes, start: i64, end: i64, depth: i64) -> Any:
    """A sub-message of one that is read with `depth`."""
    made = _new(plan.cls())
    if depth == PROVEN:
        made._fields, made._wire, made._raw = None, data[start:end], None
    elif depth > 0:  # a compiled call takes no notice of Python's own limit
        fields = decode(plan, data, start, end, depth - 1 if depth <= MAX_DEPTH else MAX_DEPTH)
        made._fields, made._wire = tuple(fields), None
    elif depth == VALID:
        made._fields, made._wire, made._raw = None, None, data[start:end]
    else:
        raise Irregular
    return made


def _add_part(field: FieldPlan, earlier: Any, part: bytes, depth: i64) -> None:
    """Parts that are parsed in place read as their bytes joined. A long series is not copied."""
    is_joined = depth == VALID and field.kind != ONEOF and field.slot.layout.dialect.parses_in_place
    if not is_joined or len(earlier._raw) > 1 << 12:
        raise Irregular
    earlier._raw += part


def _add_run(field: FieldPlan, fields: list[Any], data: bytes, start: i64, end: i64) -> None:
    values = unpack(field.slot.type, data, start, end)
    if field.listed is not None and not field.listed.issuperset(values):
        raise Irregular
    if fields[field.index]:
        fields[field.index] += values
    else:
        fields[field.index] = values


def _put_entry(
    entry: MessagePlan, fields: list[Any], index: i64, data: bytes, start: i64, end: i64, depth: i64
) -> None:
    if not depth:
        raise Irregular
    key, value, _ = decode(entry, data, start, end, depth - 1 if depth > 0 else depth)
    if value is None:
        raise Irregular
    if fields[index]:
        fields[index][key] = value
    else:
        fields[index] = {key: value}
