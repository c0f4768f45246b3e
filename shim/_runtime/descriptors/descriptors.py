"""Java's descriptors: read-only views of our specs, one object for each."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import methodcaller
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from ..._jdk.lang.objects import JavaObject, as_object
from ..._jdk.lang.throwables import IllegalArgumentException, UnsupportedOperationException
from ..._jdk.pickling import Reduced
from ..._jdk.public import public
from ..._jdk.util.containers import JavaList
from ..schema.extensions import ExtensionTable
from ..schema.features import PROTO2, PROTO3
from ..schema.layout import layout_of, slot_of
from ..schema.lazy import derived, lazy
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.record import Record
from ..schema.specs import (
    EnumSpec,
    EnumValueSpec,
    FieldSpec,
    FileSpec,
    MessageSpec,
    MethodSpec,
    OneofSpec,
    Scope,
    ServiceSpec,
    Spec,
)
from ..values.byte_string import wrap_field
from ..varints import varint
from . import field_enums
from .class_names import schema_reference
from .field_enums import Syntax
from .protos import proto_of
from .validation import build_file

D = TypeVar("D", bound="GenericDescriptor")


@derived
def descriptor_of(spec: Spec) -> GenericDescriptor:
    return _CLASSES[type(spec)](spec)


def described(cls: type[D], spec: Spec) -> D:
    """`descriptor_of`, for a caller that knows which class that gives."""
    descriptor = descriptor_of(spec)
    assert isinstance(descriptor, cls)
    return descriptor


def _listed(cls: type[D], specs: Sequence[Spec]) -> JavaList[D]:
    return JavaList(specs, lambda spec: described(cls, spec))


def index_getter(spec: Spec) -> str:
    """The method of its parent's descriptor that gives it by index."""
    if isinstance(spec, MessageSpec):
        return "getMessageType" if spec.parent is spec.file else "getNestedType"
    if isinstance(spec, FieldSpec):
        return "getExtension" if spec.is_extension else "getField"
    names = {
        OneofSpec: "Oneof",
        EnumSpec: "EnumType",
        EnumValueSpec: "Value",
        ServiceSpec: "Service",
    }
    return "get" + names.get(type(spec), "Method")


def _named(cls: type[D], specs: Iterable[Spec], name: str) -> D | None:
    return next((described(cls, spec) for spec in specs if spec.name == name), None)


@public(PROTOBUF_PACKAGE, "Descriptors.GenericDescriptor")
class GenericDescriptor(JavaObject):
    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    def getName(self) -> str:
        return self._spec.name

    def getFullName(self) -> str:
        return self._spec.full_name

    def getFile(self) -> FileDescriptor:
        return described(FileDescriptor, self._spec.file)

    def getIndex(self) -> int:
        return self._spec.index

    def toProto(self) -> Any:
        return proto_of(self._spec)

    def getOptions(self) -> Any:
        """Custom options are there as extensions, if this file or its imports declare them."""
        options = self.toProto().getOptions()
        if not options.getSerializedSize():
            return options
        fields = (
            field for file in self._spec.file.with_imports() for field in file.all_extensions()
        )
        table = ExtensionTable(
            {
                (field.containing_type, field.number): described(FieldDescriptor, field)
                for field in fields
            }
        )
        return options.parseFrom(options.toByteArray(), table).toBuilder().clearFeatures().build()

    def isPlaceholder(self) -> bool:
        return self._spec.file.is_placeholder

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.getFullName()}>"

    def __reduce__(self) -> Reduced:
        return methodcaller(index_getter(self._spec), self._spec.index), (
            descriptor_of(self._spec.parent),
        )

    def __deepcopy__(self: D, memo: object = None) -> D:
        return self

    __copy__ = __deepcopy__


class _ScopeDescriptor(GenericDescriptor):
    _spec: Scope

    def getEnumTypes(self) -> JavaList[EnumDescriptor]:
        return _listed(EnumDescriptor, self._spec.enums)

    def getEnumTypeCount(self) -> int:
        return len(self._spec.enums)

    def getEnumType(self, index: int) -> EnumDescriptor:
        return self.getEnumTypes().get(index)

    def findEnumTypeByName(self, name: str) -> EnumDescriptor | None:
        return _named(EnumDescriptor, self._spec.enums, name)

    def getExtensions(self) -> JavaList[FieldDescriptor]:
        return _listed(FieldDescriptor, self._spec.extensions)

    def getExtensionCount(self) -> int:
        return len(self._spec.extensions)

    def getExtension(self, index: int) -> FieldDescriptor:
        return self.getExtensions().get(index)


