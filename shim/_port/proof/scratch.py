"""The folder in which generated calls may touch files. `Guard.java` keeps the Java inside it."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from .describing import described_bytes
from .scalars import FILES

_CHANGES = {f"os.{name}": 1 for name in "remove rmdir mkdir truncate chmod chown utime".split()}
_CHANGES |= {"os.rename": 2, "os.link": 2, "os.symlink": 2, "shutil.rmtree": 1}
_NEVER = (
    "subprocess.Popen",
    "os.system",
    "os.exec",
    "os.posix_spawn",
    "socket.connect",
    "os.chdir",
)


class LeavesItsFolder(BaseException):
    """The Java has not, or the port would not have been called."""


class Scratch:
    def __init__(self) -> None:
        """It is the working folder."""
        self._folder, self.is_guarding = Path.cwd().resolve(), False
        tempfile.gettempdir()  # which tries the folder once, by writing there
        sys.addaudithook(self._audit)

    def _audit(self, event: str, given: tuple[Any, ...]) -> None:
        if not self.is_guarding:
            return
        is_writing = event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR)
        for path in given[: 1 if is_writing else _CHANGES.get(event, 0)]:
            if not isinstance(path, int) and not Path(
                os.path.abspath(os.fsdecode(path))
            ).is_relative_to(self._folder):
                raise LeavesItsFolder(os.fsdecode(path))
        if event in _NEVER:
            raise LeavesItsFolder(event)

    def reset(self) -> None:
        for entry in self._folder.iterdir():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        for name, content in FILES.items():
            (self._folder / name).parent.mkdir(exist_ok=True)
            (self._folder / name).write_bytes(content)

    def described(self) -> object:
        paths = sorted(self._folder.rglob("*"))
        pairs = [
            [
                os.path.relpath(x, self._folder),
                "a folder" if x.is_dir() else described_bytes(x.read_bytes()),
            ]
            for x in paths
        ]
        return {"map": pairs, "size": len(pairs), "ordered": False}
