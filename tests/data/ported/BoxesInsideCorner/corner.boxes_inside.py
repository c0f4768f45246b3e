"""An Integer is no Long, however deep it lies and whatever is known of what holds it."""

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
from shim.java.lang import Character, Float, Long, Record, Short, StringBuilder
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
__ported__ = "BoxesInside"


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


class Greedy:
    def __eq__(self, o: object) -> bool:
        return isinstance(o, ArrayList)

    def __hash__(self) -> int:
        return 0


def bit(b: bool) -> str:
    return "1" if b else "."


def erased(x: T) -> object:
    return x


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
        Pair(1, List.of(1)),
        Pair(1, with_boxes(List.of(Long(1)))),
        Pair(Long(1), List.of(1)),
        Pair(1, with_boxes(longs.getValueList())),
        Held(List.of(1), List.of()),
        Held(with_boxes(List.of(Long(1))), List.of()),
        Held(None, List.of(1)),
        Held(None, with_boxes(List.of(Long(1)))),
        ArrayDeque([1]),
        Greedy(),
        None,
        1,
        erased(Long(1)),
    )


def main(args: Sequence[str]) -> None:
    all_ = samples()
    again = samples()
    for a in all_:
        row = StringBuilder()
        for b in again:
            row.append(bit(Objects.equals(exact(a), b)))
        alone = HashSet([a])
        for b in again:
            row.append(bit(a is not None and Objects.equals(exact(a), b))).append(
                bit(alone.contains(exact(b)))
            )
        print(
            joined(
                f"{row} {again.indexOf(exact(a))} "
                f"{again.lastIndexOf(exact(a))} "
                f"{Collections.frequency(again, exact(a))}"
                f"{bit(again.containsAll(as_objects(Arrays.asList(a))))}"
                + bit(Collections.singletonMap("k", a).containsValue(exact(again.get(1))))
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
    by_shape = HashMap(Map.of(with_boxes(List.of(Long(2), Long(3))), "matrix"))
    print(
        f"{to_string(by_shape.get(as_objects(List.of(2, 3))))} "
        f"{to_string(by_shape.get(List.of(Long(2), Long(3))))} "
        + to_string(exact(erased(with_boxes(List.of(Long(2), Long(3))))) in by_shape)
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
        to_string(Arrays.equals(Array([List.of(1)]), Array([with_boxes(List.of(Long(1)))]))) + " "
        f"{to_string(Arrays.equals(Array([erased(Long(1))]), Array([1])))}"
        " "
        f"{to_string(Arrays.equals(Array([Long.boxed(1)]), Array([Long(1)])))}"
    )


if __name__ == "__main__":
    run(main)
