"""What can change and has no interface, such as an array, has two copies that are kept alike."""

from __future__ import annotations

from collections.abc import Mapping
from operator import is_
from typing import TYPE_CHECKING, Any

from .._jdk.io.buffers import ByteBuffer, ByteOrder
from .._jdk.lang.objects import boxed_elements
from .._jdk.lang.system import PRIMITIVE_CODES
from .._jdk.lang.text import units
from .._jdk.porting import arrays
from .._jdk.porting.array_types import typed
from .._jdk.util.maps import boxed_items
from .._runtime.api import Builder
from ..jvm._machine import jdk_class
from ..jvm._values import java_bytes, java_string, python_string
from ._machine import Ref
from ._messages import message_into, message_of
from ._values import BOXES, OBJECT

if TYPE_CHECKING:
    from ._crossing import Crossing

MOST_ELEMENTS, MOST_BYTES = 4096, 65_536


class Copy:
    """A subclass gives `_state` for what ours holds, and `_write` and `_read` to carry it over."""

    ours: Any
    ref: Ref
    _seen: Any = None  # our state when the two were last alike

    def __init__(self, crossing: Crossing) -> None:
        self._crossing = crossing

    @property
    def is_small(self) -> bool:
        """Whether it can be compared at each call, without slowing the calls down."""
        return len(self.ours) <= (MOST_BYTES if isinstance(self.ours, bytearray) else MOST_ELEMENTS)

    def _state(self) -> Any:
        raise NotImplementedError

    def _write(self, state: Any) -> None:
        raise NotImplementedError

    def _read(self) -> None:
        raise NotImplementedError

    def _is_as_seen(self, state: Any) -> bool:
        if isinstance(state, list) and self._seen is not None:
            return len(state) == len(self._seen) and all(map(is_, state, self._seen))
        return bool(state == self._seen)

    def push(self) -> None:
        if not self._is_as_seen(state := self._state()):
            self._seen = state
            self._write(state)

    def pull(self) -> None:
        self._read()
        self._seen = self._state()


class ArrayCopy(Copy):
    _parts: tuple[Copy, ...] = ()  # the copies among its elements

    def made_for(self, array: Any, declared: str) -> ArrayCopy:
        if isinstance(array, (bytes, bytearray)):
            self._element = "byte"
        elif array._code in PRIMITIVE_CODES:
            self._element = PRIMITIVE_CODES[array._code]
        else:
            own = self._crossing.classes.name_of(type(array))
            is_known = own != f"{OBJECT}[]" and self._crossing.machine.lineage(own)
            self._element = (own if is_known else declared).removesuffix("[]")
            self._element = self._element if is_known or declared.endswith("[]") else OBJECT
        self._shared = self._crossing.machine.glue.Shared(self._element, len(array))
        self.ours, self.ref = array, self._shared.ref
        return self

    def made_from(self, ref: Ref) -> ArrayCopy:
        self._element, machine = str(ref.type).removesuffix("[]"), self._crossing.machine
        self._shared, self.ref = machine.glue.Shared(ref), ref
        if self._element in BOXES:
            self.ours = getattr(arrays, f"{self._element.capitalize()}Array")(0)
        else:
            self.ours = typed(arrays.Array(0), self._crossing.classes.nearest(self._element))
        return self

    def _state(self) -> Any:
        return bytes(self.ours) if self._element == "byte" else list(self.ours)

    def _write(self, state: Any) -> None:
        crossing = self._crossing
        if self._element == "byte":
            self._shared.write(java_bytes(state))
        elif self._element == "char":
            self._shared.write(java_string("".join(state)).toCharArray())
        elif self._element in BOXES:
            jpype = crossing.machine.jpype
            self._shared.write(
                jpype.JArray(getattr(jpype, f"J{self._element.capitalize()}"))(state)
            )
        else:
            elements = [crossing.into(each, self._element) for each in state]
            self._shared.write(crossing.machine.objects(elements))
            self._parts = crossing.copies_among(state)

    def _read(self) -> None:
        if (elements := self._shared.read()) is None or isinstance(self.ours, bytes):
            return
        if self._element == "byte":
            self.ours[:] = bytes(elements)
        elif self._element == "char":
            self.ours[:] = units(python_string(jdk_class("java.lang.String")(elements)))
        elif self._element in BOXES:
            self.ours[:] = (
                memoryview(elements).cast("B").cast(_FORMATS[self._element]).tolist()
                if len(elements)
                else []
            )
        else:
            self.ours[:] = [self._crossing.out(each, self._element) for each in elements]
            self._parts = self._crossing.copies_among(self.ours)

    def push(self) -> None:
        super().push()
        for part in self._parts:
            part.push()

    def pull(self) -> None:
        super().pull()
        for part in self._parts:
            part.pull()


_FORMATS: dict[str, Any] = {"boolean": "?", "short": "h", "int": "i", "long": "q"}
_FORMATS |= {"float": "f", "double": "d"}


class _Plain(Copy):
    """One that is small enough, or is seldom kept."""

    def made_for(self, ours: Any, name: str) -> Copy:
        self.ours, self.ref = ours, self._crossing.machine.plainly(f"{name}.new()")
        return self

    def made_from(self, ref: Ref, name: str) -> Copy:
        self.ours, self.ref = self._crossing.classes.modelled(name)(), ref
        return self


