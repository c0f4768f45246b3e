"""Runs `main` once more on each side, and records each call of the program's methods."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ...jvm import _jars
from ...jvm._machine import Loader, jdk_class, start
from ..analysis.program import Program, is_main
from ..front.javac import Compilation
from ..front.sources import Source
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method
from .logs import Compared, Log, compared, read_log
from .runs import OTHER_HASHES, Stage, TooSlow
from .shapes import java_name


def _key(method: Method) -> str:
    return f"{method.owner.name}.{method.name}({','.join(map(java_name, method.parameters))})"


def _is_watched(method: Method) -> bool:
    """javac gives the constructors of enums and inner classes further parameters."""
    owner = method.owner
    is_plain = owner.kind != "enum" and not (owner.is_inner or owner.is_local)
    return not is_main(method) and (is_plain or not method.is_constructor)


class Watch:
    def __init__(self, methods: Sequence[Method], program: Program, stage: Stage) -> None:
        self._methods = {_key(method): method for method in methods if _is_watched(method)}
        self._program, self._stage = program, stage
        self._folder = stage.scratch / "recording"

    @cached_property
    def _class_path(self) -> list[Path]:
        """With the recorder, and a copy of the program that calls it."""
        self._folder.mkdir()
        files = sorted(Path(__file__).with_name("java").glob("*.java"))
        sources = [Source(file.name, file.read_text(encoding="utf-8")) for file in files]
        libraries = [*self._stage.class_path[1:], *_jars.class_path(_jars.ASM)]
        (tools := self._stage.scratch / "tools").mkdir()
        (compilation := Compilation(sources, libraries, tools)).analysed()
        compilation.generate()
        copy = Path(shutil.copytree(compilation.classes, self._stage.scratch / "recorded"))
        shutil.copytree(self._stage.class_path[0], copy, dirs_exist_ok=True)
        loader = Loader([compilation.classes, *_jars.class_path(_jars.ASM)])
        listed = jdk_class("java.util.HashSet")(list(self._methods))
        for owner in {method.owner.name for method in self._methods.values()}:
            file = copy / f"{owner.replace('.', '/')}.class"
            data = start().JArray(start().JByte)(file.read_bytes())
            file.write_bytes(bytes(loader["protoshim.Instrumenter"].instrumented(data, listed)))
        names = "\n".join(cls.name for cls in self._program.classes)
        (self._folder / "classes").write_text(names, encoding="utf-8")
        return [copy, *self._stage.class_path[1:]]

    def _fields(self, cls: ClassInfo) -> dict[str, str]:
        lineage = [each for each in reversed(cls.ancestors.values()) if each.is_own]
        fields = (f.variable for each in lineage for f in self._program.declared(each, n.FieldDecl))
        return {field.name: field.python for field in fields if not field.is_static}

    def _java(self, cls: ClassInfo, options: Sequence[str] = ()) -> Log:
        class_path, log = self._class_path, self._folder / "calls"
        log.unlink(missing_ok=True)
        self._stage.java(cls, [f"-Dprotoshim.recording={self._folder}", *options], class_path)
        return read_log(log)

    def _python(self, cls: ClassInfo) -> Log:
        python, log = self._stage.python, self._folder / "python"
        places = {key: python.of_method(method) for key, method in self._methods.items()}
        watched = {
            f"{place.address.file}:{place.line}": [key, len(method.parameters), method.is_static]
            for key, method in self._methods.items()
            if (place := places[key]) and place.address.path[-1] != "__post_init__"
        }
        addresses = {each: python.of_class(each) for each in self._program.classes}
        fields = {".".join(a.path): self._fields(each) for each, a in addresses.items() if a}
        self._stage.port(cls, {"log": str(log), "watched": watched, "fields": fields})
        return read_log(log)

    def _compared(self, java: Log, other: Log) -> dict[Method, Compared]:
        def is_ordered(method: Method) -> bool:
            return all(overridden.owner.is_own for overridden in method.overrides)

        methods = self._methods.items()
        return {
            m: compared(java[key], other[key], is_ordered(m)) for key, m in methods if java[key]
        }

    def calls_in(self, cls: ClassInfo) -> dict[Method, Compared]:
        """Of each method that `main` reaches, but for those on which Java differs from itself."""
        with suppress(TooSlow):  # recording takes time, and the plain run has a verdict
            java = self._java(cls) if self._methods else {}
            found = self._compared(java, self._python(cls)) if java else {}
            if any(each.difference for each in found.values()):
                again = self._compared(java, self._java(cls, OTHER_HASHES))
                found = {m: each for m, each in found.items() if not again[m].difference}
            return found
        return {}
