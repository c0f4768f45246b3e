"""The text parser's exceptions."""

from __future__ import annotations

from ...._jdk.lang.objects import MISSING
from ...._jdk.lang.throwables import IOException
from ...._jdk.public import public
from ...schema.naming import PROTOBUF_PACKAGE


@public(PROTOBUF_PACKAGE, "TextFormat.ParseException")
class ParseException(IOException, ValueError):
    """Text that is not a valid message. Lines and columns count from 1."""

    _pickled: tuple[str, ...] = ("_line", "_column")

    def __init__(self, line: int | str, column: int = -1, message: str = MISSING) -> None:
        self._line, message = (-1, line) if isinstance(line, str) else (line, message)
        self._column = column
        super().__init__(f"{self._line}:{column}: {message}")

    def getLine(self) -> int:
        return self._line

    def getColumn(self) -> int:
        return self._column


@public(PROTOBUF_PACKAGE, "TextFormat.UnknownFieldParseException")
class UnknownFieldParseException(ParseException):
    """Java declares it for users' parsers; its own throws the plain `ParseException`."""

    _pickled = (*ParseException._pickled, "_field")

    def __init__(
        self, line: int | str, column: int = -1, unknownField: str = "", message: str = MISSING
    ) -> None:
        super().__init__(line, column, message)
        self._field = unknownField

    def getUnknownField(self) -> str:
        return self._field
