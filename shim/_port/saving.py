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
from .outside.ways import file_of
from .porting import Port

FORMAT = 1
_COPY = b"# Copied by protoshim (checksum %s). Edits here are kept, and used.\n"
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


def _stamped_copy(content: bytes) -> bytes:
    """Of the user's replacements. The stamp stands last, where it can disturb nothing."""
    content = content.rstrip(b"\n") + b"\n"
    return content + _COPY % _checksum(content).encode()


def _is_own_source(ported: Port, out: Path) -> bool:
    ways = ported.translation.ways
    return ways.replacements.path.resolve() == (out / file_of(ways.late_module)).resolve()


def _edited_replacements(ported: Port, out: Path) -> list[str]:
    place = file_of(ported.translation.ways.late_module)
    if place not in ported.files or _is_own_source(ported, out) or not (out / place).exists():
        return []
    lines = (out / place).read_bytes().splitlines()
    is_intact = _stamped_copy(b"\n".join(lines[:-1])).splitlines() == lines
    return [] if is_intact else [str(out / place)]


def save_schema(ported: Port, out: Path) -> list[Path]:
    own = ported.target.own
    return packages.write(own, out, ported.target.prefix) if own and own.sources else []


def save(ported: Port, out: Path, force: bool = False) -> list[Path]:
    """The modules' paths. Nothing is written if one of them is refused."""
    files = {out / file_of(name): text for name, text in ported.modules.items()}
    edited = [str(path) for path in files if path.exists() and not _is_as_we_left_it(path)]
    edited += _edited_replacements(ported, out)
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
    for place, content in ported.files.items():
        if not (out / place).exists() or place.suffix != ".py" or not _is_own_source(ported, out):
            (out / place).parent.mkdir(parents=True, exist_ok=True)
            with atomic_output(out / place) as file:
                file.write(_stamped_copy(content) if place.suffix == ".py" else content)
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
