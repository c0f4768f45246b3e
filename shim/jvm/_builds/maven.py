"""Asks Maven about a project. That runs the build's plugins."""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from .._maven_settings import user_settings
from .modules import Build, BuildFailed, Module, class_patterns, failure_of

EFFECTIVE_POM = "org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom"
_EXEC = "org.codehaus.mojo:exec-maven-plugin:3.5.0:exec"
_ASKED = "basedir artifactId version compileSourceRoots testCompileSourceRoots".split()
_ASKED += ["build.directory", "build.outputDirectory", "build.testOutputDirectory"]
_ANSWER = "import json, sys; print(json.dumps(sys.argv[2:]), file=open(sys.argv[1], 'a'))\n"
# An old build may not compile on this JDK, or pass its own checks. Its sources can still be read.
_FOR_SOURCES = (
    ["test-compile", "-Dmaven.compiler.failOnError=false"],
    ["process-resources", "resources:testResources"],
    ["resources:resources", "resources:testResources"],
)
# These judge the sources or rewrite them, and make nothing that we need.
_SKIPPED = "rat license checkstyle pmd spotbugs enforcer fmt formatter impsort sortpom spotless"
_SKIPPED += " spotless.apply spotless.check"
_SUREFIRES_OWN = ("**/Test*", "**/*Test", "**/*Tests", "**/*TestCase")


def command(purpose: str) -> list[str]:
    if (mvn := shutil.which("mvn")) is None:
        raise BuildFailed(f"{purpose} needs Maven, and there is no mvn on the PATH.")
    # Java's idea of the home folder ignores HOME.
    settings = ["--settings", str(user_settings())] if user_settings().is_file() else []
    return [mvn, "--batch-mode", "--quiet", "-Dstyle.color=never", *settings]


def _roots(listed: str, of_processors: Path) -> list[Path]:
    """Maven gives a list as Java prints one. An old compiler plugin leaves its own folder out."""
    roots = dict.fromkeys([*map(Path, filter(None, listed[1:-1].split(", "))), of_processors])
    return list(filter(Path.is_dir, roots))


def _settings(models: ElementTree.Element, name: str, plugin: str, setting: str) -> list[str]:
    plugins = (
        f"{{*}}build/{{*}}plugins/{{*}}plugin[{{*}}artifactId='maven-{plugin}-plugin']"
        f"/{{*}}configuration/{{*}}{setting}/*"
    )
    projects = (x for x in [models, *models] if x.findtext("{*}artifactId") == name)
    return [entry.text for project in projects for entry in project.iterfind(plugins) if entry.text]


def _module(answer: Sequence[str], models: ElementTree.Element) -> Module:
    folder, name, version, sources, tests, built, classes, test_classes, class_path = answer
    return Module(
        Path(folder),
        name,
        version,
        _roots(sources, Path(built, "generated-sources", "annotations")),
        [Path(classes)],
        list(map(Path, class_path.split(os.pathsep))),
        _roots(tests, Path(built, "generated-test-sources", "test-annotations")),
        [Path(test_classes)],
        class_patterns(_settings(models, name, "surefire", "includes") or _SUREFIRES_OWN),
        class_patterns(_settings(models, name, "surefire", "excludes") or ["**/*$*"]),
        class_patterns(
            [
                *_settings(models, name, "compiler", "excludes"),
                *_settings(models, name, "compiler", "testExcludes"),
            ]
        ),
    )


def read_model(effective_pom: Path) -> ElementTree.Element:
    """Plugins can add a second XML declaration to it, and properties whose names are not XML's."""
    text = effective_pom.read_text(encoding="utf-8", errors="replace")
    return ElementTree.fromstring(
        re.sub(r"(?s)<\?xml .*?\?>|<properties>.*?</properties>", "", text)
    )


def ask(project: Path, scratch: Path, for_sources: bool) -> Build:
    mvn = command(f"The project {project}")
    (script := scratch / "answer.py").write_text(_ANSWER)
    answers, effective, first_failure = scratch / "modules", scratch / "effective.xml", ""
    words = [script, answers, *(f"${{project.{name}}}" for name in _ASKED)]
    options = [f"-Dexec.executable={sys.executable}", "-Dexec.classpathScope=test"]
    options.append("-Dexec.args=" + " ".join([*(f'"{word}"' for word in words), "%classpath"]))
    options += [f"-D{plugin}.skip=true" for plugin in _SKIPPED.split()]
    options += [EFFECTIVE_POM, f"-Doutput={effective}"]
    for goals in _FOR_SOURCES if for_sources else [["compile"]]:
        answers.write_text("")
        if not (failure := failure_of([*mvn, *goals, _EXEC, *options], project)):
            models = read_model(effective)
            found = [_module(json.loads(x), models) for x in answers.read_text().splitlines()]
            return Build(sorted(found, key=lambda each: len(each.folder.parts)), first_failure)
        first_failure = first_failure or failure
    raise BuildFailed(f"Maven cannot build {project}:\n{first_failure}")
