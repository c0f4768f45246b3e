# Ported from Java by protoshim (format 1, checksum 25d835938eff).
from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

import pytest
from shim.java import Array, constructor, initializing, java_errors, to_string
from shim.java.io import IOException
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import Exception as JavaException
from shim.java.lang import (
    IllegalArgumentException,
    NullPointerException,
    System,
)
from shim.java.util import Arrays, Collection
from shim.junit import (
    ExpectedException,
    TemporaryFolder,
    ThrowingRunnable,
    cases,
    thrown_by,
)

# isort: split
from Stock import Stock

__ported__ = True  # so its values are not converted


class FourTest:
    class Rules:
        shared: ClassVar[TemporaryFolder]
        folder: TemporaryFolder
        thrown: ExpectedException

        @constructor
        def of_nothing(self) -> None:
            self.folder = TemporaryFolder()
            self.thrown = ExpectedException.none()

        def test_files(self) -> None:
            with self.thrown:
                file = self.folder.newFile("a.txt")
                assert (
                    file.isFile()
                    and self.folder.newFolder("b", "c").isDirectory()
                    and FourTest.Rules.shared.newFile().exists()
                )
                assert len(self.folder.getRoot().list()) == 2
                thrown_by(IOException, lambda: self.folder.newFile("a.txt"))

        def test_expected(self) -> None:
            with self.thrown:
                self.thrown.expect(IllegalArgumentException)
                self.thrown.expectMessage("of nut")
                Stock().add("nut", -1)

        def test_failsWithOtherWords(self) -> None:
            with self.thrown:
                self.thrown.expectMessage("of bolt")
                Stock().add("nut", -1)

        def test_failsWithNothingThrown(self) -> None:
            with self.thrown:
                self.thrown.expect(JavaException)

        def test_nullKey(self) -> None:
            with self.thrown, pytest.raises(NullPointerException), java_errors():
                Stock().add(None, 1)

        def test_actions(self) -> None:
            with self.thrown:

                class _ThrowingRunnable(ThrowingRunnable):
                    def run(self) -> None:
                        Stock().add("nut", -2)

                thrown_by(IllegalArgumentException, _ThrowingRunnable())

        @pytest.mark.skip()
        def test_ignored(self) -> None:
            with self.thrown:
                raise JavaAssertionError()

        @pytest.fixture(scope="module", autouse=True)
        @classmethod
        def all_of_Rules(cls) -> Iterable[None]:
            with FourTest.Rules.shared:
                yield

        @pytest.fixture(autouse=True)
        def each_test(self) -> Iterable[None]:
            self.of_nothing()
            with self.folder:
                yield

    @pytest.mark.parametrize(
        "count, name", cases("int, String", lambda: FourTest.ByConstructor.data())
    )
    class ByConstructor:
        _count: int
        _name: str

        @staticmethod
        def data() -> Collection[Array[object]]:
            return Arrays.as_list(Array([Array([1, "a"]), Array([2, "b"])]))

        @constructor
        def of_int_String(self, count: int, name: str) -> None:
            self._count = count
            self._name = name

        def test_adds(self) -> None:
            assert Stock().add(self._name, self._count) == self._count

        def test_failsForTwo(self) -> None:
            assert self._count == 1

        @pytest.fixture(autouse=True)
        def each_test(self, count: int, name: str) -> None:
            self.of_int_String(count, name)

    @pytest.mark.parametrize("name", cases("String", lambda: FourTest.ByField.data()))
    class ByField:
        name: str | None = None

        @staticmethod
        def data() -> Array[object]:
            return Array(["", "\t"])

        def test_isBlank(self) -> None:
            assert Stock.isBlank(self.name)

        @pytest.fixture(autouse=True)
        def each_test(self, name: str) -> None:
            self.name = name

    class Base:
        order: str

        @constructor
        def of_nothing(self) -> None:
            self.order = ""

        def first(self) -> None:
            self.order = to_string(self.order) + "base "

        def last(self) -> None:
            assert self.order == "base heir done"

        def test_inherited(self) -> None:
            assert self.order == "base heir"

    class Heir(Base):
        @constructor
        def of_nothing_(self) -> None:
            self.of_nothing()

        def second(self) -> None:
            self.order = to_string(self.order) + "heir"

        def early(self) -> None:
            self.order = to_string(self.order) + " done"

        @pytest.fixture(autouse=True)
        def each_test(self) -> Iterable[None]:
            self.of_nothing_()
            try:
                self.first()
                self.second()
                yield
            finally:
                self.early()
                self.last()

    @pytest.fixture(scope="module", autouse=True)
    @classmethod
    def all_tests(cls) -> None:
        System.checks_assertions = True


with initializing(FourTest.Rules):
    FourTest.Rules.shared = TemporaryFolder()
