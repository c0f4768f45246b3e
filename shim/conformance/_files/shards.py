"""The files that paths, folders, globs, URLs and `name@N` stand for, each once."""

from __future__ import annotations

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from urllib.parse import unquote

from ..._urls import is_url, shown, split_query
from . import remote
from .folders import Found, files_of, is_marker, why_skipped
from .records import InputError
from .source import StrPath

MAX_SHARDS = 1_000_000
_SPEC = re.compile(r"(.*)@(\d+|\*)([^/@\d][^/@]*|)", re.DOTALL)
_SHARD = re.compile(r"(.*)-(\d{5,7})-of-(\d{5,7})(\D[^/]*|)", re.DOTALL)
_NAMED_GAPS = 5


def _exists(path: str) -> bool:
    return remote.exists(path) if is_url(path) else os.path.lexists(path)


def _may_exist(path: str) -> bool:
    """A store answers 403 for a missing file too, to those who may not list it."""
    try:
        return _exists(path)
    except OSError:
        return False


def _matches(path: str) -> Iterator[Found]:
    if not is_url(path):
        if shown(path) != path:
            raise InputError("there is no such file, and a URL would start as https://")
        path = path.replace("/", os.sep)  # as a folder's files are spelt
    address, query = split_query(path)
    spec = _SPEC.fullmatch(address)
    if not spec or (is_url(path) and address.count("/") < 3) or _may_exist(path):
        yield from files_of(path)
    elif spec[2] == "*":
        found = files_of(f"{spec[1]}-*-of-*{spec[3]}{query}")
        yield from (f for f in found if f.outcome or _SHARD.fullmatch(split_query(f.location)[0]))
    elif not 0 < (count := int(spec[2][:20])) <= MAX_SHARDS:
        raise InputError(f"a dataset has 1 to {MAX_SHARDS:,} shards")
    else:
        names = (f"{spec[1]}-{index:05}-of-{count:05}{spec[3]}{query}" for index in range(count))
        shards = [Found(name) for name in names if _exists(name)]
        first = f"{spec[1]}-00000-of-{count:05}{spec[3]}{query}"
        yield from shards or [Found(first, "error", "this shard is missing, and so are all others")]


def _gaps(files: Iterable[Found], typed: set[str]) -> Iterator[Found]:
    """A shard that is there but was not asked for is no gap. One typed alone has no set."""
    sets = defaultdict[tuple[str, str, str], dict[int, str]](dict)
    for found in files:
        address, query = split_query(found.location)
        if not found.outcome and (name := _SHARD.fullmatch(address)):
            sets[name[1], name[3], name[4] + query][int(name[2])] = found.location
    for (stem, total, suffix), present in sets.items():
        if len(present) == 1 and typed.issuperset(present.values()):
            continue
        first = int(int(total) in present and 0 not in present)  # some writers count from 1
        lacking = (index for index in range(first, int(total) + first) if index not in present)
        names = (f"{stem}-{index:0{len(total)}}-of-{total}{suffix}" for index in lacking)
        gaps = list(islice((name for name in names if not _may_exist(name)), _NAMED_GAPS + 1))
        for gap in gaps[:_NAMED_GAPS]:
            more = ", and so are later ones" if gaps[_NAMED_GAPS:] and gap == gaps[-2] else ""
            yield Found(gap, "error", f"this shard is missing{more}")


def _local_path(location: str) -> str:
    return re.sub(r"(?i)^(file|local)://", "", location)


def _is_link(found: Found) -> bool:
    return os.path.islink(_local_path(found.location))


def _identity(location: str) -> Hashable:
    """The same for every name of a file."""
    path = _local_path(location)
    if is_url(path):
        address, query = split_query(path)
        return posixpath.normpath(unquote(shown(address))), query
    try:
        status = os.stat(path)
    except OSError:
        return path
    # Some network drives give every file the number 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def _each_once(files: list[Found]) -> list[Found]:
    """A file is read under its own name where that is among them, and else under its first."""
    identities = [None if found.outcome else _identity(found.location) for found in files]
    readers: dict[Hashable, Found] = {}
    for identity, found in zip(identities, files, strict=True):
        if identity is not None:
            first = readers.setdefault(identity, found)
            if _is_link(first) and not _is_link(found):
                readers[identity] = found
    listed: dict[str, Found] = {}
    for identity, found in zip(identities, files, strict=True):
        name = _local_path(found.location)
        name = name if is_url(name) else os.path.abspath(name)
        if identity is not None and (reader := readers[identity]) is not found:
            found = Found(found.location, "skipped", f"it is the same file as {reader.path}")
        if name not in listed or (listed[name].outcome and not found.outcome):
            listed[name] = found
    return list(listed.values())


def _by_shell(path: str) -> list[Found] | None:
    """What becomes of a job's own file that a shell's glob has put among the arguments."""
    names = PurePath(path).parts
    if is_url(path) or not names:
        return None
    for index, name in enumerate(names):
        if reason := why_skipped(name, with_hidden=False):
            return [Found(os.path.join(*names[: index + 1]), "skipped", reason)]
    return [] if is_marker(names[-1]) else None


def find_files(paths: Iterable[StrPath]) -> list[Found]:
    """In the order given, and by name within each. A name that exists is never a pattern."""
    typed, files = list(dict.fromkeys(os.fspath(path) for path in paths)), list[Found]()
    has_data = any(_by_shell(path) is None for path in typed)
    for path in typed:
        if has_data and (left_out := _by_shell(path)) is not None:
            files += left_out
            continue
        try:
            found = list(_matches(path))
        except (OSError, InputError) as error:
            found = [Found(path, "error", getattr(error, "strerror", None) or str(error))]
        is_in_vain = not found and not os.path.isdir(path)
        files += [Found(path, "error", "no file matches it")] if is_in_vain else found
    return _each_once(files + list(_gaps(files, set(typed))))


def total_size(files: Iterable[Found]) -> int | None:
    sizes = [
        os.path.getsize(f.location) if os.path.isfile(f.location) else f.size
        for f in files
        if not f.outcome
    ]
    return None if None in sizes else sum(filter(None, sizes))
