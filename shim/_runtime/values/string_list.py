"""The view of a repeated string field."""

from __future__ import annotations

from ..._jdk.lang.text import to_utf8
from ..._jdk.public import public
from ..._jdk.util.containers import JavaList
from ..schema.naming import PROTOBUF_PACKAGE
from .byte_string import ByteString, wrap


@public(PROTOBUF_PACKAGE)
class ProtocolStringList(JavaList[str]):
    __slots__ = ()

    def asByteStringList(self) -> JavaList[ByteString]:
        return JavaList(self._items, lambda item: wrap(to_utf8(item)))
