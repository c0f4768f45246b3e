from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from shim.java import (
    at,
    exact,
    initializing,
    int32,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
)
from shim.java.lang import Class, Long, RuntimeException, StringBuilder
from shim.java.util import (
    ArrayDeque,
    ArrayList,
    Collection,
    Deque,
    HashMap,
    HashSet,
    Iterator,
    LinkedHashMap,
    LinkedHashSet,
    LinkedList,
    Map,
    NavigableSet,
    Queue,
    Random,
    TreeMap,
    TreeSet,
)
from shim.java.util.concurrent import (
    ArrayBlockingQueue,
    ConcurrentHashMap,
    ConcurrentLinkedDeque,
    ConcurrentLinkedQueue,
    LinkedBlockingDeque,
    LinkedBlockingQueue,
)


class Iterators:
    """Random steps with an open iterator, on each kind of collection."""

    RANDOM: ClassVar[Random]

    @staticmethod
    def attempt(step: Callable[[], object] | None) -> str:
        try:
            with java_errors():
                return to_string(step())
        except RuntimeException as e:
            return Class.getSimpleName(type(e))

    @staticmethod
    def some() -> int:
        return Iterators.RANDOM.nextInt(40) * 3

    @staticmethod
    def walk(
        name: str, whole: object, it: Iterator[Any], others: list[Callable[[], object]]
    ) -> None:
        log = StringBuilder(name)
        step = 0
        while step < 60 and it.hasNext():
            given = Iterators.attempt(it.next)
            log.append(" ").append(given)
            if given.endswith("Exception"):
                break
            if Iterators.RANDOM.nextInt(3) == 0:

                def get() -> object:
                    it.remove()
                    return "-"

                log.append(Iterators.attempt(get))
            if Iterators.RANDOM.nextInt(9) == 0:

                def get2() -> object:
                    it.remove()
                    return "-"

                log.append(Iterators.attempt(get2))
            while others and Iterators.RANDOM.nextInt(3) == 0:
                at(others, Iterators.RANDOM.nextInt(len(others)))()
            step += 1
        print(
            joined(f"{log} {'' if it.hasNext() else Iterators.attempt(it.next)}{to_string(whole)}")
        )

    @staticmethod
    def collection(name: str, make: Callable[[], Collection[int]], goesOn: bool) -> None:
        for round_ in range(6):
            all_ = make()
            for _ in range(5 * round_):
                argument = Iterators.some()
                all_.add(argument)
            others: list[Callable[[], object]] = []
            if goesOn:

                def get(*, all_=all_) -> object:
                    argument = Iterators.some()
                    return all_.add(argument)

                others.append(get)
            if goesOn:

                def get2(*, all_=all_) -> object:
                    argument = Iterators.some()
                    return all_.remove_element(argument)

                others.append(get2)
            if goesOn and isinstance(queue := all_, Queue):
                others.append(queue.poll)
            Iterators.walk(name, all_, all_.iterator(), others)
            if isinstance(deque := all_, Deque):
                Iterators.walk(name + " backwards", all_, deque.descendingIterator(), [])
            if isinstance(set_ := all_, NavigableSet):
                Iterators.walk(name + " backwards", all_, set_.descendingIterator(), [])
            step = 0
            while all_:
                first = all_.iterator()
                print(to_string(first.next()) + " ", end="")
                first.remove()
                if step < 20 and step % 3 == 0:
                    all_.add(Iterators.some())
                step = int32(step + 1)

    @staticmethod
    def map(name: str, make: Callable[[], Map[int, int]], goesOn: bool) -> None:
        for round_ in range(9):
            all_ = make()
            for _ in range(3 * round_):
                argument = Iterators.some()
                argument2 = Iterators.some()
                all_[argument] = argument2
            others: list[Callable[[], object]] = []

            def get(*, all_=all_) -> object:
                argument = Iterators.some()
                return all_.replace(argument, -1)

            others.append(get)
            if goesOn:

                def get2(*, all_=all_) -> object:
                    argument = Iterators.some()
                    argument2 = Iterators.some()
                    return all_.put(argument, argument2)

                others.append(get2)
            if goesOn:

                def get3(*, all_=all_) -> object:
                    argument = Iterators.some()
                    return all_.remove(argument)

                others.append(get3)
            views: list[Collection[Any]] = [all_.keySet(), all_.values(), all_.entrySet()]
            Iterators.walk(name, all_, at(views, round_ % 3).iterator(), others)
            all_[1] = 2
            all_[2] = 2
            for sought in [
                Map.entry(1, 3),
                Map.entry(4, 2),
                "1=2",
                Map.entry(1, Long(2)),
                Map.entry(1, 2),
            ]:
                print(
                    f"{to_string(all_.entrySet().contains(exact(sought)))} "
                    f"{to_string(Map.copyOf(all_).entrySet().contains(exact(sought)))}"
                    f" {to_string(all_.entrySet().remove(exact(sought)))} ",
                    end="",
                )
            print(
                f"{to_string(all_.keySet().remove(1))} "
                f"{to_string(all_.values().remove_element(2))} "
                f"{to_string(all_.values().removeIf(lambda v: nonnull(v) % 2 == 0))}"
                f"{all_}"
            )
            all_.keySet().clear()
            print(all_)

    @staticmethod
    def bothEnds() -> None:
        list_: LinkedList[int] = LinkedList()

        def get() -> object:
            list_.subList(0, 2).clear()
            return len(list_)

        def get2() -> object:
            list_.sort(None)
            return list_

        steps = [
            lambda: list_.offerFirst(Iterators.some()),
            lambda: list_.add(Iterators.some()),
            list_.pollFirst,
            list_.pollLast,
            list_.peekLast,
            lambda: list_.addAll(0, [Iterators.some(), Iterators.some(), Iterators.some()]),
            lambda: list_.remove(Iterators.RANDOM.nextInt(4)),
            lambda: list_.set(Iterators.RANDOM.nextInt(3), Iterators.some()),
            lambda: list_.removeIf(lambda x: nonnull(x) % 17 == 0),
            list_.clone,
            get,
            get2,
        ]
        for _ in range(400):
            print(Iterators.attempt(at(steps, Iterators.RANDOM.nextInt(len(steps)))) + " ", end="")
        print(list_)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Iterators.collection("ArrayList", ArrayList, False)
        Iterators.collection("LinkedList", LinkedList, False)
        Iterators.collection("ArrayDeque", ArrayDeque, False)
        Iterators.collection("HashSet", HashSet, False)
        Iterators.collection("LinkedHashSet", LinkedHashSet, False)
        Iterators.collection("TreeSet", TreeSet, False)
        Iterators.collection("ConcurrentLinkedQueue", ConcurrentLinkedQueue, True)
        Iterators.collection("ConcurrentLinkedDeque", ConcurrentLinkedDeque, True)
        Iterators.collection("LinkedBlockingQueue", LinkedBlockingQueue, True)
        Iterators.collection("LinkedBlockingDeque", LinkedBlockingDeque, True)
        Iterators.collection("ArrayBlockingQueue", lambda: ArrayBlockingQueue(200), True)
        Iterators.collection("newKeySet", ConcurrentHashMap.newKeySet, True)
        Iterators.map("HashMap", HashMap, False)
        Iterators.map("LinkedHashMap", LinkedHashMap, False)
        Iterators.map("TreeMap", TreeMap, False)
        Iterators.map("ConcurrentHashMap", ConcurrentHashMap, True)
        Iterators.bothEnds()


with initializing(Iterators):
    Iterators.RANDOM = Random(7)
if __name__ == "__main__":
    run(Iterators.main)
