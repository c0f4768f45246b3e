# Ported from Java by protoshim (format 1, checksum 962edf8e72af).
from __future__ import annotations

from shim.java.lang import AssertionError as JavaAssertionError

# isort: split
from depot.Depot import Depot

__ported__ = True  # so its values are not converted


class MixedTest:
    """With a runner, JUnit goes by annotations and not by names."""

    def test_annotated(self) -> None:
        assert Depot.label("") == "<>"

    def _testByName(self) -> None:
        raise JavaAssertionError()

    def tearDown(self) -> None:
        print("torn down")
