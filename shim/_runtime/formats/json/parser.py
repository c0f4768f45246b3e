"""`JsonFormat.Parser`."""

from __future__ import annotations

from ...._jdk.lang.throwables import (
    IllegalArgumentException,
    RuntimeException,
)
from ...._jdk.public import public
from ...codec.plans import plan_of
from ...messages.base import Builder
from ...schema.dialects import Dialect
from ...schema.naming import UTIL_PACKAGE
from ...values.exceptions import InvalidProtocolBufferException as Invalid
from ..arguments import Readable, checked_builder, text_of
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from . import syntax
from .reading import TOO_DEEP, JsonReading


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

    def _document(self, text: str) -> syntax.Json:
        return syntax.read(text)

    def _reading(self, dialect: Dialect) -> JsonReading:
        return JsonReading(self._types, self._lenient, dialect)

    def _read(self, text: str, builder: Builder) -> None:
        reading = self._reading(builder._layout.dialect)
        try:
            reading.message(self._document(text), builder, plan_of(builder._layout))
        except RuntimeException as error:
            raise Invalid(error.getMessage())._explained(error.explanation) from error
        except RecursionError:
            raise Invalid(TOO_DEEP) from None
