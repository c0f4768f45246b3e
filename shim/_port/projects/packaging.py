"""Makes the output a Python project: `pyproject.toml`, packages and resources."""

from __future__ import annotations

import json
import re
from pathlib import Path

from ..back.namespace import module_of
from ..library import junit
from ..saving import save_unless_edited
from ..translation import Translation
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
"""


def _pyproject(project: Project, translation: Translation) -> str:
    top = project.modules[0]
    tests = list(filter(junit.is_run, translation.whole.program.classes))
    mains = {name.rpartition(".")[2]: name for name in translation.main_modules}
    number = re.match(r"\d+(\.\d+)*", top.version)
    return _PYPROJECT.format(
        name=json.dumps(top.name),
        version=json.dumps(number[0] if number else "0"),
        scripts="".join(f"{json.dumps(k)} = {json.dumps(f'{v}:main')}\n" for k, v in mains.items()),
        files=json.dumps([f"{module_of(cls).replace('.', '/')}.py" for cls in tests], indent=4),
        classes=json.dumps(sorted({cls.python for cls in tests}), indent=4),
    )


def finish(project: Project, translation: Translation, out: Path, force: bool) -> list[Path]:
    """After the modules are saved. Gives what was left as it is, since someone has edited it."""
    for name in translation.modules:
        for package in Path(*name.split(".")).parents[:-1]:
            if not (start := out / package / "__init__.py").exists():
                start.touch()
    project.copy_resources(out)
    settings = out / "pyproject.toml"
    return (
        [] if save_unless_edited(settings, _pyproject(project, translation), force) else [settings]
    )
