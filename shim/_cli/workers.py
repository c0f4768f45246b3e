"""`--jobs` and `--scheduler`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

import click

from ..conformance._files import CannotRun, Cluster, Processes

jobs_option = click.option(
    "-j",
    "--jobs",
    default=1,
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Share the work among N processes.",
)


def worker_options(command: Callable[..., Any]) -> Callable[..., Any]:
    help = "Share the work on this Dask cluster."
    return jobs_option(click.option("--scheduler", metavar="ADDRESS", help=help)(command))


@contextmanager
def executor_for(
    jobs: int, scheduler: str | None, paths: Sequence[str] = ()
) -> Iterator[Executor | None]:
    """`paths` are those that a worker may have to open itself."""
    if (jobs > 1 or scheduler) and "-" in paths:
        raise CannotRun("Workers cannot read standard input.")
    if jobs > 1 and scheduler:
        raise CannotRun("Give --jobs or --scheduler, not both.")
    if scheduler:
        try:
            from distributed import Client
        except ImportError:
            raise CannotRun("--scheduler needs Dask: install protoshim's extra `dask`.") from None
        with Client(scheduler, timeout=10) as client:
            yield Cluster(client)
    elif jobs > 1:
        processes = Processes(jobs)
        try:
            yield processes
        finally:
            processes.shutdown(cancel_futures=True)
    else:
        yield None
