"""Writes the Python source of one class's fast decoder, and compiles it.

It reads what ordinary writers produce. For anything else (an error, a group, a sub-message sent
in parts) it raises one of `GAVE_UP`, and the exact decoder starts over.

    decode(data, position, end, depth) -> the message's fields

A `depth` of zero or more is the nesting still allowed, and sub-messages are decoded at once.
With `PROVEN` or `VALID` they keep their bytes, to be decoded when first read.
"""

from __future__ import annotations

import struct
from array import array
from collections.abc import Callable

from ..._jdk.lang.floats import is_negative_zero
from ..._jdk.lang.text import keep_utf8
from ..schema.field_types import LENGTH_DELIMITED, VARINT
from ..schema.layout import Fields, Layout, Slot
from ..schema.lazy import derived
from ..storage.state import PROVEN, VALID
from ..varints import Irregular, read_varint
from ..wire import packed, unknown
from ..wire.scalars import DECODERS
from .source import Writer, indent

GAVE_UP = (Irregular, IndexError, UnicodeDecodeError, struct.error)
Decode = Callable[[bytes, int, int, int], Fields]

_SHARED_PAYLOAD = 1 << 20
_LENGTH = [
    "size = data[pos]; pos += 1",
    "if size > 127: size, pos = read_varint(data, pos - 1)",
    "start = pos; pos += size",
]


@derived
def decoder_of(layout: Layout) -> Decode:
    return _Decoder(layout).compile()


def _payload(data: bytes, start: int, end: int) -> bytes | memoryview:
    """A view spares the copy when the payload is most of its input anyway."""
    return memoryview(data)[start:end] if (end - start) * 2 > len(data) else data[start:end]


