"""What a stub sets for each of its calls."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from typing import ClassVar

from .._jdk.concurrent.waiting import TimeUnit, seconds_of
from .._jdk.public import public


@public("io.grpc")
@dataclass(frozen=True, order=True)
class Deadline:
    _moment: float  # of the monotonic clock

    @staticmethod
    def after(duration: float, unit: TimeUnit) -> Deadline:
        return Deadline(time.monotonic() + seconds_of(duration, unit))

    @property
    def _seconds_left(self) -> float:
        return self._moment - time.monotonic()

    def isExpired(self) -> bool:
        return self._seconds_left <= 0

    def isBefore(self, other: Deadline) -> bool:
        return self < other

    def timeRemaining(self, unit: TimeUnit) -> int:
        return unit.convert(int(self._seconds_left * 1e9), TimeUnit.NANOSECONDS)


@public("io.grpc")
@dataclass(frozen=True)
class CallOptions:
    DEFAULT: ClassVar[CallOptions]
    _deadline: Deadline | None = None
    _compressor: str | None = None
    _waits_for_ready: bool = False

    def withDeadline(self, deadline: Deadline | None) -> CallOptions:
        return replace(self, _deadline=deadline)

    def withDeadlineAfter(self, duration: float, unit: TimeUnit) -> CallOptions:
        return self.withDeadline(Deadline.after(duration, unit))

    def withCompression(self, compressorName: str | None) -> CallOptions:
        return replace(self, _compressor=compressorName)

    def withWaitForReady(self) -> CallOptions:
        return replace(self, _waits_for_ready=True)

    def getDeadline(self) -> Deadline | None:
        return self._deadline

    def getCompressor(self) -> str | None:
        return self._compressor

    def isWaitForReady(self) -> bool:
        return self._waits_for_ready


CallOptions.DEFAULT = CallOptions()
