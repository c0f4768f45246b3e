"""Runs the examples of a page.

A `text` block is what the `python` block before it prints, and so does a `java` block before that.
In a `console` block each `$` line is run, and must print the lines under it. A block whose first
line is a comment with a file name is that file.
"""

import contextlib
import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from shim.jvm import _jars

from . import ROOT, SAMPLES, run_java

BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```$")
FILE_NAME = re.compile(r"(?://|#) (\w+\.\w+)\n")


def run_javas(blocks, folder):
    """What each Java block prints. Its imports and static methods serve the later ones too."""
    imports, members = [], []
    for index, block in enumerate(blocks):
        lines = block.splitlines()
        imports += [line for line in lines if line.startswith("import ")]
        members += [line for line in lines if line.startswith("static ")]
        body = "\n".join(line for line in lines if not line.startswith(("import ", "static ")))
        members.append(f"static void block{index}() throws Exception {{\n{body}\n}}")
    calls = "".join(f"block{index}(); System.out.print('\\f');" for index in range(len(blocks)))
    main = f"public static void main(String[] arguments) throws Exception {{ {calls} }}"
    source = "\n".join([*imports, "public class Page {", *members, main, "}"])
    return run_java(folder, {"Page": source}, "Page", _jars.class_path("1.1.0")).split("\f")


def run_console(block):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    printed = ""
    for command in re.findall(r"(?m)^\$ (.*)", block):
        done = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
        printed += f"$ {command}\n{done.stdout}{done.stderr}"
    return re.sub(r"JDK \d+ with", "JDK 17 with", printed)


def results(page, folder):
    """Each block that shows output, with what was really printed for it. Works in `folder`."""
    shutil.copytree(SAMPLES, folder / "tests" / "samples")
    shutil.copytree(ROOT / "examples", folder / "examples")
    blocks = list(BLOCK.finditer(page))
    javas = [b[2] for b in blocks if b[1] == "java" and not FILE_NAME.match(b[2])]
    java_outputs, scope, printed = iter(run_javas(javas, folder) if javas else ()), {}, {}
    for block in blocks:
        language, content = block.groups()
        if name := FILE_NAME.match(content):
            (folder / name[1]).write_text(content)
        elif language == "java":
            printed = {"java": next(java_outputs)}
        elif language == "python":
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(compile(content, "example.py", "exec"), scope)
            printed["python"] = output.getvalue()
        elif language == "text":
            assert printed, f"nothing prints this:\n{content}"
            yield from ((block, text) for text in printed.values())
            printed = {}
        elif language == "console":
            yield block, run_console(content)
