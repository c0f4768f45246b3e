"""The enums by which reflection names a field's type and a file's syntax."""

from __future__ import annotations

from typing import Any, ClassVar

from ..._jdk.lang.enums import JavaEnum
from ..._jdk.public import public
from ..schema import field_types
from ..schema.naming import PROTOBUF_PACKAGE
from .protos import descriptor_proto


@public(PROTOBUF_PACKAGE, "Descriptors.FieldDescriptor.JavaType")
class JavaType(JavaEnum):
    __slots__ = ()
    INT: ClassVar[JavaType]
    LONG: ClassVar[JavaType]
    FLOAT: ClassVar[JavaType]
    DOUBLE: ClassVar[JavaType]
    BOOLEAN: ClassVar[JavaType]
    STRING: ClassVar[JavaType]
    BYTE_STRING: ClassVar[JavaType]
    ENUM: ClassVar[JavaType]
    MESSAGE: ClassVar[JavaType]


@public(PROTOBUF_PACKAGE, "Descriptors.FieldDescriptor.Type")
class Type(JavaEnum):
    __slots__ = ()
    DOUBLE: ClassVar[Type]
    FLOAT: ClassVar[Type]
    INT64: ClassVar[Type]
    UINT64: ClassVar[Type]
    INT32: ClassVar[Type]
    FIXED64: ClassVar[Type]
    FIXED32: ClassVar[Type]
    BOOL: ClassVar[Type]
    STRING: ClassVar[Type]
    GROUP: ClassVar[Type]
    MESSAGE: ClassVar[Type]
    BYTES: ClassVar[Type]
    UINT32: ClassVar[Type]
    ENUM: ClassVar[Type]
    SFIXED32: ClassVar[Type]
    SFIXED64: ClassVar[Type]
    SINT32: ClassVar[Type]
    SINT64: ClassVar[Type]

    def getJavaType(self) -> JavaType:
        java = field_types.ALL[self._ordinal].java
        return JavaType.valueOf(java.replace("ByteString", "byte_string").upper())

    def toProto(self) -> Any:
        return descriptor_proto("FieldDescriptorProto").Type.forNumber(self._ordinal + 1)

    @classmethod
    def valueOf(cls, name: object) -> Type:
        """By name, or by a `FieldDescriptorProto.Type`."""
        if hasattr(name, "getNumber"):
            return cls.values()[int(name.getNumber()) - 1]
        return super().valueOf(name)


@public(PROTOBUF_PACKAGE, "Descriptors.FileDescriptor.Syntax")
class Syntax(JavaEnum):
    __slots__ = ()
    UNKNOWN: ClassVar[Syntax]
    PROTO2: ClassVar[Syntax]
    PROTO3: ClassVar[Syntax]


for _enum in (JavaType, Type, Syntax):
    _enum._declare((name, None) for name in _enum.__annotations__)
