"""What a parser makes of one input: the shim's, or real Java's."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any, NamedTuple

from ..._runtime.api import (
    Descriptor,
    JsonFormat,
    Layout,
    Message,
    MessageSpec,
    TextFormat,
    Throwable,
    TypeRegistry,
    described,
    known_extensions,
    pools,
)
from ...jvm import _classes, _twins
from ...jvm._batches import Rewriter
from ...jvm._parsing import merge_text, parser_for
from ...jvm._values import java_errors, thrown

# Exceptions whose messages the JDK writes, and where its words start inside protobuf's own.
_JDK_ERRORS = ("IndexOutOfBoundsException", "ArrayIndexOutOfBoundsException", "ClassCastException")
_JDK_WORDS = re.compile(
    r"(?s)(For input string|multiple points|empty String|Illegal digit|Illegal embedded sign|"
    r"Zero length|Illegal base64|Input byte|Last unit|^Cannot invoke|^Cannot read the array).*"
)


class Outcome(NamedTuple):
    """The bytes written back, or else the exception's class name and message."""

    data: bytes | None
    throws: str | None = None
    message: str | None = None

    @classmethod
    def of_error(cls, error: Throwable) -> Outcome:
        return cls(None, type(error).__name__, error.getMessage())

    def __str__(self) -> str:
        if self.data is not None:
            return self.data.hex() or "no bytes"
        text = ": ".join(filter(None, (self.throws, self.message)))
        return text if len(text) <= 600 else text[:600] + " ..."  # it may quote all of the input


def same_error(ours: Outcome, javas: Outcome) -> bool:
    """Classes must match, and so must the words that protobuf itself writes."""
    names = {ours.throws, javas.throws}
    if names == {"IndexOutOfBoundsException", "ArrayIndexOutOfBoundsException"}:
        return True
    if len(names) > 1 or ours.throws in _JDK_ERRORS:
        return len(names) == 1
    words = (re.sub("[^\0-\ud7ff\ue000-\uffff]", "?", o.message or "") for o in (ours, javas))
    return len({_JDK_WORDS.sub("", text) for text in words}) == 1


def agree(ours: Outcome, javas: Outcome, cls: Any) -> bool:
    is_binary_error = ours.throws in ("InvalidProtocolBufferException", "InvalidWireTypeException")
    if is_binary_error and javas.throws in ("NullPointerException", "ClassCastException"):
        # A parsing constructor trips over some half-read oneofs while it builds its error.
        return not cls._layout.dialect.parses_in_place
    return same_error(ours, javas) if ours.throws and javas.throws else ours == javas


def layout_of_class(cls: Any) -> Layout:
    if not (isinstance(cls, type) and issubclass(cls, Message) and hasattr(cls, "_layout")):
        raise TypeError(f"expected a message class such as SaverDef, got {cls!r}")
    return cls._layout


def types_near(layout: Layout) -> dict[str, MessageSpec]:
    """The messages of a type's schema by their full names, with the well-known ones."""
    own = pools.TENSORFLOW[pools.DEFAULT_RELEASE] if layout.is_shared else layout.spec.file.pool
    imported = (needed for file in own.files() for needed in file.with_imports())
    specs = (
        spec for file in dict.fromkeys([*pools.PROTOBUF.files(), *imported]) for spec in file.walk()
    )
    return {s.full_name: s for s in specs if isinstance(s, MessageSpec) and not s.is_map_entry}


class ShimSide:
    """Reads `binary`, `text` or `json` as the commands do: knowing all that the schema has."""

    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.extensions = known_extensions(layout_of_class(cls))

    @cached_property
    def types(self) -> TypeRegistry:
        pool = self.cls._layout.spec.file.pool
        specs = (s for file in (*pool.files(), *pools.PROTOBUF.files()) for s in file.messages[:1])
        usable = (s for s in specs if s.file.pool is pool or pools.is_shared(s))
        return TypeRegistry.newBuilder().add(described(Descriptor, spec) for spec in usable).build()

    @cached_property
    def parsers(self) -> dict[str, Any]:
        return {
            "text": TextFormat.Parser.newBuilder().setTypeRegistry(self.types).build(),
            "json": JsonFormat.parser().usingTypeRegistry(self.types),
        }

    def parse(self, content: bytes | str, syntax: str = "binary") -> Any:
        if syntax == "binary":
            return self.cls.parseFrom(
                content, *([self.extensions] if self.extensions._by_number else [])
            )
        builder = self.cls.newBuilder()
        self.parsers[syntax].merge(
            content, *([self.extensions] if syntax == "text" else []), builder
        )
        return builder.build()

    def outcome(self, content: bytes | str, syntax: str = "binary") -> Outcome:
        try:
            return Outcome(self.parse(content, syntax).toByteArray())
        except Throwable as error:
            return Outcome.of_error(error)


class JavaSide:
    """The same, by the real Java class."""

    def __init__(self, shim_side: ShimSide) -> None:
        self._ours = shim_side
        self._parsers: dict[str, Any] = {}
        spec = shim_side.cls._layout.spec
        self.twins = _twins.Twins(_classes.loader_of(spec))
        self.cls = _classes.find_class(self.twins.loader, spec)
        self.extensions = _classes.java_registry(self.twins.loader, spec.file.pool)

    @cached_property
    def rewriter(self) -> Rewriter:
        return Rewriter(self.twins.loader, self.cls, self.extensions)

    def _parser(self, syntax: str) -> Any:
        if syntax not in self._parsers:
            self._parsers[syntax] = parser_for(syntax, self.twins, self._ours.types)
        return self._parsers[syntax]

    def parse(self, content: bytes | str, syntax: str = "binary") -> Any:
        if syntax == "binary":
            return self.cls.parseFrom(self.twins.plain(content), self.extensions)
        builder, registry = self.cls.newBuilder(), ([self.extensions] if syntax == "text" else [])
        merge_text(self._parser(syntax), self.twins.plain(content), *registry, builder)
        return builder.build()

    def outcome(self, content: bytes | str, syntax: str = "binary") -> Outcome:
        try:
            return Outcome(bytes(self.parse(content, syntax).toByteArray()))
        except java_errors() as error:
            return Outcome(None, *thrown(error))

    def finds_equal(self, content: bytes, written: bytes) -> bool:
        """Whether it reads what it wrote as the same message."""
        return self.outcome(written).data is not None and bool(
            self.parse(content).equals(self.parse(written))
        )
