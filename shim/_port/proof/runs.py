"""Runs `main` on each side, in a process of its own."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...jvm._compiler import find_javac
from ..model.symbols import ClassInfo
from .folders import Workplace
from .marking import Mark
from .python_side import PythonSide

# Nothing that the two sides share may depend on this machine's language.
_JAVA_OPTIONS = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
_JAVA_OPTIONS += ["-Duser.language=en", "-Duser.country=US"]
# With these, what depends on an identity hash code differs between two runs of the Java.
OTHER_HASHES = ["-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3"]
_KEPT_ERRORS = 1 << 18  # bytes, from the end


class TooSlow(Exception):
    """Its text says which side."""


@dataclass(frozen=True)
class Run:
    output: Path
    errors: str
    status: int
    files: dict[str, Path | None]

    @property
    def uncaught(self) -> str | None:
        found = re.search(r'(?m)^Exception in thread "main" ([\w.$]+)', self.errors)
        return found and found[1]


@dataclass(frozen=True)
class Stage:
    workplace: Workplace
    scratch: Path
    class_path: Sequence[Path]
    python: PythonSide
    stdin: Path | None
    seconds: float

    @property
    def environment(self) -> dict[str, str]:
        (temporary := self.scratch / "tmp").mkdir(exist_ok=True)
        paths = [str(self.python.root), str(self.scratch / "port"), os.getenv("PYTHONPATH", "")]
        return os.environ | {
            "LC_ALL": "C.UTF-8",
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)),
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    def _run(self, side: str, command: Sequence[str | Path]) -> Run:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        with (
            open(self.stdin or os.devnull, "rb") as stdin,
            open(folder / "output", "wb") as stdout,
            open(folder / "errors", "w+b") as stderr,
        ):
            try:
                done = subprocess.run(
                    [*command, *self.workplace.arguments],
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=self.workplace.fresh(),
                    env=self.environment,
                    timeout=self.seconds,
                )
            except subprocess.TimeoutExpired:
                raise TooSlow(
                    f"the {side} ran for over {self.seconds:g} s. Raise --timeout"
                ) from None
            stderr.seek(max(stderr.seek(0, os.SEEK_END) - _KEPT_ERRORS, 0))
            errors = stderr.read().decode(errors="replace")
        return Run(folder / "output", errors, done.returncode, self.workplace.changes())

    def java(
        self, cls: ClassInfo, more: Sequence[str] = (), class_path: Sequence[Path] = ()
    ) -> Run:
        options = [*_JAVA_OPTIONS, *more, f"-Djava.io.tmpdir={self.environment['TMPDIR']}"]
        paths = (str(path.resolve()) for path in class_path or self.class_path)
        options += ["-cp", os.pathsep.join(paths)]
        return self._run("Java", [Path(find_javac()).with_name("java"), *options, cls.name])

    def port(self, cls: ClassInfo, recording: object = None) -> tuple[Run, set[Mark]]:
        """With the points of the port that have run."""
        python, notes = self.python, self.scratch / "entered.json"
        notes.write_text(
            json.dumps({"files": list(map(str, python.files)), "recording": recording})
        )
        launcher: list[str | Path] = [
            sys.executable,
            Path(__file__).with_name("traced.py"),
            notes,
            python.root,
        ]
        run = self._run("Python", [*launcher, python.module_of(cls), python.file_of(cls)])
        return run, {(file, point) for file, point in json.loads(notes.read_text())}
