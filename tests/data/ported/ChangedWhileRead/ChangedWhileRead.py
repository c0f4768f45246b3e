from __future__ import annotations

from collections.abc import Callable, Sequence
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
    def same(list_: List[T]) -> List[T]:
        return list_

    @staticmethod
    def main(args: Sequence[str]) -> None:
        list_ = ArrayList([1, 2, 3])

        def run() -> None:
            for n in list_:
                list_.remove_element(n)
                list_.add(n)

        ChangedWhileRead.attempt(run)
        for set_ in [HashSet(list_), LinkedHashSet(list_)]:

            def run2(*, set_=set_) -> None:
                for n in set_:
                    set_.remove(n)
                    set_.add(int32(n + 100))

            ChangedWhileRead.attempt(run2)
        node = NodeDef.newBuilder().addInput("a").addInput("b")

        def run3() -> None:
            for input_ in node.getInputList():
                node.addInput(input_)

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
        first = TreeSet(list_)
        rest = Sets.difference(first, Set.of(1))
        first.add(9)
        print(f"{live} {live.hashCode()}{rest}")


if __name__ == "__main__":
    run(ChangedWhileRead.main)
