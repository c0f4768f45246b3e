"""The fresh copy of a working folder in which each side runs."""

from __future__ import annotations

import filecmp
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..model.problems import CannotPort

MAX_BYTES, MAX_FILES = 2 << 30, 100_000
_WORK, _OUTSIDE = "work", "outside"


def _is_of_tools(folder: Path) -> bool:
    return folder.name in (".git", "__pycache__") or (folder / "pyvenv.cfg").exists()


def _entries(top: Path, scratch: Path | None = None) -> Iterator[Path]:
    """Links are followed, so that no write to a copy can reach the original."""
    yield top
    for parent, folders, files in os.walk(top, followlinks=True):
        inside = (Path(parent, name) for name in folders)
        folders[:] = [f.name for f in inside if not (_is_of_tools(f) or f.resolve() == scratch)]
        paths = (Path(parent, name) for name in folders + files)
        yield from (path for path in paths if path.is_dir() or path.is_file())


class Workplace:
    """Both sides run at the same path, since a program may print it."""

    def __init__(self, working: Path, arguments: Sequence[str], scratch: Path) -> None:
        self.working, self._scratch = working.resolve(), scratch.resolve()
        self._stage, self._model = self._scratch / "run", self._scratch / "model"
        self._bytes = self._files = self._runs = 0
        self._copy(self.working, Path(_WORK))
        self.arguments = [self._redirected(argument) for argument in arguments]

    def _copy(self, source: Path, place: Path) -> None:
        entries = []
        for entry in _entries(source, self._scratch):
            entries.append(entry)
            self._files += 1
            self._bytes += entry.stat().st_size if entry.is_file() else 0
            if self._bytes > MAX_BYTES or self._files > MAX_FILES:
                raise CannotPort(
                    f"{source} has more than {MAX_BYTES >> 30} GiB or {MAX_FILES:,} files, and "
                    "each side needs a copy. Put the program's input in a folder of its own, and "
                    "name that with --workdir."
                )
        for entry in entries:
            target = self._model / place / entry.relative_to(source)
            target.mkdir(parents=True, exist_ok=True) if entry.is_dir() else shutil.copy2(
                entry, target
            )

    def _redirected(self, argument: str) -> str:
        """A path that leads out of the copy becomes that of another copy."""
        option, equals, text = (
            argument.partition("=") if argument[:1] == "-" else ("", "", argument)
        )
        if not (os.path.isabs(text) or ".." in Path(text).parts):
            return argument
        path = Path(os.path.realpath(self.working / text))
        is_there = os.path.isfile(path) or (os.path.isdir(path) and path != path.parent)
        is_new = not os.path.lexists(path) and any(map(os.path.isdir, list(path.parents)[:-1]))
        if not (is_there or is_new):
            return argument  # such as /dev/null, or the device name /gpu:0
        if path.is_relative_to(self.working):
            place = _WORK / path.relative_to(self.working)
        else:
            place = Path(_OUTSIDE, *path.parts[1:])
            if path.parent.is_dir():
                (self._model / place).parent.mkdir(parents=True, exist_ok=True)
            if is_there:
                self._copy(path, place)
        return f"{option}{equals}{self._stage / place}{'/' if text.endswith('/') else ''}"

    def fresh(self) -> Path:
        shutil.rmtree(self._stage, ignore_errors=True)
        shutil.copytree(self._model, self._stage)
        return self._stage / _WORK

    def changes(self) -> dict[str, Path | None]:
        """What the last run has written, by the user's name for it. None is for what it removed."""
        self._runs += 1
        kept = self._stage.rename(self._scratch / f"run-{self._runs}")
        before, after = ({e.relative_to(top) for e in _entries(top)} for top in (self._model, kept))
        found: dict[str, Path | None] = {}
        for place in sorted(before | after):
            if not (
                place in before and place in after and is_same(self._model / place, kept / place)
            ):
                name = Path("/" if place.parts[0] == _OUTSIDE else "", *place.parts[1:])
                found[str(name)] = kept / place if place in after else None
        return found


def is_same(first: Path | None, second: Path | None) -> bool:
    if first is None or second is None:
        return first is second
    return (first.is_dir() and second.is_dir()) or filecmp.cmp(first, second, shallow=False)
