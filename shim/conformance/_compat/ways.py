"""Takes a message from a writer of one schema to a reader of the other, and finds the harm."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..._runtime.api import (
    MAX_DEPTH,
    UNKNOWN,
    Layout,
    MessageSpec,
    Slot,
    Throwable,
    current,
    edits,
    known_extensions,
    new_builder,
    snapshot,
    values_of,
)
from .._compare import LOSS, REJECTION, VALUE
from .._files import Outcome, ShimSide
from .changes import Change, reserves
from .pairs import NEW, OLD, FieldPair, Pairs, TypePair
from .values import FieldValues, shown

ENCODINGS = ("json", "lenient-json")  # beside binary. The second is `ignoringUnknownFields`.
DIRECTIONS = ("old data in new readers", "new data in old readers")


class Seen(NamedTuple):
    """One harm to one message."""

    change: Change
    effect: str
    written: str
    read: str


class Unfit(Exception):
    """A message that fails in this encoding whatever the change, as an extension does in JSON."""


def message_with(layout: Layout, held: Iterable[tuple[Slot, Any]], unknown: Any = ()) -> Any:
    builder = new_builder(layout)
    for slot, stored in held:
        target, slot = edits.for_writing(builder, slot.field)
        if slot.is_singular:
            edits.assign(target, slot, stored)
        elif slot.kind == "map":
            edits.put_all(target, slot, stored)
        else:
            values: Any = slot.copy(stored)
            edits.extend(target, slot, values)
    edits.add_unknown(builder, unknown)
    return snapshot(builder)


def parsed_in_part(layout: Layout, data: bytes) -> Any:
    return layout.cls.parser().parsePartialFrom(data, known_extensions(layout))


def _held(message: Any) -> dict[Slot, Any]:
    return dict(message._layout.present(current(message)))


def made_anew(message: Any, pair: TypePair) -> Any:
    """As a new writer would have it, who has none of the fields that were removed."""
    held = _held(message)
    for each in (x for x in pair.suspects if x.inner and not x.inner.is_any):
        if (slot := each.slots[NEW]) and slot in held and each.inner:
            values = [made_anew(value, each.inner) for value in values_of(slot, held[slot])]
            is_map = slot.kind == "map"
            entries = {slot.key.read(x): slot.value.read(x) for x in map(current, values * is_map)}
            held[slot] = entries if is_map else values[0] if slot.is_singular else values
    return message_with(message._layout, held.items())


class Way:
    """One direction, in one encoding. `sides` know each schema's types."""

    def __init__(self, pairs: Pairs, sides: list[ShimSide], writer: int, encoding: str) -> None:
        self._pairs, self._sides, self.encoding = pairs, sides, encoding
        self.writer, self.reader, self.direction = writer, 1 - writer, DIRECTIONS[writer]
        self.syntax = encoding.removeprefix("lenient-")
        self._values: dict[Slot, dict[Slot, FieldValues]] = {}
        self._depth = 0  # of `Any`s

    def written(self, message: Any) -> Any:
        if self.syntax == "binary":
            return message.toByteArray()
        try:
            printer = self._sides[self.writer].json_printer
            return printer.print(message) if self.syntax == "json" else message.toString()
        except Throwable as error:
            raise Unfit(error.getMessage()) from None

    def _read(self, content: Any, pair: TypePair) -> Any:
        """The reader's message, which may lack required fields, or else its exception."""
        layout, side = pair.layouts[self.reader], self._sides[self.reader]
        try:
            if self.syntax == "binary":
                return parsed_in_part(layout, content)
            parser, builder = side.parsers[self.syntax], layout.cls.newBuilder()
            parser = parser if self.encoding == self.syntax else parser.ignoringUnknownFields()
            parser.merge(content, *[side.extensions] * (self.syntax == "text"), builder)
            return builder.buildPartial()
        except Throwable as error:
            return error

    def harms(self, message: Any, pair: TypePair, content: Any = None) -> Iterator[Seen]:
        """`content` is what the message was read from, if the reader is to have that."""
        if pair.is_any:
            return self._in_any(message)
        read = self._read(self.written(message) if content is None else content, pair)
        if isinstance(read, Throwable):
            return self._refusals(message, pair, read)
        return self._compared(message, read, pair)

    def _in_any(self, message: Any) -> Iterator[Seen]:
        url, data = current(message)[:2]
        specs = [types.get(url.rpartition("/")[2]) for types in self._pairs.types]
        old, new = specs
        if isinstance(old, MessageSpec) and new is None and self.writer == OLD:
            yield Seen(self._pairs.loss_of(old), LOSS, f"an Any of {old.full_name}", "no such type")
        if not (isinstance(old, MessageSpec) and isinstance(new, MessageSpec)):
            return
        pair = self._pairs.of(old, new)
        if not (pair.suspects or pair.is_any) or self._depth >= MAX_DEPTH:
            return
        try:
            held = parsed_in_part(pair.layouts[self.writer], data)
        except Throwable:
            return  # its own writer cannot unpack it
        self._depth += 1
        try:
            yield from self.harms(held, pair)
        finally:
            self._depth -= 1

    def _refusals(self, message: Any, pair: TypePair, error: Throwable) -> Iterator[Seen]:
        """Adds the suspects one by one, to find each that is refused. The rest is compared."""
        layout, held, refused = message._layout, _held(message), list[Seen]()
        suspects = {each.slots[self.writer]: each for each in pair.suspects}
        kept = [(slot, stored) for slot, stored in held.items() if slot not in suspects]

        def read(*more: tuple[Slot, Any], unknown: Any = ()) -> Any:
            return self._read(self.written(message_with(layout, [*kept, *more], unknown)), pair)

        for slot, stored in held.items():
            if slot in suspects and isinstance(failure := read((slot, stored)), Throwable):
                refused += self._refusals_in(suspects[slot], slot, stored, failure)
            elif slot in suspects:
                kept.append((slot, stored))
        for each in pair.suspects:
            taker = each.slots[self.reader]
            own = [x for x in current(message)[UNKNOWN] if taker and x[0] >> 3 == taker.number]
            if own and each.change and isinstance(failure := read(unknown=own), Throwable):
                refused.append(Seen(each.change, REJECTION, "an unknown field", _said(failure)))
        if not refused or isinstance(rest := read(), Throwable):
            raise Unfit(error.getMessage())
        yield from refused
        named = {each.change for each in refused}
        others = self._compared(message_with(layout, kept), rest, pair)
        yield from (each for each in others if each.change not in named)

    def _refusals_in(
        self, field: FieldPair, slot: Slot, stored: Any, error: Throwable
    ) -> list[Seen]:
        if slot.field.is_extension and self.syntax == "json":
            raise Unfit(error.getMessage())
        values, inner, found = list(values_of(slot, stored)), field.inner, list[Seen]()
        if inner and slot.kind == "map":
            inner, values = inner.fields[-1].inner, list(stored.values())
        for value in values if inner else ():
            assert inner
            try:
                found += self.harms(value, inner)
            except Unfit:
                if not field.change:
                    raise
        if field.change and all(each.effect != REJECTION for each in found):
            text = shown(slot, list(values_of(slot, stored)))
            found.append(Seen(field.change, REJECTION, text, _said(error)))
        return found

    def _compared(self, written: Any, read: Any, pair: TypePair) -> Iterator[Seen]:
        if pair.is_any:
            yield from self._in_any(written)
            return
        given, taken = _held(written), _held(read)
        for each in pair.suspects:
            writer, reader = each.slots[self.writer], each.slots[self.reader]
            if each.change and reader and reader.field.is_required and reader not in taken:
                text = (
                    shown(writer, list(values_of(writer, given[writer])))
                    if writer in given and writer
                    else "nothing"
                )
                yield Seen(each.change, REJECTION, text, "throws for a missing required field")
            elif writer and reader:
                yield from self._in_both(each, writer, given.get(writer), reader, taken.get(reader))
            elif each.change and writer and writer in given and self.writer == OLD:
                text = shown(writer, list(values_of(writer, given[writer])))
                yield Seen(each.change, LOSS, text, "nothing")
            elif each.change and reader and reader in taken and not self._is_newer(reader, pair):
                text = shown(reader, list(values_of(reader, taken[reader])))
                yield Seen(each.change, VALUE, "nothing", text)

    def _is_newer(self, added: Slot, pair: TypePair) -> bool:
        """Whether what it reads can only come from a writer that has it too."""
        old = pair.layouts[OLD]
        is_used = added.number in old.by_number or reserves(old.spec, added.number)
        return self.reader == NEW and self.syntax == "binary" and not is_used

    def _in_both(
        self, field: FieldPair, writer: Slot, given: Any, reader: Slot, taken: Any
    ) -> Iterator[Seen]:
        known = self._values.setdefault(writer, {})
        if reader not in known:
            known[reader] = FieldValues(writer, reader, self.writer == OLD, self.syntax == "binary")
        values = known[reader]
        written, read = values.listed(writer, given), values.listed(reader, taken)
        if field.change and (effect := values.effect(written, read)):
            yield Seen(field.change, effect, shown(writer, written), shown(reader, read))
        elif field.inner and len(written) == len(read):
            for one, other in zip(written, read, strict=True):
                yield from self._compared(one, other, field.inner)


def _said(error: Throwable) -> str:
    return f"throws {Outcome.of_error(error)}"
