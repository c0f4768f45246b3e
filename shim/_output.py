"""Writes a file so that it appears whole or not at all."""

from __future__ import annotations

import io
import os
import secrets
import shutil
import stat
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

StrPath = str | os.PathLike[str]
_BLOCK = 1 << 20
_unfinished: set[Path] = set()
_touching = threading.Lock()  # held while a file is neither its old self nor its new


def abandon_outputs() -> None:
    """For whoever must end the process before its writers can tidy up."""
    _touching.acquire()
    for path in list(_unfinished):
        path.unlink(missing_ok=True)


def _status(path: StrPath | None, stream: Any) -> os.stat_result | None:
    """Of a file, or of a standard stream for `None` or "-"."""
    with suppress(OSError, ValueError, AttributeError):
        return (
            os.fstat(stream.fileno()) if path is None or os.fspath(path) == "-" else os.stat(path)
        )
    return None


def is_same_file(output: StrPath | None, path: StrPath) -> bool:
    """By any link or redirection. A terminal or a device may well be both."""
    target, source = _status(output, sys.stdout), _status(path, sys.stdin)
    return bool(
        target and source and stat.S_ISREG(target.st_mode) and os.path.samestat(target, source)
    )


@contextmanager
def _to_stream(stream: Any) -> Iterator[IO[bytes]]:
    stream.flush()
    buffer = stream.buffer
    if isinstance(buffer, io.FileIO):  # unbuffered, it may take part of a write and say nothing
        with open(buffer.fileno(), "wb", closefd=False) as buffered:
            yield buffered
    else:
        yield buffer
        buffer.flush()


def _overwrite(file: IO[bytes], content: IO[bytes]) -> None:
    """The part past the old end goes first, so that a disk which is full has cost nothing yet."""
    old_size, size = file.seek(0, os.SEEK_END), content.seek(0, os.SEEK_END)
    for start, end in ((old_size, size), (0, min(old_size, size))):
        file.seek(start)
        content.seek(start)
        while (at := file.tell()) < end:
            content.seek(at)  # since a write may take only a part
            file.write(content.read(min(end - at, _BLOCK)))
    file.truncate(size)


@contextmanager
def _in_place(path: Path) -> Iterator[IO[bytes]]:
    """For a file that cannot be replaced. It is touched once all is ready, and else put back."""
    with tempfile.TemporaryFile() as spool, tempfile.TemporaryFile() as old:
        yield spool
        with _touching, open(path, "r+b", buffering=0) as file:
            shutil.copyfileobj(file, old)
            old.flush()
            try:
                _overwrite(file, spool)
            except BaseException as error:
                file.truncate(old.seek(0, os.SEEK_END))
                _overwrite(file, old)
                if isinstance(error, OSError):
                    error.filename = str(path)
                raise


@contextmanager
def _replacing(path: Path, name: str) -> Iterator[IO[bytes]]:
    scratch = path.with_name(f".{path.name[:50]}.{secrets.token_hex(4)}.tmp")
    _unfinished.add(scratch)
    try:
        with open(scratch, "xb") as file:
            if path.exists():
                shutil.copymode(path, scratch)
            yield file
        scratch.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(scratch)):
            error.filename = name
        raise
    finally:
        with suppress(OSError):
            scratch.unlink()
        _unfinished.discard(scratch)


def atomic_output(path: StrPath | None) -> AbstractContextManager[IO[bytes]]:
    """A binary file, or standard output for `None` or "-"."""
    if path is None or path == "-":
        return _to_stream(sys.stdout)
    name, existing = os.fspath(path), _status(path, None)
    for stream in (sys.stdout, sys.stderr):  # as /dev/stdout is, wherever that leads
        if existing and (own := _status(None, stream)) and os.path.samestat(existing, own):
            return _to_stream(stream)
    # A pipe or a device cannot be replaced, and a folder's name must fail.
    if (existing and not stat.S_ISREG(existing.st_mode)) or name.endswith(("/", os.sep)):
        return open(name, "wb")
    real = Path(os.path.realpath(name))
    if existing is None:
        return _replacing(real, name)
    os.close(os.open(name, os.O_WRONLY))  # a rename would not ask whether it may be written
    is_shared = existing.st_nlink != 1 or name.startswith(("/dev/fd/", "/proc/"))
    if is_shared or not os.access(real.parent, os.W_OK):
        return _in_place(Path(name))
    return _replacing(real, name)
