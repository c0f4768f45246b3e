"""Another implementation as a parser: a program or a function that writes a message back."""

from __future__ import annotations

import subprocess
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from .._files import CannotRun, Outcome
from .java import JavaSide

TIMEOUT, SHOWN_OUTPUT = 20, 4000
HANGS, CRASHES, SKIPPED = "hangs", "crashes", "skipped"
Against = Sequence[str] | Callable[[bytes], bytes]


class BrokenHarness(CannotRun):
    """What was to be compared with Java does not even write a plain message back."""


class Request(NamedTuple):
    content: bytes | str  # a `str` is JSON
    wants_json: bool = False


class Other(Protocol):
    @property
    def error_output(self) -> str: ...

    def outcomes(self, requests: Sequence[Request]) -> list[Outcome]:
        """In order. JSON comes as UTF-8. They may end after one that hangs."""


class Echo:
    """It only writes bytes back, and starts anew for each."""

    def __init__(self, against: Against, timeout: float) -> None:
        self._against, self._timeout = against, timeout
        self.error_output = ""  # of the last input

    def outcomes(self, requests: Sequence[Request]) -> list[Outcome]:
        found: list[Outcome] = []
        for content, wants_json in requests:
            assert isinstance(content, bytes) and not wants_json
            found.append(self._outcome(content))
            if found[-1].throws == HANGS:
                break
        return found

    def _outcome(self, data: bytes) -> Outcome:
        if not callable(self._against):
            return self._run(self._against, data)
        try:
            return Outcome(bytes(self._against(data)))
        except Exception as error:  # any refusal counts
            return Outcome(None, type(error).__name__, str(error))

    def _run(self, command: Sequence[str], data: bytes) -> Outcome:
        try:
            done = subprocess.run(command, input=data, capture_output=True, timeout=self._timeout)
        except subprocess.TimeoutExpired as expired:
            self.error_output = (expired.stderr or b"").decode(errors="replace").strip()
            return Outcome(None, HANGS, f"no answer in {self._timeout:g} seconds")
        self.error_output = done.stderr.decode(errors="replace").strip()
        if done.returncode == 0:
            return Outcome(done.stdout)
        failure = CRASHES if done.returncode < 0 else f"exit {done.returncode}"
        return Outcome(None, failure, self.error_output.rpartition("\n")[2])


def require_echo(other: Other, plain: Iterable[bytes], java: JavaSide, rule: str) -> None:
    """One of them must come back as the same message. Failing on some is a finding."""
    problem = ""
    for data in plain:
        [echo] = other.outcomes([Request(data)])
        if echo.throws == SKIPPED or (echo.data is not None and java.finds_equal(data, echo.data)):
            return
        result = f"wrote {echo!s:.200}" if echo.data is not None else f"failed ({echo})"
        output = other.error_output[-SHOWN_OUTPUT:]
        problem = problem or (
            f"Given {data.hex() or 'no bytes'}, it {result}."
            + (f" Its error output:\n{output}" if output else "")
        )
        if echo.throws == HANGS:
            break
    raise BrokenHarness(
        "The other side does not write a plain valid message back, so nothing was compared. "
        f"{rule} {problem}"
    )
