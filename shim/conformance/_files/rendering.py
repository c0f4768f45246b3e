"""Writes one message in a syntax, and finds what that loses."""

from __future__ import annotations

from collections.abc import Callable
from operator import methodcaller
from typing import Any, NamedTuple

from ..._runtime.api import JsonFormat, Throwable, to_utf8
from .glancing import Glance
from .inspection import Notable, Parsed
from .losses import lone_surrogate, lost_in_print, overwritten_field, reaches_field_mask
from .message_file import Batch
from .outcomes import Portable, ShimSide
from .troubles.survey import REPLACEMENT


class Style(NamedTuple):
    syntax: str = "binary"
    is_line: bool = False
    deterministic: bool = False
    allows_loss: bool = False


class Rendered(NamedTuple):
    """`None` stands for a record about which something is to be said. An error ends the list."""

    outputs: list[bytes | None]
    notable: Notable


def lost_in_reading(content: bytes | str, parsed: Parsed) -> str | None:
    if loss := parsed.overwritten or parsed.altered:
        return loss
    if isinstance(content, str):
        has_escape = "\\ud" in content or "\\uD" in content
        return next(lone_surrogate(parsed.message), None) if has_escape else None
    if parsed.message.toByteArray() == content:
        return None
    return overwritten_field(content, parsed.message._layout)


def _writer(style: Style, side: ShimSide) -> Callable[[Any], bytes]:
    if style.syntax == "text":
        return lambda message: to_utf8(str(message))
    if style.syntax == "json":
        printer = JsonFormat.printer().usingTypeRegistry(side.types)
        printer = printer.omittingInsignificantWhitespace() if style.is_line else printer
        printer = printer.sortingMapKeys() if style.deterministic else printer
        return lambda message: to_utf8(printer.print(message) + "\n")
    return methodcaller("_bytes", style.deterministic)


class Renderer:
    def __init__(self, side: ShimSide, style: Style) -> None:
        self._side, self.style, self.render = side, style, _writer(style, side)

    def lost_in_writing(self, parsed: Parsed, printed: bytes) -> str | None:
        """The message is searched only if its printed form, or its parse, gives a reason to."""
        if self.style.syntax == "binary":
            return None
        is_json, layout = self.style.syntax == "json", parsed.message._layout
        is_suspect = is_json and (parsed.has_unknown_fields or reaches_field_mask(layout))
        sign = b'"@type"' if is_json else rb"\357\277\275"
        if not (is_suspect or sign in printed or REPLACEMENT in printed):
            return None
        return next(lost_in_print(parsed.message, self._side, is_json), None)

    def of_batch(self, batch: Batch) -> Rendered:
        glance, outputs = Glance(self._side, batch), list[bytes | None]()
        has_lost = has_unknown = False
        for index, content in enumerate(batch.contents):
            parsed = glance.parsed(index)
            try:
                output = None if parsed.message is None else self.render(parsed.message)
                is_lossy = (
                    output is not None
                    and not has_lost
                    and bool(
                        lost_in_reading(content, parsed) or self.lost_in_writing(parsed, output)
                    )
                )
            except Throwable:
                output, is_lossy = None, False
            is_news = is_lossy or (parsed.has_unknown_fields and not has_unknown)
            outputs.append(None if is_news else output)
            if output is None or (is_lossy and not self.style.allows_loss):
                break
            has_lost, has_unknown = has_lost or is_lossy, has_unknown or parsed.has_unknown_fields
        rest = ([i for i in some if outputs[i] is not None] for some in glance.notable)
        return Rendered(outputs, Notable(*rest))


def rendering(portable: Portable, style: Style) -> Callable[[Batch], Rendered]:
    return Renderer(ShimSide(portable.cls), style).of_batch
