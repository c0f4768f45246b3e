"""URLs as they may be shown: without the passwords and signed queries that they carry."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from urllib.parse import unquote

_SCHEME = re.compile(r"[A-Za-z][\w+.-]+://")
# The first that matches counts. People leave /, ? and # bare in a password.
_LOGINS = (
    re.compile(r"(?<=://)[^/?#:]*:[^/?#]*(?:#[^/]*|\?[^/=]*)@"),
    re.compile(r"(?<=://)[^/?#]*:[^/?#]*@"),
    re.compile(r"(?i)(?:(?<=http://)|(?<=https://))[^/?#]*@"),  # a token in the place of a user
    re.compile(r"(?<=://)[^/?#:\[]*:(?!\d*(?:[/?#]|$))[^@]*@"),
)
_WEB_QUERY = re.compile(r"(?si)https?://[^?#]*([?#].+)")
_OTHER_QUERY = re.compile(r"(?s)://[^?]*(\?[^/=]*=.*)")  # any other ? is a glob's
_MISTYPED = re.compile(
    r"(?i)[\s'\"<]*(?:[a-z][\w+.-]+:/|https?\b[:/]|[^\s/:]+:[^\s/]+@[a-z\d.-]+[/:])"
)
_QUOTED = (
    (re.compile(r"""\?[^\s"<>=?]*=[^\s"<>]*"""), "?..."),
    (re.compile(r"""[^\s/:"<>]+:[^\s/"<>]+@"""), ""),
    (re.compile(r"\bBasic [A-Za-z0-9+/]{6,}=*"), "Basic ..."),
)
_SHORTEST_SECRET = 4  # a shorter piece would match innocent words


def is_url(path: str) -> bool:
    """Also one of fsspec's chains, such as `zip://a::https://host/b.zip`."""
    return any(_SCHEME.match(link) for link in path.split("::"))


def is_web(path: str) -> bool:
    return path.lower().startswith(("http://", "https://"))


def split_query(path: str) -> tuple[str, str]:
    """The rest, and a URL's query with its `?`."""
    query = is_url(path) and (_WEB_QUERY.search(path) or _OTHER_QUERY.search(path))
    return (path[: query.start(1)], query[1]) if query else (path, "")


def login_of(url: str) -> str:
    """The user and the password, with the @ after them; or ""."""
    return next((login[0] for pattern in _LOGINS if (login := pattern.search(url))), "")


def _is_mistyped(path: str) -> bool:
    return bool(_MISTYPED.match(path)) and not os.path.lexists(path)


def without_secrets(text: str) -> str:
    """For text that may quote any URL or request, as a server's error page does."""
    for pattern, replacement in _QUOTED:
        text = pattern.sub(replacement, text)
    return text


def shown(path: str) -> str:
    """A path as it is; a URL without its login, and with `?...` for its query."""
    if not is_url(path):
        return without_secrets(path) if _is_mistyped(path) else path
    rest, query = split_query(path.replace(login_of(path), "", 1))
    return rest + ("?..." if query else "")


def scrubbed(text: str, paths: Iterable[str]) -> str:
    """For the words of a library, which may quote any part of a URL that it was given."""
    for url in paths:
        if not is_url(url):
            text = text.replace(url, shown(url))
            continue
        login = login_of(url)
        query = split_query(url.replace(login, "", 1))[1]
        values = (pair.partition("=")[2] for pair in query.split("&"))
        secrets = {query[1:], login[:-1], login[:-1].partition(":")[2], *values}
        secrets |= set(map(unquote, secrets))
        text = text.replace(url, shown(url))
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "...")
    return text
