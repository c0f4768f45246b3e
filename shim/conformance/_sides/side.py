"""What the shim and Java have in common as parsers of one type."""

from __future__ import annotations

from typing import Any, Protocol

from .._files import Outcome


class Side(Protocol):
    def parse(self, content: bytes | str, syntax: str = "binary") -> Any: ...

    def outcome(self, content: bytes | str, syntax: str = "binary") -> Outcome: ...
