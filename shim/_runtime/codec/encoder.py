"""Writes the Python source of one class's encoder, and compiles it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from ..._jdk.lang.floats import is_negative_zero
from ..._jdk.lang.objects import natural_key
from ..._jdk.lang.text import to_utf8
from ..schema.field_types import END_GROUP, LENGTH_DELIMITED, VARINT
from ..schema.layout import Layout, Slot
from ..storage.state import MessageState
from ..varints import VARINTS
from ..wire import packed, unknown
from ..wire.rope import Encoded, Rope, headers
from ..wire.scalars import ENCODERS, tag_bytes
from .source import Writer, indent

_MANY_PIECES = 2048


def compile_encoder(layout: Layout, deterministic: bool) -> Callable[[MessageState], Encoded]:
    """A method for messages. The plain one caches its result; the deterministic one sorts maps."""
    return _Encoder(layout, deterministic).compile()


def _sorted_entries(entries: dict[object, object]) -> list[tuple[object, object]]:
    return [(key, entries[key]) for key in sorted(entries, key=natural_key)]


def _unpacked(tag: bytes, slot: Slot, values: Sequence[float]) -> bytes:
    if slot.type.wire_type == VARINT:
        return tag + tag.join(map(ENCODERS[slot.type.name], values))
    run, width = bytes(packed.packer(slot.type)(values)), slot.type.bits // 8
    return tag + tag.join(run[start : start + width] for start in range(0, len(run), width))


class _Encoder(Writer):
    def __init__(self, layout: Layout, deterministic: bool) -> None:
        super().__init__(
            layout,
            VARINTS=VARINTS,
            Rope=Rope,
            is_negative_zero=is_negative_zero,
            join_bytes=b"".join,
            sorted_entries=_sorted_entries,
            to_utf8=to_utf8,
            unknown=unknown,
            unpacked=_unpacked,
        )
        self.deterministic = deterministic

    def compile(self) -> Callable[[MessageState], Encoded]:
        if self.deterministic:
            body = ["fields = self._fields or self._load()"]
        else:
            body = ["fields = self._fields", "if fields is None: return self._encode_unread()"]
        body.append(f"{self.variables}= fields")
        body += self.pieces()
        body += ["return wire"] if self.deterministic else ["self._wire = wire", "return wire"]
        return self.function("encode", "self", body)

    def pieces(self) -> list[str]:
        layout, rest = self.layout, f"v{self.layout.size - 1}"
        how = "encode_as_message_set" if layout.spec.is_message_set else "encode"
        joined = "join_bytes(out)"
        if not all(slot.is_singular for slot in layout.slots):
            joined += f" if len(out) < {_MANY_PIECES} else Rope(out)"
        return [
            "out = []",
            *self.known_fields(),
            f"if {rest}: out.append(unknown.{how}({rest}))",
            f"try: wire = {joined}",
            "except TypeError: wire = Rope(out)",
        ]

    def known_fields(self) -> list[str]:
        layout = self.layout
        spans = layout.spec.extension_ranges if layout.is_extendable else []
        parts: dict[int, Slot | range] = {slot.number: slot for slot in layout.slots}
        parts |= {span.start: span for span in spans}
        body, before = [], None
        for _, part in sorted(parts.items()):
            lines = self.extensions(part) if isinstance(part, range) else self.field(part)
            if isinstance(part, Slot) and isinstance(before, Slot) and part.index == before.index:
                lines[0] = "el" + lines[0]  # members of one oneof, of which one at most is set
            body += lines
            before = part
        return body

    def extensions(self, span: range) -> list[str]:
        return [
            f"for number, carrier in sorted(v{self.layout.size - 2}.items()):",
            f"    if {span.start} <= number < {span.stop}:",
            *indent(indent([*self.nested("carrier"), "out.append(data)"])),
        ]

    def nested(self, message: str) -> list[str]:
        if self.deterministic:
            return [f"data = {message}._encode_sorted()"]
        return [f"data = {message}._wire", f"if data is None: data = {message}._encode()"]

    def value(self, slot: Slot, name: str, target: str = "out +=") -> list[str]:
        """Lines that hand `target` the tag, and then the value held by the local `name`."""
        field_type = slot.type
        tag = tag_bytes(slot.number, field_type.wire_type)
        if field_type.is_packable:
            encoder = ENCODERS[field_type.name]
            is_plain = encoder == VARINTS.__getitem__
            data = f"VARINTS[{name}]" if is_plain else f"{self.constant(encoder)}({name})"
            return [f"{target} ({tag!r}, {data})"]
        header = self.constant(headers(tag))
        if field_type.name == "bytes":
            return [f"{target} ({header}[len({name})], {name})"]
        append = f"{target} ({header}[len(data)], data)"
        if field_type.name == "string":
            fallback = f"except UnicodeEncodeError: data = to_utf8({name})"
            return [f"try: data = {name}.encode()", fallback, append]
        if field_type.name == "group":
            append = f"{target} ({tag!r}, data, {tag_bytes(slot.number, END_GROUP)!r})"
        elif slot.layout.spec.is_message_set:
            append = f"out.append(unknown.message_set_item({slot.number}, data))"
        elif (
            slot.child.is_shared
            and slot.child.plain_floats
            and not self.layout.dialect.wraps_negative_zero
        ):
            zero = slot.child.slots[0].type
            written = tag_bytes(1, zero.wire_type) + ENCODERS[zero.name](-0.0)
            return [*self.nested(name), f"data = bytes(data).removeprefix({written!r})", append]
        return [*self.nested(name), append]

    def field(self, slot: Slot) -> list[str]:
        name = f"v{slot.index}"
        condition = name
        if slot.kind == "oneof":
            condition, name = f"{name} == {slot.number}", f"v{slot.index + 1}"
        elif slot.always_written:
            fill = f"if {name} is None: {name} = {self.constant(slot)}.default"
            return [fill, *self.value(slot, name)]
        elif slot.kind == "optional":
            condition = f"{name} is not None"
        elif slot in self.layout.plain_floats and self.layout.dialect.writes_negative_zero:
            condition += f" or is_negative_zero({name})"
        body = self.value(slot, name) if slot.is_singular else self.elements(slot, name)
        return [f"if {condition}:", *indent(body)]

    def elements(self, slot: Slot, name: str) -> list[str]:
        header = self.constant(headers(tag_bytes(slot.number, LENGTH_DELIMITED)))
        append = f"out += ({header}[len(data)], data)"
        if slot.kind == "map":
            entries = f"sorted_entries({name})" if self.deterministic else f"{name}.items()"
            body = [
                *self.value(slot.key, "key", "head, first ="),
                *self.value(slot.value, "item", "middle, second ="),
                "size = len(head) + len(first) + len(middle) + len(second)",
                f"out += ({header}[size], head, first, middle, second)",
            ]
            return [f"for key, item in {entries}:", *indent(body)]
        if slot.field.is_packed:
            packing = f"{self.constant(packed.packer(slot.type))}({name})"
            if slot.type.wire_type != VARINT and sys.byteorder == "little":
                packing = f"{name}.tobytes() if len({name}) < 4096 else {packing}"
            return [f"data = {packing}", append]
        if slot.type.is_packable:
            tag = tag_bytes(slot.number, slot.type.wire_type)
            return [f"out.append(unpacked({tag!r}, {self.constant(slot)}, {name}))"]
        return [f"for item in {name}:", *indent(self.value(slot, "item"))]
