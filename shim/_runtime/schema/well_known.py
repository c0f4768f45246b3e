"""The well-known types that the formats treat apart."""

from __future__ import annotations

from .layout import Layout

_WRAPPED = "Bool Int32 UInt32 Int64 UInt64 String Bytes Float Double".split()
_JSON_FORMS = {f"google.protobuf.{name}Value": "wrapper" for name in _WRAPPED} | {
    f"google.protobuf.{name}": name
    for name in "Any Timestamp Duration FieldMask Struct Value ListValue".split()
}


def json_form(layout: Layout) -> str:
    return _JSON_FORMS.get(layout.spec.full_name, "")


def is_any(layout: Layout) -> bool:
    """A schema may give the name to a type with other fields."""
    if layout.spec.full_name != "google.protobuf.Any":
        return False
    shape = [(slot.number, slot.type.name, slot.is_singular) for slot in layout.slots[:2]]
    return shape == [(1, "string", True), (2, "bytes", True)]
