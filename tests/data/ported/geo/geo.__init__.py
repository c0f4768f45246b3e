# Ported from Java by protoshim (format 1, checksum 3816c13c9862).
from typing import TYPE_CHECKING

from shim.java import exporting

__all__ = ["Point", "angles", "tour"]

if TYPE_CHECKING:
    from geo import angles, tour
    from geo.point import Point
else:
    __getattr__ = exporting(__name__, Point="point")
