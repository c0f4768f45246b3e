from __future__ import annotations


class Counter:
    count: int = 0
