"""Runs protoc on a user's files."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .._runtime.api import SchemaError, pools
from ..jvm import JavaUnavailable, _jars

# What older releases say of editions, of proto3's `optional`, and of our own descriptors.
_TOO_NEW = re.compile(
    r"(?i)edition|Expected top-level statement|proto3.*optional|optional.*proto3|"
    r"descriptor_set_in|Unrecognized syntax|google/protobuf/\w+\.proto"
)


def _roots(files: Sequence[Path], include: Sequence[Path]) -> list[Path]:
    """Without `include`, the working folder serves the files under it, as in protoc."""
    roots = list(include) or (
        [Path.cwd()] if any(f.is_relative_to(Path.cwd()) for f in files) else []
    )
    outside = [f.parent for f in files if not any(f.is_relative_to(root) for root in roots)]
    return list(dict.fromkeys([*roots, *outside]))


def _import_advice(problem: str, files: Sequence[Path]) -> str:
    missing = re.search(r"(?m)^(.+): File not found", problem)
    if missing is None:
        return ""
    folders = (folder for file in files for folder in file.parents)
    root = next((folder for folder in folders if (folder / missing[1]).is_file()), None)
    option = f"-I {shlex.quote(os.path.relpath(root))}" if root else "-I DIR"
    return f"\nName the folder that holds {missing[1]}, with {option} (in Python, include=[...])."


def _run(files: Sequence[Path], roots: Sequence[Path], release: str) -> bytes:
    """With the protoc on the PATH, or else with ours if that one is missing or too old."""
    installed, problem = shutil.which("protoc"), ""
    if installed:
        try:
            return _run_with(installed, files, roots, release)
        except SchemaError as error:
            if not _TOO_NEW.search(problem := str(error)):
                raise
    try:
        pinned = _jars.obtain(_jars.protoc_artifact())
    except JavaUnavailable as error:
        if not installed:
            raise
        hint = f"{installed} may be too old for this file, and ours cannot be had. {error}"
        raise SchemaError(f"{problem}\n{hint}") from None
    return _run_with(pinned, files, roots, release)


def _run_with(
    protoc: str | Path, files: Sequence[Path], roots: Sequence[Path], release: str
) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        bundled, output = Path(scratch, "bundled.binpb"), Path(scratch, "schema.binpb")
        imported = (pools.PROTOBUF, pools.tensorflow_beside(release))
        tables = (Path(pools.TABLES, f"{pool.release}.binpb") for pool in imported)
        bundled.write_bytes(b"".join(table.read_bytes() for table in tables))
        options = [f"--descriptor_set_in={bundled}", f"--descriptor_set_out={output}"]
        options += ["--include_imports", "--include_source_info"]
        options += [f"--proto_path={root}" for root in roots]
        done = subprocess.run(
            [protoc, *options, *files], capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            problem = done.stderr.strip().replace(os.getcwd() + os.sep, "") or "protoc failed"
            raise SchemaError(problem + _import_advice(problem, files))
        return output.read_bytes()


def compile_protos(
    files: Sequence[Path], include: Sequence[Path], release: str = pools.DEFAULT_RUNTIME
) -> bytes:
    """A FileDescriptorSet of the files and their imports, with comments."""
    for path in (*files, *include):
        if not path.exists():
            raise SchemaError(f"{path}: no such file or folder")
    files, include = ([Path(os.path.abspath(p)) for p in paths] for paths in (files, include))
    try:
        return _run(files, _roots(files, include), release)
    except SchemaError as error:
        beside = list(dict.fromkeys(file.parent for file in files))
        if include or beside == _roots(files, []) or "File not found" not in str(error):
            raise
        try:  # imports are as often relative to the file's own folder
            return _run(files, beside, release)
        except SchemaError as second:
            raise (error if "File not found" in str(second) else second) from None
