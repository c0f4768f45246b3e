"""One run of `JsonFormat.Parser`."""

from __future__ import annotations

from ...._jdk.compat import mypyc_attr
from ...._jdk.lang.throwables import (
    TimeParseException,
    UnsupportedOperationException,
)
from ...codec.plans import MAP, ONEOF, REPEATED, FieldPlan, MessagePlan, plan_of
from ...messages.base import Builder, builder_of
from ...schema.dialects import Dialect
from ...schema.well_known import is_any, json_form
from ...storage import edits
from ...storage.merging import entry_message
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from ...wire.forms import BOOL, FIXED, MESSAGE, STRING
from ...wire.scalars import MAX_DEPTH
from ..holders import built, empty_builder, is_set, is_small_numeral, put, store, stored
from ..type_registry import TypeRegistry
from ..util.field_masks import FieldMaskUtil, from_ascii_camel_case
from ..util.times import Durations, Timestamps
from .scalars import as_text, enum_number, scalar
from .syntax import Json, Number, shown

TOO_DEEP = "Hit recursion limit."
_VALUE_MEMBERS = {type(None): 1, Number: 2, str: 3, bool: 4, dict: 5, list: 6}


@mypyc_attr(allow_interpreted_subclasses=True)
class JsonReading:
    """One run over one document."""

    def __init__(self, types: TypeRegistry, lenient: bool, dialect: Dialect) -> None:
        self.types = types
        self.lenient = lenient
        self.dialect = dialect
        self.depth = 0
        self.map_with_respelt_key: str | None = None  # as where 1 and 01 are one key
        self.field_with_lost_sign: str | None = None  # a double that was given as -0.0

    def message(self, element: Json, builder: Builder, plan: MessagePlan) -> None:
        form = plan.json_form
        if not form:
            self.members(element, builder, plan)
        elif form == "Any":
            self.packed(element, builder)
        elif form == "Value":
            self.any_value(element, builder)
        elif form == "Struct":
            self.entries(element, builder, plan.fields[0])
        elif form == "ListValue":
            self.elements(element, builder, plan.fields[0])
        elif form == "wrapper":
            value = self.value(element, plan.fields[0])
            if value is None:
                raise Invalid()._explained("a wrapper cannot be null here")
            store(builder, plan.fields[0], value)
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

    def members(
        self, element: Json, builder: Builder, plan: MessagePlan, skipped: str | None = None
    ) -> None:
        for key, item in json_object(element).items():
            if skipped is not None and key == skipped:
                continue
            field = plan.by_json_key.get(key)
            if field is not None:
                self.field(item, builder, field)
            elif not self.lenient:
                raise Invalid(f"Cannot find field: {key} in message {plan.layout.spec.full_name}")

    def field(self, element: Json, builder: Builder, field: FieldPlan) -> None:
        fields = builder._fields
        if is_set(field, stored(field, fields)):
            raise Invalid(f"Field {field.slot.field.full_name} has already been set.")
        if field.kind >= REPEATED:
            if element is not None and field.form == MESSAGE and field.child().is_entry:
                self.entries(element, builder, field)
            elif element is not None:
                self.elements(element, builder, field)
        elif (value := self.value(element, field)) is not None:
            if field.kind == ONEOF and fields[field.index]:
                rival = field.slot.layout.by_number[fields[field.index]].field
                raise Invalid(
                    f"Cannot set field {field.slot.field.full_name} because another field "
                    f"{rival.full_name} belonging to the same oneof has already been set "
                )
            store(builder, field, value)

    def entries(self, element: Json, builder: Builder, field: FieldPlan) -> None:
        if not isinstance(element, dict):
            raise Invalid(f"Expect a map object but found: {shown(element)}")
        key_field, value_field = field.child().fields
        for text, item in element.items():
            key, value = self.value(text, key_field), self.value(item, value_field)
            if value is None:
                if not (self.lenient and value_field.is_enum):
                    raise Invalid("Map value cannot be null.")
            elif field.kind == MAP:
                put(builder, field, key, value)
            else:
                store(builder, field, entry_message(field.slot, key, value))
        if len(builder._fields[field.index]) < len(element):
            self.map_with_respelt_key = self.map_with_respelt_key or field.name

    def elements(self, element: Json, builder: Builder, field: FieldPlan) -> None:
        if not isinstance(element, list):
            layout = field.slot.layout
            is_list_value = layout.is_shared and not layout.dynamic
            error = self.dialect.json_list_value_error if is_list_value else ""
            error = error or self.dialect.json_array_error
            raise Invalid(error.format(field=field.name, found=shown(element)))
        for item in element:
            if (value := self.value(item, field)) is not None:
                store(builder, field, value)
            elif not (self.lenient and field.is_enum):
                name = field.slot.field.full_name
                raise Invalid(f"Repeated field elements cannot be null in field: {name}")

    def value(self, element: Json, field: FieldPlan) -> object:
        """One value in its stored form, or `None` where the field stays as it is."""
        if field.form >= MESSAGE:
            plan = field.child()
            if element is None and plan.json_form != "Value":
                return None
            builder = empty_builder(plan)
            self.descend()
            self.message(element, builder, plan)
            self.depth -= 1
            return builder.build() if plan.layout.can_be_incomplete else built(builder, plan)
        if isinstance(element, str) and not field.is_enum:
            if field.form == STRING and type(element) is str:
                return element
            if BOOL < field.form < FIXED and is_small_numeral(element):
                return int(element)
        slot = field.slot
        if element is None:
            is_null = field.is_enum and slot.field.enum.full_name == "google.protobuf.NullValue"
            return 0 if is_null else None
        if isinstance(element, dict):
            name = slot.type.name.upper()
            raise Invalid(f"Invalid value: {shown(element)} for expected type: {name}")
        if field.is_enum:
            return enum_number(slot.field.enum, element, self.dialect, self.lenient)
        value = scalar(slot.type, element, self.dialect)
        if (
            type(value) is float
            and not value
            and repr(value) == "0.0"
            and as_text(element).startswith("-")
        ):
            self.field_with_lost_sign = self.field_with_lost_sign or slot.field.name
        return value

    def descend(self) -> None:
        if self.depth >= MAX_DEPTH:
            raise Invalid(TOO_DEEP)
        self.depth += 1

    def any_value(self, element: Json, builder: Builder) -> None:
        slot = builder._layout.by_number[_VALUE_MEMBERS[type(element)]]
        value: object = (
            float(element) if type(element) is Number else 0 if element is None else element
        )
        if slot.is_message:
            inner = builder_of(slot.child)
            self.message(element, inner, plan_of(slot.child))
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
            self.members(element, content, plan_of(layout), skipped="@type")
        elif "value" in element:
            self.message(element["value"], content, plan_of(layout))
        self.depth -= 1
        edits.assign(builder, value_slot, content.build().toByteArray())


def json_object(element: Json) -> dict[str, Json]:
    if not isinstance(element, dict):
        raise Invalid(f"Expect message object but got: {shown(element)}")
    return element
