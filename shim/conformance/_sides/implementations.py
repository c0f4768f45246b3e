"""Testees for four other libraries, made from a schema with only that library's toolchain."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import ClassVar

from ..._runtime.api import FileSpec, MessageSpec, Record, descriptor_set, pools, varint
from ...jvm._jars import cache_folder
from .._files import CannotRun
from .testees import Program

_SOURCES = Path(__file__).with_name("sources")
_GO_LIBRARY = "google.golang.org/protobuf"
_GO_PACKAGE = 11  # of a file's options


def _run(command: Sequence[str], folder: Path, given: bytes = b"") -> bytes:
    if (program := shutil.which(command[0])) is None:
        raise CannotRun(f"This implementation needs `{command[0]}` on the PATH.")
    done = subprocess.run([program, *command[1:]], cwd=folder, input=given, capture_output=True)
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()[-12:]
        raise CannotRun("\n".join([f"`{' '.join(command[:6])}` failed:", *said]))
    return done.stdout


def files_for(spec: MessageSpec) -> list[FileSpec]:
    """Each after its imports: the type's, those that extend anything, and one for an `Any`."""
    extending = [file for file in spec.file.pool.own_closure() if any(file.all_extensions())]
    ordered: dict[FileSpec, None] = {}

    def place(file: FileSpec) -> None:
        for needed in (each for each in file.dependencies if each not in ordered):
            place(needed)
        ordered[file] = None

    for file in (spec.file, *extending, pools.PROTOBUF.file("google/protobuf/duration.proto")):
        place(file)
    return list({file.name: file for file in ordered}.values())


@dataclass(frozen=True)
class Implementation:
    version: str
    name: ClassVar[str]
    library: ClassVar[str]
    pinned: ClassVar[str]
    source: ClassVar[str]  # its testee's file
    steps: ClassVar[tuple[str, str]]  # for a user: how to build it, and its command
    reproducer_name: ClassVar[str]
    runs_reproducer: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def _complete(self, folder: Path, files: list[FileSpec]) -> None:
        (folder / "schema.binpb").write_bytes(descriptor_set(files))

    def _build(self, folder: Path, files: list[FileSpec]) -> None:
        raise NotImplementedError

    def _program(self, folder: Path) -> Program:
        raise NotImplementedError

    def write(self, folder: Path, spec: MessageSpec) -> None:
        """A testee's source, for one who will build it."""
        shutil.copyfile(_SOURCES / self.name / f"{self.source}.txt", folder / self.source)
        self._complete(folder, files_for(spec))

    def folder_for(self, spec: MessageSpec) -> Path:
        """It is fetched and built once for each version and schema."""
        files, source = files_for(spec), _SOURCES / self.name / f"{self.source}.txt"
        content = source.read_bytes() + descriptor_set(files) + sys.version.encode()
        digest = hashlib.sha256(content).hexdigest()[:24]
        folder = cache_folder() / "testees" / f"{self.name}-{self.version}-{digest}"
        if not folder.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".build-") as scratch:
                (made := Path(scratch, "testee")).mkdir()
                self.write(made, spec)
                self._build(made, files)
                try:
                    made.rename(folder)
                except OSError:  # another process was first
                    if not folder.exists():
                        raise
        return folder

    def program(self, spec: MessageSpec) -> Program:
        return self._program(self.folder_for(spec))

    def reproducer(self, spec: MessageSpec, content: bytes | str, wants_json: bool) -> str:
        """A program for its testee's folder. JSON's strings are literals in each language."""
        template = (_SOURCES / self.name / "reproducer.txt").read_text(encoding="utf-8")
        given = content.hex() if isinstance(content, bytes) else content
        kinds = {"from-binary" if isinstance(content, bytes) else "from-json"}
        kinds.add("to-json" if wants_json else "to-binary")
        lines = (re.fullmatch(r"(?:\[([a-z-]+)\])?(.*)", line) for line in template.splitlines())
        text = "".join(f"{x[2]}\n" for x in lines if x and x[1] in (None, *kinds))
        literal = json.dumps(given, ensure_ascii=False).replace("\ufeff", "\\ufeff")
        return Template(text).safe_substitute(type=json.dumps(spec.full_name), input=literal)


class _Python(Implementation):
    name, library, pinned, source = "python", "protobuf", "7.37.1", "testee.py"
    steps = "pip install -r requirements.txt", "python testee.py"
    reproducer_name, runs_reproducer = "repro.py", "PYTHONPATH=library python repro.py"

    def _complete(self, folder: Path, files: list[FileSpec]) -> None:
        super()._complete(folder, files)
        (folder / "requirements.txt").write_text(f"{self.library}=={self.version}\n")

    def _build(self, folder: Path, files: list[FileSpec]) -> None:
        options = ["--quiet", "--target", "library", "-r", "requirements.txt"]
        _run([sys.executable, "-m", "pip", "install", *options], folder)

    def _program(self, folder: Path) -> Program:
        # Without site-packages, where another version is.
        return Program([sys.executable, "-S", self.source], str(folder), {"PYTHONPATH": "library"})


