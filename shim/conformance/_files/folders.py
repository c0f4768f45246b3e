"""The files under a folder. Whatever is not read is named, unless it is known to hold no data."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# What Hadoop and Spark leave beside the parts of a dataset.
MARKER = re.compile(r"_SUCCESS|_(started|committed)_(vacuum)?\d+|(?i:.*\.crc)")


class Found(NamedTuple):
    path: str
    outcome: Literal["", "skipped", "error"] = ""
    reason: str = ""
    size: int | None = None  # of a remote file, where a listing has told it
    is_in_folder: bool = False  # so its type need not be known


def files_under(folder: str) -> Iterator[Found]:
    """In the order of their names. Links are followed, and no folder is read twice."""
    seen: dict[str, str] = {}
    pending = [Found(os.path.normpath(folder))]
    while pending:
        found = pending.pop()
        path = found.path
        try:
            if found.outcome or os.path.isfile(path):
                yield found
            elif not os.path.isdir(path):
                os.stat(path)  # raises for a link that leads nowhere
                yield Found(path, "skipped", "it is no regular file")
            elif (first := seen.setdefault(os.path.realpath(path), path)) != path:
                yield Found(path, "skipped", f"it is the same folder as {first}")
            else:
                names = (name for name in sorted(os.listdir(path)) if not MARKER.fullmatch(name))
                pending += reversed([_entry(path, name) for name in names])
        except OSError as error:
            yield Found(path, "error", error.strerror or str(error))


def _entry(folder: str, name: str) -> Found:
    path = name if folder == "." else os.path.join(folder, name)
    return Found(path, "skipped", "it is hidden") if name.startswith(".") else Found(path)
