"""`--port-library`: the sources, resources and licences of a dependency."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...jvm import _jars
from ...jvm._builds import artifacts
from ...jvm._builds.modules import BuildFailed
from ...jvm._coordinates import coordinate_of
from ...jvm._maven import Artifact
from ..analysis.program import closure
from ..front.jars import class_files
from ..front.sources import Source, read_sources
from ..model.problems import CannotPort

_LICENCE = re.compile(r"(?i)(.*/)?(.*(licen[cs]e|notice|copying|copyright).*|about\.html)")


@dataclass(frozen=True)
class PortedLibrary:
    coordinate: str
    sources: list[Source]  # those that the project may reach
    resources: dict[str, bytes]  # by their place on the class path
    licences: dict[str, bytes]  # by file name


def _jar_of(wanted: str, class_path: Sequence[Path]) -> tuple[str, Path]:
    if not re.fullmatch(r"[\w.-]+:[\w.-]+(:[\w.+-]+)?", wanted):
        raise CannotPort(
            f"--port-library takes GROUP:ARTIFACT, and perhaps :VERSION, not {wanted}."
        )
    known = {coordinate: jar for jar in class_path if (coordinate := coordinate_of(jar))}
    for coordinate, jar in known.items():
        if f"{coordinate}:".startswith(f"{wanted}:") and coordinate.count(":") == 2:
            return coordinate, jar
    if wanted.count(":") == 2:
        named = (jar for jar in class_path if jar.name == Artifact(wanted, "").file_name)
        return wanted, next(named, None) or _jars.obtain(Artifact(wanted, ""))
    near = [each for each in known if wanted.rpartition(":")[2].lower() in each.lower()]
    raise CannotPort(
        f"{wanted} is not among the dependencies. "
        + (f"Did you mean {near[0]}?" if near else f"Give its version, as in {wanted}:1.0.")
    )


def _reachable(classes: dict[str, bytes], texts: Sequence[str]) -> set[str]:
    """The top-level classes that javac must be given. A class file names all that it uses."""
    words = {word for text in texts for word in re.findall(r"\w+", text)}
    starts = "|".join({re.escape(name.partition("/")[0]) for name in classes})
    pattern, uses = re.compile(f"(?:{starts})[\\w/]*".encode()), dict[str, set[str]]()
    for name, content in classes.items():
        named = {each.decode() for each in pattern.findall(content)}
        uses.setdefault(name.partition("$")[0], set()).update(named & classes.keys())
    return closure([name for name in uses if name.rpartition("/")[2] in words], uses)


def _others(jar: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(jar) as archive:
        files = (x.filename for x in archive.infolist() if not x.is_dir())
        safe = (x for x in files if not x.startswith("/") and ".." not in x.split("/"))
        return {name: archive.read(name) for name in safe if not name.endswith((".class", ".java"))}


def _licences(coordinate: str, files: dict[str, bytes], scratch: Path) -> dict[str, bytes]:
    found = {
        Path(name).name: content for name, content in files.items() if _LICENCE.fullmatch(name)
    }
    try:
        named = artifacts.licences(coordinate, scratch)
    except BuildFailed:
        named = []
    lines = [f"The code of {coordinate} was translated to Python by protoshim, and shortened."]
    lines += [f"Its licence: {each}" for each in named]
    if not (found or named):
        lines.append(
            "Its jars name no licence. See the head of each module, and its makers' terms."
        )
    return found | {"ORIGIN.txt": "\n".join([*lines, ""]).encode()}


def read_library(
    wanted: str, class_path: Sequence[Path], project: Sequence[Source], scratch: Path
) -> tuple[PortedLibrary, Path]:
    """With its compiled jar."""
    coordinate, jar = _jar_of(wanted.strip(), class_path)
    (scratch := scratch / coordinate.replace(":", "-")).mkdir(exist_ok=True)
    sources_jar = _jars.obtain(Artifact(f"{coordinate}:jar:sources", ""))
    root = artifacts.unpacked(sources_jar, scratch / "sources")
    names = sorted(_reachable(class_files(jar), [source.text for source in project]))
    sources = [
        replace(source, path=f"{sources_jar.name}/{name}.java", library=coordinate)
        for name in names
        if (root / f"{name}.java").exists()
        for source in read_sources([str(root / f"{name}.java")])
    ]
    files = _others(jar)
    resources = {
        x: files[x] for x in files if not (x.startswith("META-INF/") or _LICENCE.fullmatch(x))
    }
    licences = _licences(coordinate, _others(sources_jar) | files, scratch)
    return PortedLibrary(coordinate, sources, resources, licences), jar
