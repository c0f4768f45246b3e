"""Real generated code for a user's schema: its release's protoc, then javac, cached by content."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .._runtime.api import FileSpec, descriptor_set, dialects, pools, varint
from . import _jars
from ._errors import JavaUnavailable
from ._jdk import INSTALL_JDK
from ._machine import jdk_class

_EDITION_2024 = 1001
# options.features { enforce_naming_style: STYLE_LEGACY  default_symbol_visibility: EXPORT_ALL }
# No descriptor keeps these two, so protoc would refuse what its source was allowed.
_LENIENT = bytes.fromhex("4207 920304 3802 4001")


def find_javac() -> str:
    """That of the running JVM."""
    home = Path(str(jdk_class("java.lang.System").getProperty("java.home")))
    javac = shutil.which("javac", path=home / "bin")
    if javac is None:
        raise JavaUnavailable(
            f"Your schema must be compiled for Java, and there is no javac in {home}. "
            f"{INSTALL_JDK} Or pass classes that are compiled already, with --jar."
        )
    return javac


def _run(command: Sequence[str | Path], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        output = "\n".join((done.stderr or done.stdout).splitlines()[:20])
        raise JavaUnavailable(f"{Path(command[0]).name} refused the schema:\n{output}")


def _leniently(file: FileSpec) -> bytes:
    """As one entry of a descriptor set."""
    data = file.record.data + (_LENIENT if file.edition >= _EDITION_2024 else b"")
    return b"\n" + varint(len(data)) + data


def compiled(files: Sequence[FileSpec], release: str, with_grpc: bool = False) -> list[Path]:
    """The class path of the generated classes of `files`, and if asked for of their services."""
    needed = list(dict.fromkeys(imported for file in files for imported in file.with_imports()))
    everything = descriptor_set(sorted(needed, key=lambda file: file.name))
    if release not in dialects.RUNTIMES:
        raise JavaUnavailable(
            f"These classes were read from a jar. Load it, to check against {release}."
        )
    jars, tensorflow = _jars.class_path(release), pools.tensorflow_beside(release)
    if any(file.pool is tensorflow for file in needed):
        jars += _jars.class_path(tensorflow.release)[:1]
    protoc = _jars.protoc_artifact(release)
    plugins = [_jars.protoc_artifact(_jars.GRPC)] if with_grpc else []
    jars += _jars.class_path(_jars.GRPC) if with_grpc else []
    makers = "".join(program.coordinates for program in (protoc, *plugins))
    key = hashlib.sha256(makers.encode() + everything).hexdigest()[:32]
    target = _jars.cache_folder() / "classes" / key
    if not target.exists():
        javac = find_javac()
        target.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and renamed, so that a killed or a rival process leaves nothing half done.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".build-") as name:
            scratch = Path(name)
            (scratch / "schema.binpb").write_bytes(everything)
            (scratch / "src").mkdir()
            names = [file.name for file in files]
            if odd := next((n for n in names if n.startswith(("-", "@"))), None):
                raise JavaUnavailable(f"protoc would take the file name {odd!r} for an option.")
            options = ["--descriptor_set_in=schema.binpb", "--java_out=src"]
            for plugin in plugins:
                options += [f"--plugin=protoc-gen-grpc={_jars.obtain(plugin)}", "--grpc_out=src"]
            command: list[str | Path] = [_jars.obtain(protoc), *options, *names]
            try:
                _run(command, scratch)
            except JavaUnavailable:  # not at once, since it shows in the classes' descriptors
                (scratch / "schema.binpb").write_bytes(b"".join(map(_leniently, needed)))
                _run(command, scratch)
            sources = [path.relative_to(scratch) for path in scratch.glob("src/**/*.java")]
            class_path = os.pathsep.join(map(str, jars))
            options = ["-nowarn", "-proc:none", "-encoding", "UTF-8", "--release", "11"]
            options.append("-J-XX:TieredStopAtLevel=1")  # it ends before better code would pay
            _run([javac, *options, "-cp", class_path, "-d", "classes", *sources], scratch)
            try:
                (scratch / "classes").rename(target)
            except OSError:
                if not target.exists():
                    raise
    return [target, *jars]


def compile_sources(
    files: Sequence[Path], class_path: Sequence[Path], folder: Path, *options: str
) -> Path:
    """For Java that is protoc's or ours. Gives `folder`, with the classes."""
    folder.mkdir()
    words = [*options, "-cp", os.pathsep.join(map(str, class_path)), *map(str, files)]
    listed = folder.with_suffix(".arguments")  # a command line could not hold them all
    listed.write_text("\n".join(json.dumps(word, ensure_ascii=False) for word in words))
    _run(
        [find_javac(), "-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", folder, f"@{listed}"],
        folder,
    )
    return folder
