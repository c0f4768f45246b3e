"""The folder that a piece of code runs in."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .names import Names
from .recording import Run, record


def record_beside(
    files: Mapping[str, bytes], code: str, names: Names, language: str = "python"
) -> Run:
    """Works on copies, so that what one run writes is not there for the next."""
    before = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        os.chdir(folder)
        try:
            return record(code, names, language)
        finally:
            os.chdir(before)
