# Ported from Java by protoshim (format 1, checksum 95f0ec9d3a90).
from __future__ import annotations

from shim.java.lang import AssertionError as JavaAssertionError

# isort: split
from depot.depot import Depot

__ported__ = "depot.MixedTest"


class MixedTest:
    """With a runner, JUnit goes by annotations and not by names."""

    def test_annotated(self) -> None:
        assert Depot.label("") == "<>"

    def _test_by_name(self) -> None:
        raise JavaAssertionError()

    def tear_down(self) -> None:
        print("torn down")
