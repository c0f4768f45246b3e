"""`JsonFormat.Parser`."""

from __future__ import annotations

from ...._jdk.lang.throwables import (
    IllegalArgumentException,
    RuntimeException,
    TimeParseException,
    UnsupportedOperationException,
)
from ...._jdk.public import public
from ...messages.base import Builder, builder_of
from ...schema.dialects import Dialect
from ...schema.layout import Layout, Slot
from ...schema.lazy import derived
from ...schema.naming import UTIL_PACKAGE
from ...storage import edits
from ...storage.merging import entry_message
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from ...wire.scalars import MAX_DEPTH
from ..arguments import Readable, checked_builder, text_of
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from ..util.field_masks import FieldMaskUtil, from_ascii_camel_case
from ..util.times import Durations, Timestamps
from ..well_known import is_any, json_form
from . import syntax
from .scalars import as_text, enum_number, scalar
from .syntax import Json, Number, shown

_TOO_DEEP = "Hit recursion limit."
_VALUE_MEMBERS = {type(None): 1, Number: 2, str: 3, bool: 4, dict: 5, list: 6}


@derived
def slots_by_key(layout: Layout) -> dict[str, Slot]:
    slots = (layout.by_number[field.number] for field in layout.spec.fields)
    return {key: slot for slot in slots for key in (slot.field.name, slot.field.json_name)}


class JsonReading:
    """One run over one document."""

    def __init__(self, types: TypeRegistry, lenient: bool, dialect: Dialect) -> None:
        self.types = types
        self.lenient = lenient
        self.dialect = dialect
        self.depth = 0

    def message(self, element: Json, builder: Builder) -> None:
        layout = builder._layout
        form = json_form(layout)
        if not form:
            self.members(element, builder)
        elif form == "Any":
            self.packed(element, builder)
        elif form == "Value":
            self.any_value(element, builder)
        elif form == "Struct":
            self.entries(element, builder, layout.slots[0])
        elif form == "ListValue":
            self.elements(element, builder, layout.slots[0])
        elif form == "wrapper":
            value = self.value(element, layout.slots[0])
            if value is None:
                raise Invalid()._explained("a wrapper cannot be null here")
            edits.assign(builder, layout.slots[0], value)
        elif form == "FieldMask":
            is_jdk = self.dialect.json_cases_masks_by_jdk
            read = FieldMaskUtil.fromJsonString if is_jdk else from_ascii_camel_case
            builder.mergeFrom(read(as_text(element)).toByteArray())
        else:
            try:
                parsed = (Timestamps if form == "Timestamp" else Durations).parse(as_text(element))
            except (TimeParseException, UnsupportedOperationException) as error:
                raise Invalid(f"Failed to parse {form.lower()}: {shown(element)}") from error
            builder.mergeFrom(parsed.toByteArray())

    def members(self, element: Json, builder: Builder, skipped: str | None = None) -> None:
        slots = slots_by_key(builder._layout)
        for key, item in json_object(element).items():
            if key == skipped:
                continue
            if key in slots:
                self.field(item, builder, slots[key])
            elif not self.lenient:
                raise Invalid(
                    f"Cannot find field: {key} in message {builder._layout.spec.full_name}"
                )

    def field(self, element: Json, builder: Builder, slot: Slot) -> None:
        fields = builder._fields
        if slot.is_set(fields):
            raise Invalid(f"Field {slot.field.full_name} has already been set.")
        if not slot.is_singular:
            if element is not None:
                (self.entries if slot.field.is_map else self.elements)(element, builder, slot)
        elif (value := self.value(element, slot)) is not None:
            if slot.kind == "oneof" and fields[slot.index]:
                rival = slot.layout.by_number[fields[slot.index]].field
                raise Invalid(
                    f"Cannot set field {slot.field.full_name} because another field "
                    f"{rival.full_name} belonging to the same oneof has already been set "
                )
            edits.assign(builder, slot, value)

    def entries(self, element: Json, builder: Builder, slot: Slot) -> None:
        if not isinstance(element, dict):
            raise Invalid(f"Expect a map object but found: {shown(element)}")
        key_slot, value_slot = slot.child.slots
        for text, item in element.items():
            key, value = self.value(text, key_slot), self.value(item, value_slot)
            if value is None:
                if not (self.lenient and value_slot.type.name == "enum"):
                    raise Invalid("Map value cannot be null.")
            elif slot.kind == "map":
                edits.replace(builder, slot, key, value)
            else:
                edits.append(builder, slot, entry_message(slot, key, value))

    def elements(self, element: Json, builder: Builder, slot: Slot) -> None:
        if not isinstance(element, list):
            is_list_value = slot.layout.is_shared and not slot.layout.dynamic
            error = self.dialect.json_list_value_error if is_list_value else ""
            error = error or self.dialect.json_array_error
            raise Invalid(error.format(field=slot.field.name, found=shown(element)))
        for item in element:
            if (value := self.value(item, slot)) is not None:
                edits.append(builder, slot, value)
            elif not (self.lenient and slot.type.name == "enum"):
                raise Invalid(
                    f"Repeated field elements cannot be null in field: {slot.field.full_name}"
                )

    def value(self, element: Json, slot: Slot) -> object:
        """One value in its stored form, or `None` where the field stays as it is."""
        if slot.is_message:
            if element is None and json_form(slot.child) != "Value":
                return None
            builder = builder_of(slot.child)
            self.descend()
            self.message(element, builder)
            self.depth -= 1
            return builder.build()
        is_enum = slot.type.name == "enum"
        if element is None:
            return (
                0 if is_enum and slot.field.enum.full_name == "google.protobuf.NullValue" else None
            )
        if type(element) is dict:
            name = slot.type.name.upper()
            raise Invalid(f"Invalid value: {shown(element)} for expected type: {name}")
        if is_enum:
            return enum_number(slot.field.enum, element, self.dialect, self.lenient)
        return scalar(slot.type, element, self.dialect)

    def descend(self) -> None:
        if self.depth >= MAX_DEPTH:
            raise Invalid(_TOO_DEEP)
        self.depth += 1

    def any_value(self, element: Json, builder: Builder) -> None:
        slot = builder._layout.by_number[_VALUE_MEMBERS[type(element)]]
        value = float(element) if type(element) is Number else 0 if element is None else element
        if slot.is_message:
            inner = builder_of(slot.child)
            self.message(element, inner)
            value = inner.build()
        edits.assign(builder, slot, value)

    def packed(self, element: Json, builder: Builder) -> None:
        if not is_any(builder._layout):
            raise Invalid("Invalid Any type.")
        if not (element := json_object(element)):
            return
        if "@type" not in element:
            raise Invalid(f"Missing type url when parsing: {shown(element)}")
        url = str.__str__(as_text(element["@type"]))
        layout = self.types._layout(url)
        if layout is None:
            raise Invalid(f"Cannot resolve type: {url}")
        url_slot, value_slot = builder._layout.slots[:2]
        edits.assign(builder, url_slot, url)
        content = builder_of(layout)
        self.descend()
        if not json_form(layout):
            self.members(element, content, skipped="@type")
        elif "value" in element:
            self.message(element["value"], content)
        self.depth -= 1
        edits.assign(builder, value_slot, content.build().toByteArray())