class TextCopy(_Plain):
    def _state(self) -> str:
        return str(self.ours)

    def _write(self, state: str) -> None:
        self.ref.value.setLength(0)
        self.ref.value.append(java_string(state))

    def _read(self) -> None:
        if (text := python_string(self.ref.value.toString())) != self._seen:
            self.ours.replace(0, len(self.ours), text)


class DateCopy(_Plain):
    is_small = True

    def made_for(self, ours: Any, name: str) -> Copy:
        self.ours, self.ref = ours, self._crossing.machine.ref(jdk_class(name)(0))
        return self

    def made_from(self, ref: Ref, name: str) -> Copy:
        self.ours, self.ref = self._crossing.classes.modelled(name)(0), ref
        return self

    def _state(self) -> int:
        return int(self.ours._nanos)

    def _write(self, state: int) -> None:
        self.ref.value.setTime(self.ours.getTime())
        if hasattr(self.ours, "getNanos"):
            self.ref.value.setNanos(self.ours.getNanos())

    def _read(self) -> None:
        self.ours.setTime(int(self.ref.value.getTime()))
        if hasattr(self.ours, "getNanos"):
            self.ours.setNanos(int(self.ref.value.getNanos()))


def _flattened(collection: Any) -> list[Any]:
    if isinstance(collection, Mapping):
        return [part for pair in collection.items() for part in pair]
    return list(collection)


class CollectionCopy(_Plain):
    """For a parameter of a class such as `ArrayList`. One of an interface gets a view."""

    def _state(self) -> list[Any]:
        return _flattened(self.ours)

    def _write(self, state: list[Any]) -> None:
        theirs, is_map = (
            self._crossing.out(self.ref, OBJECT, as_copy=False),
            isinstance(self.ours, Mapping),
        )
        theirs.clear()
        for each in boxed_items(self.ours) if is_map else boxed_elements(self.ours):
            theirs.put(*each) if is_map else theirs.add(each)

    def _read(self) -> None:
        theirs = self._crossing.out(self.ref, OBJECT, as_copy=False)
        if _flattened(theirs) != self._seen:
            self.ours.clear()
            (self.ours.putAll if hasattr(self.ours, "putAll") else self.ours.addAll)(theirs)


class BufferCopy(Copy):
    def made_for(self, ours: ByteBuffer, name: str) -> Copy:
        self._theirs = jdk_class(name).allocate(ours.capacity())
        shown = self._theirs.asReadOnlyBuffer() if ours.isReadOnly() else self._theirs
        self.ours, self.ref = ours, self._crossing.machine.ref(shown)
        return self

    def made_from(self, ref: Ref, name: str) -> Copy:
        self._theirs, self.ref = ref.value, ref
        self.ours = ByteBuffer.wrap(arrays.ByteArray(self._content()))
        self.ours = self.ours.asReadOnlyBuffer() if ref.value.isReadOnly() else self.ours
        return self

    @property
    def is_small(self) -> bool:
        return bool(self.ours.capacity() <= MOST_BYTES)

    def _content(self) -> bytes:
        self._theirs.duplicate().clear().get(whole := java_bytes(bytes(self._theirs.capacity())))
        return bytes(whole)

    def _state(self) -> tuple[bytes, int, int, str]:
        return (
            bytes(self.ours._memory),
            self.ours.position(),
            self.ours.limit(),
            str(self.ours.order()),
        )

    def _write(self, state: tuple[bytes, int, int, str]) -> None:
        content, position, limit, order = state
        if not self._theirs.isReadOnly():
            self._theirs.duplicate().clear().put(java_bytes(content))
        self.ref.value.limit(limit).position(position)
        self.ref.value.order(getattr(jdk_class("java.nio.ByteOrder"), order))

    def _read(self) -> None:
        if not self.ours.isReadOnly():
            self.ours._memory[:] = self._content()
        shown = self.ref.value
        self.ours.limit(int(shown.limit())).position(int(shown.position()))
        self.ours.order(getattr(ByteOrder, str(shown.order())))


class BuilderCopy(Copy):
    def made_for(self, ours: Builder, name: str) -> Copy:
        self.ours, self.ref = ours, message_into(self._crossing, ours)
        self._seen = self._state()
        return self

    def made_from(self, ref: Ref, name: str) -> Copy:
        self.ours, self.ref = message_of(self._crossing, ref.value.buildPartial()).toBuilder(), ref
        self._seen = self._state()
        return self

    @property
    def is_small(self) -> bool:
        return len(self._seen) <= MOST_BYTES

    def _state(self) -> bytes:
        return bytes(self.ours.buildPartial().toByteArray())

    def _write(self, state: bytes) -> None:
        built = message_into(self._crossing, self.ours.buildPartial())
        self.ref.value.clear().mergeFrom(built.value)

    def _read(self) -> None:
        if bytes((built := self.ref.value.buildPartial()).toByteArray()) != self._seen:
            self.ours.clear().mergeFrom(message_of(self._crossing, built))


# By the Java name of a class, or of one above it.
KINDS: dict[str, Any] = {
    **dict.fromkeys(("java.lang.StringBuilder", "java.lang.StringBuffer"), TextCopy),
    **dict.fromkeys(("java.sql.Timestamp", "java.util.Date"), DateCopy),
    "java.nio.ByteBuffer": BufferCopy,
    "com.google.protobuf.MessageLite$Builder": BuilderCopy,
}
