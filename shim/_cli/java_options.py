"""`--jar` and `--maven`: the two ways to name the user's own Java."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from ..jvm._class_path import named_in
from . import output


class Jars(NamedTuple):
    entries: tuple[str, ...]  # each a jar or a class path
    named: tuple[Path, ...]  # those that are wanted for themselves, and not as dependencies


def java_options(command: Callable[..., Any]) -> Callable[..., Any]:
    jar = click.option(
        "--jar",
        multiple=True,
        metavar="PATH",
        help="Your own Java classes: a jar, a folder of jars or a class path. Their code is run.",
    )
    maven = click.option(
        "--maven",
        multiple=True,
        metavar="G:A:V|DIR",
        help="The same from an artifact or from a Maven or Gradle project, with its dependencies.",
    )
    return jar(maven(command))


def announce_build(what: str) -> None:
    from ..jvm._builds.asking import tool_of

    if tool := tool_of(what):
        output.warn(f"asking {tool} about {what}, which runs its build's plugins", "note")


def jars_of(jar: Sequence[str], maven: Sequence[str]) -> Jars:
    entries, named = list(jar), named_in(jar)
    for what in maven:
        from ..jvm._builds.asking import build_of

        announce_build(what)
        with tempfile.TemporaryDirectory(prefix="shim-build-") as scratch:
            build = build_of(what.strip(), Path(scratch))
        entries.append(os.pathsep.join(map(str, [*build.outputs, *build.dependencies])))
        named += build.outputs
    return Jars(tuple(entries), tuple(named))
