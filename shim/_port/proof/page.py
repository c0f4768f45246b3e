"""A page with each method's Java beside its Python, and what was proved of it."""

from __future__ import annotations

from html import escape

from ..._output import atomic_output
from .report import MethodProof, Proof

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Proof of a port</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2em; }
h2 { font-size: 1em; margin: 2em 0 0.3em; }
p { margin: 0.3em 0; white-space: pre-wrap; }
div { display: grid; grid-template-columns: 1fr 1fr; gap: 1em; }
pre { margin: 0; padding: 0.5em; background: #f5f5f5; overflow-x: auto; }
mark { background: #ffe08a; }
.proved { color: #146c2e; } .differs, .untranslated { color: #b3261e; }
</style>
<h1>Proof of a port</h1>
"""


def _section(method: MethodProof) -> str:
    java = (f"{n:4}  {escape(x)}" for n, x in enumerate(method.java.split("\n"), method.line))
    python = (
        f"<mark>{n:4}! {escape(x)}</mark>" if n in method.lines_not_run else f"{n:4}  {escape(x)}"
        for n, x in method.python
    )
    sides = "".join("<pre>{}</pre>".format("\n".join(lines)) for lines in (java, python))
    return (
        f'<h2><span class="{method.status}">{method.status}</span> {escape(method.method)}</h2>\n'
        f"<p>{escape(f'{method.file}:{method.line}: {method.detail}')}</p>\n<div>{sides}</div>\n"
    )


def write(proof: Proof, path: str) -> None:
    summary = (
        f"<p>{proof.branches_run:,} of {proof.branches:,} statements and branches ran in calls "
        "that agreed. A line with <mark>!</mark> has one that did not.</p>\n"
    )
    with atomic_output(path) as file:
        text = "".join([_HEAD, summary, *map(_section, proof.methods)])
        file.write(text.encode(errors="backslashreplace"))
