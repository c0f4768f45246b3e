"""What the module of a port's stubs holds. The JVM starts at its first call."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from ._crossing import Crossing

C = TypeVar("C", bound=type)


class _Field:
    def __init__(self, bridge: Bridge, key: str, is_static: bool) -> None:
        self._bridge, self._key, self._is_static = bridge, key, is_static

    def __get__(self, instance: object, cls: type) -> Any:
        if self._is_static:
            return self._bridge.call(self._key)
        return self if instance is None else self._bridge.call(self._key, instance)

    def __set__(self, instance: object, value: object) -> None:
        self._bridge.call(f"{self._key}=", instance, value)


class Bridge:
    def __init__(self, jars: Mapping[str, str], packages: Mapping[str, str]) -> None:
        """`jars` has each one's SHA-256, by its coordinate or else by its path from the module.

        `packages` has the Python package of each schema, by its Java one.
        """
        self._jars, self._packages, self._scope = jars, packages, sys._getframe(1).f_globals
        self._stubs: dict[str, type] = {}
        self._crossing: Crossing | None = None
        self._starting = threading.RLock()

    def _started(self) -> Crossing:
        with self._starting:
            if self._crossing is None:
                from ._crossing import Crossing
                from ._machine import Machine

                machine = Machine(self._jars, Path(self._scope["__file__"]).parent)
                crossing = Crossing(machine, self._stubs, self._packages, self._scope)
                crossing.share_standard_streams()
                self._crossing = crossing
        return self._crossing

    def stands_for(
        self, name: str, overridden: Mapping[str, str] | None = None
    ) -> Callable[[C], C]:
        """`overridden` has the Python name of each of its methods that the port implements."""

        def register(cls: C) -> C:
            type.__setattr__(cls, "_java_name", name)
            type.__setattr__(cls, "_overridden", overridden or {})
            self._stubs[name] = cls
            return cls

        return register

    def call(self, member: str, *arguments: object, reflects: bool = False) -> Any:
        """Its object comes first among the arguments."""
        return (self._crossing or self._started()).call(member, *arguments, reflects=reflects)

    def field(self, member: str, is_static: bool = False) -> Any:
        return _Field(self, member, is_static)
