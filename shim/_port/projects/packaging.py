"""Makes the output a Python project: `pyproject.toml`, packages and resources."""

from __future__ import annotations

import json
import re
from pathlib import Path

from ..back.modules import script_of
from ..back.namespace import module_of
from ..model.symbols import ClassInfo
from ..saving import save_unless_edited
from ..testing import junit
from ..translation import Translation
from . import resources
from .exports import table_of_names
from .project import Project

_PYPROJECT = """\
[build-system]
requires = ["setuptools>=64"]
build-backend = "setuptools.build_meta"

[project]
name = {name}
version = {version}
requires-python = ">=3.10"
dependencies = ["protoshim"]

[project.scripts]
{scripts}
[tool.setuptools.packages.find]
namespaces = true
include = {included}

[tool.setuptools.package-data]
"*" = ["**/*"]

[tool.pytest.ini_options]
pythonpath = ["."]
python_files = {files}
python_classes = {classes}
collect_imported_tests = false
addopts = "--continue-on-collection-errors"
"""


def test_classes(translation: Translation, project: Project | None) -> list[ClassInfo]:
    """Those that the build runs."""
    found = list(filter(junit.is_run, translation.whole.program.classes))
    if project is None:
        return found
    homes = ((cls, project.tests.get(translation.java_path(cls))) for cls in found)
    return [cls for cls, module in homes if module and module.runs(junit.started_by(cls).name)]


def _pyproject(project: Project | None, translation: Translation) -> str:
    package, top = translation.whole.platform.package, project and project.build.modules[0]
    tests = test_classes(translation, project)
    starts = {cls: f"{module_of(cls)}:{script_of(cls)}" for cls in translation.main_classes}
    names = {cls: module_of(cls).rpartition(".")[2] for cls in starts}
    mains = {
        names[cls].replace("_", "-") if package else names[cls]: start
        for cls, start in starts.items()
        if module_of(cls).startswith(package)
    }
    number = top and re.match(r"\d+(\.\d+)*", top.version)
    return _PYPROJECT.format(
        name=json.dumps(top.name if top and not package else package),
        version=json.dumps(number[0] if number else "0"),
        scripts="".join(f"{json.dumps(k)} = {json.dumps(v)}\n" for k, v in mains.items()),
        included=json.dumps([package, f"{package}.*"] if package else ["*"]),
        files=json.dumps(
            sorted({f"{module_of(cls).replace('.', '/')}.py" for cls in tests}), indent=4
        ),
        classes=json.dumps(sorted({each.python for cls in tests for each in cls.path}), indent=4),
    )


def finish(project: Project | None, translation: Translation, out: Path, force: bool) -> list[Path]:
    """After the modules are saved. Gives what was left as it is, since someone has edited it."""
    package = translation.whole.platform.package
    for name in translation.modules:
        for folder in Path(*name.split(".")).parents[:-1]:
            if not (start := out / folder / "__init__.py").exists():
                start.touch()
    texts, files = {out / "pyproject.toml": _pyproject(project, translation)}, {}
    if package:
        out.joinpath(package, "py.typed").touch()
        texts[out / "NAMES.md"] = table_of_names(translation)
    if project:
        files = resources.opened_by_tests(project) | resources.on_class_path(project, package)
    left = resources.copy(files, out, force)
    return left + [
        path for path, text in texts.items() if not save_unless_edited(path, text, force)
    ]