class _Decoder(Writer):
    def __init__(self, layout: Layout) -> None:
        super().__init__(
            layout,
            Irregular=Irregular,
            array=array,
            defaults=layout.defaults,
            is_negative_zero=is_negative_zero,
            keep_utf8=keep_utf8,
            new=object.__new__,
            payload=_payload,
            read_unknown=unknown.read_one,
            read_varint=read_varint,
            unpack=packed.unpack,
        )

    def compile(self) -> Decode:
        layout = self.layout
        branches = sorted(branch for slot in layout.slots for branch in self.branches(slot))
        rest = f"v{layout.size - 1}"
        loop = [
            "tag = data[pos]; pos += 1",
            "if tag > 127: tag, pos = read_varint(data, pos - 1)",
            *self.dispatch(branches),
            f"if not {rest}: {rest} = []",
            f"pos = read_unknown(data, pos, tag, {rest})",
        ]
        body = [
            f"{self.variables}= defaults",
            "while pos < end:",
            *indent(loop),
            "if pos != end: raise Irregular",
            f"return ({self.variables})",
        ]
        return self.function("decode", "data, pos, end, depth", body)

    def dispatch(self, branches: list[tuple[int, list[str]]]) -> list[str]:
        if len(branches) > 8:
            middle = len(branches) // 2
            low, high = self.dispatch(branches[:middle]), self.dispatch(branches[middle:])
            return [f"if tag < {branches[middle][0]}:", *indent(low), "else:", *indent(high)]
        return [
            line
            for tag, body in branches
            for line in (f"if tag == {tag}:", *indent([*body, "continue"]))
        ]

    def branches(self, slot: Slot) -> list[tuple[int, list[str]]]:
        name, tag = f"v{slot.index}", slot.number << 3 | slot.type.wire_type
        if slot.type.name == "group":
            return []
        if slot.kind == "map":
            return [(tag, self.entry(slot, name))]
        if slot.kind == "repeated":
            code = slot.type.array_code
            first = f"array({code!r}, [value])" if code else "[value]"
            store = [f"if {name}: {name}.append(value)", f"else: {name} = {first}"]
            if slot.type.name == "float":  # by its bytes, which keeps a signalling NaN
                store = [f"{name} = {name} or array('f')"]
                store += [f"{name} += unpack({self.constant(slot.type)}, data, start, pos)"]
            found = [(tag, [*self.value(slot, "value"), *store])]
            if slot.type.is_packable:
                found.append((slot.number << 3 | LENGTH_DELIMITED, self.run(slot, name)))
            return found
        if slot.kind == "oneof":
            taken = [f"if {name}: raise Irregular"] if slot.is_message else []
            read = self.value(slot, f"v{slot.index + 1}")
            return [(tag, [*taken, *read, f"{name} = {slot.number}"])]
        taken = [f"if {name} is not None: raise Irregular"] if slot.is_message else []
        return [(tag, [*taken, *self.value(slot, name)])]

    def run(self, slot: Slot, name: str) -> list[str]:
        lines = [*_LENGTH, f"value = unpack({self.constant(slot.type)}, data, start, pos)"]
        if slot.field.is_closed_enum:
            known = self.constant(frozenset(slot.field.enum.by_number))
            lines.append(f"if not {known}.issuperset(value): raise Irregular")
        return [*lines, f"if {name}: {name} += value", f"else: {name} = value"]

    def entry(self, slot: Slot, name: str) -> list[str]:
        return [
            "size = data[pos]; pos += 1",
            "if size > 127: size, pos = read_varint(data, pos - 1)",
            "entry_end = pos + size",
            f"if not depth or data[pos] != {8 | slot.key.type.wire_type}: raise Irregular",
            "pos += 1",
            *self.value(slot.key, "key"),
            f"if data[pos] != {16 | slot.value.type.wire_type}: raise Irregular",
            "pos += 1",
            *self.value(slot.value, "value", levels=2),
            "if pos != entry_end: raise Irregular",
            f"if {name}: {name}[key] = value",
            f"else: {name} = {{key: value}}",
        ]

    def value(self, slot: Slot, name: str, levels: int = 1) -> list[str]:
        """Lines that read one value into the local `name`."""
        field_type = slot.type
        if slot.is_message:
            return [*_LENGTH, *self.message(slot.child, name, levels)]
        if field_type.name == "bytes":
            large = f"payload(data, start, pos) if size > {_SHARED_PAYLOAD}"
            return [*_LENGTH, f"{name} = {large} else data[start:pos]"]
        if field_type.name == "string":
            strict = slot.field.checks_utf8 or not slot.keeps_bad_utf8
            text = "data[start:pos].decode()" if strict else "keep_utf8(data[start:pos])"
            return [*_LENGTH, f"{name} = {text}"]
        decode = self.constant(DECODERS[field_type.name])
        if field_type.wire_type != VARINT:
            lines = [
                f"start = pos; pos += {field_type.bits // 8}",
                f"{name} = {decode}(data[start:pos])",
            ]
            if slot in self.layout.plain_floats and not self.layout.dialect.parses_in_place:
                lines.append(f"if is_negative_zero({name}): raise Irregular")
            return lines
        lines = [f"{name} = data[pos]; pos += 1", f"if {name} > 127:"]
        lines += [f"    {name}, pos = read_varint(data, pos - 1)"]
        always = field_type.name in ("bool", "sint32", "sint64")
        lines += [f"{'' if always else '    '}{name} = {decode}({name})"]
        if slot.field.is_closed_enum:
            known = self.constant(frozenset(slot.field.enum.by_number))
            lines.append(f"if {name} not in {known}: raise Irregular")
        return lines

    def message(self, child: Layout, name: str, levels: int) -> list[str]:
        def on_first_call(data: bytes, start: int, end: int, depth: int) -> Fields:
            self.scope[decode] = decoder_of(child)
            return decoder_of(child)(data, start, end, depth)

        decode = self.constant(on_first_call)
        return [
            f"{name} = new({self.constant(child.cls)})",
            f"if depth == {PROVEN}: {name}._fields = None; {name}._wire = data[start:pos]",
            f"elif depth >= {levels}:",
            f"    {name}._fields = {decode}(data, start, pos, depth - {levels})",
            f"    {name}._wire = None",
            f"elif depth == {VALID}:",
            f"    {name}._fields = {name}._wire = None; {name}._raw = data[start:pos]",
            "else: raise Irregular",
        ]