def _container(spec: Spec) -> Descriptor | None:
    return None if spec.parent is spec.file else described(Descriptor, spec.parent)


@public(PROTOBUF_PACKAGE, "Descriptors.FileDescriptor")
class FileDescriptor(_ScopeDescriptor):
    _spec: FileSpec
    Syntax: TypeAlias = field_enums.Syntax

    @staticmethod
    def buildFrom(
        proto: Any, dependencies: Iterable[FileDescriptor], allowUnknownDependencies: bool = False
    ) -> FileDescriptor:
        imports = [dependency._spec for dependency in dependencies]
        return described(FileDescriptor, build_file(proto, imports, allowUnknownDependencies))

    def getFullName(self) -> str:
        return self._spec.name

    def getPackage(self) -> str:
        return self._spec.package

    def getSyntax(self) -> field_enums.Syntax:
        known = {PROTO2: Syntax.PROTO2, PROTO3: Syntax.PROTO3}
        return known.get(self._spec.edition, Syntax.UNKNOWN)

    def getMessageTypes(self) -> JavaList[Descriptor]:
        return _listed(Descriptor, self._spec.messages)

    def getMessageTypeCount(self) -> int:
        return len(self._spec.messages)

    def getMessageType(self, index: int) -> Descriptor:
        return self.getMessageTypes().get(index)

    def getServices(self) -> JavaList[ServiceDescriptor]:
        return _listed(ServiceDescriptor, self._spec.services)

    def getServiceCount(self) -> int:
        return len(self._spec.services)

    def getService(self, index: int) -> ServiceDescriptor:
        return self.getServices().get(index)

    def getDependencies(self) -> JavaList[FileDescriptor]:
        return _listed(FileDescriptor, self._spec.dependencies)

    def getPublicDependencies(self) -> JavaList[FileDescriptor]:
        return _listed(FileDescriptor, self._spec.public_dependencies)

    def findMessageTypeByName(self, name: str) -> Descriptor | None:
        return _named(Descriptor, self._spec.messages, name)

    def findServiceByName(self, name: str) -> ServiceDescriptor | None:
        return _named(ServiceDescriptor, self._spec.services, name)

    def findExtensionByName(self, name: str) -> FieldDescriptor | None:
        return _named(FieldDescriptor, self._spec.extensions, name)

    def copyHeadingTo(self, builder: object) -> None:
        proto = self.toProto()
        for part in ("Name", "Syntax", "Package", "Edition", "Options"):
            if part in ("Name", "Syntax") or getattr(proto, "has" + part)():
                getattr(builder, "set" + part)(getattr(proto, "get" + part)())

    def __reduce__(self) -> Reduced:
        return methodcaller("file", self._spec.name), (schema_reference(self._spec.pool),)


@public(PROTOBUF_PACKAGE, "Descriptors.Descriptor")
class Descriptor(_ScopeDescriptor):
    _spec: MessageSpec

    def getContainingType(self) -> Descriptor | None:
        return _container(self._spec)

    def getFields(self) -> JavaList[FieldDescriptor]:
        return _listed(FieldDescriptor, self._spec.fields)

    def getFieldCount(self) -> int:
        return len(self._spec.fields)

    def getField(self, index: int) -> FieldDescriptor:
        return self.getFields().get(index)

    def getOneofs(self) -> JavaList[OneofDescriptor]:
        return _listed(OneofDescriptor, self._spec.oneofs)

    def getOneofCount(self) -> int:
        return len(self._spec.oneofs)

    def getOneof(self, index: int) -> OneofDescriptor:
        return self.getOneofs().get(index)

    def getRealOneofs(self) -> JavaList[OneofDescriptor]:
        return _listed(OneofDescriptor, self._spec.real_oneofs)

    def getRealOneofCount(self) -> int:
        return len(self._spec.real_oneofs)

    def getRealOneof(self, index: int) -> OneofDescriptor:
        return self.getRealOneofs().get(index)

    def getNestedTypes(self) -> JavaList[Descriptor]:
        return _listed(Descriptor, self._spec.messages)

    def getNestedTypeCount(self) -> int:
        return len(self._spec.messages)

    def getNestedType(self, index: int) -> Descriptor:
        return self.getNestedTypes().get(index)

    def findFieldByName(self, name: str) -> FieldDescriptor | None:
        return _named(FieldDescriptor, (*self._spec.fields, *self._spec.extensions), name)

    def findFieldByNumber(self, number: int) -> FieldDescriptor | None:
        slot = layout_of(self._spec).by_number.get(number)
        return described(FieldDescriptor, slot.field) if slot else None

    def findNestedTypeByName(self, name: str) -> Descriptor | None:
        return _named(Descriptor, self._spec.messages, name)

    def isExtendable(self) -> bool:
        return bool(self._spec.extension_ranges)

    def isExtensionNumber(self, number: int) -> bool:
        return any(number in span for span in self._spec.extension_ranges)

    def isReservedNumber(self, number: int) -> bool:
        return any(r.number(1) <= number < r.number(2) for r in self._spec.record.children(9))

    def isReservedName(self, name: str) -> bool:
        return name in self._spec.record.texts(10)


