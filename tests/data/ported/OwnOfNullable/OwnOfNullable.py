from __future__ import annotations

from shim.java import Array, run, to_string
from shim.java.lang import Object


class OwnOfNullable:
    class Box(Object):
        @staticmethod
        def ofNullable(s: str | None) -> OwnOfNullable.Box | None:
            return None if s is None else OwnOfNullable.Box()

    @staticmethod
    def main(args: Array[str]) -> None:
        print("box " + to_string(OwnOfNullable.Box.ofNullable(None)))


if __name__ == "__main__":
    run(OwnOfNullable.main)
