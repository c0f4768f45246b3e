"""`shim.load`: classes from a schema at run time."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

from .._runtime.api import (
    ExtensionRegistry,
    FileDescriptor,
    FileSpec,
    Pool,
    SchemaError,
    ServiceSpec,
    Spec,
    class_of,
    closest,
    described,
    descriptor_proto,
    lazy,
    naming,
    pools,
    registry_of,
    schema_reference,
)
from .descriptor_sets import checked_release, pool_of, read_set, without_bundled

StrPath = str | os.PathLike[str]


class UnknownName(LookupError, AttributeError):
    """A name that the schema does not have, or has more than once."""


def _spellings(spec: Spec) -> list[set[str]]:
    """The names that find `spec`, the exact ones first."""
    java = naming.java_name(spec)
    old = {
        java.replace(new, o, 1) for o, new in pools.OLD_SPELLINGS.items() if java.startswith(new)
    }
    exact = {java, naming.java_name(spec, "$"), *old}
    if isinstance(spec, FileSpec):
        return [exact, {naming.outer_class_name(spec)}, set()]
    if isinstance(spec, ServiceSpec):  # last, so that it makes no type's name ambiguous
        return [exact | {spec.full_name}, set(), set(), set(naming.class_path(spec))]
    in_package = spec.full_name.removeprefix(spec.file.package + ".")
    nested = {in_package, ".".join(naming.class_path(spec))}
    return [exact | {spec.full_name}, nested, {spec.name}]


class Schema:
    """The classes of a schema: `schema.Parcel`, or `schema["acme.Parcel"]`.

    A name is a simple, proto or Java name of a message, an enum or an outer class.
    A service `Foo` has the class `FooGrpc`.
    """

    def __init__(
        self, pool: Pool, imported: Sequence[str] = (), problems: Sequence[str] = ()
    ) -> None:
        self._pool = pool
        self._imported = imported  # bundled files that the source had too
        self._problems = problems  # with files of a jar that are therefore missing
        self._lines: dict[str, tuple[str, int]] = {}  # each name's file and line, for `compat`

    @lazy
    def _files(self) -> list[FileSpec]:
        own = [*self._pool.files(), *map(self._pool.file, self._imported)]
        return list(dict.fromkeys(needed for file in own for needed in file.with_imports()))

    @lazy
    def _index(self) -> list[dict[str, list[Spec]]]:
        tiers: list[dict[str, list[Spec]]] = [{} for _ in range(8)]
        for file in self._files:
            for spec in (file, *file.walk(), *([] if file.pool.is_bundled else file.services)):
                for tier, names in enumerate(_spellings(spec)):
                    for name in names:  # the schema's own types win over those that it imports
                        tiers[2 * tier + (file.pool is not self._pool)].setdefault(name, []).append(
                            spec
                        )
        return tiers

    def _matches(self, name: str) -> list[Spec]:
        name = name.removeprefix("shim.").lstrip(".")
        return next((tier[name] for tier in self._index if name in tier), [])

    def _find(self, name: str) -> Spec:
        found = self._matches(name)
        if len(found) > 1:  # a proto name comes first, since pickles hold those
            found = [spec for spec in found if spec.full_name == name] or found
        if len(found) == 1:
            return found[0]
        if found:
            choices = ", ".join(spec.full_name for spec in found)
            raise UnknownName(f"{name!r} is ambiguous. Say which: {choices}.")
        known = {known for tier in self._index[2:] for known in tier}
        matches = closest(name.rpartition(".")[2], sorted(known))
        advice = f" Did you mean {' or '.join(matches)}?" if matches else ""
        if self._problems:
            advice += f" It may be in a class that is left out. {self._problems[0]}"
        raise UnknownName(f"No type is named {name!r}.{advice}")

    def __getitem__(self, name: str) -> Any:
        if name.endswith("OrBuilder") and not self._matches(name):
            spec = self._find(name.removesuffix("OrBuilder"))
            return class_of(spec, spec.name + "OrBuilder")
        return class_of(self._find(name))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]

    def __contains__(self, name: str) -> bool:
        return bool(self._matches(name))

    def __iter__(self) -> Iterator[Any]:
        """The message classes."""
        return map(class_of, self._pool.messages())

    def __dir__(self) -> list[str]:
        return [
            *super().__dir__(),
            *(n for n in (*self._index[2], *self._index[6]) if n.isidentifier()),
        ]

    def file(self, name: str) -> FileDescriptor:
        """The descriptor of one of the schema's files, by the name that imports it."""
        return described(FileDescriptor, self._pool.file(name))

    def extension_registry(self) -> ExtensionRegistry:
        """A new registry of all the extensions that the schema declares."""
        return registry_of(self._pool.own_closure())

    def __repr__(self) -> str:
        return f"<Schema of {len(self._pool.sources)} files, release {self._pool.release}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return schema_reference(self._pool).__reduce__()

    def __deepcopy__(self, memo: object = None) -> Schema:
        return self

    __copy__ = __deepcopy__


_BUNDLED = {pool.release: Schema(pool) for pool in pools.BUNDLED}
# By content, so that a schema loaded twice, or met again in a pickle, has the same classes.
_loaded = WeakValueDictionary[object, Pool]()
# The same by a descriptor set's bytes, which each pickle of a loaded class or message brings along.
_by_set = WeakValueDictionary[tuple[bytes, str, bool], Schema]()


