"""Files and folders on a web server.

It uses urllib, which sends a URL as it is given, takes the proxy variables, and times out on
silence alone. aiohttp, which is under fsspec, does none of these by default.
"""

from __future__ import annotations

import base64
import errno
import re
import string
from collections.abc import Iterator
from contextlib import closing
from html.parser import HTMLParser
from http.client import (
    BadStatusLine,
    HTTPMessage,
    HTTPResponse,
    IncompleteRead,
    InvalidURL,
    responses,
)
from typing import IO, Any
from urllib.error import HTTPError, URLError
from urllib.parse import quote, unquote, unquote_to_bytes, urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ..._urls import is_web, login_of, shown, split_query
from .names import split_name
from .wrappings import compression, layers
from .wrappings.parts import CHUNK, Unreadable, stream_of

SILENCE_SECONDS = 120
MAX_INDEX_SIZE = 64 << 20
_ENCODINGS = {
    **dict.fromkeys(("gzip", "x-gzip"), compression.GZIP),
    "deflate": compression.ZLIB,
    "zstd": compression.ZSTD,
}
_INDEX_NAMES = ("", "index.html", "index.htm")
_NO_LENGTH = "the server gave no length, so a download that it ended early would look whole"
_BAD_URL = "it is not a valid URL. In a password, write / as %2F, ? as %3F and # as %23"


class _Redirects(HTTPRedirectHandler):
    """The login goes on only to the same server."""

    http_error_308 = HTTPRedirectHandler.http_error_302  # which Python 3.10 lacks

    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request:
        if not is_web(newurl):
            raise OSError("the server redirects to something other than a web address")
        request, login = _request(newurl), req.get_header("Authorization")
        if login and urlsplit(req.full_url)[:2] == urlsplit(request.full_url)[:2]:
            request.add_unredirected_header("Authorization", login)
        return request


def _without_login(url: str) -> tuple[str, str]:
    login = login_of(url)
    if re.search("[/?#]", login):  # or a part of the password would be taken for the host
        raise InvalidURL
    return url.replace(login, "", 1), login.removesuffix("@")


def _request(url: str) -> Request:
    address, login = _without_login(url)
    # Only what cannot be sent is quoted, since a signature covers the very spelling.
    address = re.sub(
        r"(?s)(?<=://)([^/?]*)(.*)", lambda m: m[1] + quote(m[2], string.punctuation), address
    )
    request = Request(address, headers={"User-Agent": "protoshim"})
    if login:
        credentials = base64.b64encode(unquote_to_bytes(login if ":" in login else f"{login}:"))
        request.add_unredirected_header("Authorization", f"Basic {credentials.decode()}")
    return request


def _failure(error: BaseException) -> OSError:
    """In our own words wherever those of the server or of urllib might quote a secret."""
    if isinstance(error, HTTPError):
        error.close()
        if error.code in (404, 410):
            return FileNotFoundError(errno.ENOENT, f"it was not found (HTTP {error.code})")
        if error.code < 400 and "infinite loop" in error.reason:
            return OSError(f"the server redirects in a loop (HTTP {error.code})")
        phrase = responses.get(error.code, "")
        return OSError(f"the server answers HTTP {error.code} {phrase}".rstrip())
    if isinstance(error, URLError) and isinstance(error.reason, BaseException):
        return _failure(error.reason)
    if isinstance(error, TimeoutError):
        return OSError(f"the server was silent for {SILENCE_SECONDS} seconds")
    if isinstance(error, (IncompleteRead, ConnectionResetError)):
        return OSError("the connection broke off before the end")
    if isinstance(error, BadStatusLine):
        return OSError("the server's answer is not HTTP")
    if isinstance(error, Unreadable):
        return OSError(f"the download is not whole: in its Content-Encoding, {error}")
    if isinstance(error, (InvalidURL, ValueError)) and not isinstance(error, OSError):
        return OSError(_BAD_URL)
    return OSError(getattr(error, "strerror", None) or str(error) or type(error).__name__)