def json_object(element: Json) -> dict[str, Json]:
    if not isinstance(element, dict):
        raise Invalid(f"Expect message object but got: {shown(element)}")
    return element


@public(UTIL_PACKAGE, "JsonFormat.Parser")
class Parser:
    """Immutable: each option gives a new parser."""

    def __init__(self, types: TypeRegistry = NO_TYPES, lenient: bool = False) -> None:
        self._types = types
        self._lenient = lenient

    def usingTypeRegistry(self, registry: TypeRegistry) -> Parser:
        if self._types is not NO_TYPES:
            raise IllegalArgumentException("Only one registry is allowed.")
        return Parser(checked_registry(registry, "usingTypeRegistry"), self._lenient)

    def ignoringUnknownFields(self) -> Parser:
        return Parser(self._types, True)

    def merge(self, json: str | Readable, builder: object) -> None:
        text = text_of(json, "JsonFormat.Parser.merge")
        checked_builder(builder, "JsonFormat.Parser.merge")._parse_with(self, text)

    def _reading(self, dialect: Dialect) -> JsonReading:
        return JsonReading(self._types, self._lenient, dialect)

    def _read(self, text: str, builder: Builder) -> None:
        reading = self._reading(builder._layout.dialect)
        try:
            reading.message(syntax.read(text), builder)
        except RuntimeException as error:
            raise Invalid(error.getMessage())._explained(error.explanation) from error
        except RecursionError:
            raise Invalid(_TOO_DEEP) from None
