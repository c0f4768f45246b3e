"""Runs javac in our JVM. It analyses the sources, and runs none of them."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ...jvm._compiler import find_javac
from ...jvm._machine import jdk_class, jdk_version, start
from ..model.problems import CannotPort
from .sources import Source

_SHOWN_ERRORS = 10
_MISSING = ("compiler.err.doesnt.exist", "compiler.err.cant.resolve", "compiler.err.cant.access")


# JDK 17 knows a few of these as previews, and takes the others for plain mistakes.
_JAVA_21 = {
    "A record pattern": r"\b(instanceof|case)\s+[\w.]+(<[^(]*>)?\s*\(",
    "A pattern in a switch": r"patterns in switch|\bcase\s+[\w.<>\[\]]+\s+\w+\s*(when|->|:)",
    "`case null`": r"null in switch",
    "That method": r"symbol: +method (reversed|(get|add|remove)(First|Last))\(",
}


def _needs_java_21(error: str) -> str:
    found = next((name for name, sign in _JAVA_21.items() if re.search(sign, error)), None)
    if found is None or jdk_version() >= 21:
        return ""
    return f"\n  {found} needs JDK 21, and this is {jdk_version()}. Set JAVA_HOME to a later one."


class DoesNotCompile(CannotPort):
    def __init__(self, errors: list[str], missing: list[str], is_syntax: bool) -> None:
        more = len(errors) - _SHOWN_ERRORS
        lines = errors[:_SHOWN_ERRORS] + ([f"... and {more} more"] if more > 0 else [])
        super().__init__("\n".join(["the Java does not compile:", *lines]))
        self.count, self.missing, self.is_syntax = len(errors), missing, is_syntax


class Compilation:
    """javac gets copies in `folder`, without a byte order mark and with plain line ends."""

    def __init__(self, sources: Sequence[Source], class_path: Sequence[Path], folder: Path) -> None:
        find_javac()
        compiler = jdk_class("javax.tools.ToolProvider").getSystemJavaCompiler()
        self.classes = folder / "classes"
        self.classes.mkdir(exist_ok=True)
        self._sources = {}
        for index, source in enumerate(sources):
            copy = folder / str(index) / f"{Path(source.path).stem}.java"
            copy.parent.mkdir(exist_ok=True)
            copy.write_text(source.text, encoding="utf-8", newline="\n")
            self._sources[str(index)] = source
        self._diagnostics = jdk_class("javax.tools.DiagnosticCollector")()
        self._locale = jdk_class("java.util.Locale").ROOT
        self._files = compiler.getStandardFileManager(None, self._locale, None)
        level = "21" if jdk_version() >= 21 else "17"
        options = [
            "-Xmaxerrs",
            "10000",
            "-proc:none",
            "-nowarn",
            "-parameters",  # which also makes it read their names from jars
            "-encoding",
            "UTF-8",
            "-d",
            str(self.classes),
        ]
        options += ["-cp", os.pathsep.join(map(str, class_path)), "-sourcepath", ""]
        options += ["-source", level, "-target", level] if jdk_version() > int(level) else []
        copies = [str(path) for i in self._sources for path in (folder / i).iterdir()]
        self.task = compiler.getTask(
            jdk_class("java.io.StringWriter")(),
            self._files,
            self._diagnostics,
            jdk_class("java.util.ArrayList")(options),
            None,
            self._files.getJavaFileObjectsFromStrings(copies),
        )

    def _source_of(self, file: Any) -> Source:
        return self._sources[Path(str(file.getName())).parent.name]

    def analysed(self) -> list[tuple[Source, Any]]:
        try:
            trees = list(self.task.parse())
            self._check(is_syntax=True)
            self.task.analyze()
        except start().JException as error:
            if "StackOverflowError" in str(error):
                raise CannotPort("the Java is nested too deeply for javac.") from None
            raise
        self._check()
        return [(self._source_of(tree.getSourceFile()), tree) for tree in trees]

    def generate(self) -> None:
        """Writes the class files. The trees are of no use after it."""
        self.task.generate()
        self._check()

    def _check(self, is_syntax: bool = False) -> None:
        errors, missing = [], []
        for found in self._diagnostics.getDiagnostics():
            if str(found.getKind()) != "ERROR":
                continue
            message = str(found.getMessage(self._locale))
            if found.getSource() is None or found.getLineNumber() < 1:
                errors.append(message)
                continue
            source, line = self._source_of(found.getSource()), int(found.getLineNumber())
            quoted = source.text.split("\n")[line - 1 : line] or [""]
            errors.append(f"{source.path}:{line}: {message}\n    {quoted[0].strip()[:200]}")
            errors[-1] += _needs_java_21(f"{message}\n{quoted[0]}")
            name = re.search(
                r"(?:package|symbol: +class|symbol: +variable(?= [A-Z])|access) ([\w.$]+)", message
            )
            if name and str(found.getCode()).startswith(_MISSING):
                missing.append(name[1])
        if errors:
            raise DoesNotCompile(errors, list(dict.fromkeys(missing)), is_syntax)


_CONCATENATION = """public class Probe {
  public static String ask() { var b = new StringBuilder(); return "" + b + b.append("x"); }
}"""


@cache
def converts_operands_late() -> bool:
    """Whether this javac's `+` evaluates all its operands before it turns one into text.

    JDK 19 stopped that (JDK-8273914), and so did some builds of 17.
    """
    with tempfile.TemporaryDirectory() as folder:
        compilation = Compilation([Source("Probe.java", _CONCATENATION)], [], Path(folder))
        compilation.analysed()
        compilation.generate()
        url = jdk_class("java.io.File")(str(compilation.classes)).toURI().toURL()
        with jdk_class("java.net.URLClassLoader")([url]) as loader:
            return str(loader.loadClass("Probe").getMethod("ask").invoke(None)) == "xx"
