"""`DynamicMessage`, which has only the reflective methods, and `MapEntry`."""

from __future__ import annotations

from ..._jdk.lang.objects import MISSING
from ..._jdk.public import public
from ..descriptors.descriptors import Descriptor
from ..schema.layout import layout_of
from ..schema.naming import PROTOBUF_PACKAGE
from ..values import checks
from ..wire.inputs import Source
from . import base
from .base import Message


def _default(descriptor: object, method: str) -> DynamicMessage:
    spec = checks.require(descriptor, Descriptor, f"DynamicMessage.{method}", "a Descriptor")._spec
    default: DynamicMessage = layout_of(spec, dynamic=True).cls._default
    return default


@public(PROTOBUF_PACKAGE)
class DynamicMessage(Message):
    """Each descriptor has a subclass of its own, under the same name."""

    __slots__ = ()

    @public(PROTOBUF_PACKAGE, "DynamicMessage.Builder")
    class Builder(base.Builder):
        __slots__ = ()

    @staticmethod
    def getDefaultInstance(type: Descriptor) -> DynamicMessage:  # type: ignore[override]
        return _default(type, "getDefaultInstance")

    @staticmethod
    def newBuilder(source: Descriptor | Message) -> DynamicMessage.Builder:  # type: ignore[override]
        """An empty builder for a descriptor, or one that starts with a message's content."""
        descriptor = source.getDescriptorForType() if isinstance(source, Message) else source
        builder: DynamicMessage.Builder = _default(descriptor, "newBuilder").newBuilderForType()
        return builder.mergeFrom(source) if isinstance(source, Message) else builder

    @staticmethod
    def parseFrom(  # type: ignore[override]
        type: Descriptor, source: Source, extensionRegistry: object = MISSING, /
    ) -> DynamicMessage:
        return _default(type, "parseFrom").getParserForType().parseFrom(source, extensionRegistry)


@public(PROTOBUF_PACKAGE)
class MapEntry(Message):
    """One entry of a map field, as reflection shows it. It has `getKey` and `getValue`."""

    __slots__ = ()

    @public(PROTOBUF_PACKAGE, "MapEntry.Builder")
    class Builder(base.Builder):
        __slots__ = ()
