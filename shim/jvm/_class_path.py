"""A user's jars: which generated classes and which runtimes they hold. No code is run here."""

from __future__ import annotations

import hashlib
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from .._runtime.api import SchemaError, lazy
from ._class_files import ClassFile

MAX_CLASS_SIZE = 64 << 20
GOOGLE = "com.google.protobuf"
_BASE = re.compile(r"(.+)\.(GeneratedMessage(?:V3|Lite)?)(?:\$ExtendableMessage)?")
_OUTER_MARK = b"internalBuildGeneratedFileFrom"
_MANIFEST = "META-INF/MANIFEST.MF"
_DESCRIPTION = re.compile(r"META-INF/(MANIFEST\.MF|maven/.+/pom\.(xml|properties))")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


class Generated(NamedTuple):
    """A message's class, or a file's outer class."""

    jar: Jar
    runtime: str  # the package of the runtime that it needs, which a shaded jar has moved
    base: str  # such as `GeneratedMessageV3`; "" for an outer class
    version: str  # of the protobuf-java that it was generated for, where it says
    marks: set[bytes]  # those of `MARKS` that it and its builder use


# Methods and classes by which the age of generated code shows.
MARKS = {b"makeExtensionsImmutable", b"buildPartial0", b"newMessageInfo"}
RAW_FLOATS, FLOATS = {b"doubleToRawLongBits", b"floatToRawIntBits"}, {b"writeDouble", b"writeFloat"}
MARKS |= RAW_FLOATS | FLOATS


