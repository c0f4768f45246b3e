"""Puts the modules in a folder, and never over what someone has written."""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from .._codegen import packages
from .._output import atomic_output
from .model.problems import CannotPort
from .porting import Port

FORMAT = 1
_STAMP = re.compile(rb"# Ported from Java by protoshim \(format \d+, checksum (\w+)\)\.\r?\n")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(b"\n".join(content.splitlines())).hexdigest()[:12]


def _stamped(text: str) -> bytes:
    content = text.encode()
    stamp = f"# Ported from Java by protoshim (format {FORMAT}, checksum {_checksum(content)}).\n"
    return stamp.encode() + content


def _is_as_we_left_it(path: Path) -> bool:
    stamp = _STAMP.match(content := path.read_bytes())
    return bool(stamp and stamp[1].decode() == _checksum(content[stamp.end() :]))


def save_schema(ported: Port, out: Path) -> list[Path]:
    own = ported.target.own
    return packages.write(own, out, ported.target.prefix) if own and own.sources else []


def save(ported: Port, out: Path, force: bool = False) -> list[Path]:
    """The modules' paths. Nothing is written if one of them is refused."""
    files = {
        out / f"{name.replace('.', '/')}.py": text
        for name, text in ported.translation.modules.items()
    }
    edited = [str(path) for path in files if path.exists() and not _is_as_we_left_it(path)]
    if edited and not force:
        raise CannotPort(
            f"{', '.join(edited)}: edited, or not written by `shim port`. Nothing was changed. "
            "Pass --force to overwrite, or choose another folder."
        )
    save_schema(ported, out)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_output(path) as file:
            file.write(_stamped(text))
    return list(files)


def left_over(out: Path, written: list[Path]) -> list[Path]:
    """The modules of earlier ports. They may be another program's, so they are only named."""
    found = []
    for folder, below, names in os.walk(out):
        below[:] = sorted(name for name in below if name.isidentifier())
        for path in sorted(Path(folder, name) for name in names if name.endswith(".py")):
            with suppress(OSError), path.open("rb") as file:
                found += [path] if _STAMP.match(file.readline(200)) else []
    current = set(written)
    return [path for path in found if path not in current]


def save_unless_edited(path: Path, text: str, force: bool) -> bool:
    if path.exists() and not (force or _is_as_we_left_it(path)):
        return False
    with atomic_output(path) as file:
        file.write(_stamped(text))
    return True
