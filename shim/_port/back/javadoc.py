"""Javadoc as a docstring in Google's style, with no tags and no HTML."""

from __future__ import annotations

import html
import re
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

Spelling = Callable[[str], str]  # of a member's name
_WIDTH = 84
_SECTIONS = {
    **{"param": "Args", "return": "Returns", "returns": "Returns"},
    **dict.fromkeys(("throws", "exception"), "Raises"),
    **{"see": "See Also", "implNote": "Note", "implSpec": "Note", "apiNote": "Note"},
}
_INLINE = re.compile(r"\{@(\w+)[ \t]*((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_PREFORMATTED = re.compile(r"(?is)<pre\b[^>]*>(.*?)</pre\s*>")
_ELEMENTS = "b|big|blockquote|br|caption|center|cite|code|dd|dfn|div|dl|dt|em|font|h[1-6]|hr|i|img|"
_ELEMENTS += "li|ol|p|pre|small|span|strong|sub|sup|table|tbody|td|th|thead|tr|tt|u|ul|var|a"
_MARKUP = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), text)
    for pattern, text in (
        (r"<!--.*?-->", ""),
        (r"<a\s[^>]*?href=[\"']?(https?:[^\"'\s>]+)[^>]*>\s*(.*?)\s*</a>", r"\2 (\1)"),
        (r"</?(code|tt)>", "`"),
        (r"<sup>", "^"),
        (r"\s*<(li|dt)\b[^>]*>\s*", "\n\x00- "),
        (r"\s*<(br|tr)\b[^>]*>\s*", "\n\x00"),
        (r"\s*</t[dh]>\s*<t[dh]\b[^>]*>\s*", " | "),
        (r"</?(p|ul|ol|dl|table|blockquote|div|hr|h[1-6])\b[^>]*>", "\n\n"),
        (rf"</?({_ELEMENTS})(\s[^>]*|/)?>", ""),
    )
]


def _reference(text: str, spelled: Spelling) -> str:
    """`Foo#bar(int) label` is its label, or else `Foo.bar`."""
    found = re.fullmatch(r"(?s)([\w.$]*)(?:#([\w$]+))?(\([^)]*\))?\s*(.*)", text.strip())
    if not found or not (found[1] or found[2]):
        return text.strip('"')
    name = ".".join(filter(None, [found[1], found[2] and spelled(found[2])]))
    return found[4] or f"`{name}`"


def _inline(text: str, spelled: Spelling, mark: str = "`") -> str:
    def written(found: re.Match[str]) -> str:
        tag, inside = found.groups()
        if tag in ("link", "linkplain", "value"):
            return _reference(inside, spelled) or "this value"
        is_in_line = tag == "code" and mark  # a block keeps its first line's indent
        return html.escape(f"{mark}{inside.strip()}{mark}" if is_in_line else inside)

    return _INLINE.sub(written, text)


def _paragraphs(text: str, spelled: Spelling, width: int) -> Iterator[list[str]]:
    for index, part in enumerate(_PREFORMATTED.split(text)):
        if index % 2:
            code = re.sub(rf"(?i)</?({_ELEMENTS})>", "", _inline(part, spelled, ""))
            lines = textwrap.dedent(html.unescape(code).strip("\n")).rstrip().split("\n")
            yield [f"    {line}".rstrip() for line in lines]
            continue
        part = _inline(part, spelled)
        for pattern, plain in _MARKUP:
            part = pattern.sub(plain, part)
        for paragraph in re.split(r"\n\s*\n", html.unescape(part).replace("``", "`")):
            items = re.split(r"\x00|\n(?=\s*(?:[-*]|\d+[.)]) )", paragraph)
            yield [line for item in items for line in _wrapped(item, width)]


def _wrapped(text: str, width: int) -> list[str]:
    text = " ".join(text.split())
    indent = "  " * text.startswith(("- ", "* "))
    return textwrap.wrap(
        text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def _prose(text: str, spelled: Spelling, width: int = _WIDTH) -> list[str]:
    found = filter(any, _paragraphs(text, spelled, width))
    return [line for paragraph in found for line in ("", *paragraph)][1:]


def _tags(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each block tag with its text. The description comes first, with no tag."""
    tag, text = "", ""
    for line in lines:
        is_in_code = text.lower().count("<pre") > text.lower().count("</pre")
        is_in_code |= "{@" in _INLINE.sub("", text)
        if not is_in_code and (found := re.match(r"\s*@(\w+)\s*(.*)", line)):
            yield tag, text
            tag, text = found.groups()
        else:
            text += f"\n{line}"
    yield tag, text


def _entry(tag: str, text: str, parameters: Mapping[str, str], spelled: Spelling) -> list[str]:
    if tag in ("param", "throws", "exception"):
        name, text = [*text.split(None, 1), "", ""][:2]
        name = parameters.get(name, name.strip("<>").rpartition(".")[2])
        text = f"{name}: {text}" if text.strip() else name if tag != "param" else ""
    first, *rest = _prose(
        _reference(text, spelled) if tag == "see" else text, spelled, _WIDTH - 8
    ) or [""]
    indent = "    " * (_SECTIONS[tag] in ("Args", "Raises"))
    return (
        [f"    {line}".rstrip() for line in (first, *(indent + x for x in rest))] if first else []
    )


def documented(
    javadoc: Sequence[str], spelled: Spelling, parameters: Mapping[str, str] | None = None
) -> tuple[str, ...]:
    """`parameters` has each one's name in Python. None is for a field, which has no sections."""
    (_, description), *tags = _tags(javadoc)
    parts, sections = [_prose(description, spelled)], defaultdict[str, list[str]](list)
    for tag, text in tags:
        if tag in _SECTIONS and parameters is not None:
            sections[_SECTIONS[tag]] += _entry(tag, text, parameters, spelled)
        elif tag.startswith("return"):
            parts.append([] if parts[0] else _prose(text, spelled))
        elif text.strip() or tag == "deprecated":
            parts.append(_prose(f"{tag.capitalize()}: {text}".strip(": \n"), spelled))
    titles = (title for title in dict.fromkeys(_SECTIONS.values()) if sections[title])
    parts[1:1] = ([f"{title}:", *sections[title]] for title in titles)
    return tuple(line for part in filter(None, parts) for line in ("", *part))[1:]
