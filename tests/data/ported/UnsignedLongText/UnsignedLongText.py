from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import TextFormat
from shim.java import run
from shim.java.lang import Long


class UnsignedLongText:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        uint64 = -1
        print(TextFormat.unsignedToString(Long(uint64)))


if __name__ == "__main__":
    run(UnsignedLongText.main)
