"""Random arguments, as plain data. They favour the edges, and the program's own constants."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from ..._runtime.api import FieldType, to_float32
from ...conformance._generate import random_message, random_scalar
from ..analysis.ranges import span_of
from ..model.symbols import BITS, Constant, Type
from .shapes import Shape

_SMALL = 40
_REALS = (0.0, -0.0, 0.1, 0.5, -1.5, 2.5, 1e-4, 1e7, 16777217.0, 3e9, 1e19, 1e-40, 1e300)
_TEXTS = (
    *("", " ", "a", "B", "loss", "a/b:1", "^c", "12", "-7", "1.5", " x, y,,", "é", "\U0001f600"),
    # Java and Python read, strip or recase these differently.
    *(" 12", "1_0", "2147483648", "1e3f", "\x01a\u2003", "\xa0", "ß", "a\r\nb\x0c"),
)


class Arguments:
    def __init__(
        self, constants: Iterable[Constant], near: Iterable[Constant], messages: Mapping[str, Any]
    ) -> None:
        """`near` are the constants of the method and of what it calls, which weigh most."""
        own, near = list(dict.fromkeys(constants)), list(dict.fromkeys(near))
        own += near * (1 + (len(own) + len(_TEXTS)) // max(len(near), 1))
        self._integers = [c + step for c in own if type(c) is int for step in (-1, 0, 1)]
        self._reals = [*_REALS, *(c for c in own if isinstance(c, float))]
        # The port may rely on it that no half of a surrogate pair turns up.
        texts = [c for c in own if isinstance(c, str) and c == c.encode(errors="ignore").decode()]
        self._texts = [*_TEXTS, *texts]
        self._chars = [c for c in dict.fromkeys("".join(self._texts)) if c < "\U00010000"]
        self._messages = messages

    def _integer(self, name: str, rng: Random, is_wide: bool) -> int:
        span = span_of(Type(name))
        choices = [rng.randint(-3, _SMALL), rng.randint(0, 4)]
        choices += [c for c in rng.choices(self._integers or [0]) if is_wide or abs(c) < 1000]
        if is_wide:
            size = rng.getrandbits(rng.randint(1, BITS[name] - 1))
            choices += [rng.choice(span), rng.randint(*span), size, -size]
        return min(max(rng.choice(choices), span.low), span.high)

    def _field(self, kind: FieldType, rng: Random) -> Any:
        if kind.name == "string" and rng.random() < 0.7:
            return rng.choice(self._texts)
        if kind.is_integer and rng.random() < 0.5:
            return self._integer("int", rng, is_wide=False)
        return random_scalar(kind, rng)

    def value(self, shape: Shape, rng: Random, is_wide: bool) -> Any:
        """Without `is_wide` numbers are small, since one may be the count of a loop."""
        match shape.kind:
            case "boolean":
                return rng.random() < 0.5
            case "char":
                return rng.choice(self._chars)
            case "byte" | "short" | "int" | "long":
                return self._integer(shape.kind, rng, is_wide or shape.kind == "byte")
            case "float" | "double":
                wide = [rng.choice(self._reals), rng.choice((math.inf, -math.inf, math.nan))]
                real = rng.choice([rng.uniform(-9, 9), *([wide[0], *wide] if is_wide else [1.0])])
                return to_float32(real) if shape.kind == "float" else real
            case "string":
                return "".join(rng.choices(self._texts, k=rng.choice((1, 1, 2, 3))))
            case "bytes":
                return rng.randbytes(rng.randrange(9))
            case "enum":
                return rng.choice(shape.names)
            case "message" | "builder":
                return random_message(
                    self._messages[shape.java], rng, scalar=self._field
                ).toByteArray()
            case "object":
                return [self.value(part, rng, is_wide) for part in shape.parts]
        count = rng.randrange(2 if shape.kind == "optional" else 6)
        rows = [[self.value(part, rng, is_wide) for part in shape.parts] for _ in range(count)]
        return rows if shape.kind == "map" else [value for (value,) in rows]
