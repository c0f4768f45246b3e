from __future__ import annotations

# isort: split
from Base import Base


class Derived(Base):
    pass
