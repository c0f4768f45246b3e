from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import auto
from typing import ClassVar

from shim.com.google.common.base import Splitter
from shim.java import (
    ByteArray,
    FloatArray,
    OpenEnum,
    SimpleEnum,
    accepts,
    initializing,
    int32,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
)
from shim.java.io import ByteArrayInputStream, ByteArrayOutputStream, OutputStreamWriter
from shim.java.lang import (
    Byte,
    Character,
    Class,
    Double,
    Float,
    IllegalStateException,
    Integer,
    Long,
    Math,
    Object,
    Runtime,
    Short,
    String,
    System,
    Thread,
)
from shim.java.lang import Exception as JavaException
from shim.java.math import BigDecimal, BigInteger, MathContext, RoundingMode
from shim.java.nio import ByteBuffer
from shim.java.nio.charset import Charset, StandardCharsets
from shim.java.security import MessageDigest
from shim.java.time import LocalDate, LocalTime, OffsetDateTime, ZoneOffset
from shim.java.time.format import DateTimeFormatter
from shim.java.util import (
    UUID,
    AbstractList,
    ArrayList,
    Arrays,
    Collections,
    HashMap,
    HexFormat,
    List,
    PriorityQueue,
    Random,
    Stack,
    Vector,
)
from shim.java.util.concurrent import ConcurrentHashMap, Executors, TimeUnit
from shim.java.util.concurrent.atomic import AtomicReference
from shim.java.util.function import ToLongBiFunction
from shim.java.util.stream import DoubleStream, Stream


