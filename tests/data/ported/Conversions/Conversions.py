from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from shim.java import char, float32, java_errors, joined, nonnull, run, to_string
from shim.java.lang import (
    Byte,
    Character,
    Class,
    Double,
    Float,
    Integer,
    Long,
    Number,
    Short,
    String,
    StringBuilder,
)
from shim.java.lang import Exception as JavaException
from shim.java.math import BigDecimal, BigInteger
from shim.java.net import URI
from shim.java.time import (
    Duration,
    Instant,
    LocalDate,
    LocalDateTime,
    ZonedDateTime,
    ZoneId,
    ZoneOffset,
)
from shim.java.time.format import DateTimeFormatter
from shim.java.util import HashSet, IllegalFormatException, Random
from shim.java.util.concurrent import TimeUnit
from shim.java.util.concurrent.atomic import AtomicLong


class Conversions:
    """Values to text and back, by each flag of a format and at the edges of each parser."""

    class Parser(Protocol):
        def __call__(self, text: str | None) -> object: ...

    @staticmethod
    def outcome(step: Callable[[], object], withWords: bool) -> str:
        try:
            with java_errors():
                return to_string(step())
        except IllegalFormatException:
            return "!"
        except JavaException as e:
            return Class.getSimpleName(type(e)) + (
                ": " + to_string(e.getMessage()) if withWords else ""
            )

    @staticmethod
    def parse(parser: Conversions.Parser, withWords: bool, *texts: str) -> None:
        for text in texts:
            print(
                f"{to_string(text)} -> "
                f"{Conversions.outcome(lambda *, text=text: parser(text), withWords)}"
            )

    @staticmethod
    def formats() -> None:
        values: list[object] = [
            None,
            True,
            False,
            "te😀xt",
            Character.boxed("c"),
            0,
            65,
            -1234567,
            Long.boxed(-5),
            Byte.boxed(-2),
            Short.boxed(-3),
            0.0,
            -(0.0),
            0.5,
            2.5,
            -(1234567.891),
            0.0001,
            0.00001234,
            999999.5,
            123456.0,
            Float.boxed(float32(0.1)),
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            BigInteger("-12345678901234567890"),
            BigDecimal("-1234.565"),
        ]
        for letter in String.toCharArray("bBsShcdoxXeEfg"):
            for flags in String.split(
                "|9|-9|09|+| |,|(|(012|,012|#|#09|.0|.2|12.3|#.0|+ |-09|--9|0|-", "\\|"
            ):
                line = StringBuilder(joined(f"%{to_string(flags)}{letter}"))
                for value in values:
                    isVaried = letter == "h" and isinstance(value, BigDecimal)
                    line.append("|").append(
                        ""
                        if isVaried
                        else Conversions.outcome(
                            lambda *, flags=flags, letter=letter, value=value: String.format(
                                joined(f"%{to_string(flags)}{letter}"), value
                            ),
                            False,
                        )
                    )
                print(
                    to_string(
                        String.chars(line.toString())
                        .map(lambda c: ord("?") if c < ord(" ") or c > ord("~") else c)
                        .mapToObj(lambda c: str(char(c)))
                        .reduce("", String.concat)
                    )
                )
        Conversions.parse(
            lambda format_: String.format(nonnull(format_), 1, 2),
            False,
            "%2$s %<s %s %s",
            "%3$s",
            "%<s",
            "%5%|%-3%|",
            "%.1%",
            "%2n",
            "%q",
            "%",
            "%s %s %s",
        )

    @staticmethod
    def numbers() -> None:
        Conversions.parse(
            lambda x: Byte.boxed(Byte.parseByte(x)), True, "127", "128", "-128", "-129", "+1", ""
        )
        Conversions.parse(lambda x: Short.boxed(Short.parseShort(x)), True, "32767", "-32769")
        Conversions.parse(Integer.parseUnsignedInt, True, "4294967295", "4294967296", "-1")
        Conversions.parse(
            lambda x: Long.boxed(Long.parseUnsignedLong(x)),
            True,
            "18446744073709551615",
            "18446744073709551616",
        )
        Conversions.parse(
            Double.parseDouble,
            True,
            "1.2.3",
            " 1d ",
            "0x1p3",
            "0x1p9999",
            "-0x1p9999",
            "1e999",
            "-Infinity",
            "",
            ".",
            "1e",
        )
        Conversions.parse(
            lambda x: Float.boxed(Float.parseFloat(x)),
            True,
            "1.00000017881393432617187499",
            "1.00000017881393432617187501",
            "1.000000059604644775390625001",
            "1e39",
            "1e-46",
        )
        Conversions.parse(BigInteger, False, "1-2", "+", "-007")
        Conversions.parse(
            lambda text: BigDecimal(text).scale(),
            False,
            "1e2147483647",
            "1e-2147483648",
            "1e9999999999",
        )
        wide: list[float] = [AtomicLong((1 << 33) | 300), BigDecimal("-2.9")]
        for each in wide:
            print(
                f"{Number.intValue(each)} {Number.longValue(each)} "
                f"{Number.byteValue(each)} "
                f"{to_string(Number.doubleValue(each))}"
            )
        for unit in TimeUnit.values():
            for n in [-90061, Long.MAX_VALUE, Long.MIN_VALUE]:
                print(
                    to_string(
                        [
                            unit.toNanos(n),
                            unit.toMicros(n),
                            unit.toMillis(n),
                            unit.toSeconds(n),
                            unit.toMinutes(n),
                            unit.toHours(n),
                            unit.toDays(n),
                        ]
                    )
                )
        random = Random(7)
        sum_ = 0.0
        for _ in range(3000):
            sum_ += random.nextGaussian()
        print(to_string(sum_))

    @staticmethod
    def addresses() -> None:
        Conversions.parse(
            URI,
            True,
            ":a",
            "1a:b",
            "a_:b",
            "a:",
            "a://",
            "a b",
            "a?%z",
            "a#b#c",
            "//a b/",
            "a://h/^",
        )
        base = URI.create("http://a/b/c/d?q#f")
        Conversions.parse(
            base.resolve,
            False,
            "#s",
            "g",
            "./g",
            "../../../g",
            "/g",
            "//g",
            "?y",
            "g/.",
            "g/..",
            "x:y",
            "g?y#s",
        )
        Conversions.parse(
            lambda text: URI.create(text).normalize(),
            False,
            "a/../..",
            "./a:b",
            "/a//b/./",
            "a/b/..",
            "/..",
        )
        print(len(HashSet([URI.create("HTTP://A/%c3"), URI.create("http://a/%C3"), base])))

    @staticmethod
    def times() -> None:
        moment = ZonedDateTime.of(2024, 3, 9, 0, 5, 7, 12_345_678, ZoneId.of("Asia/Kolkata"))
        layouts = "y yy yyyy uuuuu M MM MMM MMMM d dd E EEEE H HH h hh a m mm s ss S SSSS SSSSSSSSS X XX XXX x xx xxx Z VV 'a''b' '' { # 'open"
        for layout in String.split(layouts, " "):
            Conversions.parse(
                lambda x: (
                    f"{DateTimeFormatter.ofPattern(x).format(moment)} "
                    + DateTimeFormatter.ofPattern(x).format(
                        moment.withZoneSameInstant(ZoneOffset.UTC)
                    )
                ),
                False,
                layout,
            )
        weekly = DateTimeFormatter.ofPattern("EEE d MMM yy hh:mm a")
        Conversions.parse(
            lambda text: LocalDateTime.parse(text, weekly),
            False,
            "Sat 9 Mar 24 12:05 AM",
            "Sun 9 Mar 24 12:05 PM",
            "Sat 9 Mar 24 12:05 PM",
            "Thu 31 Feb 24 01:00 PM",
            "Sat 9 Mar 24 13:05 AM",
        )
        Conversions.parse(
            lambda text: LocalDateTime.parse(text, DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")),
            False,
            "2023-12-31 24:00",
            "2023-12-31 24:01",
            "2023-13-01 00:00",
            "2023-01-32 00:00",
        )
        Conversions.parse(
            Instant.parse,
            False,
            "2016-12-31T23:59:60Z",
            "2016-12-31T24:00:00Z",
            "2016-12-31T22:59:60Z",
            "2016-12-31t01:00:00.5+01:00",
            "+1000000001-01-01T00:00:00Z",
        )
        Conversions.parse(
            lambda text: ZonedDateTime.of(LocalDateTime.parse(text), ZoneId.of("Europe/Berlin")),
            False,
            "2024-03-31T02:30",
            "2024-10-27T02:30",
        )
        Conversions.parse(
            lambda text: LocalDate.ofYearDay(Integer.parseInt(text), 366), True, "2023", "2024"
        )
        Conversions.parse(
            lambda text: Instant.ofEpochSecond(Long.parseLong(text)).plusNanos(1),
            True,
            "31556889864403199",
            "31556889864403200",
            "-31557014167219201",
        )
        Conversions.parse(
            lambda text: Long.boxed(Duration.ofDays(Long.parseLong(text)).toNanos()),
            True,
            "106751",
            "106752",
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Conversions.formats()
        Conversions.numbers()
        Conversions.addresses()
        Conversions.times()


if __name__ == "__main__":
    run(Conversions.main)
