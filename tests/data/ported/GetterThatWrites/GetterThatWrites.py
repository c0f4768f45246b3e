from __future__ import annotations

from collections.abc import Sequence

from shim.java import CharArray, run
from shim.java.lang import String


class GetterThatWrites:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        limit = CharArray(["\x05"])
        turns = 0
        i = 0
        while i < ord(limit[0]):
            String.getChars("\x02", 0, 1, limit, 0)
            turns += 1
            i += 1
        print(turns)


if __name__ == "__main__":
    run(GetterThatWrites.main)
