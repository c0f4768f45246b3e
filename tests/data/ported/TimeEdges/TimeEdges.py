from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.java import Array, java_errors, run, to_string
from shim.java.lang import Exception as JavaException
from shim.java.lang import Long, String
from shim.java.sql import Timestamp
from shim.java.time import (
    Clock,
    Duration,
    Instant,
    LocalDate,
    LocalDateTime,
    LocalTime,
    OffsetDateTime,
    ZonedDateTime,
    ZoneId,
    ZoneOffset,
)
from shim.java.time.format import DateTimeFormatter, DateTimeParseException
from shim.java.time.temporal import ChronoUnit
from shim.java.util import Arrays, Locale


class TimeEdges:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def show(step: TimeEdges.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: TimeEdges.Act) -> None:
        def get() -> object:
            act()
            return "done"

        TimeEdges.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    @staticmethod
    def parsed(pattern: str, text: str) -> None:
        try:
            print(LocalDateTime.parse(text, DateTimeFormatter.ofPattern(pattern, Locale.US)))
        except DateTimeParseException as e:
            TimeEdges.all(
                e.getMessage(),
                e.getErrorIndex(),
                String.length(e.getParsedString()),
                e.getCause() is not None,
            )

    @staticmethod
    def formats() -> None:
        for pattern in ["u", "uuu", "uuuu", "uuuuu"]:
            form = DateTimeFormatter.ofPattern(to_string(pattern) + " MM dd")
            for year in [-10000, -1, 0, 999, 1000, 9999, 10000, 100000]:
                text = LocalDate.of(year, 1, 2).format(form)
                TimeEdges.all(text, LocalDate.parse(text, form))
            for text2 in ["+2020 01 02", "+12345 01 02", "12345 01 02"]:

                def get(*, text2=text2, form=form) -> object:
                    try:
                        return LocalDate.parse(text2, form)
                    except DateTimeParseException:
                        return "refused"

                TimeEdges.show(get)
        for pattern in ["X", "XX", "XXX", "XXXX", "XXXXX", "x", "xxxxx", "Z", "ZZ", "ZZZ", "ZZZZZ"]:
            form = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm " + to_string(pattern))
            for seconds in [0, 3600, -5400, 3661]:
                text = OffsetDateTime.of(
                    2020, 1, 2, 3, 4, 0, 0, ZoneOffset.ofTotalSeconds(seconds)
                ).format(form)
                TimeEdges.all(text, OffsetDateTime.parse(text, form))
        TimeEdges.parsed("uuuu-MM-dd HH:mm:ss.SSS", "2020-01-02 03:04:05.678")
        TimeEdges.parsed("uuuu-MM-dd hh:mm a", "2020-01-02 12:04 AM")
        TimeEdges.parsed("uuuu-MM-dd hh:mm a", "2020-01-02 00:04 PM")
        TimeEdges.parsed("uuuu-MM-dd hh:mm a", "2020-01-02 13:04 PM")
        TimeEdges.parsed("yyyy-MM-dd HH", "0000-01-02 03")
        TimeEdges.parsed("yyyy-MM-dd HH", "0001-01-02 03")
        TimeEdges.parsed("EEE uuuu-MM-dd HH", "Thu 2020-01-02 03")
        TimeEdges.parsed("uuuu-MM-dd HH", "2020-01-32 03")
        TimeEdges.parsed("uuuu-MM-dd HH", "2020-01-0x 03")
        TimeEdges.parsed("uuuu-MM-dd HH", "x")
        for extra in [1, 51, 52]:
            TimeEdges.parsed("uuuu-MM-dd HH", "2020-01-02 03" + String.repeat("x", extra))
        TimeEdges.show(
            lambda: LocalDate.of(2020, 1, 2).format(DateTimeFormatter.ofPattern("uuuu HH"))
        )
        TimeEdges.show(lambda: LocalTime.NOON.format(DateTimeFormatter.ofPattern("HH uuuu")))

    @staticmethod
    def dates() -> None:
        TimeEdges.show(lambda: LocalDate.of(2021, 2, 29))
        TimeEdges.show(lambda: LocalDate.of(2021, 2, 30))
        TimeEdges.show(lambda: LocalDate.of(2021, 1, 32))
        TimeEdges.show(lambda: LocalDate.of(1_000_000_000, 1, 1))
        TimeEdges.show(lambda: LocalDate.ofYearDay(2020, 367))
        TimeEdges.show(lambda: LocalDate.of(2020, 1, 1).plus(1, ChronoUnit.HOURS))
        TimeEdges.all(
            LocalDate.of(9999, 1, 1),
            LocalDate.of(10000, 1, 1),
            LocalTime.of(23, 1).hashCode(),
            LocalTime.of(0, 0, 3).hashCode(),
        )
        noon = LocalDateTime.of(2020, 3, 15, 12, 0)
        for hours in [-745, -744, -25, -24, -23, 23, 24, 25, 743, 744]:
            TimeEdges.all(
                Long.boxed(noon.until(noon.plusHours(hours), ChronoUnit.DAYS)),
                Long.boxed(noon.until(noon.plusHours(hours), ChronoUnit.MONTHS)),
                noon.minusDays(hours),
                noon.plusWeeks(hours),
            )
        TimeEdges.all(
            Duration.parse("PT1,5S"),
            Duration.ofMinutes(10).plusSeconds(10),
            Duration.ofMillis(100),
            Duration.ofHours(2).minusNanos(1),
        )
        try:
            Duration.parse("P")
        except DateTimeParseException as e:
            TimeEdges.all(e.getMessage(), e.getErrorIndex())
        stamp = Timestamp(0)
        TimeEdges.act(lambda: stamp.setNanos(0))
        TimeEdges.act(lambda: stamp.setNanos(1_000_000_000))

    @staticmethod
    def zones() -> None:
        paris = ZoneId.of("Europe/Paris")
        for name in [
            "Z",
            "A",
            "AB",
            "+1",
            "+18:00",
            "-18:00",
            "+18:01",
            "+1:2",
            "Europe/é",
            "Europe/Nowhere",
        ]:
            TimeEdges.show(lambda *, name=name: String.length(ZoneId.of(name).getId()))
        TimeEdges.show(lambda: ZoneOffset.ofTotalSeconds(18 * 3600 + 1))
        TimeEdges.all(
            ZoneOffset.ofTotalSeconds(-1),
            ZoneOffset.ofTotalSeconds(1),
            ZoneOffset.ofHoursMinutesSeconds(0, 59, 59),
            Long.boxed(Instant.MAX.getEpochSecond()),
            Instant.ofEpochSecond(Instant.MIN.getEpochSecond()),
        )
        TimeEdges.show(lambda: ZoneOffset.ofHoursMinutes(1, 60))
        for year in [2020, 5969, 5971, 12020, 400020]:
            for month in [1, 7]:
                TimeEdges.all(ZonedDateTime.of(year, month, 1, 0, 0, 0, 0, paris))
        twice = ZonedDateTime.of(2020, 10, 25, 2, 30, 0, 0, paris).plusHours(1)
        TimeEdges.all(
            twice,
            twice.withMinute(10),
            twice.withDayOfMonth(25),
            twice.plusDays(1).minusDays(1),
            twice.toOffsetDateTime().plusHours(1),
        )
        fixed = Clock.fixed(Instant.ofEpochSecond(86_399), paris)
        TimeEdges.all(
            Instant.now(fixed),
            LocalDate.now(fixed),
            Clock.system(paris).getZone(),
            Clock.systemUTC().getZone(),
            Clock.systemDefaultZone().getZone().equals(ZoneId.systemDefault()),
        )
        TimeEdges.all(
            Instant.now().getEpochSecond() > 1_600_000_000,
            Clock.system(paris).millis() > 0,
            LocalDate.now().getYear() > 2020,
            ZonedDateTime.now(paris).getZone(),
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        TimeEdges.formats()
        TimeEdges.dates()
        TimeEdges.zones()


if __name__ == "__main__":
    run(TimeEdges.main)
