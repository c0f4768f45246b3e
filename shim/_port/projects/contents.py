"""What a port holds besides its classes: stubs and jars, replacements, and its libraries' files."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..._jdk.public import LIBRARIES
from ..back.polish import polished
from ..back.stubs import write_stubs
from ..outside.bridged import Bridged
from ..outside.ways import file_of, within
from ..targets import Target
from ..translation import Translation
from .carried import needed_jars
from .exports import package_starts
from .libraries import PortedLibrary
from .resources import resources_in


def _class_path(bridged: Bridged, target: Target) -> list[Path]:
    """Of the jars that we add for javac, only those that the port uses."""
    types = (
        x
        for call in bridged.needs.calls
        for value in (call, *call.arguments)
        for x in value.type.parts()
    )
    classes = [*bridged.classes, *(type.cls for type in types if type.cls and not type.cls.is_own)]
    used = set(map(bridged.jars.entry_of, classes))
    return [entry for entry in target.class_path if entry in used or entry not in target.spare]


def contents(
    translation: Translation, target: Target, libraries: Sequence[PortedLibrary]
) -> tuple[dict[str, str], dict[Path, bytes]]:
    """Its modules, and its other files by their place."""
    ways, modules, files = translation.ways, dict(translation.modules), dict[Path, bytes]()
    if ways.replacements.content:
        files[file_of(ways.late_module)] = ways.replacements.content
    if (bridged := ways.bridged) and bridged.classes:
        jars, facts = needed_jars(_class_path(bridged, target)), translation.whole
        text = write_stubs(bridged, facts, jars.checksums, facts.library.packages())
        modules |= polished({bridged.module: text})
        files |= {file_of(bridged.module).parent / name: jar for name, jar in jars.carried.items()}
    modules |= polished(package_starts(translation)) if target.package else {}
    private = Path(*within(ways.home, LIBRARIES).split("."))
    for library in libraries:
        folder = private / "licences" / library.coordinate.replace(":", "-")
        files |= {folder / name: content for name, content in library.licences.items()}
        files |= {resources_in(target.package) / x: data for x, data in library.resources.items()}
    return modules, files
