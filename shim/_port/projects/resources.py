"""The files besides its classes that a project reads."""

from __future__ import annotations

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..._jdk.porting.packages import RESOURCES
from .project import Project

_CODE = (".class", ".java", ".py")
_TEXT = re.compile(r'"([\w.][\w./ -]{0,200})"')


def _below(top: Path) -> Iterator[Path]:
    files = sorted(top.rglob("*")) if top.is_dir() else [top]
    return (file for file in files if file.is_file() and file.suffix not in _CODE)


def resources_in(package: str) -> Path:
    """A library has them inside, so that they are installed with it."""
    return Path(*package.split("."), RESOURCES) if package else Path()


def on_class_path(project: Project, package: str = "") -> dict[Path, Path]:
    """Each by its place in the port. A test's hides the program's, as in the build."""
    tops = dict.fromkeys(project.build.outputs, resources_in(package))
    tops |= {top: Path() for module in project.build.modules for top in module.test_outputs}
    return {
        home / file.relative_to(top): file for top, home in tops.items() for file in _below(top)
    }


def opened_by_tests(project: Project) -> dict[Path, Path]:
    """A build runs tests in their module's folder, and so they name files from there."""
    found: dict[Path, Path] = {}
    for source in project.sources:
        if module := project.tests.get(source.path):
            names = {os.path.normpath(text) for text in _TEXT.findall(source.text)}
            tops = [module.folder / name for name in names if not name.startswith(".")]
            built = [*module.outputs, *module.test_outputs]
            tops = [top for top in tops if not any(top in each.parents for each in built)]
            files = (
                f for top in [module.folder / "src/test/resources", *tops] for f in _below(top)
            )
            found |= {file.relative_to(module.folder): file for file in files}
    return found


def copy(resources: dict[Path, Path], folder: Path, force: bool = True) -> list[Path]:
    """Gives those that are there already with other contents, and are left as they are."""
    left = []
    for place, file in resources.items():
        target = folder / place
        if force or not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
        elif not filecmp.cmp(file, target, shallow=False):
            left.append(target)
    return left
