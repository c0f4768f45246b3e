"""`DiscardUnknownFieldsParser`."""

from __future__ import annotations

from typing import Any, TypeVar

from ..._jdk.public import public
from ..schema.naming import PROTOBUF_PACKAGE
from ..wire.parser import Parser

M = TypeVar("M")


def _without_unknown_fields(message: Any) -> Any:
    builder = message.toBuilder().setUnknownFields(message.getUnknownFields().getDefaultInstance())
    for field, value in message.getAllFields().items():
        if field.getJavaType().name() == "MESSAGE":
            each = map(_without_unknown_fields, value if field.isRepeated() else [value])
            builder.setField(field, list(each) if field.isRepeated() else next(each))
    return builder.buildPartial()


@public(PROTOBUF_PACKAGE)
class DiscardUnknownFieldsParser:
    @staticmethod
    def wrap(parser: Parser[M]) -> Parser[M]:
        """A parser that drops the unknown fields of the message, and of all inside it."""
        return Parser(
            parser._default,
            lambda source, is_partial: _without_unknown_fields(parser._read(source, is_partial)),
        )
