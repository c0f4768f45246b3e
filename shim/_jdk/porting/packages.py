"""The `__init__.py` of a port that is a Python library."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

RESOURCES = "_resources"  # its folder of what Java has on the class path
resource_folders: list[str] = []


def exporting(package: str, **homes: str) -> Callable[[str], Any]:
    """A `__getattr__` that gives the package's modules, and each class from its module in `homes`.

    Each is imported at its first use, since Java's packages may use each other in a circle.
    """
    folders = (os.path.join(folder, RESOURCES) for folder in sys.modules[package].__path__)
    resource_folders.extend(filter(os.path.isdir, folders))

    def find(name: str) -> Any:
        if name in homes:
            return getattr(import_module(f"{package}.{homes[name]}"), name)
        if name.startswith("__") or not name.isidentifier() or not find_spec(f"{package}.{name}"):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return import_module(f"{package}.{name}")

    return find
