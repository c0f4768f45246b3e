"""Measures the proof: plants a random fault in a port, and sees whether it is still called proved.

Faults go only into methods that are `proved` without one, since no other could be.
"""

import ast
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from click.testing import CliRunner
from support import ROOT

from shim._cli.main import cli

PROGRAMS = [
    *(
        path.with_suffix(".java")
        for folder in ("tests/port/programs", "tests/scenarios")
        for path in sorted((ROOT / folder).glob("*.expected"))
    ),
    ROOT / "tests/port/programs/shop",
]
SWAPS = [(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)]
SWAPS += [(ast.In, ast.NotIn), (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or)]
SWAPS += [(ast.LShift, ast.RShift), (ast.BitAnd, ast.BitOr), (ast.Break, ast.Continue)]
OTHER = {a: b for pair in SWAPS for a, b in (pair, pair[::-1])}
WRAPPERS = ("int8", "int16", "int32", "int64", "uint32", "uint64", "float32")


class Fault(NamedTuple):
    program: Path
    file: Path
    method: str
    node: ast.AST
    text: str  # what takes its place


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """The slips of a port by hand."""
    match node:
        case ast.Compare(left, [operator], right):
            yield ast.Compare(left, [OTHER[type(operator)]()], right)
        case ast.BinOp(left, operator, right) if type(operator) in OTHER:
            yield ast.BinOp(left, OTHER[type(operator)](), right)
        case ast.BoolOp(operator, values):
            yield ast.BoolOp(OTHER[type(operator)](), values)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Constant(str(value)):
            yield ast.Constant(value + "x")
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Call(ast.Name(name), [operand]) if name in WRAPPERS:
            yield operand
        case ast.Call(ast.Name("div" | "rem" as name), [left, right]):
            yield ast.BinOp(left, ast.FloorDiv() if name == "div" else ast.Mod(), right)
        case ast.Call(function, [first, second], []):
            yield ast.Call(function, [second, first], [])
        case ast.Break() | ast.Continue():
            yield OTHER[type(node)]()
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Raise():
            yield ast.Pass()


def running(node: ast.AST) -> Iterator[ast.AST]:
    """But for docstrings, annotations, and the parts of f-strings, which have no true place."""
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        yield node
        for name, part in [] if isinstance(node, ast.JoinedStr) else ast.iter_fields(node):
            parts = part if isinstance(part, list) else [part]
            for child in parts if name not in ("returns", "annotation", "decorator_list") else ():
                yield from running(child) if isinstance(child, ast.AST) else ()


def port(program: Path, *options: str | Path) -> dict:
    arguments = ["port", program, "--prove", "--json", "--timeout", "20", *options]
    return json.loads(CliRunner().invoke(cli, list(map(str, arguments))).stdout)


def faults_in(program: Path, out: Path) -> Iterator[Fault]:
    for method in port(program, "-o", out)["methods"]:
        if method["status"] == "proved":
            file = out / method["python_file"]
            function = next(
                node
                for node in ast.walk(ast.parse(file.read_bytes()))
                if isinstance(node, ast.FunctionDef) and node.lineno == method["python_line"]
            )
            for node in running(function):
                for changed in changes(node):
                    text = ast.unparse(changed)
                    text = f"({text})" if isinstance(changed, ast.expr) else text
                    yield Fault(program, file, method["method"], node, text)


def planted(fault: Fault) -> bytes:
    lines, node = fault.file.read_bytes().splitlines(keepends=True), fault.node
    start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
    end = sum(map(len, lines[: node.end_lineno - 1])) + node.end_col_offset
    return b"".join(lines)[:start] + fault.text.encode() + b"".join(lines)[end:]


def status_with(fault: Fault, out: Path) -> tuple[str, bool]:
    """The method's own, and whether anything differs."""
    whole = fault.file.read_bytes()
    fault.file.write_bytes(planted(fault))
    try:
        methods = port(fault.program, "--python", out)["methods"]
    finally:
        fault.file.write_bytes(whole)
    [own] = (each["status"] for each in methods if each["method"] == fault.method)
    return own, any(each["status"] == "differs" for each in methods)


def main(count: int, seed: int, folder: Path) -> None:
    (folder / "work").mkdir()
    os.chdir(folder / "work")
    faults = [fault for each in PROGRAMS for fault in faults_in(each, folder / each.stem)]
    statuses, refused = Counter[str](), 0
    for fault in Random(seed).sample(faults, count):
        status, differs = status_with(fault, folder / fault.program.stem)
        statuses[status] += 1
        refused += differs
        if status == "proved":
            place = f"{fault.file.name}:{fault.node.lineno}"
            print(
                f"{place}: {ast.unparse(fault.node)}  ->  {fault.text}",
                "(another differs)" * differs,
                flush=True,
            )
    print(f"Of {count} faults, drawn from {len(faults):,}: {dict(statuses)}.")
    print(
        f"{count - statuses['proved']} are not called proved, and with {refused} the port differs."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(int(sys.argv[1]), int(sys.argv[2]), Path(name))
