"""`shim convert`, `shim vectors` and `shim generate`: the commands that write files."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from .. import conformance
from .._codegen import packages
from .._codegen.loading import load_protos
from .._runtime.values.text import to_utf8
from .._teach.code import builder_code
from .._teach.languages import Java, Python
from ..conformance._check import watched
from ..conformance._convert import Rejected, parsed
from ..conformance._detection import FORMATS
from ..conformance._files import atomic_output
from ..conformance._outcomes import ShimSide
from . import output
from .options import (
    EXISTING_FILE,
    INPUT_FILE,
    CannotRun,
    Types,
    examples,
    format_option,
    include_option,
    type_options,
)

output_option = click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Write here, whole or not at all.",
)


def _write_code(
    file: str, cls: Any, format: str | None, language: Any, out: str | None, deterministic: bool
) -> list[str]:
    side, warnings = ShimSide(cls), list[str]()
    records = watched(conformance.MessageFile(file, cls, format), cls, warnings)
    messages = (
        side.parse(m._bytes(True)) if deterministic else m for _, m in parsed(records, side)
    )
    code = builder_code(messages, language)
    with atomic_output(out) as target:
        target.write(to_utf8(code))
    return warnings


@click.command(
    epilog=examples(
        "shim convert graph.pbtxt --type GraphDef --to binary -o graph.pb",
        "shim convert train.tfrecord --type Example --to json",
        "shim convert options.pb --type DebugOptions --to java",
    )
)
@click.argument("file", type=INPUT_FILE)
@type_options
@click.option(
    "--to",
    required=True,
    type=click.Choice([*FORMATS, "java", "python"]),
    metavar="FORMAT",
    help=f"{', '.join(FORMATS)}; or java or python, for the builder code that makes the message.",
)
@output_option
@format_option
@click.option("--deterministic", is_flag=True, help="Sort maps, as Java's deterministic mode does.")
def convert(
    file: str, types: Types, to: str, out: str | None, format: str | None, deterministic: bool
) -> int:
    """Write what Java would write, in another format. Needs no JVM."""
    cls = types.message_class(file)
    if to in FORMATS[:3] and out is None and sys.stdout.isatty():
        raise CannotRun(f"{to} output would garble the terminal. Use -o FILE, a pipe, or --to hex.")
    try:
        if to in FORMATS:
            with output.file_progress(file) as progress:
                warnings = conformance.convert_file(
                    file, cls, to, out, format, deterministic, progress
                )
        else:
            language = Java() if to == "java" else Python(types.load_call)
            warnings = _write_code(file, cls, format, language, out, deterministic)
    except conformance.InputError as error:
        output.warn(f"{output.one_line(file)}: {error}", "error")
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
    cls = types.message_class()
    with atomic_output(out) as file, output.progress_bar("vectors") as progress:
        for vector in conformance.vectors(cls, count, seed):
            file.write(vector.to_line().encode())
            progress(vector.index, count)
    return 0


@click.command(epilog=examples("shim generate protos/acme/parcel.proto -I protos -o generated"))
@click.argument("files", metavar="FILE.proto...", nargs=-1, required=True, type=EXISTING_FILE)
@include_option
@click.option(
    "-o",
    "--output",
    "out",
    required=True,
    type=click.Path(file_okay=False),
    help="The folder to put on Python's path.",
)
@click.option("--prefix", default="", metavar="PACKAGE", help="Put the packages inside this one.")
def generate(files: tuple[str, ...], include: tuple[str, ...], out: str, prefix: str) -> int:
    """Write importable packages, with stubs, for your .proto files.

    Each is named by its java_package. What the files import is generated too, except for
    TensorFlow's types and the well-known ones, which the shim has already.
    """
    pool = load_protos([Path(file) for file in files], [Path(folder) for folder in include])._pool
    if not pool.sources:
        output.warn("these files are bundled with the shim already, so nothing was written")
    written = packages.write(pool, Path(out), prefix) if pool.sources else []
    for path in written:
        output.say(str(path))
    for name in packages.hidden_packages(written, Path(out)):
        output.warn(f"`import {name}` may find another package of that name. Use --prefix PACKAGE.")
    return 0
