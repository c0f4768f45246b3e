"""`shim explain`, `shim trace` and `shim api`."""

from __future__ import annotations

import os
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise

import click

from .._runtime.api import EnumSpec, MessageSpec
from .._teach import changes, listing, tracing
from .._teach.annotated import explanation_lines
from .._teach.explaining import DEFAULT_LIMIT, Explanation, fitted
from .._teach.opening import content_of
from ..conformance import CorruptRecord, InputError, MessageFile
from ..conformance._compare import Embedded
from ..conformance._files import CannotRun, Inspection, Rejected, ShimSide, Source, likely_types
from . import output
from .options import (
    EXISTING_FILE,
    INPUT_FILE,
    examples,
    format_option,
    inside_option,
    schema_options,
    type_options,
)
from .types import PASTED, NoSuchType, Types
from .upgrades import named


@click.command(
    epilog=examples(
        "shim explain --hex '0a 04 6c 6f 73 73 10 01' --type DebugTensorWatch",
        "shim explain graph.pb --type GraphDef --path 'node[3]' --depth 2",
        "shim explain unknown.bin",
    )
)
@click.argument("file", required=False, type=INPUT_FILE)
@click.option("--hex", "pasted", metavar="BYTES", help="The bytes themselves, in place of a file.")
@type_options
@format_option
@inside_option
@click.option("--path", default="", help='Show only this field, as in node[3].attr["T"].')
@click.option(
    "--depth",
    type=click.IntRange(1),
    metavar="N",
    help="How many levels to show. [default: all that fit]",
)
@click.option(
    "--limit",
    default=DEFAULT_LIMIT,
    type=click.IntRange(0),
    metavar="N",
    help=f"How many fields to show, or 0 for all. [default: {DEFAULT_LIMIT}]",
)
@click.option(
    "--record",
    "number",
    default=0,
    type=click.IntRange(0),
    metavar="N",
    help="Which record to show, counted from 0. [default: 0]",
)
def explain(
    file: str | None,
    pasted: str | None,
    types: Types,
    format: str | None,
    inside: tuple[str, ...],
    path: str,
    depth: int | None,
    limit: int,
    number: int,
) -> int:
    """Show what each byte of a message means. Needs no JVM.

    Without a type it shows field numbers and wire types. Exits with 1 if Java rejects the input.
    """
    if (file is None) == (pasted is None):
        raise CannotRun("Give a FILE, or --hex BYTES.")
    if pasted is not None:
        if format in ("base64", "text", "json"):
            raise CannotRun(f"--hex takes hex. For {format}, pipe it in and give - as FILE.")
        format = format if (format or "").startswith("hex") else f"hex,{format or ''}".rstrip(",")
    types.guard(None, *filter(None, [file]))
    with closing(Source(file) if file else Source(PASTED, os.fsencode(pasted or ""))) as source:
        cls = types.message_class(source) if inside else types.optional_class(source)
        inspection = Inspection(ShimSide(cls) if cls else None)
        try:
            messages = MessageFile(source, cls, format)
            if {"text", "json"} & set(messages.layers):
                types.message_class(source)
            data, remark = content_of(messages, inspection, number, output.warn)
        except InputError as error:
            error.troubles = inspection.troubles()
            output.refuse(source.path, error)
            return 1 if isinstance(error, (CorruptRecord, Rejected)) else 2
    for warning in inspection.all_warnings():
        output.warn(warning)
    embedded = Embedded(cls._layout, types.held_classes(inside, cls)) if cls else None
    if depth:
        explanation = Explanation(data, cls, path, depth, limit, embedded=embedded)
    else:
        explanation = fitted(data, cls, path, limit, embedded)
    if path and not explanation.rows:
        raise CannotRun(
            f"The message has no field at {path}. Paths are as `shim explain` prints them."
        )
    title = (cls.__qualname__ if cls else "A message of no known type") + remark
    for line in explanation_lines(explanation, title, len(data), output.styled):
        click.echo(line.rstrip())
    if cls is None and (fitting := likely_types(data)):
        output.say(f"\nIt fits {', '.join(each.__qualname__ for each in fitting)}. Try --type.")
    if explanation.hidden:
        output.say("\nLook further with --path, --depth or --limit 0.")
    troubles = inspection.troubles()
    for trouble in troubles:
        output.say("\n" + output.fitted(trouble.describe()))
    is_wrapped = any(t.is_minor for t in troubles) if pasted is not None else False
    return int(explanation.error is not None or inspection.is_refused or is_wrapped)


@click.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
    epilog=examples("shim trace make_options.py --its-own-flag"),
)
@click.argument("script", type=EXISTING_FILE)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def trace(script: str, arguments: tuple[str, ...]) -> int:
    """Run a script, showing what each builder call does to the bytes."""
    sys.argv = [script, *arguments]
    sys.path.insert(0, os.path.dirname(os.path.abspath(script)))
    try:
        with tracing.trace():
            runpy.run_path(script, run_name="__main__")
    except BrokenPipeError:
        raise
    except Exception as error:  # the script's own, so its traceback is wanted, without our frames
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        sys.stdout.flush()
        traceback.print_exception(type(error), error, frames)
        return 1
    return 0


def _changes(name: str | None, javas: dict[str, Types]) -> Iterator[str]:
    specs: dict[str, changes.Type | None] = dict.fromkeys(javas)
    errors = []
    for label, types in javas.items() if name else ():
        try:
            spec = types.spec(name or "")
        except NoSuchType as error:
            errors.append(error)
            continue
        if not isinstance(spec, (MessageSpec, EnumSpec)):
            raise CannotRun(f"{name} is an outer class. Name a type, or none to compare them all.")
        specs[label] = spec
    if len(errors) == len(javas):
        raise errors[0]
    for old, new in pairwise(javas):
        yield f"{name or 'All types'}, from {old} to {new}"
        if name:
            lines = changes.type_changes(specs[old], specs[new])
        else:
            lines = changes.schema_changes(*(javas[label].schemas[0]._pool for label in (old, new)))
        yield from ("  " + line for line in lines or ["no change"])


@click.command(
    epilog=examples(
        "shim api DebugTensorWatch",
        "shim api --search checkpoint",
        "shim api FingerprintDef --release 1.1.0 --release 1.2.0",
    )
)
@click.argument("name", required=False)
@click.option(
    "--search", "word", metavar="WORD", help="Find classes, fields and methods by part of a name."
)
@schema_options
def api(name: str | None, word: str | None, types: Types) -> int:
    """List a class's methods by field, in Java and in Python.

    With two releases, or two sets of jars, list what it gained and lost; or with no NAME, what all
    types did.
    """
    name = name and name.removesuffix(".Builder").removesuffix("OrBuilder")
    if len(javas := types.rivals()) > 1 and word is None:
        output.say("\n".join(_changes(name, named(javas))))
        return 0
    if (name is None) == (word is None):
        raise CannotRun("Give a class's NAME, or --search WORD.")
    try:
        lines = listing.listing(types.spec(name)) if name is not None else []
    except NoSuchType as error:
        found = listing.search(types.schemas[0]._pool, name or "")
        if not found or any((name or "") in schema for schema in types.schemas):
            raise
        output.warn(f"{error} These have it in their names:")
        lines = found
    if word is not None:
        lines = listing.search(types.schemas[0]._pool, word)
    output.say("\n".join(lines) or f"No class, field or method has {word!r} in its name.")
    return int(not lines)
