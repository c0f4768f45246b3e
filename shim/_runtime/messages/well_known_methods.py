"""What Java's `Any` and its wrapper types have beyond their fields."""

from __future__ import annotations

from typing import Any, TypeVar

from ..._jdk.compat import Self
from ..schema.layout import Layout
from ..storage.state import current
from ..values import checks
from ..values.exceptions import InvalidProtocolBufferException
from .base import Message

M = TypeVar("M", bound=Message)


def _instance(value: object, method: str) -> Message:
    hint = "call build() on it first" if hasattr(value, "build") else ""
    return checks.require(value, Message, f"Any.{method}", "a message", hint)


def _default(cls: type[M], method: str) -> M:
    checks.not_none(cls, f"Any.{method}")
    if not (isinstance(cls, type) and isinstance(getattr(cls, "_default", None), Message)):
        raise checks.wrong_type(cls, f"Any.{method}", "a message class")
    return cls._default


class AnyMethods(Message):
    __slots__ = ()

    @classmethod
    def pack(cls, message: Message, typeUrlPrefix: str = "type.googleapis.com") -> Any:
        """An `Any` that holds the message's bytes and the name of its type."""
        name = _instance(message, "pack")._layout.spec.full_name
        url = checks.check_string(typeUrlPrefix, "Any.pack").removesuffix("/") + "/" + name
        return cls.newBuilder().setTypeUrl(url).setValue(message.toByteArray()).build()

    def isSameTypeAs(self, message: Message) -> bool:
        """Whether it holds a message of that one's type."""
        _, slash, name = current(self)[0].rpartition("/")
        return bool(slash and name == _instance(message, "isSameTypeAs")._layout.spec.full_name)

    def is_(self, clazz: type[Message]) -> bool:
        """Java's `is`: whether it holds a message of that class."""
        return self.isSameTypeAs(_default(clazz, "is_"))

    def unpack(self, clazz: type[M]) -> M:
        """The message inside, which must be of that class."""
        return self._unpack(_default(clazz, "unpack"), "class")

    def unpackSameTypeAs(self, message: M) -> M:
        """The message inside, which must be of that one's type."""
        return self._unpack(message, "exemplar")

    def _unpack(self, sample: M, given: str) -> M:
        if not self.isSameTypeAs(sample):
            raise InvalidProtocolBufferException(
                f"Type of the Any message does not match the given {given}."
            )
        return sample.getParserForType().parseFrom(current(self)[1])


class WrapperMethods(Message):
    __slots__ = ()

    @classmethod
    def of(cls, value: object) -> Self:
        """The wrapper that holds `value`."""
        wrapper: Self = cls.newBuilder().setValue(value).build()
        return wrapper


def base_of(layout: Layout) -> type[Message]:
    """The class that a well-known type extends."""
    if layout.spec.name == "Any":
        return AnyMethods
    is_wrapper = layout.spec.file.name == "google/protobuf/wrappers.proto"
    return WrapperMethods if is_wrapper else Message
