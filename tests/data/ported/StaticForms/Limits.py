from __future__ import annotations


class Limits:
    HIGHEST = 9
