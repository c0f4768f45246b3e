"""The choice of a schema, a Java and a class from the options that name them."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from .._loading import jars
from .._loading.descriptor_sets import checked_release, pool_of
from .._loading.loading import Schema, UnknownName, from_files, load, proto_files, set_files
from .._runtime.api import MessageSpec, Spec, class_of, pools
from .._urls import is_url, split_query
from ..conformance._compare import Embedded, java_of
from ..conformance._files import CannotRun, Source, refuse_overwriting, type_from_name
from ..jvm._class_path import ClassPath, entries_of
from ..jvm._rivals import rival_sets
from ..jvm._runtimes import runtime_of
from . import output

PASTED = "--hex"  # stands for the path of bytes that are in no file


class NoSuchType(CannotRun):
    """The schema has no type of the name that was given."""


class UnknownType(CannotRun):
    """A file says that it is of a type which the schema does not have."""


class Patterns(NamedTuple):
    """The types that a project's settings give to its files. The first pattern that fits counts."""

    folder: str = ""
    types: Mapping[str, str] = {}
    default: str | None = None

    def type_of(self, path: str) -> str | None:
        plain = split_query(path)[0]
        is_inside = not is_url(plain) and Path(os.path.abspath(plain)).is_relative_to(self.folder)
        place = Path(os.path.relpath(plain, self.folder)).as_posix() if is_inside else plain
        for pattern, name in self.types.items():
            subject = place if "/" in pattern else place.rpartition("/")[2]
            if fnmatchcase(subject, pattern.removeprefix("./").replace("**/", "*")):
                return name
        return None


