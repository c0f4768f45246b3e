"""Many files that are read as one, in order."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple

from ..._urls import shown, split_query
from .message_file import MessageFile
from .names import promised_layers
from .records import InputError
from .shards import find_files, total_size
from .source import Source, StrPath

_SAMPLED_SHARDS = 10


class Dataset(NamedTuple):
    """For a job that needs all its files. The first may be open, since a pipe is read only once."""

    name: str
    files: list[StrPath]
    warnings: list[str]
    size: int | None

    def __fspath__(self) -> str:
        return self.name


def dataset_of(*paths: StrPath) -> Dataset:
    name = ", ".join(shown(os.fspath(path)) for path in paths)
    match paths:
        case [Dataset() as dataset]:
            return dataset
        case [Source() as source]:
            return Dataset(name, [source], [], source.size)
    found = find_files(paths)
    if errors := [f"{each.path}: {each.reason}" for each in found if each.outcome == "error"]:
        raise InputError("\n".join(errors))
    files: list[StrPath] = [each.location for each in found if not each.outcome]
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


def _folder_of(path: StrPath) -> str:
    return os.path.dirname(split_query(shown(os.fspath(path)))[0])


def _shape_of(path: str) -> str:
    return re.sub(r"\d+", "0", split_query(shown(path))[0])


class Shards:
    """An empty file shows no format. Beside files of records it has none, and is no message."""

    def __init__(self, files: Iterable[StrPath]) -> None:
        self._by_folder = defaultdict[str, list[str]](list)
        for file in files:
            location = file.location if isinstance(file, Source) else os.fspath(file)
            is_pipe = location == "-" or (os.path.exists(location) and not os.path.isfile(location))
            if not is_pipe:
                self._by_folder[_folder_of(file)].append(location)
        self._formats: dict[tuple[str, str], str | None] = {}

    def format_of_empty(self, path: str, cls: Any) -> str | None:
        """That of the records in the files that are named like it, or else in all beside it."""
        if any(layer.kind != "compression" for layer in promised_layers(path)):
            return None
        if (key := (_folder_of(path), _shape_of(path))) not in self._formats:
            beside = self._by_folder[key[0]]
            kin = [location for location in beside if _shape_of(location) == key[1]]
            found = self._formats_of(kin, cls) or self._formats_of(beside, cls)
            self._formats[key] = found[0] if found and all(found) else None
        return self._formats[key]

    @staticmethod
    def _formats_of(locations: list[str], cls: Any) -> list[str | None]:
        """Of the first that have any content. One that holds a single message gives `None`."""
        found: list[str | None] = []
        for location in locations:
            with suppress(InputError, OSError), closing(MessageFile(location, cls)) as file:
                found += [] if file.is_empty else [file._record_format]
            if len(found) == _SAMPLED_SHARDS:
                break
        return found

    def open(self, path: StrPath, cls: Any, format: str | None) -> MessageFile:
        """Raises `InputError` for an empty file that should hold a message."""
        file = MessageFile(path, cls, format)
        if file._lacks_its_message:
            file._take_as_shard(self.format_of_empty(file.path, cls))
        return file
