# Ported from Java by protoshim (format 1, checksum 0814a7255ee1).
from __future__ import annotations

import pytest
from shim.java import Array, to_string
from shim.junit import cases

# isort: split
from depot.depot import Depot

__ported__ = "depot.TestOlder"


@pytest.mark.parametrize("name, count", cases("String, int", lambda: TestOlder.data()))
class TestOlder:
    count: int = 0
    name: str | None = None

    @staticmethod
    def data() -> Array[Array[object]]:
        return Array([Array(["a", 1])])

    def test_in_order(self) -> None:
        assert Depot.label(f"{to_string(self.name)}{self.count}") == "<a1>"

    @pytest.fixture(autouse=True)
    def each_test(self, name: str, count: int) -> None:
        self.name = name
        self.count = count
