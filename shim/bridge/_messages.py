"""Messages cross as their bytes, and descriptors by their place in a file."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._interop import parse_with_extensions
from .._runtime.api import (
    ByteString,
    Extension,
    ExtensionRegistryLite,
    GenericDescriptor,
    MessageOrBuilder,
    UnknownFieldSet,
)
from ..jvm._errors import CannotLoad
from ..jvm._twins import Twins
from ._machine import CannotCross, Java

if TYPE_CHECKING:
    from ._crossing import Crossing

PROTOBUF = "com.google.protobuf."
CLASSES = (
    *(MessageOrBuilder, ByteString, UnknownFieldSet, GenericDescriptor),
    *(Extension, ExtensionRegistryLite),
)


def message_into(crossing: Crossing, value: Any) -> Java:
    try:
        return crossing.machine.ref(Twins(crossing.machine.loader).plain(value))
    except CannotLoad:
        raise CannotCross(f"a {type(value).__name__} of a schema that the jars lack") from None


def _file(crossing: Crossing, java: Any) -> Any:
    options = java.getOptions()
    package = str(options.getJavaPackage() if options.hasJavaPackage() else java.getPackage())
    for cls in crossing.classes.in_package(package):
        descriptor = cls.getDescriptor() if hasattr(cls, "getDescriptor") else None
        if descriptor and descriptor.getFile().getName() == str(java.getName()):
            return descriptor.getFile()
    raise CannotCross(f"a descriptor of {java.getName()}, which the port does not have,")


def _descriptor(crossing: Crossing, java: Any) -> Any:
    kind = str(java.getClass().getSimpleName()).removesuffix("Descriptor")
    if kind == "File":
        name = str(java.getName())
        if name not in crossing.files:
            crossing.files[name] = _file(crossing, java)
        return crossing.files[name]
    if kind == "EnumValue":
        enum = _descriptor(crossing, java.getType())
        known = enum.findValueByName(str(java.getName()))
        return known or enum.findValueByNumberCreatingIfUnknown(int(java.getNumber()))
    if kind == "Field" and java.isExtension():
        scope, listed = java.getExtensionScope(), "getExtensions"
    elif kind in _LISTED:
        scope, listed = java.getContainingType(), _LISTED[kind]
    else:
        raise CannotCross(f"a {kind}Descriptor")
    listed = listed.replace("Nested", "Message") if scope is None else listed
    around = _descriptor(crossing, java.getFile() if scope is None else scope)
    return getattr(around, listed)()[int(java.getIndex())]


_LISTED = {"": "getNestedTypes", "Enum": "getEnumTypes", "Field": "getFields", "Oneof": "getOneofs"}


def message_of(crossing: Crossing, java: Any) -> Any:
    cls = crossing.classes.modelled(str(java.getClass().getName()))
    if cls is not None and hasattr(cls, "_layout"):
        return parse_with_extensions(cls, bytes(java.toByteArray()))
    dynamic = crossing.classes.modelled(f"{PROTOBUF}DynamicMessage")
    builder = dynamic.newBuilder(_descriptor(crossing, java.getDescriptorForType()))
    return builder.mergeFrom(bytes(java.toByteArray())).buildPartial()


READINGS = {
    f"{PROTOBUF}ByteString": lambda crossing, ref, _: ByteString.copyFrom(
        bytes(ref.value.toByteArray())
    ),
    f"{PROTOBUF}UnknownFieldSet": lambda crossing, ref, _: UnknownFieldSet.parseFrom(
        bytes(ref.value.toByteArray())
    ),
    f"{PROTOBUF}MessageLite": lambda crossing, ref, _: message_of(crossing, ref.value),
    f"{PROTOBUF}Descriptors$GenericDescriptor": lambda crossing, ref, _: _descriptor(
        crossing, ref.value
    ),
}
