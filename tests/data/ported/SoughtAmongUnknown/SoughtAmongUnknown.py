from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from shim.java import (
    as_key,
    as_objects,
    exact,
    foreign,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
    with_boxes,
)
from shim.java.lang import (
    Character,
    Class,
    Double,
    Float,
    Integer,
    Long,
    NullPointerException,
    Number,
    Short,
    String,
)
from shim.java.util import (
    ArrayList,
    Arrays,
    Collection,
    Collections,
    HashMap,
    HashSet,
    LinkedHashSet,
    List,
    Map,
    Objects,
    Set,
    TreeSet,
)
from shim.java.util.stream import Collectors, Stream
from shim.org.tensorflow.proto import Int64List

T = TypeVar("T")
U = TypeVar("U")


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
            f"{to_string(Objects.equals(nonnull(first), 1))} "
            f"{to_string(Objects.equals(first, 1.0))}"
        )

    @staticmethod
    def erased(x: T) -> object:
        return x

    @staticmethod
    def any(all_: Collection[Any], o: object) -> str:
        return to_string(all_.contains(exact(o)))

    @staticmethod
    def longs(all_: Collection[int], o: object) -> str:
        return to_string(all_.contains(exact(o)))

    @staticmethod
    def ints(all_: List[int], o: object) -> str:
        return str(all_.indexOf(exact(o)))

    @staticmethod
    def nums(all_: Map[float, float], o: float | None) -> str:
        return to_string(Float(all_.get(exact(o)))) + to_string(all_.containsValue(exact(o)))

    @staticmethod
    def gen(all_: Set[T], o: object) -> str:
        return to_string(all_.contains(exact(o)))

    @staticmethod
    def two(all_: Set[T], o: U | None) -> str:
        return to_string(all_.contains(exact(o)))

    @staticmethod
    def eq(a: T, o: U | None) -> str:
        return to_string(Objects.equals(exact(a), o)) + to_string(Objects.equals(exact(a), o))

    @staticmethod
    def lists(a: List[Any], b: List[Any]) -> str:
        return (
            f"{to_string(as_objects(a).equals(b))}"
            f"{to_string(a.containsAll(as_objects(b)))}"
            f"{to_string(ArrayList(a).removeAll(as_objects(b)))}"
            f"{to_string(Collections.disjoint(a, as_objects(b)))}"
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
        for o in [
            1,
            Long.boxed(1),
            SoughtAmongUnknown.erased(Long(1)),
            SoughtAmongUnknown.erased(1),
            1.0,
            SoughtAmongUnknown.erased(Float(1.0)),
            SoughtAmongUnknown.erased(Short(1)),
        ]:
            print(
                f"{SoughtAmongUnknown.any(ArrayList([Long(1)]), o)}"
                f"{SoughtAmongUnknown.any(HashSet([1]), o)}"
                + SoughtAmongUnknown.any(
                    with_boxes(Int64List.newBuilder().addValue(1).build().getValueList()), o
                )
                + f" {SoughtAmongUnknown.longs(HashSet([Long(1)]), o)}"
                + SoughtAmongUnknown.longs(
                    Int64List.newBuilder().addValue(1).build().getValueList(), o
                )
                + f" {SoughtAmongUnknown.ints(List.of(1), o)} "
                + SoughtAmongUnknown.nums(HashMap(Map.of(1.0, Float(1.0))), Class.cast(Number, o))
                + f" {SoughtAmongUnknown.gen(HashSet([Long(1)]), o)}"
                f"{SoughtAmongUnknown.two(HashSet([Long(1)]), o)} "
                f"{SoughtAmongUnknown.eq(Long(1), o)}"
                f"{SoughtAmongUnknown.eq(1, o)}"
            )
        print(
            f"{SoughtAmongUnknown.lists(with_boxes(List.of(Long(1))), List.of(1))}"
            f"{SoughtAmongUnknown.lists(List.of(1), with_boxes(List.of(Long(1))))}"
            + SoughtAmongUnknown.lists(with_boxes(List.of(Float(1.0))), List.of(1.0))
        )
        s: Set[object] = HashSet()
        s.add(1)
        s.add(as_key(SoughtAmongUnknown.erased(Long(1))))
        print(len(s))
        print(
            f"{to_string(ArrayList([Long(1)]).containsAll(as_objects(List.of(1))))}"
            f" {to_string(as_objects(Set.of(1)).equals(Set.of(Long(1))))} "
            f"{to_string(ArrayList([1, 2]).retainAll(as_objects(Set.of(Long(1)))))}"
            + SoughtAmongUnknown.lists(with_boxes(List.of(Long(1))), with_boxes(List.of(Long(1))))
        )
        letters = HashSet([Character("x")])
        words = TreeSet(String.CASE_INSENSITIVE_ORDER)
        words.add("x")
        for o in ["x", SoughtAmongUnknown.erased(Character("x"))]:
            unknown = letters
            print(
                f"{to_string(letters.contains(exact(o)))} "
                f"{to_string(HashSet(words).contains(exact(o)))} "
                f"{SoughtAmongUnknown.any(letters, o)} "
                f"{to_string(exact('x') in unknown)}"
            )
        print(
            f"{SoughtAmongUnknown.lists(List.of(Character('x')), List.of('x'))}"
            f"{SoughtAmongUnknown.lists(List.of('x'), List.of(Character('x')))}"
            f"{SoughtAmongUnknown.lists(List.of('x'), List.of('x'))}"
        )
        anyCase = words
        print(
            f"{to_string(ArrayList(['X', 'y']).removeAll(as_objects(anyCase)))}"
            f" {to_string(ArrayList(['X']).retainAll(words))} "
            + to_string(Stream.of("X").collect(Collectors.toList()).removeAll(words))
        )
        for gone in [List.of("A"), List.of("A", "B", "C")]:
            both = TreeSet(String.CASE_INSENSITIVE_ORDER)
            both.addAll(["a", "b"])
            print(f"{to_string(both.removeAll(gone))} {both}")
        try:
            with java_errors():
                print(to_string(ArrayList(["a", None]).removeAll(Arrays.asList(None))))
                ArrayList(["a", None]).removeAll(List.of("a"))
        except NullPointerException:
            print("List.of refuses to seek null")
        amounts = HashMap(Map.of("a", Long(1)))
        one = 1
        print(
            f"{to_string(amounts.containsValue(foreign(1)))} "
            f"{to_string(amounts.containsValue(Long(1)))} "
            f"{to_string(amounts.containsValue(exact(one)))}"
        )
        kinds: Map[float, str] = HashMap()
        for each in [
            1,
            Class.cast(Number, SoughtAmongUnknown.erased(Long(1))),
            1.0,
            Class.cast(Number, SoughtAmongUnknown.erased(Float(1.0))),
        ]:
            kinds.merge(as_key(each), "x", String.concat)
        mixed: Set[object] = LinkedHashSet()
        for each2 in [
            1,
            SoughtAmongUnknown.erased(Long(1)),
            1.0,
            "x",
            SoughtAmongUnknown.erased(Character("x")),
        ]:
            mixed.add(as_key(each2))
        for each2 in mixed:
            print(
                f"{Class.getName(Class.of(each2))}"
                f"{to_string(isinstance(each2, Integer))}"
                f"{to_string(Objects.equals(each2, 1))} ",
                end="",
            )
        print(
            joined(
                f"{len(kinds)} {to_string(kinds.get(Integer.boxed(1)))}"
                f"{to_string(kinds.get(Long.boxed(1)))} "
                f"{TreeSet(kinds.values(), natural=True)}"
            )
        )


if __name__ == "__main__":
    run(SoughtAmongUnknown.main)
