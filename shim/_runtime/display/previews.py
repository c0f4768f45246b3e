"""Short views of a message. Their cost is bounded, however large it is."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from ..formats.text.scalars import scalar_printer
from ..schema.layout import UNKNOWN, Slot
from ..storage.merging import entry_message
from ..storage.state import Holder, current

_WIDTH = 200


def short_value(slot: Slot, value: Any, width: int = 60) -> str:
    """One scalar as the text format writes it, cut to about `width` characters."""
    is_long = slot.type.java in ("String", "ByteString") and len(value) > width
    text = scalar_printer(slot, slot.layout.dialect)(value[:width] if is_long else value)
    return text + "..." if is_long else text


def values_of(slot: Slot, stored: Any) -> Iterator[Any]:
    """A field's values one by one; for a map, its entries as messages."""
    if slot.kind == "map":
        return (entry_message(slot, key, value) for key, value in stored.items())
    return iter((stored,) if slot.is_singular else stored)


def _words(holder: Holder) -> Iterator[str]:
    fields = current(holder)
    for slot, stored in holder._layout.present(fields):
        for value in values_of(slot, stored):
            if slot.is_message:
                yield slot.label + " {"
                yield from _words(value)
                yield "}"
            else:
                yield f"{slot.label}: {short_value(slot, value)}"
    if fields[UNKNOWN]:
        yield f"(+{len(fields[UNKNOWN])} unknown)"


def one_line(holder: Holder) -> str:
    """The fields, each after a space."""
    line = ""
    for word in islice(_words(holder), _WIDTH):
        if len(line) > _WIDTH:
            return line + " ..."
        line += " " + word
    return line
