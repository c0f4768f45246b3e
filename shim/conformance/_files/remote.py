"""Files behind a URL, by way of fsspec and the back ends that the user has installed."""

from __future__ import annotations

import errno
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


def is_url(path: str) -> bool:
    return bool(re.match(r"[A-Za-z][\w+.-]+://", path))


def is_web(path: str) -> bool:
    return path.lower().startswith(("http://", "https://"))


@contextmanager
def as_os_errors(url: str) -> Iterator[None]:
    """Each back end has exceptions of its own."""
    try:
        yield
    except FileNotFoundError as error:
        cause = f" ({error.__cause__})" if error.__cause__ else ""
        raise FileNotFoundError(errno.ENOENT, f"it was not found{cause}", url) from None
    except Exception as error:
        is_ours = isinstance(error, ModuleNotFoundError) and error.name == "fsspec"
        text = 'a URL needs fsspec: pip install "protoshim[remote]"' if is_ours else str(error)
        raise OSError(errno.EIO, text or type(error).__name__, url) from None


def file_system(url: str) -> tuple[Any, str]:
    """With the path in it."""
    from fsspec.core import url_to_fs

    found: tuple[Any, str] = url_to_fs(url)
    return found


class RemoteFile(io.RawIOBase):
    """Streamed. If it ends before the size that was announced, that is an error."""

    def __init__(self, url: str) -> None:
        self._url, self._read = url, 0
        with as_os_errors(url):
            system, path = file_system(url)
            self.size: int | None = system.info(path)["size"]
            # Without ranges, which not every web server has.
            self._file = system.open(path, "rb", **({"block_size": 0} if is_web(url) else {}))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with as_os_errors(self._url):
            data = self._file.read(len(buffer))
            self._read += len(data)
            if not data and self._read < (self.size or 0):
                raise EOFError(f"the connection ended after {self._read:,} of {self.size:,} bytes")
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        if hasattr(self, "_file"):
            self._file.close()
        super().close()
