from __future__ import annotations

from abc import abstractmethod

__ported__ = "HasName"


class HasName:
    @abstractmethod
    def name(self) -> str:
        raise NotImplementedError
