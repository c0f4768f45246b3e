from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string
from shim.java.util import HashMap, Map


class ComputeWithStoredFunction:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        def append(key: str | None, old: str | None) -> str:
            return f"{to_string(old)},{to_string(key)}"

        map_: Map[str, str] = HashMap()
        map_.compute("k", append)
        print(map_)


if __name__ == "__main__":
    run(ComputeWithStoredFunction.main)
