"""Imports that wait for their first use, so that a small program starts quickly.

    if TYPE_CHECKING:
        from . import equality
    else:
        import_later(globals(), ".equality")

The module then takes the name's place, so a later use costs nothing extra.
"""

from __future__ import annotations

import atexit
import sys

from .light_typing import Any


def import_now(path: str, scope: dict[str, Any] | None = None) -> Any:
    """`importlib.import_module`, without the wait for `importlib` and `warnings`."""
    name = path.lstrip(".")
    return __import__(name, scope, None, ["__name__"], len(path) - len(name))


class _Pending:
    def __init__(self, scope: dict[str, Any], name: str, path: str) -> None:
        self._place = scope, name, path

    def _arrive(self) -> Any:
        scope, name, path = self._place
        scope[name] = import_now(path, scope)
        return scope[name]

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):  # a tool that looks through modules is no use of this one
            raise AttributeError(attribute)
        return getattr(self._arrive(), attribute)


_all_pending: list[_Pending] = []


def import_later(scope: dict[str, Any], *paths: str) -> None:
    for path in paths:
        name = path.rpartition(".")[2]
        scope[name] = _Pending(scope, name, path)
        _all_pending.append(scope[name])


def _with_descendants(classes: list[type]) -> list[type]:
    seen = set(map(id, classes))
    for cls in classes:
        subclasses: list[type] = type.__subclasses__(cls)
        for subclass in subclasses:
            if id(subclass) not in seen:
                seen.add(id(subclass))
                classes.append(subclass)
    return classes


def _program_has_finalizer() -> bool:
    owners = [cls for cls in _with_descendants([object]) if "__del__" in vars(cls)]
    homes = {str(getattr(cls, "__module__", "")) for cls in _with_descendants(owners)}
    return any(home.partition(".")[0] not in sys.stdlib_module_names for home in homes)


@atexit.register
def _last_call() -> None:
    """A `__del__` that writes messages may run after Python has stopped importing."""
    try:
        for pending in _all_pending if _program_has_finalizer() else ():  # the list grows meanwhile
            pending._arrive()
    except ImportError:  # the files have gone since the start, and most likely nothing needs them
        return
