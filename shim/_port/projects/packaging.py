"""Makes the output a Python project: `pyproject.toml`, packages and resources."""

from __future__ import annotations

import json
import re
from pathlib import Path

from ..back.namespace import module_of
from ..model.symbols import ClassInfo
from ..saving import save_unless_edited
from ..testing import junit
from ..translation import Translation
from . import resources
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

[tool.setuptools.package-data]
"*" = ["*"]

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


def _pyproject(project: Project, translation: Translation) -> str:
    top = project.build.modules[0]
    tests = test_classes(translation, project)
    mains = {name.rpartition(".")[2]: name for name in translation.main_modules}
    number = re.match(r"\d+(\.\d+)*", top.version)
    return _PYPROJECT.format(
        name=json.dumps(top.name),
        version=json.dumps(number[0] if number else "0"),
        scripts="".join(f"{json.dumps(k)} = {json.dumps(f'{v}:main')}\n" for k, v in mains.items()),
        files=json.dumps(
            sorted({f"{module_of(cls).replace('.', '/')}.py" for cls in tests}), indent=4
        ),
        classes=json.dumps(sorted({each.python for cls in tests for each in cls.path}), indent=4),
    )


def finish(project: Project, translation: Translation, out: Path, force: bool) -> list[Path]:
    """After the modules are saved. Gives what was left as it is, since someone has edited it."""
    for name in translation.modules:
        for package in Path(*name.split(".")).parents[:-1]:
            if not (start := out / package / "__init__.py").exists():
                start.touch()
    files = resources.opened_by_tests(project) | resources.on_class_path(project)
    left, settings = resources.copy(files, out, force), out / "pyproject.toml"
    is_saved = save_unless_edited(settings, _pyproject(project, translation), force)
    return left if is_saved else [*left, settings]
