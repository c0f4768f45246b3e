"""The options that commands share, and the choice of a class from them."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

import click

from .._codegen.loading import Schema, UnknownName, load, load_protos
from .._runtime.messages.assembly import class_of
from .._runtime.schema import pools
from .._runtime.schema.specs import MessageSpec, Spec
from ..conformance._detection import FORMATS, type_from_name

EXISTING_FILE = click.Path(exists=True, dir_okay=False)
INPUT_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
format_option = click.option(
    "--format",
    type=click.Choice(FORMATS),
    metavar="FORMAT",
    help=f"The input's format, where it should not be detected: {', '.join(FORMATS)}.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
junit_option = click.option(
    "--junit",
    type=click.Path(dir_okay=False),
    callback=lambda context, _, path: context.meta.setdefault("junit", path),  # for any error
    help="Write JUnit XML here.",
)
include_option = click.option(
    "-I",
    "--include",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    help="A folder in which to look for imports.",
)


class CannotRun(Exception):
    """A mistake of the user's, which ends the command with status 2."""


@dataclass
class Types:
    """Where `--type` is looked up."""

    name: str | None
    release: str | None
    proto: tuple[str, ...]
    include: tuple[str, ...]
    descriptor_set: tuple[str, ...]
    jar: tuple[str, ...]

    @property
    def sources(self) -> tuple[str, ...]:
        return self.proto or self.descriptor_set or self.jar

    @functools.cached_property
    def schemas(self) -> list[Schema]:
        if self.proto and self.descriptor_set:
            raise CannotRun("Give --proto or --descriptor-set, not both.")
        if not self.sources:
            releases = [self.release] if self.release else list(pools.TENSORFLOW)
            return [load(release) for release in (*releases, "4.x")]
        if self.release:
            raise CannotRun(
                "--release picks among TensorFlow's classes; your own match protobuf-java 4.x."
            )
        if odd := next((jar for jar in self.jar if not is_zipfile(jar)), None):
            raise CannotRun(f"{odd} is not a jar.")
        if self.proto:
            schema = load_protos(
                [Path(path) for path in self.proto], [Path(path) for path in self.include]
            )
        else:
            schema = load(self.sources)
        if self.jar:
            schema._pool.jars = [str(Path(jar).resolve()) for jar in self.jar]
        return [schema]

    def spec(self, name: str) -> Spec:
        schema = next((schema for schema in self.schemas if name in schema), self.schemas[0])
        try:
            return schema._find(name)
        except UnknownName as error:
            others = [r for r in pools.TENSORFLOW if self.release and name in load(r)]
            raise CannotRun(
                f"{name} is in release {others[0]} only." if others else str(error)
            ) from None

    def optional_class(self, *paths: str) -> Any:
        """The class that `--type` names, or else that the name of a file implies."""
        name = self.name or next(filter(None, map(type_from_name, paths)), None)
        if name is None:
            return None
        spec = self.spec(name)
        if not isinstance(spec, MessageSpec):
            raise CannotRun(f"{name} is not a message type. `shim api {name}` shows what it is.")
        return class_of(spec)

    def message_class(self, *paths: str) -> Any:
        cls = self.optional_class(*paths)
        if cls is None:
            subject = paths[0] if paths and paths[0] not in ("", "-") else "this"
            raise CannotRun(
                f"Say which message {subject} is, with --type NAME. "
                "`shim api --search WORD` finds names."
            )
        return cls

    @property
    def load_call(self) -> str:
        include = f", include={list(self.include)!r}" * bool(self.include)
        return f"shim.load({list(self.sources)!r}{include})"


def schema_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that choose a schema, and passes them on as `types`."""

    @click.option(
        "--release", type=click.Choice(list(pools.TENSORFLOW)), help="TF Java's. [default: 1.1.0]"
    )
    @click.option("--proto", multiple=True, type=EXISTING_FILE, help="Your own .proto file.")
    @include_option
    @click.option(
        "--descriptor-set", multiple=True, type=EXISTING_FILE, help="Your own schema, compiled."
    )
    @click.option(
        "--jar", multiple=True, type=EXISTING_FILE, help="Your own generated Java classes."
    )
    @functools.wraps(command)
    def with_types(**options: Any) -> Any:
        chosen = [
            options.pop(key) for key in ("release", "proto", "include", "descriptor_set", "jar")
        ]
        return command(types=Types(options.pop("type_name", None), *chosen), **options)

    return with_types


def type_options(command: Callable[..., Any]) -> Callable[..., Any]:
    help = "The message's simple, proto or Java name."
    return click.option("--type", "-t", "type_name", metavar="NAME", help=help)(
        schema_options(command)
    )


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)
