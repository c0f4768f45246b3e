"""What Java drops without a word: in reading a message, and in printing it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ..._runtime.api import (
    UNKNOWN,
    VARINT,
    BuilderState,
    DamagedText,
    Dialect,
    FieldPlan,
    Json,
    JsonParser,
    JsonReading,
    Layout,
    MessagePlan,
    Slot,
    Span,
    TextOptions,
    TextReading,
    TypeRegistry,
    Walker,
    derived,
    is_any,
    json_form,
    known_extensions,
    read_closely,
)
from .outcomes import ShimSide
from .troubles.registries import Registries

_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_PATH = re.compile(r"(?:[^A-Z_,]|_(?=[a-z]))+")


class _WatchedTypes(TypeRegistry):
    def __init__(self, types: TypeRegistry, used: Registries) -> None:
        super().__init__(types._types)
        self._used = used

    def _layout(self, url: str) -> Layout | None:
        if layout := super()._layout(url):
            self._used.types[layout.spec] = None
        return layout


class _WatchedText(TextReading):
    """Notes the first field that is given again where it may stand once."""

    used: Registries
    given: dict[object, Slot]  # in the message that is open, by the field or its oneof
    repeat: str | None = None

    def block(
        self, builder: BuilderState, plan: MessagePlan, end: str, expects_end: bool = True
    ) -> None:
        outer, self.given = self.given, {}
        super().block(builder, plan, end, expects_end)
        self.given = outer

    def value(self, builder: BuilderState, planned: FieldPlan) -> None:
        slot, field, start = planned.slot, planned.slot.field, self.tokens.index
        if field.is_extension:
            self.used.extensions[field] = None
        if slot.is_singular:
            if earlier := self.given.get(field.oneof or field):
                is_same = earlier.field is field
                self._note(
                    start, field.name, "again" if is_same else f"beside {earlier.field.name}"
                )
            self.given[field.oneof or field] = slot
        size = len(slot.read(builder._fields)) if slot.kind == "map" else None
        super().value(builder, planned)
        if size is not None and size == len(slot.read(builder._fields)):
            self._note(start, f"a key of {field.name}", "again")

    def expanded_any(self, builder: BuilderState) -> None:
        for slot in builder._layout.slots[:2]:
            if slot.field in self.given:
                self._note(self.tokens.index, "the content of an Any", "again")
            self.given[slot.field] = slot
        super().expanded_any(builder)

    def _note(self, token: int, subject: str, how: str) -> None:
        if self.repeat is None:
            self.repeat = f"line {self.tokens.position(token)[0]} sets {subject} {how}"


class _WatchedJsonParser(JsonParser):
    last: JsonReading
    overwritten_key: str | None = None

    def _document(self, text: str) -> Json:
        document, self.overwritten_key = read_closely(text)
        return document

    def _reading(self, dialect: Dialect) -> JsonReading:
        self.last = JsonReading(self._types, False, dialect)
        return self.last


class CloseReader:
    """Parses text and JSON as `side` does, and notes which registries that takes."""

    def __init__(self, side: ShimSide, used: Registries) -> None:
        self._side, self._used = side, used
        types = _WatchedTypes(side.types, used)
        self._options, self._json = TextOptions(types), _WatchedJsonParser(types, False)

    def parse(self, text: str, syntax: str) -> tuple[Any, str | None, str | None]:
        """The message, where the text has a value that Java overwrites, and one that it alters."""
        builder = self._side.cls.newBuilder()
        if syntax == "json":
            self._json.merge(text, builder)
            key = self._json.overwritten_key
            twice = None if key is None else f"the key {key[:80]!r} has two values"
            field = self._json.last.map_with_respelt_key
            respelt = field and f"a key of {field} is spelt in two ways"
            zero = self._json.last.field_with_lost_sign
            altered = zero and f"{zero} is -0.0, which Java's JSON parser reads as 0.0"
            return builder.build(), twice or respelt, altered
        reading = _WatchedText(text, self._options, self._side.extensions, builder)
        reading.used, reading.given = self._used, {}
        reading.everything(builder)
        return builder.build(), reading.repeat, None


def overwritten_field(data: bytes, layout: Layout) -> str | None:
    """For valid bytes: where a value replaces another because two messages are joined."""
    walker = Walker(data, layout, known_extensions(layout))

    def search(spans: list[Span]) -> Iterator[str]:
        last, parts = dict[object, Span](), dict[object, list[Span]]()
        for span in spans:
            if (slot := span.slot) is None:
                continue
            key: object = (slot.field.oneof or slot) if slot.is_singular else span.start
            key = (slot, walker.entry_key(span)) if slot.kind == "map" else key
            earlier, last[key] = last.get(key, span), span
            is_merged = earlier.slot is slot and slot.is_message and slot.is_singular
            if data[earlier.start : earlier.end] != data[span.start : span.end] and not is_merged:
                yield f"{span.name} at byte {span.start:,} replaces that at {earlier.start:,}"
            if is_merged:
                parts.setdefault(key, []).append(span)
        for merged in (each for each in parts.values() if each[1:]):
            yield from search([child for span in merged for child in walker.children(span)])

    spans = list(walker.fields(0, len(data), layout))
    return next(chain(search(spans), _dropped(walker, spans)), None)


def _dropped(walker: Walker, spans: Iterable[Span]) -> Iterator[str]:
    """What no message has a place for: more in a map's entry, or more bits than a field has."""
    for span in spans:
        if (slot := span.slot) is None:
            continue
        if slot.is_message:
            children = list(walker.children(span))
            slots = [child.slot for child in children]
            if slot.kind == "map" and (None in slots or len(set(slots)) < len(slots)):
                yield f"{span.name} at byte {span.start:,} has more than its key and value"
            yield from _dropped(walker, children)
        elif slot.type.wire_type == VARINT and slot.type.bits == 32:
            for start, end, _ in walker.values(span):
                bits = sum((byte & 127) << 7 * at for at, byte in enumerate(walker.data[start:end]))
                if 1 << 32 <= bits < (1 << 64) - (1 << 31):
                    yield f"{span.name} at byte {start:,} has more than 32 bits"


