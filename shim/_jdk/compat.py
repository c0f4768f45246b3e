"""What `typing` lacks on Python 3.10, and what only mypyc needs."""

import sys
from typing import TYPE_CHECKING

if sys.version_info >= (3, 11):
    from typing import Self
else:
    from typing_extensions import Self

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**options):
        return lambda cls: cls


__all__ = ["Self", "mypyc_attr"]
