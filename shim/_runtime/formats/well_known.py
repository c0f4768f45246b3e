"""The classes of the well-known types."""

from __future__ import annotations

from typing import Any

from ..classes.assembly import class_of
from ..schema.pools import PROTOBUF
from ..values import checks


def well_known_class(file: str, name: str) -> Any:
    return class_of(PROTOBUF.file(f"google/protobuf/{file}.proto").types[f"google.protobuf.{name}"])


def checked_message(value: object, cls: type, where: str) -> Any:
    hint = "call build() on it first" if hasattr(value, "build") else ""
    return checks.require(value, cls, where, hint=hint)
