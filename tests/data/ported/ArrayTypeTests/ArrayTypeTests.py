from __future__ import annotations

from collections.abc import Sequence

from shim.java import IntArray, cast_array, is_array, run, to_string
from shim.java.lang import ClassCastException, String


class ArrayTypeTests:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        ints = IntArray(0)
        print(to_string(is_array(ints, object)))
        try:
            cast = cast_array(ints, String)
            print(f"cast {len(cast)}")
        except ClassCastException:
            print("ClassCastException")


if __name__ == "__main__":
    run(ArrayTypeTests.main)
