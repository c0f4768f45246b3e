"""`Path` and `File`, on a system whose separator is `/`."""

from __future__ import annotations

import atexit
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..lang.exceptions import FileNotFoundException
from ..lang.interfaces import Comparable
from ..lang.objects import JavaObject, compare, hash_code
from ..lang.throwables import IllegalArgumentException, IOException
from ..porting.arrays import Array
from ..public import public
from ..util.iterators import JavaIterator

StrPath = str | os.PathLike[str]


class _Location(JavaObject, Comparable):
    def __init__(self, *parts: StrPath) -> None:
        whole = os.sep.join(filter(None, (os.fspath(part) for part in parts))).replace("/", os.sep)
        drive, rest = os.path.splitdrive(whole)
        self._root = drive + (os.sep if rest.startswith(os.sep) else "")
        self._names = list(filter(None, rest.split(os.sep)))

    def __str__(self) -> str:
        return self._root + os.sep.join(self._names)

    def __fspath__(self) -> str:
        return str(self) or "."

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and str(other) == str(self)

    def __hash__(self) -> int:
        return hash(str(self))

    def compareTo(self, other: _Location) -> int:
        return compare(str(self), str(other))

    def isAbsolute(self) -> bool:
        return bool(self._root)

    def _parent(self) -> str | None:
        return self._root + os.sep.join(self._names[:-1]) or None if self._names else None


@public("java.nio.file")
class Path(_Location):
    @staticmethod
    def of(first: str, *more: str) -> Path:
        return Path(first, *more)

    def hashCode(self) -> int:
        return hash_code(os.fsencode(str(self)).decode("latin-1"))

    def __iter__(self) -> Iterator[Path]:
        return map(self.getName, range(self.getNameCount()))

    def iterator(self) -> JavaIterator[Path]:
        return JavaIterator(self)

    def forEach(self, action: Callable[[Path], object]) -> None:
        self.iterator().forEachRemaining(action)

    def getFileName(self) -> Path | None:
        return Path(*self._names[-1:]) if self._names or not self._root else None

    def getParent(self) -> Path | None:
        return Path(parent) if (parent := self._parent()) else None

    def getNameCount(self) -> int:
        return len(self._names) or int(not self._root)

    def getName(self, index: int) -> Path:
        return self.subpath(index, index + 1)

    def subpath(self, start: int, stop: int) -> Path:
        if not 0 <= start < stop <= self.getNameCount():
            raise IllegalArgumentException()
        return Path(*self._names[start:stop])

    def resolve(self, other: Path | str) -> Path:
        other = Path(str(other))
        return other if other.isAbsolute() else Path(str(self), str(other))

    def resolveSibling(self, other: Path | str) -> Path:
        return Path(self._parent() or "").resolve(other)

    def normalize(self) -> Path:
        normal = os.path.normpath(self)
        return Path("" if normal == "." else normal)

    def relativize(self, other: Path) -> Path:
        if self._root != other._root:
            raise IllegalArgumentException("'other' is different type of Path")
        own, others = self.normalize()._names, other.normalize()._names
        pairs = enumerate(zip(own, others, strict=False))
        shared = next((i for i, (a, b) in pairs if a != b), min(len(own), len(others)))
        if ".." in own[shared:]:
            raise IllegalArgumentException(
                f"Unable to compute relative  path from {self} to {other}"
            )
        return Path(*[".."] * (len(own) - shared), *others[shared:]) if str(self) else other

    def startsWith(self, other: Path | str) -> bool:
        other = Path(str(other))
        is_start = self._root == other._root and self._names[: len(other._names)] == other._names
        return is_start and bool(str(other) or not str(self))

    def endsWith(self, other: Path | str) -> bool:
        other = Path(str(other))
        if other._root or not other._names:
            return self == other
        return self._names[-len(other._names) :] == other._names

    def toAbsolutePath(self) -> Path:
        return Path(os.getcwd()).resolve(self)

    def toFile(self) -> File:
        return File(str(self))

    def toUri(self) -> Any:
        from .addresses import uri_of_path  # urllib is slow to load

        return uri_of_path(str(self))


@public("java.nio.file")
class Paths:
    get = staticmethod(Path.of)


def _succeeds(action: Callable[..., object], *paths: object) -> bool:
    try:
        action(*map(str, paths))
    except OSError:
        return False
    return True


def remove(path: StrPath) -> None:
    (os.rmdir if os.path.isdir(path) and not os.path.islink(path) else os.remove)(path)


@contextmanager
def opening(path: StrPath) -> Iterator[None]:
    """`java.io` has one exception for all that keeps a file from opening."""
    try:
        yield
    except OSError as error:
        raise FileNotFoundException(f"{path} ({error.strerror})") from None


@public("java.io")
class File(_Location):
    separator = separatorChar = os.sep
    pathSeparator = pathSeparatorChar = os.pathsep

    def __init__(self, first: File | str | None, *child: str) -> None:
        is_below_root = child and first is not None and not str(first)
        super().__init__("/" if is_below_root else str(first or ""), *child)

    def __fspath__(self) -> str:
        return str(self)

    def hashCode(self) -> int:
        return hash_code(str(self)) ^ 1234321

    def getPath(self) -> str:
        return str(self)

    def getName(self) -> str:
        return "".join(self._names[-1:])

    def getParent(self) -> str | None:
        return self._parent()

    def getParentFile(self) -> File | None:
        return File(parent) if (parent := self._parent()) else None

    def toURI(self) -> Any:
        from .addresses import uri_of_file  # urllib is slow to load

        return uri_of_file(self.getAbsolutePath())

    def toPath(self) -> Path:
        return Path(str(self))

    def getAbsoluteFile(self) -> File:
        return self.toPath().toAbsolutePath().toFile()

    def getAbsolutePath(self) -> str:
        return str(self.getAbsoluteFile())

    def getCanonicalPath(self) -> str:
        return os.path.realpath(self)

    def exists(self) -> bool:
        return os.path.exists(self)

    def isFile(self) -> bool:
        return os.path.isfile(self)

    def isDirectory(self) -> bool:
        return os.path.isdir(self)

    def canRead(self) -> bool:
        return os.access(self, os.R_OK)

    def length(self) -> int:
        return os.path.getsize(self) if self.exists() else 0

    def delete(self) -> bool:
        return _succeeds(remove, self)

    def deleteOnExit(self) -> None:
        atexit.register(self.delete)

    def mkdir(self) -> bool:
        return _succeeds(os.mkdir, self)

    def mkdirs(self) -> bool:
        return _succeeds(os.makedirs, self)

    def renameTo(self, target: File) -> bool:
        return _succeeds(os.rename, self, target)

    def createNewFile(self) -> bool:
        try:
            open(self, "xb").close()
        except FileExistsError:
            return False
        except OSError as error:
            raise IOException(error.strerror) from None
        return True

    def list(self, accept: Callable[[File, str], bool] | None = None) -> Array[str] | None:
        accept = accept or (lambda *_: True)
        names = os.listdir(self) if self.isDirectory() else None
        return None if names is None else Array(name for name in names if accept(self, name))

    def listFiles(self, accept: Callable[[File, str], bool] | None = None) -> Array[File] | None:
        names = self.list(accept)
        return None if names is None else Array(File(self, name) for name in names)

    @staticmethod
    def createTempFile(prefix: str, suffix: str | None, folder: File | None = None) -> File:
        handle, name = tempfile.mkstemp(".tmp" if suffix is None else suffix, prefix, folder)
        os.close(handle)
        return File(name)
