"""Another implementation as a parser: a program or a function that writes a message back."""

from __future__ import annotations

import subprocess
from collections.abc import Callable, Iterable, Sequence

from .._files import CannotRun, Outcome
from .java import JavaSide

_TIMEOUT = 20
_SHOWN_OUTPUT = 4000
Against = Sequence[str] | Callable[[bytes], bytes]


class BrokenHarness(CannotRun):
    """What was to be compared with Java does not even write a plain message back."""


class OtherSide:
    def __init__(self, against: Against) -> None:
        self._against = against
        self._error_output = ""  # of the last input

    def outcome(self, data: bytes) -> Outcome:
        if not callable(self._against):
            return self._run(self._against, data)
        try:
            return Outcome(bytes(self._against(data)))
        except Exception as error:  # any refusal counts
            return Outcome(None, type(error).__name__, str(error))

    def _run(self, command: Sequence[str], data: bytes) -> Outcome:
        try:
            done = subprocess.run(command, input=data, capture_output=True, timeout=_TIMEOUT)
        except subprocess.TimeoutExpired as expired:
            self._error_output = (expired.stderr or b"").decode(errors="replace").strip()
            return Outcome(None, "hangs", f"no answer in {_TIMEOUT} seconds")
        self._error_output = done.stderr.decode(errors="replace").strip()
        if done.returncode == 0:
            return Outcome(done.stdout)
        failure = "crashes" if done.returncode < 0 else f"exit {done.returncode}"
        return Outcome(None, failure, self._error_output.rpartition("\n")[2])

    def require_echo(self, plain: Iterable[bytes], java: JavaSide) -> None:
        """One of them must come back as the same message. Failing on some is a finding."""
        problem = ""
        for data in plain:
            echo = self.outcome(data)
            if echo.data is not None and java.finds_equal(data, echo.data):
                return
            result = f"wrote {echo!s:.200}" if echo.data is not None else f"failed ({echo})"
            output = self._error_output[-_SHOWN_OUTPUT:]
            problem = problem or (
                f"Given {data.hex() or 'no bytes'}, it {result}."
                + (f" Its error output:\n{output}" if output else "")
            )
            if echo.throws == "hangs":
                break
        raise BrokenHarness(
            "The other side does not write a plain valid message back, so nothing was compared. "
            f"It must read one message and write only that message. {problem}"
        )
