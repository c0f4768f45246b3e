from __future__ import annotations

from shim.java import Array, run
from shim.java.lang import Object


class ToStringGivesNull:
    class Node(Object):
        name: str | None = None

        def toString(self) -> str | None:
            return self.name

    @staticmethod
    def main(args: Array[str]) -> None:
        print(f"node {ToStringGivesNull.Node()}")


if __name__ == "__main__":
    run(ToStringGivesNull.main)
