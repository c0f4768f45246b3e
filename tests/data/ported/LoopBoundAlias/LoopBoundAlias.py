from __future__ import annotations

from collections.abc import Sequence

from shim.java import run


class LoopBoundAlias:
    class Work:
        items: list[str] | None = None

        def size(self) -> int:
            return len(self.items)

    @staticmethod
    def expand(work: LoopBoundAlias.Work) -> int:
        queue: list[str] = []
        work.items = queue
        queue.append("root")
        i = 0
        while i < work.size():
            if i < 3:
                queue.append("child")
            i += 1
        return len(queue)

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(LoopBoundAlias.expand(LoopBoundAlias.Work()))


if __name__ == "__main__":
    run(LoopBoundAlias.main)
