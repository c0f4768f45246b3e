from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.com.google.common.base import Joiner, Splitter, Strings
from shim.com.google.common.collect import Iterables
from shim.java import fdiv, float32, int64, java_errors, joined, run, to_string
from shim.java.lang import (
    Byte,
    Character,
    CharSequence,
    Class,
    Double,
    Float,
    Integer,
    Long,
    Math,
    NullPointerException,
    Number,
    Short,
    String,
    StringBuilder,
    System,
)
from shim.java.lang import Exception as JavaException
from shim.java.math import BigDecimal, BigInteger
from shim.java.text import DecimalFormat
from shim.java.time import (
    Instant,
    LocalDate,
    LocalDateTime,
    LocalTime,
    OffsetDateTime,
    ZonedDateTime,
    ZoneId,
    ZoneOffset,
)
from shim.java.time.format import DateTimeFormatter
from shim.java.util import UUID, Arrays, Collections, Date, HexFormat, Random
from shim.java.util.concurrent.atomic import AtomicInteger, AtomicLong
from shim.java.util.regex import Pattern
from shim.java.util.stream import DoubleStream


class NumbersAndTimes:
    """Odd numbers, characters, patterns and moments, each through all that takes it."""

    class Case(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(label: object, each: NumbersAndTimes.Case) -> None:
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(
                f"{to_string(label)}: {Class.getName(type(e))}"
                + ("" if isinstance(e, NullPointerException) else " " + to_string(e.getMessage()))
            )

    @staticmethod
    def kind(label: object, each: NumbersAndTimes.Case) -> None:
        """Where each JDK has its own words."""
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(f"{to_string(label)}: {Class.getName(type(e))}")

    @staticmethod
    def numbers() -> None:
        for n in [
            -(1.9),
            1e30,
            Float.boxed(70000.5),
            70000,
            BigInteger("70000"),
            BigDecimal("-0.255"),
            AtomicLong(1 << 60),
            AtomicInteger(-3),
        ]:
            NumbersAndTimes.show(
                n,
                lambda *, n=n: Arrays.asList(
                    Long.boxed(Number.longValue(n)),
                    Short.boxed(Number.shortValue(n)),
                    Byte.boxed(Number.byteValue(n)),
                    Float.floatToIntBits(Number.floatValue(n)),
                    DecimalFormat("0.0%").format(n),
                    DecimalFormat("#.##").format(n),
                    DecimalFormat("000").format(n),
                ),
            )
        for text in [
            "",
            "-",
            "0x-1",
            "#+1",
            "010",
            "+0X1f",
            "+NaN",
            "+Infinity",
            "0.0",
            "1e50",
            "0x1.000001p0",
            "-0x1p9999",
            "1+1",
            "1x",
            "100",
        ]:
            NumbersAndTimes.show(text, lambda *, text=text: Integer.decode(text))
            NumbersAndTimes.show(
                text,
                lambda *, text=text: (
                    f"{to_string(Float.parseFloat(text))} {to_string(Double.parseDouble(text))}"
                ),
            )
            NumbersAndTimes.kind(text, lambda *, text=text: BigInteger(text))
            NumbersAndTimes.kind(text, lambda *, text=text: BigDecimal(text))
        odd = [
            0.0,
            -(0.0),
            1.0,
            -1.0,
            -3.0,
            0.5,
            1e308,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
        ]
        for a in odd:
            for b in odd:
                print(
                    f"{to_string(Math.max(a, b))}/{to_string(Math.min(a, b))}/"
                    f"{to_string(abs(b))}/"
                    f"{Float.toString(float32(Math.signum(Math.pow(a, b))))} ",
                    end="",
                )
        print(
            f"{to_string(Math.pow(-(1e308), 3.0))} "
            f"{to_string(Math.pow(-(0.0), -3.0))} {to_string(12345678.0)} "
            f"{String.format('%.0f %.0e %.0s|', 2.5, 2.5, 'a')}"
        )
        for f in [
            0.5,
            1024.0,
            float32(9.536743e-07),
            8388608.0,
            float32(7.888609e-31),
            16777218.0,
            float32(1.1),
        ]:
            print(to_string(Float.parseFloat(Float.toString(f)) == f), end="")
        sums = DoubleStream.of(1e308, 1e308).summaryStatistics()
        print(
            f"{to_string(sums.getSum())} "
            f"{to_string(DoubleStream.of(fdiv(1, 0.0), fdiv(-1, 0.0)).sum())}"
            f" {BigDecimal('1E+70').toBigInteger().bitLength()}"
        )
        NumbersAndTimes.kind(
            "exact",
            lambda: (
                f"{BigDecimal('1E+70').intValue()} {BigInteger.ONE.shiftLeft(300).intValueExact()}"
            ),
        )
        random = Random(1)
        print(
            f"{random.nextInt(-2_000_000_000, 2_000_000_000)} "
            f"{random.nextLong(-1 << 62, Long.MAX_VALUE)} "
            f"{random.ints(9, -5, Integer.MAX_VALUE).sum()}"
        )
        for top in [0, 4, 5, 6, 7]:
            print(
                f"{UUID(0, int64(top << 61)).variant()}"
                f"{to_string(UUID(0, top).equals(UUID(0, 4)))}",
                end="",
            )
        NumbersAndTimes.show(
            "hex", lambda: f"{len(HexFormat.of().parseHex(''))} {HexFormat.fromHexDigits('')}"
        )

    @staticmethod
    def characters() -> None:
        for c in [
            ord("$"),
            0x2160,
            0x0903,
            0x0301,
            0x200D,
            0xFF21,
            0xFF5A,
            0xFF3B,
            0xBD,
            ord("z"),
            0x0665,
            0xFFFF,
            0x10000,
            0x1D7D8,
            0x5146,
        ]:
            NumbersAndTimes.show(
                c,
                lambda *, c=c: Arrays.asList(
                    Character.isJavaIdentifierStart(c),
                    Character.isJavaIdentifierPart(c),
                    Character.digit(c, 36),
                    Character.digit(c, 37),
                    Character.charCount(c),
                    0 if c == 0x5146 else Character.getNumericValue(c),
                ),
            )
        NumbersAndTimes.show(
            "digits",
            lambda: joined(
                f"{Character.forDigit(9, 16)}{Character.forDigit(10, 16)}"
                + to_string(Character.isSurrogatePair("\ud83d", "\ude00"))
                + f"{to_string(String.equalsIgnoreCase('', ''))}"
                f"{Arrays.toString(String.split(',,', ','))}"
                f"{Arrays.toString(String.split('aébé', 'é'))}"
                f"{to_string(isinstance(StringBuilder(), CharSequence))}"
            ),
        )

    @staticmethod
    def patterns() -> None:
        for regex in [
            "(a)|(b)",
            "a++b?",
            "(?>a|ab)c?",
            "(?-i)A|\\b?a",
            "(?i:A)(?<n>b)?",
            "[&&a]",
            "a\\",
            "\\x{",
            "\\xZ1",
            "a{2,1}",
        ]:

            def get(*, regex=regex) -> object:
                m = Pattern.compile(regex).matcher("😀ab")
                return (
                    f"{to_string(m.find())} {m.start()}{m.end()}"
                    f"{m.start(m.groupCount())}{m.end(m.groupCount())}"
                )

            NumbersAndTimes.kind(regex, get)
        for replacement in ["$2", "$10", "${n}!", "\\", "$", "${x}", "$3", "\\$"]:
            NumbersAndTimes.show(
                replacement,
                lambda *, replacement=replacement: String.replaceAll(
                    "a", "(a)(?<n>b)?", replacement
                ),
            )
        NumbersAndTimes.show(
            "guava",
            lambda: Arrays.asList(
                Strings.nullToEmpty("a"),
                Strings.emptyToNull("a"),
                Strings.lenientFormat("%s %s", 1),
                Splitter.onPattern("x*").splitToList("axb"),
                Joiner.on(",").skipNulls().skipNulls().join("a", None, "b"),
            ),
        )
        NumbersAndTimes.show(
            "pairs",
            lambda: (
                Splitter.on(",")
                .withKeyValueSeparator(Splitter.on("=").omitEmptyStrings())
                .split("a=1,")
            ),
        )
        for count in [5, 6]:
            NumbersAndTimes.show(
                count,
                lambda *, count=count: Iterables.getOnlyElement(Collections.nCopies(count, 1)),
            )

    @staticmethod
    def times() -> None:
        paris = ZoneId.of("Europe/Paris")
        local = LocalDateTime.of(12024, 2, 29, 13, 5, 7, 120_000_000)
        zoned = local.withYear(2024).atZone(paris)
        for pattern in [
            "uuuu",
            "yy-MMM-EEEE",
            "ZZZZZ",
            "Z",
            "XXX x",
            "SSS",
            "hh a VV",
            "HHH",
            "SSSSSSSSSS",
            "XXXXXX",
            "aa",
            "b",
            "{",
            "}",
            "#",
            "'a",
            "''",
        ]:
            NumbersAndTimes.kind(
                pattern,
                lambda *, pattern=pattern: DateTimeFormatter.ofPattern(pattern).format(zoned),
            )
            NumbersAndTimes.kind(
                pattern,
                lambda *, pattern=pattern: DateTimeFormatter.ofPattern(pattern).format(
                    zoned.toInstant()
                ),
            )
            NumbersAndTimes.kind(
                pattern,
                lambda *, pattern=pattern: (
                    DateTimeFormatter.ofPattern(pattern).withZone(paris).format(local)
                ),
            )
            NumbersAndTimes.kind(
                pattern,
                lambda *, pattern=pattern: (
                    DateTimeFormatter.ofPattern(pattern).withZone(ZoneOffset.UTC).format(zoned)
                ),
            )
        for text in [
            "2024-02-28T24:00:00Z",
            "2024-02-28t23:59:60z",
            "2024-02-28T01:02:03.5+01:00",
            "2024-02-28T01:02Z",
            "2024-02-30T00:00:00Z",
        ]:
            NumbersAndTimes.kind(text, lambda *, text=text: Instant.parse(text))
            NumbersAndTimes.kind(text, lambda *, text=text: OffsetDateTime.parse(text))
            NumbersAndTimes.kind(
                text,
                lambda *, text=text: ZonedDateTime.parse(
                    text, DateTimeFormatter.ISO_INSTANT.withZone(paris)
                ),
            )
            NumbersAndTimes.kind(
                text,
                lambda *, text=text: OffsetDateTime.parse(
                    text, DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssXXX")
                ),
            )
        for pattern in ["b", "HHH"]:
            NumbersAndTimes.show(
                pattern, lambda *, pattern=pattern: DateTimeFormatter.ofPattern(pattern)
            )
        NumbersAndTimes.kind(
            "midnight", lambda: LocalTime.parse("24:00", DateTimeFormatter.ofPattern("HH:mm"))
        )
        NumbersAndTimes.kind(
            "no day", lambda: LocalDate.parse("2024-02", DateTimeFormatter.ofPattern("uuuu-MM"))
        )
        NumbersAndTimes.kind(
            "zone",
            lambda: ZonedDateTime.parse(
                "2024-02-28 01:02", DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(paris)
            ),
        )
        NumbersAndTimes.kind("offset", lambda: ZoneOffset.ofHoursMinutes(1, 60))
        for other in [ZoneId.of("Europe/Berlin"), ZoneId.of("Europe/London"), paris]:
            print(Integer.signum(zoned.compareTo(zoned.withZoneSameInstant(other))), end="")
        print(
            to_string(Math.abs(Long(int64(Date().getTime() - System.currentTimeMillis()))) < 60_000)
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        NumbersAndTimes.numbers()
        NumbersAndTimes.characters()
        NumbersAndTimes.patterns()
        NumbersAndTimes.times()


if __name__ == "__main__":
    run(NumbersAndTimes.main)
