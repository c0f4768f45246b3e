"""Sorts a user's jars into class paths. Those with the same classes are rivals."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from ._class_path import ClassPath


def _contents(class_path: ClassPath) -> list[set[str]]:
    jars = class_path.jars
    files = {name for jar in jars for name in jar.proto_files}
    classes = {name for jar in jars for name in jar.names if name.endswith(".class")}
    is_library = not (class_path.own_classes or any(jar.runtimes for jar in jars))
    return [
        set(class_path.own_classes),
        {name for name in files if not name.startswith("google/protobuf/")},
        {package for jar in jars for package in jar.runtimes},
        {name for name in classes if is_library and not name.endswith("module-info.class")},
    ]


def _are_rivals(a: list[set[str]], b: list[set[str]]) -> bool:
    """Whether two are mostly versions of the same, and so make no sense on one path."""
    return any(len(x & y) * 2 > min(len(x), len(y)) for x, y in zip(a, b, strict=True))


def _groups(entries: Sequence[str]) -> list[list[str]]:
    contents = {entry: _contents(ClassPath([entry])) for entry in entries}
    groups: list[list[str]] = []
    for entry in entries:
        rivals = (g for g in groups if any(_are_rivals(contents[entry], contents[e]) for e in g))
        if group := next(rivals, None):
            group.append(entry)
        else:
            groups.append([entry])
    return groups


def rival_sets(entries: Sequence[str]) -> list[tuple[str, ...]]:
    """Rivals that are given by turns, as `app1 runtime1 app2 runtime2`, stay together.

    Else each meets each.
    """
    groups = _groups(entries)
    contested = [group for group in groups if len(group) > 1]
    choices = list(product(*contested))
    if len({len(group) for group in contested}) == 1:
        rounds = list(zip(*contested, strict=True))
        in_rounds = [entry for each in rounds for entry in sorted(each, key=entries.index)]
        choices = rounds if in_rounds == sorted(in_rounds, key=entries.index) else choices
    shared = [group[0] for group in groups if len(group) == 1]
    sets = [sorted([*shared, *choice], key=entries.index) for choice in choices if entries]
    # A runtime that is the rival of a fat jar is put in front of it.
    app = next((entry for entry in entries if ClassPath([entry]).own_classes), None)
    return [
        (*each, app) if app and not ClassPath(each).own_classes else tuple(each) for each in sets
    ]
