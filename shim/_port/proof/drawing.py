"""Draws the recipes of calls: at random, from calls that Java has made, and by changing others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from ..._runtime.api import to_float32
from ..analysis.ranges import span_of
from ..model.symbols import BITS, BOXES, Type
from .recipes import Callee, Recipe
from .scalars import Scalars, is_whole_text
from .shapes import Way, heights

_SCALARS = (*BOXES, "string", "bytes")
_DEEPEST, _MOST_STEPS = 3, 4


def _fits(form: str, recorded: Any) -> bool:
    if form in ("string", "char"):
        return (
            isinstance(recorded, str)
            and is_whole_text(recorded)
            and (form != "char" or len(recorded.encode("utf-16-be")) == 2)
        )
    if form in BITS:
        return type(recorded) is int and span_of(Type(form)).has(recorded)
    return type(recorded) is (bool if form == "boolean" else float) and form != "bytes"


class Drawing:
    def __init__(
        self,
        ways: Mapping[str, list[Way]],
        seeds: Mapping[str, list[list[Any]]],
        classes: Callable[[str], Any],
    ) -> None:
        self._heights, self._seeds, self._classes = heights(ways), seeds, classes
        self._ways = {key: [x for x in each if self._has(x.needs)] for key, each in ways.items()}

    def _has(self, shapes: Sequence[str]) -> bool:
        return all(shape in self._heights for shape in shapes)

    def start(self, scalars: Scalars, rng: Random, uses_files: bool) -> None:
        self._scalars, self._rng, self._uses_files = scalars, rng, uses_files
        self._drawn = defaultdict[str, list[Recipe]](list)

    def call(self, callee: Callee, seed: list[Any] | None = None) -> Recipe:
        self._drawn.clear()
        return self._call("", callee, 0, seed)

    def _call(
        self, shape: str, callee: Callee, depth: int, seed: list[Any] | None = None
    ) -> Recipe:
        if seed is None and (seeds := self._seeds.get(callee.key)) and self._rng.random() < 0.3:
            seed = self._rng.choice(seeds)
        first = len(callee.parameters) - len(seed or ())
        parts: list[Recipe] = []
        for index, key in enumerate(callee.parameters):
            recorded = (
                self._from_record(key, seed[index - first]) if seed and index >= first else None
            )
            twin = self._twin(parts[0], key, callee) if index else None
            parts.append(recorded or twin or self._value(key, depth + 1))
        return Recipe(shape, "call", callee, parts=tuple(parts))

    def _twin(self, first: Recipe, shape: str, callee: Callee) -> Recipe | None:
        """Sometimes the call's first value again: that very object, an equal one, or nearly."""
        is_equals = callee.name == "equals" and len(callee.signature) == 1
        if first.form != "call" or not (is_equals or shape.rstrip("?") == first.shape.rstrip("?")):
            return None
        twins = [Recipe(shape, "first"), first, self.changed(first), self.changed(first)]
        return self._rng.choice([*twins, None, None, None])

    def _from_record(self, shape: str, recorded: Any) -> Recipe | None:
        for way in self._ways[shape]:
            if found := self._as_way(shape, way, recorded):
                return found
        return None

    def _as_way(self, shape: str, way: Way, recorded: Any) -> Recipe | None:
        parts: Any = recorded if isinstance(recorded, dict) else {}
        if way.form == "shape":
            return self._from_record(way.parts[0], recorded)
        if (
            way.form == "call"
            and way.callee
            and way.callee.owner.startswith(("java.", "com.google.protobuf."))
        ):
            wrapped = way.callee.parameters[:1] if len(way.callee.parameters) == 1 else ()
            inner = self._from_record(wrapped[0], recorded) if wrapped else None
            return Recipe(shape, "call", way.callee, parts=(inner,)) if inner else None
        if way.form in ("bytes", "message") and " " not in parts.get("bytes", " "):
            is_it = way.form == "bytes" or parts["type"] == way.type
            return (
                Recipe(shape, way.form, bytes.fromhex(parts["bytes"]), way.type) if is_it else None
            )
        if way.form == "elements" and self._has(way.parts) and "size" in parts:
            rows = parts.get("map") or [[each] for each in parts.get("list", parts.get("set", ()))]
            pairs = (
                pair
                for row in rows
                if len(row) == len(way.parts)
                for pair in zip(way.parts, row, strict=True)
            )
            values = tuple(
                self._from_record(*pair) or self._value(pair[0], _DEEPEST) for pair in pairs
            )
            return Recipe(shape, "elements", None, way.type, values)
        is_it = (
            recorded in way.names
            if way.form == "constant"
            else way.form in _SCALARS and _fits(way.form, recorded)
        )
        value = to_float32(recorded) if is_it and way.form == "float" else recorded
        return Recipe(shape, way.form, value, way.type) if is_it else None

    def _value(self, shape: str, depth: int) -> Recipe:
        """Often one that the call has already, so that a key is found and two things are equal."""
        rng, ways = self._rng, self._ways[shape]
        if self._drawn[shape] and rng.random() < 0.25:
            return rng.choice(self._drawn[shape])
        if depth > _DEEPEST:
            ways = [
                x for x in ways if all(self._heights[y] < self._heights[shape] for y in x.needs)
            ]
        self._drawn[shape].append(made := self._by(shape, rng.choice(ways), depth))
        return made

    def _by(self, shape: str, way: Way, depth: int) -> Recipe:
        rng, made = self._rng, Recipe(shape, way.form, None, way.type)
        match way.form:
            case "null":
                return made
            case "shape":
                return self._value(way.parts[0], depth)
            case "constant":
                return made._replace(value=rng.choice(way.names))
            case "message":
                return made._replace(value=self._scalars.message(self._classes(way.type)))
            case "elements" | "function":
                count = rng.randrange(6) if way.form == "elements" else rng.randint(1, 3)
                count = (
                    count if self._has(way.parts) and depth <= _DEEPEST else way.form == "function"
                )
                return made._replace(
                    parts=tuple(self._value(x, depth + 1) for x in way.parts * count)
                )
            case "call" if way.callee:
                usable = [step for step in way.steps if self._has(step.parameters)]
                count = rng.randint(0, _MOST_STEPS) if usable and depth < _DEEPEST else 0
                made = self._call(shape, way.callee, depth)
                return made._replace(
                    steps=tuple(self._call("", rng.choice(usable), depth) for _ in range(count))
                )
        return made._replace(
            value=self._scalars.of(way.form, self._uses_files or way.type == "path")
        )

    def changed(self, recipe: Recipe) -> Recipe:
        """With one of its parts, however deep, made a little or wholly different."""
        rng, inner = self._rng, [*recipe.parts, *recipe.steps]
        if inner and (not recipe.shape or rng.random() < 0.75):
            at = rng.randrange(len(inner))
            inner[at] = self.changed(inner[at])
            parts, steps = inner[: len(recipe.parts)], inner[len(recipe.parts) :]
            return recipe._replace(parts=tuple(parts), steps=tuple(steps))
        if not recipe.shape:
            return recipe
        if recipe.form in _SCALARS and rng.random() < 0.6:
            return recipe._replace(value=self._scalars.changed(recipe.form, recipe.value))
        other = self._value(recipe.shape, 1)
        if rng.random() < 0.5 and (other.form, other.type) == (recipe.form, recipe.type):
            return self._joined(recipe, other)
        return other

    @staticmethod
    def _joined(first: Recipe, second: Recipe) -> Recipe:
        if first.form == "message":  # which merges them
            return first._replace(value=first.value + second.value)
        if first.form == "elements":
            return first._replace(parts=first.parts + second.parts)
        is_same_class = first.form == "call" and first.value.owner == second.value.owner
        return first._replace(steps=first.steps + second.steps) if is_same_class else second
