"""What the bridge must know of the jars: which one has a class, and whether it reflects."""

from __future__ import annotations

import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path

from ..._jdk.exports import JDK_EXPORTS
from ..._runtime.api import EXPORTS
from ...jvm import _jars
from ...jvm._compiler import compile_sources
from ...jvm._coordinates import coordinate_of
from ...jvm._machine import Loader, jdk_class, start
from ...jvm._values import java_bytes
from ..model.symbols import ClassInfo, Method

JDK = "the JDK"
_JDKS_REFLECTION = (
    *("java.lang.reflect.", "java.lang.invoke.", "java.beans.", "java.io.ObjectOutput"),
    *("javax.management.", "javax.script.", "java.rmi."),
)


@cache
def _names_in(entry: Path) -> frozenset[str]:
    if entry.is_dir():
        return frozenset(file.relative_to(entry).as_posix() for file in entry.rglob("*.class"))
    with zipfile.ZipFile(entry) as jar:
        return frozenset(jar.namelist())


def class_files(entry: Path) -> dict[str, bytes]:
    """Of a jar or a folder, by each class's name with slashes."""
    names = [x for x in _names_in(entry) if x.endswith(".class") and not x.startswith("META-INF")]
    if entry.is_dir():
        return {name.removesuffix(".class"): (entry / name).read_bytes() for name in names}
    with zipfile.ZipFile(entry) as jar:
        return {name.removesuffix(".class"): jar.read(name) for name in names}


class Jars:
    def __init__(self, class_path: Sequence[Path]) -> None:
        self.class_path = list(class_path)
        self._homes: dict[str, Path | None] = {}

    def entry_of(self, cls: ClassInfo) -> Path | None:
        if cls.name not in self._homes:
            file = f"{cls.name.replace('.', '/')}.class"
            self._homes[cls.name] = next((x for x in self.class_path if file in _names_in(x)), None)
        return self._homes[cls.name]

    def library_of(self, cls: ClassInfo) -> str:
        entry = self.entry_of(cls)
        return (coordinate_of(entry) or entry.name) if entry else JDK

    @staticmethod
    def is_reflection(cls: ClassInfo) -> bool:
        return cls.name.startswith(_JDKS_REFLECTION)

    @cached_property
    def above_ours(self) -> set[str]:
        """The names of the superclasses and interfaces of all that the shim has."""
        loader, waiting = Loader(self.class_path), []
        for name in (f"{p}.{x}" for p, names in (JDK_EXPORTS | EXPORTS).items() for x in names):
            try:
                waiting.append(jdk_class("java.lang.Class").forName(name, False, loader._loader))
            except start().JException:
                continue  # this release does not have it
        found = set[str]()
        while waiting:
            if (name := str((cls := waiting.pop()).getName())) not in found:
                found.add(name)
                waiting += filter(None, [cls.getSuperclass(), *cls.getInterfaces()])
        return found

    def reflecting(self, called: Iterable[Method]) -> set[str]:
        """The libraries in which one of these methods can reach reflection."""
        starts, owners = defaultdict[Path, set[str]](set), dict[Path, ClassInfo]()
        for method in called:
            if entry := self.entry_of(method.owner):
                starts[entry].add(f"{method.owner.name.replace('.', '/')}.{method.name}(")
                owners[entry] = method.owner
        if not starts:
            return set()
        with tempfile.TemporaryDirectory(prefix="shim-") as scratch:
            asm, source = _jars.class_path(_jars.ASM), Path(__file__).with_name("Reflection.java")
            classes = compile_sources([source], asm, Path(scratch, "classes"))
            search, found = Loader([classes, *asm])["protoshim.Reflection"], set()
            for entry, methods in starts.items():
                graph = search()
                for content in class_files(entry).values():
                    graph.add(java_bytes(content))
                if graph.isReachedFrom(sorted(methods)):
                    found.add(self.library_of(owners[entry]))
        return found
