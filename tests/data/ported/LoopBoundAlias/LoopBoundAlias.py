from __future__ import annotations

from shim.java import Array, run
from shim.java.lang import Object
from shim.java.util import ArrayList, List


class LoopBoundAlias:
    class Work(Object):
        items: List[str] | None = None

        def size(self) -> int:
            return self.items.size()

    @staticmethod
    def expand(work: LoopBoundAlias.Work) -> int:
        queue = ArrayList()
        work.items = queue
        queue.add("root")
        i = 0
        while i < work.size():
            if i < 3:
                queue.add("child")
            i += 1
        return queue.size()

    @staticmethod
    def main(args: Array[str]) -> None:
        print(LoopBoundAlias.expand(LoopBoundAlias.Work()))


if __name__ == "__main__":
    run(LoopBoundAlias.main)
