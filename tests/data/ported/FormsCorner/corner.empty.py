from __future__ import annotations

__ported__ = "Empty"


class Empty:
    pass
