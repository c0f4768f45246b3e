"""Gives a runtime class the name that users import it by."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TypeVar

C = TypeVar("C", bound=type)

LIBRARIES = "_libraries"  # the package, within a port, of the libraries that were ported with it
# A key of each module whose values are Java's already. Its value may be the name of its Java class.
PORTED = "__ported__"


def public(package: str, qualname: str = "") -> Callable[[C], C]:
    """Tracebacks and pickles then show `shim.<package>`, never a private module."""

    def rename(cls: C) -> C:
        cls.__module__ = f"shim.{package}"
        if qualname:
            cls.__qualname__ = qualname
            cls.__name__ = qualname.rpartition(".")[2]
        return cls

    return rename


def simple_name(cls: type) -> str:
    """A private class has an underscore before it, and an anonymous one no other name."""
    is_anonymous = (
        cls.__qualname__.endswith(f"<locals>.{cls.__name__}") or cls.__name__ == "_Lambda"
    )
    return "" if is_anonymous and cls.__name__[0] == "_" else cls.__name__.removeprefix("_")


def java_class_name(cls: type) -> str:
    """What Java's `getClass().getName()` gives."""
    if "_java_name" in vars(cls):  # of one that stands for a library's class
        return str(vars(cls)["_java_name"])
    # A loaded class's `__module__` is for cloudpickle, and its own entry has the package.
    module = vars(cls).get("__module__", cls.__module__)
    top, *nested = cls.__qualname__.split(".")
    nested = [name.removeprefix("_") for name in nested]
    path = "$".join([top, *nested])
    if isinstance(java := getattr(sys.modules.get(module), PORTED, None), str):
        is_itself = java.rpartition(".")[2] == top.removesuffix("_")
        return "$".join([java, *nested] if is_itself else [java, path.removeprefix("_")])
    if module == "__main__":
        module = getattr(sys.modules[module].__spec__, "name", "")
    # A ported class has a module of its own name, below its package.
    module = module.rpartition(f"{LIBRARIES}.")[2]
    package = module.removeprefix("shim.").removesuffix(path.partition("$")[0]).rstrip(".")
    package = ".".join(part.removesuffix("_") for part in package.split("."))  # as in `io_`
    return f"{package}.{path}".lstrip(".")
