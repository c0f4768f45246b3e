"""Takes a FileDescriptorSet apart into files as Java embeds them, and their comments."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from .._runtime.api import (
    PROTO3,
    FileSpec,
    InvalidProtocolBufferException,
    Pool,
    SchemaError,
    UserPool,
    descriptor_proto,
    dialects,
    naming,
    pools,
    validate,
)

# The list that each step of a comment's path leads into, by the kind of proto that it leaves.
_STEPS = {
    "FileDescriptorProto": {4: "MessageType", 5: "EnumType", 6: "Service", 7: "Extension"},
    "ServiceDescriptorProto": {2: "Method"},
    "DescriptorProto": {2: "Field", 3: "NestedType", 4: "EnumType", 6: "Extension", 8: "OneofDecl"},
    "EnumDescriptorProto": {2: "Value"},
}


def _declarations(file: Any) -> Iterator[tuple[str, Any]]:
    """The full name of each thing that the file declares, with its place in the source."""
    for location in file.getSourceCodeInfo().getLocationList():
        path, proto, names = list(location.getPathList()), file, [file.getPackage()]
        while len(path) > 1 and (step := _STEPS.get(type(proto).__name__, {}).get(path[0])):
            if not 0 <= path[1] < getattr(proto, f"get{step}Count")():
                break
            proto, path = getattr(proto, f"get{step}")(path[1]), path[2:]
            names.append(proto.getName())
        if not path and proto is not file:
            yield ".".join(filter(None, names)), location


def _comments(file: Any) -> Iterator[tuple[str, str]]:
    for name, location in _declarations(file):
        if text := location.getLeadingComments() or location.getTrailingComments():
            yield name, textwrap.dedent(text).strip()


def lines_of(file: Any) -> dict[str, int]:
    """By full name, where the descriptor has kept them. The package has one too."""
    locations = file.getSourceCodeInfo().getLocationList()
    package = ((file.getPackage(), x) for x in locations if list(x.getPathList()) == [2])
    return {name: x.getSpan(0) + 1 for name, x in (*package, *_declarations(file))}


def read_set(data: bytes, origin: str) -> list[Any]:
    try:
        files = list(descriptor_proto("FileDescriptorSet").parseFrom(data).getFileList())
    except InvalidProtocolBufferException:
        files = []
    if not files or not all(file.getName() for file in files):
        raise SchemaError(
            f"{origin} is not a descriptor set. "
            "Make one with `protoc --include_imports --descriptor_set_out=FILE`."
        )
    return files


def _check_java_names(file: FileSpec) -> None:
    """They become folders and source code, so they must be names and nothing more."""
    package, outer = naming.java_package(file), naming.outer_class_name(file)
    for what, name, parts in (
        ("package", package, package.split(".")),
        ("outer class", outer, [outer]),
    ):
        if (name or what != "package") and not all(p.isascii() and p.isidentifier() for p in parts):
            option = "java_package" if what == "package" else "java_outer_classname"
            raise SchemaError(
                f"{file.name}: {name!r} is no name for a Java {what}. "
                f"Set the option {option} to one."
            )


def _shape(file: Any) -> object:
    """What a file declares, without the JSON names that protoc adds and Java's classes omit."""
    builder = file.toBuilder()
    messages = list(builder.getMessageTypeBuilderList())
    for message in messages:
        messages += message.getNestedTypeBuilderList()
        for field in message.getFieldBuilderList():
            field.clearJsonName()
    return builder.buildPartial().getMessageTypeList(), file.getEnumTypeList(), file.getSyntax()


def without_bundled(files: Iterable[Any], release: str, only_if_same: bool = False) -> list[Any]:
    """Leaves out the well-known files and TensorFlow's, for which the bundled classes serve.

    With `only_if_same`, another version of any of TensorFlow's files keeps them all.
    """
    files = [file for file in files if not pools.PROTOBUF.provides(file.getName())]
    bundled, parse = (
        pools.tensorflow_beside(release).sources,
        descriptor_proto("FileDescriptorProto").parseFrom,
    )
    namesakes = [file for file in files if file.getName() in bundled]
    if only_if_same and any(_shape(f) != _shape(parse(bundled[f.getName()])) for f in namesakes):
        return files
    return [file for file in files if file.getName() not in bundled]


def checked_release(release: str | None) -> str:
    if release is not None and release not in dialects.RUNTIMES:
        raise SchemaError(
            f"{release!r} is no release for a schema of your own. "
            f"Choose the protobuf-java to match: {', '.join(dialects.RUNTIMES)}."
        )
    return release or pools.DEFAULT_RUNTIME


def pool_of(files: Iterable[Any], release: str = pools.DEFAULT_RUNTIME) -> Pool:
    """A checked pool of FileDescriptorProtos, all of which become its own."""
    files = list(files)
    stripped = (file.toBuilder().clearSourceCodeInfo().buildPartial() for file in files)
    pool = UserPool({file.getName(): file.toByteArray() for file in stripped}, release)
    pool.comments = {name: text for file in files for name, text in _comments(file)}
    for file in pool.files():
        list(file.with_imports())  # names a missing import before a type that it would declare
        validate(file)
        _check_java_names(file)
        if file.edition > PROTO3 and not pool.dialect.has_editions:
            raise SchemaError(f"{file.name} uses editions, which need release 4.x, not {release}.")
    return pool
