from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from shim.java import run, to_string
from shim.java.lang import Integer
from shim.java.util import (
    ArrayList,
    Collection,
    HashMap,
    HashSet,
    LinkedHashSet,
    List,
    Map,
    Objects,
    Set,
    TreeMap,
)

T = TypeVar("T", bound="Collection")


class StoredMakers:
    """A function that makes a container, given to something other than a plain
    `computeIfAbsent`.
    """

    class Index(HashMap):
        def of_String(self, key: str) -> List[int]:
            return self.computeIfAbsent(key, lambda k: ArrayList())

    @staticmethod
    def filled(element: int, make: Callable[[], T]) -> T:
        made = make()
        made.add(element)
        return made

    @staticmethod
    def main(args: Sequence[str]) -> None:
        makers: Map[str, Callable[[], Set[int]]] = TreeMap()
        makers["hashed"] = HashSet
        makers["linked"] = lambda: LinkedHashSet()
        for make in makers.values():
            set_ = make()
            print(f"{to_string(set_.add(40))} {to_string(set_.addAll([17, 3]))}{set_}")
        print(StoredMakers.filled(1, ArrayList))
        index = StoredMakers.Index()
        index.of_String("a").add(1)
        print(f"{index.of_String('a').remove(0)} {index}")
        counts: Map[str, int] | None = Objects.requireNonNullElseGet(None, HashMap)
        print(
            f"{to_string(counts.put('b', 1))} "
            f"{counts.merge('a', 2, lambda a, b: Integer.sum(a, b))}"
            f"{counts}"
        )


if __name__ == "__main__":
    run(StoredMakers.main)
