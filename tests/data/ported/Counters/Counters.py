from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import div, int32, int_range, run
from shim.java.lang import Integer


class Counters:
    calls: ClassVar[int] = Integer.MAX_VALUE - 1

    @staticmethod
    def main(args: Sequence[str]) -> None:
        turns = 0
        last = Integer.parseInt("2147483647")
        for i in int_range(int32(last - 1), last + 1):
            print(div(i, 2))
            if (turns := int32(turns + 1)) == 4:
                break
        i = 1 << 30
        while i < last:
            print(i)
            if i < 0:
                break
            i = int32(i + (1 << 29))
        Counters.calls = int32(Counters.calls + 1)
        Counters.calls = int32(Counters.calls + 1)
        print(Counters.calls)


if __name__ == "__main__":
    run(Counters.main)
