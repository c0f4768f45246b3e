from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string


class OwnOfNullable:
    class Box:
        @staticmethod
        def ofNullable(s: str | None) -> OwnOfNullable.Box | None:
            return None if s is None else OwnOfNullable.Box()

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print("box " + to_string(OwnOfNullable.Box.ofNullable(None)))


if __name__ == "__main__":
    run(OwnOfNullable.main)