def _shared_pool(files: list[Any], release: str, jars: Sequence[str] = ()) -> Pool:
    fresh = pool_of(files, release)
    key = frozenset(fresh.sources.values()), release
    pool = _loaded.setdefault(key, fresh)
    if jars and pool.jars and list(pool.jars) != list(jars):  # another build of the same files
        pool = _loaded.setdefault((key, *jars), fresh)
    pool.comments = pool.comments or fresh.comments
    pool.jars = jars or pool.jars
    return pool


def from_files(files: list[Any], release: str, only_if_same: bool = False) -> Schema:
    pool = _shared_pool(without_bundled(files, release, only_if_same), release)
    return Schema(pool, [file.getName() for file in files])


def _of_set(descriptor_set: bytes, release: str, is_pickled: bool) -> Schema:
    if (schema := _by_set.get(key := (descriptor_set, release, is_pickled))) is None:
        if is_pickled:
            schema = Schema(_shared_pool(read_set(descriptor_set, "The pickle's schema"), release))
        else:
            schema = from_files(read_set(descriptor_set, "The source"), release, only_if_same=True)
        _by_set[key] = schema._pool.derived[key] = schema  # so it lives as long as its classes do
    return schema


def restore(descriptor_set: bytes, release: str) -> Schema:
    """The schema of a pickle: exactly these files."""
    return _of_set(descriptor_set, release, is_pickled=True)


def _from_module(module: ModuleType, release: str | None) -> Schema:
    if isinstance(pool := vars(module).get("_pool"), Pool):
        if release not in (None, pool.release):
            raise SchemaError(f"{module.__name__} was generated for {pool.release}, not {release}.")
        return Schema(pool)
    if not hasattr(getattr(module, "DESCRIPTOR", None), "serialized_pb"):
        raise SchemaError(f"{module.__name__} is not a _pb2 module: it has no DESCRIPTOR.")
    return from_pb2_files([module.DESCRIPTOR], checked_release(release))


def from_pb2_files(descriptors: Iterable[Any], release: str, only_if_same: bool = False) -> Schema:
    files = list(descriptors)
    for file in files:
        files += [imported for imported in file.dependencies if imported not in files]
    parse = descriptor_proto("FileDescriptorProto").parseFrom
    return from_files([parse(file.serialized_pb) for file in files], release, only_if_same)


def proto_files(files: Sequence[StrPath], include: Sequence[StrPath], release: str) -> list[Any]:
    from .protoc import compile_protos

    return read_set(compile_protos(_paths(files), _paths(include), release), "protoc's output")


def set_files(paths: Sequence[StrPath]) -> list[Any]:
    return [file for path in _paths(paths) for file in read_set(path.read_bytes(), str(path))]


def _from_jars(entries: list[Path], release: str | None) -> Schema:
    from ..jvm._class_path import ClassPath
    from ..jvm._runtimes import runtime_of
    from .jars import read_schema

    class_path = ClassPath(entries)
    files, in_jars, problems = read_schema(class_path)
    release = checked_release(release) if release else runtime_of(class_path).release
    own = [file for file in files if not pools.PROTOBUF.provides(file.getName())]
    bundled = pools.tensorflow_beside(release).sources
    is_ours = release in pools.TENSORFLOW or not in_jars & bundled.keys()  # pinned, or supplied
    own = without_bundled(own, release, only_if_same=True) if is_ours else own
    pool = _shared_pool(own, release, [str(path) for path in class_path.paths])
    return Schema(pool, [file.getName() for file in files], problems)


def load(
    source: StrPath | Iterable[StrPath] | bytes | ModuleType,
    include: Iterable[StrPath] = (),
    release: str | None = None,
) -> Schema:
    """The classes of a schema.

    `source` is one or more `.proto` files (with `include` as protoc's `-I`), descriptor sets or
    jars, or a class path; a descriptor set as bytes; a `_pb2` module or a generated package.
    `"1.2.0"`, `"1.1.0"` and `"0.5.0"` give TF Java's.

    `release` is the protobuf-java to match: `"3.18"`, `"3.19"`, `"3.21"`, `"3.25"` or `"4.x"`.
    The default is the last, and for jars the one nearest to theirs. Loading a jar runs its code.
    """
    if isinstance(source, str) and source in _BUNDLED:
        if release not in (None, source):
            raise SchemaError(f"The classes of {source} have their own runtime; omit release.")
        return _BUNDLED[source]
    if isinstance(source, ModuleType):
        return _from_module(source, release)
    chosen = checked_release(release)
    if isinstance(source, (bytes, bytearray, memoryview)):
        return _of_set(bytes(source), chosen, is_pickled=False)
    paths = _paths(source)
    if paths and all(map(is_class_path, paths)):
        return _from_jars(paths, release)
    for path in paths:
        if not path.is_file():
            raise SchemaError(f"{path}: no such file")
    kinds = {path.suffix if path.suffix in (".proto", ".jar") else "" for path in paths}
    if kinds == {".proto"}:
        return from_files(proto_files(paths, _paths(include), chosen), chosen)
    if kinds == {""}:
        return from_files(set_files(paths), chosen, only_if_same=True)
    raise SchemaError("Give .proto files, descriptor sets or jars: one kind, and at least one.")


load.__module__ = "shim"  # pickles name it


def is_class_path(path: Path) -> bool:
    is_joined = not path.exists() and f".jar{os.pathsep}" in str(path).lower()
    has_classes = path.is_dir() and any(path.rglob("*.class"))
    return path.suffix.lower() == ".jar" or path.name == "*" or is_joined or has_classes


def _paths(given: Any) -> list[Path]:
    return [Path(path) for path in ([given] if isinstance(given, (str, os.PathLike)) else given)]
