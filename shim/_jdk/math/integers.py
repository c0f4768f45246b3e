"""`BigInteger`."""

from __future__ import annotations

import math
from decimal import Decimal
from typing import Any, ClassVar

from ..io.streams import part_of
from ..lang.boxes import NumberObject, in_radix
from ..lang.characters import Character
from ..lang.integers import int32, int64
from ..lang.interfaces import Comparable
from ..lang.throwables import ArithmeticException, IllegalArgumentException, NumberFormatException
from ..porting.arithmetic import float32, rem
from ..porting.arrays import Array, ByteArray
from ..public import public
from ..util.random import Random

_MOST_BITS = 2**31 - 1
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def _parsed(text: str, radix: int = 10) -> int:
    if not 2 <= radix <= 36:
        raise NumberFormatException("Radix out of range")
    unsigned = text[1:] if text.startswith(("+", "-")) else text
    if "+" in unsigned or "-" in unsigned:
        raise NumberFormatException("Illegal embedded sign character")
    if not unsigned:
        raise NumberFormatException("Zero length BigInteger")
    digits = [Character.digit(unit, radix) if unit <= "\uffff" else -1 for unit in unsigned]
    if -1 in digits:
        under = f" under radix {radix}" if radix != 10 else ""
        group = _group_at(unsigned, digits, radix)
        raise NumberFormatException(f'For input string: "{group}"{under}')
    value = _joined(digits, radix)
    return -value if text.startswith("-") else value


def _group_at(text: str, digits: list[int], radix: int) -> str:
    """The bad one of the `int`s that Java reads it in, counted from the end."""
    size = max(count for count in range(1, 31) if radix**count < 2**31)
    first = next(at for at, digit in enumerate(digits) if digit)
    end = len(text) - (len(text) - 1 - digits.index(-1)) // size * size
    return text[max(first, end - size) : end]


def _joined(digits: list[int], radix: int) -> int:
    """By halves, since `int` refuses a long text."""
    if len(digits) == 1:
        return digits[0]
    half = len(digits) // 2
    high: int = _joined(digits[:-half], radix) * radix**half
    return high + _joined(digits[-half:], radix)


def _from_magnitude(sign: int, magnitude: bytes, *span: int) -> int:
    if sign not in (-1, 0, 1):
        raise NumberFormatException("Invalid signum value")
    size = int.from_bytes(part_of(magnitude, *span), "big")
    if size and not sign:
        raise NumberFormatException("signum-magnitude mismatch")
    return sign * size


