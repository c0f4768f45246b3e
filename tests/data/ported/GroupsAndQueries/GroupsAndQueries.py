from __future__ import annotations

from collections.abc import Callable, Sequence

from shim.java import as_objects, java_errors, run, to_string, with_boxes
from shim.java.lang import (
    Character,
    Class,
    Float,
    Integer,
    Long,
    String,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import ArrayList, Comparator, List, Map, Set, TreeMap
from shim.java.util.stream import Collectors, Stream
from shim.org.tensorflow.proto import FloatList, Int64List


class GroupsAndQueries:
    @staticmethod
    def show(step: Callable[[], object]) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(Class.getName(type(e)))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        GroupsAndQueries.show(
            lambda: Stream.of("a", "A").collect(
                Collectors.groupingBy(
                    lambda x: x, lambda: TreeMap(String.CASE_INSENSITIVE_ORDER), Collectors.toList()
                )
            )
        )
        GroupsAndQueries.show(
            lambda: with_boxes(
                Stream.of(1, Long.boxed(1), True, 0.0, -(0.0))
                .collect(Collectors.groupingBy(lambda x: x, Collectors.counting()))
                .values()
            )
        )
        GroupsAndQueries.show(lambda: List.of("a").contains(None))
        GroupsAndQueries.show(lambda: Set.of("a").contains(None))
        GroupsAndQueries.show(lambda: Map.of("a", 1).get(None))
        GroupsAndQueries.show(lambda: Long.boxed(Stream.of("a").flatMap(lambda x: None).count()))
        GroupsAndQueries.show(
            lambda: Stream.of("a").map(lambda x: None).max(Comparator.naturalOrder())
        )
        longs = List.of(Long(1))
        GroupsAndQueries.show(
            lambda: (
                f"{to_string(as_objects(longs).equals(List.of(1)))} "
                f"{to_string(as_objects(List.of(1)).equals(longs))}"
                f"{to_string(Integer.boxed(1) in ArrayList(as_objects(longs)))}"
            )
        )
        GroupsAndQueries.show(lambda: "x" in ArrayList(as_objects(List.of(Character("x")))))
        ids = Int64List.newBuilder().addValue(1).build()
        reflected = Class.cast(List, ids.getField(Int64List.getDescriptor().findFieldByNumber(1)))
        GroupsAndQueries.show(
            lambda: (
                f"{reflected.indexOf(Long.boxed(1))} "
                f"{to_string(as_objects(reflected).equals(longs))}"
                f"{to_string(longs.containsAll(ids.getValueList()))}"
            )
        )
        reals = FloatList.newBuilder().addValue(-(0.0)).addValue(Float.NaN).build().getValueList()
        GroupsAndQueries.show(
            lambda: f"{to_string(Float(0.0) in reals)} {to_string(Float(Float.NaN) in reals)}"
        )


if __name__ == "__main__":
    run(GroupsAndQueries.main)