@public(PROTOBUF_PACKAGE, "Descriptors.FieldDescriptor")
class FieldDescriptor(GenericDescriptor):
    _spec: FieldSpec
    Type: TypeAlias = field_enums.Type
    JavaType: TypeAlias = field_enums.JavaType

    def getNumber(self) -> int:
        return self._spec.number

    def getJsonName(self) -> str:
        return self._spec.json_name

    def getType(self) -> field_enums.Type:
        return self.Type.values()[self._spec.type.number - 1]

    def getJavaType(self) -> field_enums.JavaType:
        return self.getType().getJavaType()

    def needsUtf8Check(self) -> bool:
        return self._spec.checks_utf8

    def isMapField(self) -> bool:
        return self._spec.is_map

    def isRequired(self) -> bool:
        return self._spec.is_required

    def isOptional(self) -> bool:
        return not (self._spec.is_required or self._spec.is_repeated)

    def isRepeated(self) -> bool:
        return self._spec.is_repeated

    def isPacked(self) -> bool:
        return self._spec.is_packed

    def isPackable(self) -> bool:
        return self._spec.is_repeated and self._spec.type.is_packable

    def isExtension(self) -> bool:
        return self._spec.is_extension

    def hasPresence(self) -> bool:
        return self._spec.has_presence

    def hasOptionalKeyword(self) -> bool:
        spec = self._spec
        is_proto2 = spec.file.edition == PROTO2
        return spec.is_proto3_optional or (is_proto2 and self.isOptional() and not spec.oneof)

    def legacyEnumFieldTreatedAsClosed(self) -> bool:
        return self._spec.is_closed_enum

    def hasDefaultValue(self) -> bool:
        return self._spec.record.has(7)

    def getDefaultValue(self) -> Any:
        spec = self._spec
        if spec.type.java == "message":
            raise UnsupportedOperationException(
                "FieldDescriptor.getDefaultValue() called on an embedded message field."
            )
        if spec.is_repeated:
            return JavaList(())
        if spec.record.has(7) and spec.target and spec.target.file.is_placeholder:
            return None
        return reflected(spec, slot_of(spec).default)

    def getContainingType(self) -> Descriptor:
        return described(Descriptor, self._spec.containing_type)

    def getContainingOneof(self) -> OneofDescriptor | None:
        oneof = self._spec.declared_oneof
        return described(OneofDescriptor, oneof) if oneof else None

    def getRealContainingOneof(self) -> OneofDescriptor | None:
        return self.getContainingOneof() if self._spec.oneof else None

    def _require(self, holds: bool, what: str) -> None:
        if not holds:
            raise UnsupportedOperationException(f"This field is not {what}. ({self})")

    def getExtensionScope(self) -> Descriptor | None:
        self._require(self._spec.is_extension, "an extension")
        return _container(self._spec)

    def getMessageType(self) -> Descriptor:
        self._require(self._spec.type.java == "message", "of message type")
        return described(Descriptor, self._spec.message)

    def getEnumType(self) -> EnumDescriptor:
        self._require(self._spec.type.java == "enum", "of enum type")
        return described(EnumDescriptor, self._spec.enum)

    def compareTo(self, other: FieldDescriptor) -> int:
        if other._spec.containing_type is not self._spec.containing_type:
            raise IllegalArgumentException(
                "FieldDescriptors can only be compared to other FieldDescriptors for fields of "
                "the same message type."
            )
        return self._spec.number - other._spec.number

    def __lt__(self, other: FieldDescriptor) -> bool:
        return self.compareTo(other) < 0

    def __str__(self) -> str:
        return self._spec.full_name


def reflected(field: FieldSpec, value: Any) -> object:
    """One stored value as reflection shows it."""
    if field.type.name == "enum":
        return described(EnumDescriptor, field.enum).findValueByNumberCreatingIfUnknown(value)
    return wrap_field(value) if field.type.name == "bytes" else as_object(value, field.type.java)


