"""The files under a folder or a glob. What is not read is named, unless it can hold no data."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from ..._urls import is_url, is_web, shown, split_query
from .remote import as_os_errors, file_system

# What Hadoop, Spark and S3's clients leave beside the parts of a dataset.
_MARKER = re.compile(r"_SUCCESS|_(started|committed)_(vacuum)?\d+|.*_\$folder\$|(?i:.*\.crc)")
# Where jobs keep their records, and output that they have not committed.
_WORK = re.compile(
    r"_temporary|_spark_metadata|_logs|__magic(_job-.*)?|beam-temp-.+-[0-9a-f]{32}|.+\._COPYING_"
)
_MAX_WEB_DEPTH = 20  # a server does not show that its links form a loop


class Found(NamedTuple):
    """`location` may hold a password, so all that is printed takes `path`."""

    location: str
    outcome: Literal["", "skipped", "error"] = ""
    reason: str = ""
    size: int | None = None  # of a remote file, where a listing has told it
    is_in_folder: bool = False  # so its type need not be known

    @property
    def path(self) -> str:
        return shown(self.location)

    def __repr__(self) -> str:
        return f"<{self.path}>"  # Dask logs the arguments of a task that fails


def is_marker(name: str) -> bool:
    return bool(_MARKER.fullmatch(name))


def why_skipped(name: str, with_hidden: bool = True) -> str:
    if _WORK.fullmatch(name):
        return "it is a job's working folder, not finished data"
    return "it is hidden" if with_hidden and name.startswith(".") else ""


def _is_pattern(path: str) -> bool:
    return bool(re.search(r"\*" if is_web(path) else r"[*?[]", split_query(path)[0]))


def _screened(found: Found, depth: int, typed: Sequence[str]) -> Iterator[Found]:
    """For a match whose last `depth` names a listing gave. `typed` has the pattern's own."""
    address, query = split_query(found.location)
    names = address.rstrip("/").replace(os.sep, "/").split("/")
    for index in range(len(names) - depth, len(names)):
        name = names[index]
        if name in typed or (name[:1] == "." and any(word[:1] == "." for word in typed)):
            continue
        if is_marker(name):
            return
        if reason := why_skipped(name):
            yield Found("/".join(names[: index + 1]) + query, "skipped", reason)
            return
    yield found


def _wild_names(pattern: str) -> tuple[list[str], list[str]]:
    """The names before the first that has a wildcard, and the others."""
    names = pattern.rstrip("/").replace(os.sep, "/").split("/")
    wildcard = r"\*" if is_web(pattern) else r"[*?[]"
    first = next((i for i, name in enumerate(names) if re.search(wildcard, name)), len(names))
    return names[:first], names[first:]


def _under(folder: str) -> Iterator[Found]:
    """In the order of their names. Links are followed, and no folder is read twice."""
    seen: dict[str, str] = {}
    pending = [Found(os.path.normpath(folder))]
    while pending:
        found = pending.pop()
        path = found.location
        try:
            if found.outcome or os.path.isfile(path):
                yield found._replace(is_in_folder=True)
            elif not os.path.isdir(path):
                os.stat(path)  # raises for a link that leads nowhere
                yield Found(path, "skipped", "it is not a regular file")
            elif (first := seen.setdefault(os.path.realpath(path), path)) != path:
                yield Found(path, "skipped", f"it is the same folder as {first}")
            else:
                names = (name for name in sorted(os.listdir(path)) if not is_marker(name))
                pending += reversed([_entry(path, name) for name in names])
        except OSError as error:
            yield Found(path, "error", error.strerror or str(error))


def _entry(folder: str, name: str) -> Found:
    path, reason = name if folder == "." else os.path.join(folder, name), why_skipped(name)
    return Found(path, "skipped" if reason else "", reason)


def _local(path: str) -> Iterator[Found]:
    matches = [Found(path)]
    if _is_pattern(path) and not os.path.lexists(path):
        # All under a folder is that folder, whose walk ends even where links form a loop.
        pattern = re.sub(r"(^|/)\*\*(/\*)?/?$", r"\1", os.path.expanduser(path)) or "."
        fixed, wild = _wild_names(pattern)
        matches = []
        for match in sorted(glob.glob(pattern, recursive=True)):
            depth = len(match.rstrip("/").replace(os.sep, "/").split("/")) - len(fixed)
            matches += _screened(Found(match), depth, wild)
    for found in matches:
        is_folder = not found.outcome and os.path.isdir(found.location)
        yield from _under(found.location) if is_folder else [found]


def _stored(url: str) -> Iterator[Found]:
    with as_os_errors(url):
        system, path = file_system(url)
        is_folder = not _is_pattern(url) and system.isdir(path)
        if not (is_folder or _is_pattern(url)):
            yield Found(url)
            return
        listing = system.find(path, detail=True) if is_folder else system.glob(path, detail=True)
        # Locally too, a folder that a glob matches stands for its files.
        if not (is_folder or "**" in path):
            for name in [name for name in listing if listing[name].get("type") == "directory"]:
                listing |= system.find(name, detail=True)
    fixed, wild = (path.rstrip("/").split("/"), []) if is_folder else _wild_names(path)
    link, chained, outer = url.partition("::")
    address, query = split_query(link)
    # A listing's names have lost the URL's host and login, where those are no part of the path.
    start = address.rstrip("/").rsplit("/", len(wild))[0]
    start = address.partition("://")[0] + ":/" if "//" not in start else start
    for name in sorted(listing):
        if listing[name].get("type") != "directory" and not name.endswith("/"):
            rest = name.split("/")[len(fixed) if path else 0 :]
            found = Found("/".join([start, *rest]) + query, "", "", listing[name].get("size"))
            for each in _screened(found._replace(is_in_folder=is_folder), len(rest), wild):
                yield each._replace(location=each.location + chained + outer)


def _on_web(folder: str, wild: Sequence[str], depth: int = 0) -> Iterator[Found]:
    """The matches of a glob's names in a folder's index; with no names, all that is under it."""
    from . import web

    if depth > _MAX_WEB_DEPTH:
        raise OSError(f"its folders nest past {_MAX_WEB_DEPTH} levels, as a loop of links does")
    with as_os_errors(folder):
        entries = web.entries(folder)
    is_deep = wild[:1] == ["**"]
    here, *below = wild[is_deep:] or ["*"]
    for entry, url in entries:
        name, is_folder = entry.rstrip("/").rpartition("/")[2], entry.endswith("/")
        is_match = fnmatchcase(name, here.replace("[", "[[]")) and (is_folder or not below)
        if is_marker(name) or not (is_match or (is_deep and is_folder)):
            continue
        if name != here and (reason := why_skipped(name)):
            yield Found(url, "skipped", reason)
        elif is_folder:
            yield from _on_web(url, below if is_match else wild, depth + 1)
        else:
            yield Found(url, is_in_folder=not wild)


def files_of(path: str) -> Iterator[Found]:
    """Of a file, a folder or a glob, here or behind a URL."""
    if not is_web(path):
        return _stored(path) if is_url(path) else _local(path)
    address, query = split_query(path)
    if not (address.endswith("/") or _is_pattern(path)):
        return iter([Found(path)])
    fixed, wild = _wild_names(address)
    return _on_web("/".join(fixed) + "/" + query, wild)
