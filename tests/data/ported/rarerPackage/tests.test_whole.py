# Ported from Java by protoshim (format 1, checksum 2cb3b7c94098).
from __future__ import annotations

from shim.java.lang import IllegalStateException

# isort: split
from depot.depot import Depot

__ported__ = "depot.WholeTest"


class WholeTest:
    """TestNG takes each public method without a result for a test."""

    def test_runs(self) -> None:
        assert Depot.label("a") == "<a>"

    def gives_something(self) -> int:
        raise IllegalStateException()

    def hidden(self) -> None:
        raise IllegalStateException()
