"""Rewrites one of Java's regular expressions for Python's `re`."""

from __future__ import annotations

import re
import sys
import unicodedata
from functools import cache
from itertools import groupby

from ..lang.exceptions import PatternSyntaxException
from ..lang.text import joined

FLAGS = {"d": 1, "i": 2, "x": 4, "m": 8, "s": 32, "u": 64, "U": 256}
LITERAL = 16
_ANY = r"[\s\S]"
_BREAKS = r"\n\r\x85\u2028\u2029"
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "a": "\a", "e": "\x1b"}
_CLASSES = {
    "d": "0-9",
    "w": "a-zA-Z0-9_",
    "s": r" \t\n\x0b\f\r",
    "h": r" \t\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000",
    "v": r"\x0b\f" + _BREAKS,
}
_POSIX = {
    "Lower": "a-z",
    "Upper": "A-Z",
    "ASCII": r"\x00-\x7f",
    "Alpha": "a-zA-Z",
    "Digit": "0-9",
    "Alnum": "a-zA-Z0-9",
    "Punct": r"!-/:-@\[-`{-~",
    "Graph": "!-~",
    "Print": " -~",
    "Blank": r" \t",
    "Cntrl": r"\x00-\x1f\x7f",
    "XDigit": "0-9a-fA-F",
    "Space": _CLASSES["s"],
}
_HEX = "[0-9a-fA-F]"
_BROKEN_CODES = {  # each ends just before what is wrong
    rf"x\{{{_HEX}+": "Unclosed hexadecimal escape sequence",
    f"x{_HEX}?": "Illegal hexadecimal escape sequence",
    f"u{_HEX}*": "Illegal Unicode escape sequence",
}
_CODE = re.compile(
    rf"0([0-3][0-7]{{2}}|[0-7]{{1,2}})|x\{{({_HEX}+)\}}|x({_HEX}{{2}})"
    rf"|u([dD][89abAB]{_HEX}{{2}}\\u[dD][c-fC-F]{_HEX}{{2}}|{_HEX}{{4}})|c(.)"
)
_QUANTIFIER = re.compile(r"([?*+]|\{\d+(?:,\d*)?\})[?+]?")
_GROUP = re.compile(
    r"\?(?:<([a-zA-Z][a-zA-Z0-9]*)>|(<?[=!]|>)|([idmsuxU]*)(?:-([idmsuxU]*))?([:)]))"
)


class UnsupportedPattern(NotImplementedError):
    """Java takes it, and it has no exact counterpart here."""


@cache
def _category(name: str) -> str:
    def is_member(code: int) -> bool:
        return unicodedata.category(chr(code)).startswith(name)

    runs = (list(run) for is_in, run in groupby(range(0x110000), is_member) if is_in)
    return "".join(rf"\U{run[0]:08x}-\U{run[-1]:08x}" for run in runs)


