"""Compiles our Java, and makes the copies of the program's classes that call it."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from ...jvm import _jars
from ...jvm._machine import Loader, jdk_class, start
from ..front.javac import Compilation
from ..front.sources import Source

_OURS = Path(__file__).with_name("java")


class Instruments:
    def __init__(self, classes: Path, libraries: Sequence[Path], scratch: Path) -> None:
        self._classes, self.libraries, self._scratch = classes, list(libraries), scratch

    def compiled(self, names: Sequence[str], more: Sequence[Path]) -> Path:
        files = sorted(file for name in names for file in _OURS.glob(name))
        sources = [Source(file.name, file.read_text(encoding="utf-8")) for file in files]
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        (compilation := Compilation(sources, [*more, *self.libraries], folder)).analysed()
        compilation.generate()
        return compilation.classes

    @cached_property
    def tools(self) -> Path:
        return self.compiled(["*.java"], _jars.class_path(_jars.ASM))

    def copy(self, recorded: Collection[str] = (), is_guarded: bool = False) -> Path:
        """In each copy, the clock and chance are those of `World.java`."""
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        shutil.copytree(self._classes, folder, dirs_exist_ok=True)
        instrumenter = Loader([self.tools, *_jars.class_path(_jars.ASM)])["protoshim.Instrumenter"]
        listed, as_array = (
            jdk_class("java.util.HashSet")(list(recorded)),
            start().JArray(start().JByte),
        )
        for file in folder.rglob("*.class"):
            changed = instrumenter.instrumented(as_array(file.read_bytes()), listed, is_guarded)
            file.write_bytes(bytes(changed))
        return folder

    @cached_property
    def plain(self) -> list[Path]:
        """The class path of a run that is not recorded."""
        return [self.copy(), self.tools, *self.libraries]
