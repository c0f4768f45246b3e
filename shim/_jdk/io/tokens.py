"""`StreamTokenizer`."""

from __future__ import annotations

from ..lang.objects import JavaObject
from ..lang.text import joined
from ..porting.nulls import nonnull
from ..public import public
from .readers import Reader

_SPACE, _DIGIT, _LETTER, _QUOTE, _COMMENT = 1, 2, 4, 8, 16
_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_OCTAL, _LINE_ENDS = list("01234567"), ("\n", "\r")


@public("java.io")
class StreamTokenizer(JavaObject):
    TT_EOF, TT_EOL, TT_NUMBER, TT_WORD = -1, 10, -2, -3
    _NOTHING = -4

    def __init__(self, reader: Reader) -> None:
        self._reader, self._ahead = nonnull(reader), ""
        self.ttype, self.nval = self._NOTHING, 0.0
        self.sval: str | None = None
        self._line, self._is_pushed, self._follows_return = 1, False, False
        self._tells_line_ends = self._lowers = self._has_slashes = self._has_stars = False
        self.resetSyntax()
        for low, high in ((0x61, 0x7A), (0x41, 0x5A), (0xA0, 0xFF)):
            self.wordChars(low, high)
        self.whitespaceChars(0, 0x20)
        self.commentChar(ord("/"))
        self.quoteChar(ord('"'))
        self.quoteChar(ord("'"))
        self.parseNumbers()

    def _classify(self, low: int, high: int, kind: int, adds: bool = False) -> None:
        for code in range(max(low, 0), min(high, 255) + 1):
            self._kinds[code] = kind | self._kinds[code] * adds

    def resetSyntax(self) -> None:
        self._kinds = [0] * 256

    def wordChars(self, low: int, high: int) -> None:
        self._classify(low, high, _LETTER, adds=True)

    def whitespaceChars(self, low: int, high: int) -> None:
        self._classify(low, high, _SPACE)

    def ordinaryChars(self, low: int, high: int) -> None:
        self._classify(low, high, 0)

    def ordinaryChar(self, code: int) -> None:
        self._classify(code, code, 0)

    def commentChar(self, code: int) -> None:
        self._classify(code, code, _COMMENT)

    def quoteChar(self, code: int) -> None:
        self._classify(code, code, _QUOTE)

    def parseNumbers(self) -> None:
        for code in b"0123456789.-":
            self._classify(code, code, _DIGIT, adds=True)

    def eolIsSignificant(self, is_on: bool) -> None:
        self._tells_line_ends = is_on

    def slashSlashComments(self, is_on: bool) -> None:
        self._has_slashes = is_on

    def slashStarComments(self, is_on: bool) -> None:
        self._has_stars = is_on

    def lowerCaseMode(self, is_on: bool) -> None:
        self._lowers = is_on

    def lineno(self) -> int:
        return self._line

    def pushBack(self) -> None:
        self._is_pushed = self.ttype != self._NOTHING

    def _peek(self) -> str:
        if not self._ahead and (code := self._reader.read_one()) >= 0:
            self._ahead = chr(code)
        return self._ahead

    def _take(self) -> str:
        unit, self._ahead = self._peek(), ""
        return unit

    def _takes(self, unit: str) -> bool:
        return self._peek() == unit and bool(self._take())

    def _kind(self, unit: str) -> int:
        return _SPACE if not unit else _LETTER if unit > "\xff" else self._kinds[ord(unit)]

    def nextToken(self) -> int:
        if not self._is_pushed:
            self.sval = None
            while (token := self._token()) is None:
                pass
            self.ttype = token
        self._is_pushed = False
        return self.ttype

    def _token(self) -> int | None:
        """None after white space or a comment."""
        if self._follows_return:
            self._takes("\n")
        self._follows_return = False
        kind = self._kind(unit := self._take())
        if not unit:
            return self.TT_EOF
        if kind & _SPACE:
            self._line += unit in _LINE_ENDS
            self._follows_return = unit == "\r"
            return self.TT_EOL if self._tells_line_ends and unit in _LINE_ENDS else None
        if kind & _DIGIT:
            return self._number(unit)
        if kind & _LETTER:
            while self._kind(self._peek()) & (_LETTER | _DIGIT):
                unit += self._take()
            self.sval = joined(unit).lower() if self._lowers else joined(unit)
            return self.TT_WORD
        if kind & _QUOTE:
            return self._quoted(unit)
        if unit == "/" and self._has_stars and self._takes("*"):
            self._skip_comment()
        elif kind & _COMMENT or (unit == "/" and self._has_slashes and self._takes("/")):
            while self._peek() not in ("", *_LINE_ENDS):
                self._take()
        else:
            return ord(unit)
        return None

    def _skip_comment(self) -> None:
        while unit := self._take():
            if unit in _LINE_ENDS:  # Java counts none that comes right after another
                self._line += 1
                if unit == "\r":
                    self._takes("\n")
                unit = self._take()
            if unit == "*" and self._takes("/"):
                return

    def _number(self, first: str) -> int:
        def is_next_in(units: str) -> bool:
            return bool(self._peek()) and self._peek() in units

        if first == "-" and not is_next_in(".0123456789"):
            return ord("-")
        if first not in "-.0123456789":
            return ord(first)
        text = first
        while is_next_in("0123456789" + "." * ("." not in text)):
            text += self._take()
        whole, scale = 0.0, 1.0  # digit by digit, since Java rounds at each
        for digit in filter(str.isdigit, text):
            whole = whole * 10 + int(digit)
        for _ in text.partition(".")[2]:
            scale *= 10
        self.nval = -whole / scale if first == "-" else whole / scale
        return self.TT_NUMBER

    def _quoted(self, quote: str) -> int:
        text = ""
        while not self._takes(quote) and self._peek() not in ("", *_LINE_ENDS):
            if (unit := self._take()) == "\\":
                unit = self._take() or "\uffff"
                if unit in _OCTAL:
                    while self._peek() in _OCTAL and len(unit) < (3 if unit[0] < "4" else 2):
                        unit += self._take()
                    unit = chr(int(unit, 8))
                else:
                    unit = _ESCAPES.get(unit, unit)
            text += unit
        self.sval = joined(text)
        return ord(quote)