class _Rewriting:
    def __init__(self, source: str, flags: int) -> None:
        quoted = r"\\Q(.*?)(?:\\E|\Z)|\\."
        self.source = re.sub(quoted, self.unquoted, source, flags=re.DOTALL)
        self.original, self.flags, self.at, self.groups = source, flags, 0, 0

    @staticmethod
    def unquoted(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else "".join(rf"\x{{{ord(c):x}}}" for c in found[1])

    def error(self, problem: str, index: int | None = None) -> PatternSyntaxException:
        index = self.at - 1 if index is None else index
        caret = "\n" + " " * index + "^" if index < len(self.original) else ""
        return PatternSyntaxException(f"{problem} near index {index}\n{self.original}{caret}")

    def has(self, flag: str) -> bool:
        return bool(self.flags & FLAGS[flag])

    def match(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self.source, self.at):
            self.at = found.end()
        return found

    def peek(self) -> str:
        if self.has("x"):
            self.match(r"(?:\s|#.*)*")
        return self.source[self.at : self.at + 1]

    def take(self) -> str:
        character = self.peek()
        self.at += 1
        return character

    def cased(self, expression: str) -> str:
        return f"(?i{'u' if self.has('u') else ''}:{expression})" if self.has("i") else expression

    def alternatives(self) -> str:
        parts = []
        while self.peek() not in ("", ")"):
            if self.has("U"):
                raise UnsupportedPattern("UNICODE_CHARACTER_CLASS")
            parts.append(atom := self.atom())
            self.peek()
            if atom not in ("|", "") and (repeat := self.match(_QUANTIFIER)):
                if repeat[0] == repeat[1] + "+":
                    self.require_atomic_groups()
                is_anchor = atom in (r"\A", r"\Z", r"\b")
                parts[-1] = (f"(?:{atom})" if is_anchor else atom) + repeat[0]
        return "".join(parts)

    def require_atomic_groups(self) -> None:
        if sys.version_info < (3, 11):
            raise UnsupportedPattern(
                "a possessive quantifier or an atomic group before Python 3.11"
            )

    def atom(self) -> str:
        character = self.take()
        if character in "*+?":
            raise self.error(f"Dangling meta character '{character}'")
        match character:
            case "|":
                return "|"
            case "{":
                raise self.error("Illegal repetition", self.at)
            case "(":
                return self.group()
            case "[":
                return self.cased(self.character_class())
            case ".":
                return _ANY if self.has("s") else f"[^{self.breaks()}]"
            case "^":
                after_break = rf"(?:\A|(?<=[{self.breaks()}]){self.not_in_crlf()})(?!\Z)"
                return f"(?:{after_break})" if self.has("m") else r"\A"
            case "$":
                return self.line_end(self.has("m"))
            case "\\":
                return self.escape()
        return self.cased(re.escape(character))

    def breaks(self) -> str:
        return r"\n" if self.has("d") else _BREAKS

    def not_in_crlf(self) -> str:
        return "" if self.has("d") else r"(?!(?<=\r)\n)"

    def line_end(self, is_any_line: bool) -> str:
        ending = r"\n" if self.has("d") else rf"(?:\r\n|[{_BREAKS}])"
        return rf"(?:\Z|{self.not_in_crlf()}(?={ending}" + ("))" if is_any_line else r"\Z))")

    def group(self) -> str:
        outer, opening = self.flags, "("
        found = self.match(_GROUP)
        if not found and self.peek() == "?":
            raise self.error("Unknown inline modifier", self.at + 1)
        if not found or found[1]:
            self.groups += 1
            opening = f"(?P<{found[1]}>" if found else "("
        elif found[2]:
            if found[2] == ">":
                self.require_atomic_groups()
            opening = "(?" + found[2]
        else:
            on, off = (sum(FLAGS[flag] for flag in set(found[n] or "")) for n in (3, 4))
            self.flags, opening = (self.flags | on) & ~off, "(?:"
            if found[5] == ")":
                return ""
        inside = self.alternatives()
        if self.take() != ")":
            raise self.error("Unclosed group")
        self.flags = outer
        return f"{opening}{inside})"

    def escape(self) -> str:
        if found := self.match(r"k<(\w+)>"):
            return self.cased(f"(?P={found[1]})")
        if found := self.match("[1-9]"):
            number = found[0]
            while self.peek().isdigit() and int(number + self.peek()) <= self.groups:
                number += self.take()
            return self.cased(rf"(?:\{number})") if int(number) <= self.groups else "(?!)"
        if found := self.match("[AzZbBRGX]"):
            if found[0] in "GX":
                raise UnsupportedPattern("\\" + found[0])
            return {
                "A": r"\A",
                "z": r"\Z",
                "Z": self.line_end(False),
                "b": r"(?u:\b)",
                "B": r"(?!(?u:\b))",
                "R": rf"(?:\r\n|[{_CLASSES['v']}])",
            }[found[0]]
        return self.cased(self.named_class() or re.escape(self.escaped_character()))

    def named_class(self) -> str:
        if found := self.match("[dwshvDWSHV]"):
            return f"[{'^' if found[0].isupper() else ''}{_CLASSES[found[0].lower()]}]"
        if found := self.match(r"([pP])(?:\{(.*?)\}|(\w))"):
            name = found[2] or found[3]
            category = re.fullmatch("(?:Is)?([LMNPSZC][a-z]?)", name)
            members = _category(category[1]) if category else _POSIX.get(name)
            if not members:
                raise UnsupportedPattern(rf"\p{{{name}}}")
            return f"[{'^' if found[1] == 'P' else ''}{members}]"
        return ""

    def escaped_character(self) -> str:
        if found := self.match(_CODE):
            if found[1] or found[5]:
                return chr(int(found[1], 8) if found[1] else ord(found[5]) ^ 64)
            codes = [int(code, 16) for code in (found[2] or found[3] or found[4]).split("\\u")]
            if codes[0] > sys.maxunicode:
                raise self.error("Hexadecimal codepoint is too big", self.at - 2)
            return joined("".join(map(chr, codes)))
        for start, problem in _BROKEN_CODES.items():
            if self.match(start):
                raise self.error(problem, self.at)
        character = self.source[self.at : self.at + 1]
        self.at += 1
        if not character or (re.match("[a-zA-Z0-9]", character) and character not in _CONTROLS):
            raise self.error("Illegal/unsupported escape sequence")
        return _CONTROLS.get(character, character)

    def character_class(self) -> str:
        """An expression for one character. Lookaheads stand for nested sets, which `re` lacks."""
        is_negated, sides, start = self.match(r"\^"), [list[str]()], self.at
        while self.peek() != "]" or self.at == start:
            if self.match("&&"):
                sides.append([])
            else:
                sides[-1].append(self.class_member())
        self.take()
        *required, last = (_union(side) for side in sides if side)
        if is_negated and not required and re.match(r"\[(?!\^)", last):
            return "[^" + last[1:]
        whole = "".join(f"(?={side})" for side in required) + last
        return f"(?:(?!{whole}){_ANY})" if is_negated else f"(?:{whole})" if required else whole

    def class_member(self) -> str:
        if not (first := self.take()):
            raise self.error("Unclosed character class", self.at - 2)
        if first == "[":
            return self.character_class()
        if first == "\\" and (named := self.named_class()):
            return named
        last = first = self.escaped_character() if first == "\\" else first
        if self.match(r"-(?![\[\]])(?=[\s\S])"):
            last = self.escaped_character() if (last := self.take()) == "\\" else last
            if last < first:
                raise self.error("Illegal character range")
        return rf"[\U{ord(first):08x}-\U{ord(last):08x}]"


def _union(members: list[str]) -> str:
    plain = "".join(member[1:-1] for member in members if re.match(r"\[(?!\^)", member))
    others = [member for member in members if not re.match(r"\[(?!\^)", member)]
    choices = [f"[{plain}]", *others] if plain else others
    return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"


def compiled(source: str, flags: int) -> re.Pattern[str]:
    rewriting = _Rewriting(source, flags)
    if flags & LITERAL:
        return re.compile(rewriting.cased(re.escape(source)), re.ASCII)
    expression = rewriting.alternatives()
    if rewriting.take():
        raise rewriting.error("Unmatched closing ')'", rewriting.at - 2)
    try:
        return re.compile(expression, re.ASCII)
    except re.error as error:
        if "look-behind" in error.msg:
            raise UnsupportedPattern("a lookbehind of varying length") from None
        raise rewriting.error(error.msg) from None
