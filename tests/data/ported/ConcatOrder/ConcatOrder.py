from __future__ import annotations

from shim.java import Array, run, to_string
from shim.java.util import ArrayDeque, List


class ConcatOrder:
    @staticmethod
    def main(args: Array[str]) -> None:
        queue = ArrayDeque(List.of("a", "b"))
        print(f"queue {queue} next {to_string(queue.poll())}")


if __name__ == "__main__":
    run(ConcatOrder.main)
