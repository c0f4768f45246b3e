# Ported from Java by protoshim (format 1, checksum 13434d94ac36).
from typing import TYPE_CHECKING

from shim.java import exporting

__all__ = ["Depot"]

if TYPE_CHECKING:
    from depot.depot import Depot
else:
    __getattr__ = exporting(__name__, Depot="depot")
