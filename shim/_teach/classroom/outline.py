"""The fields of some bytes as a tree. Only what is open is read, so its size does not matter."""

from __future__ import annotations

import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from ..._runtime.api import (
    MAX_DEPTH,
    START_GROUP,
    VARINT,
    Layout,
    Malformed,
    Slot,
    Span,
    Walker,
    known_extensions,
    short_value,
)

SMALL = 1024  # bytes of a message that starts with all open
PAGE, MAX_NODES = 50, 1500
_LONGEST = 48
_LAST_BYTES = bytes(range(128))  # of a varint


def legible(slot: Slot, value: Any) -> str:
    """Text as it was typed, where Java's printer would show its bytes in octal."""
    if isinstance(value, str) and value.isprintable():
        return json.dumps(value[:_LONGEST], ensure_ascii=False) + "..." * bool(value[_LONGEST:])
    return short_value(slot, value, _LONGEST)


@dataclass
class Node:
    """A field, one value of a packed run, or a link to another page of a long list.

    `key` is its index in its field, or its key in a map. A link has the `page` that it leads to.
    """

    name: str
    depth: int
    parent: int | None
    start: int
    tagEnd: int
    body: int
    end: int
    number: int = 0
    type: str = ""  # as the schema has it, and empty for an unknown field
    value: str | None = None  # `None` where it holds other nodes
    isVarint: bool = False
    isOpen: bool | None = None
    preview: str = ""
    page: tuple[int, int] | None = None
    key: Any = field(default=None, repr=False)
    slot: Slot | None = field(default=None, repr=False)


class Holder(NamedTuple):
    """The bytes of one message, or of a group."""

    start: int
    end: int
    layout: Layout | None
    depth: int


class Series(NamedTuple):
    """Fields with one tag that follow each other. `earlier` counts those of that field before."""

    first: Span
    starts: list[int]
    earlier: int


def nests(span: Span) -> bool:
    return bool(span.slot and span.slot.is_message) or span.wire_type == START_GROUP


def inside(span: Span, holder: Holder) -> Holder:
    return Holder(
        span.body, span.body_end, span.slot.child if span.slot else None, holder.depth + 1
    )


