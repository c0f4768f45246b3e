from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from shim.com.google.common.collect import Sets
from shim.java import Array, int32, java_errors, run, to_string, typed, with_boxes
from shim.java.lang import ArrayStoreException, Class, IndexOutOfBoundsException, String
from shim.java.util import (
    ArrayList,
    ConcurrentModificationException,
    HashSet,
    LinkedHashSet,
    List,
    Set,
    TreeSet,
)
from shim.org.tensorflow.proto import GraphDef, Int64List, NodeDef

T = TypeVar("T")


class ChangedWhileRead:
    @staticmethod
    def attempt(step: Callable[[], None]) -> None:
        try:
            with java_errors():
                step()
                print("done")
        except (
            ConcurrentModificationException,
            ArrayStoreException,
            IndexOutOfBoundsException,
        ) as e:
            print(
                to_string(
                    e.getMessage()
                    if isinstance(e, IndexOutOfBoundsException)
                    else Class.getName(type(e))
                )
            )

    @staticmethod
    def same(list: List[T]) -> List[T]:
        return list

    @staticmethod
    def main(args: Array[str]) -> None:
        list = ArrayList(List.of(1, 2, 3))

        def run() -> None:
            for n in list:
                list.remove_element(n)
                list.add(n)

        ChangedWhileRead.attempt(run)
        for set in List.of(HashSet(list), LinkedHashSet(list)):

            def run2(*, set=set) -> None:
                for n in set:
                    set.remove(n)
                    set.add(int32(n + 100))

            ChangedWhileRead.attempt(run2)
        node = NodeDef.newBuilder().addInput("a").addInput("b")

        def run3() -> None:
            for input in node.getInputList():
                node.addInput(input)

        ChangedWhileRead.attempt(run3)
        ChangedWhileRead.attempt(lambda: GraphDef.getDefaultInstance().getNode(0))
        ChangedWhileRead.attempt(lambda: NodeDef.getDefaultInstance().getInput(0))

        def run4() -> None:
            view = typed(Array(1), String)
            view[0] = 1

        ChangedWhileRead.attempt(run4)
        ids = Int64List.newBuilder().addValue(1)
        live = ChangedWhileRead.same(with_boxes(ids.getValueList()))
        ids.addValue(-1)
        first = TreeSet(list)
        rest = Sets.difference(first, Set.of(1))
        first.add(9)
        print(f"{live} {live.hashCode()}{rest}")


if __name__ == "__main__":
    run(ChangedWhileRead.main)
