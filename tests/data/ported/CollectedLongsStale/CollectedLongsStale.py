from __future__ import annotations

from shim.java import Array, run, with_boxes
from shim.java.lang import Long
from shim.java.util import ArrayList
from shim.java.util.stream import Collectors
from shim.org.tensorflow.proto import Int64List


class CollectedLongsStale:
    @staticmethod
    def main(args: Array[str]) -> None:
        ids = Int64List.newBuilder().addValue(3).addValue(1).build()
        row = ids.getValueList().stream().filter(lambda x: x > 0).collect(Collectors.toList())
        batch = ArrayList()
        batch.add(with_boxes(row))
        row.add(Long(0))
        print(batch)


if __name__ == "__main__":
    run(CollectedLongsStale.main)
