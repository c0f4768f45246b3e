"""How a port reads: its helper calls, its length beside the Java's, and its type errors.

    python scripts/measure_ports.py JAVA_FOLDER PORT_FOLDER

Tests, libraries and schemas are left out. A possible null is counted apart from other type errors.
"""

import ast
import io
import json
import re
import subprocess
import sys
import tokenize
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

STAMP = "# Ported from Java"
JAVA_TOKEN = re.compile(
    r'//.*|/\*[\s\S]*?\*/|("(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|\d[\w.]*|\w+|->|::|\.\.\.'
    r"|&&|\|\||\+\+|--|<<=?|>>>?=|[-+*/%&|^!=<>]=|\S)"
)
# Their static methods stand in for Python's operators and methods.
PLAIN = {"String", "CharSequence", "Class", "Objects", "Number"}
BOXES = {"Long", "Float", "Short", "Byte", "Character"}
ABOUT_NULL = re.compile(
    r'Item "None" of|\| None"|"None"|\| None[,\]]|reportOptional|\bNone\b.*is not assignable'
)


def is_test(path: Path) -> bool:
    return bool(re.search(r"(?i)(^|/)tests?/|Test(Case)?s?\.\w+$|/Test\w+\.\w+$", path.as_posix()))


def java_files(folder: Path) -> list[Path]:
    files = (
        f for f in folder.rglob("*.java") if f.is_file() and not is_test(f.relative_to(folder))
    )
    return [f for f in files if "protocol buffer compiler" not in f.read_text(errors="replace")]


def python_files(folder: Path, java: list[Path]) -> list[Path]:
    names = {file.stem.lower() for file in java}
    files = (f for f in folder.rglob("*.py") if "_libraries" not in f.parts)
    ported = (f for f in files if f.read_text().startswith(STAMP))
    return sorted(f for f in ported if f.stem.replace("_", "").lower() in names)


def python_tokens(text: str) -> int:
    """Without comments, docstrings and layout, as the Java's are without comments."""
    kinds = (tokenize.NAME, tokenize.NUMBER, tokenize.OP, tokenize.STRING)
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    return sum(token.type in kinds and not token.string.startswith('"""') for token in tokens)


def helper_calls(text: str) -> Iterator[str]:
    nodes = list(ast.walk(ast.parse(text)))
    imports = (x for x in nodes if isinstance(x, ast.ImportFrom) and x.module == "shim.java")
    helpers = {name.name for each in imports for name in each.names} | BOXES
    decorators = {each for node in nodes for each in getattr(node, "decorator_list", ())}
    for call in (x for x in nodes if isinstance(x, ast.Call) and x not in decorators):
        name = ast.unparse(call.func)
        if name in helpers or (name.count(".") == 1 and name.partition(".")[0] in PLAIN):
            yield name


def type_errors(folder: Path, files: list[Path]) -> dict[str, list[str]]:
    names = [str(file.relative_to(folder)) for file in files]
    mypy = ["mypy", "--explicit-package-bases", "--follow-imports=silent", "--no-error-summary"]
    pyright = ["pyright", "--outputjson", "--pythonpath", sys.executable]
    by_mypy, by_pyright = (
        subprocess.run(
            [sys.executable, "-m", *command, *names], cwd=folder, capture_output=True, text=True
        ).stdout
        for command in (mypy, pyright)
    )
    return {
        "mypy": [line for line in by_mypy.splitlines() if ": error:" in line],
        "pyright": [
            f"{Path(each['file']).name}:{each['range']['start']['line'] + 1}: "
            f"{' '.join(each['message'].split())} [{each.get('rule')}]"
            for each in json.loads(by_pyright)["generalDiagnostics"]
            if each["severity"] == "error"
        ],
    }


def main(java_folder: Path, folder: Path, *options: str) -> None:
    java = java_files(java_folder)
    files = python_files(folder, java)
    texts = [file.read_text() for file in files]
    helpers = Counter(name for text in texts for name in helper_calls(text))
    lines = sum(text.count("\n") for text in texts)
    tokens = sum(bool(x) for f in java for x in JAVA_TOKEN.findall(f.read_text(errors="replace")))
    print(f"{lines:,} lines, with {100 * helpers.total() / lines:.1f} helper calls in each 100")
    print(", ".join(f"{name} {count}" for name, count in helpers.most_common(16)))
    print(f"{sum(map(python_tokens, texts)) / tokens:.2f} times the Java's {tokens:,} tokens")
    for checker, errors in ({} if "--no-types" in options else type_errors(folder, files)).items():
        others = [error for error in errors if not ABOUT_NULL.search(error)]
        print(f"{checker}: {len(errors) - len(others)} possible nulls, {len(others)} other errors")
        print("".join(f"  {error}\n" for error in others), end="")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:])