@dataclass
class Types:
    """Where `--type` is looked up."""

    name: str | None
    releases: tuple[str, ...]
    proto: tuple[str, ...]
    include: tuple[str, ...]
    descriptor_set: tuple[str, ...]
    jar: tuple[str, ...]
    asks_java: bool = False  # else the shim answers alone, and needs a schema
    warns: bool = True  # where our model of the jars is not exact
    patterns: Patterns = field(default_factory=Patterns)

    def __getstate__(self) -> dict[str, Any]:
        """A worker gets the schema itself. Jars it must load, since their Java is to answer."""
        state = {name: getattr(self, name) for name in self.__dataclass_fields__}
        if self.jar:
            return state | {"jar": tuple(str(path) for path in ClassPath(self.jar).paths)}
        return state | {"schemas": self.schemas}

    @property
    def sources(self) -> tuple[str, ...]:
        return self.proto or self.descriptor_set or self.jar

    @property
    def release(self) -> str | None:
        return self.releases[-1] if self.releases else None

    def rivals(self) -> list[Types]:
        """One for each Java."""
        found = [replace(self, releases=(name,), jar=()) for name in dict.fromkeys(self.releases)]
        sets = rival_sets(list(dict.fromkeys(self.jar)))
        return found + [replace(self, releases=(), jar=entries) for entries in sets] or [self]

    @functools.cached_property
    def schemas(self) -> list[Schema]:
        if self.proto and self.descriptor_set:
            raise CannotRun("Give --proto or --descriptor-set, not both.")
        if self.jar:
            return [self._jar_schema()]
        if self.sources:
            release = checked_release(self.release)
            if self.proto:
                return [from_files(proto_files(self.proto, self.include, release), release)]
            return [from_files(set_files(self.descriptor_set), release, only_if_same=True)]
        if self.release and self.release not in (*pools.TENSORFLOW, pools.DEFAULT_RUNTIME):
            raise CannotRun(
                f"--release {self.release} is for your own schema, as with --proto. "
                f"TF Java's releases are {', '.join(pools.TENSORFLOW)}."
            )
        releases = [self.release] if self.release else list(pools.TENSORFLOW)
        return [load(release) for release in (*releases, pools.DEFAULT_RUNTIME)]

    def _jar_schema(self) -> Schema:
        """Even the well-known types are the jars' own here, so that no pinned Java answers."""
        class_path, problems = ClassPath(self.jar), list[str]()
        release = checked_release(self.release) if self.release else runtime_of(class_path).release
        is_outline = class_path.is_lite and self.asks_java and self.sources == self.jar
        if self.proto:
            files = proto_files(self.proto, self.include, release)
        elif self.descriptor_set:
            files = set_files(self.descriptor_set)
        elif is_outline:
            files = jars.outlines(class_path)
        else:
            files, _, problems = jars.read_schema(class_path)
        pool = pool_of(files, release)
        pool.jars = [str(path) for path in class_path.paths]
        for file in pool.files():
            file.is_placeholder = is_outline
        return Schema(pool, problems=problems)

    def spec(self, name: str) -> Spec:
        schema = next((schema for schema in self.schemas if name in schema), self.schemas[0])
        try:
            return schema._find(name)
        except UnknownName as error:
            if schema._problems and self._has_class(name):
                raise jars.UnloadableSchema(str(error)) from None
            others = [
                r for r in pools.TENSORFLOW if self.release and not self.sources and name in load(r)
            ]
            raise NoSuchType(
                f"{name} is in release {' and '.join(others)} only." if others else str(error)
            ) from None

    def _has_class(self, name: str) -> bool:
        simple = name.rpartition(".")[2]
        names = ClassPath(self.jar).own_classes
        return any(found.endswith((f".{simple}", f"${simple}")) for found in names)

    def _class(self, name: str) -> Any:
        spec = self.spec(name)
        if not isinstance(spec, MessageSpec):
            raise CannotRun(f"{name} is not a message type. `shim api {name}` shows what it is.")
        return class_of(spec)

    def _declared_class(self, source: Source) -> Any:
        """The class that a text's `# proto-message:` names."""
        header = source.header()
        if "message" not in header:
            return None
        try:
            return self._class(header["message"])
        except CannotRun as error:
            if self.name:
                return None
            schema = header.get("file", "FILE.proto")
            advice = "" if self.sources else f" If it is your own, pass --proto {schema}."
            raise UnknownType(f"its header says {header['message']}. {error}{advice}") from None

    def optional_class(self, *sources: Source) -> Any:
        """The class that `--type` names, or else a pattern, a file's header or its name."""
        named = self.name or next(
            filter(None, (self.patterns.type_of(x.path) for x in sources)), None
        )
        given = self._class(named) if named else None
        for source in sources:
            declared = self._declared_class(source)
            given = given or declared
            if declared and declared._layout.spec.full_name != given._layout.spec.full_name:
                names = f"{declared.__qualname__}, but it is read as {given.__qualname__}"
                output.warn(f"{output.one_line(source.name)}: its header says {names}")
        name = next(filter(None, (type_from_name(source.path) for source in sources)), None)
        name = name or self.patterns.default
        cls = given or (self._class(name) if name else None)
        if cls and self.jar and self.warns and not (java := java_of(cls)).exact_model:
            output.warn(java.caveat)
        return cls

    def message_class(self, *sources: Source) -> Any:
        cls = self.optional_class(*sources)
        if cls is None:
            subject = (
                sources[0].path if sources and sources[0].path not in ("-", PASTED) else "this"
            )
            raise CannotRun(
                f"Say which message {subject} is, with --type NAME. "
                "`shim api --search WORD` finds names."
            )
        return cls

    def held_classes(self, inside: tuple[str, ...], cls: Any) -> dict[str, type]:
        """From `--inside`."""
        if odd := next((entry for entry in inside if "=" not in entry), None):
            raise CannotRun(f"--inside takes FIELD=TYPE, not {odd!r}.")
        pairs = (entry.rpartition("=")[::2] for entry in inside)
        held = {field.strip(): self._class(name.strip()) for field, name in pairs}
        try:
            Embedded(cls._layout, held)
        except ValueError as error:
            raise CannotRun(f"--inside: {error}") from None
        return held

    def guard(self, out: str | None, *inputs: str) -> None:
        """Refuses an output, or a redirection, that would change an input or the schema."""
        refuse_overwriting(out, [*inputs, *self.proto, *self.descriptor_set])
        refuse_overwriting(out, [path for entry in self.jar for path in entries_of(entry)])
        if self.proto:
            folders = [*self.include, ".", *map(os.path.dirname, self.proto)]
            imported = self.schemas[0]._pool.sources
            refuse_overwriting(out, (Path(folder, name) for folder in folders for name in imported))

    @property
    def load_call(self) -> str:
        include = f", include={list(self.include)!r}" if self.include else ""
        release = f", release={self.release!r}" if self.release else ""
        return f"shim.load({list(self.sources)!r}{include}{release})"