def _drawn(bits: int, random: Any) -> int:
    if bits < 0:
        raise IllegalArgumentException("numBits must be non-negative")
    if bits:
        random.nextBytes(data := ByteArray((bits + 7) // 8))
    return int.from_bytes(bytes(data), "big") % (1 << bits) if bits else 0


def _is_prime(number: int) -> bool:
    """Miller and Rabin's test, which with these witnesses is certain below 3e24."""
    if number < 2 or any(number % each == 0 for each in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1

    def passes(witness: int) -> bool:
        start = pow(witness, (number - 1) >> twos, number)
        return start == 1 or any(pow(start, 1 << k, number) == number - 1 for k in range(twos))

    others = (Random().nextLong() % (number - 3) + 2 for _ in range(50 * (number > 10**24)))
    return all(map(passes, (*_WITNESSES, *others)))


@public("java.math")
class BigInteger(NumberObject, Comparable):
    """Takes what Java's constructors do, or an `int`. `int(x)` gives Python's."""

    ZERO: ClassVar[BigInteger]
    ONE: ClassVar[BigInteger]
    TWO: ClassVar[BigInteger]
    TEN: ClassVar[BigInteger]

    def __init__(self, source: Any, *more: Any) -> None:
        self._value: int
        if isinstance(source, str):
            self._value = _parsed(source, *more)
        elif not isinstance(source, int):
            if not len(source):
                raise NumberFormatException("Zero length BigInteger")
            self._value = int.from_bytes(part_of(source), "big", signed=True)
        elif more and isinstance(more[0], Random | None):
            self._value = _drawn(source, more[0])
        else:
            self._value = _from_magnitude(source, *more) if more else int(source)

    @staticmethod
    def valueOf(value: int) -> BigInteger:
        return BigInteger(value)

    def add(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value + other._value)

    def subtract(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value - other._value)

    def multiply(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value * other._value)

    def remainder(self, divisor: BigInteger) -> BigInteger:
        if not divisor._value:
            raise ArithmeticException("BigInteger divide by zero")
        return BigInteger(rem(self._value, divisor._value))

    def divide(self, divisor: BigInteger) -> BigInteger:
        return BigInteger((self._value - self.remainder(divisor)._value) // divisor._value)

    def divideAndRemainder(self, divisor: BigInteger) -> Array[BigInteger]:
        return Array([self.divide(divisor), self.remainder(divisor)])

    def mod(self, modulus: BigInteger) -> BigInteger:
        return self.modPow(BigInteger.ONE, modulus)

    def modPow(self, exponent: BigInteger, modulus: BigInteger) -> BigInteger:
        if modulus._value <= 0:
            raise ArithmeticException("BigInteger: modulus not positive")
        try:
            return BigInteger(pow(self._value, exponent._value, modulus._value))
        except ValueError:
            raise ArithmeticException("BigInteger not invertible.") from None

    def modInverse(self, modulus: BigInteger) -> BigInteger:
        return self.modPow(BigInteger(-1), modulus)

    def pow(self, exponent: int) -> BigInteger:
        if exponent < 0:
            raise ArithmeticException("Negative exponent")
        _check_size((abs(self._value).bit_length() - 1) * exponent + 1)
        return BigInteger(self._value**exponent)

    def sqrt(self) -> BigInteger:
        if self._value < 0:
            raise ArithmeticException("Negative BigInteger")
        return BigInteger(math.isqrt(self._value))

    def gcd(self, other: BigInteger) -> BigInteger:
        return BigInteger(math.gcd(self._value, other._value))

    def abs(self) -> BigInteger:
        return BigInteger(abs(self._value))

    def negate(self) -> BigInteger:
        return BigInteger(-self._value)

    def signum(self) -> int:
        return (self._value > 0) - (self._value < 0)

    def min(self, other: BigInteger) -> BigInteger:
        return self if self._value < other._value else other

    def max(self, other: BigInteger) -> BigInteger:
        return self if self._value > other._value else other

    def shiftLeft(self, distance: int) -> BigInteger:
        _check_size(self._value and self._value.bit_length() + distance)
        return BigInteger(self._value << distance if distance > 0 else self._value >> -distance)

    def shiftRight(self, distance: int) -> BigInteger:
        return self.shiftLeft(-distance)

    def and_(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value & other._value)

    def or_(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value | other._value)

    def xor(self, other: BigInteger) -> BigInteger:
        return BigInteger(self._value ^ other._value)

    def not_(self) -> BigInteger:
        return BigInteger(~self._value)

    def andNot(self, other: BigInteger) -> BigInteger:
        return self.and_(other.not_())

    def testBit(self, index: int) -> bool:
        if index < 0:
            raise ArithmeticException("Negative bit address")
        return bool(self._value >> index & 1)

    def setBit(self, index: int) -> BigInteger:
        return self if self.testBit(index) else self.flipBit(index)

    def clearBit(self, index: int) -> BigInteger:
        return self.flipBit(index) if self.testBit(index) else self

    def flipBit(self, index: int) -> BigInteger:
        self.testBit(index)
        return BigInteger(self._value ^ 1 << index)

    def getLowestSetBit(self) -> int:
        return (self._value & -self._value).bit_length() - 1

    def bitLength(self) -> int:
        return max(self._value, ~self._value).bit_length()

    def bitCount(self) -> int:
        return max(self._value, ~self._value).bit_count()

    def isProbablePrime(self, certainty: int) -> bool:
        return certainty <= 0 or _is_prime(abs(self._value))

    def toByteArray(self) -> ByteArray:
        return ByteArray(self._value.to_bytes(self.bitLength() // 8 + 1, "big", signed=True))

    def intValue(self) -> int:
        return int32(self._value)

    def longValue(self) -> int:
        return int64(self._value)

    def floatValue(self) -> float:
        return float32(self._value if self.bitLength() < 200 else self.doubleValue())

    def doubleValue(self) -> float:
        return float(Decimal(self._value))

    def _exact(self, bits: int, name: str) -> int:
        if self.bitLength() >= bits:
            raise ArithmeticException(f"BigInteger out of {name} range")
        return self._value

    def longValueExact(self) -> int:
        return self._exact(64, "long")

    def intValueExact(self) -> int:
        return self._exact(32, "int")

    def shortValueExact(self) -> int:
        return self._exact(16, "short")

    def byteValueExact(self) -> int:
        return self._exact(8, "byte")

    def compareTo(self, other: BigInteger) -> int:
        return self.subtract(other).signum()

    def equals(self, other: object) -> bool:
        return isinstance(other, BigInteger) and self._value == other._value

    def hashCode(self) -> int:
        size, code = abs(self._value), 0
        data = size.to_bytes((size.bit_length() + 31) // 32 * 4, "big")
        for at in range(0, len(data), 4):
            code = int32(code * 31 + int.from_bytes(data[at : at + 4], "big"))
        return int32(code * self.signum())

    def toString(self, radix: int = 10) -> str:
        is_decimal = radix == 10 or not 2 <= radix <= 36
        return str(Decimal(self._value)) if is_decimal else in_radix(self._value, radix)

    def __index__(self) -> int:
        return self._value

    def __repr__(self) -> str:
        return f"BigInteger({self})"


def _check_size(bits: int) -> None:
    if bits > _MOST_BITS:
        raise ArithmeticException("BigInteger would overflow supported range")


BigInteger.ZERO, BigInteger.ONE, BigInteger.TWO, BigInteger.TEN = map(BigInteger, (0, 1, 2, 10))
