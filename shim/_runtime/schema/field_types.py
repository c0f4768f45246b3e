"""Protobuf's eighteen field types."""

from __future__ import annotations

from typing import Final, NamedTuple

VARINT: Final = 0
FIXED64: Final = 1
LENGTH_DELIMITED: Final = 2
START_GROUP: Final = 3
END_GROUP: Final = 4
FIXED32: Final = 5


class FieldType(NamedTuple):
    name: str
    number: int
    wire_type: int
    java: str  # the Java type of a value; "enum" and "message" stand for the field's own class
    array_code: str = ""  # how a repeated field is stored, where an `array` can hold it
    unsigned: bool = False

    @property
    def is_integer(self) -> bool:
        return self.java in ("int", "long")

    @property
    def is_floating(self) -> bool:
        return self.java in ("float", "double")

    @property
    def is_packable(self) -> bool:
        return self.wire_type in (VARINT, FIXED32, FIXED64)

    @property
    def bits(self) -> int:
        return 64 if self.java in ("long", "double") else 32

    @property
    def is_read_wide(self) -> bool:
        """Whether Java reads its varint as 64 bits."""
        return self.java in ("long", "boolean")


ALL = (
    FieldType("double", 1, FIXED64, "double", "d"),
    FieldType("float", 2, FIXED32, "float", "f"),
    FieldType("int64", 3, VARINT, "long", "q"),
    FieldType("uint64", 4, VARINT, "long", "q", unsigned=True),
    FieldType("int32", 5, VARINT, "int", "i"),
    FieldType("fixed64", 6, FIXED64, "long", "q", unsigned=True),
    FieldType("fixed32", 7, FIXED32, "int", "i", unsigned=True),
    FieldType("bool", 8, VARINT, "boolean"),
    FieldType("string", 9, LENGTH_DELIMITED, "String"),
    FieldType("group", 10, START_GROUP, "message"),
    FieldType("message", 11, LENGTH_DELIMITED, "message"),
    FieldType("bytes", 12, LENGTH_DELIMITED, "ByteString"),
    FieldType("uint32", 13, VARINT, "int", "i", unsigned=True),
    FieldType("enum", 14, VARINT, "enum", "i"),
    FieldType("sfixed32", 15, FIXED32, "int", "i"),
    FieldType("sfixed64", 16, FIXED64, "long", "q"),
    FieldType("sint32", 17, VARINT, "int", "i"),
    FieldType("sint64", 18, VARINT, "long", "q"),
)
BY_NAME = {field_type.name: field_type for field_type in ALL}
