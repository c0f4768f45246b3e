from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import auto
from typing import Any, Protocol, TypeVar

from shim.java import (
    Array,
    ByteArray,
    IntArray,
    SimpleEnum,
    accepts,
    at,
    exact,
    int32,
    is_cloneable,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
    typed,
)
from shim.java.io import (
    ByteArrayInputStream,
    ByteArrayOutputStream,
    FilterInputStream,
    InputStream,
    PrintStream,
)
from shim.java.lang import (
    Byte,
    Class,
    Integer,
    Long,
    Object,
    RuntimeException,
    Short,
    String,
    System,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import (
    ArrayList,
    Collections,
    Comparator,
    Date,
    EnumMap,
    HashMap,
    HashSet,
    LinkedHashMap,
    LinkedHashSet,
    List,
    Map,
    PriorityQueue,
    Set,
    TreeMap,
    TreeSet,
)
from shim.java.util.concurrent import ConcurrentHashMap
from shim.org.tensorflow.proto import ConfigProto

K = TypeVar("K")


class LiveEntries:
    """What was handed out of a map sees later changes, and a key that has changed is still
    there.
    """

    class Key(SimpleEnum):
        A = auto()
        B = auto()
        C = auto()

    class Listener(Protocol):
        def __call__(self) -> None: ...

    class Widget:
        def tick(self) -> None:
            pass

    class Cell(Object):
        n: int

        def __init__(self, n: int) -> None:
            self.n = n

        def equals(self, o: object) -> bool:
            return isinstance(c := o, LiveEntries.Cell) and c.n == self.n

        def hashCode(self) -> int:
            return self.n

        def toString(self) -> str:
            return f"c{self.n}"

    class Unhashed(Object):
        def equals(self, o: object) -> bool:
            return isinstance(o, LiveEntries.Unhashed)

    class Counting(FilterInputStream, Object):
        count: int = 0

        def __init__(self, source: InputStream) -> None:
            super().__init__(source)

        @accepts("byte[], int, int")
        def read_into(self, target: ByteArray | None, offset: int, length: int) -> int:
            self.count = int32(self.count + length)
            return super().read_into(target, offset, length)

    @staticmethod
    def show(step: Callable[[], object]) -> None:
        try:
            with java_errors():
                print(to_string(step()) + "; ", end="")
        except JavaException as e:
            print(Class.getSimpleName(type(e)) + "; ", end="")

    @staticmethod
    def entries(map_: Map[LiveEntries.Key, int]) -> None:
        map_[LiveEntries.Key.A] = 1
        map_[LiveEntries.Key.B] = 2
        kept: list[Map.Entry[LiveEntries.Key, int]] = []
        for entry in map_.entrySet():
            kept.append(entry)  # noqa: PERF402
        Collections.sort(kept, Map.Entry.comparingByKey())
        map_.merge(LiveEntries.Key.A, 10, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
        map_.replaceAll(lambda key, value: int32(nonnull(value) * 2))

        def call() -> object:
            value = to_string(kept)
            value2 = to_string(at(kept, 0).setValue(5))
            value3 = to_string(map_.get(LiveEntries.Key.A))
            target = at(kept, 0)
            argument = Map.entry(LiveEntries.Key.A, 5)
            return f"{value} {value2} {value3}{to_string(target.equals(argument))}"

        LiveEntries.show(call)
        LiveEntries.show(
            lambda: map_.computeIfAbsent(
                LiveEntries.Key.C, lambda key: map_.remove(LiveEntries.Key.B)
            )
        )
        LiveEntries.show(
            lambda: map_.compute(
                LiveEntries.Key.A, lambda key, value: map_.put(LiveEntries.Key.A, 7)
            )
        )
        LiveEntries.show(
            lambda: (
                f"{to_string(map_.values().equals(map_.values()))} "
                f"{to_string(map_.keySet().remove(LiveEntries.Key.A))}"
                f"{to_string(map_.keySet().remove(LiveEntries.Key.A))}"
            )
        )
        print(TreeMap(map_, natural=True))

    @staticmethod
    def changedKeys(
        map_: Map[K, str], make: Callable[..., Any], change: Callable[[K], None]
    ) -> None:
        first = make(1)
        second = make(2)
        third = make(3)
        for each in List.of(first, second, third):
            map_[each] = f"v{len(map_)}"
        set_ = (
            LinkedHashSet(map_.keySet())
            if isinstance(map_, LinkedHashMap)
            else HashSet(map_.keySet())
        )
        List.of(first, second, third).forEach(change)
        LiveEntries.show(
            lambda: joined(
                f"{map_} {map_.values()}{to_string(map_.get(first))}"
                f"{to_string(map_.remove(first))}"
                f"{to_string(map_.containsKey(make(1)))}"
                f"{to_string(set_.remove(first))}"
            )
        )
        LiveEntries.show(
            lambda: (
                f"{to_string(map_.keySet().removeIf(lambda key: key is first))}"
                f" {to_string(set_.removeIf(lambda key: key is second))} "
                f"{set_}"
            )
        )

        def call() -> object:
            each = map_.entrySet().iterator()
            each.next()
            each.remove()
            return ArrayList(map_.values())

        LiveEntries.show(call)
        map_.clear()
        set_.clear()
        print(f"{map_} {set_}")

    @staticmethod
    def natural(any_: Map[str, int]) -> Map[str, int]:
        return TreeMap(any_, natural=True)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        LiveEntries.entries(HashMap())
        LiveEntries.entries(LinkedHashMap())
        LiveEntries.entries(TreeMap())
        LiveEntries.entries(EnumMap(LiveEntries.Key))

        def accept(cell: LiveEntries.Cell | None) -> None:
            cell.n = int32(cell.n + 100)

        LiveEntries.changedKeys(HashMap(), LiveEntries.Cell, accept)

        def accept2(cell: LiveEntries.Cell | None) -> None:
            cell.n = int32(cell.n + 100)

        LiveEntries.changedKeys(LinkedHashMap(), LiveEntries.Cell, accept2)
        LiveEntries.changedKeys(HashMap(), lambda n: ArrayList([n]), lambda list_: list_.add(0))

        gone = HashMap(Map.of("a", 1))
        old = gone.entrySet().iterator().next()
        gone["a"] = 2
        gone.remove("a")
        LiveEntries.show(lambda: f"{to_string(old.setValue(3))} {old}{gone}")
        shared = ConcurrentHashMap(Map.of("a", 1))
        for entry in shared.entrySet():
            LiveEntries.show(
                lambda *, entry=entry: (
                    f"{to_string(shared.put('a', 2))} {to_string(entry)} "
                    f"{to_string(entry.setValue(3))}{shared}"
                )
            )
        config = ConfigProto.newBuilder().putDeviceCount("CPU", 1)
        counts = config.getMutableDeviceCount()
        for entry in counts.entrySet():
            LiveEntries.show(
                lambda *, entry=entry: (
                    f"{to_string(counts.put('CPU', 2))} {to_string(entry)} "
                    f"{to_string(entry.setValue(3))}{config.getDeviceCountMap()}"
                )
            )
        print()

        recent: Map[str, int] = LinkedHashMap(4, 0.75, True)
        for key in ["a", "b", "c"]:
            recent[key] = 0
        Collections.unmodifiableMap(recent).get("a")
        recent.replaceAll(lambda key, value: int32(nonnull(value) + 1))
        recent.entrySet().iterator().next().setValue(5)
        LiveEntries.show(lambda: recent)

        def call() -> object:
            for _ in recent:
                recent.get("a")
            return "the newest stays"

        LiveEntries.show(call)

        def call2() -> object:
            for key in recent:
                recent.get(key)
            return "unseen"

        LiveEntries.show(call2)
        backwards: TreeMap[str, int] = TreeMap(Comparator.reverseOrder())
        backwards.putAll(recent)

        def call3() -> object:
            for key in backwards:
                backwards.remove(key)
                backwards[key] = 0
            return "unseen"

        LiveEntries.show(call3)
        keys = backwards.navigableKeySet()
        LiveEntries.show(
            lambda: (
                f"{LiveEntries.natural(backwards)} {TreeMap(backwards)}"
                f"{TreeSet(keys, natural=True)}"
                f"{TreeSet(backwards.navigableKeySet())}"
            )
        )
        queue = PriorityQueue(Comparator.reverseOrder())
        queue.addAll(keys)
        print(TreeSet(queue))

        anyCase = TreeSet(String.CASE_INSENSITIVE_ORDER)

        upper = HashSet(["B"])
        anyCase.add("b")
        LiveEntries.show(
            lambda: f"{to_string(anyCase.equals(upper))} {to_string(upper.equals(anyCase))}"
        )
        LiveEntries.show(
            lambda: (
                f"{to_string(Collections.disjoint(anyCase, List.of('B')))}"
                f"{to_string(Collections.disjoint(List.of('B', 'C'), anyCase))}"
                f"{to_string(Collections.disjoint(upper, anyCase))}"
            )
        )
        view = Collections.unmodifiableCollection(anyCase)
        anyCase.add("c")
        LiveEntries.show(
            lambda: (
                to_string(Collections.disjoint(view, List.of("B")))
                + to_string(Collections.disjoint(view, List.of("B", "D")))
            )
        )
        LiveEntries.show(
            lambda: ArrayList([LiveEntries.Unhashed()]).removeAll(List.of(LiveEntries.Unhashed()))
        )
        widget = LiveEntries.Widget()
        listeners: List[LiveEntries.Listener] = ArrayList()
        heard = widget.tick
        listeners.add(heard)
        tasks: Set[Callable[[], None]] = HashSet()
        tasks.add(widget.tick)
        print(
            f"{to_string(widget.tick in listeners)} "
            f"{to_string(heard in listeners)} "
            f"{to_string(tasks.add(widget.tick))}"
        )

        counting = LiveEntries.Counting(ByteArrayInputStream(ByteArray(20)))
        LiveEntries.show(lambda: f"{counting.skip(2)} {counting.count} {counting.available()}")
        LiveEntries.show(
            lambda: (
                f"{Comparator.naturalOrder()(Short(1), Short(5))} "
                f"{Comparator.naturalOrder()(Byte(9), Byte(1))}"
            )
        )
        for other in [2, Long.boxed(2), "2", 2.0, True]:
            LiveEntries.show(lambda *, other=other: TreeSet([1]).contains(exact(other)))
        for each in [
            IntArray(0),
            ByteArray(0),
            typed(Array(0), String),
            ArrayList(),
            List.of(),
            HashMap(),
            TreeSet(),
            "a",
            LiveEntries.Cell(1),
            Date(),
        ]:
            print("c" if is_cloneable(each) else "-", end="")
        last: RuntimeException | None = None

        def call4() -> object:
            raise last

        LiveEntries.show(call4)
        out = System.out

        def printer(x: str | None, *, stream=System.out) -> None:
            stream.println(to_string(x))

        System.setOut(PrintStream(ByteArrayOutputStream()))
        printer("shown")
        System.setOut(out)


if __name__ == "__main__":
    run(LiveEntries.main)
