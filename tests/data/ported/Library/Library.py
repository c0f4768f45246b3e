from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Any, ClassVar, Generic, Protocol, TypeVar, overload

from shim.com.google.protobuf import ByteString, Message
from shim.java import (
    Array,
    ByteArray,
    DoubleArray,
    IntArray,
    Settable,
    SettableEnum,
    SimpleEnum,
    accepts,
    at,
    dispatch,
    div,
    exact,
    fdiv,
    float32,
    implementing,
    inherits,
    int32,
    int64,
    is_array,
    joined,
    nonnull,
    once,
    rem,
    run,
    settable,
    to_string,
)
from shim.java.io import (
    BufferedReader,
    ByteArrayInputStream,
    File,
    InputStream,
    OutputStream,
    PrintStream,
    Reader,
    Serializable,
    Writer,
)
from shim.java.lang import (
    Byte,
    Character,
    CharSequence,
    Class,
    Comparable,
    Float,
    Integer,
    Long,
    Record,
    Short,
    String,
    StringBuilder,
)
from shim.java.math import BigInteger
from shim.java.nio import ByteBuffer
from shim.java.nio.file import Path
from shim.java.util import (
    ArrayList,
    Arrays,
    Collections,
    Deque,
    HashSet,
    List,
    Map,
    Objects,
    Set,
)
from shim.org.tensorflow.proto import GraphDef, NodeDef, NodeDefOrBuilder

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V")


