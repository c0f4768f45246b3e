"""Test vectors: inputs with what real Java makes of them, as JSON Lines."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..._runtime.api import naming
from .._compare import java_of
from .._files import InputError, ShimSide, StrPath
from .._sides import JavaSide
from .mutations import inputs

VECTOR_FORMAT = 2


@dataclass(frozen=True)
class Vector:
    """Java writes `output` after parsing `input`, or else it `throws` with `message`.

    `json` is what it read, as `JsonFormat` prints it, or `None` where that cannot be printed.
    """

    type: str
    java_class: str
    release: str
    jars: list[str]
    seed: int
    index: int
    kind: str
    input: bytes
    output: bytes | None
    throws: str | None
    message: str | None
    json: Any = None  # which format 1 lacks

    def to_line(self) -> str:
        row: dict[str, Any] = {"format": VECTOR_FORMAT}
        for name, value in vars(self).items():
            row[name] = value.hex() if isinstance(value, bytes) else value
        return json.dumps(row) + "\n"


def vectors(cls: Any, count: int, seed: int = 0) -> Iterator[Vector]:
    """Edge-case and random inputs, valid and malformed. The same seed gives the same ones."""
    java, spec = JavaSide(ShimSide(cls)), cls._layout.spec
    jars = [path.name for path in java.twins.loader.paths if path.suffix == ".jar"]
    names = (spec.full_name, naming.java_name(spec), java_of(cls).release)
    for index, (kind, data) in enumerate(inputs(cls, count, seed)):
        outcome = java.outcome(data)
        text = None if outcome.throws else java.as_json(java.parse(data))
        yield Vector(*names, jars, seed, index, kind, data, *outcome, text and json.loads(text))


def read_vectors(path: StrPath) -> Iterator[Vector]:
    with Path(path).open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield _from_line(line, f"{path}, line {number}")


def _from_line(line: str, place: str) -> Vector:
    try:
        row = json.loads(line)
        version = row.pop("format")
        if version in (1, VECTOR_FORMAT):
            output = None if row["output"] is None else bytes.fromhex(row["output"])
            return Vector(**row | {"input": bytes.fromhex(row["input"]), "output": output})
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{place}: not a vector ({type(error).__name__}: {error})") from None
    raise InputError(f"{place}: format {version} needs a newer protoshim than this one")
