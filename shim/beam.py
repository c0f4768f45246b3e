"""Messages in Apache Beam pipelines. It needs the extra `beam`."""

from __future__ import annotations

from typing import Any

try:
    from apache_beam import coders
except ModuleNotFoundError as error:
    raise ImportError('shim.beam needs Apache Beam: pip install "protoshim[beam]"') from error

from .conformance._files import ShimSide

__all__ = ["MessageCoder", "register"]


class MessageCoder(coders.Coder):  # type: ignore[misc]  # Beam is not there for mypy
    """Java's deterministic bytes, so that equal keys meet whatever the order of their maps."""

    def __init__(self, cls: type) -> None:
        self._cls, self._side = cls, ShimSide(cls)

    def encode(self, value: Any) -> bytes:
        if not isinstance(value, self._side.cls):
            raise TypeError(f"expected {self._cls.__qualname__}, got {type(value).__qualname__}")
        data: bytes = value._bytes(True)
        return data

    def decode(self, encoded: bytes) -> Any:
        return self._side.cls.parser().parsePartialFrom(encoded, self._side.extensions)

    def is_deterministic(self) -> bool:
        return True

    def to_type_hint(self) -> type:
        return self._cls

    @classmethod
    def from_type_hint(cls, typehint: type, unused_registry: object) -> MessageCoder:
        return cls(typehint)

    def __reduce__(self) -> tuple[object, ...]:
        return MessageCoder, (self._cls,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MessageCoder) and other._cls is self._cls

    def __hash__(self) -> int:
        return hash(self._cls)


def register(*classes: type) -> None:
    """Has Beam use `MessageCoder` wherever a type hint names one of these message classes."""
    for cls in classes:
        MessageCoder(cls)  # refuses what is no message class
        coders.registry.register_coder(cls, MessageCoder)
