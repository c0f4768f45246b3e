from __future__ import annotations

from abc import abstractmethod
from builtins import bytes as bytes_
from collections.abc import Callable, Sequence
from enum import auto
from typing import ClassVar, TypeVar

from shim.java import (
    Array,
    CharArray,
    IntArray,
    SimpleEnum,
    accepts,
    float32,
    initializing,
    int32,
    java_errors,
    joined,
    nonnull,
    run,
    to_array,
    to_string,
    typed,
    with_boxes,
)
from shim.java.lang import (
    Character,
    Float,
    IndexOutOfBoundsException,
    Integer,
    Long,
    NullPointerException,
    Number,
    Object,
    String,
    StringBuilder,
)
from shim.java.nio.charset import StandardCharsets
from shim.java.util import (
    AbstractList,
    ArrayList,
    Collection,
    Collections,
    HashMap,
    HashSet,
    LinkedHashMap,
    List,
    Map,
    Objects,
    Set,
)
from shim.org.tensorflow.proto import Int64List, NodeDef

T = TypeVar("T")


class ContainerUses:
    """Each method is at the edge between Python's own container and Java's."""

    class Colour(SimpleEnum):
        RED = auto()
        BLUE = auto()

    class Source:
        @abstractmethod
        def all(self) -> Collection[str]:
            raise NotImplementedError

    class Listed(Source):
        def all(self) -> List[str]:
            made: List[str] = ArrayList()
            made.add("l")
            return made

    class Loud(Object):
        count: ClassVar[int] = 0

        def toString(self) -> str:
            ContainerUses.Loud.count = int32(ContainerUses.Loud.count + 1)
            return "loud"

    class Louder(Loud):
        pass

    class Bag(AbstractList):
        @accepts("int")
        def get(self, index: int) -> str:
            return "bag"

        def size(self) -> int:
            return 1

        @accepts("() -> void")
        def forEach(self, action: Callable[[str], None] | None) -> None:
            action("own")
            super().forEach(action)

    A: ClassVar[str]
    B: ClassVar[str]
    FROZEN: ClassVar[frozenset[str]]
    _mine: List[str]
    _others: List[str]

    def __init__(self) -> None:
        self._mine = ArrayList()
        self._others = ArrayList()

    @staticmethod
    def hashes(any_: List[T]) -> int:
        sum_ = 0
        for each in any_:
            sum_ = int32(sum_ + Objects.hashCode(nonnull(each)))
        return sum_

    @staticmethod
    def raw(any_: List) -> int:
        sum_ = 0
        for each in any_:
            sum_ = int32(sum_ + Objects.hashCode(nonnull(each)))
        return sum_

    @staticmethod
    def bytes(*data: int) -> int:
        sum_ = 0
        for each in data:
            sum_ = int32(sum_ + each)
        return sum_

    @staticmethod
    def _total(numbers: Sequence[float]) -> float:
        sum_ = 0.0
        for each in numbers:
            sum_ += Number.doubleValue(each)
        return sum_

    @staticmethod
    def _grow(any_: Collection[str]) -> None:
        any_.add("more")

    @staticmethod
    def encoded(text: str) -> bytes_:
        return bytes_(String.getBytes(text, StandardCharsets.UTF_16BE))

    @staticmethod
    def passedOn(flag: bool) -> str:
        made = Objects.requireNonNull(ArrayList())
        made.add("a")
        match 1 if flag else 0:
            case 1:
                chosen = ArrayList()
            case _:
                chosen = made
        ContainerUses._grow(chosen)
        source = ContainerUses.Listed()
        return f"{made.size()} {chosen.size()}{source.all().size()}"

    @staticmethod
    def marks() -> str:
        generic: List[int] = ArrayList()
        untyped: List[int] = ArrayList()
        generic.add(Long(-1))
        untyped.add(Long(-2))
        sums: Map[str, int] = LinkedHashMap()
        sums.merge("a", Long(-3), lambda a, b: Long(Long.sum(nonnull(a), nonnull(b))))
        copy = ArrayList(Int64List.newBuilder().addValue(-4).build().getValueList())
        singles: list[float] = []
        singles.append(Float(float32(0.1)))
        whole: list[int] = [1, 2]
        return (
            f"{ContainerUses.hashes(with_boxes(generic))} "
            f"{ContainerUses.raw(with_boxes(untyped))} "
            f"{ArrayList(sums.values()).hashCode()} "
            f"{ContainerUses.hashes(with_boxes(copy))}{to_string(singles)}"
            f"{to_string(ContainerUses._total(whole))}"
        )

    @staticmethod
    def displays() -> str:
        repeated = set(["a", "a"])  # noqa: C405
        listed = ArrayList(["a", "b"])
        empty = ArrayList([])
        listed.add("c")
        named = Set.of(ContainerUses.A, ContainerUses.B)
        colours = {ContainerUses.Colour.RED, ContainerUses.Colour.BLUE}
        words: dict[ContainerUses.Colour, str] = {}
        words[ContainerUses.Colour.RED] = "red"
        same: set[str] = set()
        same.add("x")
        return (
            f"{len(repeated)} {listed.size()}{empty.size()}"
            f"{to_string('a' in named)}"
            f"{to_string(ContainerUses.Colour.RED in colours)}"
            f"{to_string(words.get(ContainerUses.Colour.BLUE))}"
            f"{to_string(ContainerUses.FROZEN == same)}"
            f"{to_string(ContainerUses.Colour.RED.equals(ContainerUses.Colour.BLUE))}"
            f"{to_string(ContainerUses.Colour.RED == ContainerUses.Colour.RED)}"
        )

    @staticmethod
    def bytesAndArrays() -> str:
        data = String.getBytes("é", StandardCharsets.UTF_8)
        wide = bytes_(String.getBytes("é", StandardCharsets.UTF_16LE))
        node = NodeDef.newBuilder().setName("n").build()
        names = ArrayList(["a", "b"])
        fewer = ArrayList(["c"])
        unsized = list(names)
        other = to_array(names, typed(Array(fewer.size()), String))
        odd = to_array(names, typed(Array(names.indexOf("b") + 3), String))
        objects = list(names)
        indexes = IntArray([1, 0])
        letters = CharArray(["o", "k"])
        return joined(
            f"{ContainerUses.bytes(*data)} {len(wide)}"
            f"{len(ContainerUses.encoded('a'))}{len(node.toByteArray())}"
            f"{len(unsized)}{len(other)}{len(odd)}{len(objects)}"
            f"{String.charAt('ab', indexes[indexes[0]])}"
            f"{to_string(to_string(letters).startswith('[C'))}"
            f"{StringBuilder().append(str(indexes)).charAt(0)}"
            f"{StringBuilder().append(letters)}"
            + str(
                StringBuilder()
                .append(Long.boxed(1))
                .append(Float.boxed(float32(0.1)))
                .append(Character.boxed("c"))
            )
        )

    @staticmethod
    def searches(given: Map[object, str], reals: List[float], amount: int | None) -> str:
        counts: Map[str, int] = HashMap()
        key = StringBuilder()
        counts.merge(
            key.append("a").toString(), 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b))
        )
        more: Map[str, int] = HashMap()
        try:
            with java_errors():
                more.merge("a", amount, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
        except NullPointerException:
            key.append("!")
        nested: Map[str, List[str]] = HashMap()
        nested.computeIfAbsent("a", lambda k: ArrayList()).add("b")
        words: List[str] = ArrayList()
        words.add("a")
        lazy = words.stream().iterator()
        arrays: Set[IntArray] = HashSet()
        return (
            f"{to_string(given.get('a'))}{to_string(0.0 in reals)}"
            f"{to_string(counts.get('a'))}{len(more)}{key}"
            f"{nested.get('a').size()}{to_string(lazy.next())}"
            f"{to_string(IntArray(0) in arrays)}"
            f"{to_string(words == list(words))}"
        )

    @staticmethod
    def loops(given: List[str], counts: Map[str, int]) -> str:
        said = StringBuilder()
        for key, _ in counts.items():  # noqa: PERF102
            again = key
            said.append(key).append(again)
        kept: List[str] = ArrayList()
        log: List[str] = ArrayList()
        kept.add("k")
        louder = ContainerUses.Louder()
        for _ in kept:
            said.append(str(louder))
        i = 0
        while i < kept.size():
            log.add(kept.get(i))
            i += 1
        for i in range(given.size()):
            print(to_string(given.get(i)), end="")
        i = 0
        while i < given.size():
            alias = Collections.unmodifiableList(given)
            said.append(alias.size())
            i += 1
        seen = [0] * 2
        for _ in range(given.size()):
            seen[0] = int32(seen[0] + 1)
        detached = ContainerUses.Detached()
        i = 0
        while i < detached.size():
            detached.cells[0] = 1
            i += 1
        given = ArrayList(given)
        i = 0
        while i < given.size():
            if log.size() < 3:
                log.add("x")
            i += 1
        ContainerUses.Bag().forEach(lambda each: said.append(each))

        def last() -> object:
            kept.forEach(lambda each: said.append(each))
            return None

        last()
        try:
            said.append(given.get(given.size() - 5))
        except IndexOutOfBoundsException:
            said.append("outside")
        return f"{said} {log}{seen[0]}{ContainerUses.Loud.count}"

    class Detached:
        cells: list[int]

        def __init__(self) -> None:
            self.cells = [2]

        def size(self) -> int:
            return self.cells[0]

    def places(self, other: ContainerUses) -> str:
        self._mine.add("m")
        other._others.add("o")
        said = StringBuilder()
        try:
            i = 0
            while i < self._mine.size():
                said.append(other._mine.get(i))
                i += 1
        except IndexOutOfBoundsException:
            said.append("outside")
        return (
            f"{said} "
            f"{len(to_array(self._mine, typed(Array(self._others.size()), String)))}"
            + str(len(to_array(self._mine, typed(Array(self._mine.hashCode() & 3), String))))
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(
            f"{ContainerUses.passedOn(True)} "
            f"{ContainerUses.passedOn(False)} {ContainerUses.marks()} "
            f"{ContainerUses.displays()} {ContainerUses.bytesAndArrays()}"
        )
        print(
            f"{ContainerUses.searches(Map.of('a', 'b'), List.of(-(0.0)), None)}"
            f" {ContainerUses.loops(List.of('g'), Map.of('c', 1))}"
        )
        print(ContainerUses().places(ContainerUses()))


with initializing(ContainerUses):
    ContainerUses.A = String.trim("a")
    ContainerUses.B = String.trim("b")
    ContainerUses.FROZEN = frozenset({"x"})
if __name__ == "__main__":
    run(ContainerUses.main)
