"""`JsonFormat`, and the helpers that make JSON's own types."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ...._jdk.public import public
from ...schema.naming import UTIL_PACKAGE
from ...values import checks
from .. import type_registry
from ..well_known import well_known_class
from . import parser as json_parser
from . import printer as json_printer


@public(UTIL_PACKAGE)
class JsonFormat:
    Printer: TypeAlias = json_printer.Printer
    Parser: TypeAlias = json_parser.Parser
    TypeRegistry: TypeAlias = type_registry.TypeRegistry  # two classes in Java, that do the same

    @staticmethod
    def printer() -> json_printer.Printer:
        return json_printer.Printer()

    @staticmethod
    def parser() -> json_parser.Parser:
        return json_parser.Parser()


@public(UTIL_PACKAGE)
class Values:
    @staticmethod
    def ofNull() -> Any:
        return well_known_class("struct", "Value").newBuilder().setNullValueValue(0).build()

    @staticmethod
    def of(value: object) -> Any:
        """From a bool, number, string, `Struct` or `ListValue`, or a list or map of values."""
        struct, values = (well_known_class("struct", name) for name in ("Struct", "ListValue"))
        builder = well_known_class("struct", "Value").newBuilder()
        checks.not_none(value, "Values.of")
        if isinstance(value, Mapping):
            value = struct.newBuilder().putAllFields(value).build()
        elif isinstance(value, Iterable) and not isinstance(value, str):
            value = values.newBuilder().addAllValues(value).build()
        members = {bool: "Bool", str: "String", struct: "Struct", values: "List"}
        return getattr(builder, f"set{members.get(type(value), 'Number')}Value")(value).build()


@public(UTIL_PACKAGE)
class Structs:
    @staticmethod
    def of(*keys_and_values: object) -> Any:
        """From keys and `Value`s in turn."""
        if len(keys_and_values) % 2:
            raise TypeError("Structs.of: expected a value after each key")
        entries = dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))
        return well_known_class("struct", "Struct").newBuilder().putAllFields(entries).build()
