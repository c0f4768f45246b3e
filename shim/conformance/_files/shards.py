"""The files that paths, folders, globs, URLs and `name@N` stand for, and the shards that lack."""

from __future__ import annotations

import glob
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import NamedTuple

from .folders import MARKER, Found, files_under
from .records import InputError
from .remote import as_os_errors, file_system, is_url, is_web
from .source import Source, StrPath

MAX_SHARDS = 1_000_000
_SPEC = re.compile(r"(.*)@(\d+|\*)([^/@\d][^/@]*|)", re.DOTALL)
_SHARD = re.compile(r"(.*)-(\d{5,7})-of-(\d{5,7})(\D[^/]*|)", re.DOTALL)
_NAMED_GAPS = 5


def _is_pattern(path: str) -> bool:
    return "*" in path.partition("?")[0] if is_web(path) else bool(re.search(r"[*?[]", path))


def _exists(path: str) -> bool:
    if not is_url(path):
        return os.path.lexists(path)
    with as_os_errors(path):
        system, inner = file_system(path)
        return bool(system.exists(inner))


def _local(path: str) -> Iterator[Found]:
    if os.path.lexists(path) or not _is_pattern(path):
        matches = [path]
    else:
        found = glob.glob(os.path.expanduser(path), recursive=True)
        matches = sorted(m for m in found if not MARKER.fullmatch(os.path.basename(m)))
    for match in matches:
        if os.path.isdir(match):
            yield from (found._replace(is_in_folder=True) for found in files_under(match))
        else:
            yield Found(match)


def _remote(url: str) -> Iterator[Found]:
    with as_os_errors(url):
        system, path = file_system(url)
        is_folder = (
            url.endswith("/") if is_web(url) else not _is_pattern(url) and system.isdir(path)
        )
        if not (is_folder or _is_pattern(url)):
            yield Found(url)
            return
        listing = system.find(path, detail=True) if is_folder else system.glob(path, detail=True)
    for name in sorted(listing):
        last, found = name.rpartition("/")[2], system.unstrip_protocol(name)
        if listing[name].get("type") != "directory" and last and not MARKER.fullmatch(last):
            is_hidden = last.startswith(".")
            yield (
                Found(found, "skipped", "it is hidden")
                if is_hidden
                else Found(found, "", "", listing[name].get("size"), is_folder)
            )


def _matches(path: str) -> Iterator[Found]:
    if not (spec := _SPEC.fullmatch(path)) or _exists(path):
        yield from (_remote if is_url(path) else _local)(path)
    elif spec[2] == "*":
        yield from _matches(f"{spec[1]}-[0-9]*-of-[0-9]*{spec[3]}")
    elif not 0 < (count := int(spec[2][:20])) <= MAX_SHARDS:
        raise InputError(f"a dataset has 1 to {MAX_SHARDS:,} shards")
    else:
        names = (f"{spec[1]}-{index:05}-of-{count:05}{spec[3]}" for index in range(count))
        found = [Found(name) for name in names if _exists(name)]
        first = f"{spec[1]}-00000-of-{count:05}{spec[3]}"
        yield from found or [Found(first, "error", "this shard is missing, and so are all others")]


def _gaps(files: Iterable[Found], typed: set[str]) -> Iterator[Found]:
    """A shard that is there but was not asked for is no gap. One typed alone has no set."""
    sets = defaultdict[tuple[str, str, str], dict[int, str]](dict)
    for found in files:
        if not found.outcome and (name := _SHARD.fullmatch(found.path)):
            sets[name[1], name[3], name[4]][int(name[2])] = found.path
    for (stem, total, suffix), present in sets.items():
        if len(present) == 1 and typed.issuperset(present.values()):
            continue
        first = int(int(total) in present and 0 not in present)  # some writers count from 1
        lacking = (index for index in range(first, int(total) + first) if index not in present)
        names = (f"{stem}-{index:0{len(total)}}-of-{total}{suffix}" for index in lacking)
        gaps = list(islice((name for name in names if not _exists(name)), _NAMED_GAPS + 1))
        for gap in gaps[:_NAMED_GAPS]:
            more = ", and so are later ones" if gaps[_NAMED_GAPS:] and gap == gaps[-2] else ""
            yield Found(gap, "error", f"this shard is missing{more}")


def find_files(paths: Iterable[StrPath]) -> list[Found]:
    """In the order given, and by name within each. A name that exists is never a pattern."""
    typed, files = [os.fspath(path) for path in paths], list[Found]()
    for path in typed:
        try:
            found = list(dict.fromkeys(_matches(path)))
        except (OSError, InputError) as error:
            found = [Found(path, "error", getattr(error, "strerror", None) or str(error))]
        is_in_vain = not found and not os.path.isdir(path)
        files += [Found(path, "error", "no file matches it")] if is_in_vain else found
    return files + list(_gaps(files, set(typed)))


class Dataset(NamedTuple):
    """For a job that needs all its files. The first may be open, since a pipe is read only once."""

    name: str
    files: list[StrPath]
    warnings: list[str]
    size: int | None

    def __fspath__(self) -> str:
        return self.name


def dataset_of(*paths: StrPath) -> Dataset:
    name = ", ".join(os.fspath(path) for path in paths)
    match paths:
        case [Dataset() as dataset]:
            return dataset
        case [Source() as source]:
            return Dataset(name, [source], [], source.size)
    found = find_files(paths)
    if errors := [f"{each.path}: {each.reason}" for each in found if each.outcome == "error"]:
        raise InputError("\n".join(errors))
    files: list[StrPath] = [each.path for each in found if not each.outcome]
    if not files:
        raise InputError(f"there is no file in {name}")
    skipped = [f"{each.path} is skipped: {each.reason}" for each in found if each.outcome]
    return Dataset(name, files, skipped, total_size(found))


@contextmanager
def opened(dataset: Dataset) -> Iterator[tuple[Source, Dataset]]:
    """Its first file, whose name or header may tell the type."""
    with closing(Source(dataset.files[0])) as source:
        size = dataset.size if dataset.files[1:] else source.size
        yield source, dataset._replace(files=[source, *dataset.files[1:]], size=size)


def total_size(files: Iterable[Found]) -> int | None:
    sizes = [
        os.path.getsize(f.path) if os.path.isfile(f.path) else f.size
        for f in files
        if not f.outcome
    ]
    return None if None in sizes else sum(filter(None, sizes))
