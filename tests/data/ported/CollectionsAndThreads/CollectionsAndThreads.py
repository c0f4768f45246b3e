from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Protocol, TypeVar

from shim.java import (
    Array,
    LongArray,
    SimpleEnum,
    accepts,
    cast_array,
    compare,
    exact,
    implementing,
    int32,
    is_array,
    java_errors,
    joined,
    nonnull,
    run,
    synchronized,
    to_string,
    typed,
    with_boxes,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    Class,
    Float,
    IllegalArgumentException,
    IllegalStateException,
    Integer,
    InterruptedException,
    Long,
    NullPointerException,
    Object,
    Record,
    String,
    System,
    Thread,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import (
    AbstractMap,
    ArrayList,
    Collections,
    Comparator,
    HashMap,
    List,
    Map,
    Objects,
    PriorityQueue,
    Random,
    Set,
    TreeMap,
    TreeSet,
)
from shim.java.util.concurrent import (
    CompletableFuture,
    ConcurrentHashMap,
    CountDownLatch,
    Executors,
    FutureTask,
    ThreadFactory,
    TimeUnit,
)
from shim.java.util.concurrent.locks import ReentrantLock, ReentrantReadWriteLock
from shim.java.util.function import Predicate
from shim.java.util.stream import Collectors, IntStream, Stream
from shim.org.tensorflow.proto import FloatList, GraphDebugInfo, Int64List, TensorProto

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V")


class CollectionsAndThreads:
    """Views, orders, futures and threads in their rarer states."""

    class Case(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(label: object, each: CollectionsAndThreads.Case) -> None:
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(
                f"{to_string(label)}: {Class.getName(type(e))}"
                + ("" if isinstance(e, NullPointerException) else " " + to_string(e.getMessage()))
            )

    @staticmethod
    def kind(label: object, each: CollectionsAndThreads.Case) -> None:
        """Where each JDK has its own words."""
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(f"{to_string(label)}: {Class.getName(type(e))}")

    @staticmethod
    def hashes(map_: Map[K, V]) -> str:
        return (
            f"{Objects.hashCode(nonnull(map_.keySet().iterator().next()))}"
            " "
            f"{Objects.hashCode(nonnull(map_.values().iterator().next()))}"
            f"{len(map_)}"
        )

    @staticmethod
    def has(all_: Set[T], sought: object) -> bool:
        return exact(sought) in all_

    class Suit(SimpleEnum):
        CLUBS = auto()

    class Rank(SimpleEnum):
        ACE = auto()

    @accepts("int, String")
    @dataclass(frozen=True, eq=False)
    class Pair(Record):
        startAt: int
        class_: str
        _names = ("startAt", "class_")

    class Nulls(AbstractMap):
        def entrySet(self) -> Set[Map.Entry[str, str]]:
            return Collections.singletonMap("k", None).entrySet()

    @staticmethod
    def collections() -> None:
        byLength: TreeMap[str, int] = TreeMap(Comparator.comparing(String.length))
        for key in ["z", "yy", "xxx", "wwww"]:
            byLength[key] = String.length(key)
        down = byLength.descendingMap()
        tail = byLength.tailMap("aa", True)
        CollectionsAndThreads.show(
            "views",
            lambda: joined(
                f"{down.subMap('aaa', True, 'a', False)} "
                f"{tail.headMap('aaaa')}{to_string(tail.get('q'))}"
                f"{to_string('qq' in tail)}{down.comparator()('a', 'bb')}"
                f"{to_string(down.descendingMap().firstKey())}"
                f"{down.headMap('aa')}{to_string(down.floorKey('aaaaa'))}"
                f"{to_string(down.ceilingKey('aaaaa'))}"
            ),
        )
        CollectionsAndThreads.show("turned", lambda: down.subMap("a", "aaa"))
        CollectionsAndThreads.show("outside", lambda: tail.headMap("a"))
        itself: List[object] = ArrayList()
        itself.add(itself)
        singles = FloatList.newBuilder().addValue(0.5).build()
        half = Float.boxed(0.5)
        wide = 0.5
        CollectionsAndThreads.show(
            "floats",
            lambda: (
                f"{itself} {to_string(exact(half) in singles.getValueList())}"
                f"{to_string(exact(wide) in singles.getValueList())}"
                f"{singles.getValueList().indexOf(exact(half))}"
            ),
        )
        totals = TreeMap({Long(-1): Long(-2)})
        CollectionsAndThreads.show(
            "generic",
            lambda: (
                CollectionsAndThreads.hashes(with_boxes(totals))
                + to_string(CollectionsAndThreads.has(with_boxes(totals.keySet()), Long.boxed(-1)))
            ),
        )
        CollectionsAndThreads.kind(
            "sorted", lambda: CollectionsAndThreads.has(with_boxes(totals.keySet()), -1)
        )
        for each in [1, Long.boxed(1), Float.boxed(1.0), 1.0]:
            print(
                to_string(
                    TensorProto.newBuilder()
                    .addDoubleVal(1.0)
                    .getDoubleValList()
                    .contains(exact(each))
                )
                + " "
                + str(
                    TensorProto.newBuilder()
                    .addIntVal(1)
                    .build()
                    .getIntValList()
                    .indexOf(exact(each))
                )
            )
        CollectionsAndThreads.show(
            "field",
            lambda: String.split(
                CollectionsAndThreads.hashes(
                    with_boxes(
                        GraphDebugInfo.newBuilder()
                        .putFramesById(-1, GraphDebugInfo.FileLineCol.getDefaultInstance())
                        .build()
                        .getFramesByIdMap()
                    )
                ),
                " ",
            )[0],
        )
        grown = HashMap(Map.of(17, 0))
        many: Map[int, int] = HashMap()
        for i in range(14):
            many[i * 8] = i
        grown.putAll(many)
        CollectionsAndThreads.show("grown", lambda: grown.keySet())

        def get() -> object:
            for element in grown:
                key = nonnull(element)
                grown[int32(key + 1000)] = 0
            return 0

        CollectionsAndThreads.show("added", get)
        swapped = HashMap(Map.of(1, 1, 2, 2, 3, 3, 4, 4))
        swapped.remove(4)

        def get2() -> object:
            for element in swapped:
                key = nonnull(element)
                swapped[key] = swapped.remove(key)
            return 0

        CollectionsAndThreads.show("swapped", get2)
        queue = PriorityQueue(List.of(1, 2, 3))

        def get3() -> object:
            for element in queue:
                each = nonnull(element)
                queue.add(each)
            return 0

        CollectionsAndThreads.show("queue", get3)
        for seed in range(20):
            random = Random(seed)
            heap = PriorityQueue(random.ints(24, 0, 30).boxed().toList())
            it = heap.iterator()
            while it.hasNext():
                print(to_string(it.next()) + " ", end="")
                if random.nextBoolean():
                    it.remove()
            print(heap)

        def get4() -> object:
            queue.iterator().remove()
            return 0

        CollectionsAndThreads.show("early", get4)
        CollectionsAndThreads.show("late", lambda: PriorityQueue().iterator().next())

        def get5() -> object:
            it = queue.iterator()
            queue.poll()
            return it.next()

        CollectionsAndThreads.show("behind", get5)
        collected = Stream.of(1, 2, 3).collect(Collectors.toList())

        def get6() -> object:
            it = collected.iterator()
            collected.remove(0)
            return it.next()

        CollectionsAndThreads.show("iterator", get6)

        def get7() -> object:
            Collections.emptyMap().putAll(Map.of("a", "b"))
            return 0

        CollectionsAndThreads.show("empty", get7)
        one = ArrayList([1, 1])
        Collections.shuffle(one)

        def even(n: int | None) -> bool:
            return nonnull(n) % 2 == 0

        def large(n: int | None) -> bool:
            return nonnull(n) > 1

        seen: List[int] = ArrayList()
        CollectionsAndThreads.show(
            "functions",
            lambda: joined(
                to_string(
                    list(
                        IntStream.range(0, 4).mapToObj(
                            lambda n: (
                                f"{to_string(Predicate.and_(even, large)(n))}/"
                                f"{to_string(Predicate.or_(even, large)(n))}"
                            )
                        )
                    )
                )
                + f" {to_string(list(Stream.of(1, 2).peek(seen.add)))}{seen}"
                f"{one}"
                + to_string(Stream.of(3).collect(Collectors.toCollection(lambda: TreeSet())))
                + f"{to_string(CollectionsAndThreads.Nulls().getOrDefault('k', 'd'))}"
                f"{to_string(CollectionsAndThreads.Nulls().getOrDefault('x', 'd'))}"
                + str(
                    Int64List.newBuilder()
                    .addValue(1)
                    .addValue(2)
                    .getValueList()
                    .stream()
                    .min(Comparator.reverseOrder())
                )
                + str(
                    Int64List.newBuilder()
                    .addValue(1)
                    .addValue(2)
                    .getValueList()
                    .stream()
                    .max(Comparator.reverseOrder())
                )
                + f"{CollectionsAndThreads.Pair(1, 'c')}"
            ),
        )
        CollectionsAndThreads.kind(
            "enums",
            lambda: compare(CollectionsAndThreads.Suit.CLUBS, CollectionsAndThreads.Rank.ACE),
        )
        shared = ConcurrentHashMap(Map.of("a", 1))
        array = typed(Array(0), LongArray)
        CollectionsAndThreads.show(
            "others",
            lambda: (
                f"{to_string(1 in shared.values())} "
                f"{to_string(shared.entrySet().contains(Map.entry('a', 2)))}"
                f"{System.identityHashCode(None)}"
                f"{to_string(Class.cast(String, None))}"
                + to_string(System.identityHashCode(shared) == System.identityHashCode(shared))
                + f"{to_string(JavaAssertionError(IllegalStateException('s')).getCause())}"
                f"{to_string(cast_array(None, 'int'))}"
                f"{to_string(is_array(array, object))}"
                f"{to_string(is_array(array, LongArray))}"
                f"{Class.getSimpleName(Class.of(String))}"
            ),
        )
        System.setProperty("os.name", "mine")
        print(
            joined(
                to_string(System.getProperty("os.name")) + to_string(System.getProperty("os.arch"))
            )
        )

    @staticmethod
    def futures() -> None:
        good: CompletableFuture[int] = CompletableFuture.completedFuture(1)
        bad: CompletableFuture[int] = CompletableFuture.failedFuture(IllegalStateException("first"))
        worse: CompletableFuture[int] = CompletableFuture.failedFuture(
            IllegalArgumentException("second")
        )
        for a in [good, bad]:
            for b in [good, worse]:
                CollectionsAndThreads.show(
                    "compose", lambda *, a=a, b=b: a.thenCompose(lambda x: b).join()
                )
                CollectionsAndThreads.show(
                    "combine",
                    lambda *, a=a, b=b: a.thenCombine(
                        b, lambda a, b: Integer.sum(nonnull(a), nonnull(b))
                    ).get(),
                )
                CollectionsAndThreads.show(
                    "all",
                    lambda *, a=a, b=b: (
                        CompletableFuture.allOf(a, b)
                        .handle(lambda x, error: f"{to_string(x)} {to_string(error)}")
                        .join()
                    ),
                )
                CollectionsAndThreads.show(
                    "complete", lambda *, a=a, b=b: a.whenComplete(lambda x, error: b.join()).join()
                )
        task = FutureTask(lambda: 1)
        print(f"{to_string(task.cancel(True))} {to_string(task.cancel(True))}")
        task.run()
        CollectionsAndThreads.kind("cancelled", lambda: task.get())

        def newThread(action: Callable[[], None] | None) -> Thread:
            thread = Thread(action)
            thread.setUncaughtExceptionHandler(
                implementing(
                    Thread.UncaughtExceptionHandler, uncaughtException=lambda t, error: None
                )
            )
            return thread

        pool = Executors.newSingleThreadExecutor(implementing(ThreadFactory, newThread=newThread))

        def run() -> None:
            raise IllegalStateException()

        pool.execute(run)
        started = CountDownLatch(1)
        never = CountDownLatch(1)
        after = pool.submit(lambda: "after")

        def call() -> str:
            started.countDown()
            never.await_()
            return "never"

        waiting = pool.submit(call)
        last = pool.submit(lambda: "interrupted " + to_string(Thread.interrupted()))
        started.await_()
        pool.shutdown()
        print(
            f"{to_string(after.get())}{to_string(waiting.cancel(True))}"
            f"{to_string(last.get())}"
            f"{to_string(pool.awaitTermination(30, TimeUnit.SECONDS))}"
        )

    @staticmethod
    def threads() -> None:
        signal = Object()
        isSet = [False]

        def run() -> None:
            with synchronized(signal):
                try:
                    synchronized.wait(signal, 1)
                    while not isSet[0]:
                        synchronized.wait(signal)
                except InterruptedException as e:
                    raise IllegalStateException(e)

        waiter = Thread(run)
        idle = Thread()
        waiter.start()
        waiter.join(1)

        def get() -> object:
            waiter.setDaemon(True)
            return 0

        CollectionsAndThreads.show("alive", get)
        with synchronized(signal):
            isSet[0] = True
            synchronized.notifyAll(signal)
        waiter.join()
        idle.run()
        lock = ReentrantReadWriteLock()
        lock.writeLock().lock()
        print(
            f"{to_string(waiter.isAlive())} "
            f"{to_string(lock.writeLock().tryLock())}"
            f"{to_string(lock.readLock().tryLock())}"
            f"{to_string(ReentrantLock().tryLock(0, TimeUnit.SECONDS))}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        CollectionsAndThreads.collections()
        CollectionsAndThreads.futures()
        CollectionsAndThreads.threads()


if __name__ == "__main__":
    run(CollectionsAndThreads.main)
