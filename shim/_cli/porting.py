"""`shim port`."""

from __future__ import annotations

import os
import shlex
import tempfile
import textwrap
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import output
from .options import EXISTING_FILE, examples, include_option, json_option, release_choice

if TYPE_CHECKING:
    from .._port.porting import Port
    from .._port.projects.project import Project
    from .._port.proof.report import MainRun, Proof
    from .._port.translation import Failure

_COLOURS = {
    "proved": "green",
    "partly": "yellow",
    "differs": "red",
    "not run": "yellow",
    "untranslated": "red",
}
_ONLY_WITH_PROVE = ("python", "workdir", "main", "stdin", "html")
_MOST_BLOCKED, _MOST_REASONS = 10, 5


class _WithProgramArguments(click.Command):
    """Click would add what follows `--` to the sources."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        at = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:at])
        ctx.params["arguments"] = args[at + 1 :]
        return rest


def _say_failure(failure: Failure) -> None:
    for reason in failure.reasons[:_MOST_REASONS]:
        place = "" if reason.text.startswith(reason.member) else f" {reason.member}:"
        output.say(f"{reason.path}:{reason.line}:{place} cannot port {reason.text}")
    if failure.reasons[_MOST_REASONS:]:
        output.say(f"  ... and {len(failure.reasons) - _MOST_REASONS} more, which --json lists")
    names, more = map(str, failure.blocked[:_MOST_BLOCKED]), len(failure.blocked) - _MOST_BLOCKED
    if failure.blocked:
        output.say(f"  blocks {', '.join(names)}" + (f" and {more} more" if more > 0 else ""))


def _say_translation(ported: Port, written: list[Path], out: str | None) -> None:
    translation = ported.translation
    for note in translation.notes:
        output.warn(f"{note.path}:{note.line}: {note.text}", "note")
    for failure in translation.failures:
        _say_failure(failure)
    if translation.gaps[1:]:
        output.say("What is missing, by the members that use it or can reach one that does:")
        for gap in translation.gaps:
            output.say(f"{gap.affected:6,}  {gap.missing} (used by {len(gap.failures):,})")
    left = (
        f", but for {output.plural(len(translation.failures), 'member')}"
        if translation.failures
        else ""
    )
    count = output.plural(len(translation.modules), "class")
    output.say(f"Ported {count} against {ported.target.description}{left}.")
    for path in written:
        output.say(f"  {path}")
    for module in translation.main_modules if out else ():
        setting = f"PYTHONPATH={shlex.quote(out or '')}"
        setting = f'set "PYTHONPATH={out}" &&' if os.name == "nt" else setting
        output.say(f"Run it: {setting} python -m {module}")
    if not out:
        output.say("Nothing was written. Name a folder with -o.")


def _say_run(run: MainRun) -> None:
    if run.agrees:
        parts = (
            f"{output.plural(run.output_bytes, 'byte')} of output, exit status {run.exit_status}"
        )
        output.say(
            f"{run.main}: the same on both sides: {parts}, {output.plural(len(run.files), 'file')}"
        )
    if run.agrees and run.exit_status:
        output.warn(f"both sides failed{f' ({run.error})' if run.error else ''}")
    for part, text in run.differences.items():
        output.say(f"{run.main}: {part} differs:\n{textwrap.indent(text, '  ')}")
    if run.obstacle:
        output.say(f"{run.main}: no verdict: {run.obstacle}")


def _say_proof(proof: Proof, java: str) -> None:
    for run in proof.runs:
        _say_run(run)
    for method in proof.methods:
        detail = textwrap.indent(method.detail, " " * 14).lstrip()
        status = output.styled(f"{method.status:13}", fg=_COLOURS[method.status])
        click.echo(f"{status} {output.safe(f'{method.method}: {detail}')}")
    counts = Counter(method.status for method in proof.methods)
    output.say(", ".join(f"{counts[name]} {name}" for name in _COLOURS) + f", on {java}.")
    if proof.branches:
        share = f"{proof.branches_run:,} of {proof.branches:,}"
        output.say(f"{share} statements and branches ran in calls that agreed.")


def _failure_json(failure: Failure) -> dict[str, Any]:
    return {
        "member": str(failure.member),
        "reasons": [{"file": r.path, "line": r.line, "text": r.text} for r in failure.reasons],
        "blocks": list(map(str, failure.blocked)),
    }


def _project_in(sources: tuple[str, ...], scratch: Path) -> Project | None:
    from .._port.projects import maven, project

    if not any(map(maven.is_project, sources)):
        return None
    if sources[1:]:
        raise click.UsageError("Name a Maven project alone, or pass --no-build.")
    output.warn(f"asking Maven about {sources[0]}, which runs its build's plugins", "note")
    return project.read_project(Path(sources[0]), scratch)


def _status(proof: Proof | None, is_whole: bool) -> int:
    if not is_whole or (proof and any(method.status == "differs" for method in proof.methods)):
        return 1
    if proof is None:
        return 0
    is_shown = any(method.status in ("proved", "partly") for method in proof.methods)
    return 0 if is_shown and not any(run.obstacle for run in proof.runs) else 2


@click.command(
    cls=_WithProgramArguments,
    epilog=examples(
        "shim port PruneGraph.java -o out",
        "shim port src/main/java --proto parcel.proto -o out --prove -- in.csv out.pb",
        "shim port PruneGraph.java --prove --python mine.py",
    ),
)
@click.argument(
    "sources", nargs=-1, required=True, type=click.Path(exists=True), metavar="SOURCES... [-- ARGS]"
)
@click.option("-o", "--out", type=click.Path(file_okay=False), help="The folder for the Python.")
@click.option("--no-build", is_flag=True, help="Take a Maven project's folder as plain sources.")
@click.option("--force", is_flag=True, help="Overwrite files that have been edited.")
@click.option(
    "--jar", multiple=True, metavar="PATH", help="A jar or a class path that the Java needs."
)
@click.option("--proto", multiple=True, type=EXISTING_FILE, help="Your own .proto file.")
@include_option
@click.option(
    "--release",
    type=release_choice,
    help="TF Java's [default: the first with which it compiles], or for your own schema "
    "protobuf-java's.",
)
@click.option("--prove", is_flag=True, help="Run the Java and the Python, and compare them.")
@click.option(
    "--python",
    type=click.Path(exists=True, path_type=Path),
    help="Prove this file or folder, and write nothing.",
)
@click.option(
    "--workdir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of which each side gets a copy [default: the current one].",
)
@click.option("--main", metavar="CLASS", help="The class to run [default: each with a main].")
@click.option(
    "--stdin",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Standard input for both sides.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=300,
    metavar="SECONDS",
    help="For each run [default: 300].",
)
@click.option(
    "--html",
    type=click.Path(dir_okay=False),
    help="Write a page with each method's Java beside its Python, and what was proved.",
)
@json_option
def port(
    sources: tuple[str, ...], out: str | None, prove: bool, arguments: list[str], **options: Any
) -> int:
    """Translate a Java program to Python, and prove it by running both.

    SOURCES are .java files or folders, or a Maven project, whose build is then run. Nothing else
    runs without --prove, which passes ARGS to main.

    Exits with 1 if something is untranslated or differs, and with 2 if there is no verdict.
    """
    from .._port import porting, saving
    from .._port.front.sources import read_sources
    from .._port.projects import packaging
    from .._port.proof import page, proving
    from .._port.targets import targets
    from ..jvm._machine import jdk_version

    needless = [f"--{name}" for name in _ONLY_WITH_PROVE if options[name]] + ["ARGS"] * bool(
        arguments
    )
    if needless and not prove:
        raise click.UsageError(f"{needless[0]} is for --prove.")
    if (by_hand := options["python"]) and out:
        raise click.UsageError("--python writes nothing, so leave out -o.")
    with tempfile.TemporaryDirectory(prefix="shim-port-") as name:
        project = _project_in(sources, Path(name)) if not options["no_build"] else None
        files = project.sources if project else read_sources(sources)
        jars = [*(project.jars if project else ()), *options["jar"]]
        release = options["release"] or (project.release if project else None)
        choices = targets(release, options["proto"], options["include"], jars, files)
        ported = porting.port(files, choices, Path(name), has_scripts=bool(project))
        written = saving.save(ported, Path(out), options["force"]) if out else []
        if project and out:
            for path in packaging.finish(project, ported.translation, Path(out), options["force"]):
                output.warn(f"{path} has been edited, so it is left as it is", "note")
        left_over = saving.left_over(Path(out), written) if out else []
        if not (options["as_json"] or by_hand):
            _say_translation(ported, written, out)
            for path in left_over:
                output.say(f"{path} is from an earlier port: its class is not among these files.")
        working = options["workdir"] or Path()
        request = proving.Request(
            arguments,
            working,
            by_hand,
            options["main"],
            options["stdin"],
            options["timeout"],
            project,
        )
        proof = proving.prove(ported, request, Path(name)) if prove else None
        if proof and options["html"]:
            page.write(proof, options["html"])
    failures = [] if by_hand else ported.translation.failures
    java = f"JDK {jdk_version()} with {ported.target.description}"
    if options["as_json"]:
        notes = ported.translation.notes
        output.print_json(
            {
                "release": ported.target.release,
                "java": java,
                "files": list(map(str, written)),
                "left_over": list(map(str, left_over)),
                "untranslated": list(map(_failure_json, failures)),
                "missing": [
                    {"name": gap.missing, "users": len(gap.failures), "affected": gap.affected}
                    for gap in ported.translation.gaps
                ],
                "notes": [{"file": n.path, "line": n.line, "text": n.text} for n in notes],
                **(proof.as_json() if proof else {}),
            }
        )
    elif proof:
        _say_proof(proof, java)
    return _status(proof, not failures)
