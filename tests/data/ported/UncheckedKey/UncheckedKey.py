from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import Struct, Value
from shim.java import run
from shim.java.lang import Class, ClassCastException, String
from shim.java.util import Map


class UncheckedKey:
    """A key of the wrong class is a ClassCastException, which the program catches."""

    @staticmethod
    def main(args: Sequence[str]) -> None:
        untyped: object = Map.of(1, 2)
        try:
            for element in Class.cast(Map, untyped).keySet():
                key = Class.cast(String, element)
                Struct.newBuilder().putFields(key, Value.getDefaultInstance())
        except ClassCastException:
            print("bad key")


if __name__ == "__main__":
    run(UncheckedKey.main)
