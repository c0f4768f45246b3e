# Ported from Java by protoshim (format 1, checksum 2dd8a4c2df6e).
from __future__ import annotations

from collections.abc import Callable, Sequence

from shim.java import Array, accepts, run, to_string
from shim.java.lang import (
    Class,
    IndexOutOfBoundsException,
    UnsupportedOperationException,
)
from shim.java.util import (
    AbstractList,
    ArrayList,
    Arrays,
    Collections,
    LinkedList,
    List,
    NoSuchElementException,
    StringJoiner,
)
from shim.java.util.concurrent import CopyOnWriteArrayList
from shim.org.tensorflow.proto import NodeDef


class Sequenced:
    class Own(AbstractList):
        held: List[str]

        def __init__(self, first: List[str]) -> None:
            super().__init__()
            self.held = ArrayList()
            self.held.addAll(first)

        @accepts("int")
        def get(self, index: int) -> str:
            return self.held.get(index)

        def size(self) -> int:
            return self.held.size()

        @accepts("int, String")
        def set(self, index: int, element: str) -> str:
            return self.held.set(index, element)

        @accepts("int, String")
        def add_at(self, index: int, element: str) -> None:
            self.held.add(index, element)

        @accepts("int")
        def remove_at(self, index: int) -> str:
            return self.held.remove(index)

    @staticmethod
    def tried(list_: List[str], action: Callable[[List[str]], object]) -> str:
        try:
            return f"{to_string(action(list_))} {to_string(list_)}"
        except (
            UnsupportedOperationException,
            NoSuchElementException,
            IndexOutOfBoundsException,
        ) as e:
            return (
                "outside"
                if isinstance(e, IndexOutOfBoundsException)
                else Class.getSimpleName(type(e))
            )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        kinds = [
            ArrayList,
            LinkedList,
            Sequenced.Own,
            List.copyOf,
            CopyOnWriteArrayList,
            lambda x: Arrays.as_list(Array(x)),
            lambda x: Collections.unmodifiableList(ArrayList(x)),
            lambda x: NodeDef.newBuilder().addAllInput(x).build().getInputList(),
        ]

        def apply(x: List[str]) -> object:
            x.addFirst("<")
            x.addLast(">")
            return x.size()

        def apply2(x: List[str]) -> object:
            x.reversed().add(1, "i")
            return x.reversed().reversed()

        def apply3(x: List[str]) -> object:
            back = x.reversed()
            x.set(0, "new")
            return back

        actions = [
            lambda x: x.getFirst(),
            lambda x: x.getLast(),
            lambda x: x.removeFirst(),
            lambda x: x.removeLast(),
            lambda x: x.reversed(),
            apply,
            lambda x: x.reversed().get(0),
            lambda x: x.reversed().get(3),
            lambda x: x.reversed().set(0, "s"),
            lambda x: x.reversed().remove(1),
            apply2,
            apply3,
        ]
        for kind in kinds:
            for first in [List.of(), List.of("a", "b", "c")]:
                row = StringJoiner(" | ")
                for action in actions:
                    row.add(Sequenced.tried(kind(first), action))
                print(row)


if __name__ == "__main__":
    run(Sequenced.main)
