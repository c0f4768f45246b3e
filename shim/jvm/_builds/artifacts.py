"""Has Maven fetch an artifact and what it depends on. None of their code runs."""

from __future__ import annotations

import os
import re
import zipfile
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from . import maven
from .modules import Build, BuildFailed, Module, failure_of

MAX_UNPACKED = 1 << 30
_CLASS_PATH = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"
_POM = "asking.xml"
_PARTS = ("groupId", "artifactId", "version", "type", "classifier")


def is_coordinate(text: str) -> bool:
    return bool(re.fullmatch(r"[\w.-]+(:[\w.+-]+){2,4}", text))


def _run(coordinate: str, scratch: Path, *words: str) -> None:
    command = [*maven.command(coordinate), "--file", str(scratch / _POM), *words]
    if failure := failure_of(command, scratch):
        raise BuildFailed(f"Maven cannot get {coordinate}:\n{failure}")


def _write_project(coordinates: list[str], scratch: Path) -> None:
    project = Element("project")
    for name, text in zip(
        ("modelVersion", *_PARTS), ("4.0.0", "shim", "asking", "1"), strict=False
    ):
        SubElement(project, name).text = text
    dependencies = SubElement(project, "dependencies")
    for coordinate in coordinates:
        dependency = SubElement(dependencies, "dependency")
        for name, text in zip(_PARTS, coordinate.split(":"), strict=False):
            SubElement(dependency, name).text = text
    ElementTree(project).write(scratch / _POM)


def _resolved(coordinates: list[str], scratch: Path) -> list[Path]:
    """By way of a project that depends on them. Each comes before its own dependencies."""
    _write_project(coordinates, scratch)
    answer = scratch / "class-path"
    options = [f"-Dmdep.outputFile={answer}", "-DoutputEncoding=UTF-8"]
    _run(coordinates[0], scratch, _CLASS_PATH, *options)
    entries = answer.read_text(encoding="utf-8").split(os.pathsep)
    return [Path(entry) for entry in entries if entry.endswith(".jar")]


def _model(coordinate: str, scratch: Path) -> Element:
    """Its POM, with all that it inherits."""
    model = scratch / "effective.xml"
    _run(coordinate, scratch, maven.EFFECTIVE_POM, f"-Dartifact={coordinate}", f"-Doutput={model}")
    return maven.read_model(model)


def _only_for_compiling(coordinate: str, scratch: Path) -> list[str]:
    """The dependencies that Maven does not pass on."""
    return [
        ":".join(each.findtext(f"{{*}}{name}", "") for name in _PARTS[:3])
        for each in _model(coordinate, scratch).iterfind("{*}dependencies/{*}dependency")
        if each.findtext("{*}scope") == "provided" or each.findtext("{*}optional") == "true"
    ]


def licences(coordinate: str, scratch: Path) -> list[str]:
    """The name and the address of each."""
    _write_project([coordinate], scratch)
    listed = _model(coordinate, scratch).iterfind("{*}licenses/{*}license")
    return [", ".join(filter(None, map(x.findtext, ("{*}name", "{*}url")))) for x in listed]


def unpacked(jar: Path, folder: Path) -> Path:
    with zipfile.ZipFile(jar) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            raise BuildFailed(f"{jar.name} unpacks to over {MAX_UNPACKED >> 30} GiB, the limit.")
        archive.extractall(folder)
    return folder


def fetch(coordinate: str, scratch: Path, for_sources: bool) -> Build:
    group, name, version = coordinate.split(":")[:3]
    if not for_sources:
        jars = _resolved([coordinate], scratch)
        return Build([Module(scratch, name, version, [], jars[:1], jars[1:])])
    plain = f"{group}:{name}:{version}"
    jars = _resolved(wanted := [f"{plain}:jar:sources", coordinate], scratch)
    if more := _only_for_compiling(plain, scratch):
        jars = _resolved(wanted + more, scratch)
    binary = next(jar for jar in jars[1:] if jar.parent == jars[0].parent)
    sources, resources = unpacked(jars[0], scratch / "src"), unpacked(binary, scratch / "jar")
    # The jar stays on the class path, for generated classes whose source is not published.
    return Build([Module(sources, name, version, [sources], [resources], jars[1:])])
