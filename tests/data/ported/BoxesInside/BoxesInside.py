from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from shim.java import (
    Array,
    accepts,
    as_key,
    as_objects,
    exact,
    joined,
    run,
    to_string,
    with_boxes,
)
from shim.java.lang import Character, Float, Long, Object, Record, Short, StringBuilder
from shim.java.util import (
    ArrayDeque,
    ArrayList,
    Arrays,
    Collections,
    HashMap,
    HashSet,
    LinkedHashMap,
    List,
    Map,
    Objects,
    Optional,
    OptionalInt,
    OptionalLong,
    Set,
    TreeMap,
    TreeSet,
)
from shim.java.util.stream import Collectors, LongStream, Stream
from shim.org.tensorflow.proto import FloatList, Int64List

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


class BoxesInside:
    """An Integer is no Long, however deep it lies and whatever is known of what holds it."""

    @accepts("Object, Object")
    @dataclass(frozen=True, eq=False)
    class Pair(Record, Generic[A, B]):
        first: A
        second: B
        _boxes = {"first": exact, "second": exact}  # noqa: RUF012

    @accepts("Object, List<Object>")
    @dataclass(frozen=True, eq=False)
    class Held(Record):
        value: object
        values: List[Any]
        _boxes = {"value": exact, "values": exact}  # noqa: RUF012

    class Greedy(Object):
        def equals(self, o: object) -> bool:
            return isinstance(o, ArrayList)

        def hashCode(self) -> int:
            return 0

    @staticmethod
    def bit(b: bool) -> str:
        return "1" if b else "."

    @staticmethod
    def erased(x: T) -> object:
        return x

    @staticmethod
    def samples() -> List[object]:
        longs = Int64List.newBuilder().addValue(1).build()
        floats = FloatList.newBuilder().addValue(1.0).build()
        counted = Stream.of("a").collect(Collectors.groupingBy(lambda s: s, Collectors.counting()))
        return Arrays.asList(
            List.of(1),
            with_boxes(List.of(Long(1))),
            ArrayList([Long(1)]),
            with_boxes(longs.getValueList()),
            with_boxes(LongStream.of(1).boxed().toList()),
            with_boxes(List.of(Float(1.0))),
            List.of(1.0),
            with_boxes(floats.getValueList()),
            List.of(Character("a")),
            List.of("a"),
            List.of(Short(1)),
            List.of(True),
            Set.of(1),
            with_boxes(Set.of(Long(1))),
            TreeSet(longs.getValueList()),
            HashSet([1]),
            Map.of("a", 1),
            with_boxes(Map.of("a", Long(1))),
            with_boxes(counted),
            Map.of(Character("a"), 1),
            TreeMap({1: "a"}),
            with_boxes(Map.of(Long(1), "a")),
            Map.entry("a", 1),
            Map.entry("a", Long(1)),
            counted.entrySet(),
            Map.of("a", 1).entrySet(),
            Map.entry(Long(1), "a"),
            Map.entry(1, "a"),
            Optional.of(1),
            Optional.of(Long(1)),
            Optional.empty(),
            OptionalLong.of(1),
            OptionalInt.of(1),
            List.of(List.of(1)),
            List.of(with_boxes(List.of(Long(1)))),
            List.of(with_boxes(longs.getValueList())),
            Set.of(List.of(1)),
            Set.of(with_boxes(List.of(Long(1)))),
            Map.of("a", List.of(1)),
            Map.of("a", with_boxes(List.of(Long(1)))),
            Map.of(List.of(1), "a"),
            Map.of(with_boxes(List.of(Long(1))), "a"),
            List.of(Optional.of(Map.of("a", 1))),
            List.of(Optional.of(with_boxes(counted))),
            BoxesInside.Pair(1, List.of(1)),
            BoxesInside.Pair(1, with_boxes(List.of(Long(1)))),
            BoxesInside.Pair(Long(1), List.of(1)),
            BoxesInside.Pair(1, with_boxes(longs.getValueList())),
            BoxesInside.Held(List.of(1), List.of()),
            BoxesInside.Held(with_boxes(List.of(Long(1))), List.of()),
            BoxesInside.Held(None, List.of(1)),
            BoxesInside.Held(None, with_boxes(List.of(Long(1)))),
            ArrayDeque([1]),
            BoxesInside.Greedy(),
            None,
            1,
            BoxesInside.erased(Long(1)),
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        all_ = BoxesInside.samples()
        again = BoxesInside.samples()
        for a in all_:
            row = StringBuilder()
            for b in again:
                row.append(BoxesInside.bit(Objects.equals(exact(a), b)))
            alone = HashSet([a])
            for b in again:
                row.append(BoxesInside.bit(a is not None and Objects.equals(exact(a), b))).append(
                    BoxesInside.bit(alone.contains(exact(b)))
                )
            print(
                joined(
                    f"{row} {again.indexOf(exact(a))} "
                    f"{again.lastIndexOf(exact(a))} "
                    f"{Collections.frequency(again, exact(a))}"
                    f"{BoxesInside.bit(again.containsAll(as_objects(Arrays.asList(a))))}"
                    + BoxesInside.bit(
                        Collections.singletonMap("k", a).containsValue(exact(again.get(1)))
                    )
                )
            )
        small = HashMap(Map.of("a", 1))
        large = LinkedHashMap(Map.of("a", Long(1)))
        unknown = with_boxes(large)
        rows = ArrayList([with_boxes(List.of(Long(1)))])
        print(
            f"{to_string(exact(small).equals(large))}"
            f"{to_string(exact(large).equals(small))}"
            f"{to_string(exact(unknown).equals(small))}"
            f"{to_string(exact(unknown).equals(large))}"
            f"{to_string(large == {'a': 1})}"
            f"{to_string(small.entrySet().containsAll(as_objects(large.entrySet())))}"
            f"{to_string(as_objects(List.of(1)) in rows)}"
            f"{to_string(List.of(Long(1)) in rows)}"
            f"{to_string(as_objects(rows).equals(List.of(List.of(1))))}"
            f"{to_string(rows.remove(as_objects(List.of(1))))}"
            f"{to_string(rows.removeAll(as_objects(Set.of(List.of(1)))))}"
            f"{to_string(exact(Optional.of(Long(1))).equals(Optional.of(1)))}"
            f"{rows}"
        )
        byShape = HashMap(Map.of(with_boxes(List.of(Long(2), Long(3))), "matrix"))
        print(
            f"{to_string(byShape.get(as_objects(List.of(2, 3))))} "
            f"{to_string(byShape.get(List.of(Long(2), Long(3))))} "
            + to_string(exact(BoxesInside.erased(with_boxes(List.of(Long(2), Long(3))))) in byShape)
        )
        kept: Map[object, str] = HashMap()
        key = ArrayList([Long(7)])
        kept[as_key(key)] = "x"
        print(
            joined(
                f"{to_string(kept.keySet().iterator().next() is key)} "
                f"{to_string(kept.get(as_objects(List.of(7))))}"
                f"{to_string(kept.get(as_objects(List.of(Long(7)))))}"
            )
        )
        print(
            to_string(Arrays.equals(Array([List.of(1)]), Array([with_boxes(List.of(Long(1)))])))
            + " "
            + to_string(Arrays.equals(Array([BoxesInside.erased(Long(1))]), Array([1])))
            + " "
            f"{to_string(Arrays.equals(Array([Long.boxed(1)]), Array([Long(1)])))}"
        )


if __name__ == "__main__":
    run(BoxesInside.main)
