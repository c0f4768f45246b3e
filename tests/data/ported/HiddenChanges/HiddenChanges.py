from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from shim.java import at, initializing, int32, java_errors, once, run, to_string
from shim.java.lang import AutoCloseable, Iterable, Object, Record
from shim.java.util import (
    ArrayList,
    Collection,
    ConcurrentModificationException,
    HashMap,
    Iterator,
    LinkedHashMap,
    List,
    Map,
    Optional,
    TreeMap,
)
from shim.java.util.concurrent import ConcurrentHashMap

T = TypeVar("T")


class HiddenChanges:
    """Changes that a loop's own text does not show."""

    class Token(Object):
        at: int = 0

        def left(self) -> int:
            return int32(4 - self.at)

        def toString(self) -> str:
            old = self.at
            self.at = int32(self.at + 1)
            return f"t{old}"

    class Limited(AutoCloseable, Iterable[int]):
        limit: int

        def __init__(self) -> None:
            self.limit = 3

        def close(self) -> None:
            self.limit = 1

        def iterator(self) -> Iterator[int]:
            self.limit = 1
            return List.of(1).iterator()

    limit: ClassVar[int] = 3
    names: ClassVar[List[str]]

    class Lowers:
        one: ClassVar[int]

        def __init__(self) -> None:
            HiddenChanges.Lowers.initialized()

        @staticmethod
        def lower() -> int:
            HiddenChanges.Lowers.initialized()
            HiddenChanges.limit = 1
            return 1

        @once
        def initialized() -> None:
            HiddenChanges.Lowers.one = HiddenChanges.Lowers.lower()

    class Lengthens:
        def __init__(self) -> None:
            HiddenChanges.Lengthens.initialized()

        @staticmethod
        def one() -> int:
            HiddenChanges.Lengthens.initialized()
            return 1

        @once
        def initialized() -> None:
            HiddenChanges.names.add("c")

    @staticmethod
    def bounds() -> None:
        token = HiddenChanges.Token()
        i = 0
        while i < token.left():
            print(token)
            i += 1
        closed = 0
        read = 0
        started = 0
        called = 0
        first = HiddenChanges.Limited()
        second = HiddenChanges.Limited()
        i = 0
        while i < first.limit:
            with first:
                closed += 1
            i += 1
        i = 0
        while i < second.limit:
            for x in second:
                read = int32(read + x)
            i += 1
        i = 0
        while i < HiddenChanges.limit:
            started = int32(started + HiddenChanges.Lowers.initialized().one)
            i += 1
        i = 0
        while i < len(HiddenChanges.names):
            called = int32(called + HiddenChanges.Lengthens.one())
            i += 1
        print(f"{closed} {read} {started} {called}")

    @staticmethod
    def scale(map_: Map[str, int], key: str) -> None:
        map_.merge(key, 10, lambda a, b: int32(a * b))

    @staticmethod
    def entries(map_: Map[str, int], alias: Map[str, int]) -> None:
        for e in map_.entrySet():
            value = e.getKey()
            map_[value] = int32(e.getValue() + 1)
            print(e.getValue())
        for e in map_.entrySet():
            HiddenChanges.scale(map_, e.getKey())
            print(e.getValue())
        for e in map_.entrySet():
            alias.replace("a", 7)
            print(e.getValue())
        for e in map_.entrySet():
            for _ in range(2):
                value2 = e.getKey()
                map_[value2] = int32(e.getValue() * 2)
        later: list[Callable[..., Any]] = []
        for e in map_.entrySet():
            later.append(lambda *, e=e: e.getValue())
        print(f"{map_} {to_string(map_.put('a', -1))} {at(later, 0)()}")
        copy: Map[str, int] = TreeMap()
        for key, value3 in map_.items():
            copy[key] = 0
            copy["b"] = value3
        for key2, value4 in map_.items():
            map_[key2] = int32(value4 - 1)
        print(f"{copy} {map_}")

    @staticmethod
    def drop(name: str) -> None:
        HiddenChanges.names.remove(name)

    @staticmethod
    def dropFrom(all_: Collection[T], one: T) -> None:
        all_.remove_element(one)

    @staticmethod
    def attempt(step: Callable[[], None]) -> None:
        try:
            with java_errors():
                step()
                print("done")
        except ConcurrentModificationException:
            print("changed")

    @staticmethod
    def each() -> None:
        HiddenChanges.names.remove("c")
        HiddenChanges.attempt(lambda: HiddenChanges.names.forEach(HiddenChanges.drop))
        numbers = ArrayList([1, 2])
        HiddenChanges.attempt(lambda: numbers.forEach(lambda x: HiddenChanges.dropFrom(numbers, x)))
        listeners: List[Callable[[], None]] = ArrayList()
        listeners.add(lambda: listeners.remove(1))
        listeners.add(lambda: None)
        HiddenChanges.attempt(lambda: listeners.forEach(lambda x: x()))
        map_ = LinkedHashMap(Map.of("a", 1))
        HiddenChanges.attempt(lambda: map_.keySet().forEach(lambda key: map_.remove(key)))
        viewed = HashMap(Map.of("a", 1))

        def raise_(key: str) -> None:
            viewed[key] = 50

        for e in viewed.entrySet():
            Optional.of(e.getKey()).ifPresent(raise_)
            print(e.getValue())
        keys = viewed.keySet()
        HiddenChanges.attempt(lambda: keys.forEach(lambda key: viewed.remove(key)))
        sorted_ = TreeMap({"a": 1})
        HiddenChanges.attempt(lambda: sorted_.values().forEach(lambda value: sorted_.clear()))
        shared = ConcurrentHashMap(Map.of("a", 1, "b", 2))
        shared.forEach(lambda key, value: print(key + to_string(shared.remove("b"))))

    @dataclass(init=False, eq=False)
    class Early(Record):
        name: str = None
        size: int = 0

        def __init__(self, name: str, size: int) -> None:
            self.name = None
            self.size = 0
            print(f"{to_string(self.name)}{self.size}{self}")
            self.name = name
            self.size = size

    @dataclass(init=False, eq=False)
    class Halfway(Record):
        name: str = None
        size: int = 0

        def __init__(self, name: str, size: int) -> None:
            self.name = None
            self.size = 0
            self.name = name
            print(self.text())
            self.size = size

        def text(self) -> str:
            return f"{to_string(self.name)}{self.size}"

    @staticmethod
    def main(args: Sequence[str]) -> None:
        HiddenChanges.bounds()
        map_ = TreeMap({"a": 1})
        HiddenChanges.entries(map_, map_)
        HiddenChanges.each()
        print(f"{HiddenChanges.Early('a', 1)} {HiddenChanges.Halfway('b', 2)}")
        x = 5
        match len(args):
            case 0:
                chosen = x
                x = int32(x + 1)
            case _:
                chosen = 0
        x = chosen
        print(x)


with initializing(HiddenChanges):
    HiddenChanges.names = ArrayList(["a", "b"])
if __name__ == "__main__":
    run(HiddenChanges.main)
