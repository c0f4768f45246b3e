"""Private message classes of Google's C runtime, upb. They only ever check or convert bytes."""

from __future__ import annotations

import os
import sys
from array import array
from functools import cache
from typing import TYPE_CHECKING, Any

from ..schema.field_types import BY_NAME
from ..varints import read_varint, varint

if TYPE_CHECKING:
    from google.protobuf.descriptor_pb2 import FileDescriptorProto
    from google.protobuf.message import Message

wanted = os.environ.get("SHIM_PURE", "") in ("", "0")
_LONG_CHAIN = 100


def is_usable() -> bool:
    return wanted and not sys.is_finalizing() and _is_backend()  # by then nothing can be imported


@cache
def _is_backend() -> bool:
    from google.protobuf.internal import api_implementation

    return bool(api_implementation.Type() == "upb")


def new_file() -> FileDescriptorProto:
    from google.protobuf.descriptor_pb2 import EDITION_2023, FileDescriptorProto

    return FileDescriptorProto(name="shadow.proto", syntax="editions", edition=EDITION_2023)


def message_class(descriptor: Any) -> type[Message]:
    """`GetMessageClass`, which would recurse once for each type in a chain of references."""
    from google.protobuf.message import Message
    from google.protobuf.message_factory import GetMessageClass
    from google.protobuf.reflection import GeneratedProtocolMessageType

    found, seen = [descriptor], {descriptor}
    for each in found:
        if not getattr(each, "_concrete_class", None):
            inner = {field.message_type for field in each.fields} - seen - {None}
            found += inner
            seen |= inner
    for each in found if len(found) > _LONG_CHAIN else ():
        if not getattr(each, "_concrete_class", None):
            members = {"DESCRIPTOR": each, "__module__": None}
            GeneratedProtocolMessageType(each.name, (Message,), members)
    return GetMessageClass(descriptor)


def first_class(file: FileDescriptorProto) -> type[Message]:
    from google.protobuf.descriptor_pool import DescriptorPool

    pool: Any = DescriptorPool()
    pool.AddSerializedFile(file.SerializeToString())
    return message_class(pool.FindMessageTypeByName(file.message_type[0].name))


@cache
def _number_list(name: str) -> Any:
    """A class whose one field, `values`, is a packed list of that type."""
    # Unsigned values are stored signed, which int64 and int32 read from the same bytes.
    signed = BY_NAME[{"uint64": "int64", "uint32": "int32", "enum": "int32"}.get(name, name)]
    file = new_file()
    file.message_type.add(name="List").field.add(
        name="values", number=1, label=3, type=signed.number
    )
    return first_class(file)


def packed(name: str, values: array[int]) -> bytes | None:
    """A run of varints of the type `name`, unless upb cannot write it."""
    if not is_usable() or (name == "uint32" and min(values) < 0):
        return None
    data: bytes = _number_list(name)(values=values.tolist()).SerializeToString()
    return data[read_varint(data, 1)[1] :]  # past the tag and the length


def unpacked(name: str, run: bytes) -> list[int] | None:
    if not is_usable():
        return None
    from google.protobuf.message import DecodeError

    holder, data = _number_list(name)(), b"\n" + varint(len(run)) + run
    try:
        holder.MergeFromString(data)
    except DecodeError:
        return None
    # Only what upb would write itself is sure to mean the same to Java.
    return holder.values[:] if holder.SerializeToString() == data else None
