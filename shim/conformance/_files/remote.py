"""Files behind a URL: on the web, or by way of fsspec and the user's own back ends."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from ..._urls import is_web, scrubbed, shown
from .wrappings.parts import CHUNK


@contextmanager
def as_os_errors(url: str) -> Iterator[None]:
    """Each back end has exceptions of its own, and they may quote the URL's secrets."""
    try:
        yield
    except FileNotFoundError as error:
        cause = f"it was not found ({error.__cause__})" if error.__cause__ else "it was not found"
        text = error.strerror if is_web(url) else scrubbed(cause, [url])
        raise FileNotFoundError(errno.ENOENT, text, shown(url)) from None
    except Exception as error:
        is_ours = isinstance(error, ModuleNotFoundError) and error.name == "fsspec"
        text = (
            "this URL needs fsspec: install protoshim's extra `remote`" if is_ours else str(error)
        )
        raise OSError(
            errno.EIO, scrubbed(text, [url]) or type(error).__name__, shown(url)
        ) from None


def file_system(url: str) -> tuple[Any, str]:
    """With the path in it."""
    from fsspec.core import url_to_fs

    found: tuple[Any, str] = url_to_fs(url)
    return found


def exists(url: str) -> bool:
    with as_os_errors(url):
        if is_web(url):
            from . import web

            return web.exists(url)
        system, path = file_system(url)
        return bool(system.exists(path))


class _Transfer(Protocol):
    size: int | None
    warnings: list[str]

    def chunks(self) -> Iterator[bytes]: ...

    def close(self) -> None: ...


class _StoredFile:
    def __init__(self, url: str) -> None:
        system, path = file_system(url)
        self.size: int | None = system.info(path)["size"]
        self.warnings: list[str] = []
        self._file = system.open(path, "rb")

    def chunks(self) -> Iterator[bytes]:
        count = 0
        while chunk := self._file.read(CHUNK):
            count += len(chunk)
            yield chunk
        if count < (self.size or 0):
            raise OSError(f"the connection ended after {count:,} of {self.size:,} bytes")

    def close(self) -> None:
        self._file.close()


class RemoteFile:
    """Streamed. A transfer that does not reach its end raises `OSError`."""

    def __init__(self, url: str) -> None:
        from .web import Download  # here, since the browser's Python has no ssl

        self._url = url
        with as_os_errors(url):
            self._transfer: _Transfer = Download(url) if is_web(url) else _StoredFile(url)
        self.size, self.warnings = self._transfer.size, self._transfer.warnings

    def chunks(self) -> Iterator[bytes]:
        with as_os_errors(self._url):
            yield from self._transfer.chunks()

    def close(self) -> None:
        self._transfer.close()
