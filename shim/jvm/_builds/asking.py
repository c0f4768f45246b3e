"""Which tool answers for a folder or a coordinate."""

from __future__ import annotations

import tempfile
from pathlib import Path

from . import artifacts, gradle, maven
from .modules import Build, BuildFailed

_GRADLES = [f"{name}.gradle{ending}" for name in ("build", "settings") for ending in ("", ".kts")]


def tool_of(folder: str) -> str | None:
    if Path(folder, "pom.xml").is_file():
        return "Maven"
    return "Gradle" if any(Path(folder, name).is_file() for name in _GRADLES) else None


def build_of(what: str, scratch: Path, for_sources: bool = False) -> Build:
    """`what` is a project's folder, or `GROUP:ARTIFACT:VERSION`."""
    scratch = Path(tempfile.mkdtemp(dir=scratch))
    if tool := tool_of(what):
        return (maven.ask if tool == "Maven" else gradle.ask)(Path(what), scratch, for_sources)
    if not artifacts.is_coordinate(what):
        raise BuildFailed(
            f"{what} is neither GROUP:ARTIFACT:VERSION nor a folder with a Maven or Gradle build."
        )
    return artifacts.fetch(what, scratch, for_sources)
