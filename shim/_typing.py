"""The names that stubs use. Users' generated stubs import them, so none may go or change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ._grpc.channels import AnyChannel
from ._grpc.futures import ListenableFuture
from ._grpc.methods import MethodDescriptor, ServiceDescriptor
from ._grpc.observers import StreamObserver
from ._grpc.services import BindableService, ServerServiceDefinition
from ._grpc.stubs import AbstractAsyncStub, AbstractBlockingStub, AbstractFutureStub
from ._jdk.io.binary import BytesLike
from ._jdk.util.containers import JavaList as List
from ._jdk.util.iterators import JavaIterator as Iterator
from ._jdk.util.maps import JavaMap as Map
from ._jdk.util.mutable import MutableMap
from ._runtime.descriptors.class_names import HidingFieldNames as MessageClass
from ._runtime.descriptors.descriptors import FileDescriptor, GenericDescriptor
from ._runtime.descriptors.enums import GeneratedEnum, ProtocolMessageEnum
from ._runtime.descriptors.registry import Extension, ExtensionRegistryLite
from ._runtime.messages.base import Message
from ._runtime.messages.extendable import ExtendableBuilder, ExtendableOrBuilder
from ._runtime.messages.reflection import MessageOrBuilder
from ._runtime.messages.well_known_methods import AnyMethods, WrapperMethods
from ._runtime.values.byte_string import ByteString
from ._runtime.values.string_list import ProtocolStringList
from ._runtime.wire.parser import Parser

Default = TypeVar("Default")
Selector = GenericDescriptor | Extension[Any, Any]

__all__ = [
    "AbstractAsyncStub",
    "AbstractBlockingStub",
    "AbstractFutureStub",
    "AnyChannel",
    "AnyMethods",
    "BindableService",
    "ByteString",
    "BytesLike",
    "Default",
    "ExtendableBuilder",
    "ExtendableOrBuilder",
    "Extension",
    "ExtensionRegistryLite",
    "FileDescriptor",
    "GeneratedEnum",
    "Iterable",
    "Iterator",
    "List",
    "ListenableFuture",
    "Map",
    "Mapping",
    "Message",
    "MessageClass",
    "MessageOrBuilder",
    "MethodDescriptor",
    "MutableMap",
    "Parser",
    "ProtocolMessageEnum",
    "ProtocolStringList",
    "Selector",
    "ServerServiceDefinition",
    "ServiceDescriptor",
    "StreamObserver",
    "WrapperMethods",
]
