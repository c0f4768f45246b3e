"""Asks the user's own Maven about a project. That runs the build's plugins."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..model.problems import CannotPort

_EXEC = "org.codehaus.mojo:exec-maven-plugin:3.5.0:exec"
_ASKED = "basedir artifactId version compileSourceRoots testCompileSourceRoots".split()
_ASKED += ["build.outputDirectory", "build.testOutputDirectory"]
_ANSWER = "import json, sys; print(json.dumps(sys.argv[2:]), file=open(sys.argv[1], 'a'))\n"
# An old build may not compile on this JDK, and its sources can still be read.
_GOALS = (["test-compile"], ["process-resources", "resources:testResources"])


class Module(NamedTuple):
    folder: Path
    name: str
    version: str
    source_roots: list[Path]
    test_roots: list[Path]
    outputs: list[Path]  # with its classes and its resources
    class_path: list[Path]


def is_project(path: str) -> bool:
    return Path(path, "pom.xml").is_file()


def _roots(listed: str) -> list[Path]:
    """Maven gives a list as Java prints one."""
    return [Path(each) for each in listed[1:-1].split(", ") if each and os.path.isdir(each)]


def _module(answer: Sequence[str]) -> Module:
    folder, name, version, sources, tests, classes, test_classes, class_path = answer
    outputs, entries = [Path(classes), Path(test_classes)], class_path.split(os.pathsep)
    return Module(
        Path(folder),
        name,
        version,
        _roots(sources),
        _roots(tests),
        outputs,
        list(map(Path, entries)),
    )


def modules_of(project: Path, scratch: Path) -> list[Module]:
    """The one at the top comes first."""
    if (mvn := shutil.which("mvn")) is None:
        raise CannotPort(f"{project} is a Maven project, and there is no mvn on the PATH.")
    (script := scratch / "answer.py").write_text(_ANSWER)
    answers, errors = scratch / "modules", []
    words = [script, answers, *(f"${{project.{name}}}" for name in _ASKED)]
    options = [f"-Dexec.executable={sys.executable}", "-Dexec.classpathScope=test"]
    options.append("-Dexec.args=" + " ".join([*(f'"{word}"' for word in words), "%classpath"]))
    for goals in _GOALS:
        answers.write_text("")
        done = subprocess.run(
            [mvn, "--batch-mode", "--quiet", *goals, _EXEC, *options],
            cwd=project,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if not done.returncode:
            found = [_module(json.loads(line)) for line in answers.read_text().splitlines()]
            return sorted(found, key=lambda module: len(module.folder.parts))
        errors.append("\n".join((done.stdout + done.stderr).strip().splitlines()[:10]))
    raise CannotPort(f"Maven cannot build {project}:\n{errors[0]}")
