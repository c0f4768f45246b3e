# Ported from Java by protoshim (format 1, checksum da91bcdc7a33).
from __future__ import annotations

import pytest
from shim.java import Array, IntArray, constructor, float32, once
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import Character, Class, Float, String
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

    @pytest.fixture(scope="module", autouse=True)
    @classmethod
    def all_tests(cls) -> None:
        SourcesTests.initialized()

    @once
    def initialized() -> None:
        print("loaded")