@public(PROTOBUF_PACKAGE, "Descriptors.OneofDescriptor")
class OneofDescriptor(GenericDescriptor):
    _spec: OneofSpec

    def getContainingType(self) -> Descriptor:
        return described(Descriptor, self._spec.parent)

    def getFields(self) -> JavaList[FieldDescriptor]:
        return _listed(FieldDescriptor, self._spec.fields)

    def getFieldCount(self) -> int:
        return len(self._spec.fields)

    def getField(self, index: int) -> FieldDescriptor:
        return self.getFields().get(index)

    def isSynthetic(self) -> bool:
        return self._spec.is_synthetic


@public(PROTOBUF_PACKAGE, "Descriptors.EnumDescriptor")
class EnumDescriptor(GenericDescriptor):
    _spec: EnumSpec

    def getContainingType(self) -> Descriptor | None:
        return _container(self._spec)

    def isClosed(self) -> bool:
        return self._spec.is_closed

    def getValues(self) -> JavaList[EnumValueDescriptor]:
        return _listed(EnumValueDescriptor, self._spec.values)

    def getValueCount(self) -> int:
        return len(self._spec.values)

    def getValue(self, index: int) -> EnumValueDescriptor:
        return self.getValues().get(index)

    def findValueByName(self, name: str) -> EnumValueDescriptor | None:
        return _named(EnumValueDescriptor, self._spec.values, name)

    def findValueByNumber(self, number: int) -> EnumValueDescriptor | None:
        value = self._spec.by_number.get(number)
        return described(EnumValueDescriptor, value) if value else None

    @lazy
    def _unknown_values(self) -> WeakValueDictionary[int, EnumValueDescriptor]:
        return WeakValueDictionary()

    def findValueByNumberCreatingIfUnknown(self, number: int) -> EnumValueDescriptor:
        if found := self.findValueByNumber(number):
            return found
        name = unknown_value_name(self._spec, number).encode()
        record = Record(b"\n" + varint(len(name)) + name + b"\x10" + varint(number))
        made = EnumValueDescriptor(EnumValueSpec(record, self._spec, -1))
        return self._unknown_values.setdefault(number, made)

    def isReservedNumber(self, number: int) -> bool:
        return any(r.number(1) <= number <= r.number(2) for r in self._spec.record.children(4))

    def isReservedName(self, name: str) -> bool:
        return name in self._spec.record.texts(5)


def unknown_value_name(enum: EnumSpec, number: int) -> str:
    return f"UNKNOWN_ENUM_VALUE_{enum.name}_{number}"


@public(PROTOBUF_PACKAGE, "Descriptors.EnumValueDescriptor")
class EnumValueDescriptor(GenericDescriptor):
    _spec: EnumValueSpec

    def getNumber(self) -> int:
        return self._spec.number

    def getType(self) -> EnumDescriptor:
        return described(EnumDescriptor, self._spec.parent)

    def __str__(self) -> str:
        return self._spec.name

    def __reduce__(self) -> Reduced:
        if self._spec.index >= 0:
            return super().__reduce__()
        return methodcaller("findValueByNumberCreatingIfUnknown", self.getNumber()), (
            self.getType(),
        )


@public(PROTOBUF_PACKAGE, "Descriptors.ServiceDescriptor")
class ServiceDescriptor(GenericDescriptor):
    _spec: ServiceSpec

    def getMethods(self) -> JavaList[MethodDescriptor]:
        return _listed(MethodDescriptor, self._spec.methods)

    def getMethodCount(self) -> int:
        return len(self._spec.methods)

    def getMethod(self, index: int) -> MethodDescriptor:
        return self.getMethods().get(index)

    def findMethodByName(self, name: str) -> MethodDescriptor | None:
        return _named(MethodDescriptor, self._spec.methods, name)


@public(PROTOBUF_PACKAGE, "Descriptors.MethodDescriptor")
class MethodDescriptor(GenericDescriptor):
    _spec: MethodSpec

    def getService(self) -> ServiceDescriptor:
        return described(ServiceDescriptor, self._spec.parent)

    def getInputType(self) -> Descriptor:
        return described(Descriptor, self._spec.request)

    def getOutputType(self) -> Descriptor:
        return described(Descriptor, self._spec.reply)

    def isClientStreaming(self) -> bool:
        return self._spec.streams_requests

    def isServerStreaming(self) -> bool:
        return self._spec.streams_replies


_CLASSES: dict[type, type[GenericDescriptor]] = {
    FileSpec: FileDescriptor,
    MessageSpec: Descriptor,
    FieldSpec: FieldDescriptor,
    OneofSpec: OneofDescriptor,
    EnumSpec: EnumDescriptor,
    EnumValueSpec: EnumValueDescriptor,
    ServiceSpec: ServiceDescriptor,
    MethodSpec: MethodDescriptor,
}
