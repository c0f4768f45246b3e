"""`Descriptors`, the name under which Java keeps the descriptor classes."""

from __future__ import annotations

from typing import TypeAlias

from ..._jdk.public import public
from ..schema.naming import PROTOBUF_PACKAGE
from . import descriptors, validation


@public(PROTOBUF_PACKAGE)
class Descriptors:
    GenericDescriptor: TypeAlias = descriptors.GenericDescriptor
    FileDescriptor: TypeAlias = descriptors.FileDescriptor
    Descriptor: TypeAlias = descriptors.Descriptor
    FieldDescriptor: TypeAlias = descriptors.FieldDescriptor
    OneofDescriptor: TypeAlias = descriptors.OneofDescriptor
    EnumDescriptor: TypeAlias = descriptors.EnumDescriptor
    EnumValueDescriptor: TypeAlias = descriptors.EnumValueDescriptor
    ServiceDescriptor: TypeAlias = descriptors.ServiceDescriptor
    MethodDescriptor: TypeAlias = descriptors.MethodDescriptor
    DescriptorValidationException: TypeAlias = validation.DescriptorValidationException
