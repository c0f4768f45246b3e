from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.java import ByteArray, accepts, int32, run, to_string
from shim.java.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    FilterInputStream,
    FilterOutputStream,
    InputStream,
    OutputStream,
)
from shim.java.lang import Object
from shim.java.util import Objects


class PlainReceivers:
    class Step(Protocol):
        def __call__(self, n: int) -> int: ...

    class Doubling(FilterOutputStream, Object):
        def __init__(self, target: OutputStream) -> None:
            super().__init__(target)

        @accepts("int")
        def write_one(self, byte: int) -> None:
            self.out.write(byte)
            self.out.write(byte)

    class Skipping(FilterInputStream, Object):
        def __init__(self, source: InputStream) -> None:
            super().__init__(source)

        def read_one(self) -> int:
            self.in_.read()
            return self.in_.read()

    @staticmethod
    def main(args: Sequence[str]) -> None:
        def step(n: int) -> int:
            return int32(n + 1)

        def text() -> str:
            return "a"

        print(
            f"{to_string(Objects.equals(step, step))} "
            f"{to_string(Objects.equals(text, step))}"
            f"{to_string(Objects.hashCode(step) == Objects.hashCode(step))}"
        )
        sink = ByteArrayOutputStream()
        PlainReceivers.Doubling(sink).write_one(7)
        print(
            f"{sink.size()} "
            + str(PlainReceivers.Skipping(ByteArrayInputStream(ByteArray([1, 2]))).read_one())
        )


if __name__ == "__main__":
    run(PlainReceivers.main)
