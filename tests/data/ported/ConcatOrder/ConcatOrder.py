from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string
from shim.java.util import ArrayDeque


class ConcatOrder:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        queue = ArrayDeque(["a", "b"])
        print(f"queue {queue} next {to_string(queue.poll())}")


if __name__ == "__main__":
    run(ConcatOrder.main)
