# Ported from Java by protoshim (format 1, checksum 402ec4c9e6a8).
from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pytest
from shim.java import constructor
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import System

# isort: split
from Stock import Stock


class ThreeTest:
    _stock: Stock | None = None

    @constructor
    def of_String(self, name: str) -> None:
        pass

    def setUp(self) -> None:
        self._stock = Stock()

    def tearDown(self) -> None:
        assert self._stock is not None

    def testEmpty(self) -> None:
        assert self._stock.total() == 0

    def notATest(self) -> None:
        raise JavaAssertionError()

    @pytest.fixture(scope="module", autouse=True)
    @classmethod
    def all_tests(cls) -> None:
        System.checks_assertions = True

    @pytest.fixture(autouse=True)
    def each_test(self, request: Any) -> Iterable[None]:
        self.of_String(request.node.name)
        self.setUp()
        yield
        self.tearDown()
