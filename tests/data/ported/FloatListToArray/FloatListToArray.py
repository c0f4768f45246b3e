from __future__ import annotations

from collections.abc import Sequence

from shim.java import Array, run, typed
from shim.java.lang import String
from shim.java.util import Arrays
from shim.org.tensorflow.proto import FloatList, Int64List


class FloatListToArray:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        floats = FloatList.newBuilder().addValue(0.1).build()
        print(Arrays.toString(typed(Array(floats.getValueList()), object)))
        longs = Int64List.newBuilder().addValue(-1).build()
        print(String.format("%x", *typed(Array(longs.getValueList()), object)))


if __name__ == "__main__":
    run(FloatListToArray.main)
