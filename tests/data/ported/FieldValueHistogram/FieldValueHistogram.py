from __future__ import annotations

from collections.abc import Sequence

from shim.java import as_key, as_objects, run, to_string
from shim.java.lang import Integer, Long
from shim.java.util import LinkedHashMap, List, Map
from shim.org.tensorflow.proto import AttrValue


class FieldValueHistogram:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        counts: Map[object, int] = LinkedHashMap()
        for attr in [
            AttrValue.newBuilder().setI(1).build(),
            AttrValue.newBuilder().setB(True).build(),
        ]:
            for value in attr.getAllFields().values():
                counts.merge(as_key(value), 1, lambda a, b: Integer.sum(a, b))
        print(counts)
        print(to_string(as_objects(List.of(Long.boxed(1))).equals(List.of(True))))


if __name__ == "__main__":
    run(FieldValueHistogram.main)
