from __future__ import annotations

__ported__ = "Nesting"


def size() -> int:
    return 1


class Third:
    def size(self) -> int:
        return size()


class Second(Third):
    pass
