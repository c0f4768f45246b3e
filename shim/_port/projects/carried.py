"""The jars that a bridged port names, and those that it must carry along."""

from __future__ import annotations

import hashlib
import io
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...jvm._coordinates import coordinate_of

_FOLDER = "_jars"


class NeededJars(NamedTuple):
    checksums: dict[str, str]  # by coordinate, or else by path from the stubs' folder
    carried: dict[str, bytes]  # by that path


def _zipped(folder: Path) -> bytes:
    """With no dates, so that the same classes give the same checksum."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as jar:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            jar.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def needed_jars(class_path: Iterable[Path]) -> NeededJars:
    found = NeededJars({}, {})
    for entry in dict.fromkeys(class_path):
        content = _zipped(entry) if entry.is_dir() else entry.read_bytes()
        checksum = hashlib.sha256(content).hexdigest()
        if (name := coordinate_of(entry)) is None:
            name = f"{_FOLDER}/{'classes' if entry.is_dir() else entry.stem}-{checksum[:8]}.jar"
            found.carried[name] = content
        found.checksums[name] = checksum
    return found
