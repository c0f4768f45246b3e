"""A signal ends a command at once and leaves no scratch file, even in the middle of a Java call."""

from __future__ import annotations

import os
import signal
import socket
import sys
import threading
import time
from types import FrameType

from .._output import abandon_outputs

_GRACE_SECONDS = 1.0  # in which the main thread may end things itself
_SHOW_CURSOR = b"\x1b[?25h\n"  # which a progress bar hides
_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _Terminated(KeyboardInterrupt):
    """Unwinds as Ctrl-C does. Its argument is the signal."""


def status_of(interrupt: KeyboardInterrupt) -> int:
    """As a shell reports a signal."""
    return 128 + int(interrupt.args[0] if isinstance(interrupt, _Terminated) else signal.SIGINT)


def _terminate(number: int, _: FrameType | None) -> None:
    raise _Terminated(number)


def _watch(signals: socket.socket, _keeps_open: socket.socket) -> None:
    while (number := signals.recv(1)[0]) not in (signal.SIGINT, *_ENDING):
        pass
    time.sleep(_GRACE_SECONDS)
    try:
        abandon_outputs()
        if sys.stderr and sys.stderr.isatty():
            os.write(sys.stderr.fileno(), _SHOW_CURSOR)
    finally:
        os._exit(128 + number)


def end_on_interrupt() -> None:
    """Python's own handler writes each signal to a socket, whatever the main thread is doing."""
    for number in _ENDING:
        if signal.getsignal(number) is signal.SIG_DFL:  # and not ignored, as under nohup
            signal.signal(number, _terminate)
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
    threading.Thread(target=_watch, args=(reader, writer), daemon=True).start()
