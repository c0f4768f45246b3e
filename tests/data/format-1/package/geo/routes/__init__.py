# Ported from Java by protoshim (format 1, checksum ac9612746201).
from typing import TYPE_CHECKING

from shim.java import exporting

__all__ = ["Route"]

if TYPE_CHECKING:
    from geo.routes.route import Route
else:
    __getattr__ = exporting(__name__, Route="route")
