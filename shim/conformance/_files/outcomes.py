"""What a parser makes of one input, and the shim's own parser."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from ..._loading.loading import load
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


def layout_of_class(cls: Any) -> Layout:
    if not (isinstance(cls, type) and issubclass(cls, Message) and hasattr(cls, "_layout")):
        raise TypeError(f"expected a message class such as SaverDef, got {cls!r}")
    return cls._layout


class Portable(NamedTuple):
    """A class for a worker. Pickled alone it forgets its jars, and another Java would answer."""

    cls: Any

    def __reduce__(self) -> tuple[Any, ...]:
        spec = layout_of_class(self.cls).spec
        if not (jars := tuple(spec.file.pool.jars)):
            return Portable, (self.cls,)
        return _class_in, (jars, pools.release_of(spec), spec.full_name)


def _class_in(jars: tuple[str, ...], release: str, name: str) -> Portable:
    return Portable(load(jars, release=release)[name])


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

    def __init__(self, cls: Any, deterministic: bool = False) -> None:
        self.cls, self.deterministic = cls, deterministic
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

    @cached_property
    def sorts(self) -> bool:
        """Whether it writes in Java's deterministic mode, and that may give other bytes."""
        layout: Layout = self.cls._layout
        return self.deterministic and (layout.reaches_map or layout.reaches_extensions)

    def written(self, message: Any) -> bytes:
        data: bytes = message._bytes(self.deterministic)
        return data

    @cached_property
    def json_printer(self) -> Any:
        return JsonFormat.printer().usingTypeRegistry(self.types).omittingInsignificantWhitespace()

    def outcome(self, content: bytes | str, syntax: str = "binary") -> Outcome:
        try:
            return Outcome(self.written(self.parse(content, syntax)))
        except Throwable as error:
            return Outcome.of_error(error)
