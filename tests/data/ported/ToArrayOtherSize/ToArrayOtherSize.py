from __future__ import annotations

from shim.java import Array, run, to_array, typed
from shim.java.lang import String
from shim.java.util import ArrayList, Arrays, List


class ToArrayOtherSize:
    @staticmethod
    def main(args: Array[str]) -> None:
        cells = ArrayList(List.of("a"))
        header = List.of("x", "y")
        print(Arrays.toString(to_array(cells, typed(Array(header.size()), String))))


if __name__ == "__main__":
    run(ToArrayOtherSize.main)
