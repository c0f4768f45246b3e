from __future__ import annotations


class Blank:
    pass
