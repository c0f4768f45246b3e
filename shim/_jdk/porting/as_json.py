"""Has `json` write Java's collections as it does Python's, where it would have refused them."""

from __future__ import annotations

import json
from typing import Any

from ..util.containers import JavaCollection
from ..util.maps import JavaMap

# Its encoder takes no other classes than `list` and `dict`, and has no registry.
_refuse = json.JSONEncoder.default


def _default(encoder: json.JSONEncoder, value: Any) -> Any:
    if isinstance(value, JavaMap):
        return dict(value.items())
    return list(value) if isinstance(value, JavaCollection) else _refuse(encoder, value)


def teach_json() -> None:
    type.__setattr__(json.JSONEncoder, "default", _default)
