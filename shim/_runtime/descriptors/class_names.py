"""Makes classes under their public names, and lets pickles find those that no import reaches."""

from __future__ import annotations

import copyreg
import importlib
import operator
import sys
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any

from ..._jdk.pickling import Reduced
from ..schema import naming, pools
from ..schema.lazy import derived
from ..schema.specs import FileSpec, Pool, Spec
from ..varints import varint


class Reference:
    """Pickles as the result of a call."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._call = (function, arguments)

    def __reduce__(self) -> Reduced:
        return self._call


def visible(cls: type, names: Iterable[str]) -> list[str]:
    return [name for name in names if hasattr(cls, name)]


class HidingFieldNames(type):
    """Keeps out of `dir` the names that are only there to explain a mistake."""

    def __dir__(cls) -> list[str]:
        return visible(cls, super().__dir__())


class Unimportable(HidingFieldNames):
    """The type of a class from `shim.load`, or of a map's entry."""

    _origin: tuple[Spec, str]


def _stand_in_module(cls: type) -> str:
    """cloudpickle asks `copyreg` only about a class that it finds in its `__module__`."""
    name = f"shim.loaded.c{id(cls):x}"
    if name not in sys.modules:
        holder: Any = sys.modules.setdefault(name, ModuleType(name))
        *outer, last = cls.__qualname__.split(".")
        for part in outer:
            holder = vars(holder).setdefault(part, SimpleNamespace())
        setattr(holder, last, cls)
    return name


type.__setattr__(Unimportable, "__module__", property(_stand_in_module))


def make_class(
    spec: Spec, pattern: str, bases: tuple[type, ...], members: Mapping[str, object]
) -> Any:
    """`pattern` makes its qualified name from that of `spec`'s class, as in `{}.Builder`."""
    qualname = pattern.format(naming.python_qualname(spec))
    namespace = {
        "__slots__": (),
        "__module__": naming.python_package(spec),
        "__qualname__": qualname,
        "__doc__": spec.file.pool.comments.get(spec.full_name),
        **members,
    }
    name = qualname.rpartition(".")[2]
    if spec.file.pool.importable and not getattr(spec, "is_map_entry", False):
        return type(name, bases, namespace)
    return Unimportable(name, bases, {**namespace, "_origin": (spec, pattern)})


def descriptor_set(files: Iterable[FileSpec]) -> bytes:
    return b"".join(b"\n" + varint(len(file.record.data)) + file.record.data for file in files)


@derived
def schema_reference(pool: Pool) -> Reference:
    """Unpickles as `shim.load(...)`, or where that would read it otherwise as `stored_schema`."""
    source: object = pool.release
    if pool.module:
        source = Reference(importlib.import_module, pool.module)
    elif not pool.is_bundled:
        files = pool.own_closure()
        source = descriptor_set(files)
        is_namesake = any(pools.PLAIN[0].provides(file.name) for file in files)
        if is_namesake or pool.release != pools.DEFAULT_RUNTIME:
            restore = operator.methodcaller("stored_schema", source, pool.release)
            return Reference(restore, Reference(importlib.import_module, "shim._generated"))
    load = operator.methodcaller("load", source)
    return Reference(load, Reference(importlib.import_module, "shim"))


def reference_to(cls: type) -> type | Reference:
    """The class, or something that unpickles as it. Even cloudpickle then copies no class."""
    if not isinstance(cls, Unimportable):
        return cls
    spec, pattern = cls._origin
    name = naming.java_name(spec) if spec is spec.file else spec.full_name
    found = Reference(operator.getitem, schema_reference(spec.file.pool), name)
    return Reference(getattr, found, pattern[3:]) if pattern.startswith("{}.") else found


def _reduce_class(cls: Unimportable) -> Any:
    return reference_to(cls).__reduce__()


copyreg.pickle(Unimportable, _reduce_class)
