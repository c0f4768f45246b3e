"""`shim convert`, `shim vectors` and `shim generate`: the commands that write files."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from .. import conformance
from .._codegen import packages
from .._loading.descriptor_sets import pool_of
from .._loading.jars import wanted_schema
from .._runtime.api import Pool, dialects, to_utf8
from .._spelling.code import builder_code
from .._spelling.languages import Java, Python
from ..conformance._files import (
    FORMATS,
    CannotRun,
    Messages,
    Rejected,
    dataset_of,
    opened,
    parse_format,
    write_document,
)
from ..jvm._class_path import ClassPath
from ..jvm._runtimes import runtime_of
from . import output
from .java_options import jars_of, java_options
from .options import (
    EXISTING_FILE,
    INPUT_FILES,
    Format,
    descriptor_set_option,
    examples,
    format_option,
    include_option,
    type_options,
)
from .progress import Meter, progress_bar
from .types import Types
from .workers import executor_for, worker_options

_LANGUAGES = ("java", "python")
output_option = click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    help="Write here, whole or not at all, and compressed if it is named .gz, .zst or the like.",
)


def _write_code(
    messages: Messages, language: Any, out: str | None, deterministic: bool
) -> list[str]:
    read = (parsed.message for parsed in messages)
    ordered = (messages.side.parse(m._bytes(True)) if deterministic else m for m in read)
    write_document([to_utf8(builder_code(ordered, language))], out)
    return messages.warnings()


@click.command(
    epilog=examples(
        "shim convert graph.pbtxt --type GraphDef --to binary -o graph.pb",
        "shim convert train.tfrecord --type Example --to json",
        "shim convert options.pb --type DebugOptions --to java",
    )
)
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=INPUT_FILES)
@type_options
@click.option(
    "--to",
    required=True,
    type=Format(*_LANGUAGES),
    help=f"{', '.join(FORMATS)}, or layers of those as in base64,gzip; or java or python, for the "
    "builder code that makes the message.",
)
@output_option
@format_option
@click.option("--deterministic", is_flag=True, help="Sort maps, as Java's deterministic mode does.")
@click.option(
    "--schema-id",
    type=click.IntRange(1, 2**31 - 1),
    metavar="N",
    help="For --to confluent-header. [default: the input's]",
)
@click.option(
    "--allow",
    type=click.Choice(["loss"], case_sensitive=False),
    help="Go on where Java drops data, such as unknown fields on their way to JSON.",
)
@worker_options
def convert(
    paths: tuple[str, ...],
    types: Types,
    to: str,
    out: str | None,
    format: str | None,
    deterministic: bool,
    schema_id: int | None,
    allow: str | None,
    jobs: int,
    scheduler: str | None,
) -> int:
    """Write what Java would write, in another format. Needs no JVM.

    Wrappings are taken off, and damage is named but never repaired. The messages of several files,
    a folder, a glob, a URL or NAME@N go to one output. Exits with 1 if Java refuses the data,
    or would drop some of it.
    """
    dataset = dataset_of(*paths)
    types.guard(out, *(os.fspath(path) for path in dataset.files))
    is_text = to in _LANGUAGES or parse_format(to)[0][0].is_textual
    if not is_text and out is None and sys.stdout.isatty():
        raise CannotRun(f"{to} output would garble the terminal. Use -o FILE, a pipe, or --to hex.")
    try:
        with (
            executor_for(jobs, scheduler) as executor,
            opened(dataset) as (source, dataset),
            closing(Meter(dataset.size)) as meter,
        ):
            cls = types.message_class(source)
            if to in _LANGUAGES:
                language = Java() if to == "java" else Python(types.load_call)
                messages = Messages(dataset.files, cls, format, allow_loss=bool(allow))
                warnings = dataset.warnings + _write_code(messages, language, out, deterministic)
            else:
                warnings = conformance.convert_file(
                    dataset,
                    cls,
                    to,
                    out,
                    format,
                    deterministic,
                    meter,
                    schema_id,
                    bool(allow),
                    executor,
                )
    except conformance.InputError as error:
        output.refuse(dataset.name, error)
        return 1 if isinstance(error, (Rejected, conformance.CorruptRecord)) else 2
    for warning in warnings:
        output.warn(warning)
    return 0


@click.command(epilog=examples("shim vectors --type SaverDef -n 500 --seed 1 -o saver_def.jsonl"))
@type_options
@click.option(
    "-n",
    "--count",
    default=100,
    type=click.IntRange(1),
    metavar="N",
    help="How many. [default: 100]",
)
@click.option("--seed", default=0, help="The same seed gives the same inputs. [default: 0]")
@output_option
def vectors(types: Types, count: int, seed: int, out: str | None) -> int:
    """Export inputs with Java's results, as JSON Lines.

    They are edge cases and random messages, valid and malformed, for the tests of other languages.
    """
    cls = replace(types, warns=False).message_class()
    types.guard(out)

    def lines() -> Iterator[bytes]:
        for vector in conformance.vectors(cls, count, seed):
            yield vector.to_line().encode()
            progress(vector.index, count)

    with progress_bar("vectors") as progress:
        write_document(lines(), out)
    return 0


def _pool_to_generate(types: Types, named: tuple[Path, ...]) -> Pool:
    if len(list(filter(None, (types.proto, types.descriptor_set, types.jar)))) != 1:
        raise CannotRun("Give .proto files, --descriptor-set or --jar: one of the three.")
    if not types.jar:
        return types.schemas[0]._pool
    class_path = ClassPath(types.jar)
    return pool_of(
        wanted_schema(class_path, named), types.release or runtime_of(class_path).release
    )


@click.command(
    epilog=examples(
        "shim generate protos/acme/parcel.proto -I protos -o generated",
        "shim generate parcel.proto --release 3.21 -o generated",
        "shim generate --jar app.jar --prefix old -o generated",
    )
)
@click.argument("files", metavar="[FILE.proto]...", nargs=-1, type=EXISTING_FILE)
@include_option
@descriptor_set_option
@java_options
@click.option(
    "--release",
    type=click.Choice(list(dialects.RUNTIMES), case_sensitive=False),
    help="The protobuf-java to match. [default: 4.x, or the nearest to the jar's]",
)
@click.option(
    "-o",
    "--output",
    "out",
    required=True,
    type=click.Path(file_okay=False),
    help="The folder to put on Python's path.",
)
@click.option("--prefix", default="", metavar="PACKAGE", help="Put the packages inside this one.")
def generate(
    files: tuple[str, ...],
    include: tuple[str, ...],
    descriptor_set: tuple[str, ...],
    jar: tuple[str, ...],
    maven: tuple[str, ...],
    release: str | None,
    out: str,
    prefix: str,
) -> int:
    """Write importable packages, with stubs, for your schema.

    It comes from .proto files, a descriptor set or jars, and keeps its Java names. What it imports
    is generated too, except for the types that the shim has already. The result needs no JVM.
    """
    if files and all(file.lower().endswith(".jar") for file in files):
        files, jar = (), files + jar
    jar, named = jars_of(jar, maven)
    types = Types(None, (release,) if release else (), files, include, descriptor_set, jar)
    pool = _pool_to_generate(types, named)
    if not pool.sources:
        output.warn("these files are bundled with the shim already, so nothing was written")
    written = packages.write(pool, Path(out), prefix) if pool.sources else []
    for path in written:
        output.say(str(path))
    if jar and not release:
        output.warn(f"the classes follow release {pool.release}, our nearest to these jars", "note")
    for name in packages.hidden_packages(written, Path(out)):
        output.warn(f"`import {name}` may find another package of that name. Use --prefix PACKAGE.")
    return 0
