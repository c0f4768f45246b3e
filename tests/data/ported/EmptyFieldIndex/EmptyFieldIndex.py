from __future__ import annotations

from collections.abc import Sequence

from shim.java import ByteArray, run, to_string
from shim.java.lang import IndexOutOfBoundsException
from shim.org.tensorflow.proto import Int64List


class EmptyFieldIndex:
    """protobuf's own words for an index into an empty repeated int64. Try each --release."""

    @staticmethod
    def first(list_: Int64List) -> None:
        try:
            list_.getValue(0)
        except IndexOutOfBoundsException as e:
            print(to_string(e.getMessage()))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        EmptyFieldIndex.first(Int64List.newBuilder().build())
        EmptyFieldIndex.first(Int64List.parseFrom(ByteArray([16, 1])))


if __name__ == "__main__":
    run(EmptyFieldIndex.main)