class Outline:
    """`nodes` are those in view, in the order of their bytes. A `fault` shows once it is met."""

    def __init__(self, data: bytes, layout: Layout | None) -> None:
        self.walker = Walker(data, layout, known_extensions(layout) if layout else None)
        self.root = Holder(0, len(data), layout, 0)
        self.fault: Malformed | None = None
        self._series: dict[int, list[Series]] = {}
        self._is_open: dict[int, bool] = {}  # by a field's start, once it has been toggled
        self._pages: dict[int, int] = {}  # the first index in view, by the start of a long list
        self._refresh()

    def toggle(self, start: int, is_open: bool) -> None:
        self._is_open[start] = is_open
        self._refresh()

    def turn(self, start: int, index: int) -> None:
        self._pages[start] = index
        self._refresh()

    def reveal(self, offset: int) -> None:
        """Opens all that holds this byte, and closes the rest of a large message."""
        self._is_open.clear()
        for series, index, span in self.path_to(offset):
            self._pages[series.first.start], self._is_open[span.start] = index - index % PAGE, True
        self._refresh()

    def path_to(self, offset: int) -> Iterator[tuple[Series, int, Span]]:
        """Each field that holds a byte, the outermost first, with its place in its series."""
        holder = self.root
        while found := [x for x in self.series_in(holder) if x.first.start <= offset]:
            index = bisect_right(found[-1].starts, offset) - 1
            span = self.span_at(found[-1].starts[index], holder)
            if offset >= span.end:
                return
            yield found[-1], index, span
            if not (nests(span) and offset >= span.body):
                return
            holder = inside(span, holder)

    def span_at(self, start: int, holder: Holder) -> Span:
        return self.walker.field_at(start, holder.end, holder.layout, holder.depth)

    def series_in(self, holder: Holder) -> list[Series]:
        if holder.start not in self._series or holder.start == holder.end:
            found, seen, position = list[Series](), Counter[int](), holder.start
            try:
                while position < holder.end and len(found) <= MAX_NODES:
                    span = self.span_at(position, holder)
                    starts, position = self.walker.starts_of_alike(span, holder.end)
                    found.append(Series(span, starts, seen[span.number]))
                    seen[span.number] += len(starts)
            except Malformed as fault:
                self._note(fault)
            if holder.start == holder.end:
                return found
            self._series[holder.start] = found
        return self._series[holder.start]

    def _note(self, fault: Malformed) -> None:
        self.fault = fault if self.fault is None or fault.offset < self.fault.offset else self.fault

    def _refresh(self) -> None:
        self.nodes: list[Node] = []
        self.is_cut = False
        self._fields(self.root, None)

    def _add(self, node: Node) -> int:
        self.is_cut |= len(self.nodes) >= MAX_NODES
        self.nodes += [] if self.is_cut else [node]
        return len(self.nodes) - 1

    def _paged(self, start: int, count: int, like: Node) -> Iterator[int]:
        """The indexes in view, between the links to the others."""
        first = self._pages.get(start, 0)
        last = count if len(self.walker.data) <= SMALL else min(first + PAGE, count)

        def link(words: str, index: int) -> None:
            self._add(
                Node(
                    words, like.depth, like.parent, start, start, start, start, page=(start, index)
                )
            )

        if first and last - first < count:
            link(f"… {first:,} earlier", max(first - PAGE, 0))
        yield from range(0 if len(self.walker.data) <= SMALL else first, last)
        if last < count:
            link(f"… {count - last:,} more", last)

    def _fields(self, holder: Holder, parent: int | None) -> None:
        like = Node("", holder.depth, parent, 0, 0, 0, 0)
        for series in self.series_in(holder):
            for index in self._paged(series.first.start, len(series.starts), like):
                if self.is_cut:
                    return
                try:
                    self._field(
                        self.span_at(series.starts[index], holder),
                        series.earlier + index,
                        holder,
                        parent,
                    )
                except Malformed as fault:
                    self._note(fault)

    def _field(self, span: Span, index: int, holder: Holder, parent: int | None) -> None:
        walker, slot = self.walker, span.slot
        node = Node(
            walker.path_step(span, index),
            holder.depth,
            parent,
            span.start,
            span.tag_end,
            span.body,
            span.end,
        )
        node.number, node.isVarint, node.slot = span.number, span.wire_type == VARINT, slot
        node.type = (slot.field.target or slot.type).name if slot else ""
        node.key = walker.entry_key(span) if slot and slot.kind == "map" else index
        if not (nests(span) or span.is_packed):
            node.value = self._value(span)
            self._add(node)
            return
        is_entrys_value = bool(holder.layout and holder.layout.spec.is_map_entry)
        node.isOpen = self._is_open.get(span.start, len(walker.data) <= SMALL or is_entrys_value)
        node.preview = "" if node.isOpen else self._preview(span, holder)
        place = self._add(node)
        if node.isOpen and span.is_packed:
            self._values(span, node, place)
        elif node.isOpen and holder.depth < MAX_DEPTH:
            self._fields(inside(span, holder), place)

    def _value(self, span: Span) -> str:
        if span.slot is None:
            return self.walker.unknown_value(span, 40)
        return legible(span.slot, next(self.walker.values(span))[2])

    def _preview(self, span: Span, holder: Holder) -> str:
        """Its size, after its first field if that is a string, as a node's name is."""
        size = f"{span.body_end - span.body:,} byte{'s' * (span.body_end - span.body != 1)}"
        if span.is_packed or span.body == span.body_end or (span.slot and span.slot.kind == "map"):
            return size
        first = self.span_at(span.body, inside(span, holder))
        is_name = first.slot and first.slot.type.name == "string"
        return f"{self._value(first)} · {size}" if is_name else size

    def _values(self, span: Span, run: Node, parent: int) -> None:
        assert span.slot
        payload, type = self.walker.data[span.body : span.end], span.slot.type
        is_varint = type.wire_type == VARINT
        count = (
            len(payload) - len(payload.translate(None, _LAST_BYTES))
            if is_varint
            else len(payload) * 8 // type.bits
        )
        values, like, position = (
            self.walker.values(span),
            Node("", run.depth + 1, parent, 0, 0, 0, 0),
            0,
        )
        for index in self._paged(span.body, count, like):
            start, end, value = next(islice(values, index - position, None))
            node = Node(
                f"[{index}]", like.depth, parent, start, start, start, end, run.number, run.type
            )
            node.value, node.isVarint, node.key, position = (
                short_value(span.slot, value),
                is_varint,
                index,
                index + 1,
            )
            self._add(node)
        if position == count:
            next(values, None)  # which fails if a last value is cut short
