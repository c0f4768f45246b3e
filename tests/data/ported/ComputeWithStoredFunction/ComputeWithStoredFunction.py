from __future__ import annotations

from shim.java import Array, run, to_string
from shim.java.util import HashMap


class ComputeWithStoredFunction:
    @staticmethod
    def main(args: Array[str]) -> None:
        def append(key: str | None, old: str | None) -> str:
            return f"{to_string(old)},{to_string(key)}"

        map = HashMap()
        map.compute("k", append)
        print(map)


if __name__ == "__main__":
    run(ComputeWithStoredFunction.main)
