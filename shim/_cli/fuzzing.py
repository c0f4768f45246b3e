"""`shim fuzz`."""

from __future__ import annotations

import random
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import Any

import click

from .. import conformance
from ..conformance._files import CannotRun
from ..conformance._sides import IMPLEMENTATIONS, TIMEOUT, Implementation, implementation_named
from . import fuzz_reports, output
from .gate import Gate, Row, gate_options
from .junit import write_junit
from .markdown import write_markdown
from .options import examples, json_option, junit_option, markdown_option, type_options
from .progress import progress_bar
from .report_files import ReportingCommand
from .settings import settings
from .types import Types


def _command(option: str, text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise CannotRun(f"--{option}: {error}.") from None
    if not words or not shutil.which(words[0]):
        raise CannotRun(f"--{option}: there is no program {(words or [''])[0]!r} that can run.")
    return words


def _implementations(words: tuple[str, ...]) -> list[Implementation]:
    try:
        return list(dict.fromkeys(implementation_named(x) for w in words for x in w.split(",")))
    except ValueError as error:
        raise CannotRun(f"--impl: {error}") from None


def _write_testee(folder: Path, libraries: list[Implementation], cls: Any) -> None:
    if len(libraries) != 1:
        raise CannotRun("--write-testee needs one --impl.")
    if folder.exists() and any(folder.iterdir()):
        raise CannotRun(f"{folder} is not empty. Name a new folder for --write-testee.")
    [library], spec = libraries, cls._layout.spec
    with tempfile.TemporaryDirectory() as scratch:
        library.write(Path(scratch), spec)
        shutil.copytree(scratch, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    build, start = library.steps
    output.say(f"Wrote {folder / library.source}. It says where your own classes go.")
    output.say(f"In that folder, run `{build}`. Then fuzz with --testee {start!r}.")


def _rivals(libraries: list[Implementation], given: dict[str, Any]) -> list[fuzz_reports.Rival]:
    commands = {
        key: _command(key, given[key]) for key in ("against", "testee") if given[key] is not None
    }
    found = [fuzz_reports.Rival(str(x), {"impl": f"{x.name}@{x.version}"}, x) for x in libraries]
    names = {"against": "other", "testee": "testee"}
    found += (fuzz_reports.Rival(names[key], {key: words}) for key, words in commands.items())
    return found or [fuzz_reports.Rival("shim", {})]


@click.command(
    cls=ReportingCommand,
    epilog=examples(
        "shim fuzz --proto ledger.proto --type Entry --impl go --impl python --allow spelling",
        "shim fuzz --proto ledger.proto --type Entry --testee ./testee --baseline known.txt",
        "shim fuzz --type Example --against './roundtrip --quiet' --seed 7",
    ),
)
@type_options
@click.option(
    "--impl",
    multiple=True,
    metavar="NAME[@VERSION]",
    help=f"A library to fetch and try, with its toolchain: {', '.join(IMPLEMENTATIONS)}.",
)
@click.option(
    "--testee",
    metavar="CMD",
    help="A program that speaks the protocol of Google's conformance suite.",
)
@click.option(
    "--write-testee",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the source of that library's testee, to put your own classes in.",
)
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
@click.option(
    "--seed", type=int, help="Repeats an earlier run. [default: a new one, or 0 with a baseline]"
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=TIMEOUT,
    metavar="SECONDS",
    help=f"For each answer. [default: {TIMEOUT}]",
)
@gate_options
@json_option
@junit_option
@markdown_option
def fuzz(types: Types, gate: Gate, count: int | None, seed: int | None, **given: Any) -> int:
    """Find inputs on which Java and another implementation, or the shim, disagree.

    Mismatches are grouped by cause and effect, and the smallest of each is shrunk. Exits with 0 if
    there is none but those allowed or known, 1 if there is any, and 2 if it could not run.
    """
    has_program = given["against"] is not None or given["testee"] is not None
    libraries = _implementations(given["impl"] or (() if has_program else settings()["impl"]))
    cls = types.message_class()
    if given["write_testee"]:
        _write_testee(given["write_testee"], libraries, cls)
        return 0
    total = count or (200 if given["against"] else 2000)
    seed = seed if seed is not None else 0 if gate.baseline else random.randrange(10**6)
    results = []
    for rival in _rivals(libraries, given):
        with progress_bar(f"fuzzing {rival.name}") as progress:
            report = conformance.fuzz(
                cls,
                total,
                seed,
                progress=lambda done: progress(done, total),
                timeout=given["timeout"],
                **rival.options,
            )
        results.append(fuzz_reports.Result(rival, report, cls))
    rows = [
        Row(x.subject, each, f"seed {seed}")
        for x in results
        for g in x.report.groups
        for each in g.by_field
    ]
    gate.judge((x.subject for x in results), rows, all(x.report.inputs == total for x in results))
    if given["junit"]:
        write_junit(given["junit"], "shim fuzz", [*fuzz_reports.cases(results, gate)])
    if given["markdown"]:
        summary = "\n".join(fuzz_reports.markdown(results))
        write_markdown(given["markdown"], "shim fuzz", gate, summary, [])
    if given["as_json"]:
        output.print_json(fuzz_reports.as_json(results) | gate.to_json())
    else:
        fuzz_reports.show(results, gate)
    return int(bool(gate.new))
