from __future__ import annotations

from abc import abstractmethod


class Printable:
    @abstractmethod
    def toString(self) -> str:
        raise NotImplementedError
