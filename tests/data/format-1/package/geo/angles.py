# Ported from Java by protoshim (format 1, checksum 1df034839e77).
"""Conversions between degrees and radians."""

from __future__ import annotations

from shim.java import accepts, frem
from shim.java.lang import IllegalArgumentException, Math

__ported__ = "example.geo.Angles"
FULL_TURN = 360.0


@accepts("double")
def to_radians(in_degrees: float) -> float:
    """Converts an angle, as `Math.to_radians` does for `d < 360`.

    Whole turns are "dropped".

    Args:
        in_degrees: the angle

    Returns:
        the same in radians

    Raises:
        IllegalArgumentException: if it is negative
    """
    if in_degrees < 0:
        raise IllegalArgumentException("negative")
    return frem(in_degrees, FULL_TURN) / 180 * Math.PI
