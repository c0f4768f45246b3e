"""Another implementation as one process that speaks the protocol of Google's conformance suite."""

from __future__ import annotations

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

from ..._runtime.api import Record, to_utf8, varint
from .._files import Outcome
from .programs import CRASHES, HANGS, SHOWN_OUTPUT, SKIPPED, Request

_LARGEST_ANSWER = 1 << 26  # far above any answer to our inputs, and below any four letters
_BINARY, _JSON = 1, 2  # as a payload's field, a `WireFormat` and a `TestCategory`
_FAILURES = {1: "parse error", 2: "runtime error", 5: SKIPPED, 6: "serialize error", 9: HANGS}


class Program(NamedTuple):
    command: Sequence[str]
    folder: str | None = None
    environment: Mapping[str, str] | None = None


def _field(number: int, payload: bytes) -> bytes:
    return varint(number << 3 | 2) + varint(len(payload)) + payload


def _outcome_of(response: bytes, request: Request) -> Outcome:
    """Raises `ValueError` for what is no `ConformanceResponse` to that request."""
    try:
        record = Record(response)
    except Exception:
        raise ValueError(f"its answer is no ConformanceResponse: {response[:60]!r}") from None
    if payloads := record.payloads(4 if request.wants_json else 3):
        return Outcome(bytes(payloads[-1]))
    for number, name in _FAILURES.items():
        if said := record.payloads(number):
            return Outcome(None, name, bytes(said[-1]).decode(errors="replace"))
    raise ValueError(
        f"its answer has no result in the format that was asked for: {response[:60]!r}"
    )


class Testee:
    """Requests go out many at once. The first without an answer is the one at fault."""

    __test__ = False  # for pytest

    def __init__(self, program: Program, type_name: str, timeout: float) -> None:
        self._program, self._timeout = program, timeout
        self._type = _field(4, type_name.encode())
        self._process: subprocess.Popen[bytes] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._deadline = 0.0

    @property
    def error_output(self) -> str:
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - SHOWN_OUTPUT))
        return self._errors.read().decode(errors="replace").strip()

    def _framed(self, request: Request) -> bytes:
        content = request.content
        given = _BINARY if isinstance(content, bytes) else _JSON
        category = _JSON if request.wants_json else given
        body = _field(given, content if isinstance(content, bytes) else to_utf8(content))
        body += bytes([3 << 3, _JSON if request.wants_json else _BINARY])
        body += self._type + bytes([5 << 3, category])
        return len(body).to_bytes(4, "little") + body

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            command, folder, environment = self._program
            self._errors.truncate(self._errors.seek(0))
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                cwd=folder,
                env={**os.environ, **(environment or {})},
                start_new_session=True,  # so that a wrapper's children end with it
            )
        return self._process

    @staticmethod
    def _kill(process: subprocess.Popen[bytes]) -> None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()

    def _stop(self) -> int:
        process, self._process = self._process, None
        assert process and process.stdin and process.stdout
        self._kill(process)
        for pipe in (process.stdin, process.stdout):
            with suppress(OSError):
                pipe.close()
        return process.wait()

    def close(self) -> None:
        if self._process:
            self._stop()
        self._errors.close()

    def _watch(self, process: subprocess.Popen[bytes], is_done: threading.Event) -> None:
        while not is_done.wait(max(0, self._deadline - time.monotonic())):
            if time.monotonic() >= self._deadline:
                return self._kill(process)

    def _answer(self, output: IO[bytes], request: Request) -> Outcome:
        head = output.read(4)
        if (size := int.from_bytes(head, "little")) > _LARGEST_ANSWER:
            raise ValueError(f"it wrote {head!r} where the length of an answer belongs")
        if len(head) < 4 or len(response := output.read(size)) < size:
            raise EOFError
        self._deadline = time.monotonic() + self._timeout
        return _outcome_of(response, request)

    def _until_it_fails(self, requests: Sequence[Request]) -> list[Outcome]:
        process, is_done, found = self._started(), threading.Event(), list[Outcome]()
        assert process.stdin and process.stdout
        self._deadline = time.monotonic() + self._timeout
        data = b"".join(map(self._framed, requests))
        writer = threading.Thread(target=_write, args=(process.stdin, data), daemon=True)
        writer.start()
        threading.Thread(target=self._watch, args=(process, is_done), daemon=True).start()
        try:
            for request in requests:
                found.append(self._answer(process.stdout, request))
        except (EOFError, ValueError) as error:
            is_late = time.monotonic() >= self._deadline
            status, last_words = self._stop(), self.error_output.rpartition("\n")[2]
            how = str(error) or last_words or f"exit status {status}"
            late = Outcome(None, HANGS, f"no answer in {self._timeout:g} seconds")
            found.append(late if is_late else Outcome(None, CRASHES, how))
        finally:
            is_done.set()
        return found

    def outcomes(self, requests: Sequence[Request]) -> list[Outcome]:
        """Fewer, if it hangs: the caller may not want to wait for the rest."""
        found: list[Outcome] = []
        while len(found) < len(requests) and not (found and found[-1].throws == HANGS):
            found += self._until_it_fails(requests[len(found) :])
        return found


def _write(pipe: IO[bytes], data: bytes) -> None:
    with suppress(OSError, ValueError):  # it has died, which the reader sees
        pipe.write(data)
        pipe.flush()
