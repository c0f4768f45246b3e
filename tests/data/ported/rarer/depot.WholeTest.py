# Ported from Java by protoshim (format 1, checksum cb17ad7a09cc).
from __future__ import annotations

from shim.java.lang import IllegalStateException

# isort: split
from depot.Depot import Depot

__ported__ = True  # so its values are not converted


class WholeTest:
    """TestNG takes each public method without a result for a test."""

    def test_runs(self) -> None:
        assert Depot.label("a") == "<a>"

    def givesSomething(self) -> int:
        raise IllegalStateException()

    def hidden(self) -> None:
        raise IllegalStateException()
