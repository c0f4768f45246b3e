# Ported from Java by protoshim (format 1, checksum edf1410567c9).
from __future__ import annotations

import pytest

# isort: split
from depot import asserting
from depot.depot import Depot

__ported__ = "depot.PlainRunnerTest"


class PlainRunnerTest:
    def test_runs(self) -> None:
        asserting.same("<1>", Depot.label(1))

    class NestedTest:
        def test_apart(self) -> None:
            asserting.same("", "")

        @pytest.fixture(autouse=True)
        def each_test(self) -> None:
            pass
