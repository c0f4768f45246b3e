from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.com.google.common.base import Joiner, Splitter
from shim.com.google.common.collect import Lists, Sets
from shim.com.google.common.primitives import Ints
from shim.java import (
    Array,
    ByteArray,
    accepts,
    fdiv,
    int32,
    java_errors,
    nonnull,
    run,
    to_string,
)
from shim.java.io import (
    BufferedOutputStream,
    BufferedWriter,
    ByteArrayInputStream,
    ByteArrayOutputStream,
    DataInputStream,
    DataOutputStream,
    FilterReader,
    InputStream,
    StringReader,
    StringWriter,
)
from shim.java.lang import Class, Long, Object, String, System
from shim.java.lang import Exception as JavaException
from shim.java.nio import ByteBuffer
from shim.java.nio.channels import Channels, FileChannel
from shim.java.nio.file import Files, Path, StandardCopyOption, StandardOpenOption
from shim.java.util import (
    AbstractList,
    AbstractMap,
    ArrayList,
    Arrays,
    Deque,
    HashMap,
    HashSet,
    LinkedHashMap,
    LinkedList,
    List,
    Map,
    Set,
    TreeMap,
    Vector,
)
from shim.java.util.concurrent import ConcurrentHashMap, LinkedBlockingDeque
from shim.java.util.logging import Level, Logger
from shim.java.util.zip import GZIPInputStream, GZIPOutputStream


