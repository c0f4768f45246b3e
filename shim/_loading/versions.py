"""One version of a schema, named by a word: a file, a folder, jars, a release or `git:REF:PATH`."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from .._runtime.api import SchemaError, pools
from .descriptor_sets import checked_release, lines_of
from .loading import Schema, from_files, is_class_path, load, proto_files, set_files

_GIT = "git:"


def _protos_in(folder: Path) -> list[Path]:
    """Without hidden folders, and without the copies that npm's packages bring."""
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() == ".proto")
    parts = ((path, path.relative_to(folder).parts) for path in found)
    return [x for x, names in parts if not any(n[0] == "." or n == "node_modules" for n in names)]


def _compiled(path: Path, include: Sequence[Path], release: str) -> tuple[list[Any], Path]:
    """Its imports start at the nearest folder from which all are found."""
    files, start = (_protos_in(path), path) if path.is_dir() else ([path], path.parent)
    if not files:
        raise SchemaError(f"{path} has no .proto file.")
    shared = Path(os.path.commonpath([file.parent for file in files]))
    given = [folder for folder in include if start.is_relative_to(folder)]
    first_error = None
    for root in given[:1] or [shared, *shared.parents]:
        try:
            return proto_files(files, [root, *include], release), root
        except SchemaError as error:
            if "File not found" not in str(error):
                raise
            first_error = first_error or error
    assert first_error
    raise first_error


def _at(
    path: Path, include: Sequence[Path], release: str | None, shown: Callable[[Path], str]
) -> Schema:
    if is_class_path(path) and not (path.is_dir() and _protos_in(path)):
        return load(path, release=release)
    if not path.exists():
        raise SchemaError(f"{shown(path)}: no such file or folder")
    release, root = checked_release(release), None
    if path.is_dir() or path.suffix.lower() == ".proto":
        files, root = _compiled(Path(os.path.abspath(path)), include, release)
    else:
        files = set_files([path])
    schema = from_files(files, release, only_if_same=True)
    for file in files:
        is_here = root and (root / file.getName()).exists()
        name = shown(root / file.getName()) if root and is_here else file.getName()
        schema._lines |= {declared: (name, line) for declared, line in lines_of(file).items()}
    return schema


def _git(*words: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *words], input=given, capture_output=True)
    except FileNotFoundError:
        raise SchemaError("git:REF:PATH needs git.") from None
    if done.returncode:
        raise SchemaError(f"git: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def _check_out(ref: str, wanted: Sequence[str], folder: Path) -> None:
    """Each `.proto` file of that commit, since any may be imported, and the wanted files."""
    try:
        listing = _git("ls-tree", "-r", "-z", "--full-tree", "--end-of-options", ref)
    except SchemaError as error:
        raise SchemaError(f"{error}\nA shallow clone may lack {ref}: fetch it first.") from None
    blobs = {}
    for entry in filter(None, os.fsdecode(listing).split("\0")):
        about, _, name = entry.partition("\t")
        is_wanted = name in wanted or name.lower().endswith(".proto")
        if is_wanted and about.startswith("100") and ".." not in name.split("/"):
            blobs[name] = about.split()[2]
    contents, at = _git("cat-file", "--batch", given="\n".join([*blobs.values(), ""]).encode()), 0
    for name in blobs:
        start = contents.index(b"\n", at) + 1
        end = start + int(contents[at:start].split()[2])
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents[start:end])
        at = end + 1


def _in_git(word: str, include: Sequence[Path], release: str | None, scratch: Path) -> Schema:
    ref, _, name = word.removeprefix(_GIT).partition(":")
    if not (ref and name):
        raise SchemaError(f"{word}: write git:REF:PATH, as in git:origin/main:proto.")
    top = Path(os.fsdecode(_git("rev-parse", "--show-toplevel").rstrip(b"\r\n")))
    # From here, as the other side's path is, or else from the top, as git's own are.
    places = [x for x in (Path(name).resolve(), (top / name).resolve()) if x.is_relative_to(top)]
    copy = Path(tempfile.mkdtemp(dir=scratch))
    _check_out(ref, [place.relative_to(top).as_posix() for place in places], copy)

    def copied(path: Path) -> Path:
        there = copy / path.relative_to(top) if path.is_relative_to(top) else path
        return there if there.exists() else path  # what a build has fetched is in no commit

    if not (found := [copied(place) for place in places if copied(place) != place]):
        raise SchemaError(f"{word}: that commit has no schema at {name}.")

    def shown(path: Path) -> str:
        return f"{_GIT}{ref}:{path.relative_to(copy).as_posix()}"

    try:
        return _at(found[0], [copied(x.resolve()) for x in include], release, shown)
    except SchemaError as error:
        raise SchemaError(str(error).replace(f"{copy}{os.sep}", f"{_GIT}{ref}:")) from None


def version_of(word: str, include: Sequence[str], release: str | None, scratch: Path) -> Schema:
    """`scratch` must last as long as the schema is used."""
    folders = [Path(os.path.abspath(folder)) for folder in include]
    if word.startswith(_GIT):
        return _in_git(word, folders, release, scratch)
    if word in pools.TENSORFLOW and not os.path.exists(word):
        return load(word)
    return _at(Path(word), folders, release, os.path.relpath)
