"""`String.format`, in the root locale."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, NamedTuple

from ..public import java_class_name, public
from . import floats, specifiers
from .boxes import Byte, Integer, Short, class_of
from .objects import JavaObject, hash_code, to_string
from .text import joined, units

_EXACT = Context(prec=999_999, rounding=ROUND_HALF_UP)


@public("java.util")
class Locale(JavaObject):
    """Only those that format and change case as the root locale does."""

    ROOT: Locale
    ENGLISH: Locale
    US: Locale

    @staticmethod
    def getDefault() -> Locale:
        return Locale.US

    def __init__(self, name: str) -> None:
        self._name = name

    def __str__(self) -> str:
        return self._name


Locale.ROOT, Locale.ENGLISH, Locale.US = Locale(""), Locale("en"), Locale("en_US")


class _Specifier(NamedTuple):
    flags: str
    width: int
    precision: int | None
    conversion: str

    def signed(self, is_negative: bool, digits: str, prefix: str = "", fills: bool = True) -> str:
        sign = "+" if "+" in self.flags else " " if " " in self.flags else ""
        before, after = ("(", ")") if "(" in self.flags else ("-", "")
        before, after = (before, after) if is_negative else (sign, "")
        if "0" in self.flags and fills:
            digits = digits.rjust(self.width - len(before + prefix + after), "0")
        return before + prefix + digits + after

    def integer(self, value: int) -> str:
        if self.conversion == "d":
            return self.signed(value < 0, format(abs(value), "," if "," in self.flags else ""))
        specifiers.refuse_flags(self.flags, "( +", self.conversion)  # which a `BigInteger` may have
        bits = value % (1 << getattr(class_of(value), "SIZE", 64))
        prefix = {"x": "0x", "o": "0"}[self.conversion] if "#" in self.flags else ""
        return self.signed(False, format(bits, self.conversion), prefix)

    def big_integer(self, value: Any) -> str:
        if self.conversion == "d":
            digits = format(Decimal(abs(int(value))), ",f" if "," in self.flags else "f")
            return self.signed(int(value) < 0, digits)
        prefix = {"x": "0x", "o": "0"}[self.conversion] if "#" in self.flags else ""
        return self.signed(int(value) < 0, format(abs(int(value)), self.conversion), prefix)

    def floating(self, value: float) -> str:
        if value != value:
            return "NaN"
        is_negative = math.copysign(1, value) < 0
        if math.isinf(value):
            return self.signed(is_negative, "Infinity", fills=False)
        # Java rounds the shortest digits that stand for the number, half up.
        return self.decimal(is_negative, Decimal(floats.double_to_string(abs(float(value)))))

    def decimal(self, is_negative: bool, size: Decimal) -> str:
        places, is_scientific = (
            6 if self.precision is None else self.precision,
            self.conversion == "e",
        )
        if self.conversion != "f":
            places = places if is_scientific else max(places, 1) - 1
            size = Context(prec=places + 1, rounding=ROUND_HALF_UP).plus(size)
            exponent = size.adjusted() if size else 0
            if is_scientific or not -4 <= exponent <= places:
                mantissa = self.fixed(_EXACT.scaleb(size, -exponent), places)
                return self.signed(is_negative, f"{mantissa}e{exponent:+03d}")
            places -= exponent
        return self.signed(is_negative, self.fixed(size, places))

    def fixed(self, size: Decimal, places: int) -> str:
        digits = format(
            _EXACT.quantize(size, Decimal(f"1e-{places}")), ",f" if "," in self.flags else "f"
        )
        return digits + "." if "#" in self.flags and not places else digits

    def text(self, value: Any) -> str:
        kind = self.conversion
        if kind == "b":
            shown = to_string(value is not None and value is not False)
        elif value is None or kind == "s":
            shown = to_string(value)
        elif kind == "h":
            shown = f"{hash_code(value) & 0xFFFFFFFF:x}"
        elif kind == "c" and isinstance(value, str) and len(value) == 1:
            return value
        elif kind == "c" and class_of(value) in (Integer, Short, Byte):
            if not 0 <= value <= 0x10FFFF:
                words = f"Code point = {value & 0xFFFFFFFF:#x}"
                raise specifiers.IllegalFormatCodePointException(words)
            return chr(value)
        elif kind in "dox" and isinstance(value, int) and not isinstance(value, bool):
            return self.integer(value)
        elif kind in "efg" and isinstance(value, float):
            return self.floating(value)
        elif kind in "dox" and hasattr(value, "bitLength"):
            return self.big_integer(value)
        elif kind in "efg" and hasattr(value, "to_decimal"):
            return self.decimal(value.signum() < 0, value.to_decimal().copy_abs())
        else:
            name = "java.lang.String" if type(value) is str else java_class_name(class_of(value))
            raise specifiers.IllegalFormatConversionException(f"{kind} != {name}")
        return joined(units(shown)[: self.precision])


def _checked(found: re.Match[str]) -> _Specifier:
    specifiers.check(found)
    _, flags, width, precision, letter = found.groups()
    places = None if precision is None else int(precision)
    return _Specifier(flags, int(width or 0), places, letter.lower())


def pieces(arguments: Sequence[Any]) -> Iterator[str]:
    """The format comes first, or after a locale. As in Java, all of it is checked at the start."""
    template, *values = arguments[arguments[0] is None or isinstance(arguments[0], Locale) :]
    following, last, done = -1, -1, 0
    checked = [(found, _checked(found)) for found in specifiers.SPECIFIER.finditer(template)]
    for found, specifier in checked:
        yield template[done : found.start()]
        index, letter, done = found[1], found[5], found.end()
        if letter in "%n":
            text: str = "%" if letter == "%" else os.linesep
        else:
            if "<" not in specifier.flags:
                following += not index
                last = int(index) - 1 if index else following
            if not 0 <= last < len(values):
                raise specifiers.MissingFormatArgumentException(f"Format specifier '{found[0]}'")
            text = specifier.text(values[last])
        text = text.upper() if letter.isupper() else text
        padding = " " * (specifier.width - len(units(text)))
        yield text + padding if "-" in specifier.flags else padding + text
    yield template[done:]


def formatted(arguments: Sequence[Any]) -> str:
    return joined("".join(pieces(arguments)))
