"""A message's own use of the codecs: it decodes its kept bytes, and keeps the ones it writes."""

from __future__ import annotations

from collections.abc import Callable

from ..schema.layout import Fields, Layout
from ..storage.state import MessageState, current
from ..wire.rope import Encoded
from .encoder import compile_encoder
from .examining import java_bytes
from .parse import parse_exactly
from .unread import load


def _read_exactly(layout: Layout, data: bytes) -> Fields:
    return current(parse_exactly(layout, data))


class CodedMessage(MessageState):
    __slots__ = ()

    def _load(self) -> Fields:
        """Decodes one level of a message that has kept its bytes, which are known to be valid."""
        fields: Fields = load(self, _read_exactly)
        return fields

    # Each class compiles its own encoders on first use, and they then hide these two.

    def _encode(self) -> Encoded:
        return self._install("_encode", compile_encoder(self._layout, deterministic=False))

    def _encode_sorted(self) -> Encoded:
        if not (self._layout.reaches_map or self._layout.reaches_extensions):
            return self._encode() if (wire := self._wire) is None else wire
        return self._install("_encode_sorted", compile_encoder(self._layout, deterministic=True))

    def _install(self, name: str, encode: Callable[[MessageState], Encoded]) -> Encoded:
        setattr(type(self), name, encode)
        return encode(self)

    def _encode_unread(self) -> Encoded:
        raw = self._raw
        wire = None if raw is None else java_bytes(self._layout, raw)
        if wire is None:
            self._load()
            return self._encode()
        self._wire = wire
        return wire
