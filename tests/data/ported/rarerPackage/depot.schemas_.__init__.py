# Ported from Java by protoshim (format 1, checksum 20d902d1d4ff).
from typing import TYPE_CHECKING

from shim.java import exporting

__all__ = ["cases"]

if TYPE_CHECKING:
    from depot.schemas_ import cases
else:
    __getattr__ = exporting(
        __name__,
    )