class _Node(Implementation):
    source, steps = "testee.mjs", ("npm install", "node testee.mjs")
    reproducer_name, runs_reproducer = "repro.mjs", "node repro.mjs"

    def _complete(self, folder: Path, files: list[FileSpec]) -> None:
        super()._complete(folder, files)
        package = {"private": True, "dependencies": {self.library: self.version}}
        (folder / "package.json").write_text(json.dumps(package, indent=2) + "\n")

    def _build(self, folder: Path, files: list[FileSpec]) -> None:
        _run(["npm", "install", "--ignore-scripts", "--no-audit", "--no-package-lock"], folder)

    def _program(self, folder: Path) -> Program:
        if (node := shutil.which("node")) is None:
            raise CannotRun("This implementation needs `node` on the PATH.")
        return Program([node, self.source], str(folder))


class _ProtobufEs(_Node):
    name, library, pinned = "protobuf-es", "@bufbuild/protobuf", "2.17.0"


class _ProtobufJs(_Node):
    name, library, pinned = "protobufjs", "protobufjs", "8.8.1"


def _delimited(number: int, payload: bytes) -> bytes:
    return varint(number << 3 | 2) + varint(len(payload)) + payload


class _Go(Implementation):
    """With generated code, since `dynamicpb` writes fields in another order than that does."""

    name, library, pinned, source = "go", _GO_LIBRARY, "1.36.12", "testee.go"
    steps = "go build -o testee .", "./testee"
    reproducer_name, runs_reproducer = "repro/main.go", "go run ./repro"

    @staticmethod
    def _go(verb: str, files: list[FileSpec]) -> list[str]:
        specs = (spec for file in files for spec in file.walk() if isinstance(spec, MessageSpec))
        return [
            "go",
            verb,
            "-mod=mod",
            *["-tags=protolegacy"] * any(x.is_message_set for x in specs),
        ]

    def _complete(self, folder: Path, files: list[FileSpec]) -> None:
        (folder / "go.mod").write_text(f"module testee\n\nrequire {self.library} v{self.version}\n")
        homes = {file.name: file.options.text(_GO_PACKAGE).partition(";")[0] for file in files}
        own = [name for name, home in homes.items() if not home.startswith(_GO_LIBRARY)]
        homes |= {name: f"testee/schema/file{index}" for index, name in enumerate(own)}
        options = ",".join(["module=testee", *(f"M{name}={homes[name]};generated" for name in own)])
        request = [*(_delimited(1, name.encode()) for name in own), _delimited(2, options.encode())]
        request += (_delimited(15, file.record.data) for file in files)
        command = [*self._go("run", files), f"{self.library}/cmd/protoc-gen-go"]
        response = Record(_run(command, folder, b"".join(request)))
        if response.has(1):
            raise CannotRun(f"protoc-gen-go refuses the schema: {response.text(1)}")
        imports = "".join(f"\t_ {json.dumps(home)}\n" for home in sorted(set(homes.values())))
        texts = {each.text(1): each.text(15) for each in response.children(15)}
        for name, text in (
            texts | {"schema/all.go": f"package schema\n\nimport (\n{imports})\n"}
        ).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")

    def _build(self, folder: Path, files: list[FileSpec]) -> None:
        _run([*self._go("build", files), "-buildvcs=false", "-o", self._binary, "."], folder)

    @property
    def _binary(self) -> str:
        return "testee.exe" if os.name == "nt" else "testee"

    def _program(self, folder: Path) -> Program:
        return Program([str(folder / self._binary)])


IMPLEMENTATIONS: dict[str, type[Implementation]] = {
    cls.name: cls for cls in (_Python, _Go, _ProtobufEs, _ProtobufJs)
}


def implementation_named(text: str) -> Implementation:
    """`go`, or `go@1.36.6`."""
    name, _, version = text.strip().lower().replace("==", "@").replace("=", "@").partition("@")
    if name not in IMPLEMENTATIONS:
        raise ValueError(f"{name!r} is none of {', '.join(IMPLEMENTATIONS)}.")
    cls = IMPLEMENTATIONS[name]
    if not re.fullmatch(r"\d+\.\d+\.\d[\w.-]*", version := version.removeprefix("v") or cls.pinned):
        raise ValueError(f"{text!r} needs a whole version, as in {name}@{cls.pinned}.")
    return cls(version)
