"""Java's words for the failures that grpcio reports in its own."""

from __future__ import annotations

import re
from typing import Any

from .._jdk.lang.throwables import IOException
from .channels import Connection
from .status import Status

_TOO_LARGE = re.compile(r"Received message larger than max \((\d+) vs\. (\d+)\)")
_TOO_MANY_HEADERS = re.compile(r"received metadata size exceeds")
_LATE = re.compile(r"Deadline Exceeded|Stream removed \(Deadline Exceeded\)")
_UNRESOLVED = re.compile(r"errors resolving |DNS resolution failed|address lookup failed")
_UNREACHABLE = re.compile(r"failed to connect to all addresses")
_BROKEN = re.compile(r"(Stream removed \()?(Socket closed|recvmsg:|sendmsg:|Connection reset)")
_RESET = re.compile(r"(Stream removed \()?(Received )?RST_STREAM|CANCELLED$")


def status_of(
    error: Any, connection: Connection, seconds: float | None, timer: str = "CallOptions"
) -> Status:
    """`seconds` was the call's timeout. Where the words change, grpcio's are in the cause."""
    status: Status = getattr(Status, error.code().name)
    text, code = error.details() or "", status.getCode().name()

    def reworded(description: str, instead: Status = status) -> Status:
        return instead.withDescription(description).withCause(IOException(text))

    if code == "CANCELLED" and connection.is_cut:
        return Status.UNAVAILABLE.withDescription("Channel shutdownNow invoked")
    if code == "CANCELLED" and _RESET.match(text):
        return reworded("RST_STREAM closed stream. HTTP/2 error code: CANCEL")
    is_late = _LATE.fullmatch(text) or _RESET.match(text)  # the server's timer may ring first
    if code == "DEADLINE_EXCEEDED" and is_late and seconds is not None:
        return status.withDescription(f"{timer} deadline exceeded after {seconds:.9f}s.")
    if code == "RESOURCE_EXHAUSTED" and (sizes := _TOO_LARGE.search(text)):
        return status.withDescription(f"gRPC message exceeds maximum size {sizes[2]}: {sizes[1]}")
    if code == "RESOURCE_EXHAUSTED" and _TOO_MANY_HEADERS.search(text):
        return reworded("http2 exception", Status.INTERNAL)
    if code == "UNAVAILABLE" and _UNRESOLVED.match(text) and connection.target:
        return reworded(f"Unable to resolve host {re.sub(r':[0-9]+$', '', connection.target)}")
    if code == "UNAVAILABLE" and _UNREACHABLE.match(text):
        return reworded("io exception")
    if code == "UNAVAILABLE" and _BROKEN.match(text):
        return reworded("Network closed for unknown reason")
    return status.withDescription(text or None)
