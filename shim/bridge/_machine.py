"""The JVM of one port: its jars, and Java's members by name."""

from __future__ import annotations

import hashlib
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..jvm import _jars
from ..jvm._compiler import compile_sources
from ..jvm._errors import JavaUnavailable
from ..jvm._machine import Loader, start
from ..jvm._maven import Artifact

Ref = Any  # a `Glue.Ref`
Java = Any  # a `Ref`, None, or one of JPype's strings, boxes and arrays

_SOURCE = Path(__file__).with_name("Glue.java")


class CannotCross(NotImplementedError):
    def __init__(self, what: str) -> None:
        super().__init__(f"cannot port {what} across the bridge")


class Member(NamedTuple):
    call: Any
    parameters: list[str]  # with the object first
    result: str
    is_abstract: bool


def _glue() -> Path:
    target = (
        _jars.cache_folder() / "classes" / hashlib.sha256(_SOURCE.read_bytes()).hexdigest()[:32]
    )
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".build-") as scratch:
            built = compile_sources([_SOURCE], [], Path(scratch, "classes"), "--release", "17")
            with suppress(OSError):  # a rival process has been quicker
                built.rename(target)
    return target


def _jar(name: str, checksum: str, folder: Path) -> Path:
    """By its coordinate, or from beside the port if it has none."""
    if ":" in name:
        return _jars.obtain(Artifact(name, checksum))
    path = folder / name
    if not path.exists() or hashlib.sha256(path.read_bytes()).hexdigest() != checksum:
        raise JavaUnavailable(f"{path} is missing, or is not the jar that was ported against.")
    return path


class Machine:
    def __init__(self, jars: Mapping[str, str], folder: Path) -> None:
        self.jpype = start()
        self.loader = Loader([_glue(), *(_jar(*entry, folder) for entry in jars.items())])
        self.glue = self.loader["protoshim.bridge.Glue"]
        self._objects = self.jpype.JArray(self.jpype.JObject)
        self.member, self.lineage = cache(self._member), cache(self._lineage)
        self.is_interface = cache(self._is_interface)

    def _member(self, key: str) -> Member:
        found = self.glue.Member(key)
        parameters = list(map(str, found.parameters))
        return Member(found.call, parameters, str(found.result), bool(found.isAbstract))

    def _lineage(self, name: str) -> list[str]:
        """Empty for a class that Java does not have."""
        try:
            return list(map(str, self.glue.lineage(self.glue.type(name))))
        except self.jpype.JException:
            return []

    def _is_interface(self, name: str) -> bool:
        return bool(self.glue.type(name).isInterface())

    def methods(self, name: str) -> list[str]:
        return list(map(str, self.glue.methods(self.glue.type(name))))

    def objects(self, values: list[Java]) -> Java:
        return self._objects(values)

    def ref(self, value: Java, is_thrown: bool = False) -> Ref:
        return self.glue.Ref(value, is_thrown)

    def plainly(self, key: str, *arguments: Java) -> Ref:
        """For a call of our own, which has no reason to throw."""
        result = self.member(key).call(self.objects(list(arguments)))
        if result is not None and result.isThrown:
            raise CannotCross(f"a value that fails in {key} with {result.value}")
        return result
