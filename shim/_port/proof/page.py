"""A page with the Java beside its Python, line by line, and what was proved of each."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from ..._output import atomic_output
from .report import AGREES, PARTLY, PROVED, MethodProof, Proof, PythonLine

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Proof of a port</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2em; }
h2 { font-size: 1em; margin: 2em 0 0.3em; }
p { margin: 0.3em 0; white-space: pre-wrap; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
td { font: 13px monospace; white-space: pre-wrap; overflow-wrap: anywhere; vertical-align: top;
  padding: 0 0.5em; background: #f5f5f5; border: 1px solid white; }
.ran td { background: #e6f4ea; } .missed td { background: #fff4cc; }
mark { background: #ffd54f; }
.proved { color: #146c2e; } .differs, .untranslated { color: #b3261e; }
</style>
<h1>Proof of a port</h1>
"""
Row = tuple[list[tuple[int, str]], list[PythonLine]]


def _rows(method: MethodProof) -> Iterator[Row]:
    """A row starts with each statement that comes from a later line of Java."""
    java = list(enumerate(method.java.split("\n"), method.line))
    start, python = method.line, list[PythonLine]()
    for line in method.python:
        if line.origin > start:
            yield [each for each in java if start <= each[0] < line.origin], python
            start, python = line.origin, []
        python.append(line)
    yield [each for each in java if start <= each[0]], python


def _row(row: Row, method: MethodProof) -> str:
    java = (f"{number:4}  {escape(text)}" for number, text in row[0])
    python = (
        f"<mark>{n:4}! {escape(x)}</mark>" if n in method.lines_not_run else f"{n:4}  {escape(x)}"
        for n, x, _ in row[1]
    )
    is_missed = any(line.number in method.lines_not_run for line in row[1])
    kind = "missed" if is_missed else "ran" * (method.status in (PROVED, PARTLY))
    cells = "".join("<td>{}</td>".format("\n".join(lines)) for lines in (java, python))
    return f'<tr class="{kind}">{cells}</tr>\n'


def _section(method: MethodProof) -> str:
    return (
        f'<h2><span class="{method.status}">{method.status}</span> {escape(method.method)}</h2>\n'
        f"<p>{escape(f'{method.file}:{method.line}: {method.detail}')}</p>\n"
        f"<table>{''.join(_row(row, method) for row in _rows(method))}</table>\n"
    )


def _summary(proof: Proof) -> Iterator[str]:
    yield (
        f"{proof.branches_run:,} of {proof.branches:,} statements and branches ran in calls "
        "that agreed. Green rows did. A line with <mark>!</mark> has one that did not."
    )
    if proof.tests:
        agreed = sum(test.status == AGREES for test in proof.tests)
        yield f"{agreed:,} of {len(proof.tests):,} tests pass on both sides."
    for test in (test for test in proof.tests if test.status != AGREES):
        words = escape(f"{test.name}: {test.detail}")
        yield f'<span class="{test.status}">{test.status}</span> {words}'


def write(proof: Proof, path: str) -> None:
    summary = (f"<p>{text}</p>\n" for text in _summary(proof))
    with atomic_output(path) as file:
        text = "".join([_HEAD, *summary, *map(_section, proof.methods)])
        file.write(text.encode(errors="backslashreplace"))
