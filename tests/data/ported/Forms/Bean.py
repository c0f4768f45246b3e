from __future__ import annotations

from shim.java import accepts


class Bean:
    _url: str | None = None
    _label: str
    _size: int = 0
    _other: int = 0
    _only: int = 0
    _secret: int = 0
    _x: int = 0
    _wide: int = 0
    _done: bool = False
    open: int

    def __init__(self) -> None:
        self._label = "l"
        self.open = 7

    def getURL(self) -> str | None:
        """Where it is."""
        return self._url

    @accepts("String")
    def setURL(self, url: str) -> None:
        self._url = url

    def getSize(self) -> int:
        return self._size

    @accepts("int")
    def setSize(self, size: int) -> None:
        self._size = size

    def size(self) -> int:
        return self._size

    def label(self) -> str:
        return self._label

    def fetch(self) -> str:
        return self._label

    def getAsLong(self) -> int:
        return self._other

    def getOpen(self) -> int:
        return self.open

    @accepts("int")
    def setOther(self, given: int) -> None:
        self._other = self._size

    @accepts("int")
    def setWide(self, wide: int) -> None:
        self._wide = wide

    def getSecret(self) -> int:
        return self._secret

    @accepts("int")
    def setSecret(self, secret: int) -> None:
        self._secret = secret

    @accepts("int")
    def setOnly(self, only: int) -> None:
        self._only = only

    @accepts("int")
    def resize(self, size: int) -> None:
        self._size = size

    def isDone(self) -> bool:
        return self._done

    def getX(self) -> int:
        return self._x

    def shown(self) -> str:
        return f"{self._wide} {self._only}"