class Views:
    """What goes through one object to another: views, iterators, and streams around
    streams.
    """

    class Step(Protocol):
        def __call__(self) -> object: ...

    class Action(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def done(action: Views.Action) -> Views.Step:
        def run() -> object:
            action()
            return "done"

        return run

    @staticmethod
    def show(*steps: Views.Step) -> None:
        for step in steps:
            try:
                with java_errors():
                    print(to_string(step()) + "; ", end="")
            except JavaException as e:
                print(Class.getSimpleName(type(e)) + "; ", end="")
        print()

    class Fixed(AbstractList):
        all: List[int]

        def __init__(self) -> None:
            super().__init__()
            self.all = ArrayList([1, 2, 3, 4])

        @accepts("int")
        def get(self, index: int) -> int | None:
            return self.all.get(index)

        def size(self) -> int:
            return self.all.size()

    class Growing(Fixed):
        @accepts("int, Integer")
        def set(self, index: int, element: int | None) -> int | None:
            return self.all.set(index, element)

        @accepts("int, Integer")
        def add_at(self, index: int, element: int | None) -> None:
            self.all.add(index, element)
            self.modCount = int32(self.modCount + 1)

        @accepts("int")
        def remove_at(self, index: int) -> int | None:
            self.modCount = int32(self.modCount + 1)
            return self.all.remove(index)

    class Pairs(AbstractMap):
        all: Map[str, int]

        def __init__(self) -> None:
            super().__init__()
            self.all = LinkedHashMap()

        def entrySet(self) -> Set[Map.Entry[str, int]]:
            return self.all.entrySet()

    @staticmethod
    def lists() -> None:
        four: List[int] = List.of(1, 2, 3, 4)
        for list_ in [
            Views.Fixed(),
            Views.Growing(),
            ArrayList(four),
            LinkedList(four),
            Vector(four),
        ]:
            at = list_.listIterator(1)
            Views.show(
                Views.done(at.remove),
                at.previous,
                at.previous,
                Views.done(lambda *, at=at: at.set(7)),
                at.next,
                Views.done(lambda *, at=at: at.add(8)),
                Views.done(lambda *, at=at: at.set(9)),
            )
            Views.show(
                at.nextIndex,
                at.previous,
                Views.done(at.remove),
                at.previousIndex,
                at.next,
                list_.toString,
            )
            part = list_.subList(1, 3)
            Views.show(
                lambda *, part=part: part.set(1, 5),
                Views.done(lambda *, part=part: part.add(2, 6)),
                part.size,
                lambda *, part=part: part.remove(0),
                part.toString,
                list_.toString,
                lambda *, list_=list_: list_.add(0),
            )
            Views.show(
                at.next, part.size, lambda *, list_=list_: len(HashSet([list_, ArrayList(list_)]))
            )

    @staticmethod
    def maps() -> None:
        own = Views.Pairs()
        for map_ in [own, ConcurrentHashMap(), TreeMap(), HashMap()]:
            for i in range(7):
                (own.all if map_ is own else map_)[f"k{i}"] = i
            keys = map_.keySet().iterator()
            Views.show(
                Views.done(keys.remove),
                keys.next,
                Views.done(keys.remove),
                Views.done(keys.remove),
                lambda *, target=map_.keySet(): len(target),  # noqa: B008
                lambda *, map_=map_: "k2" in map_.keySet(),
            )
            Views.show(
                lambda *, map_=map_: map_.values().remove_element(1),
                lambda *, map_=map_: map_.values().removeIf(lambda n: nonnull(n) == 2),
                lambda *, map_=map_: map_.keySet().remove("k3"),
                lambda *, map_=map_: map_.keySet().retainAll(List.of("k5", "k6")),
            )
            Views.show(
                lambda *, map_=map_: map_.remove("k5"),
                lambda *, map_=map_: map_.put("z", 1),
                map_.toString,
                Views.done(map_.values().clear),
                lambda *, target=map_: not target,
            )
        shared: Set[str] = ConcurrentHashMap.newKeySet()
        Views.show(
            lambda: shared.add("a"),
            lambda: shared.add("a"),
            lambda: shared.addAll(["a", "b"]),
            lambda: shared.remove("a"),
            lambda: shared.remove("a"),
            shared.toString,
        )

        class _LinkedHashMap(LinkedHashMap):
            def removeEldestEntry(self, eldest: Map.Entry[str, int] | None) -> bool:
                return self.size() > 2

        recent = _LinkedHashMap(4, 0.75, True)
        Views.show(
            lambda: recent.put("a", 1),
            lambda: recent.put("b", 2),
            lambda: recent.get("a"),
            lambda: recent.put("c", 3),
            lambda: recent.put("a", 4),
            recent.toString,
        )
        sorted_ = TreeMap({1: 1, 3: 3, 5: 5})
        middle = sorted_.subMap(1, False, 5, True)
        Views.show(
            lambda: middle.put(1, 0),
            lambda: middle.put(5, 0),
            lambda: middle.put(6, 0),
            lambda: middle.headMap(6),
            lambda: middle.tailMap(0),
            lambda: middle.tailMap(1, False),
        )
        Views.show(
            lambda: sorted_.descendingMap().comparator()(1, 2),
            lambda: sorted_.descendingMap().descendingMap().firstKey(),
        )
        one: Deque[int] = LinkedBlockingDeque(1)

        def run() -> None:
            at = one.iterator()
            at.next()
            at.remove()

        Views.show(
            Views.done(lambda: one.addFirst(1)),
            Views.done(lambda: one.addFirst(2)),
            Views.done(run),
            lambda *, target=one: len(target),
        )

    @staticmethod
    def guava() -> None:
        source = ArrayList([1, 2, 3])
        texts: List[str] = Lists.transform(source, lambda n: "n" + to_string(n))
        Views.show(
            texts.size,
            lambda: texts.get(1),
            lambda: texts.remove(0),
            source.toString,
            lambda: 2 in Sets.union(Set.of(1), Set.of(2)),
        )
        Views.show(
            lambda: Joiner.on(",").skipNulls().useForNull("x"),
            lambda: Joiner.on(",").skipNulls().withKeyValueSeparator("="),
        )
        Views.show(lambda: Splitter.onPattern("x*").split("abxxc"), lambda: Ints.asList(1, 2))

    @staticmethod
    def streams() -> None:
        class _InputStream(InputStream, Object):
            next: int

            def __init__(self) -> None:
                super().__init__()
                self.next = 250

            def read_one(self) -> int:
                if self.next < 256:
                    old = self.next
                    self.next = int32(self.next + 1)
                    return old
                else:
                    return -1

        counting = _InputStream()
        Views.show(
            counting.available,
            lambda: Arrays.toString(counting.readNBytes(2)),
            lambda: Long.boxed(counting.skip(1)),
            lambda: Arrays.toString(counting.readAllBytes()),
        )

        class _FilterReader(FilterReader, Object):
            pass

        passing = _FilterReader(StringReader("abcd"))
        Views.show(
            passing.markSupported,
            lambda: Long.boxed(passing.skip(1)),
            Views.done(lambda: passing.mark(9)),
            passing.read,
            Views.done(passing.reset),
            passing.read,
        )
        sink = ByteArrayOutputStream()
        buffered = BufferedOutputStream(sink, 3)
        for size in [2, 1, 1, 2, 1, 3, 4]:
            Views.show(
                Views.done(lambda *, size=size: buffered.write(ByteArray(size))),
                sink.size,
                Views.done(lambda: buffered.write(1)),
                sink.size,
            )
        page = StringWriter()
        lines = BufferedWriter(page, 3)
        for text in ["ab", "c", "def"]:
            Views.show(Views.done(lambda *, text=text: lines.write(text)), page.toString)
        sink.reset()
        data = DataOutputStream(sink)
        Views.show(
            Views.done(lambda: data.writeUTF("é\x00😀")),
            Views.done(lambda: data.writeUTF(String.repeat("x", 65536))),
            Views.done(lambda: data.writeUTF(String.repeat("x", 65535))),
            sink.size,
        )
        Views.show(
            lambda: String.chars(
                DataInputStream(ByteArrayInputStream(sink.toByteArray())).readUTF()
            ).sum()
        )
        Views.show(lambda: DataInputStream(ByteArrayInputStream(ByteArray([0, 1, -1]))).readUTF())
        sink.reset()
        zip_ = GZIPOutputStream(sink)
        Views.show(
            Views.done(lambda: zip_.write(7)),
            Views.done(zip_.finish),
            Views.done(lambda: zip_.write(8)),
        )
        whole = sink.toByteArray()
        spoilt = whole.clone()
        spoilt[len(whole) - 5] ^= 1
        for each in [whole, spoilt, Arrays.copyOf(whole, 11)]:
            Views.show(
                lambda *, each=each: len(GZIPInputStream(ByteArrayInputStream(each)).readAllBytes())
            )
        channel = Channels.newChannel(ByteArrayInputStream(whole))
        buffer = ByteBuffer.allocate(4)
        Views.show(
            lambda: channel.read(buffer),
            lambda: buffer.put(buffer),
            Views.done(channel.close),
            channel.isOpen,
            lambda: channel.read(buffer),
        )
        file = Path.of("file")
        Views.show(
            lambda: Files.notExists(file),
            lambda: Files.createFile(file),
            lambda: Files.createFile(file),
            lambda: Files.notExists(file),
            lambda: Files.walk(file, -1),
        )
        Views.show(
            lambda: Files.move(file, Path.of("moved"), StandardCopyOption.ATOMIC_MOVE),
            lambda: FileChannel.open(file, StandardOpenOption.APPEND, StandardOpenOption.READ),
        )
        Views.show(
            lambda: String.matches(
                Files.createTempFile(Path.of(""), "a", ".b").toString(), "a.+\\.b"
            ),
            lambda: Files.createTempFile(Path.of(""), None, None).toString().endswith(".tmp"),
        )
        Views.show(
            lambda: Path.of("/a").relativize(Path.of("a")),
            lambda: Path.of("/a").endsWith("/a"),
            lambda: Path.of("/a/a").endsWith("/a"),
            lambda: Set.of(Path.of("a")).contains(Path.of("a/")),
        )

    @staticmethod
    def logs() -> None:
        System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n")
        System.setErr(System.out)
        log = Logger.getLogger("views")
        levels = [
            Level.OFF,
            Level.SEVERE,
            Level.WARNING,
            Level.INFO,
            Level.CONFIG,
            Level.FINE,
            Level.FINER,
            Level.FINEST,
            Level.ALL,
        ]
        for level in levels:
            log.setLevel(level)
            Views.show(
                nonnull(level).getName,
                nonnull(level).intValue,
                log.getName,
                lambda: log.isLoggable(Level.INFO),
                lambda: log.isLoggable(Level.FINE),
            )
            log.severe("a")
            log.warning(lambda: "b")
            log.info("c {0}")
            log.fine("d")
        log.log(
            Level.INFO,
            "{0} {1} {2} {3} {4} '{0}' it''s {9}",
            Array([1234567, 1234.56789, True, None, fdiv(1.0, 0)]),
        )
        log.log(Level.INFO, "{0} and {0}", 2.0)
        log.log(Level.INFO, "it's plain", "x")
        Views.show(
            lambda: System.setProperty("k", "a"),
            lambda: System.setProperty("k", "b"),
            lambda: System.clearProperty("k"),
            lambda: System.getProperty("k", "none"),
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Views.lists()
        Views.maps()
        Views.guava()
        Views.streams()
        Views.logs()


if __name__ == "__main__":
    run(Views.main)
