"""Java's `float` and `double`: rounding, bits and digits."""

from __future__ import annotations

import math
from decimal import Decimal
from struct import Struct

_FLOAT, _DOUBLE, _UINT32, _UINT64 = Struct("<f"), Struct("<d"), Struct("<I"), Struct("<Q")
_SMALLEST_NORMAL_FLOAT, _LARGEST_FLOAT = 2.0**-126, 3.4028234663852886e38
_DIGITS = [f".{count - 1}e" for count in range(2, 10)]


def float_bytes(value: float) -> bytes:
    if value != value:
        # By hand, because the processor's own conversion would quiet a signalling NaN.
        (bits,) = _UINT64.unpack(_DOUBLE.pack(value))
        payload = bits >> 29 & 0x7FFFFF or 0x400000
        return _UINT32.pack(bits >> 32 & 0x80000000 | 0x7F800000 | payload)
    try:
        return _FLOAT.pack(value)
    except OverflowError:
        return _FLOAT.pack(math.copysign(math.inf, value))


def float_from_bytes(data: bytes) -> float:
    value: float = _FLOAT.unpack(data)[0]
    if value != value:
        (bits,) = _UINT32.unpack(data)
        wide = (bits & 0x80000000) << 32 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
        value = _DOUBLE.unpack(_UINT64.pack(wide))[0]
    return value


double_bytes = _DOUBLE.pack


def to_float32(value: float) -> float:
    """Java's `(float) value`."""
    if -_LARGEST_FLOAT <= value <= _LARGEST_FLOAT:
        rounded: float = _FLOAT.unpack(_FLOAT.pack(value))[0]
        return rounded
    return float_from_bytes(float_bytes(value))


def nearest_float32(exact: int | str) -> float:
    """An integer or a decimal numeral rounded once, where going through `double` rounds twice."""
    near = float(exact)
    if not (math.frexp(near)[0] * 2**25).is_integer():  # so it is not halfway between two floats
        return to_float32(near)
    below = to_float32(math.nextafter(near, -math.inf))
    above = to_float32(math.nextafter(near, math.inf))
    if below != above and Decimal(exact) != Decimal(near):
        return above if Decimal(exact) > Decimal(near) else below
    return to_float32(near)


def is_negative_zero(value: float) -> bool:
    return value == 0 and math.copysign(1, value) < 0


def comparable(value: float) -> object:
    """A stand-in that compares as Java's boxed floats do: NaNs are equal, the zeros are not."""
    return value if value and value == value else str(value)


def double_to_string(value: float) -> str:
    """`Double.toString`, as JDK 19 and later print it."""
    if 1e-3 <= abs(value) < 1e7:
        return repr(value)
    if not value or not math.isfinite(value):
        return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}.get(str(value), str(value))
    # Java prints two digits at least, and the closest two: 4.9E-324 where Python has 5e-324.
    shortest = f"{value:.1e}" if abs(value) < 1e-322 else repr(value)
    mantissa, _, exponent = shortest.lstrip("-").partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    power = int(exponent or 0) + len(digits) - len(fraction) - 1
    return f"{'-' if value < 0 else ''}{digits[0]}.{digits[1:].rstrip('0') or '0'}E{power}"


def float_to_string(value: float) -> str:
    """`Float.toString`, as JDK 19 and later print it."""
    if not value or not math.isfinite(value):
        return double_to_string(value)
    size = abs(value)
    fraction, power = math.frexp(size)
    is_power_of_two, half_gap = fraction == 0.5, math.ldexp(1, max(power, -125) - 25)
    # Six digits always read back, so any shorter answer is those with their zeros dropped.
    for form in _DIGITS[0 if size < _SMALLEST_NORMAL_FLOAT else 4 :]:
        candidate = format(size, form)
        distance = abs((near := float(candidate)) - size)
        if not is_power_of_two and distance != half_gap:
            if distance < half_gap:
                break
            continue
        if is_power_of_two and nearest_float32(candidate) < size:
            # The gap above a power of two is wider, so the next numeral up may still fit.
            whole, _, exponent = candidate.replace(".", "").partition("e")
            candidate = f"{int(whole) + 1}e{int(exponent) - len(whole) + 1}"
        if to_float32(near := float(candidate)) == size and nearest_float32(candidate) == size:
            break
    return double_to_string(math.copysign(near, value))
