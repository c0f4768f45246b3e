"""The options that commands share, and the choice of a class from them."""

from __future__ import annotations

import functools
import glob
import os
from collections.abc import Callable
from typing import Any

import click

from .._runtime.api import dialects, pools
from .._urls import is_url
from ..conformance._files import FORMATS, parse_format
from .java_options import jars_of, java_options
from .settings import SCHEMA_KEYS, no_config_option, settings
from .types import Patterns, Types


class Format(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "format"

    def __init__(self, *others: str) -> None:
        self._others = others

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        name = str(value).lower()
        try:
            if name not in self._others:
                parse_format(name)
        except ValueError as error:
            others = f" Or {' or '.join(self._others)}." if self._others else ""
            self.fail(f"{error}{others}", param, ctx)
        return name


class _Files(click.Path):
    """A path that exists, or what may stand for some: a URL, a glob or NAME@N."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        is_plain = not (is_url(str(value)) or set(str(value)) & set("*?[@"))
        return super().convert(value, param, ctx) if is_plain else value


INPUT_FILES = _Files(exists=True, readable=False, allow_dash=True)
EXISTING_FILE = click.Path(exists=True, dir_okay=False)
INPUT_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
release_choice = click.Choice([*pools.TENSORFLOW, *dialects.RUNTIMES], case_sensitive=False)
format_option = click.option(
    "--format",
    type=Format(),
    help=f"The input's format, where it should not be detected: {', '.join(FORMATS)}. "
    "Name layers from the outside in, as in base64,gzip.",
)
inside_option = click.option(
    "--inside",
    multiple=True,
    metavar="FIELD=TYPE",
    help="Look inside this bytes field, which holds a message of that type.",
)
limit_option = click.option(
    "--limit",
    default=10,
    type=click.IntRange(1),
    metavar="N",
    help="The most differences to show for a message, and messages for a file. [default: 10]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
junit_option = click.option(
    "--junit", type=click.Path(dir_okay=False, readable=False), help="Write JUnit XML here."
)
markdown_option = click.option(
    "--markdown",
    type=click.Path(dir_okay=False, readable=False),
    help="Write a report for a pull request here.",
)
descriptor_set_option = click.option(
    "--descriptor-set", multiple=True, type=EXISTING_FILE, help="Your own schema, compiled."
)
include_option = click.option(
    "-I",
    "--include",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    help="A folder in which to look for imports.",
)


def _configured(key: str) -> tuple[str, ...]:
    words = settings()[key]
    if key == "release":
        return tuple(str(release_choice.convert(word, None, None)) for word in words)
    if key in ("proto", "descriptor-set"):
        return tuple(x for word in words for x in sorted(glob.glob(word, recursive=True)) or [word])
    return words


def type_patterns() -> Patterns:
    found = settings()
    return Patterns(os.path.abspath(found.folder), found.types, next(iter(found["type"]), None))


def schema_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that choose a schema, and passes them on as `types`."""

    @click.option(
        "--release",
        multiple=True,
        type=release_choice,
        help="TF Java's [default: 1.1.0], or for your own schema protobuf-java's [default: 4.x].",
    )
    @click.option("--proto", multiple=True, type=EXISTING_FILE, help="Your own .proto file.")
    @include_option
    @descriptor_set_option
    @java_options
    @no_config_option
    @functools.wraps(command)
    def with_types(**options: Any) -> Any:
        given = {key: options.pop(key.replace("-", "_")) for key in SCHEMA_KEYS}
        if not any(words for key, words in given.items() if key != "include"):
            given = {key: words or _configured(key) for key, words in given.items()}
        release, proto, include, descriptor_set, jar, maven = given.values()
        jars, name = jars_of(jar, maven).entries, options.pop("type_name", None)
        types = Types(name, release, proto, include, descriptor_set, jars, patterns=type_patterns())
        return command(types=types, **options)

    return with_types


def type_options(command: Callable[..., Any]) -> Callable[..., Any]:
    help = "The message's simple, proto or Java name."
    return click.option("--type", "-t", "type_name", metavar="NAME", help=help)(
        schema_options(command)
    )


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)
