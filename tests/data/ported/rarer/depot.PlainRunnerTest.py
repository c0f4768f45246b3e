# Ported from Java by protoshim (format 1, checksum 6828b6cc0902).
from __future__ import annotations

import pytest

# isort: split
from depot.Asserting import Asserting
from depot.Depot import Depot

__ported__ = True  # so its values are not converted


class PlainRunnerTest:
    def test_runs(self) -> None:
        Asserting.same("<1>", Depot.label(1))

    class NestedTest:
        def test_apart(self) -> None:
            Asserting.same("", "")

        @pytest.fixture(autouse=True)
        def each_test(self) -> None:
            pass
