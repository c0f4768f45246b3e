from __future__ import annotations

from collections.abc import Sequence

from shim.java import run
from shim.java.lang import Object


class ToStringGivesNull:
    class Node(Object):
        name: str | None = None

        def toString(self) -> str | None:
            return self.name

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(f"node {ToStringGivesNull.Node()}")


if __name__ == "__main__":
    run(ToStringGivesNull.main)
