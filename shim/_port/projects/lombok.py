"""Lombok changes javac's trees in place. Its delombok writes the result as source."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...jvm._builds.modules import failure_of
from ...jvm._compiler import find_javac
from ..model.problems import CannotPort


def expanded(files: Sequence[Path], class_path: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """For each file that uses Lombok, one under `folder` that does not.

    They are read where they lie, since a `lombok.config` above them has a say.
    """
    lombok = next((jar for jar in class_path if re.fullmatch(r"lombok-\d.*", jar.name)), None)
    if lombok is None:
        return {}
    # delombok puts the files that it is given into one folder, so namesakes need a run each.
    runs, found = defaultdict[int, dict[str, Path]](dict), {}
    for file in (file for file in files if b"lombok" in file.read_bytes()):
        run = next(index for index in range(len(files)) if file.name not in runs[index])
        runs[run][file.name], found[file] = file, folder / str(run) / file.name
    for run, group in runs.items():
        (target := folder / str(run)).mkdir(parents=True, exist_ok=True)
        command: list[str | Path] = [Path(find_javac()).with_name("java"), "-jar", lombok]
        command += ["delombok", "--encoding=UTF-8", "--format=pretty", f"--target={target}"]
        command += ["--classpath", os.pathsep.join(map(str, class_path)), *group.values()]
        if failure := failure_of(command, folder):
            raise CannotPort(f"delombok has failed:\n{failure}")
    return found
