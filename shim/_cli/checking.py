"""The work of `shim check` on one file, in this process or in a worker."""

from __future__ import annotations

import os
import pickle
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from ..conformance import InputError, Report
from ..conformance._check import Checker, Processes, Rivals, check_with, unreadable
from ..conformance._files import Found, Source
from .progress import Meter
from .types import CannotRun, Types, UnknownType
from .upgrades import classes_in


class Checked(NamedTuple):
    reports: dict[str, Report]  # by Java
    rivals: Rivals
    size: int


@dataclass(frozen=True)
class FileCheck:
    javas: dict[str, Types]
    format: str | None
    jvm: bool
    meter: Meter | None = None
    folder: str = field(default_factory=os.getcwd)

    def __call__(self, found: Found) -> Checked | Found:
        try:
            with closing(Source(found.path, folder=self.folder)) as source:
                classes = classes_in(self.javas, source, is_optional=found.is_in_folder)
                if not classes:
                    return Found(
                        found.path, "skipped", "its name does not tell its type; pass --type"
                    )
                checkers = {name: Checker(cls, self.jvm) for name, cls in classes.items()}
                rivals = Rivals(checkers)
                on_answers = rivals.add if len(checkers) > 1 else None
                reports = check_with(
                    source, list(checkers.values()), self.format, self.meter, on_answers
                )
                return Checked(dict(zip(checkers, reports, strict=True)), rivals, source.consumed)
        except (InputError, UnknownType, OSError) as error:
            return unreadable(found.path, error)

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_worker, (pickle.dumps(self.javas), self.format, self.jvm, self.folder)


@cache
def _in_worker(javas: bytes, format: str | None, jvm: bool, folder: str) -> FileCheck:
    """Once for each process, which then keeps its schemas."""
    return FileCheck(pickle.loads(javas), format, jvm, None, folder)


@contextmanager
def executor_for(jobs: int, scheduler: str | None) -> Iterator[Executor | None]:
    if scheduler:
        try:
            from distributed import Client
        except ImportError:
            raise CannotRun('--scheduler needs Dask: pip install "protoshim[dask]"') from None
        with Client(scheduler, timeout=10) as client:
            yield client.get_executor(pure=False)
    elif jobs > 1:
        processes = Processes(jobs)
        try:
            yield processes
        finally:
            processes.shutdown(cancel_futures=True)
    else:
        yield None
