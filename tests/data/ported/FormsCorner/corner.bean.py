from __future__ import annotations

from shim.java import accepts, settable

__ported__ = "Bean"


@settable(url="String", size="int")
class Bean:
    # Where it is.
    url: str | None = None
    label: str
    size: int = 0
    _other: int = 0
    _only: int = 0
    secret: int = 0
    x: int = 0
    _wide: int = 0
    is_done: bool = False
    open: int

    def __init__(self) -> None:
        self.label = "l"
        self.open = 7

    def size_(self) -> int:
        return self.size

    def fetch(self) -> str:
        return self.label

    def get_as_long(self) -> int:
        return self._other

    def get_open(self) -> int:
        return self.open

    @accepts("int")
    def set_other(self, given: int) -> None:
        self._other = self.size

    @accepts("int")
    def set_wide(self, wide: int) -> None:
        self._wide = wide

    @accepts("int")
    def set_secret(self, secret: int) -> None:
        self.secret = secret

    @accepts("int")
    def set_only(self, only: int) -> None:
        self._only = only

    @accepts("int")
    def resize(self, size: int) -> None:
        self.size = size

    def shown(self) -> str:
        return f"{self._wide} {self._only}"
