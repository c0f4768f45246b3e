"""The default that a schema declares for a field."""

from __future__ import annotations

from ..._jdk.lang.floats import nearest_float32
from ..._jdk.lang.integers import int32, int64
from ..._jdk.lang.text import keep_utf8
from ..schema.specs import FieldSpec
from ..values.escapes import unescape


def read_default(field: FieldSpec) -> object:
    """The stored form of a field's declared default."""
    field_type, data = field.type, field.record.payloads(7)[-1]
    if field_type.name in ("string", "bytes"):
        return keep_utf8(data) if field_type.name == "string" else unescape(data)
    text = data.decode()
    if field_type.is_integer:
        is_octal = text.lstrip("-")[:1] == "0" and text.lstrip("-").isdigit()
        return (int32 if field_type.bits == 32 else int64)(int(text, 8 if is_octal else 0))
    if field_type.name == "float" and text[-1:].isdigit():
        return nearest_float32(text)
    if field_type.is_floating:
        return float(text)
    if field_type.name == "bool":
        return text == "true"
    return 0 if field.enum.file.is_placeholder else field.enum.by_name[text].number
