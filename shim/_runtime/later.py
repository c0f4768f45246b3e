"""Imports that wait for their first use, so that a small program starts quickly.

    if TYPE_CHECKING:
        from . import equality
    else:
        import_later(globals(), ".equality")

The module then takes the name's place, so a later use costs nothing extra.
"""

from __future__ import annotations

from .light_typing import Any


def import_now(path: str, scope: dict[str, Any] | None = None) -> Any:
    """`importlib.import_module`, without the wait for `importlib` and `warnings`."""
    name = path.lstrip(".")
    return __import__(name, scope, None, ["__name__"], len(path) - len(name))


class _Pending:
    def __init__(self, scope: dict[str, Any], name: str, path: str) -> None:
        self._place = scope, name, path

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):  # a tool that looks through modules is no use of this one
            raise AttributeError(attribute)
        scope, name, path = self._place
        module = scope[name] = import_now(path, scope)
        return getattr(module, attribute)


def import_later(scope: dict[str, Any], *paths: str) -> None:
    for path in paths:
        name = path.rpartition(".")[2]
        scope[name] = _Pending(scope, name, path)
