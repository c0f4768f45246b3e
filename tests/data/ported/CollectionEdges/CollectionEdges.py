from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from shim.com.google.common.collect import (
    ImmutableList,
    ImmutableMap,
    Iterables,
    Maps,
    Sets,
)
from shim.java import (
    Array,
    ByteArray,
    FloatArray,
    IntArray,
    LongArray,
    accepts,
    compare,
    float32,
    int32,
    int64,
    java_errors,
    nonnull,
    run,
    to_string,
    typed,
    with_boxes,
)
from shim.java.lang import Exception as JavaException
from shim.java.lang import Float, Integer, Long, String, System, Thread
from shim.java.util import (
    AbstractList,
    AbstractMap,
    AbstractSet,
    ArrayList,
    Arrays,
    BitSet,
    Comparator,
    HashMap,
    HashSet,
    Iterator,
    LinkedHashMap,
    List,
    Map,
    Objects,
    OptionalInt,
    PriorityQueue,
    Random,
    Set,
    TreeMap,
    TreeSet,
)
from shim.java.util.concurrent import ConcurrentHashMap, LinkedBlockingDeque, TimeUnit
from shim.java.util.concurrent.atomic import AtomicReference
from shim.java.util.function import BinaryOperator, Predicate
from shim.java.util.stream import Collectors, LongStream, Stream


