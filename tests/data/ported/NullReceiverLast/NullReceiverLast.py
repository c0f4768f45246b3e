from __future__ import annotations

from typing import ClassVar

from shim.java import Array, int32, java_errors, nonnull, run, to_string
from shim.java.lang import Exception as JavaException
from shim.java.lang import (
    Long,
    NullPointerException,
    RuntimeException,
    String,
    StringBuilder,
)
from shim.java.util import ArrayList, HashMap, List, Objects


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
    def main(args: Array[str]) -> None:
        names = HashMap()
        longs = ArrayList() if NullReceiverLast.calls > 0 else None
        at = 0
        try:
            with java_errors():
                target = names.get("k")
                argument = List.of("a").get(3)
                Objects.equals(nonnull(target), argument)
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
                argument3 = (at := int32(at + 2))
                longs.add(Long(argument3))
        except JavaException:
            print(at)
        try:
            with java_errors():
                NullReceiverLast.deep(None)
        except NullPointerException:
            print(NullReceiverLast.calls)
        names.put("k", "v")
        target3 = names.get("k")
        argument4 = NullReceiverLast.noisy("v")
        argument5 = NullReceiverLast.noisy("w")
        print(String.replace(target3, argument4, argument5))


if __name__ == "__main__":
    run(NullReceiverLast.main)
