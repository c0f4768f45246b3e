# Ported from Java by protoshim (format 1, checksum 1fb7cf8d6b4f).
from __future__ import annotations

from enum import auto
from typing import ClassVar

import pytest
from shim.java import Array, IntArray, SimpleEnum, constructor, float32, once
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    Character,
    Class,
    Float,
    Long,
    String,
)
from shim.java.util import Arrays, List, Map, Set
from shim.java.util.concurrent import TimeUnit
from shim.junit import cases

# isort: split
from depot.depot import Depot
from depot.schemas_ import cases as cases_

__ported__ = "depot.SourcesTests"


class SourcesTests:
    """Each case prints what it is given, and both sides' output is compared."""

    @staticmethod
    def show(*values: object) -> None:
        SourcesTests.initialized()
        values2 = Array(values)
        print(Depot.label(Arrays.deepToString(values2)))

    @pytest.mark.parametrize(
        "text, any_, unit, single, time, flag",
        cases(
            "CharSequence, Object, char, float, TimeUnit, boolean",
            lambda: [("a", "b", "c", float32(0.1), TimeUnit.DAYS, True)],
        ),
    )
    def test_converted(
        self, text: str, any_: object, unit: str, single: float, time: TimeUnit, flag: bool
    ) -> None:
        SourcesTests.show(text, any_, Character.boxed(unit), Float.boxed(single), time, flag)

    @pytest.mark.parametrize("first, second", [("a", "none"), (None, "b")])
    def test_delimited(self, first: str, second: str) -> None:
        SourcesTests.show(first, second)

    @pytest.mark.parametrize("n", [1, 16])
    def test_alone(self, n: int) -> None:
        SourcesTests.show(n)

    @pytest.mark.parametrize("type_", cases("Class", lambda: [String, Depot]))
    def test_classes(self, type_: type) -> None:
        SourcesTests.show(Class.getSimpleName(type_))

    @pytest.mark.parametrize(
        "size",
        cases("Size", lambda: (each for each in Depot.Size.values() if each.name() in ["LARGE"])),
    )
    def test_named(self, size: Depot.Size) -> None:
        SourcesTests.show(size)

    @pytest.mark.parametrize("text, n", cases("String, int", lambda: cases_.packed()))
    def test_elsewhere(self, text: str, n: int) -> None:
        SourcesTests.show(text, n, cases_.first(("x",)))

    @pytest.mark.parametrize("given", [List.of()])
    def test_no_list(self, given: List[str]) -> None:
        SourcesTests.show(given)

    @pytest.mark.parametrize("given", [Set.of()])
    def test_no_set(self, given: Set[str]) -> None:
        SourcesTests.show(given)

    @pytest.mark.parametrize("given", [Map.of()])
    def test_no_map(self, given: Map[str, str]) -> None:
        SourcesTests.show(given)

    @pytest.mark.parametrize("given", [IntArray([])])
    def test_no_array(self, given: IntArray) -> None:
        SourcesTests.show(given)

    @pytest.mark.parametrize("given", [None])
    def test_nothing(self, given: str) -> None:
        SourcesTests.show(given)

    def test_limited(self) -> None:
        assert Depot.label(1) == "<1>"

    def test_assumes(self) -> None:
        if True:
            pytest.skip("an assumption does not hold")

    def _test_that_is_none(self) -> None:
        raise JavaAssertionError()

    class Inside:
        @constructor
        def of_nothing(self, outer: SourcesTests) -> None:
            self._outer = outer

        def test_runs(self) -> None:
            SourcesTests.show("inside")

        @pytest.fixture(autouse=True)
        def each_test(self) -> None:
            outer = SourcesTests()
            self.of_nothing(outer)

    GREETING: ClassVar[str]

    @staticmethod
    def first() -> None:
        SourcesTests.initialized()
        print(SourcesTests.GREETING)

    class Tone(SimpleEnum):
        LOW = auto()

        @staticmethod
        def values_int(n: int) -> Array[SourcesTests.Tone] | None:
            return None

    @staticmethod
    def unnamed() -> IntArray:
        SourcesTests.initialized()
        print("asked after " + SourcesTests.GREETING)
        return IntArray([4])

    @pytest.mark.parametrize("tone", cases("Tone", lambda: SourcesTests.Tone.values()))
    def test_every_tone(self, tone: SourcesTests.Tone) -> None:
        SourcesTests.show(tone)

    @pytest.mark.parametrize("n", cases("long", lambda: SourcesTests.unnamed()))
    def test_unnamed(self, n: int) -> None:
        SourcesTests.show(Long.boxed(n))

    @pytest.mark.parametrize("self_, tmp_path_factory_, each_test_, all_tests_", [(1, 2, 3, 4)])
    def test_like_fixtures(
        self, self_: int, tmp_path_factory_: int, each_test_: int, all_tests_: int
    ) -> None:
        SourcesTests.show(self_, tmp_path_factory_, each_test_, all_tests_)

    @pytest.mark.parametrize("first, second", [("a", None), ("b", "")])
    def test_blanks(self, first: str, second: str) -> None:
        SourcesTests.show(first, second)

    @pytest.fixture(scope="module", autouse=True)
    @classmethod
    def all_tests(cls) -> None:
        SourcesTests.initialized()
        SourcesTests.first()

    @once
    def initialized() -> None:
        print("loaded")
        SourcesTests.GREETING = String.trim("set up")
