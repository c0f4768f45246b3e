"""Asks Gradle about a project. That runs the build's scripts and plugins."""

from __future__ import annotations

import json
import os
import shutil
from pathlib import Path
from typing import Any

from .modules import Build, BuildFailed, Module, class_patterns, failure_of


def _command(project: Path) -> list[str]:
    """The project's own wrapper knows which Gradle it needs."""
    wrapper = project.absolute() / ("gradlew.bat" if os.name == "nt" else "gradlew")
    if wrapper.is_file():
        return [str(wrapper)] if os.access(wrapper, os.X_OK) else ["sh", str(wrapper)]
    if (gradle := shutil.which("gradle")) is None:
        raise BuildFailed(f"The project {project} has no gradlew, and no gradle is on the PATH.")
    return [gradle]


def _module(answer: dict[str, Any], own_jars: set[str | None]) -> Module:
    def paths(source_set: str, part: str) -> list[Path]:
        listed = answer.get(source_set, {}).get(part, ())
        return [Path(each) for each in listed if each not in own_jars]

    return Module(
        Path(answer["folder"]),
        answer["name"],
        answer["version"],
        paths("main", "sources"),
        paths("main", "outputs"),
        paths("test", "classPath") + paths("main", "classPath"),
        paths("test", "sources"),
        paths("test", "outputs"),
        class_patterns(answer.get("included") or ["*"]),
        class_patterns(answer.get("excluded", ())),
    )


def ask(project: Path, scratch: Path, for_sources: bool) -> Build:
    (answers := scratch / "modules").write_text("")
    options = ["--quiet", "--no-daemon", "-Dorg.gradle.configuration-cache=false"]
    options += ["--init-script", str(Path(__file__).with_name("answer.gradle"))]
    options += [f"-Dprotoshim.answers={answers}", f"-Dprotoshim.tests={for_sources}"]
    if failure := failure_of([*_command(project), *options, "protoshimAnswer"], project):
        raise BuildFailed(f"Gradle cannot build {project}:\n{failure}")
    said = list(map(json.loads, answers.read_text(encoding="utf-8").splitlines()))
    modules = (_module(answer, {each.get("jar") for each in said}) for answer in said)
    return Build(sorted(modules, key=lambda module: (len(module.folder.parts), module.name)))
