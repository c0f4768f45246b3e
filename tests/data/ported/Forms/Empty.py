from __future__ import annotations


class Empty:
    pass
