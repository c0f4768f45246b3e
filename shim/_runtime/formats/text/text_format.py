"""`TextFormat`: the static methods, and the classes nested in it."""

from __future__ import annotations

from typing import TypeAlias, TypeVar, overload

from ...._jdk.io.binary import BytesLike
from ...._jdk.lang.objects import MISSING, BoxedLong
from ...._jdk.lang.text import to_utf8
from ...._jdk.public import public
from ...descriptors.registry import ExtensionRegistry
from ...messages.base import Message
from ...schema.naming import PROTOBUF_PACKAGE
from ...values import checks, escapes
from ...values.byte_string import ByteString, wrap
from ..arguments import Appendable, Readable, append_to
from . import errors as text_errors
from . import parser as text_parser
from . import printer as text_printer
from .parser import DEFAULT_PARSER
from .printer import DEFAULT_PRINTER

M = TypeVar("M", bound=Message)
_UNICODE_PRINTER = DEFAULT_PRINTER.escapingNonAscii(False)


@public(PROTOBUF_PACKAGE)
class TextFormat:
    Printer: TypeAlias = text_printer.Printer
    Parser: TypeAlias = text_parser.Parser
    ParseException: TypeAlias = text_errors.ParseException
    UnknownFieldParseException: TypeAlias = text_errors.UnknownFieldParseException
    InvalidEscapeSequenceException: TypeAlias = escapes.InvalidEscapeSequenceException

    merge = staticmethod(DEFAULT_PARSER.merge)
    print = staticmethod(DEFAULT_PRINTER.print)
    printField = staticmethod(DEFAULT_PRINTER.printField)
    printFieldToString = staticmethod(DEFAULT_PRINTER.printFieldToString)
    printFieldValue = staticmethod(DEFAULT_PRINTER.printFieldValue)
    printToString = staticmethod(DEFAULT_PRINTER.printToString)
    shortDebugString = staticmethod(DEFAULT_PRINTER.shortDebugString)
    printUnicode = staticmethod(_UNICODE_PRINTER.print)
    printUnicodeFieldValue = staticmethod(_UNICODE_PRINTER.printFieldValue)
    printToUnicodeString = staticmethod(_UNICODE_PRINTER.printToString)

    @staticmethod
    def printer() -> text_printer.Printer:
        return DEFAULT_PRINTER

    @staticmethod
    def getParser() -> text_parser.Parser:
        return DEFAULT_PARSER

    @overload
    @staticmethod
    def parse(input: str | Readable, protoClass: type[M], /) -> M: ...
    @overload
    @staticmethod
    def parse(
        input: str | Readable, extensions: ExtensionRegistry, protoClass: type[M], /
    ) -> M: ...
    @staticmethod
    def parse(input: str | Readable, second: object, third: object = MISSING, /) -> object:
        """The message of that class which the text describes."""
        cls = second if third is MISSING else third
        if not (isinstance(cls, type) and issubclass(cls, Message) and hasattr(cls, "_default")):
            checks.not_none(cls, "TextFormat.parse")
            raise checks.wrong_type(cls, "TextFormat.parse", "a message class")
        builder = cls._default.newBuilderForType()
        registry = ExtensionRegistry.getEmptyRegistry() if third is MISSING else second
        DEFAULT_PARSER.merge(input, registry, builder)
        return builder.build()

    @staticmethod
    def printUnknownFieldValue(tag: int, value: object, output: Appendable) -> None:
        append_to(output, text_printer.unknown_value_text(tag, value), "printUnknownFieldValue")

    @staticmethod
    def unsignedToString(value: int) -> str:
        """A negative number that fits an `int` is read as one, unless it is `Long(number)`."""
        number = checks.check_long(value, "TextFormat.unsignedToString")
        is_int = -(2**31) <= number < 0 and not isinstance(value, BoxedLong)
        return str(number % 2 ** (32 if is_int else 64))

    @staticmethod
    def escapeBytes(input: ByteString | BytesLike) -> str:
        return escapes.escape(checks.check_bytes(input, "TextFormat.escapeBytes"))

    @staticmethod
    def unescapeBytes(charString: str) -> ByteString:
        return wrap(escapes.unescape(to_utf8(checks.check_string(charString, "unescapeBytes"))))

    @staticmethod
    def escapeDoubleQuotesAndBackslashes(input: str) -> str:
        return input.replace("\\", "\\\\").replace('"', '\\"')
