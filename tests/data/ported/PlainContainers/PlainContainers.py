from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from enum import auto
from typing import ClassVar, TypeVar

from shim.java import (
    Array,
    IntArray,
    SimpleEnum,
    at,
    float32,
    foreign,
    initializing,
    int32,
    int64,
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
    Class,
    Float,
    Integer,
    Long,
    Object,
    RuntimeException,
    String,
    StringBuilder,
)
from shim.java.util import (
    ArrayList,
    HashSet,
    LinkedHashMap,
    LinkedHashSet,
    List,
    Map,
    Objects,
    Optional,
    Set,
)
from shim.java.util.stream import Collectors, Stream

T = TypeVar("T")


class PlainContainers:
    """Containers that can be Python's own, each beside a use that must keep it Java's."""

    class Size(SimpleEnum):
        S = auto()
        M = auto()
        L = auto()

    _VOWELS: ClassVar[frozenset[str]]
    _SMALL: ClassVar[frozenset[PlainContainers.Size]]
    _PAIR: ClassVar[list[str]]
    _PRIMES: ClassVar[tuple[int, ...]]
    _WORDS: ClassVar[dict[int, str]]
    _seen: List[str]
    _current: List[str]
    _wanted: str

    @staticmethod
    def show(action: Callable[[], None]) -> None:
        try:
            with java_errors():
                action()
        except RuntimeException as e:
            print(Class.getSimpleName(type(e)))

    @staticmethod
    def constants() -> None:
        same = list(["a", "b"])  # noqa: C410
        none: set[str] = set()
        letters = set(Set.of("x", "y"))
        letters.add("z")
        print(
            f"{to_string('a' in PlainContainers._VOWELS)} "
            f"{to_string(PlainContainers.Size.L in PlainContainers._SMALL)}"
            f"{to_string(PlainContainers._PAIR == same)}"
            f"{at(PlainContainers._PRIMES, 1)}"
            f"{to_string(PlainContainers._WORDS.get(2))}"
            f"{to_string(not none)}{len(letters)}"
        )

    @staticmethod
    def twice() -> None:
        a = "a"
        set_ = Set.of(a, "a")
        print(len(set_))

    @staticmethod
    def twiceAsKeys() -> None:
        map_: Map[PlainContainers.Size, int] = Map.of(
            PlainContainers.Size.S, 1, PlainContainers.Size.S, 2
        )
        print(len(map_))

    @staticmethod
    def noisy() -> int:
        print("sized ", end="")
        return 2

    @staticmethod
    def made() -> None:
        sized: List[str] = ArrayList(PlainContainers.noisy())
        sized.add(0, "b")
        sized.add(0, "a")
        middle: List[str] = ArrayList()
        middle.add("a")
        print(len(sized))
        middle.add(2, "c")

    @staticmethod
    def changedInLoop() -> None:
        all_ = ArrayList(["a", "b", "c"])
        for each in all_:
            if nonnull(each) == "a":
                all_.add("d")

    @staticmethod
    def changedByFunction() -> None:
        all_ = ArrayList(["a", "b", "c"])

        def grow() -> None:
            all_.add("d")

        for each in all_:
            if nonnull(each) == "a":
                grow()

    def note(self, text: str) -> None:
        self._seen.add(text)

    def changedByCallback(self) -> None:
        self._seen.add("a")
        self._seen.add("b")
        text = StringBuilder()
        for each in self._seen:
            text.append(each)
        print(text)

        class _Object(Object):
            def toString(this) -> str:
                self.note("c")
                return "!"

        loud = _Object()
        for _ in self._seen:
            if text.length() < 9:
                text.append(to_string(loud))

    class Key(Object):
        ASKED: ClassVar[list[str]]
        hashed: ClassVar[int] = 0

        def hashCode(self) -> int:
            old = PlainContainers.Key.hashed
            PlainContainers.Key.hashed = int32(PlainContainers.Key.hashed + 1)
            return old * 0

        def toString(self) -> str:
            if len(PlainContainers.Key.ASKED) < 5:
                PlainContainers.Key.ASKED.append("again")
            return "key"

    @staticmethod
    def changedByText() -> None:
        key = PlainContainers.Key()
        keys = set([key])  # noqa: C405
        turns = 0
        i = 0
        while i < PlainContainers.Key.hashed and i < 4:
            turns = int32(turns + (1 if key in keys else 0))
            i += 1
        i = 0
        while i < len(PlainContainers.Key.ASKED):
            turns = int32(turns + String.length(str(key)))
            i += 1
        print(turns)

    @staticmethod
    def changedByCapture() -> None:
        all_ = ArrayList(["a", "b"])

        class _Object(Object):
            def toString(self) -> str:
                if len(all_) < 5:
                    all_.add("c")
                return ""

        grows = _Object()
        text = ""
        for _ in all_:
            text = joined(text + to_string(grows))

    class Step:
        @abstractmethod
        def take(self) -> None:
            raise NotImplementedError

        @abstractmethod
        def other(self) -> None:
            raise NotImplementedError

    @staticmethod
    def changedByLocalClass() -> None:
        all_ = ArrayList(["a", "b"])

        class _Step(PlainContainers.Step):
            def take(self) -> None:
                if len(all_) < 5:
                    all_.add("c")

            def other(self) -> None:
                pass

        step = _Step()
        for _ in all_:
            step.take()

    def swap(self) -> str:
        self._current = ArrayList(["new"])
        return "old"

    def rename(self) -> List[str]:
        self._wanted = "other"
        return ArrayList(["other"])

    def order(self) -> None:
        a = ArrayList(["x"])
        sought = "y"
        print(
            f"{to_string(self._current.contains(self.swap()))} "
            f"{to_string(self.rename().contains(self._wanted))} "
            f"{to_string(a.contains(sought := 'x'))}{sought}"
        )

    @staticmethod
    def sums() -> None:
        plus: dict[str, int] = {}
        times: Map[str, int] = LinkedHashMap()
        same: Map[str, int] = LinkedHashMap()
        most: Map[str, int] = LinkedHashMap()
        constant: Map[str, int] = LinkedHashMap()
        stepped: Map[str, int] = LinkedHashMap()
        reals: Map[str, float] = LinkedHashMap()
        step = 0
        for key in ["a", "b", "a"]:
            plus[key] = int32(plus.get(key, 0) + Integer.MAX_VALUE)
            times.merge(key, 3, lambda a, b: int32(a * b))
            same.merge(key, int32(String.length(key) + step), lambda a, b: int32(a + a))
            most.merge(key, 5, lambda a, b: Integer.max(a, b))
            constant.merge(key, 5, lambda a, b: int32(a + 1))
            stepped.merge(f"{key}{step}", step := step + 1, lambda a, b: Integer.sum(a, b))
            reals.merge(key, -(0.0), lambda a, b: a + b)
        print(f"{to_string(plus)}{times}{same}{most}{constant}{stepped}{reals}")

    @staticmethod
    def entries() -> None:
        map_: Map[str, int] = LinkedHashMap()
        map_["a"] = 1
        for key2, _ in map_.items():  # noqa: PERF102
            print(to_string(key2), end="")
        for _, value in map_.items():  # noqa: PERF102
            print(value, end="")
        for _, _ in map_.items():
            print("-", end="")
        for key3, _ in map_.items():  # noqa: PERF102
            key = key3
            again = key3
            key = to_string(key) + "!"
            print(joined(f"{key}{to_string(again)}{to_string(key3)}"), end="")
        changed: Map[str, int] = LinkedHashMap()
        compared: Map[str, int] = LinkedHashMap()
        changed["b"] = 2
        compared["c"] = 3
        for entry in changed.entrySet():
            entry.setValue(int32(entry.getValue() + 1))
        wide: Map[str, int] = LinkedHashMap()
        wide["d"] = Long(-1)
        print(
            f" {changed}{to_string(compared.keySet() == {'c'})}"
            f"{to_string(compared.values().equals(List.of(3)))}"
            f"{to_string([Objects.hashCode(Long(x)) for x in wide.values()])}"
            f"{HashSet(wide.values()).hashCode()}"
        )

    @staticmethod
    def source() -> List[str]:
        print("source ", end="")
        return ArrayList(["a", "b"])

    @staticmethod
    def eachOf() -> None:
        all_ = ArrayList(["a", "b"])

        def accept(x: str | None) -> None:
            if nonnull(x) == "a":
                return
            print(x, end="")

        all_.forEach(accept)
        text = StringBuilder()
        PlainContainers.source().forEach(text.append)
        target = text
        for x in all_:
            target.append(x)

        def later() -> None:
            for x in all_:
                print(to_string(x), end="")

        later()
        lazy = all_.stream().iterator()
        all_.add("c")
        print(joined(f"{text}{to_string(lazy.next())}"))

    @staticmethod
    def generic(all_: List[T]) -> int:
        return Objects.hashCode(nonnull(all_.get(0)))

    @staticmethod
    def valueHash(all_: Map[str, T]) -> int:
        return Objects.hashCode(nonnull(all_.get("a")))

    @staticmethod
    def views() -> None:
        first: Map[str, int] = LinkedHashMap()
        second: Map[str, int] = LinkedHashMap()
        first["a"] = 1
        second["a"] = 1
        print(
            f"{to_string(first.keySet().equals(second.keySet()))} "
            f"{to_string(first.values().equals(second.values()))}"
        )
        kept = Stream.of("a", "bb")
        print(
            to_string(kept.filter(lambda w: String.length(w) > 1).collect(Collectors.joining("/")))
        )

    @staticmethod
    def boxes() -> None:
        copied = ArrayList([Long(-1)])
        filled: List[int] = ArrayList()
        filled.addAll(copied)
        singles: list[float] = []
        singles.append(Float(float32(0.1)))
        collected = copied.stream().collect(Collectors.toList())
        sums: Map[str, int] = LinkedHashMap()
        sums.merge("a", Long(-1), lambda a, b: Long(Long.sum(a, b)))
        print(PlainContainers.valueHash(with_boxes(sums)))
        print(
            f"{PlainContainers.generic(with_boxes(copied))} "
            f"{PlainContainers.generic(with_boxes(filled))}"
            f"{to_string(singles)}{collected.hashCode()}"
        )

    @staticmethod
    def streams(least: int) -> None:
        words = ["a", "bb", "ccc"]
        calls = [0]
        long1 = [w for w in words if String.length(w) > 1]
        sizes = [n for n in (String.length(w) for w in words) if n > 1 and n < 3]
        copy = list(words)

        def apply(w: str | None) -> int:
            old = calls[0]
            calls[0] = int32(calls[0] + 1)
            return old

        counted = list(Stream(words).map(apply))
        kinds = {String.length(w) % 2 for w in words}
        print(
            f"{to_string(long1)}{to_string(sizes)}{to_string(copy)}"
            f"{to_string(counted)}{len(kinds)}{to_string(1 in kinds)}"
        )

        def apply2(w: str | None) -> int:
            value = int32(calls[0] + 1)
            calls[0] = value
            return value

        def test(w: str | None) -> bool:
            calls[0] = 1
            return 1 > 0  # noqa: PLR0133

        print(
            str(int64(sum(int64(String.length(w) * 4_000_000_000_000_000_000) for w in words)))
            + " "
            + to_string(Stream(words).mapToDouble(lambda w: String.length(w) / 10.0).sum())
            + f" {Stream(words).map(apply2).count() * 0}"
            f"{sum(1 for w in words if String.length(w) > least)}"
            f"{to_string(Stream(words).anyMatch(test))}"
            f"{to_string(all(len(x) == 0 for x in words))}"
            + to_string(
                Stream(words)
                .sorted()
                .map(lambda w: to_string(w) + "!")
                .collect(Collectors.joining("/"))
            )
            + str(
                String.codePointCount(
                    Stream(words).map(lambda w: "\ud83d").collect(Collectors.joining("\ude00")),
                    0,
                    5,
                )
            )
            + str(String.codePointAt(String.join("", ["\ud83d", "\ude00"]), 0))
            + str(
                Optional.of("a").stream().map(lambda w: joined(to_string(w) + to_string(w))).count()
            )
        )

    @staticmethod
    def sought() -> None:
        all_ = ArrayList(["a"])
        text = "a😀"
        print(
            f"{to_string(StringBuilder('a') in all_)} "
            + to_string(String.indexOf(text, "\ude00") >= 0)
            + f"{to_string('a' not in text)}{to_string(not all_)}"
            f"{to_string(foreign(Array(0)) in all_)}"
            f"{to_string(List.of(all_).contains(IntArray(0)))}"
        )
        exact = list(all_)
        longer = to_array(all_, typed(Array(String.length(text)), String))
        two = ["a", "b"]
        print(f"{len(exact)} {len(longer)} {len(to_array(all_, typed(Array(len(two)), String)))}")

    _kept: list[str]

    def __init__(self) -> None:
        self._seen = ArrayList()
        self._current = ArrayList(["old"])
        self._wanted = "old"
        self._kept = list(["k"])  # noqa: C410

    def arrays(self) -> int:
        return int32(
            len(list(self._kept)) * 10
            + len(to_array(self._kept, typed(Array(len(self._seen)), String)))
        )

    @staticmethod
    def inOrder() -> Set[str]:
        set_: Set[str] = LinkedHashSet()
        set_.add("z")
        set_.add("a")
        return set_

    @staticmethod
    def main(args: Sequence[str]) -> None:
        it = PlainContainers()
        all_ = [
            PlainContainers.constants,
            PlainContainers.twice,
            PlainContainers.twiceAsKeys,
            PlainContainers.made,
            PlainContainers.changedInLoop,
            PlainContainers.changedByFunction,
            it.changedByCallback,
            it.order,
            PlainContainers.changedByText,
            PlainContainers.changedByCapture,
            PlainContainers.changedByLocalClass,
            PlainContainers.sums,
            PlainContainers.entries,
            PlainContainers.eachOf,
            PlainContainers.boxes,
            PlainContainers.views,
            lambda: PlainContainers.streams(1),
            PlainContainers.sought,
        ]
        for each in all_:
            PlainContainers.show(each)
        print(f"{it.arrays()} {len(PlainContainers.inOrder())}")


with initializing(PlainContainers):
    PlainContainers._VOWELS = frozenset({"a", "e"})
    PlainContainers._SMALL = frozenset({PlainContainers.Size.S, PlainContainers.Size.M})
    PlainContainers._PAIR = ["a", "b"]
    PlainContainers._PRIMES = (2, 3)
    PlainContainers._WORDS = {1: "one", 2: "two"}
with initializing(PlainContainers.Key):
    PlainContainers.Key.ASKED = list(["a", "b"])  # noqa: C410
if __name__ == "__main__":
    run(PlainContainers.main)
