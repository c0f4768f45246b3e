from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.com.google.common.base import Joiner, Splitter
from shim.java import (
    Array,
    ByteArray,
    CharArray,
    char,
    java_errors,
    run,
    to_string,
    typed,
)
from shim.java.io import ByteArrayInputStream, StringReader, StringWriter
from shim.java.lang import (
    Character,
    ClassCastException,
    Long,
    String,
    StringBuilder,
)
from shim.java.lang import Exception as JavaException
from shim.java.nio.charset import Charset
from shim.java.security import MessageDigest
from shim.java.util import (
    UUID,
    ArrayList,
    Arrays,
    Base64,
    HexFormat,
    List,
    Properties,
    Scanner,
)
from shim.java.util.regex import Matcher, Pattern, PatternSyntaxException


class TextEdges:
    class Step(Protocol):
        def __call__(self) -> object: ...

    class Act(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def show(step: TextEdges.Step) -> None:
        try:
            with java_errors():
                print(to_string(step()))
        except JavaException as e:
            print(to_string(e))

    @staticmethod
    def act(act: TextEdges.Act) -> None:
        def get() -> object:
            act()
            return "done"

        TextEdges.show(get)

    @staticmethod
    def all(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.deepToString(values2))

    @staticmethod
    def characters() -> None:
        for code in [
            0,
            0x1C,
            ord("X"),
            ord("0"),
            0x1C6,
            0x2160,
            0xD7FF,
            0xD800,
            0xDBFF,
            0xDC00,
            0xDFFF,
            0xE000,
            0xFFFF,
            0x10000,
            0x10FFFF,
            0x110000,
            -1,
        ]:
            unit = char(code)
            TextEdges.all(
                Character.isWhitespace(code),
                Character.toUpperCase(code),
                Character.getNumericValue(code),
                Character.isSupplementaryCodePoint(code),
                Character.isSurrogate(unit),
                Character.isHighSurrogate(unit),
                Character.isLowSurrogate(unit),
                String.indexOf("X\x00\U0010ffff", code),
            )
            TextEdges.show(lambda *, code=code: len(Character.toChars(code)))

    @staticmethod
    def strings() -> None:
        TextEdges.all(
            String.length(String.strip("\u2003a\xa0")),
            String.stripLeading(" a ") + "|",
            "|" + String.stripTrailing(" a "),
            String.isBlank("\x85"),
            String.isBlank("\xa0"),
            String.indent("a\nb", 1),
        )
        TextEdges.all(
            String.lastIndexOf("abc", "a", -1),
            String.lastIndexOf("abc", "ab", -1),
            String.regionMatches("abc", -1, "c", 0, 0),
            String.regionMatches("abc", 0, "a", -1, 0),
            String.regionMatches("abc", 0, "A", 0, 1),
            String.regionMatches("abc", False, 0, "A", 0, 1),
            String.regionMatches("abc", 3, "", 0, 0),
            String.regionMatches("abc", 2, "c", 0, 1),
        )
        TextEdges.all(
            typed(String.split("a,b,,", ","), String),
            typed(String.split("a,b,,", ",", -1), String),
            typed(String.split(",,", ","), String),
            typed(String.split("", ","), String),
            typed(String.split("a.b", "."), String),
            typed(String.split("XX", "X"), String),
            String.valueOf(CharArray(["a", "b", "c"]), 1, 2),
        )
        TextEdges.show(lambda: Character.boxed(String.charAt("abc", 3)))
        TextEdges.show(
            lambda: StringBuilder(0).append("abcd", 1, 3).append(CharArray(["x", "y"]), 1, 1)
        )
        TextEdges.show(lambda: StringBuilder(-1))
        TextEdges.show(lambda: Character.boxed(StringBuilder("ab").charAt(2)))
        TextEdges.show(lambda: StringBuilder("ab").insert(3, "x"))
        TextEdges.show(lambda: StringBuilder("ab").delete(2, 1))
        TextEdges.act(lambda: StringBuilder("ab").setLength(-1))
        TextEdges.show(lambda: Charset.forName("a b"))
        TextEdges.all(Charset.forName("latin1"), Charset.forName("utf8"), Charset.forName("ascii"))

    @staticmethod
    def found(pattern: str | None, flags: int, text: str) -> None:
        try:
            matcher = Pattern.compile(pattern, flags).matcher(text)
            spans: List[str] = ArrayList()
            while matcher.find():
                spans.add(f"{matcher.start()}-{matcher.end()}")
            TextEdges.all(spans)
        except PatternSyntaxException as e:
            TextEdges.all(String.lines(e.getMessage()).findFirst())

    @staticmethod
    def patterns() -> None:
        for pattern in [
            "\\A?a",
            "\\Z*",
            "^*a",
            "\\Qa\nb\\E",
            "X",
            "\\x{zz}",
            "\\u00g0",
            "\\xg",
            "\\x1",
            "\\x{1_2}",
            "\\x{110000}",
            "\\x{10ffff}|\\x{58}",
            "\\ud83d\\ude00",
            "\\u00",
            "(?<=a)X",
            "\\1a",
            "[X]",
            "\\p{L}",
            "\\P{Lu}",
            "\\S\\s",
            "",
        ]:
            TextEdges.found(pattern, 0, "aX😀a\nb")
        for pattern in ["^", "$", ".+", "\\Z"]:
            TextEdges.found(pattern, Pattern.UNIX_LINES | Pattern.MULTILINE, "aX\r\nb\n")
        TextEdges.show(lambda: Pattern.compile("a", 512))
        TextEdges.all(
            Pattern.quote("a\\Eb"),
            Matcher.quoteReplacement("$1\\X"),
            String.matches("a\\Eb", Pattern.quote("a\\Eb")),
        )
        TextEdges.all(
            String.replaceAll(
                "abcdefghijkl", "(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)(k)", "$11|$12|$110|$1"
            ),
            String.replaceFirst("aaa", "a", "b"),
        )
        matcher = Pattern.compile("(?<!a)b|(x)?\\W").matcher("😀😀abab").region(2, 7)
        out = StringBuilder()
        while matcher.find():
            matcher.appendReplacement(out, f"<{matcher.start()} {matcher.start(1)}>")
        TextEdges.all(
            String.replaceAll(matcher.appendTail(out).toString(), "[^ -~]", "?"),
            matcher.region(5, 8).find(),
            matcher.start(),
            matcher.end(),
            matcher.find(),
        )
        TextEdges.all(Pattern.compile("b").matcher("😀😀bb").region(4, 5).matches())

    @staticmethod
    def scanning() -> None:
        in_ = Scanner("1,000 1,00 1,234.5 ∞ -99999999999 x\r\ny\rz")
        TextEdges.all(
            in_.nextInt(),
            in_.hasNextInt(),
            in_.next(),
            in_.nextDouble(),
            in_.hasNextDouble(),
            String.length(in_.next()),
        )
        TextEdges.show(lambda: in_.nextInt())
        TextEdges.all(in_.nextLine(), in_.nextLine(), in_.nextLine())
        spaces = Scanner("a \n ")
        TextEdges.all(spaces.next())
        TextEdges.show(lambda: spaces.next())
        TextEdges.show(lambda: spaces.nextLine())
        for size in range(8189, 8194):
            split = Scanner(StringReader(String.repeat("a", size) + ",,,b\r\nc")).useDelimiter(",+")
            lines = Scanner(StringReader(String.repeat("a", size) + "\r\nc"))
            TextEdges.all(
                String.length(split.next()),
                String.length(split.next()),
                String.length(lines.nextLine()),
                lines.nextLine(),
            )
        TextEdges.show(lambda: Scanner(ByteArrayInputStream(ByteArray(0)), "unknown"))

    @staticmethod
    def codecs() -> None:
        data = ByteArray(61)
        Arrays.fill(data, -5)
        data[60] = 93
        TextEdges.all(
            String.replace(Base64.getMimeEncoder().encodeToString(data), "\r\n", "|"),
            Base64.getEncoder().encodeToString(data),
            Base64.getUrlDecoder().decode("-_8"),
        )
        TextEdges.all(
            Base64.getEncoder().withoutPadding().encodeToString(ByteArray([0, 0, 23])),
            HexFormat.ofDelimiter(":").parseHex(""),
            HexFormat.ofDelimiter("\n").parseHex("01\n02"),
        )
        for text in ["abc", "0g", "123456789", "12345678901234567"]:
            TextEdges.show(lambda *, text=text: HexFormat.of().parseHex(text))
            TextEdges.show(lambda *, text=text: HexFormat.fromHexDigits(text))
            TextEdges.show(lambda *, text=text: Long.boxed(HexFormat.fromHexDigitsToLong(text)))
        digest = MessageDigest.getInstance("md5")
        TextEdges.act(lambda: digest.update(None, 0, 0))
        TextEdges.act(lambda: digest.update(data, 60, 2))
        for text in ["1-2-3-4-5", "1ffffffff-1ffff-3-4-5", String.repeat("1", 37)]:
            TextEdges.show(lambda *, text=text: UUID.fromString(text))
        TextEdges.all(UUID(1, 2).compareTo(UUID(1, 2)))

        settings = Properties(Properties())
        settings.load(StringReader("a=b\\\\\nc=d\\\\\\\n  e\nf\\ g= \\ h \\u1234X\nX=y X"))
        stored = StringWriter()
        settings.store(stored, None)
        TextEdges.all(
            String.lines(stored.toString())
            .skip(1)
            .map(lambda line: String.replace(line, "ሴ", "?"))
            .sorted()
            .toList(),
            settings.getProperty("none", "default"),
        )
        TextEdges.all(
            String.matches(String.lines(stored.toString()).findFirst().get(), "#.* 2\\d{3}")
        )
        settings[1] = 2

        def run() -> None:
            try:
                settings.store(stored, "")
            except ClassCastException:
                TextEdges.all("not a string")

        TextEdges.act(run)

    @staticmethod
    def guava() -> None:
        TextEdges.all(
            Splitter.fixedLength(2).split("abcde"),
            Splitter.onPattern("(?=[bc])").split("bacb"),
            Splitter.onPattern("(?<=a)|x").split("abxa"),
            Splitter.on(",").split(""),
            Splitter.on(",").split("a,"),
            Splitter.fixedLength(2).split(""),
            Splitter.fixedLength(2).split("ab"),
        )
        TextEdges.show(lambda: Splitter.on(",").withKeyValueSeparator("=").split("a=1,a=2"))
        TextEdges.show(
            lambda: (
                Splitter.on(",")
                .withKeyValueSeparator(Splitter.on("=").omitEmptyStrings())
                .split("=")
            )
        )
        TextEdges.show(lambda: Joiner.on(",").skipNulls().withKeyValueSeparator("="))
        TextEdges.show(
            lambda: Joiner.on(",").skipNulls().skipNulls().join(Arrays.asList("a", None))
        )
        TextEdges.show(lambda: Joiner.on(",").skipNulls().useForNull("-"))
        TextEdges.show(lambda: Joiner.on(",").useForNull("-").skipNulls())
        TextEdges.show(lambda: Joiner.on(",").useForNull("-").useForNull("+"))

    @staticmethod
    def main(args: Sequence[str]) -> None:
        TextEdges.characters()
        TextEdges.strings()
        TextEdges.patterns()
        TextEdges.scanning()
        TextEdges.codecs()
        TextEdges.guava()


if __name__ == "__main__":
    run(TextEdges.main)