class CollectionEdges:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def show(step: CollectionEdges.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: CollectionEdges.Act) -> None:
        def get() -> object:
            act()
            return "done"

        CollectionEdges.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    class Letters(AbstractList):
        held: List[str]

        def __init__(self) -> None:
            super().__init__()
            self.held = ArrayList(["a", "b", "c", "d", "e"])

        @accepts("int")
        def get(self, index: int) -> str | None:
            return self.held.get(index)

        def size(self) -> int:
            return self.held.size()

        @accepts("int")
        def remove_at(self, index: int) -> str | None:
            self.modCount = int32(self.modCount + 1)
            return self.held.remove(index)

        @accepts("int, String")
        def add_at(self, index: int, letter: str | None) -> None:
            self.modCount = int32(self.modCount + 1)
            self.held.add(index, letter)

    class Names(AbstractSet):
        held: Set[str]

        def __init__(self) -> None:
            super().__init__()
            self.held = TreeSet(["a", "b", "c"])

        def iterator(self) -> Iterator[str]:
            return self.held.iterator()

        def size(self) -> int:
            return self.held.size()

    class Pairs(AbstractMap):
        held: Map[str, str]

        def __init__(self) -> None:
            super().__init__()
            self.held = TreeMap()

        def entrySet(self) -> Set[Map.Entry[str, str]]:
            return self.held.entrySet()

    @staticmethod
    def order(map_: Map[int, int] | None, count: int) -> object:
        """Each is in a bucket of its own, and the order shows how many buckets there are."""
        for i in range(count):
            map_[int32((i << 1) + (128 >> i % 8))] = i
        return map_.keySet()

    @staticmethod
    def capacities() -> None:
        for size in [0, 1, 2, 3, 5, 6, 8, 11, 12, 13, 22, 24]:
            source: Map[int, int] = LinkedHashMap()
            CollectionEdges.order(source, size)
            filled: Map[int, int] = ConcurrentHashMap()
            sized: Map[int, int] = ConcurrentHashMap(2)
            plain: Map[int, int] = HashMap(2)
            sized[1] = 1
            for map_ in [filled, sized, plain]:
                map_.putAll(source)
            CollectionEdges.all(
                CollectionEdges.order(ConcurrentHashMap(size), 4),
                CollectionEdges.order(ConcurrentHashMap(size, 0.5), 4),
                CollectionEdges.order(ConcurrentHashMap(), size),
                CollectionEdges.order(HashMap(size), 4),
            )
            CollectionEdges.all(
                ConcurrentHashMap(source).keySet(),
                filled.keySet(),
                sized.keySet(),
                plain.keySet(),
                HashMap(source).keySet(),
            )
            CollectionEdges.all(
                HashSet(source.keySet()), Sets.newHashSet(*typed(Array(source.keySet()), object))
            )

    @staticmethod
    def queues() -> None:
        queue: LinkedBlockingDeque[int] = LinkedBlockingDeque(2)
        queue.putLast(1)
        queue.putFirst(2)
        CollectionEdges.act(lambda: queue.addFirst(3))
        start = System.nanoTime()
        CollectionEdges.all(
            queue.offer(3),
            queue.offer(3, 30, TimeUnit.MILLISECONDS),
            int64(System.nanoTime() - start) >= 25_000_000,
            queue.takeLast(),
            queue.take(),
        )
        start = System.nanoTime()
        CollectionEdges.all(
            queue.poll(),
            queue.poll(30, TimeUnit.MILLISECONDS),
            int64(System.nanoTime() - start) >= 25_000_000,
        )

        def run() -> None:
            def run() -> None:
                for i in range(50):
                    queue.put(i)

            CollectionEdges.act(run)

        writer = Thread(run)
        writer.start()
        total = 0
        for i in range(40):
            total = int32(
                total + nonnull(queue.take() if i % 2 == 0 else queue.poll(1, TimeUnit.MINUTES))
            )
        for _ in range(10):
            total = int32(total + nonnull(queue.take()))
        writer.join()
        held: AtomicReference[List[int]] = AtomicReference(ArrayList())
        CollectionEdges.all(
            total,
            held.compareAndSet(ArrayList(), None),
            held.get(),
            held.compareAndSet(held.get(), None),
            held.get(),
        )

        random = Random(3)
        for _ in range(30):
            heap: PriorityQueue[int] = PriorityQueue()
            for _ in range(14):
                heap.add(random.nextInt(50))
            seen: List[int] = ArrayList()
            each = heap.iterator()
            while each.hasNext():
                seen.add(each.next())
                if random.nextInt(3) == 0:
                    each.remove()
            CollectionEdges.all(seen, heap)
        falling = PriorityQueue(Comparator.reverseOrder())
        falling.addAll([1, 3, 2])
        CollectionEdges.all(PriorityQueue(falling).poll())

    @staticmethod
    def ownCollections() -> None:
        letters = CollectionEdges.Letters()
        cursor = letters.listIterator()
        CollectionEdges.act(lambda: cursor.remove())
        cursor.next()
        cursor.next()
        cursor.remove()
        CollectionEdges.act(lambda: cursor.remove())
        cursor.add("x")
        CollectionEdges.act(lambda: cursor.set("y"))
        CollectionEdges.all(
            letters.add("f"),
            letters.subList(2, 5).remove(1),
            letters.remove("a"),
            letters.removeIf(lambda letter: compare(letter, "c") > 0),
            letters,
        )
        names = CollectionEdges.Names()
        CollectionEdges.all(
            names.removeAll(List.of("a", "x", "y", "z")),
            names.removeAll(List.of("b")),
            names,
            HashSet([names]).contains(Set.of("c")),
        )
        pairs = CollectionEdges.Pairs()
        pairs.held["a"] = None
        pairs.held["b"] = "c"
        CollectionEdges.all(
            pairs.getOrDefault("a", "-"),
            pairs.getOrDefault("x", "-"),
            pairs.remove("b", "x"),
            pairs.remove("b", "c"),
            pairs,
        )

    @staticmethod
    def sorted() -> None:
        map_ = TreeMap({1: 1, 3: 3, 5: 5, 7: 7})
        middle = map_.subMap(3, True, 7, False)
        for key in [2, 3, 6, 7]:
            CollectionEdges.all(key in middle, map_.descendingMap().subMap(key, True, 1, False))
            CollectionEdges.show(lambda *, key=key: middle.put(key, 0))
            CollectionEdges.show(lambda *, key=key: middle.tailMap(key, True))
            CollectionEdges.show(lambda *, key=key: middle.headMap(key, True))
        byLength = TreeSet(Comparator.comparing(String.length))
        CollectionEdges.all(byLength.descendingSet().comparator()("aa", "b"))
        key2 = IntArray([2])
        changed: TreeMap[IntArray, str] = TreeMap(Comparator.comparing(lambda each: each[0]))
        for each in [IntArray([1]), key2, IntArray([3])]:
            changed[each] = f"v{each[0]}"
        key2[0] = 9
        changed.values().removeIf(lambda x, *, target="v2": target == x)
        CollectionEdges.all(changed.values())
        for each2 in [TreeMap(), HashMap(), LinkedHashMap()]:
            CollectionEdges.order(each2, 4)

            def run(*, each2=each2) -> None:
                for held in each2:
                    each2.remove(held)
                    each2[int32(-nonnull(held))] = 0

            CollectionEdges.act(run)
        list_ = ArrayList([1, 2, 3])

        def run2() -> None:
            for held in list_:
                list_.add(held)
                list_.remove(0)

        CollectionEdges.act(run2)

    @staticmethod
    def functions() -> None:
        words: List[str] = Arrays.asList("bb", None, "a", "ab")
        words.sort(
            Comparator.nullsFirst(
                Comparator.comparing(String.length).thenComparing(
                    lambda word: word, Comparator.reverseOrder()
                )
            )
        )
        byLength: Callable[[str, str], int] = Comparator.comparing(String.length)
        last = Comparator.nullsLast(byLength)
        first = Comparator.nullsFirst(byLength)
        CollectionEdges.all(
            words,
            last(None, "a"),
            first(None, "a"),
            BinaryOperator.minBy(byLength)("a", "b"),
            BinaryOperator.maxBy(byLength)("a", "b"),
        )

        def yes(word: str | None) -> bool:
            return True

        def no(word: str | None) -> bool:
            return False

        CollectionEdges.all(
            Predicate.and_(yes, no)(""),
            Predicate.and_(no, yes)(""),
            Predicate.or_(yes, no)(""),
            Predicate.or_(no, yes)(""),
        )
        CollectionEdges.show(lambda: Objects.requireNonNullElse(None, None))
        CollectionEdges.show(lambda: Objects.requireNonNullElseGet(None, lambda: None))
        used = Stream.of("a")
        used.count()
        CollectionEdges.show(lambda: Long.boxed(used.count()))
        CollectionEdges.show(
            lambda: Stream.of("a").collect(Collectors.groupingBy(lambda word: None))
        )
        CollectionEdges.all(
            Stream.of("b", "a", "cc").collect(
                Collectors.toMap(
                    lambda word: word,
                    String.length,
                    lambda a, b: Integer.sum(nonnull(a), nonnull(b)),
                    lambda: TreeMap(Comparator.reverseOrder()),
                )
            )
        )
        CollectionEdges.all(
            Stream.of("b", "aa", "c").sorted(Comparator.reversed(byLength)).toList(),
            Stream.of(Float(float32(0.1)), Float(float32(0.3))).collect(
                Collectors.groupingBy(lambda each: float(nonnull(each)) > 0.2)
            ),
        )
        CollectionEdges.all(
            Stream.of(Float(float32(0.1))).findFirst(),
            Stream.of(Float(float32(0.1)), Float(float32(0.2))).reduce(
                lambda a, b: Float(Float.sum(float(nonnull(a)), float(nonnull(b))))
            ),
            LongStream.of(-1).boxed().toList().hashCode(),
            LongStream.of(-1).max().hashCode(),
            OptionalInt.of(2).stream().sum(),
        )
        CollectionEdges.all(
            with_boxes(Set.of(Float(float32(0.1)))),
            Set.of(Long(-1)).hashCode(),
            Map.entry(Long(-1), Long(-2)).hashCode(),
            Map.entry(Float(float32(0.1)), Float(float32(0.3))),
            Arrays.toString(None),
            typed(Array([FloatArray([float32(0.1)])]), FloatArray),
        )
        CollectionEdges.all(
            Arrays.stream(IntArray([1, 2, 3]), 1, 2).sum(),
            Arrays.binarySearch(Array(["a", "c", "e"]), "d"),
        )
        itself: List[object] = ArrayList()
        itself.add(itself)
        CollectionEdges.all(itself.toString())

    @staticmethod
    def guava() -> None:
        CollectionEdges.all(
            ImmutableList.builder().add(1).addAll(List.of(2)).addAll(List.of(3)).build(),
            Iterables.isEmpty(List.of(0)),
        )
        CollectionEdges.show(lambda: ImmutableMap.builder().put("a", 1).put("a", 2).build())
        CollectionEdges.all(
            ArrayList(Iterables.filter(List.of(1, "a"), String)),
            with_boxes(
                Maps.transformValues(
                    Map.of(Float(float32(0.1)), 1), lambda n: int32(nonnull(n) + 1)
                )
            ),
        )
        shared = ConcurrentHashMap(Map.of("a", 1, "b", 2))
        CollectionEdges.all(
            2 in shared.values(),
            3 in shared.values(),
            shared.entrySet().contains(Map.entry("a", 1)),
            "b" in shared.keySet(),
        )
        bits = BitSet()
        bits.set(0, 16)
        bits.flip(88)
        bits.set(200)
        bits.clear(200)
        CollectionEdges.all(
            bits.nextClearBit(3),
            bits.nextSetBit(17),
            bits.nextSetBit(89),
            bits.nextClearBit(300),
            bits.previousSetBit(999),
            bits.toByteArray(),
            bits.toLongArray(),
            bits.clone(),
            bits.hashCode(),
        )
        CollectionEdges.all(
            BitSet.valueOf(ByteArray([1, ord("X")])).toByteArray(),
            BitSet.valueOf(ByteArray([ord("X")])).toLongArray(),
            BitSet.valueOf(LongArray([-1 << 40, 3])).hashCode(),
            bits.previousClearBit(-1),
        )
        CollectionEdges.show(lambda: bits.previousSetBit(-2))
        CollectionEdges.show(lambda: bits.previousClearBit(-2))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        CollectionEdges.capacities()
        CollectionEdges.queues()
        CollectionEdges.ownCollections()
        CollectionEdges.sorted()
        CollectionEdges.functions()
        CollectionEdges.guava()


if __name__ == "__main__":
    run(CollectionEdges.main)
