from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol

from shim.com.google.common.primitives import Ints, UnsignedLongs
from shim.java import (
    Array,
    CharArray,
    IntArray,
    LongArray,
    NumberObject,
    fdiv,
    float32,
    int32,
    int64,
    java_errors,
    joined,
    nonnull,
    run,
    to_string,
)
from shim.java.lang import (
    Byte,
    Character,
    CharSequence,
    Double,
    Float,
    Integer,
    Long,
    Math,
    Number,
    Object,
    Short,
    String,
    System,
)
from shim.java.lang import Exception as JavaException
from shim.java.math import BigDecimal, BigInteger, MathContext, RoundingMode
from shim.java.text import DecimalFormat
from shim.java.util import (
    UUID,
    ArrayList,
    Arrays,
    Collections,
    Random,
    Scanner,
    TreeSet,
)
from shim.java.util.stream import DoubleStream, IntStream


class NumberEdges:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act:
        @abstractmethod
        def run(self) -> None:
            raise NotImplementedError

    @staticmethod
    def show(step: NumberEdges.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: NumberEdges.Act) -> None:
        def get() -> object:
            act.run()
            return "done"

        NumberEdges.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    class Half(NumberObject, Object):
        def intValue(self) -> int:
            return 70000

        def longValue(self) -> int:
            return 1

        def floatValue(self) -> float:
            return 1.0

        def doubleValue(self) -> float:
            return 1.0

        def shortValue(self) -> int:
            return 5

        def byteValue(self) -> int:
            return 6

    @staticmethod
    def radixes() -> None:
        for radix in [1, 2, 10, 11, 36, 37]:
            NumberEdges.all(
                Integer.toString(71, radix),
                BigInteger("71").toString(radix),
                ord(Character.forDigit(1, radix)),
                Character.digit("1", radix),
            )
            NumberEdges.show(lambda *, radix=radix: Integer.parseInt("10", radix))
            NumberEdges.show(lambda *, radix=radix: BigInteger("10", radix))
            NumberEdges.show(lambda *, radix=radix: Ints.tryParse("10", radix))
            NumberEdges.show(lambda *, radix=radix: UnsignedLongs.toString(-1, radix))
            NumberEdges.show(lambda *, radix=radix: Scanner("10 1,000").nextInt(radix))
        for text in [
            "0",
            "-2147483648",
            "2147483647",
            "+7",
            "4294967295",
            "18446744073709551615",
            "18446744073709551616",
            "\uffff",
            "𝟘",
        ]:
            NumberEdges.show(
                lambda *, text=text: f"{Integer.parseInt(text)} {Integer.decode(text)}"
            )
            NumberEdges.show(lambda *, text=text: Integer.parseUnsignedInt(text))
            NumberEdges.show(lambda *, text=text: Long.boxed(Long.parseUnsignedLong(text)))
        NumberEdges.show(lambda: Ints.checkedCast(1 << 31))
        NumberEdges.show(lambda: Long.boxed(UnsignedLongs.parseUnsignedLong("+1")))
        for text in ["1+2", "1-2", "--1", "12345678901234x678901234", "x2345678901", "123456789x"]:
            NumberEdges.show(lambda *, text=text: BigInteger(text))
            NumberEdges.show(lambda *, text=text: BigInteger(text, 16))
        NumberEdges.show(
            lambda: BigInteger(f"{String.repeat('1', 40)}2{String.repeat('1', 30)}", 2)
        )

    @staticmethod
    def bigIntegers() -> None:
        NumberEdges.all(
            IntArray(
                IntStream.range(-3, 60).filter(lambda n: BigInteger.valueOf(n).isProbablePrime(40))
            )
        )
        for text in [
            "3215031751",
            "3825123056546413051",
            "318665857834031151167461",
            "3317044064679887385961981",
            "65537",
            "2147483647",
            "18446744073709551557",
            "170141183460469231731687303715884105727",
            "6553600001",
            "39916801",
        ]:
            NumberEdges.all(BigInteger(text).isProbablePrime(80))
        NumberEdges.all(
            BigInteger(20, Random(1)),
            BigInteger(0, Random(1)),
            BigInteger.valueOf(-300).toByteArray(),
            BigInteger.valueOf(40).getLowestSetBit(),
        )
        for bits in [31, 32, 63, 64, 127, 128, 200, 1100]:
            edge = BigInteger.ONE.shiftLeft(bits)
            for each in [edge.subtract(BigInteger.ONE), edge, edge.negate(), edge.not_()]:
                NumberEdges.all(
                    each.hashCode(),
                    Float.floatToIntBits(each.floatValue()),
                    Long.boxed(BigDecimal(each).longValue()),
                )
                NumberEdges.show(lambda *, each=each: each.intValueExact())
                NumberEdges.show(lambda *, each=each: Long.boxed(each.longValueExact()))
                NumberEdges.show(lambda *, each=each: BigDecimal(each).intValueExact())
                NumberEdges.show(lambda *, each=each: Long.boxed(BigDecimal(each).longValueExact()))
        NumberEdges.show(lambda: BigInteger.TWO.pow(Integer.MAX_VALUE).signum())
        NumberEdges.show(lambda: BigInteger.ONE.shiftLeft(Integer.MAX_VALUE).signum())
        NumberEdges.all(
            BigInteger.ONE.pow(Integer.MAX_VALUE),
            BigInteger.ZERO.shiftLeft(Integer.MAX_VALUE),
            BigInteger.ONE.negate().pow(Integer.MAX_VALUE),
        )

    @staticmethod
    def bigDecimals() -> None:
        one = BigDecimal.ONE
        same = BigDecimal("1.0")
        NumberEdges.all(
            one.min(same),
            same.min(one),
            one.max(same),
            Long.boxed(BigDecimal("1E+63").longValue()),
            Long.boxed(BigDecimal("1E+64").longValue()),
            Long.boxed(BigDecimal("1E+999999999").longValue()),
        )
        NumberEdges.all(
            one.divide(BigDecimal("8192")),
            BigDecimal("123E+4").toEngineeringString(),
            BigDecimal("1.25", MathContext.UNLIMITED),
            BigDecimal("1.25", MathContext(2)),
        )
        NumberEdges.all(
            MathContext(3).hashCode() == MathContext(3).hashCode(),
            MathContext(3).hashCode() == MathContext(4).hashCode(),
            one.pow(0),
        )
        NumberEdges.show(lambda: RoundingMode.valueOf(7))
        NumberEdges.show(lambda: RoundingMode.valueOf(8))
        NumberEdges.show(lambda: BigDecimal(CharArray(["1"]), 0, 2))
        NumberEdges.show(lambda: BigDecimal("1E-2147483648"))
        NumberEdges.show(lambda: BigDecimal(Double.NaN))
        NumberEdges.show(lambda: one.divide(BigDecimal(3)))
        NumberEdges.show(lambda: one.divide(BigDecimal.ZERO, RoundingMode.UP))
        NumberEdges.show(lambda: one.pow(1_000_000_000))
        NumberEdges.show(lambda: BigDecimal("1E-2147483647").multiply(BigDecimal("0.1")))
        NumberEdges.show(lambda: BigDecimal("1E+2147483647").multiply(BigDecimal("1E+9")))

    @staticmethod
    def floats() -> None:
        NumberEdges.all(
            Float.boxed(-Float.MAX_VALUE),
            Float.boxed(float32(3.4028235677973366e38)),
            Float.boxed(float32(-(1e39))),
            1e-3,
            1e7,
            9999999.0,
            9.99e-4,
            1e-322,
            9e-323,
            Double.MIN_VALUE,
            -(1.0e10),
            1.05e20,
        )
        for bits in range(1, 400, 9):
            NumberEdges.all(
                Float.boxed(Float.intBitsToFloat(bits)),
                Float.boxed(float32(bits / 7.0)),
                Float.boxed(float32(1.0 / bits)),
            )
        NumberEdges.all(
            Float.boxed(Float.parseFloat("1.00000005960464477539062500")),
            Float.boxed(Float.parseFloat("1.00000005960464477539062501")),
            Float.boxed(Float.parseFloat("1.00000017881393432617187499")),
            Double.parseDouble("\x01 2 \x00"),
        )
        for bits in [0x7FC00001, int32(0xFFC00000), int32(0xFFE00002), 0x7F800000]:
            NumberEdges.all(
                Integer.toHexString(Float.floatToRawIntBits(Float.intBitsToFloat(bits)))
            )
        NumberEdges.all(
            Float.boxed(Math.nextUp(Float(0.0))),
            Float.boxed(Math.nextUp(Float(-(0.0)))),
            Float.boxed(Math.nextDown(Float(0.0))),
            Math.pow(-(0.5), 0.5),
            Math.pow(0.0, 0.5),
            Math.pow(0.5, 0.5),
            Math.pow(-(0.0), -3.0),
            Math.pow(-(0.0), -2.0),
            Math.sinh(-1000.0),
            Math.cosh(-1000.0),
        )
        NumberEdges.all(
            Math.floor(-(0.0)),
            Math.ceil(-(0.5)),
            Math.rint(2.5),
            Math.floor(1.5),
            Long.boxed(Math.subtractExact(Long(Integer.MIN_VALUE), 1)),
        )
        NumberEdges.all(
            DoubleStream.of(1e100, 1.0, 1.0, -(1e100)).sum(),
            DoubleStream.of(0.1, 0.2, 0.3, 1e16, 1.1).sum(),
            DoubleStream.of(fdiv(1, 0.0), 1.0).sum(),
            DoubleStream.of(fdiv(1, 0.0), fdiv(-1, 0.0)).sum(),
        )
        half = NumberEdges.Half()
        NumberEdges.all(
            Short.boxed(Number.shortValue(half)),
            Byte.boxed(Number.byteValue(half)),
            Integer.numberOfTrailingZeros(40),
        )
        for box in [
            Byte.boxed(1),
            Short.boxed(1),
            1,
            Long.boxed(1),
            Float.boxed(1.0),
            1.0,
            Character.boxed("a"),
            "a",
            True,
        ]:
            NumberEdges.all(
                isinstance(box, Byte),
                isinstance(box, Short),
                isinstance(box, Integer),
                isinstance(box, Long),
                isinstance(box, CharSequence),
            )
            NumberEdges.show(lambda *, box=box: String.format("%d", box))
            NumberEdges.show(lambda *, box=box: String.format("%.1f", box))

    @staticmethod
    def formats() -> None:
        for pattern in ["%d", "%+d", "%(x", "%#o", "% x"]:
            for n in range(-1, 2):
                NumberEdges.all(String.format(nonnull(pattern), BigInteger.valueOf(n)))
        for n2 in ["-0.5", "0", "0.5"]:
            NumberEdges.all(
                String.format("%+.1f %<(e", BigDecimal(n2)),
                DecimalFormat("#.#").format(BigDecimal(n2)),
            )
        NumberEdges.all(
            String.format(
                "%08.1f %(08.1f %x %x %.1f",
                fdiv(1, 0.0),
                fdiv(-1, 0.0),
                Long(-1),
                Short(-1),
                -(0.0),
            ),
            IntArray(String.chars(String.format("%c%c", 0, 0x10FFFF))),
        )
        for pattern in ["%+x", "%c", "%q", "%", "%s %s"]:
            NumberEdges.show(lambda *, pattern=pattern: String.format(nonnull(pattern), -2))
        NumberEdges.show(lambda: String.format("%c", 0x110000))
        for letter in String.toCharArray("bsScdxXoefG%n"):
            value = 65 if String.indexOf("efG", letter) < 0 else 1.5
            for middle in [
                "",
                "-",
                "1$-",
                "#",
                "0",
                ",",
                "(",
                "3",
                ".2",
                "-.2",
                "+ 3",
                "0-3",
                "++",
                "#3",
                "-3",
                "( 3",
            ]:
                NumberEdges.show(
                    lambda *, middle=middle, letter=letter, value=value: String.replace(
                        String.format(joined(f"%{to_string(middle)}{letter}"), value),
                        System.lineSeparator(),
                        "|",
                    )
                )
        NumberEdges.all(
            DecimalFormat("#.##").format(100),
            DecimalFormat("00.0#%").format(0.5),
            DecimalFormat("#.#").format(-(0.0)),
            DecimalFormat("#.#").format(BigDecimal("1E+2")),
        )

    @staticmethod
    def randoms() -> None:
        random = Random(5)
        mixed = 0
        for _ in range(4000):
            mixed = int64(mixed * 31 + Double.doubleToLongBits(random.nextGaussian()))
        NumberEdges.all(
            Long.boxed(mixed),
            IntArray(random.ints(12, -3, 5)),
            IntArray(random.ints(12, 0, 3)),
            LongArray(random.longs(4, 0, 1 << 40)),
        )
        NumberEdges.all(
            IntArray(random.ints(6, -2_000_000_000, 2_000_000_000)),
            IntArray(random.ints(9, 0, 1_500_000_000)),
            random.nextInt(4, 9),
            random.nextInt(16),
            Float.boxed(random.nextFloat(2.0)),
        )
        NumberEdges.all(Random(418928).nextGaussian())  # which takes the logarithm of nearly 0.25
        NumberEdges.show(lambda: random.nextDouble(1.0, 1.0))
        cards = ArrayList([1, 2, 3, 4, 5])
        Collections.shuffle(cards, random)
        Collections.rotate(cards, 1)
        NumberEdges.all(cards)
        Collections.shuffle(cards)
        NumberEdges.all(
            TreeSet(cards),
            UUID.randomUUID().version(),
            UUID.randomUUID().equals(UUID.randomUUID()),
            Math.random() < 1,
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        NumberEdges.radixes()
        NumberEdges.bigIntegers()
        NumberEdges.bigDecimals()
        NumberEdges.floats()
        NumberEdges.formats()
        NumberEdges.randoms()


if __name__ == "__main__":
    run(NumberEdges.main)
