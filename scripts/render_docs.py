"""Writes what the docs take from the code: the reference, the tutorial, and a picture."""

from html import escape
from pathlib import Path

from click.testing import CliRunner
from rich.console import Console
from rich.text import Text

import shim
from shim._cli.main import cli
from shim._teach.classroom import lessons, tutorial
from shim._teach.listing import markdown

DOCS = Path(__file__).parents[1] / "docs"
DOCUMENTED = ("DebugOptions", "DebugTensorWatch", "DebuggedDevice", "DebuggedGraph", "SaverDef")
INTRODUCTION = """\
# Reference: the five documented classes

<!-- Written by scripts/render_docs.py. -->

Import them from `shim`. `shim api NAME` prints the same for any class, with the methods that every
message and builder has. What a field means is documentation only: Java does not validate it, and
neither does the shim.
"""
TUTORIAL = """\
# Tutorial: the builder API and its bytes

<!-- Written by scripts/render_docs.py, from the lessons. -->

These are the lessons of [the classroom](classroom.md), where `shim learn` checks your answers and
shows each byte. Each example is in Java, with its Python folded away. Below is what it prints, and
the bytes of its last message. To run one yourself, start with `import org.tensorflow.proto.*;` in
Java, or `from shim.org.tensorflow.proto import *` in Python. The files that the
last lessons read are in `shim/_teach/classroom/lessons`."""
PASTED = "22 09 0a 04 6c 6f 73 73 1a 01 61 50 ac 02"
COLOURS = {1: "#ff7b72", 2: "#7ee787", 3: "#e3b341", 4: "#79c0ff"}  # by ANSI number


def reference() -> str:
    pages = (markdown(getattr(shim, name)._layout.spec) for name in DOCUMENTED)
    return "\n".join([INTRODUCTION, *(line for page in pages for line in page)])


def tutorial_page() -> str:
    course = enumerate(lessons.read_lessons(lessons.BUILT_IN), 1)
    sections = (section for each in course for section in tutorial.sections(*each))
    return "\n\n".join([TUTORIAL, *filter(None, sections)]) + "\n"


def picture() -> str:
    arguments = ["explain", "--hex", PASTED, "--type", "DebugOptions"]
    printed = CliRunner().invoke(cli, arguments, color=True, env={"NO_COLOR": None}).stdout
    lines = [f"$ shim explain --hex '{PASTED}' -t DebugOptions", *printed.splitlines()]
    svg = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{len(lines) * 19 + 24}" '
        'font-family="Menlo,Consolas,DejaVu Sans Mono,monospace" font-size="14" fill="#e6edf3">',
        '<rect width="100%" height="100%" rx="8" fill="#161b22"/>',
    ]
    for row, line in enumerate(lines):
        spans = ""
        for text, style, _ in Text.from_ansi(line).render(Console()):
            look = ""
            if style:
                look += f' fill="{COLOURS[style.color.number or 0]}"' if style.color else ""
                look += (' font-weight="bold"' if style.bold else "") + (
                    ' opacity=".6"' if style.dim else ""
                )
            spans += f"<tspan{look}>{escape(text)}</tspan>"
        svg.append(f'<text x="14" y="{row * 19 + 26}" xml:space="preserve">{spans}</text>')
    return "\n".join([*svg, "</svg>"]) + "\n"


RENDERED = {"reference.md": reference, "tutorial.md": tutorial_page, "explain.svg": picture}

if __name__ == "__main__":
    for name, render in RENDERED.items():
        (DOCS / name).write_text(render(), encoding="utf-8")
