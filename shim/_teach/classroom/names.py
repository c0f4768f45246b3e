"""The classes that a learner's code has without an import."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from ..._loading.loading import UnknownName, load, restore
from ..._runtime.api import EXPORTS, SchemaError, lazy, naming, pools

_WRITTEN = {
    name: package for package in EXPORTS if "protobuf" in package for name in EXPORTS[package]
}
_RUNTIMES = {"1.2.0": "4.x", "1.1.0": "3.21", "0.5.0": "3.19"}  # for a schema of one's own


class Names:
    """`own` is a teacher's schema as a descriptor set. Its names come first."""

    def __init__(self, release: str, own: bytes = b"") -> None:
        self.release, self._schemas = release, [load(release), load(pools.DEFAULT_RUNTIME)]
        if own:
            try:
                self._schemas.insert(0, restore(own, _RUNTIMES[release]))
            except SchemaError:  # it uses editions, or more of TensorFlow than this release has
                self._schemas.insert(0, restore(own, pools.DEFAULT_RUNTIME))

    def find(self, name: str) -> Any:
        """The class, or `None`."""
        for schema in self._schemas:
            if name in schema or name.removesuffix("OrBuilder") in schema:
                try:
                    return schema[name]
                except UnknownName:  # it is ambiguous
                    return None
            if name in _WRITTEN:
                return getattr(import_module(f"shim.{_WRITTEN[name]}"), name)
        return None

    @lazy
    def messages(self) -> list[str]:
        specs = (spec for schema in self._schemas for spec in schema._pool.messages())
        return list(dict.fromkeys(naming.python_qualname(spec) for spec in specs))

    def __iter__(self) -> Iterator[str]:
        types = (spec for schema in self._schemas for spec in schema._pool.types())
        tops = (spec.name for spec in types if spec.parent is spec.file)
        return iter(dict.fromkeys([*tops, *_WRITTEN]))
