"""What `shim port` prints."""

from __future__ import annotations

import os
import shlex
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from .._port.model.nodes import MethodDecl
from .._port.model.symbols import Member
from .._port.outside.uses import java_uses, replacement_uses
from .._port.porting import Port
from .._port.proof.report import MainRun, Proof
from .._port.translation import Failure, Translation
from . import output

_COLOURS = {
    "proved": "green",
    "partly": "yellow",
    "differs": "red",
    "not run": "yellow",
    "untranslated": "red",
}
_OF_TESTS = {"agrees": "pass on both sides", "skipped": "skipped", "fails": "fail on both sides"}
_OF_TESTS |= {"differs": "differ", "not run": "not run", "untranslated": "untranslated"}
_MOST_BLOCKED, _MOST_REASONS, _MOST_FILES = 10, 5, 20


def _say_failure(failure: Failure) -> None:
    for reason in failure.reasons[:_MOST_REASONS]:
        place = "" if reason.text.startswith(reason.member) else f" {reason.member}:"
        output.say(f"{reason.path}:{reason.line}:{place} cannot port {reason.text}")
    if failure.reasons[_MOST_REASONS:]:
        output.say(f"  ... and {len(failure.reasons) - _MOST_REASONS} more, which --json lists")
    _say_members("blocks", failure.blocked)


def _say_members(words: str, members: Sequence[Member]) -> None:
    names, more = map(str, members[:_MOST_BLOCKED]), len(members) - _MOST_BLOCKED
    if members:
        output.say(f"  {words} {', '.join(names)}" + (f" and {more} more" if more > 0 else ""))


def _say_ways(translation: Translation) -> None:
    ways, program = translation.ways, translation.whole.program
    for replaced in replacement_uses(ways, program):
        if replaced.is_known:
            output.say(f"{replaced.name} of {ways.replacements.path} replaces {replaced.target}")
            _say_members("used by", replaced.users)
        else:
            output.warn(f"{ways.replacements.path}: the program does not use {replaced.target}")
    for use in java_uses(ways, program):
        output.say(
            f"Still needs Java: {use.library}, for {output.plural(len(use.members), 'member')}"
        )
        _say_members("such as" if use.members[_MOST_BLOCKED:] else "namely", use.members)
        _say_members("used by", use.users)
        _say_members("reached by", use.reaching)
    for library, count in Counter(x.declaration.cls.library for x in program.units).items():
        if library:
            output.say(f"Ported {output.plural(count, 'class')} of {library}.")


def _counts(translation: Translation) -> dict[str, int]:
    """Of the project's methods and constructors, with its tests."""
    ways, program = translation.ways, translation.whole.program
    written = {m for m, x in program.members.items() if isinstance(x, MethodDecl) and x.java}
    methods = {m for m in written if m.owner and not m.owner.library}
    failed = methods & {failure.member for failure in translation.failures}
    bridged = methods & {m for use in java_uses(ways, program) for m in use.users} - failed
    replaced = set(filter(ways.is_replaced, methods))
    found = {"bridged": len(bridged), "replaced": len(replaced), "untranslated": len(failed)}
    return {"translated": len(methods) - sum(found.values()), **found}


def say_translation(ported: Port, written: list[Path], out: str | None) -> None:
    translation = ported.translation
    for note in translation.notes:
        output.warn(f"{note.path}:{note.line}: {note.text}", "note")
    for failure in translation.failures:
        _say_failure(failure)
    if translation.gaps[1:]:
        output.say("What is missing, with the number of members that each blocks:")
        for gap in translation.gaps:
            output.say(f"{gap.affected:6,}  {gap.missing} (used by {len(gap.failures):,})")
    _say_ways(translation)
    left = (
        f" {output.plural(len(translation.failures), 'member')} could not be fully translated."
        if translation.failures
        else ""
    )
    count = output.plural(
        sum(not x.declaration.cls.library for x in translation.whole.program.units), "class"
    )
    output.say(f"Ported {count} against {ported.target.description}.{left}")
    for path in written[:_MOST_FILES]:
        output.say(f"  {path}")
    if written[_MOST_FILES:]:
        output.say(f"  ... and {len(written) - _MOST_FILES:,} more")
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
    for part in run.unchecked:
        output.say(f"{run.main}: not compared: {part}")
    if run.agrees and run.exit_status:
        output.warn(f"both sides failed{f' ({run.error})' if run.error else ''}")
    for part, text in run.differences.items():
        output.say(f"{run.main}: {part} differs:\n{textwrap.indent(text, '  ')}")
    if run.obstacle:
        output.say(f"{run.main}: no verdict: {run.obstacle}")


def _say_status(status: str, name: str, detail: str) -> None:
    word = output.styled(f"{status:13}", fg=_COLOURS.get(status, "yellow"))
    click.echo(
        f"{word} {output.safe(name)}: {output.safe(textwrap.indent(detail, ' ' * 14).lstrip())}"
    )


def say_proof(proof: Proof, java: str) -> None:
    for run in proof.runs:
        _say_run(run)
    for method in proof.methods:
        _say_status(method.status, method.method, method.detail)
    for test in (test for test in proof.tests if test.status not in ("agrees", "skipped")):
        _say_status(test.status, f"test {test.name}", test.detail)
    if tests := Counter(test.status for test in proof.tests):
        parts = (f"{tests[name]:,} {words}" for name, words in _OF_TESTS.items() if tests[name])
        output.say(f"{output.plural(tests.total(), 'test')}: {', '.join(parts)}.")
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


def translation_json(ported: Port, failures: list[Failure]) -> dict[str, Any]:
    translation = ported.translation
    return {
        "untranslated": list(map(_failure_json, failures)),
        "missing": [
            {"name": gap.missing, "users": len(gap.failures), "affected": gap.affected}
            for gap in translation.gaps
        ],
        "counts": _counts(translation),
        "needs_java": [
            {
                "library": use.library,
                "members": list(map(str, use.members)),
                "used_by": list(map(str, use.users)),
                "reached_by": list(map(str, use.reaching)),
            }
            for use in java_uses(translation.ways, translation.whole.program)
        ],
        "replacements": [
            {"replaces": use.target, "name": use.name, "used_by": list(map(str, use.users))}
            for use in replacement_uses(translation.ways, translation.whole.program)
        ],
        "notes": [{"file": n.path, "line": n.line, "text": n.text} for n in translation.notes],
    }
