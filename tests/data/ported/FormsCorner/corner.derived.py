from __future__ import annotations

# isort: split
from corner.base import Base

__ported__ = "Derived"


class Derived(Base):
    pass
