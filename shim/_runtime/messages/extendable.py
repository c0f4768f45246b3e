"""The methods of messages that declare extension ranges."""

from __future__ import annotations

from typing import Any, TypeVar, overload

from ..._jdk.compat import Self
from ..._jdk.lang.objects import MISSING
from ..._jdk.lang.throwables import IllegalArgumentException
from ..._jdk.util.containers import JavaList
from ..descriptors.descriptors import FieldDescriptor
from ..descriptors.registry import Extension
from ..storage import edits
from ..values import checks
from .bulk import check_all
from .conversions import check_for
from .reflection import MessageOrBuilder, ReflectiveBuilder

M = TypeVar("M")
T = TypeVar("T")


class ExtendableOrBuilder(MessageOrBuilder):
    __slots__ = ()

    def _descriptor(self, extension: Extension[M, T], method: str) -> FieldDescriptor:
        checks.require(extension, Extension, method, "an extension")
        host, own = extension._spec.containing_type, self._layout.spec
        if host is not own:
            raise IllegalArgumentException(
                f'Extension is for type "{host.full_name}" which does not match message type '
                f'"{own.full_name}".'
            )
        return extension.getDescriptor()

    def hasExtension(self, extension: Extension[M, T]) -> bool:
        """Whether a singular extension is set."""
        return self.hasField(self._descriptor(extension, "hasExtension"))

    def getExtensionCount(self, extension: Extension[M, JavaList[T]]) -> int:
        """How many elements a repeated extension has."""
        return self.getRepeatedFieldCount(self._descriptor(extension, "getExtensionCount"))

    @overload
    def getExtension(self, extension: Extension[M, T]) -> T: ...
    @overload
    def getExtension(self, extension: Extension[M, JavaList[T]], index: int) -> T: ...
    def getExtension(self, extension: Extension[M, Any], index: int = MISSING) -> object:
        """An extension's value, or one element of it."""
        descriptor = self._descriptor(extension, "getExtension")
        value = extension._shown(edits.stored(*edits.for_reading(self, descriptor._spec)))
        if index is MISSING:
            return value
        return value.get(
            checks.check_index(index, self.getExtensionCount(extension), "getExtension")
        )

    def getMessageTypedExtensionOrNull(self, extension: Extension[M, T]) -> T | None:
        """A singular extension's message, or `None` if it is not set."""
        return self.getExtension(extension) if self.hasExtension(extension) else None


class ExtendableBuilder(ExtendableOrBuilder, ReflectiveBuilder):
    __slots__ = ()

    @overload
    def setExtension(self, extension: Extension[M, T], value: object, /) -> Self: ...
    @overload
    def setExtension(
        self, extension: Extension[M, JavaList[T]], index: int, value: T, /
    ) -> Self: ...
    def setExtension(
        self, extension: Extension[M, Any], first: object, second: object = MISSING, /
    ) -> Self:
        """Sets an extension, or with an index one element of it."""
        field = self._descriptor(extension, "setExtension")._spec
        slot, where = extension._slot, f"setExtension ({field.full_name})"
        check = check_for(slot, "T")
        if second is not MISSING:
            value = check(second, where)
            index = checks.check_index(first, self.getExtensionCount(extension), where)
            edits.replace(*edits.for_writing(self, field), index, value)
        elif slot.is_singular:
            value = check(first, where)
            edits.assign(*edits.for_writing(self, field), value)
        else:
            values = check_all(slot, check, first, where)
            edits.clear(*edits.for_writing(self, field))
            edits.extend(*edits.for_writing(self, field), values)
        return self

    def addExtension(self, extension: Extension[M, JavaList[T]], value: T) -> Self:
        """Appends to a repeated extension."""
        field = self._descriptor(extension, "addExtension")._spec
        if not field.is_repeated:
            raise IllegalArgumentException(
                "addRepeatedField() can only be called on repeated fields."
            )
        stored = check_for(extension._slot, "T")(value, f"addExtension ({field.full_name})")
        edits.append(*edits.for_writing(self, field), stored)
        return self

    def clearExtension(self, extension: Extension[M, T]) -> Self:
        """Returns an extension to its default."""
        edits.clear(*edits.for_writing(self, self._descriptor(extension, "clearExtension")._spec))
        return self
