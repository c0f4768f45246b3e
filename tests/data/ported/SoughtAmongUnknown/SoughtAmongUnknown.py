from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from shim.java import run, to_string, with_boxes
from shim.java.lang import Double, Float, Integer, Long, Short
from shim.java.util import (
    ArrayList,
    Collection,
    HashMap,
    HashSet,
    LinkedHashSet,
    List,
    Map,
    Objects,
)
from shim.org.tensorflow.proto import Int64List


class SoughtAmongUnknown:
    """An Integer is not found among Longs, though their class is not known where it is
    sought.
    """

    @staticmethod
    def seek(all_: Collection[Any]) -> str:
        first = all_.iterator().next()
        return (
            f"{to_string(Integer.boxed(1) in all_)} "
            f"{to_string(Long.boxed(1) in all_)} "
            f"{to_string(Double.boxed(1.0) in all_)} "
            f"{to_string(Float.boxed(1.0) in all_)} "
            f"{to_string(Objects.equals(first, 1))} "
            f"{to_string(Objects.equals(first, 1.0))}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(SoughtAmongUnknown.seek(ArrayList([Long(1)])))
        print(SoughtAmongUnknown.seek(HashSet([Long(1)])))
        print(
            SoughtAmongUnknown.seek(
                with_boxes(Int64List.newBuilder().addValue(1).build().getValueList())
            )
        )
        print(SoughtAmongUnknown.seek(LinkedHashSet([1])))
        print(
            f"{SoughtAmongUnknown.seek(with_boxes(List.of(Float(1.0))))} "
            f"{SoughtAmongUnknown.seek(List.of(1.0))} "
            f"{SoughtAmongUnknown.seek(List.of(Short(1)))}"
        )
        names = HashMap(Map.of(Long(1), "long"))
        others = HashMap(Map.of(1, "int"))
        print(
            f"{to_string(names.get(Integer.boxed(1)))} "
            f"{to_string(names.get(Long.boxed(1)))} "
            f"{to_string(others.get(Integer.boxed(1)))} "
            f"{to_string(others.remove(Integer.boxed(1)))}"
        )


if __name__ == "__main__":
    run(SoughtAmongUnknown.main)
