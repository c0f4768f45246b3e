"""`DateTimeFormatter`, in English: the ISO formats, and the usual letters of a pattern."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, TypeVar

from ..compat import Self
from ..lang.interfaces import Object
from ..lang.throwables import IllegalArgumentException
from ..porting.nulls import nonnull, text_of
from ..public import public
from .amounts import DateTimeException, DateTimeParseException, UnsupportedTemporalTypeException
from .local import DayOfWeek, LocalDate, LocalTime, Month, checked
from .zoned import Instant, OffsetDateTime, ZonedDateTime, ZoneId, ZoneOffset

T = TypeVar("T")

_TOKEN = re.compile(r"([a-zA-Z])\1*|'(?:[^']|'')*'|.", re.DOTALL)
_OF_DATES: dict[str, Callable[[LocalDate], int]] = {
    "Year": LocalDate.getYear,
    "YearOfEra": lambda date: max(date.getYear(), 1 - date.getYear()),
    "MonthOfYear": LocalDate.getMonthValue,
    "DayOfMonth": LocalDate.getDayOfMonth,
    "DayOfWeek": lambda date: date.getDayOfWeek().getValue(),
}
_OF_TIMES: dict[str, Callable[[LocalTime], int]] = {
    "HourOfDay": LocalTime.getHour,
    "ClockHourOfAmPm": lambda time: time.getHour() % 12 or 12,
    "AmPmOfDay": lambda time: time.getHour() // 12,
    "MinuteOfHour": LocalTime.getMinute,
    "SecondOfMinute": LocalTime.getSecond,
    "NanoOfSecond": LocalTime.getNano,
}
_NUMBERS = {"M": "MonthOfYear", "d": "DayOfMonth", "H": "HourOfDay", "h": "ClockHourOfAmPm"}
_NUMBERS |= {"m": "MinuteOfHour", "s": "SecondOfMinute"}


class _Piece(NamedTuple):
    field: str  # or "" for a text that stands for itself
    pattern: str
    write: Callable[[Any], str]
    read: Callable[[str], Any] = int
    is_optional: bool = False
    short: Any = None  # the piece for the short form of a name


def _literal(text: str) -> _Piece:
    return _Piece("", re.escape(text), lambda _: text)


def _year(field: str, count: int) -> _Piece:
    if count == 2:
        return _Piece(field, r"\d\d", lambda y: f"{abs(y) % 100:02}", lambda text: 2000 + int(text))
    wide = rf"\d{{{count}}}|\+\d{{{count + 1},10}}|-\d{{{count},10}}"
    return _Piece(
        field,
        wide if count > 3 else rf"-?\d{{{count},10}}",
        lambda y: "-" * (y < 0) + "+" * (count > 3 and y >= 10**count) + f"{abs(y):0{count}}",
    )


def _word(field: str, words: Sequence[str], first: int = 1) -> _Piece:
    return _Piece(
        field, "|".join(words), lambda value: words[value - first], lambda x: words.index(x) + first
    )


def _offset(zero: str, count: int, with_seconds: bool) -> _Piece:
    """`count` is that of the letter X."""
    colon = ":" * (count in (3, 5))

    def write(offset: ZoneOffset) -> str:
        parts = (offset.getId() if offset._seconds else "+00:00").split(":")[: 2 + with_seconds]
        parts = parts[:1] if count == 1 and parts[1] == "00" else parts
        return colon.join(parts) if offset._seconds or not zero else zero

    minutes = rf"(?:{colon}[0-5]\d)" + ("?" if count == 1 else "{1,2}" if with_seconds else "")
    return _Piece(
        "OffsetSeconds", rf"[+-]\d\d{minutes}" + "|Z" * (zero == "Z"), write, ZoneOffset.of
    )


_ZONE = _Piece("ZoneId", r"[+-]\d\d:\d\d(?::\d\d)?|[A-Za-z][\w~/.+:-]*", str, ZoneId.of)


def _letters(letter: str, count: int) -> _Piece:
    if letter in "uy":
        return _year("Year" if letter == "u" else "YearOfEra", count)
    if letter in _NUMBERS and count <= 2:
        return _Piece(
            _NUMBERS[letter], r"\d\d" if count == 2 else r"\d+", lambda x: f"{x:0{count}}"
        )
    if letter in "ME" and count <= 4:
        field, constants = ("MonthOfYear", Month) if letter == "M" else ("DayOfWeek", DayOfWeek)
        names = [constant.name().title() for constant in constants.values()]
        short = _word(field, [name[:3] for name in names])
        return _word(field, names)._replace(short=short) if count == 4 else short
    if letter == "S" and count <= 9:
        return _Piece(
            "NanoOfSecond",
            rf"\d{{{count}}}",
            lambda x: f"{x:09}"[:count],
            lambda x: int(x.ljust(9, "0")),
        )
    if letter in "Xx" and count <= 5:
        return _offset("Z" * (letter == "X"), count, count > 3)
    if letter == "Z" and count in (1, 2, 3, 5):
        return _offset("Z", 5, True) if count == 5 else _offset("", 2, False)
    if letter * count in ("a", "VV"):
        return _word("AmPmOfDay", ("AM", "PM"), 0) if letter == "a" else _ZONE
    if letter in "GDLgQqYwWEecFBKkAnNVvzOZpM":
        raise NotImplementedError(f"cannot port {letter * count} in a pattern of a date")
    is_known = letter in "SXxa" or letter in _NUMBERS
    raise IllegalArgumentException(
        f"{'Too many pattern letters' if is_known else 'Unknown pattern letter'}: {letter}"
    )


def pieces_of(pattern: str) -> Iterator[_Piece]:
    for found in _TOKEN.finditer(pattern):
        if found[1]:
            yield _letters(found[1], len(found[0]))
        elif found[0] in ("[", "]"):
            raise NotImplementedError("cannot port an optional section in a pattern of a date")
        elif found[0] in ("'", "{", "}", "#"):
            raise IllegalArgumentException(f"Pattern has a reserved or a lone character: {pattern}")
        else:
            is_quoted = found[0].startswith("'")
            yield _literal((found[0][1:-1].replace("''", "'") or "'") if is_quoted else found[0])


@dataclass
class _Parsed:
    """What a text has said, under the names that moments have for their parts."""

    _date: LocalDate | None = None
    _time: LocalTime | None = None
    _offset: ZoneOffset | None = None
    _zone: ZoneId | None = None
    _instant: Instant | None = None


def _field(moment: Any, name: str, is_optional: bool) -> Any:
    part = "_date" if name in _OF_DATES else "_time" if name in _OF_TIMES else "_offset"
    if isinstance(moment, Instant) and name == "NanoOfSecond":
        return moment.getNano()
    value = getattr(moment, "_zone" if name == "ZoneId" else part, None)
    if value is None or (name == "ZoneId" and isinstance(moment, OffsetDateTime)):
        if is_optional:
            return None
        if name == "ZoneId":
            raise DateTimeException(f"Unable to extract ZoneId from temporal {moment}")
        raise UnsupportedTemporalTypeException(f"Unsupported field: {name}")
    getters: dict[str, Callable[[Any], int]] = {**_OF_DATES, **_OF_TIMES}
    return getters[name](value) if name in getters else value


def _date_of(found: dict[str, Any], is_strict: bool) -> LocalDate | None:
    year = found.get("Year", found.get("YearOfEra"))
    if year is None or not {"MonthOfYear", "DayOfMonth"} <= found.keys():
        return None
    checked(found.get("YearOfEra", 1), "YearOfEra", 1, 10**9)
    make = LocalDate if is_strict else LocalDate.clamped
    date = make(year, found["MonthOfYear"], found["DayOfMonth"])
    if found.get("DayOfWeek", (weekday := date.getDayOfWeek().getValue())) != weekday:
        raise DateTimeException(f"Conflict found: Field DayOfWeek {weekday} differs")
    return date


@public("java.time.format")
@dataclass(frozen=True, eq=False, repr=False)
class DateTimeFormatter(Object):
    _pieces: Sequence[_Piece]
    _is_strict: bool = True
    _zone: ZoneId | None = None
    _is_of_instants: bool = False
    _has_full_names: bool = True

    ISO_LOCAL_DATE: ClassVar[DateTimeFormatter]
    ISO_LOCAL_TIME: ClassVar[DateTimeFormatter]
    ISO_LOCAL_DATE_TIME: ClassVar[DateTimeFormatter]
    ISO_OFFSET_DATE_TIME: ClassVar[DateTimeFormatter]
    ISO_ZONED_DATE_TIME: ClassVar[DateTimeFormatter]
    ISO_DATE: ClassVar[DateTimeFormatter]
    ISO_DATE_TIME: ClassVar[DateTimeFormatter]
    ISO_INSTANT: ClassVar[DateTimeFormatter]

    @staticmethod
    def ofPattern(pattern: str, locale: object = ...) -> DateTimeFormatter:
        return DateTimeFormatter(list(pieces_of(nonnull(pattern))), False).withLocale(locale)

    def withLocale(self, locale: object) -> Self:
        """Each of ours is English, but the root locale has only short names."""
        return replace(self, _has_full_names=bool(str(nonnull(locale))))

    @property
    def _localized(self) -> list[_Piece]:
        return [each if self._has_full_names else each.short or each for each in self._pieces]

    def withZone(self, zone: ZoneId | None) -> Self:
        return replace(self, _zone=zone)

    def getZone(self) -> ZoneId | None:
        return self._zone

    def format(self, moment: Any) -> str:
        instant = getattr(nonnull(moment), "_instant", None)
        if self._is_of_instants:
            if instant is None:
                raise UnsupportedTemporalTypeException("Unsupported field: InstantSeconds")
            return str(instant)
        if self._zone and instant:
            moment = instant.atZone(self._zone)
        elif self._zone:
            moment = _Parsed(
                getattr(moment, "_date", None), getattr(moment, "_time", None), None, self._zone
            )
        parts = []
        for piece in self._localized:
            value = piece.field and _field(moment, piece.field, piece.is_optional)
            parts.append("" if value is None else piece.write(value))
        return "".join(parts)

    def _matched(self, text: str) -> dict[str, Any]:
        groups = [f"({each.pattern}){'?' * each.is_optional}" for each in self._localized]
        flags = re.ASCII | re.IGNORECASE * self._is_strict
        if whole := re.fullmatch("".join(groups), text, flags):
            pairs = zip(self._localized, whole.groups(), strict=True)
            return {each.field: each.read(part) for each, part in pairs if each.field and part}
        starts = (re.match("".join(groups[:n]), text, flags) for n in range(len(groups), -1, -1))
        start = next(filter(None, starts))
        cause = ", unparsed text found" if start.re.groups == len(groups) else ""
        raise self._failure(text, f"{cause} at index {start.end()}", start.end())

    @staticmethod
    def _failure(text: str, words: str, index: int = 0) -> DateTimeParseException:
        shown = text[:64] + "..." * (len(text) > 64)
        return DateTimeParseException(f"Text '{shown}' could not be parsed{words}", text, index)

    def _resolved(self, found: dict[str, Any]) -> object:
        date, time, hour = _date_of(found, self._is_strict), None, found.get("HourOfDay")
        if {"ClockHourOfAmPm", "AmPmOfDay"} <= found.keys():
            hour = checked(found["ClockHourOfAmPm"], "ClockHourOfAmPm", 0, 12) % 12
            hour += 12 * found["AmPmOfDay"]
        rest = [found.get(name, 0) for name in ("MinuteOfHour", "SecondOfMinute", "NanoOfSecond")]
        if self._is_of_instants and [hour, *rest[:2]] == [23, 59, 60]:
            rest[1] = 59  # a leap second
        if hour == 24 and not any(rest) and (self._is_of_instants or not self._is_strict):
            date, hour = date and date.plusDays(1), 0
        if hour is not None:
            time = LocalTime.of(hour, *rest)
        offset = found.get("OffsetSeconds")
        zone = found.get("ZoneId") or self._zone or offset
        instant = (
            ZonedDateTime.of(date, time, offset or zone)._instant
            if date and time and zone
            else None
        )
        if self._is_of_instants and instant:
            return instant.atZone(self._zone) if self._zone else instant
        return _Parsed(date, time, offset, zone, instant)

    def parse(self, text: str, query: Callable[[Any], T]) -> T:
        text = text_of(text)
        try:
            return query(self._resolved(self._matched(text)))
        except DateTimeParseException:
            raise
        except DateTimeException as error:
            raise self._failure(text, f": {error.getMessage()}") from error


def _optional(piece: _Piece) -> _Piece:
    return piece._replace(is_optional=True)


_DATE = list(pieces_of("uuuu-MM-dd"))
_SECONDS = _Piece("SecondOfMinute", r":\d\d", lambda x: f":{x:02}", lambda text: int(text[1:]))
_FRACTION = _Piece(
    "NanoOfSecond",
    r"(?<=:\d\d:\d\d)\.\d{0,9}",
    lambda nanos: f".{nanos:09}".rstrip("0").rstrip("."),
    lambda text: int(text[1:].ljust(9, "0")),
    is_optional=True,
)
_MINUTES = list(pieces_of("HH:mm"))
_TIME = [*_MINUTES, _optional(_SECONDS), _FRACTION]
_LOCAL = [*_DATE, _literal("T"), *_TIME]
_OFFSET = _offset("Z", 5, True)._replace(read=lambda text: ZoneOffset.of(text.upper()))
_LENIENT_OFFSET = _OFFSET._replace(pattern=r"[+-]\d\d(?::[0-5]\d){0,2}|Z")
_REGION = _Piece(
    "ZoneId",
    rf"\[(?:{_ZONE.pattern})\]",
    lambda zone: "" if isinstance(zone, ZoneOffset) else f"[{zone}]",
    lambda text: ZoneId.of(text[1:-1]),
    is_optional=True,
)
DateTimeFormatter.ISO_LOCAL_DATE = DateTimeFormatter(_DATE)
DateTimeFormatter.ISO_LOCAL_TIME = DateTimeFormatter(_TIME)
DateTimeFormatter.ISO_LOCAL_DATE_TIME = DateTimeFormatter(_LOCAL)
DateTimeFormatter.ISO_OFFSET_DATE_TIME = DateTimeFormatter([*_LOCAL, _LENIENT_OFFSET])
DateTimeFormatter.ISO_ZONED_DATE_TIME = DateTimeFormatter([*_LOCAL, _LENIENT_OFFSET, _REGION])
DateTimeFormatter.ISO_DATE = DateTimeFormatter([*_DATE, _optional(_OFFSET)])
DateTimeFormatter.ISO_DATE_TIME = DateTimeFormatter([*_LOCAL, _optional(_OFFSET), _REGION])
DateTimeFormatter.ISO_INSTANT = DateTimeFormatter(
    [*_DATE, _literal("T"), *_MINUTES, _SECONDS, _FRACTION, _OFFSET], _is_of_instants=True
)
