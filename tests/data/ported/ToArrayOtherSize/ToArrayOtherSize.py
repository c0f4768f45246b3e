from __future__ import annotations

from collections.abc import Sequence

from shim.java import Array, run, to_array, typed
from shim.java.lang import String
from shim.java.util import Arrays


class ToArrayOtherSize:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        cells = list(["a"])  # noqa: C410
        header = ["x", "y"]
        print(Arrays.toString(to_array(cells, typed(Array(len(header)), String))))


if __name__ == "__main__":
    run(ToArrayOtherSize.main)
