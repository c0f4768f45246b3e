from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import run
from shim.java.lang import IllegalArgumentException, String, StringBuilder
from shim.java.util.regex import Pattern, PatternSyntaxException


class RegexSyntax:
    """Each construct of a regular expression, on texts that tell it from its neighbours."""

    PATTERNS: ClassVar[list[str]] = [
        "\\d\\D",
        "\\w+",
        "\\W",
        "\\s",
        "\\S+",
        "\\h",
        "\\H+",
        "\\v",
        "\\V+",
        "\\R",
        ".",
        "(?s).",
        "(?d).",
        "^.",
        "(?m)^.",
        "(?md)^.",
        ".$",
        "(?m).$",
        "(?md).$",
        "(?d).$",
        "(?m)^",
        "(?m)$",
        "\\A.",
        ".\\z",
        ".\\Z",
        "(?d).\\Z",
        "\\B.",
        "\\A*a",
        "\\z?a",
        "\\p{Lower}+",
        "\\p{Upper}+",
        "\\p{ASCII}+",
        "\\p{Alpha}+",
        "\\p{Digit}+",
        "\\p{Alnum}+",
        "\\p{Punct}+",
        "\\p{Graph}+",
        "\\p{Print}+",
        "\\p{Blank}+",
        "\\p{Cntrl}+",
        "\\p{XDigit}+",
        "\\p{Space}+",
        "\\P{Alpha}+",
        "\\pL+",
        "\\p{IsLu}",
        "\\PL+",
        "\\p{Nd}",
        "\\0101",
        "\\07",
        "\\x41",
        "\\x{1F600}",
        "\\u00e9",
        "\\uD83D\\uDE00",
        "\\cI",
        "\\t|\\n|\\r|\\f|\\a|\\e",
        "\\.|\\[|\\\\",
        "\\Q.[\\E",
        "\\Qa",
        "\\\\Q",
        "(a)\\1",
        "(?i)(a)\\1",
        "(a)\\2",
        "(a)\\11",
        "(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)?\\10",
        "(?<n1>a)\\k<n1>",
        "(?i)é|z",
        "(?iu)é|z",
        "(?i:a)b",
        "((?i)a)b",
        "(?i)a(?-i)b",
        "(?i)[a-c]",
        "(?i)\\x61",
        "(?x) a b # c\n +",
        "(?x)[a b]",
        "a(?=b)",
        "a(?!b)",
        "(?<=a).",
        "(?<!a)b",
        "a{2}",
        "a{1,}",
        "a{1,2}?",
        "a*?b",
        "a??",
        "a|",
        "(a|b)+",
        "[]a]",
        "[^]a]+",
        "[a-]",
        "[-a]",
        "[a-c[x-z]]+",
        "[a-z&&[^b]]+",
        "[a-z&&b-y&&[^c]]+",
        "[^a-z&&b]+",
        "[^\\d\\S]",
        "[\\D\\d]{3}",
        "[^[^a]]",
        "[\\x41-\\x43]+",
        "[\\t-\\r]",
        "[a-a]",
        "[a-[c]]",
        "[\\p{Upper}é]",
        "*",
        "a|+",
        "?",
        "{",
        "(",
        "(a",
        "a)",
        "(?",
        "(?z)",
        "[a",
        "[",
        "[b-a]",
        "\\i",
        "\\xzz",
        "[\\y]",
    ]
    TEXTS: ClassVar[list[str]] = [
        "aAab ABz_09é",
        "É٣\t\xa0\u2003\x0b\x0c",
        "a\r\nb\nc\rd\x85e\u2028f\n",
        "x\r\n",
        "!/:@.[\\`{~-]\x00\x1f\x7f\x07\x1b",
        "aa1 \\Q",
        "abcdefghijj 😀 Ggf",
    ]

    @staticmethod
    def shown(text: str | None) -> str:
        out = StringBuilder()
        for c in String.toCharArray(text):
            out.append(f"<{ord(c)}>" if c < " " or c > "~" else str(c))
        return out.toString()

    @staticmethod
    def spans(pattern: Pattern) -> str:
        out = StringBuilder()
        for text in RegexSyntax.TEXTS:
            found = pattern.matcher(text)
            while found.find():
                out.append(f"{found.start()}-{found.end()} ")
            out.append("| ")
        return out.toString()

    @staticmethod
    def main(args: Sequence[str]) -> None:
        for pattern in RegexSyntax.PATTERNS:
            try:
                print(
                    f"{RegexSyntax.shown(pattern)}  {RegexSyntax.spans(Pattern.compile(pattern))}"
                )
            except PatternSyntaxException as e:
                print(RegexSyntax.shown(e.getMessage()))
        flags = [
            Pattern.CASE_INSENSITIVE,
            Pattern.MULTILINE,
            Pattern.DOTALL,
            Pattern.COMMENTS,
            Pattern.LITERAL,
            Pattern.UNIX_LINES,
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE,
            Pattern.LITERAL | Pattern.CASE_INSENSITIVE,
        ]
        for flag in flags:
            for pattern in ["^. ?", "b a", "é", ".[", "AB"]:
                try:
                    print(RegexSyntax.spans(Pattern.compile(pattern, flag)))
                except PatternSyntaxException:
                    print("refused")
        for replacement in ["$10", "$11", "$21", "\\$", "\\", "$", "$x", "${n}", "${m}"]:
            try:
                print(
                    String.replaceAll(
                        "abcdefghij", "(?<n>a)(b)(c)(d)(e)(f)(g)(h)(i)(j)", replacement
                    )
                )
            except IllegalArgumentException:
                print("refused")


if __name__ == "__main__":
    run(RegexSyntax.main)
