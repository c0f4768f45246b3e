"""Ctrl-C ends a command at once, even in a Java call, during which Python cannot hear of it."""

from __future__ import annotations

import os
import signal
import socket
import sys
import threading
import time

from .._output import unfinished

INTERRUPTED = 130  # as a shell reports it
_GRACE_SECONDS = 1.0  # in which the main thread may end things itself
_SHOW_CURSOR = b"\x1b[?25h\n"  # which a progress bar hides


def _watch(signals: socket.socket, _keeps_open: socket.socket) -> None:
    while signal.SIGINT not in signals.recv(16):
        pass
    time.sleep(_GRACE_SECONDS)
    for path in list(unfinished):
        path.unlink(missing_ok=True)
    if sys.stderr and sys.stderr.isatty():
        os.write(sys.stderr.fileno(), _SHOW_CURSOR)
    os._exit(INTERRUPTED)


def end_on_interrupt() -> None:
    """Python's own handler writes each signal to a socket, whatever the main thread is doing."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
    threading.Thread(target=_watch, args=(reader, writer), daemon=True).start()
