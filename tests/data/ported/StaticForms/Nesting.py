from __future__ import annotations

from shim.java import nested_in


class Nesting:
    @staticmethod
    def size() -> int:
        return 1

    class Third:
        def size(self) -> int:
            return Nesting.size()


@nested_in(Nesting)
class Second(Nesting.Third):
    pass
