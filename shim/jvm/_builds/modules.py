"""What a build says of itself."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from ..._runtime.api import SchemaError
from ..._urls import without_secrets

_SHOWN_LINES = 10


class BuildFailed(SchemaError):
    """With the tool's own words."""


@dataclass(frozen=True)
class Module:
    folder: Path
    name: str
    version: str
    sources: list[Path]  # folders or files
    outputs: list[Path]  # with its classes and its resources
    class_path: list[Path]  # of its dependencies
    test_sources: list[Path] = field(default_factory=list)
    test_outputs: list[Path] = field(default_factory=list)
    included: Sequence[str] = ("*",)  # patterns of the test classes that the build runs
    excluded: Sequence[str] = ()
    not_compiled: Sequence[str] = ()  # patterns of sources that the build leaves out

    def compiles(self, source: Path) -> bool:
        return not any(fnmatchcase(source.with_suffix("").as_posix(), x) for x in self.not_compiled)

    def runs(self, test_class: str) -> bool:
        path = "/" + test_class.replace(".", "/")
        return any(fnmatchcase(path, each) for each in self.included) and not any(
            fnmatchcase(path, each) for each in self.excluded
        )


@dataclass(frozen=True)
class Build:
    modules: list[Module]  # the one at the top comes first
    failure: str = ""  # what went wrong in a build that could still answer

    @property
    def outputs(self) -> list[Path]:
        return [path for module in self.modules for path in module.outputs if path.exists()]

    @property
    def dependencies(self) -> list[Path]:
        own = {path for module in self.modules for path in (*module.outputs, *module.test_outputs)}
        entries = dict.fromkeys(path for module in self.modules for path in module.class_path)
        return [path for path in entries if path not in own and path.exists()]


def failure_of(command: Sequence[str | Path], folder: Path) -> str:
    """Runs it, and gives the start of what it has said if it fails."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    text = re.sub(r"\x1b\[\d*m", "", done.stdout + done.stderr)
    text = re.split(r"\[ERROR\] (?:-> \[Help|To see the full)|\* Try:", text)[
        0
    ]  # the rest is advice
    lines = [line for line in text.splitlines() if line.removeprefix("[ERROR]").strip()]
    said = without_secrets("\n".join(lines[:_SHOWN_LINES])) or f"exit status {done.returncode}"
    return said if done.returncode else ""


def class_patterns(written: Sequence[str]) -> list[str]:
    """Ant's, as both tools take them, for `fnmatch` on a class's path."""
    parts = (part.strip() for each in written for part in each.split(","))
    paths = (re.sub(r"\.(java|class|\*)$", "", part).replace(".", "/") for part in parts)
    return ["*/" + path.replace("/**/", "/*").removeprefix("**/") for path in paths]
