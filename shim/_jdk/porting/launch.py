"""Runs a ported `main` as the `java` command would."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, TextIO

from ..lang.system import System
from ..lang.threads import await_threads, exit_on_signals
from ..lang.throwables import Throwable
from . import boundaries
from .arrays import Array
from .nulls import java_errors

STACK_BYTES = (255 if os.name == "nt" else 512) << 20  # Windows takes less than 256 MiB
_FRAMES = 40_000  # Java's default stack holds fewer
_pythons_print = print


def _print_line(*values: object, **options: Any) -> None:
    """As `println`: with the system's line end, and in one piece, since threads may print too."""
    if options or len(values) > 1:
        _pythons_print(*values, **options)
        return
    line = f"{values[0]!s}{os.linesep}" if values else os.linesep
    try:
        sys.stdout.write(line)
    except BrokenPipeError:
        _drop_unread(sys.stdout)


def _drop_unread(file: TextIO) -> None:
    """If its reader has left, as `head` does. Java goes on, and keeps its exit status."""
    try:
        file.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), file.fileno())


def run(main: Callable[..., Any], spread: bool = False) -> None:
    """`spread` is for `main(String... args)`."""
    for file in (sys.stdout, sys.stderr):
        if isinstance(file, io.TextIOWrapper):
            file.reconfigure(encoding="utf-8", errors="replace", newline="\n", write_through=True)
            atexit.register(_drop_unread, file)
    # Other classes of the program must find this module, and not load a second copy of it.
    if spec := sys.modules["__main__"].__spec__:
        sys.modules.setdefault(spec.name, sys.modules["__main__"])
    status = 1

    def in_thread() -> None:
        nonlocal status
        threading.stack_size(usual_size)
        try:
            with java_errors():
                main(*sys.argv[1:]) if spread else main(Array(sys.argv[1:]))
            status = 0
        except Throwable as error:
            System.out.flush()
            System.err.println(f'Exception in thread "main" {error.toString()}')
            traceback.print_tb(error.__traceback__, -50)

    System._owns_process = True
    vars(builtins)["print"] = _print_line
    boundaries.remove_all()
    sys.setrecursionlimit(_FRAMES)
    if threading.current_thread() is threading.main_thread():
        exit_on_signals()
    usual_size = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=in_thread, name="main", daemon=True)
    thread.start()
    thread.join()
    await_threads()
    sys.exit(status)
