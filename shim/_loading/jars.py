"""The schema inside a user's jars, under the names that their classes really have."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from .._runtime.api import SchemaError, UserPool, descriptor_proto, naming, pools
from ..jvm._class_path import ClassPath
from ..jvm._classes import Embedded, descriptors_in
from ..jvm._runtimes import runtime_of

NO_DESCRIPTORS = (
    "{} has lite classes, which have no descriptors. Give their .proto files or a descriptor set."
)


class UnloadableSchema(SchemaError):
    """The jars have the classes, and Java cannot load them."""


class JarSchema(NamedTuple):
    files: list[Any]
    own: set[str]  # the names of those that the user's jars hold, and that we did not supply
    problems: list[str]  # with the files that are missing


def _file(embedded: Embedded, is_own: bool) -> Any:
    """A shaded jar moves its classes, and leaves the old package in their descriptors."""
    file = descriptor_proto("FileDescriptorProto").parseFrom(embedded.data)
    package, _, outer = embedded.outer_class.rpartition(".")
    if not is_own:
        return file
    builder, spec = file.toBuilder(), UserPool({"": embedded.data}).file("")
    if naming.java_package(spec) != package:
        builder.getOptionsBuilder().setJavaPackage(package)
    if naming.outer_class_name(spec) != outer:  # older protocs had other rules
        builder.getOptionsBuilder().setJavaOuterClassname(outer)
    return builder.buildPartial()


def read_schema(class_path: ClassPath) -> JarSchema:
    class_path.require_messages()
    if class_path.is_lite:
        raise SchemaError(NO_DESCRIPTORS.format(class_path))
    by_runtime: dict[str, list[str]] = {}
    for name, found in class_path.own_classes.items():
        if not found.base:
            by_runtime.setdefault(found.runtime, []).append(name)
    embedded, problems = dict[str, Embedded](), list[str]()
    for names in sorted(by_runtime.values(), key=len):
        try:
            files, failed = descriptors_in(names, runtime_of(class_path, names[0]).loader)
        except SchemaError as error:
            files, failed = {}, [str(error)]
        embedded, problems = embedded | files, failed + problems
    if problems and not embedded:
        raise UnloadableSchema(problems[0])
    if not embedded:
        raise SchemaError(f"{class_path} has no descriptors.")
    own = {name for name, file in embedded.items() if file.outer_class}
    return JarSchema([_file(file, name in own) for name, file in embedded.items()], own, problems)


def outlines(class_path: ClassPath) -> list[Any]:
    """For lite classes: files that give each its name, and no fields."""
    files = {}
    for name in class_path.own_classes:
        package, _, nested = name.rpartition(".")
        top, *inner = nested.split("$")
        if not all(part.isascii() and part.isidentifier() for part in (top, *inner)):
            continue
        if (package, top) not in files:
            file = files[package, top] = descriptor_proto("FileDescriptorProto").newBuilder()
            file.setName(f"{package}.{top}").setPackage(package).addMessageTypeBuilder().setName(
                top
            )
            file.getOptionsBuilder().setJavaMultipleFiles(True).setJavaOuterClassname(f"{top}_")
        message = files[package, top].getMessageTypeBuilder(0)
        for part in inner:
            known = (m for m in message.getNestedTypeBuilderList() if m.getName() == part)
            message = next(known, None) or message.addNestedTypeBuilder().setName(part)
    return [file.build() for file in files.values()]


def wanted_schema(
    class_path: ClassPath, named: Collection[Path], is_used: Callable[[str], bool] = lambda _: False
) -> list[Any]:
    """The files in the `named` jars, those of the classes that are used, and what they import.

    Where that is none, it is all. Those that the shim has already are left out.
    """
    files, in_jars, problems = read_schema(class_path)
    by_name = {file.getName(): file for file in files}
    homes = {found.jar for name, found in class_path.own_classes.items() if is_used(name)}
    jars = (jar for jar in class_path.jars if jar.path in named or jar in homes)
    waiting = [name for jar in jars for name in sorted(jar.proto_files)]
    if problems and not (waiting and by_name.keys() >= set(waiting)):
        raise UnloadableSchema(problems[0])
    waiting, reached = waiting or list(by_name), set[str]()
    while waiting:
        if (name := waiting.pop()) in by_name and name not in reached:
            reached.add(name)
            waiting += by_name[name].getDependencyList()
    kept = reached & in_jars
    return [f for name, f in by_name.items() if name in kept and not pools.PROTOBUF.provides(name)]
