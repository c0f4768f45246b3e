"""Takes each value into the JVM or out of it, and makes the calls."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from .._jdk.lang.enums import JavaEnum
from .._jdk.lang.system import System
from .._jdk.lang.text import Charset
from .._jdk.lang.throwables import NullPointerException, Throwable
from .._jdk.porting.arrays import Array
from .._runtime.api import Builder
from ..jvm._values import java_string
from . import _messages, _values
from ._callbacks import Callback
from ._classes import Classes, Handle
from ._copies import KINDS, ArrayCopy, BuilderCopy, CollectionCopy, Copy
from ._kinds import COPIED_COLLECTIONS, PRINTERS, STREAMS
from ._machine import CannotCross, Java, Machine, Ref
from ._values import BOXES, OBJECT, STRING

_MOST_KEPT = 8  # copies for each handle
_MOST_ERRORS = 100  # of Python's that may still be on their way through Java
_READINGS: dict[str, _values.Reading] = {**_values.READINGS, **_messages.READINGS}


def _is_of_library(cls: type) -> bool:
    return "_overridden" in vars(cls) or "_spec" in vars(cls) or cls.__module__.startswith("shim.")


class _Identity:
    """A key that Python can drop without a call of Java, as it must while an error is raised."""

    def __init__(self, ref: Ref) -> None:
        self._ref, self._hash = ref, hash(ref)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and bool(self._ref == other._ref)


class _Raw(NamedTuple):
    java: Java


@dataclass
class _Frame:
    """One call in either direction, with the copies that have crossed for it."""

    is_callback: bool
    reflects: bool
    copies: dict[Copy, None] = field(default_factory=dict)


class _Frames(threading.local):
    def __init__(self) -> None:
        self.open: list[_Frame] = []


class Crossing:
    def __init__(
        self,
        machine: Machine,
        stubs: Mapping[str, type],
        packages: Mapping[str, str],
        scope: dict[str, Any],
    ) -> None:
        """`scope` is that of the module with the stubs."""
        self.machine, self.scope = machine, scope
        self.classes: Classes = Classes(self, stubs, packages)
        self.files: dict[str, Any] = {}  # our descriptor of each, by its name
        self._frames, self._lock = _Frames(), threading.RLock()
        self._lineages: dict[str, tuple[str, ...]] = {}
        self._names: Callable[[Any], list[str]] = cache(self._names_of)
        # Each object has one counterpart, for as long as anything can tell.
        self._by_ref = WeakValueDictionary[_Identity, Any]()
        self._copies = WeakValueDictionary[int, Copy]()
        self._callbacks = WeakValueDictionary[int, Callback]()
        self._errors = deque[tuple[Ref, BaseException]](maxlen=_MOST_ERRORS)

    @staticmethod
    def raw(java: Java) -> object:
        """For an argument that is Java's already."""
        return _Raw(java)

    def share_standard_streams(self) -> None:
        """So that what a library prints comes out in its turn."""
        for setter, stream in (("setOut", System.out), ("setErr", System.err)):
            self.call(f"java.lang.System.{setter}(java.io.PrintStream)", stream)

    @contextmanager
    def frame(self, is_callback: bool = False, reflects: bool = False) -> Iterator[_Frame]:
        """A callback sees what Java has changed so far, and Java what the callback changes."""
        frames = self._frames.open
        outer = [x for each in frames[-1:] for x in each.copies if is_callback and x.is_small]
        frames.append(frame := _Frame(is_callback, reflects))
        try:
            for copy in outer:
                copy.pull()
            yield frame
        finally:
            try:
                for copy in [*outer, *frame.copies] if is_callback else ():
                    copy.push()
            finally:
                frames.pop()

    def call(self, key: str, *arguments: object, reflects: bool = False) -> Any:
        member = self.machine.member(key)
        handles = [each for each in arguments if isinstance(each, Handle)]
        with self.frame(reflects=reflects) as frame:
            given = list(map(self.into, arguments, member.parameters))
            kept = [x for each in handles for x in each._kept if x not in frame.copies]
            for copy in kept:
                copy.push()
            frame.copies |= dict.fromkeys(kept)
            answer = member.call(self.machine.objects(given))
            for copy in list(frame.copies):
                copy.pull()
            is_thrown = answer is not None and answer.isThrown
            result = self.out(answer, member.result)
        small = [copy for copy in frame.copies if copy.is_small]
        for handle in [*handles[:1], *[result] * isinstance(result, Handle)] if small else ():
            handle._kept = [*(x for x in handle._kept if x not in small), *small][-_MOST_KEPT:]
        if is_thrown:
            raise result
        return result

    def copies_among(self, values: Iterable[object]) -> tuple[Copy, ...]:
        return tuple(filter(None, map(self._copies.get, map(id, values))))

    def _noted(self, copy: Copy) -> Copy:
        self._copies[id(copy.ours)] = self._by_ref[_Identity(copy.ref)] = copy
        self._frames.open[-1].copies[copy] = None
        return copy

    def _names_of(self, cls: type) -> list[str]:
        """Of the library's classes and interfaces that an object of `cls` is."""
        names = map(self.classes.name_of, filter(_is_of_library, cls.__mro__))
        return list(dict.fromkeys(above for name in names for above in self.machine.lineage(name)))

    def into(self, value: Any, declared: str) -> Java:
        if value is None:
            if declared in BOXES:
                raise NullPointerException()
            return None
        if isinstance(value, _Raw):
            return value.java
        if isinstance(value, (str, int, float)) and not isinstance(value, Charset):
            java = _values.scalar_into(self, value, declared)
            name = BOXES.get(declared) or str(java.getClass().getName())
        else:
            java = value._ref if isinstance(value, Handle) else self._object_into(value, declared)
            name = "" if declared == OBJECT else self._lineage(java)[0]
        lineage = self._lineages.get(name) or self.machine.lineage(name)
        if name and declared not in (*lineage, OBJECT, *BOXES) and not declared.endswith("[]"):
            raise CannotCross(f"a {type(value).__name__} as a {declared}")
        return java

    def _object_into(self, value: Any, declared: str) -> Ref:
        if copy := self._copies.get(id(value)) or self._new_copy(value, declared):
            self._noted(copy).push()
            return copy.ref
        if isinstance(value, BaseException):
            return self.error_into(value)
        if isinstance(value, _messages.CLASSES):
            return _messages.message_into(self, value)
        names = self._names(type(value))
        if isinstance(value, JavaEnum) and names[0] != "java.lang.Enum":
            return self.machine.plainly(f"{names[0]}.{value.name()}")
        found = _values.value_into(self, value, names)
        return self._stand_in(value, names, declared) if found is None else found

    def _new_copy(self, value: Any, declared: str) -> Copy | None:
        if isinstance(value, (Array, bytes, bytearray)):
            return ArrayCopy(self).made_for(value, declared)
        if isinstance(value, Builder):
            return BuilderCopy(self).made_for(value, declared)
        names = self._names(type(value))
        if declared in COPIED_COLLECTIONS:
            exact = next((name for name in names if name in COPIED_COLLECTIONS), declared)
            return CollectionCopy(self).made_for(value, exact)
        name = next((name for name in names if name in KINDS), None)
        return KINDS[name](self).made_for(value, name) if name else None

    def _stand_in(self, value: Any, names: list[str], declared: str) -> Ref:
        is_ported = not (callable(value) or type(value).__module__.startswith("shim."))
        if is_ported and declared == OBJECT and any(each.reflects for each in self._frames.open):
            raise CannotCross(f"a ported {type(value).__name__} to a library that reflects on it")
        if declared in PRINTERS:
            stream = self._stand_in(value, names, PRINTERS[declared])
            if declared.endswith("Writer"):
                return self.machine.plainly(f"{declared}.new(java.io.Writer)", stream)
            options = self.into(True, "boolean"), java_string("UTF-8")
            key = f"{declared}.new(java.io.OutputStream, boolean, {STRING})"
            return self.machine.plainly(key, stream, *options)
        interfaces = [name for name in names if self.machine.is_interface(name)]
        if callable(value) and declared not in interfaces and self.machine.is_interface(declared):
            interfaces.append(declared)
        kinds = tuple([name for name in STREAMS if name in names] or interfaces)
        with self._lock:
            callback = self._callbacks.get(id(value)) or Callback(self, value)
            self._callbacks[id(value)] = callback
            ref = callback.proxies[kinds].ref() if kinds in callback.proxies else None
            if ref is None:
                back = self.machine.jpype.JProxy(
                    self.machine.glue.Back, inst=callback, convert=True
                )
                is_stream = kinds and kinds[0] in STREAMS
                make = self.machine.glue.stream if is_stream else self.machine.glue.proxy
                ref = make(back, kinds[0] if is_stream else list(kinds))
                callback.proxies[kinds] = ref.weakly()
        return ref

    def error_into(self, error: BaseException) -> Ref:
        """As the nearest class that Java has. If that comes back, it is this very error again."""
        if isinstance(error, Handle):
            return error._ref
        if known := [ref for ref, each in list(self._errors) if each is error]:
            return known[0]
        is_javas = isinstance(error, Throwable)
        message = error.getMessage() if isinstance(error, Throwable) else repr(error)
        for name in self._names(type(error)) if is_javas else ["java.lang.Error"]:
            try:
                ref = self.machine.plainly(
                    f"{name}.new({STRING})", message and java_string(message)
                )
            except (CannotCross, self.machine.jpype.JException):
                continue
            self._errors.append((ref, error))
            if is_javas and error.__cause__:
                initialize = self.machine.member(
                    "java.lang.Throwable.initCause(java.lang.Throwable)"
                )
                initialize.call(self.machine.objects([ref, self.error_into(error.__cause__)]))
            return ref
        raise AssertionError("a Throwable can always be made")

    def _lineage(self, ref: Ref) -> tuple[str, ...]:
        name = str(ref.type)
        if name not in self._lineages:
            self._lineages[name] = tuple(map(str, ref.lineage()))
        return self._lineages[name]

    def out(self, ref: Ref, declared: str, as_copy: bool = True) -> Any:
        if ref is None:
            return None
        lineage = self._lineage(ref)
        if read := next(filter(None, map(_READINGS.get, lineage)), None):
            return read(self, ref, declared)
        if not as_copy:
            return self.classes.handle(ref, lineage)
        if (callback := ref.back()) is not None:
            return callback.value
        if "java.lang.Throwable" in lineage:
            if known := [error for each, error in list(self._errors) if each == ref]:
                return known[0]
        elif "java.lang.Enum" in lineage and (constant := self._constant(ref, lineage)):
            return constant
        found = self._by_ref.get(_Identity(ref))
        if copy := found if isinstance(found, Copy) else self._copy_from(ref, lineage):
            self._noted(copy).pull()
            return copy.ours
        return self.handle(ref)

    def _constant(self, ref: Ref, lineage: tuple[str, ...]) -> JavaEnum | None:
        cls = next(
            filter(None, map(self.classes.modelled, lineage[: lineage.index("java.lang.Enum")])),
            None,
        )
        if cls is None or not issubclass(cls, JavaEnum):
            return None
        constant: JavaEnum = cls.valueOf(
            str(self.machine.plainly("java.lang.Enum.name()", ref).value)
        )
        return constant

    def _copy_from(self, ref: Ref, lineage: tuple[str, ...]) -> Copy | None:
        if lineage[0].endswith("[]"):
            return ArrayCopy(self).made_from(ref)
        name = next((name for name in lineage if name in KINDS), None)
        return KINDS[name](self).made_from(ref, name) if name else None

    def handle(self, ref: Ref) -> Any:
        with self._lock:
            if (found := self._by_ref.get(key := _Identity(ref))) is None:
                found = self._by_ref[key] = self.classes.handle(ref, self._lineage(ref))
        return found