def lone_surrogate(message: Any, path: str = "") -> Iterator[str]:
    """JSON can spell half of a character, which no output can hold."""
    for slot, here, value in _values(message, path):
        if slot.is_message:
            yield from lone_surrogate(value, here)
        elif isinstance(value, str) and _SURROGATE.search(value):
            yield f"{here} has half of a surrogate pair, and Java writes ? in its place"


@derived
def reaches_field_mask(layout: Layout) -> bool:
    return any(json_form(each) == "FieldMask" for each in layout.reachable)


def _values(message: Any, path: str) -> Iterator[tuple[Slot, str, Any]]:
    for slot, stored in message._layout.present(message._fields or message._load()):
        here = f"{path}.{slot.field.name}".lstrip(".")
        if slot.kind == "map":
            yield from ((slot.key, here, key) for key in stored)
            yield from ((slot.value, f"{here}[{k!r}]", value) for k, value in stored.items())
        elif slot.is_singular:
            yield slot, here, stored
        elif slot.is_message or slot.type.name == "string":
            yield from ((slot, f"{here}[{index}]", value) for index, value in enumerate(stored))


def lost_in_print(message: Any, side: ShimSide, is_json: bool, path: str = "") -> Iterator[str]:
    """For a message that Java has printed. Text shows unknown fields, and leaves an Any packed."""
    fields = message._fields or message._load()
    if is_json and fields[UNKNOWN]:
        numbers = ", ".join(dict.fromkeys(str(tag >> 3) for tag, _ in fields[UNKNOWN]))
        yield f"{path or 'it'} has unknown fields ({numbers[:60]}), and JSON leaves them out"
    if is_json and is_any(message._layout) and (url := fields[0]):
        held = side.types._layout(url)
        assert held
        content = held.cls._default.getParserForType().parsePartialFrom(fields[1])
        if joined := overwritten_field(fields[1], held):
            yield f"in {path or 'the Any'}, {joined}"
        yield from lost_in_print(content, side, is_json, f"{path}.value".lstrip("."))
    if is_json and json_form(message._layout) == "FieldMask":
        for odd in (each for each in message.getPathsList() if not _JSON_PATH.fullmatch(each)):
            yield f"{path or 'it'} has the path {odd[:60]!r}, which JSON's camel case changes"
    for slot, here, value in _values(message, path):
        if slot.is_message:
            yield from lost_in_print(value, side, is_json, here)
        elif isinstance(value, DamagedText):
            yield f"{here} is not UTF-8, and Java prints U+FFFD in the place of its bytes"


def extensions_in(message: Any) -> Iterator[Any]:
    for slot, _, value in _values(message, ""):
        if slot.is_message:
            yield from extensions_in(value)
    if message._layout.is_extendable:
        present = message._layout.present(message._fields or message._load())
        yield from (slot.field for slot, _ in present if slot.field.is_extension)
