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
from ...jvm._jdk import quiet_options
from ...jvm._machine import jdk_version
from ..model.symbols import ClassInfo
from .folders import Workplace
from .instrumenting import Instruments
from .marking import Mark
from .python_side import PythonSide

# Nothing that the two sides share may depend on this machine's language.
_JAVA_OPTIONS = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
_JAVA_OPTIONS += ["-Duser.language=en", "-Duser.country=US"]
# A `Logger` then prints as ours does, without the time.
_JAVA_OPTIONS += ["-Djava.util.logging.SimpleFormatter.format=%4$s: %5$s%6$s%n"]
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
    instruments: Instruments
    python: PythonSide
    stdin: Path | None
    seconds: float
    is_modelled: bool  # whether the shim follows this very protobuf-java

    tape: str = "tape"  # the file of Java's readings of the clock and of chance

    @property
    def notes(self) -> Path:
        """The folder through which we and the two sides talk."""
        return self.scratch / "notes"

    @property
    def environment(self) -> dict[str, str]:
        (temporary := self.scratch / "tmp").mkdir(exist_ok=True)
        paths = [str(self.python.root), str(self.scratch / "port"), os.getenv("PYTHONPATH", "")]
        return os.environ | {
            "LC_ALL": "C.UTF-8",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "PYTEST_ADDOPTS": "",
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

    def java_command(self, class_path: Sequence[Path], *more: str) -> list[str]:
        options = [*_JAVA_OPTIONS, f"-Djava.io.tmpdir={self.environment['TMPDIR']}"]
        options += [f"-Dprotoshim.folder={self.notes}", f"-Dprotoshim.modelled={self.is_modelled}"]
        options += [*quiet_options(jdk_version()), *more]
        options += ["-cp", os.pathsep.join(str(path.resolve()) for path in class_path)]
        return [str(Path(find_javac()).with_name("java")), *options]

    def java(self, main: str, more: Sequence[str] = (), class_path: Sequence[Path] = ()) -> Run:
        """The first run with a tape writes it, and later ones read it."""
        class_path = class_path or self.instruments.plain
        command = self.java_command(class_path, f"-Dprotoshim.tape={self.tape}", *more)
        return self._run("Java", [*command, main])

    def port(self, **asked: object) -> tuple[Run, set[Mark]]:
        """With the points of the port that have run. `traced.py` says what can be asked."""
        python, notes = self.python, self.notes / "asked.json"
        asked |= {"files": list(map(str, python.files)), "root": str(python.root)}
        asked |= {"tape": str(self.notes / self.tape), "is_ours": python.is_ours}
        notes.write_text(json.dumps(asked))
        run = self._run("Python", [sys.executable, Path(__file__).with_name("traced.py"), notes])
        marks = json.loads(notes.read_text())
        return run, {(file, point) for file, point in marks} if isinstance(marks, list) else set()

    def main_of(self, cls: ClassInfo) -> dict[str, object]:
        return {"module": self.python.module_of(cls), "file": str(self.python.file_of(cls))}
