from __future__ import annotations

__ported__ = "Blank"


class Blank:
    pass
