"""Finds the real Java class of each of ours."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from .._runtime.api import EnumSpec, MessageSpec, Pool, Spec, derived, naming, pools
from . import _compiler
from ._class_path import ClassPath
from ._errors import CannotLoad
from ._machine import Loader, loader_for, release_loader, start
from ._runtimes import Runtime, runtime_of


def jar_runtime(spec: MessageSpec | EnumSpec) -> Runtime | None:
    """What runs the class, if it is from a user's jars."""
    return _jar_runtime(spec) if spec.file.pool.jars else None


@derived
def _jar_runtime(spec: MessageSpec | EnumSpec) -> Runtime:
    return runtime_of(ClassPath(spec.file.pool.jars), naming.java_name(spec, "$"))


def loader_of(spec: MessageSpec | EnumSpec) -> Loader:
    if runtime := jar_runtime(spec):
        return runtime.loader
    pool = spec.file.pool
    return release_loader(pools.release_of(spec)) if pool.is_bundled else _compiled_loader(pool)


@derived
def _compiled_loader(pool: Pool) -> Loader:
    start()
    return loader_for(_compiler.compiled(pool.own_closure(), pool.release))


def find_class(loader: Loader, spec: Spec) -> Any:
    name = loader.relocated(naming.java_name(spec, "$"))
    try:
        return loader[name]
    except start().JException as error:
        raise CannotLoad(
            f"Java cannot load {name} from {loader.paths[0]}: {load_failure(error)}"
        ) from None


def java_registry(loader: Loader, pool: Pool) -> Any:
    """Java's registry of every extension that the pool's schema declares."""
    name = "ExtensionRegistry" if loader.has_protobuf("Descriptors") else "ExtensionRegistryLite"
    registry = loader.protobuf(name).newInstance()
    for file in pool.own_closure():
        if any(file.all_extensions()):
            find_class(loader, file).registerAllExtensions(registry)
    return registry


def load_failure(error: Any) -> str:
    """Why a class cannot be loaded, from the innermost of Java's exceptions."""
    while error.getCause() is not None:
        error = error.getCause()
    name, text = str(error.getClass().getSimpleName()), str(error.getMessage())
    if name in ("ClassNotFoundException", "NoClassDefFoundError") and " " not in text:
        return f"it needs {text}, which is in none of the jars. Add the jar that has it."
    if name in ("NoSuchMethodError", "VerifyError", "IncompatibleClassChangeError"):
        return f"it does not fit this protobuf-java ({name}: {text.partition(chr(10))[0]})"
    return f"{name}: {text}"


class Embedded(NamedTuple):
    """The descriptor of one file, and its outer class if that was among those asked for."""

    data: bytes
    outer_class: str


def descriptors_in(
    outer_classes: Iterable[str], loader: Loader
) -> tuple[dict[str, Embedded], list[str]]:
    """By file name, with all that they import; and why Java could not load some."""
    found, problems, files = dict[str, Embedded](), [], []
    for name in outer_classes:
        try:
            # By reflection, since JPype would link every method of the class first.
            files.append((loader.initialized(name).getMethod("getDescriptor").invoke(None), name))
        except start().JException as error:
            problems.append(f"Java cannot load {name}: {load_failure(error)}")
    for file, name in files:
        if str(file.getName()) not in found:
            found[str(file.getName())] = Embedded(bytes(file.toProto().toByteArray()), name)
            files += [(imported, "") for imported in file.getDependencies()]
    return dict(sorted(found.items())), problems
