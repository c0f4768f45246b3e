"""Names that end up in "unsupported type" messages."""

from __future__ import annotations

from collections.abc import Sequence

from shim.java import Array, ByteArray, run, typed
from shim.java.lang import Class, String
from shim.java.util import Arrays

__ported__ = "ClassNames"


def main(args: Sequence[str]) -> None:
    for value in [ByteArray(0), typed(Array(0), String), Arrays.asList(1)]:
        print(f"{Class.getName(Class.of(value))} {Class.getSimpleName(Class.of(value))}")


if __name__ == "__main__":
    run(main)
