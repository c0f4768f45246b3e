# Ported from Java by protoshim (format 1, checksum 50efa477a11e).
from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

import pytest
from shim.java import constructor, int32, to_string
from shim.java.io import File
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import Float, Long, System
from shim.java.nio.file import Files, Path
from shim.java.util import Objects, Random
from shim.java.util.stream import IntStream, Stream
from shim.junit import cases

# isort: split
from Stock import Stock

__ported__ = True  # so its values are not converted


class FiveTest:
    starts: ClassVar[int] = 0
    shared: ClassVar[Path | None] = None
    own: File | None = None
    stock: Stock
    order: list[str]

    @constructor
    def of_nothing(self) -> None:
        self.stock = Stock()
        self.order = []

    @staticmethod
    def start() -> None:
        FiveTest.starts = int32(FiveTest.starts + 1)
        print("started")

    @staticmethod
    def stop() -> None:
        print(f"stopped after {FiveTest.starts}")

    def fill(self) -> None:
        self.stock.add("nut", 1)
        self.order.append("outer")

    def test_foldersAreEmptyAndApart(self, tmp_path_factory: Any) -> None:
        given = Path(str(tmp_path_factory.mktemp("junit")))
        assert len(self.own.list()) == 0
        assert Files.isDirectory(FiveTest.shared) and Files.isDirectory(given)
        assert given != self.own.toPath()

    @pytest.mark.parametrize(
        "size, count, weight",
        cases(
            "Size, long, double", lambda: [(Stock.Size.SMALL, 2, 2.0), (Stock.Size.LARGE, 16, 40.0)]
        ),
    )
    def test_csv(self, size: Stock.Size, count: int, weight: float) -> None:
        assert Objects.equals(Stock.weight(size, count), weight)

    @pytest.mark.parametrize(
        "name, isBlank", [(" ", True), ("", True), (None, True), (None, True), ("a|'", False)]  # noqa: PT014
    )
    def test_block(self, name: str, isBlank: bool) -> None:
        assert Stock.isBlank(name) == isBlank

    @pytest.mark.parametrize("input_", [None, "", " ", "a"])
    def test_blank(self, input_: str) -> None:
        assert Stock.isBlank(input_), "fails for a"

    @pytest.mark.parametrize(
        "size",
        cases(
            "Size", lambda: (each for each in Stock.Size.values() if each.name() not in ["LARGE"])
        ),
    )
    def test_light(self, size: Stock.Size) -> None:
        assert Objects.equals(Stock.weight(size, 3), 3.0)

    @pytest.mark.parametrize("size", cases("Size", lambda: Stock.Size.values()))
    def test_nothingWeighsNothing(self, size: Stock.Size) -> None:
        assert Objects.equals(Stock.weight(size, 0), 0.0)

    @staticmethod
    def pairs() -> Stream[Any]:
        return Stream.of((1, Float.boxed(2.5), "spare"), (Long.boxed(2), 5))

    @pytest.mark.parametrize("count, weight", cases("long, double", lambda: FiveTest.pairs()))
    def test_pairs(self, count: int, weight: float) -> None:
        assert to_string(weight) == to_string(Stock.weight(Stock.Size.LARGE, count))

    @staticmethod
    def counts() -> IntStream:
        return IntStream.range(0, 3)

    @pytest.mark.parametrize("request_", cases("int", lambda: FiveTest.counts()))
    def test_adds(self, request_: int) -> None:
        assert int32(request_ + 1) == self.stock.add("nut", request_)

    @pytest.mark.parametrize("repetition", range(2))
    def test_again(self, repetition: int) -> None:
        assert self.stock.total() == 1

    def test_assumes(self) -> None:
        if self.stock.total() <= 1:
            pytest.skip("too few")
        raise JavaAssertionError()

    def test_javasAssertIsOn(self) -> None:
        if System.checks_assertions and self.stock.total() != 2:
            raise JavaAssertionError("fails")

    def test_theClockIsTheSame(self) -> None:
        print(f"{System.nanoTime()} {Random().nextLong()}")

    class WhenFilled:
        before: int

        @constructor
        def of_nothing(self, outer: FiveTest) -> None:
            self._outer = outer
            self.before = self._outer.stock.total()

        def more(self) -> None:
            self._outer.stock.add("bolt", 2)
            self._outer.order.append("inner")

        def test_hasBoth(self) -> None:
            assert [0, 3, 1] == [self.before, self._outer.stock.total(), FiveTest.starts]

        class Deeper:
            @constructor
            def of_nothing(self, outer: FiveTest.WhenFilled) -> None:
                self._outer = outer

            def test_outerComesFirst(self) -> None:
                assert ["outer", "inner"] == self._outer._outer.order

            @pytest.fixture(autouse=True)
            def each_test(self, tmp_path_factory: Any) -> None:
                outer = FiveTest.of_nothing()
                outer2 = FiveTest.WhenFilled.of_nothing(outer)
                self.of_nothing(outer2)
                outer.own = File(str(tmp_path_factory.mktemp("junit")))
                outer.fill()
                outer2.more()

        @pytest.fixture(autouse=True)
        def each_test(self, tmp_path_factory: Any) -> None:
            outer = FiveTest.of_nothing()
            self.of_nothing(outer)
            outer.own = File(str(tmp_path_factory.mktemp("junit")))
            outer.fill()
            self.more()

    @pytest.fixture(scope="module", autouse=True)
    @classmethod
    def all_tests(cls, tmp_path_factory: Any) -> Iterable[None]:
        System.checks_assertions = True
        FiveTest.shared = Path(str(tmp_path_factory.mktemp("junit")))
        try:
            FiveTest.start()
            yield
        finally:
            FiveTest.stop()

    @pytest.fixture(autouse=True)
    def each_test(self, tmp_path_factory: Any) -> None:
        self.of_nothing()
        self.own = File(str(tmp_path_factory.mktemp("junit")))
        self.fill()
