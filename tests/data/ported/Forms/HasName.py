from __future__ import annotations

from abc import abstractmethod


class HasName:
    @abstractmethod
    def name(self) -> str:
        raise NotImplementedError