def _get(url: str) -> HTTPResponse:
    """Never a HEAD, for which a signed URL is not valid."""
    try:
        response: HTTPResponse = build_opener(_Redirects).open(_request(url), None, SILENCE_SECONDS)
    except Exception as error:
        raise _failure(error) from None
    if response.status not in (200, 203):
        raise _failure(HTTPError(url, response.status, "", response.headers, response))
    return response


class Download:
    """`size` is `None` where the server does not tell it."""

    def __init__(self, url: str) -> None:
        self._response = response = _get(url)
        self.last_url = response.url
        encodings = re.findall(r"[^\s,]+", response.headers.get("Content-Encoding", "").lower())
        self._encodings = [name for name in reversed(encodings) if name != "identity"]
        # Stores serve a .gz with this header too, and then the file is what was sent.
        if self._encodings[:1] == ["gzip"] and split_name(url)[1][:1] == [layers.GZIP]:
            del self._encodings[0]
        self.size = None if self._encodings else response.length
        has_end = response.length is not None or response.chunked or encodings
        self.warnings = [] if has_end else [f"{shown(url)}: {_NO_LENGTH}"]

    def _sent(self) -> Iterator[bytes]:
        total, count = self._response.length, 0
        while chunk := self._response.read1(CHUNK):
            count += len(chunk)
            yield chunk
        if count < (total or 0):
            raise OSError(f"the connection ended after {count:,} of {total:,} bytes")
        if not count and self._response.headers.get("Content-Encoding", "identity") != "identity":
            raise OSError("the download is not whole: it has a Content-Encoding, and no bytes")

    def chunks(self) -> Iterator[bytes]:
        try:
            chunks = self._sent()
            for name in self._encodings:
                if name not in _ENCODINGS:
                    raise OSError(f"its Content-Encoding is {name[:20]}, which is not read here")
                chunks = _ENCODINGS[name].read(stream_of(chunks))
            yield from chunks
        except Exception as error:
            raise _failure(error) from None

    def close(self) -> None:
        self._response.close()


def exists(url: str) -> bool:
    try:
        _get(url).close()
    except FileNotFoundError:
        return False
    return True


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, Any]]) -> None:
        self.found += [value for name, value in attrs if (tag, name) == ("a", "href") and value]


def entries(folder: str) -> list[tuple[str, str]]:
    """Each name that a folder's index links to, with its URL. A folder's name ends with a slash.

    Links that sort the index, or that lead out of it, are none.
    """
    with closing(Download(folder)) as download:
        page = stream_of(download.chunks()).read(MAX_INDEX_SIZE + 1)
    if len(page) > MAX_INDEX_SIZE:
        raise OSError("its index is larger than 64 MiB, which is the limit")
    (links := _Links()).feed(page.decode(errors="replace"))
    address, query = split_query(folder)
    base, found = split_query(download.last_url)[0], dict[str, dict[str, str]]()
    if not base.endswith("/") or unquote(base) == unquote(_without_login(address)[0]):
        base = _without_login(address)[0]
    elif urlsplit(base)[:2] != urlsplit(_without_login(address)[0])[:2]:
        address, query = base, ""  # the secrets are the first server's
    else:
        address = base.replace("://", f"://{login_of(address)}", 1)
    for link in links.found:
        target, own_query = split_query(urljoin(base, link).partition("#")[0])
        name = unquote(target.removesuffix("?"))
        is_inside = name.startswith(unquote(base))
        if is_inside and (name := name.removeprefix(unquote(base))) not in _INDEX_NAMES:
            spelt = "/".join(target.split("/")[base.count("/") :])
            found.setdefault(name, {})[own_query] = address + spelt + (own_query or query)
    # Beside a plain link, one with a query is a view of the same file.
    return [
        (name, url)
        for name, urls in sorted(found.items())
        for url in ([urls[""]] if "" in urls else urls.values())
    ]
