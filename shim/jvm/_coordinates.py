"""The Maven coordinate of a jar, from where Maven, Gradle or we have put it."""

from __future__ import annotations

from pathlib import Path

from . import _jars
from ._maven_settings import local_repository


def _of_parts(group: str, name: str, version: str, jar: Path) -> str | None:
    if jar.suffix != ".jar" or version.endswith("SNAPSHOT") or not group:
        return None
    if not f"{jar.stem}-".startswith(f"{name}-{version}-"):
        return None
    classifier = jar.stem.removeprefix(f"{name}-{version}").removeprefix("-")
    return f"{group}:{name}:{version}" + f":jar:{classifier}" * bool(classifier)


def _was_installed_here(jar: Path) -> bool:
    """Maven notes from which repository each file came, and none for one of `mvn install`."""
    notes = jar.with_name("_remote.repositories")
    return notes.exists() and f"{jar.name}>=" in notes.read_text(errors="replace").split()


def coordinate_of(jar: Path) -> str | None:
    """None for one that another machine could not fetch."""
    jar, repository = jar.resolve(), local_repository().resolve()
    if jar.is_relative_to(repository) and len(parts := jar.relative_to(repository).parts) > 3:
        return (
            None
            if _was_installed_here(jar)
            else _of_parts(".".join(parts[:-3]), parts[-3], parts[-2], jar)
        )
    if jar.parts[-6:-5] == ("files-2.1",):
        return _of_parts(jar.parts[-5], jar.parts[-4], jar.parts[-3], jar)
    pinned = (each for group in _jars.groups() for each in _jars.jars_of(group))
    is_ours = jar.parent == _jars.jar_folder().resolve()
    return next(
        (each.coordinates for each in pinned if is_ours and each.file_name == jar.name), None
    )
