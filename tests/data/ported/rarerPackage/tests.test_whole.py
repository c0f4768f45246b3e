# Ported from Java by protoshim (format 1, checksum 0039d121f48d).
from __future__ import annotations

import pytest
from shim.java import constructor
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

    @constructor
    def of_nothing(self) -> None:
        pass

    class _Helper:
        def test_never(self) -> None:
            raise IllegalStateException()

    def test_limited(self) -> None:
        assert Depot.label(None) is not None

    @pytest.fixture(autouse=True)
    def each_test(self) -> None:
        self.of_nothing()
