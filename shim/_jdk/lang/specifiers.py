"""The specifiers of a format, such as `%-8s`, and what Java says of a bad one."""

from __future__ import annotations

import re

from ..public import public
from .exceptions import IllegalFormatException

SPECIFIER = re.compile(r"%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?(.?)", re.ASCII | re.DOTALL)
CONVERSIONS = frozenset("bBhHsScCdoxXeEfgG%n")
_FLAGS = "-#+ 0,(<"  # in the order in which a message has them
_REFUSED_FLAGS = dict.fromkeys("bhsc", "#+ 0,(") | dict.fromkeys("xoe", ",") | {"d": "#", "g": "#"}


@public("java.util")
class DuplicateFormatFlagsException(IllegalFormatException): ...


@public("java.util")
class FormatFlagsConversionMismatchException(IllegalFormatException): ...


@public("java.util")
class IllegalFormatCodePointException(IllegalFormatException): ...


@public("java.util")
class IllegalFormatConversionException(IllegalFormatException): ...


@public("java.util")
class IllegalFormatFlagsException(IllegalFormatException): ...


@public("java.util")
class IllegalFormatPrecisionException(IllegalFormatException): ...


@public("java.util")
class IllegalFormatWidthException(IllegalFormatException): ...


@public("java.util")
class MissingFormatArgumentException(IllegalFormatException): ...


@public("java.util")
class MissingFormatWidthException(IllegalFormatException): ...


@public("java.util")
class UnknownFormatConversionException(IllegalFormatException): ...


def refuse_flags(flags: str, refused: str, conversion: str) -> None:
    for flag in refused:
        if flag in flags:
            words = f"Conversion = {conversion}, Flags = {flag}"
            raise FormatFlagsConversionMismatchException(words)


def check(found: re.Match[str]) -> None:
    index, given, width, precision, letter = found.groups()
    for at, flag in enumerate(given):
        if flag in given[:at]:
            raise DuplicateFormatFlagsException(f"Flags = '{flag}'")
    if letter not in CONVERSIONS:
        raise UnknownFormatConversionException(f"Conversion = '{letter or '%'}'")
    kind, flags = letter.lower(), "".join(flag for flag in _FLAGS if flag in given)
    lacks_width = not width and {*flags} & {"-", "0"}
    if precision and (kind in "c%n" or (kind in "dxo" and not lacks_width)):
        raise IllegalFormatPrecisionException(str(int(precision)))
    if width and kind == "n":
        raise IllegalFormatWidthException(width)
    refuse_flags(flags, _REFUSED_FLAGS.get(kind, ""), kind)
    is_for_nothing = (kind == "n" and flags) or (kind == "%" and flags.strip("-"))
    if is_for_nothing or {*flags} >= {"+", " "} or (width and {*flags} >= {"-", "0"}):
        shown = re.sub("^-?", r"\g<0>^", flags) if letter.isupper() else flags
        raise IllegalFormatFlagsException(f"Flags = '{shown}'")
    if lacks_width:
        argument = f"{index}$" if index and kind != "%" else ""
        places = f".{precision}" if precision else ""
        raise MissingFormatWidthException(f"%{flags}{argument}{places}{letter}")
