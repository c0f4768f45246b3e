"""`shim fuzz`."""

from __future__ import annotations

import os
import random
import shlex
import shutil
import textwrap

import click

from .. import conformance
from ..conformance._files import CannotRun
from ..jvm._classes import loader_of
from . import output
from .junit import Case, ReportingCommand, write_junit
from .options import examples, json_option, junit_option, type_options
from .progress import progress_bar
from .types import Types


def _command(against: str) -> list[str]:
    try:
        words = shlex.split(against)
    except ValueError as error:
        raise CannotRun(f"--against: {error}.") from None
    if not words or not shutil.which(words[0]):
        raise CannotRun(f"--against: there is no program {(words or [''])[0]!r} that can run.")
    return words


def _described(group: conformance.FuzzGroup, other: str) -> str:
    lines = [
        f"{name:<7}{text}"
        for name, text in (
            ("input", group.input.hex() or "no bytes"),
            ("Java", group.java),
            (other, group.other),
        )
    ]
    if group.detail:
        lines.append(group.detail.describe(("Java", other), limit=3))
    return "\n".join(lines)


@click.command(
    cls=ReportingCommand,
    epilog=examples(
        "shim fuzz --type GraphDef -n 5000",
        "shim fuzz --type Example --against './roundtrip --quiet' --seed 7",
    ),
)
@type_options
@click.option(
    "--against",
    metavar="CMD",
    help="A program that reads one message on stdin and writes it back, or exits with other "
    "than 0 to refuse it.",
)
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1),
    metavar="N",
    help="How many inputs. [default: 2000, or 200 with --against]",
)
@click.option("--seed", type=int, help="Repeats an earlier run. [default: a new one]")
@json_option
@junit_option
def fuzz(
    types: Types,
    against: str | None,
    count: int | None,
    seed: int | None,
    as_json: bool,
    junit: str | None,
) -> int:
    """Find inputs on which Java and the shim, or a program, disagree.

    Mismatches are grouped by cause, and the smallest of each is shrunk. Exits with 0 if there is
    none, 1 if there is any, and 2 if it could not run.
    """
    cls, other = types.message_class(), "other" if against else "shim"
    total = count or (200 if against else 2000)
    seed = random.randrange(10**6) if seed is None else seed
    command = None if against is None else _command(against)
    with progress_bar("fuzzing") as progress:
        report = conformance.fuzz(cls, total, seed, command, lambda done: progress(done, total))
    if junit:
        cases = [
            Case(g.cause, cls.__qualname__, "failure", f"seed {seed}", _described(g, other))
            for g in report.groups
        ]
        write_junit(junit, "shim fuzz", cases or [Case(f"seed {seed}", cls.__qualname__)])
    if as_json:
        output.print_json(report.to_json())
        return int(bool(report.groups))
    for group in report.groups:
        click.echo(
            output.styled(f"{group.cause}: {output.plural(group.count, 'input')}", bold=True)
        )
        output.say(textwrap.indent(f"{_described(group, other)}\n\n{group.reproducer}", "  "))
    if report.groups:
        class_path = os.pathsep.join(map(str, loader_of(cls._layout.spec).paths))
        output.say(
            "Save a reproducer as Repro.java, and run:\n"
            f"java -cp {shlex.quote(class_path)} Repro.java\n"
        )
    verdict = output.styled(report.verdict, fg=output.VERDICT_COLOURS[report.verdict], bold=True)
    counts = f"{output.plural(report.mismatches, 'mismatch')} in {output.plural(total, 'input')}"
    click.echo(f"{verdict}  {counts}, seed {seed}")
    return int(bool(report.groups))
