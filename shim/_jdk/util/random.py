"""`Random`, whose algorithms its Javadoc fixes."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ..lang import floats
from ..lang.integers import int32, int64
from ..lang.math import Math
from ..lang.objects import BoxedFloat
from ..lang.readings import reading
from ..lang.throwables import IllegalArgumentException
from ..porting.arrays import ByteArray
from ..public import public
from .containers import DoubleStream, IntStream, LongStream

T = TypeVar("T")
_MULTIPLIER, _MASK = 0x5DEECE66D, (1 << 48) - 1
_LN2_HIGH, _LN2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10
_ODD_TERMS = (
    1.479819860511658591e-01,
    1.818357216161805012e-01,
    2.857142874366239149e-01,
    6.666666666666735130e-01,
)
_EVEN_TERMS = (1.531383769920937332e-01, 2.222219843214978396e-01, 3.999999999940941908e-01)


def _polynomial(terms: tuple[float, ...], x: float) -> float:
    total = 0.0
    for term in terms:
        total = term + x * total
    return total


def strict_log(x: float) -> float:
    """`StrictMath.log` of a positive, normal number. C's may round its last bit the other way."""
    mantissa, exponent = math.frexp(x)
    top = int((mantissa * 2 - 1) * (1 << 20))  # the first 20 bits of the fraction
    f, k = (mantissa - 1, exponent) if top >= 0x6A09C else (mantissa * 2 - 1, exponent - 1)
    high, low = k * _LN2_HIGH, k * _LN2_LOW
    if (top + 2) & 0xFFFFF < 3:
        return high - ((f * f * (0.5 - f * (1 / 3)) - low) - f)
    s = f / (2 + f)
    square = s * s
    fourth = square * square
    tail = square * _polynomial(_ODD_TERMS, fourth) + fourth * _polynomial(_EVEN_TERMS, fourth)
    if 0x6147A <= top <= 0x6B851:
        half = 0.5 * f * f
        return high - ((half - (s * (half + tail) + low)) - f)
    return high - ((s * (f - tail) - low) - f)


def _checked(ends: tuple[Any, ...]) -> tuple[Any, Any]:
    origin, bound = (0, *ends)[-2:]
    if not (origin < bound and math.isfinite(bound - origin)):
        kind = "finite and positive" if isinstance(bound, float) else "positive"
        raise IllegalArgumentException(
            f"bound must be {kind if len(ends) == 1 else 'greater than origin'}"
        )
    return origin, bound


def _within(draw: Callable[[], int], bits: int, origin: int, bound: int) -> int:
    """Draws again wherever keeping a number would favour some results."""
    size, value, half = bound - origin, draw(), 1 << bits - 1
    if size & size - 1 == 0:
        return origin + (value & size - 1)
    while size >= half:
        if origin <= value < bound:
            return value
        value = draw()
    while (value := value % (2 * half) >> 1) - value % size + size > half:
        value = draw()
    return origin + value % size


def _draws(draw: Callable[..., T], arguments: tuple[Any, ...]) -> Iterator[T]:
    """The arguments are a count, an origin and a bound, both or neither."""
    count, ends = arguments[: len(arguments) % 2], arguments[len(arguments) % 2 :]
    if count and count[0] < 0:
        raise IllegalArgumentException("size must be non-negative")
    if ends:
        _checked(ends)
    return (draw(*ends) for _ in itertools.repeat(None, *count))


@public("java.util")
class Random:
    def __init__(self, seed: int | None = None) -> None:
        self.setSeed(reading("seed") if seed is None else seed)

    def setSeed(self, seed: int) -> None:
        self._state = (seed ^ _MULTIPLIER) & _MASK
        self._spare: float | None = None

    def _next(self, bits: int) -> int:
        self._state = (self._state * _MULTIPLIER + 11) & _MASK
        return self._state >> 48 - bits

    def nextInt(self, *ends: int) -> int:
        """Takes a bound, an origin and a bound, or neither. So do its kin."""
        if not ends:
            return int32(self._next(32))
        origin, bound = _checked(ends)
        if len(ends) == 2:
            return _within(self.nextInt, 32, origin, bound)
        if bound & bound - 1 == 0:
            return int(bound * self._next(31) >> 31)
        return _within(lambda: self._next(31) << 1, 32, 0, bound)

    def nextLong(self, *ends: int) -> int:
        if ends:
            return _within(self.nextLong, 64, *_checked(ends))
        return int64((self.nextInt() << 32) + self.nextInt())

    def nextBoolean(self) -> bool:
        return bool(self._next(1))

    def nextFloat(self, *ends: float) -> float:
        if not ends:
            return self._next(24) / (1 << 24)
        (origin, bound), rounded = _checked(ends), floats.to_float32
        value = rounded(rounded(self.nextFloat() * rounded(bound - origin)) + origin)
        return value if value < bound else Math.nextDown(BoxedFloat(bound))

    def nextDouble(self, *ends: float) -> float:
        if not ends:
            return ((self._next(26) << 27) + self._next(27)) / (1 << 53)
        origin, bound = _checked(ends)
        return float(min(self.nextDouble() * (bound - origin) + origin, Math.nextDown(bound)))

    def nextBytes(self, target: ByteArray) -> None:
        words = (self._next(32).to_bytes(4, "little") for _ in range(0, len(target), 4))
        target[:] = b"".join(words)[: len(target)]

    def nextGaussian(self) -> float:
        spare, self._spare = self._spare, None
        while spare is None:
            x, y = 2 * self.nextDouble() - 1, 2 * self.nextDouble() - 1
            if 0 < (square := x * x + y * y) < 1:
                scale = math.sqrt(-2 * strict_log(square) / square)
                spare, self._spare = x * scale, y * scale
        return spare

    def ints(self, *arguments: int) -> IntStream:
        return IntStream(_draws(self.nextInt, arguments))

    def longs(self, *arguments: int) -> LongStream:
        return LongStream(_draws(self.nextLong, arguments))

    def doubles(self, *arguments: float) -> DoubleStream:
        return DoubleStream(_draws(self.nextDouble, arguments))
