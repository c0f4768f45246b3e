from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import at, int32, java_errors, nonnull, run, to_string
from shim.java.lang import Exception as JavaException
from shim.java.lang import (
    NullPointerException,
    RuntimeException,
    String,
    StringBuilder,
)


class NullReceiverLast:
    calls: ClassVar[int] = 0

    @staticmethod
    def noisy(text: str) -> str:
        print("evaluated " + text)
        return text

    @staticmethod
    def counted() -> int:
        value = int32(NullReceiverLast.calls + 1)
        NullReceiverLast.calls = value
        return value

    @staticmethod
    def deep(none: StringBuilder | None) -> None:
        argument = NullReceiverLast.counted()
        none.append(argument)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        names: dict[str, str] = {}
        longs: list[int] | None = [] if NullReceiverLast.calls > 0 else None
        at2 = 0
        try:
            with java_errors():
                target = names.get("k")
                argument = at(["a"], 3)
                nonnull(target) == argument  # noqa: B015
        except RuntimeException as e:
            print(to_string(isinstance(e, NullPointerException)))
        try:
            with java_errors():
                target2 = names.get("k")
                argument2 = NullReceiverLast.noisy("first")
                String.concat(target2, argument2)
        except NullPointerException:
            print("then threw")
        try:
            with java_errors():
                argument3 = (at2 := at2 + 2)
                longs.append(argument3)
        except JavaException:
            print(at2)
        try:
            with java_errors():
                NullReceiverLast.deep(None)
        except NullPointerException:
            print(NullReceiverLast.calls)
        names["k"] = "v"
        target3 = names.get("k")
        argument4 = NullReceiverLast.noisy("v")
        argument5 = NullReceiverLast.noisy("w")
        print(String.replace(target3, argument4, argument5))


if __name__ == "__main__":
    run(NullReceiverLast.main)