class Seldom:
    """What short random arguments seldom reach: long runs of calls, refusals, and heirs of
    the JDK.
    """

    class Colour(OpenEnum):
        RED: ClassVar[Seldom.Colour]
        GREEN = None

        @staticmethod
        def _initialize() -> None:
            with initializing(Seldom.Colour):
                Seldom.Colour.RED = Seldom.Colour.constant("RED")

                class _Colour(Seldom.Colour):
                    def toString(self) -> str:
                        return "green"

                    _java_name = "Seldom$Colour$1"

                Seldom.Colour.GREEN = _Colour.constant("GREEN")

    class Plain(SimpleEnum):
        A = auto()
        B = auto()

    class Cells(AbstractList):
        cells: List[str]

        def __init__(self) -> None:
            super().__init__()
            self.cells = ArrayList()

        @accepts("int")
        def get(self, index: int) -> str | None:
            return self.cells.get(index)

        def size(self) -> int:
            return self.cells.size()

        @accepts("int, String")
        def set(self, at: int, cell: str | None) -> str | None:
            return self.cells.set(at, cell)

        @accepts("int, String")
        def add_at(self, at: int, cell: str | None) -> None:
            self.cells.add(at, cell)

        @accepts("int")
        def remove_at(self, at: int) -> str | None:
            return self.cells.remove(at)

    class Uncloneable(Object):
        def copy(self) -> object:
            return self.clone()

    class Sum(ToLongBiFunction):
        @accepts("String, String")
        def applyAsLong(self, a: str | None, b: str | None) -> int:
            return int32(String.length(a) + String.length(b))

    @staticmethod
    def show(step: Callable[[], object]) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as error:
            print(to_string(error))

    @staticmethod
    def heaps() -> None:
        random = Random(5)
        heap: PriorityQueue[int] = PriorityQueue()
        for i in range(120):
            value = random.nextInt(40)
            match random.nextInt(6):
                case 0:
                    heap.poll()
                case 1:
                    heap.remove_element(value)
                case _:
                    heap.add(value)
            if i % 10 == 9:
                print(heap)
        print(PriorityQueue(List.of(9, 3, 7, 1, 8, 2, 6, 0, 5, 4)))
        heap.removeIf(lambda value: nonnull(value) % 3 == 0)
        while heap:
            print(to_string(heap.poll()) + " ", end="")

    @staticmethod
    def heirs() -> None:
        cells = Seldom.Cells()
        cells.addAll(["d", "a"])
        print(f"{to_string(cells.addAll(1, ['c', 'b']))} {to_string(cells.addAll(0, []))}{cells}")
        cells.subList(1, 3).replaceAll(lambda x: x.upper())
        print(
            f"{cells} {cells.lastIndexOf('B')}{cells.hashCode()}"
            f"{to_string(cells.equals(List.of('d', 'C', 'B', 'a')))}"
        )
        Collections.sort(cells)
        cells.subList(0, 2).clear()
        Seldom.show(lambda: cells)
        Seldom.show(lambda: cells.addAll(3, ["x"]))
        Seldom.show(lambda: Seldom.Uncloneable().copy())

        def repeater(text: str | None, times: int) -> None:
            print(String.repeat(text, times))

        adder = Seldom.Sum()

        def half(n: int) -> float:
            return n / 2.0

        round_ = Math.round
        repeater("ab", int32(round_(half(int32(adder("abc", "de"))))))

    @staticmethod
    def refusals() -> None:
        Seldom.show(lambda: ArrayList(-1))
        Seldom.show(lambda: Vector(-2))
        Seldom.show(lambda: HashMap(-3))
        Seldom.show(lambda: HashMap(1, 0.0))
        Seldom.show(lambda: ConcurrentHashMap(-1))
        Seldom.show(lambda: ConcurrentHashMap(4))
        Seldom.show(lambda: Stack().peek())
        Seldom.show(lambda: BigInteger(2, ByteArray([1])))
        Seldom.show(lambda: BigInteger(0, ByteArray([1])))
        Seldom.show(
            lambda: f"{BigInteger.TEN.min(BigInteger.ONE)} {BigInteger.ONE.max(BigInteger.TEN)}"
        )
        Seldom.show(lambda: BigInteger.TWO.pow(Integer.MAX_VALUE))
        Seldom.show(lambda: BigDecimal("1.2345", MathContext(3)))
        Seldom.show(
            lambda: MathContext(7, RoundingMode.DOWN).equals(MathContext(7, RoundingMode.UP))
        )
        Seldom.show(lambda: BigDecimal("1e-2000000000").multiply(BigDecimal("1e-2000000000")))
        Seldom.show(lambda: BigDecimal("1e2000000000").multiply(BigDecimal("1e2000000000")))
        Seldom.show(lambda: Seldom.Colour.valueOf(None))
        Seldom.show(lambda: Seldom.Plain.valueOf(None))
        Seldom.show(lambda: Class.getName(Seldom.Colour.GREEN.getDeclaringClass()))
        Seldom.show(lambda: LocalDate.of(2001, 1, 32))
        Seldom.show(lambda: LocalDate.of(2001, 13, 1))
        Seldom.show(lambda: LocalDate.ofYearDay(2001, 400))
        Seldom.show(lambda: UUID.fromString(String.repeat("1", 37)))
        Seldom.show(lambda: HexFormat.fromHexDigits("123456789"))
        Seldom.show(lambda: Charset.forName("no such"))

        def call() -> object:
            MessageDigest.getInstance("MD5").update(ByteArray(2), 1, 2)
            return 0

        Seldom.show(call)

        def call2() -> object:
            MessageDigest.getInstance("MD5").update(None, 0, 0)
            return 0

        Seldom.show(call2)

        def call3() -> object:
            closed = OutputStreamWriter(ByteArrayOutputStream())
            closed.close()
            closed.write("a")
            return 0

        Seldom.show(call3)

    @staticmethod
    def others() -> None:
        held: AtomicReference[Seldom.Plain] = AtomicReference(Seldom.Plain.A)
        print(
            f"{to_string(held.compareAndSet(Seldom.Plain.B, None))} "
            f"{to_string(held.compareAndSet(Seldom.Plain.A, Seldom.Plain.B))}"
            f"{held}"
        )
        print(f"{Splitter.on(',').split('a,,b')} {Splitter.onPattern('x+').splitToList('axb')}")
        print(DateTimeFormatter.ofPattern("ss.SSS").format(LocalTime.of(1, 2, 3, 456_789_000)))
        print(f"{Arrays.toString(String.getBytes('a', 'UTF-32'))}{System.identityHashCode(None)}")
        bytes_ = ByteArrayOutputStream()
        with OutputStreamWriter(bytes_, StandardCharsets.UTF_16) as wide:
            wide.write("a")
            wide.flush()
            wide.write("b")
        print(Arrays.toString(bytes_.toByteArray()))

        def run() -> None:
            raise IllegalStateException("in a thread")

        failing = Thread(run, "failing")
        failing.start()
        failing.join()
        timer = Executors.newScheduledThreadPool(2)
        print(to_string(timer.schedule(lambda: "late", 1, TimeUnit.MILLISECONDS).get()))
        timer.shutdown()
        Runtime.getRuntime().addShutdownHook(Thread(lambda: print("at the end")))
        input_ = System.in_
        System.setIn(ByteArrayInputStream(ByteArray([7])))
        print(f"{System.in_.read()} {to_string(Runtime.getRuntime().availableProcessors() > 0)}")
        System.setIn(input_)

    @staticmethod
    def formats() -> None:
        Seldom.show(lambda: String.replaceAll("a", "a", "\\"))
        moment = OffsetDateTime.of(2001, 2, 3, 4, 5, 6, 0, ZoneOffset.UTC)
        Seldom.show(lambda: DateTimeFormatter.ISO_INSTANT.format(moment.toInstant()))
        Seldom.show(
            lambda: OffsetDateTime.parse(
                "2001-02-03 04:05Z", DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mmXXX")
            )
        )
        Seldom.show(lambda: ByteBuffer.allocate(16).putDouble(8, 1.5).asDoubleBuffer().get(1))
        for box in [
            Float.boxed(1.0),
            1.0,
            1,
            Long.boxed(1),
            Short.boxed(1),
            Byte.boxed(1),
            Character.boxed("a"),
            True,
        ]:
            Seldom.show(lambda *, box=box: Class.getName(Class.of(box)))
        Seldom.show(
            lambda: joined(
                Class.getSimpleName(Class.of(FloatArray(0)))
                + to_string(System.getProperty("os.arch"))
            )
        )
        Seldom.show(lambda: DoubleStream.of(Double.MAX_VALUE, Double.MAX_VALUE, Double.NaN).sum())
        Seldom.show(
            lambda: Stream.of("a", "bb").filter(lambda text: String.length(text) > 1).toList()
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Seldom.heaps()
        Seldom.heirs()
        Seldom.refusals()
        Seldom.formats()
        Seldom.others()


Seldom.Colour._initialize()
if __name__ == "__main__":
    run(Seldom.main)
