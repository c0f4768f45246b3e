"""Some modules are compiled with mypyc when the package is built; `pyproject.toml` lists them."""

from __future__ import annotations

import os
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader

_PACKAGE = os.path.dirname(__file__) + os.sep


def _source_finder(folder: str) -> FileFinder:
    if not folder.startswith(_PACKAGE):
        raise ImportError(folder)
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))


def ignore_compiled_modules() -> None:
    """Python prefers a compiled module to the source beside it."""
    sys.path_hooks.insert(0, _source_finder)
