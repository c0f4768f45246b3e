"""Random numbers, texts and bytes. They favour the edges, and the program's own constants."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random
from typing import Any

from ..._runtime.api import FieldType, to_float32
from ...conformance._generate import random_message, random_scalar
from ..analysis.ranges import span_of
from ..model.symbols import BITS, Constant, Type

FILES = {"a.txt": b"12\nloss,-7\n", "data/b.bin": b"\n\x01a"}  # of the scratch folder
_SMALL = 40
_REALS = (0.0, -0.0, 0.1, 0.5, -1.5, 2.5, 1e-4, 1e7, 16777217.0, 3e9, 1e19, 1e-40, 1e300)
_TEXTS = (
    *("", " ", "a", "B", "loss", "a/b:1", "^c", "12", "-7", "1.5", " x, y,,", "é", "\U0001f600"),
    # Java and Python read, strip or recase these differently.
    *(" 12", "1_0", "2147483648", "1e3f", "\x01a\u2003", "\xa0", "ß", "a\r\nb\x0c"),
)


def is_whole_text(text: str) -> bool:
    """A port may rely on it that no half of a surrogate pair turns up."""
    return text == text.encode(errors="ignore").decode()


class Scalars:
    def __init__(
        self, constants: Iterable[Constant], near: Iterable[Constant], rng: Random
    ) -> None:
        """`near` are the constants of the method and of what it calls, which weigh most."""
        own, near = list(constants), list(near)
        own += near * (1 + (len(own) + len(_TEXTS)) // max(len(near), 1))
        self._integers = [c + step for c in own if type(c) is int for step in (-1, 0, 1)] or [0]
        self._reals = [*_REALS, *(float(c) for c in own if isinstance(c, (int, float)))]
        self._texts = [*_TEXTS, *(c for c in own if isinstance(c, str) and is_whole_text(c))]
        self._chars = [c for c in "".join(self._texts)[-5000:] if c < "\U00010000"]
        self._rng, self.is_wide = rng, False  # at first numbers are small, as a loop's count is

    def _integer(self, name: str, is_wide: bool) -> int:
        span, rng = span_of(Type(name)), self._rng
        choices = [rng.randint(-3, _SMALL), rng.randint(0, 4)]
        choices += [c for c in rng.choices(self._integers) if is_wide or abs(c) < 1000]
        if is_wide:
            size = rng.getrandbits(rng.randint(1, BITS[name] - 1))
            choices += [rng.choice(span), rng.randint(*span), size, -size]
        return min(max(rng.choice(choices), span.low), span.high)

    def _field(self, kind: FieldType, rng: Random) -> Any:
        if kind.name == "string" and rng.random() < 0.7:
            return self.of("string")
        if kind.is_integer and rng.random() < 0.5:
            return self._integer("int", is_wide=False)
        return random_scalar(kind, rng)

    def message(self, cls: Any) -> bytes:
        return bytes(random_message(cls, self._rng, scalar=self._field).toByteArray())

    def of(self, form: str, is_path: bool = False) -> Any:
        rng = self._rng
        match form:
            case "boolean":
                return rng.random() < 0.5
            case "char":
                near = chr(min(max(ord(rng.choice(self._chars)) + rng.choice((-1, 1)), 0), 0xD7FF))
                return rng.choice([near, *rng.choices(self._chars, k=3)])
            case "float" | "double":
                wide = [rng.choice(self._reals), rng.choice((math.inf, -math.inf, math.nan))]
                real = rng.choice([rng.uniform(-9, 9), wide[0], *(wide if self.is_wide else [1.0])])
                return to_float32(real) if form == "float" else real
            case "string" if is_path and rng.random() < 0.6:
                return rng.choice([*FILES, "data", "new.out"])
            case "string":
                return "".join(rng.choices(self._texts, k=rng.choice((1, 1, 1, 2, 3))))
            case "bytes":
                numbers = bytes(
                    self._integer("int", False) & 0xFF for _ in range(rng.randrange(20))
                )
                return rng.choice(
                    [rng.randbytes(rng.randrange(9)), numbers, self.of("string").encode()]
                )
        return self._integer(form, self.is_wide or form == "byte")

    def changed(self, form: str, value: Any) -> Any:
        """Much like `value`."""
        rng = self._rng
        if form in ("string", "bytes"):
            start = rng.randint(0, len(value))
            end = rng.choice([start, start + 1, rng.randint(start, len(value))])
            new = self.of(form)
            return value[:start] + rng.choice([new, new[:1], new[:0]]) + value[end:]
        if form in BITS and form != "char":
            span = span_of(Type(form))
            return min(max(value + rng.choice((-1, 1, -value * 2, value)), span.low), span.high)
        return self.of(form)
