"""What a parser would have taken at the place where it refused some text or JSON.

The input is read again by a parser that keeps track of where it is, so that the real ones need not.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._runtime.api import (
    Builder,
    BuilderState,
    ExtensionRegistry,
    FieldPlan,
    Json,
    JsonReading,
    Layout,
    MessagePlan,
    Slot,
    TextOptions,
    TextReading,
    Throwable,
    TypeRegistry,
    builder_of,
    closest,
    json_form,
    json_object,
    plan_of,
    read_json,
)

_LISTED = 40
_JSON_FORMS = {
    "Timestamp": 'a time such as "2026-01-31T12:00:00Z"',
    "Duration": 'seconds such as "1.5s"',
    "FieldMask": 'paths in one string, such as "a.b,c"',
    "Any": 'an object whose "@type" is "type.googleapis.com/" and a type of the schema',
    "ListValue": "an array",
    "Value": "any JSON",
}
_NOT_ABOUT_THE_VALUE = ("already been set", "Hit recursion limit", "nested too deep")


class _Step(NamedTuple):
    builder: BuilderState
    name: str  # as it is written
    slot: Slot | None


def _path(trail: Sequence[_Step]) -> str:
    def spelt(step: _Step) -> str:
        if step.slot is None or step.slot.is_singular or step.slot.field.is_map:
            return step.name
        return f"{step.name}[{len(step.slot.read(step.builder._fields))}]"

    return ".".join(map(spelt, trail))


def _choices(given: str, names: Sequence[str]) -> tuple[str, str]:
    listed = ", ".join(names[:_LISTED])
    if len(names) > _LISTED:
        listed += f" and {len(names) - _LISTED} more"
    word = given.strip("\"'")[:100]
    endings = [name for name in names if word and name.lower().endswith(f"_{word.lower()}")]
    matches = endings[:2] or closest(word, names, 2)
    return listed, f" Did you mean {' or '.join(matches)}?" if matches else ""


def _no_such_field(trail: Sequence[_Step], is_json: bool) -> str:
    *outer, (builder, given, _) = trail
    spec = builder._layout.spec
    names = [field.json_name if is_json else field.name for field in spec.fields]
    listed, guess = _choices(given, names)
    place = f"In {_path(outer)}, " if outer else ""
    return f"{place}{spec.name} takes {f'the fields {listed}' if names else 'no field'}.{guess}"


def _one_value(slot: Slot, given: str, is_json: bool) -> tuple[str, str]:
    field_type = slot.type
    if field_type.name == "enum":
        listed, guess = _choices(given, list(slot.field.enum.by_name))
        return f"one of {listed}{'' if is_json else ' (with no quotes)'}", guess
    if slot.is_message:
        form = json_form(slot.child) if is_json else ""
        if form == "wrapper":
            return _one_value(slot.child.slots[0], given, is_json)
        return _JSON_FORMS.get(form, f"the fields of {slot.child.spec.name}, in braces"), ""
    if field_type.is_integer:
        low = 0 if field_type.unsigned else -(1 << field_type.bits - 1)
        return f"a whole number from {low} to {low + (1 << field_type.bits) - 1}", ""
    if field_type.is_floating:
        others = '"NaN", "Infinity" or "-Infinity"' if is_json else "nan, inf or -inf"
        return f"a number such as 1.5 or 2e-3, or {others}", ""
    if field_type.name == "bytes" and is_json:
        return "a string of base64", ""
    return "true or false" if field_type.name == "bool" else "a string in quotes, on one line", ""


def _wrong_value(trail: Sequence[_Step], given: str, is_json: bool) -> str:
    slot = trail[-1].slot
    assert slot
    what, guess = _one_value(
        slot.child.slots[1] if is_json and slot.field.is_map else slot, given, is_json
    )
    path = _path(trail)
    if not is_json:
        what = what if slot.is_message else f"a colon and {what}"
    elif slot.field.is_map:
        key = _one_value(slot.key, "", is_json)[0]
        what = f"an object in which a key is {key}, and a value {what}"
    elif not slot.is_singular:
        path, what = path.rpartition("[")[0], f"an array in which each element is {what}"
    return f"{path} takes {what}.{guess}"


class _Text(TextReading):
    trail: list[_Step]
    given = first_unknown = ""

    def field(self, builder: BuilderState, plan: MessagePlan) -> None:
        name = self.tokens.current
        self.trail.append(_Step(builder, name, builder._layout.by_name.get(name)))
        super().field(builder, plan)
        self.trail.pop()

    def skip_value(self) -> None:
        if len(self.unknown) == 1 and not self.first_unknown:
            self.first_unknown = _no_such_field(self.trail, is_json=False)
        super().skip_value()

    def value(self, builder: BuilderState, field: FieldPlan) -> None:
        self.given = self.tokens.current
        super().value(builder, field)


class _Json(JsonReading):
    trail: list[_Step]
    given = ""

    def members(
        self, element: Json, builder: Builder, plan: MessagePlan, skipped: str | None = None
    ) -> None:
        for key, item in json_object(element).items():
            field = plan.by_json_key.get(key)
            self.trail.append(_Step(builder, key, field.slot if field else None))
            super().members({key: item}, builder, plan, skipped)
            self.trail.pop()

    def value(self, element: Json, field: FieldPlan) -> object:
        self.given = element if isinstance(element, str) else ""
        return super().value(element, field)


def expectation(
    text: str, syntax: str, layout: Layout, types: TypeRegistry, extensions: ExtensionRegistry
) -> str:
    """A sentence or two; or "" where Java's own message says all."""
    builder, is_json = builder_of(layout), syntax == "json"
    reading: _Json | _Text
    if is_json:
        reading = _Json(types, False, layout.dialect)
    else:
        reading = _Text(text, TextOptions(types), extensions, builder)
    trail = reading.trail = []
    try:
        if isinstance(reading, _Text):
            reading.everything(builder)
        else:
            reading.message(read_json(text), builder, plan_of(layout))
    except RecursionError:
        return ""
    except Throwable as error:
        if isinstance(reading, _Text) and reading.first_unknown:
            return reading.first_unknown
        if not trail and str(error).startswith("Expect message object but got: [{"):
            return "For many messages, put each on a line of its own: jq -c '.[]'"
        if not trail or any(words in str(error) for words in _NOT_ABOUT_THE_VALUE):
            return ""
        if trail[-1].slot is None:
            return _no_such_field(trail, is_json)
        return _wrong_value(trail, reading.given, is_json)
    return ""
