"""`Parser`: a message type's ways of reading, as an object that can be handed around."""

from __future__ import annotations

from collections.abc import Callable
from operator import methodcaller
from typing import Generic, TypeVar

from ..._jdk.io.binary import InputStream
from ..._jdk.lang.objects import MISSING
from ..._jdk.pickling import Reduced
from ..._jdk.public import public
from ..schema.naming import PROTOBUF_PACKAGE
from .inputs import Input, Source, next_delimited

M = TypeVar("M", covariant=True)


@public(PROTOBUF_PACKAGE)
class Parser(Generic[M]):
    """After the source, a method takes an offset and a length, a registry, or all three."""

    def __init__(self, default_instance: M, read: Callable[[Input, bool], M]) -> None:
        self._default = default_instance
        self._read = read  # its flag lets required fields be missing

    def parseFrom(self, source: Source, /, *rest: object) -> M:
        return self._read(Input(source, rest, "Parser.parseFrom"), False)

    def parsePartialFrom(self, source: Source, /, *rest: object) -> M:
        """Like `parseFrom`, but required fields may be missing."""
        return self._read(Input(source, rest, "Parser.parsePartialFrom"), True)

    def parseDelimitedFrom(
        self, input: InputStream, extensionRegistry: object = MISSING
    ) -> M | None:
        record = next_delimited(input, "Parser.parseDelimitedFrom")
        return None if record is None else self.parseFrom(record, extensionRegistry)

    def parsePartialDelimitedFrom(
        self, input: InputStream, extensionRegistry: object = MISSING
    ) -> M | None:
        record = next_delimited(input, "Parser.parsePartialDelimitedFrom")
        return None if record is None else self.parsePartialFrom(record, extensionRegistry)

    def __reduce__(self) -> Reduced:
        return methodcaller("getParserForType"), (self._default,)
