from __future__ import annotations

from abc import abstractmethod

__ported__ = "Printable"


class Printable:
    @abstractmethod
    def toString(self) -> str:
        raise NotImplementedError
