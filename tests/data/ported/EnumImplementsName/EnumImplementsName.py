from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from enum import auto

from shim.java import SimpleEnum, run, to_string


class EnumImplementsName:
    class Named:
        @abstractmethod
        def name(self) -> str:
            raise NotImplementedError

    class Kind(Named, SimpleEnum):
        DENSE = auto()
        SPARSE = auto()
        name = SimpleEnum.name

    @staticmethod
    def main(args: Sequence[str]) -> None:
        kind = EnumImplementsName.Kind.SPARSE
        print("kind " + to_string(kind.name()))


if __name__ == "__main__":
    run(EnumImplementsName.main)