class Jar:
    """One entry of a class path: a jar, or a folder of classes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.classes: dict[str, Generated] = {}
        self.proto_files: set[str] = set()
        self.runtimes: dict[str, str] = {}  # each one's package, and its version if it says
        self.descriptions: dict[str, str] = {}
        self.names: set[str] = set()
        self.uses_tensorflow = False
        self._marks: dict[str, set[bytes]] = {}
        try:
            for name, content in self._entries():
                self._read(name, content)
        except _DAMAGE as error:
            raise SchemaError(f"{path} is a damaged jar: {error}. Get it again.") from None

    def _entries(self) -> Iterator[tuple[str, bytes]]:
        if self.path.is_dir():
            for file in sorted(self.path.rglob("*.class")):
                self.names.add(name := file.relative_to(self.path).as_posix())
                yield name, file.read_bytes()
            return
        if not zipfile.is_zipfile(self.path):
            with self.path.open("rb") as start:
                is_cut = start.read(2) == b"PK"
            cause = ": it starts as one, but its end is missing. Get it again" if is_cut else ""
            raise SchemaError(f"{self.path} is not a jar{cause}.")
        with zipfile.ZipFile(self.path) as archive:
            for entry in archive.infolist():
                self.names.add(name := entry.filename)
                if name.endswith(".class") or _DESCRIPTION.fullmatch(name):
                    if entry.file_size > MAX_CLASS_SIZE:
                        raise SchemaError(f"{self.path}: {name} is larger than 64 MiB.")
                    yield name, archive.read(entry)

    def _read(self, name: str, content: bytes) -> None:
        if not name.endswith(".class"):
            self.descriptions[name] = content.decode(errors="replace")
            return
        is_version = name.endswith("/RuntimeVersion.class") and b"RuntimeDomain" in content
        if not (is_version or b"/GeneratedMessage" in content or _OUTER_MARK in content):
            return
        try:
            found = ClassFile(content)
        except ValueError:
            raise SchemaError(f"{self.path} is damaged: {name} is not a class file.") from None
        if found.name.replace(".", "/") + ".class" != name:  # where no class loader looks
            return
        package, _, simple = found.name.rpartition(".")
        if is_version:
            numbers = found.integer_constants()
            parts = (numbers.get(part) for part in (b"MAJOR", b"MINOR", b"PATCH"))
            self.runtimes[package] = ".".join(map(str, parts))
        elif simple == "GeneratedMessageLite":
            self.runtimes.setdefault(package, "")
        elif not simple.startswith(("GeneratedMessage", "Descriptors$")):
            self._add(found)

    def _add(self, found: ClassFile) -> None:
        marks = self._marks.setdefault(found.name.removesuffix("$Builder"), set())
        marks |= MARKS & found.texts
        if base := _BASE.fullmatch(found.parent):
            runtime, kind = base.groups()
        elif _OUTER_MARK in found.texts and (files := found.proto_files()):
            suffix = b"/Descriptors$FileDescriptor"
            needed = min(text for text in found.texts if text.endswith(suffix) and b";" not in text)
            runtime, kind = needed.removesuffix(suffix).decode().replace("/", "."), ""
            self.proto_files |= files
        else:
            return
        # From protoc 37 on, an outer class keeps its descriptor in a class of its own.
        name, version = found.name.removesuffix("$InternalDescriptors"), found.generator_version()
        if version or name not in self.classes:
            self.classes[name] = Generated(self, runtime, kind, version, marks)
        self.uses_tensorflow |= any(t.startswith(b"org/tensorflow/proto/") for t in found.texts)

    def manifest(self, key: str) -> str:
        joined = re.sub(r"\r?\n ", "", self.descriptions.get(_MANIFEST, ""))
        found = re.search(rf"(?im)^{key}: *(.*?)\r?$", joined)
        return found[1] if found else ""

    @lazy
    def sha256(self) -> str:
        return "" if self.path.is_dir() else hashlib.sha256(self.path.read_bytes()).hexdigest()


@lru_cache(64)
def _jar(path: Path, *signature: object) -> Jar:
    return Jar(path)


def read_jar(path: Path) -> Jar:
    """Remembered for as long as the file is unchanged."""
    if not path.exists():
        raise SchemaError(f"{path}: no such file")
    files = sorted(path.rglob("*.class")) if path.is_dir() else [path]
    return _jar(path, *((status.st_mtime_ns, status.st_size) for status in map(os.stat, files)))


def _jars_in(folder: Path) -> list[Path]:
    return sorted(jar for jar in folder.glob("*") if jar.suffix.lower() == ".jar")


def named_in(entries: Sequence[str]) -> list[Path]:
    """The jars that are named one by one, and not by their folder."""
    parts = [part for entry in entries for part in entry.split(os.pathsep) if part]
    given = {Path(os.path.abspath(os.path.expanduser(part.strip()))) for part in parts}
    return [path for entry in entries for path in entries_of(entry) if path in given]


def entries_of(class_path: str | os.PathLike[str]) -> list[Path]:
    """A jar, a folder of jars, or a class path as `java -cp` takes it, `lib/*` included."""
    text, entries = os.fspath(class_path), []
    for part in [text] if os.path.exists(text) else filter(None, text.split(os.pathsep)):
        path = Path(os.path.abspath(os.path.expanduser(part.strip())))
        if path.name != "*":
            # A folder with classes of its own is one entry, as for Java.
            is_of_jars = path.is_dir() and not any(path.rglob("*.class"))
            entries += (is_of_jars and _jars_in(path)) or [path]
        elif found := _jars_in(path.parent):
            entries += found
        else:
            raise SchemaError(f"{part}: there is no jar in {path.parent}")
    return entries


class ClassPath:
    def __init__(self, entries: Iterable[str | os.PathLike[str]]) -> None:
        paths = list(dict.fromkeys(path for entry in entries for path in entries_of(entry)))
        self.jars: list[Jar] = []
        for index, path in enumerate(paths):
            self.jars.append(jar := read_jar(path))
            # Java follows a manifest's own class path, and passes over what is missing there.
            more = (path.parent / unquote(name) for name in jar.manifest("Class-Path").split())
            more = (Path(os.path.abspath(other)) for other in more if other.is_file())
            paths[index + 1 : index + 1] = [p for p in dict.fromkeys(more) if p not in paths]
        self.classes = {name: c for jar in self.jars[::-1] for name, c in jar.classes.items()}

    def __str__(self) -> str:
        names = [jar.path.name for jar in self.jars]
        return ", ".join(names) if len(names) < 5 else f"{names[0]} and {len(names) - 1} more jars"

    @property
    def paths(self) -> list[Path]:
        return [jar.path for jar in self.jars]

    @property
    def own_classes(self) -> dict[str, Generated]:
        """All but those of the runtime itself."""
        return {
            name: found
            for name, found in sorted(self.classes.items())
            if not (name.startswith(found.runtime + ".") and found.runtime in found.jar.runtimes)
        }

    @property
    def is_lite(self) -> bool:
        return {found.base for found in self.own_classes.values()} == {"GeneratedMessageLite"}

    def require_messages(self) -> None:
        if any(found.base for found in self.own_classes.values()):
            return
        names = (name for jar in self.jars for name in jar.names)
        inner = next((n for n in sorted(names) if n.endswith((".jar", ".java", ".proto"))), "")
        advice = {
            "jar": f" It holds {inner}: unpack it, and pass the jars inside.",
            "java": " It holds sources, which must be compiled.",
            "proto": " For its .proto files, unpack it and use --proto.",
        }.get(inner.rpartition(".")[2], "")
        if any(jar.runtimes for jar in self.jars):
            advice = " A runtime alone is not enough: add the jar of your own messages."
        raise SchemaError(f"{self} has no message classes that protoc generated.{advice}")