class Library:
    """Public members that Python calls."""

    @settable(limit="int", offset="int", rate="double", sizes="List<Integer>")
    class Options(metaclass=Settable):
        limit: ClassVar[int] = 7
        offset: int
        rate: float = 0.0
        sizes: Sequence[int] | None = None

        def __init__(self) -> None:
            self.offset = 0

    @accepts("int, double")
    @dataclass(frozen=True, eq=False)
    class Point(Record):
        x: int
        y: float

    class Sink:
        @abstractmethod
        def name(self) -> str:
            raise NotImplementedError

    @settable(first="int")
    class Lazy(metaclass=Settable):
        first: ClassVar[int] = 5

        def __init__(self) -> None:
            Library.Lazy.initialized()

        @once
        def initialized() -> None:
            print("", end="")  # noqa: FURB105
            Library.Lazy.first = int32(Library.Lazy.first + 1)

    @settable(last="Object")
    class Log(Generic[T]):
        last: T | None = None
        _all: list[object]

        def __init__(self) -> None:
            self._all = []

        @overload
        @accepts("List<Object>")
        def add(self, values: Sequence[T]) -> None:
            self._all.extend(values)

        @overload
        @accepts("Object")
        def add(self, value: T) -> None:
            self._all.append(value)

        @dispatch
        def add(self, *args: Any, **kwargs: Any) -> Any: ...
        @accepts("Object")
        def other(self, value: T) -> None:
            self._all.append(value)

        @accepts("Object")
        def text(self, value: T) -> str:
            return to_string(value)

        def shown(self) -> str:
            return f"{to_string(self._all)} {to_string(self.last)}"

    class Pairs(Log[V], Generic[K, V]):
        @accepts("Object")
        def key(self, key: K) -> str:
            return str(Objects.hashCode(nonnull(key)))

    @settable(last="Double")
    @inherits(
        {
            "key(Object)": "Long",
            "add(Object)": "Double",
            "add(List<Object>)": "List<Double>",
            "text(Object)": "Double",
        }
    )
    class Rates(Pairs[int, float]):
        pass

    @settable(uses="int")
    class Mode(SimpleEnum, metaclass=SettableEnum):
        FAST = auto()
        uses: ClassVar[int]

    @staticmethod
    @accepts("Comparable, Serializable, ?, Object")
    def sorts(first: Comparable, second: Serializable, type_: type | None, third: object) -> str:
        return f"{to_string(first)} {to_string(second)} {to_string(type_ is None)} " + to_string(
            Byte.boxed(data[0]) if is_array(data := third, "byte") else third
        )

    @staticmethod
    @accepts("String[], int[], byte[][], Iterable<String>")
    def arrays(
        words: Array[str],
        numbers: IntArray | None,
        rows: list[ByteArray] | None,
        more: Iterable[str],
    ) -> str:
        if rows is not None:
            rows[0][0] = -1
            rows[1] = ByteArray(1)
            rows[1][0] = -2
        return joined(f"{Arrays.toString(words)}{Arrays.toString(numbers)}{String.join('', more)}")

    @staticmethod
    @accepts("() -> double, () -> int, () -> Double, () -> void")
    def reals(
        f: Callable[..., Any],
        g: Callable[..., Any],
        h: Callable[[float, float], float],
        none: Callable[[], None] | None,
    ) -> str:
        return f"{to_string(f('a'))} {g('a')} {to_string(h(1.0, 2.0))} {to_string(none is None)}"

    @staticmethod
    @accepts("List<Integer>")
    def shifted(xs: List[int]) -> List[int]:
        xs.subList(0, 1).clear()
        xs.addAll(0, [9])
        xs.set(1, 8)
        Collections.sort(xs)
        return xs

    @settable(last="NodeDef")
    @inherits(
        {"add(Object)": "NodeDef", "add(List<Object>)": "List<NodeDef>", "text(Object)": "NodeDef"}
    )
    class Nodes(Log["NodeDef"]):
        pass

    @staticmethod
    @accepts("Object")
    def known(id_: object) -> bool:
        return (
            HashSet([Long(7)]).contains(exact(id_))
            or List.of(Float(0.5)).contains(exact(id_))
            or List.of(Character("x")).contains(exact(id_))
        )

    _kept: List[str]

    @overload
    @accepts("List<String>")
    def __init__(self, kept: List[str]) -> None:
        self._kept = kept

    @overload
    @accepts("int")
    def __init__(self, size: int) -> None:
        Library.__init__(self, ArrayList(size))

    @dispatch
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...

    @accepts("String")
    def keep(self, text: str) -> None:
        self._kept.add(text)

    @staticmethod
    @accepts("byte[]")
    def checksum(data: ByteArray) -> int:
        h = 0
        for b in data:
            h = int32(h * 31 + b)
        return h

    @staticmethod
    @accepts("int[], int")
    def at(values: Sequence[int], index: int) -> int:
        return values[index]

    @staticmethod
    @accepts("int")
    def twice(n: int) -> int:
        return int32(n * 2)

    @staticmethod
    @accepts("long...")
    def total(*values: int) -> int:
        sum_ = 0
        for v in values:
            sum_ = int64(sum_ + v)
        return sum_

    @staticmethod
    @accepts("double")
    def show(d: float) -> str:
        return "d=" + to_string(d)

    @staticmethod
    @accepts("float")
    def single(f: float) -> str:
        return "f=" + Float.toString(f)

    @staticmethod
    @accepts("boolean, char")
    def flag(b: bool, c: str) -> str:
        return f"{to_string(b)} {ord(c) + 1}"

    @staticmethod
    @accepts("String")
    def greet(name: str | None) -> str:
        return "hi " + to_string(name)

    @staticmethod
    @accepts("String, String")
    def glue(a: str, b: str) -> str:
        return joined(to_string(a) + to_string(b))

    @staticmethod
    @accepts("Object")
    def any(o: object) -> str:
        return f"{to_string(o)} {to_string(isinstance(o, List))}"

    @staticmethod
    @accepts("List<String>")
    def words(xs: Sequence[str]) -> str:
        s = ""
        for x in xs:
            s += to_string(x) + ","
        return s

    @staticmethod
    @accepts("List<Integer>")
    def dropFirst(xs: List[int]) -> List[int]:
        xs.remove(0)
        return xs

    @staticmethod
    @accepts("List<Double>")
    def doubles(xs: Sequence[float]) -> str:
        return to_string(nonnull(xs))

    @staticmethod
    @accepts("List<Long>")
    def hash(xs: List[int]) -> int:
        return xs.hashCode()

    @staticmethod
    @accepts("List<Integer>, List<Integer>")
    def same(a: List[int], b: List[int]) -> bool:
        return a is b

    @staticmethod
    @accepts("List<List<Integer>>")
    def pad(rows: Sequence[list[int]]) -> None:
        for row in rows:
            row.insert(0, 9)

    @staticmethod
    @accepts("Map<String, Integer>, String")
    def count(counts: Map[str, int], key: str) -> None:
        counts.merge(key, 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))

    @staticmethod
    @accepts("Map<String, Double>")
    def entries(map_: Mapping[str, float]) -> str:
        return f"{to_string(map_)} {to_string(map_.get('none'))}"

    @staticmethod
    @accepts("Set<Integer>, int")
    def mark(seen: Set[int], n: int) -> bool:
        return seen.add(n)

    @staticmethod
    @accepts("Deque<Integer>")
    def drain(queue: Deque[int]) -> int:
        return nonnull(queue.pollLast())

    @staticmethod
    @accepts("byte[]")
    def fill(data: ByteArray) -> None:
        Arrays.fill(data, -2)

    @staticmethod
    @accepts("double[]")
    def sort(values: DoubleArray) -> None:
        Arrays.sort(values)

    @staticmethod
    @accepts("int[][]")
    def trace(grid: Sequence[list[int]]) -> int:
        grid[0][0] = 9
        return grid[1][1]

    @staticmethod
    @accepts("InputStream, byte[]")
    def read(in_: InputStream, into: ByteArray) -> int:
        return int32(in_.read() + in_.read(into))

    @staticmethod
    @accepts("OutputStream")
    def write(out: OutputStream) -> None:
        out.write(200)

    @staticmethod
    @accepts("BufferedReader")
    def line(in_: BufferedReader) -> str | None:
        return in_.readLine()

    @staticmethod
    @accepts("PrintStream")
    def say(out: PrintStream) -> None:
        out.print(to_string(1.0))

    @staticmethod
    @accepts("Path, File")
    def base(path: Path, file: File) -> str:
        return f"{to_string(path.getFileName())} {file.getName()}"

    @staticmethod
    @accepts("NodeDef")
    def node(node: NodeDef) -> str:
        return f"{node.getName()}{node.getInputCount()}"

    @staticmethod
    @accepts("List<NodeDef>")
    def nodes(nodes: Sequence[NodeDef]) -> int:
        return at(nodes, 0).getSerializedSize()

    @staticmethod
    @accepts("ByteString")
    def first(data: ByteString) -> int:
        return data.byteAt(0)

    @staticmethod
    @accepts("() -> Double")
    def apply(f: Callable[[int], float]) -> str:
        return to_string(f(2))

    @staticmethod
    @accepts("Library.Options")
    def column(o: Library.Options) -> str:
        return f"{rem(o.offset, 3)} {to_string(o.rate)} {div(Library.Options.limit, 2)}"

    class Scorer:
        @abstractmethod
        def score(self, n: int) -> float:
            raise NotImplementedError

        def shown(self) -> str:
            return to_string(self.score(1))

    @staticmethod
    @accepts("Library.Scorer<double>")
    def scored(scorer: Library.Scorer) -> str:
        return scorer.shown()

    @staticmethod
    @accepts("int[][]")
    def swap(grid: list[list[int]]) -> None:
        grid[0][0] = 9
        first = grid[0]
        grid[0] = grid[1]
        grid[1] = first

    @staticmethod
    @accepts("double[]")
    def halve(values: list[float]) -> None:
        values[0] /= 2

    @staticmethod
    @accepts("NodeDefOrBuilder")
    def either(node: NodeDefOrBuilder) -> str:
        return node.getName()

    @staticmethod
    @accepts("Iterable<Double>")
    def each(values: Iterable[float]) -> int:
        n = 0
        for element in values:
            d = nonnull(element)  # noqa: F841
            n = int32(n + 1)
        return n

    @staticmethod
    @accepts("Number")
    def number(n: float) -> str:
        return f"{to_string(n)} {Class.getSimpleName(Class.of(n))}"

    @staticmethod
    @accepts("Byte, Short, Long, Float, Character, Boolean")
    def boxes(
        b: int | None, s: int | None, l: int | None, f: float | None, c: str | None, t: bool | None
    ) -> str:
        return (
            to_string(
                [
                    Byte.boxed(b),
                    Short.boxed(s),
                    Long.boxed(l),
                    Float.boxed(f),
                    Character.boxed(c),
                    t,
                ]
            )
            + f" {Objects.hash(Long.boxed(l), Float.boxed(f))}"
        )

    @staticmethod
    @accepts("byte, short")
    def narrow(b: int, s: int) -> int:
        return b * s

    @staticmethod
    @accepts("CharSequence")
    def length(text: str) -> int:
        return CharSequence.length(text)

    @staticmethod
    @accepts("char[]")
    def units(units: Sequence[str]) -> str:
        return f"{len(units)}{units[0]}"

    @staticmethod
    @accepts("ByteBuffer")
    def buffer(data: ByteBuffer) -> int:
        return data.getShort()

    @staticmethod
    @accepts("Collection<String>")
    def size(all_: Collection[str]) -> int:
        return len(all_)

    @staticmethod
    @accepts("Map<ByteString, List<Integer>>")
    def keyed(map_: dict[ByteString, list[int]]) -> int:
        map_.get(ByteString.copyFromUtf8("a")).append(2)
        map_.pop(ByteString.EMPTY, None)
        return len(map_)

    @staticmethod
    @accepts("Set<ByteString>")
    def drop(set_: Set[ByteString]) -> bool:
        return set_.remove(ByteString.EMPTY)

    @overload
    @staticmethod
    @accepts("int")
    def pick(n: int) -> str:
        return "int"

    @overload
    @staticmethod
    @accepts("double")
    def pick(n: float) -> str:
        return "double"

    @overload
    @staticmethod
    @accepts("CharSequence")
    def pick(text: str) -> str:
        return "text"

    @overload
    @staticmethod
    @accepts("byte[]")
    def pick(data: ByteArray) -> str:
        return "bytes"

    @overload
    @staticmethod
    @accepts("List<String>, boolean")
    def pick(all_: Sequence[str], flag: bool) -> str:
        return "list " + to_string(flag)

    @staticmethod
    @dispatch
    def pick(*args: Any, **kwargs: Any) -> Any: ...
    @staticmethod
    @accepts("() -> void, () -> void")
    def twins(a: Callable[[], None], b: Callable[[], None]) -> bool:
        return HashSet(List.of(a)).contains(b)

    @staticmethod
    @accepts("() -> long, () -> int")
    def longs(f: Callable[..., Any], g: Callable[..., Any]) -> int:
        return int64(f("a") + g())

    @staticmethod
    @accepts("InputStream")
    def rest(in_: InputStream) -> str:
        return f"{in_.skip(1)} {in_.available()}"

    @staticmethod
    @accepts("Reader, Writer, OutputStream")
    def finish(in_: Reader, text: Writer, out: OutputStream) -> None:
        in_.transferTo(text)
        text.flush()
        out.write(1)
        out.flush()

    @staticmethod
    @accepts("Reader, Writer")
    def close(in_: Reader, text: Writer) -> None:
        in_.close()
        text.close()

    @staticmethod
    @accepts("int")
    def inner(n: int) -> int:
        return int32(Library.twice(n) + 1)

    @staticmethod
    def print(value: object) -> None:
        print(to_string(value))

    class Chain(Protocol):
        """What `test_callers.py` must get from the same calls."""

        def __call__(self) -> Library.Chain: ...

    class Namer:
        @abstractmethod
        def place(self, name: str) -> Library.Point:
            raise NotImplementedError

        def tag(self) -> str:
            return "t"

    @staticmethod
    @accepts("() -> int, () -> long, () -> double, () -> Double, () -> boolean")
    def shapes(
        a: Callable[..., Any],
        b: Callable[..., Any],
        c: Callable[..., Any],
        d: Callable[[str, str], float],
        e: Callable[[str], bool],
    ) -> str:
        return f"{a('')} {b('')} {to_string(c(''))} {to_string(d('', ''))} {to_string(e(''))}"

    @staticmethod
    @accepts("() -> Object, Library.Namer<Object>")
    def own(chain: Library.Chain, namer: Library.Namer) -> str:
        return f"{to_string(chain() is None)} {to_string(namer.place(namer.tag()))}"

    @staticmethod
    @accepts("Message")
    def typeOf(m: Message) -> str:
        return m.getDescriptorForType().getName()

    @staticmethod
    @accepts("Object")
    def classOf(o: object) -> str:
        return (
            f"{Class.getName(Class.of(o))}"
            f"{to_string(isinstance(o, Integer))}"
            f"{to_string(isinstance(o, Long))}"
            f"{to_string(Objects.equals(o, 1))}"
            f"{String.format('%x', o) if isinstance(o, Integer) else ''}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Library.print(Library.checksum(ByteArray([-1, 1, -128])))
        Library.print(Library.twice(Integer.MAX_VALUE))
        Library.print(Long.boxed(Library.total(Long.MAX_VALUE, 1)))
        Library.print(f"{Library.show(3.0)}{Library.show(1e10)}{Library.single(float32(0.1))}")
        Library.print(Library.flag(True, "a"))
        Library.print(Library.greet(None))
        Library.print(Library.glue("\ud83d", "\ude00"))
        Library.print(Library.any(List.of(1.0, True)) + Library.any(None))
        Library.print(Library.words(["a", None]))
        Library.print(Library.dropFirst(ArrayList([5, 0, 7])))
        Library.print(Library.doubles([1.0, 1e10]))
        Library.print(Library.hash(List.of(Long(-1))))
        Library.print(Library.entries(Map.of("a", 1.0)))
        Library.print(Library.base(Path.of("a", "b.txt"), File("c/d")))
        Library.print(Library.node(NodeDef.newBuilder().setName("n").addInput("i").build()))
        Library.print(Library.nodes([NodeDef.newBuilder().setName("n").addInput("i").build()]))
        Library.print(Library.first(ByteString.copyFrom(ByteArray([-1]))))
        Library.print(Library.apply(lambda n: nonnull(n) * 1.0))
        Library.print(
            joined(
                to_string(Library.scored(implementing(Library.Scorer, score=lambda n: float(n))))
                + f"{Library.any(Float.boxed(float32(0.1)))}"
                f"{Library.either(NodeDef.newBuilder().setName('n'))}"
            )
        )
        Library.print(Library.Point(1, 2.0))
        Library.print(Library.Lazy.initialized().first)
        options = Library.Options()
        options.offset = -10
        options.rate = 1.0
        Library.Options.limit = -7
        Library.print(Library.column(options))
        Library.print(
            f"{Library.number(1)}{Library.number(Long.boxed(1 << 40))}"
            f"{Library.number(0.5)}"
            f"{Library.number(Float.boxed(float32(0.1)))}"
            f"{Library.number(BigInteger.TEN)}"
        )
        Library.print(
            Library.boxes(-128, 32767, -1, float32(0.1), "c", True)
            + Library.boxes(None, None, None, None, None, None)
        )
        Library.print(
            f"{Library.narrow(127, -32768)} {Library.length('😀')}"
            f"{Library.length(StringBuilder('a'))}"
            f"{Library.units(String.toCharArray('ab'))}"
        )
        Library.print(
            f"{Library.buffer(ByteBuffer.wrap(ByteArray([-1, 0])))} {Library.size({'a', 'b'})}"
        )
        Library.print(
            f"{Library.pick(1)}{Library.pick(1.0)}{Library.pick('a')}"
            f"{Library.pick(ByteArray(0))}{Library.pick([], True)}"
            f"{Library.pick(4e9)}"
        )
        Library.print(
            f"{Library.longs(lambda text: 1 << 40, lambda: 1)} "
            f"{Library.rest(ByteArrayInputStream(ByteArray(3)))}"
        )
        Library.print(
            joined(
                f"{Library.sorts('a', 1, None, ByteArray([-1]))}"
                f"{Library.arrays(Array(['w']), None, None, ['m'])}"
                f"{Library.single(16777216.0)}"
                f"{Library.single(float32(fdiv(1, 0.0)))}"
            )
        )
        Library.print(
            Library.reals(lambda text: 1.0, lambda text: 2, lambda a, b: 3.0, None)
            + f"{Library.shifted(ArrayList([1, 2, 3]))}{Library.greet('p')}"
            f"{Library.number(Long.boxed(1))}"
        )
        Library.print(
            f"{Library.arrays(Array(['w']), IntArray([1]), None, ['m'])}"
            f"{Library.checksum(ByteArray([1]))}"
            f"{Library.pick(StringBuilder())}"
        )
        rates = Library.Rates()
        rates.add(1.0)
        rates.add([2.0])
        rates.other(3)
        rates.last = 4.0
        Library.print(
            joined(
                f"{to_string(rates.shown())}{to_string(rates.key(Long(-1)))}"
                f"{to_string(Library.Log().text(1))}"
                f"{to_string(Library.known(Long.boxed(7)))}"
                f"{to_string(Library.known(Long.boxed(8)))}"
                f"{to_string(Library.known(Float.boxed(0.5)))}"
                f"{to_string(Library.known(Character.boxed('x')))}"
            )
        )
        Library.print(
            String.length(
                Library.Nodes().text(NodeDef.newBuilder().setName("n").addInput("i").build())
            )
        )
        Library.print(
            joined(
                Library.typeOf(NodeDef.getDefaultInstance())
                + Library.typeOf(GraphDef.getDefaultInstance())
            )
        )
        Library.print(
            Library.shapes(
                lambda s: 1, lambda s: 1 << 40, lambda s: 2.0, lambda s, t: 3.0, lambda s: True
            )
            + Library.own(
                lambda: None, implementing(Library.Namer, place=lambda s: Library.Point(1, 2.0))
            )
        )
        Library.print(
            joined(
                f"{Library.classOf(-1)}{Library.classOf(1)}"
                f"{Library.classOf(Long.boxed(1 << 40))}{Library.classOf(1.0)}"
                f"{Library.classOf('x')}{Library.classOf(True)}"
            )
        )


Library.Mode.uses = 0
if __name__ == "__main__":
    run(Library.main)
