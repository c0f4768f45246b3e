"""JUnit 4's rules, as context managers."""

from __future__ import annotations

import shutil
import tempfile

from .._jdk.io.paths import File
from .._jdk.lang.exceptions import JavaAssertionError
from .._jdk.lang.throwables import IllegalStateException, IOException, Throwable
from ._thrown import caught_from


class TemporaryFolder:
    _root: File | None = None

    def create(self) -> None:
        self._root = File(tempfile.mkdtemp(prefix="junit"))

    def delete(self) -> None:
        shutil.rmtree(self.getRoot(), ignore_errors=True)

    def getRoot(self) -> File:
        if self._root is None:
            raise IllegalStateException("the temporary folder has not yet been created")
        return self._root

    def newFile(self, name: str | None = None) -> File:
        if name is None:
            return File.createTempFile("junit", None, self.getRoot())
        if not (file := File(self.getRoot(), name)).createNewFile():
            raise IOException(f"a file with the name '{name}' already exists in the test folder")
        return file

    def newFolder(self, *names: str) -> File:
        if not names:
            return File(tempfile.mkdtemp(prefix="junit", dir=self.getRoot()))
        if not (folder := File(self.getRoot(), *names)).mkdirs():
            raise IOException(f"a folder with the path '{'/'.join(names)}' already exists")
        return folder

    __enter__ = create

    def __exit__(self, *_: object) -> None:
        self.delete()


class ExpectedException:
    def __init__(self) -> None:
        self._classes: list[type] = []
        self._texts: list[str] = []

    @staticmethod
    def none() -> ExpectedException:
        return ExpectedException()

    def expect(self, cls: type) -> None:
        self._classes.append(cls)

    def expectMessage(self, text: str) -> None:
        self._texts.append(text)

    def _fits(self, error: Throwable) -> bool:
        message = error.getMessage()
        has_texts = all(message is not None and text in message for text in self._texts)
        return has_texts and all(isinstance(error, cls) for cls in self._classes)

    def __enter__(self) -> None:
        """The test itself says what it expects."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        def again() -> None:
            if error is not None:
                raise error

        if not (self._classes or self._texts):
            return False
        if (javas := caught_from(again)) is None or not self._fits(javas):
            wanted = " ".join([*(cls.__name__ for cls in self._classes), *map(repr, self._texts)])
            raise JavaAssertionError(f"expected {wanted} to be thrown") from javas
        return True
