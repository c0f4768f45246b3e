from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string, with_boxes
from shim.java.lang import Long
from shim.java.util import List
from shim.java.util.stream import Collectors
from shim.org.tensorflow.proto import Int64List


class CollectedLongsStale:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        ids = Int64List.newBuilder().addValue(3).addValue(1).build()
        row = ids.getValueList().stream().filter(lambda x: x > 0).collect(Collectors.toList())
        batch: list[List[int]] = []
        batch.append(with_boxes(row))
        row.add(Long(0))
        print(to_string(batch))


if __name__ == "__main__":
    run(CollectedLongsStale.main)
