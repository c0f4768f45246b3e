"""Gives a runtime class the name that users import it by."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TypeVar

C = TypeVar("C", bound=type)

LIBRARIES = "_libraries"  # the package, within a port, of the libraries that were ported with it


def public(package: str, qualname: str = "") -> Callable[[C], C]:
    """Tracebacks and pickles then show `shim.<package>`, never a private module."""

    def rename(cls: C) -> C:
        cls.__module__ = f"shim.{package}"
        if qualname:
            cls.__qualname__ = qualname
            cls.__name__ = qualname.rpartition(".")[2]
        return cls

    return rename


def java_class_name(cls: type) -> str:
    """What Java's `getClass().getName()` gives."""
    if "_java_name" in vars(cls):  # of one that stands for a library's class
        return str(vars(cls)["_java_name"])
    # A loaded class's `__module__` is for cloudpickle, and its own entry has the package.
    module = vars(cls).get("__module__", cls.__module__)
    path = cls.__qualname__.replace(".", "$")
    if module == "__main__":
        module = getattr(sys.modules[module].__spec__, "name", "")
    # A ported class has a module of its own name, below its package.
    module = module.rpartition(f"{LIBRARIES}.")[2]
    package = module.removeprefix("shim.").removesuffix(path.partition("$")[0]).rstrip(".")
    package = ".".join(part.removesuffix("_") for part in package.split("."))  # as in `io_`
    return f"{package}.{path}".lstrip(".")
