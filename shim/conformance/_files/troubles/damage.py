"""What happened to bytes on their way. Undoing it serves as proof, and never as a repair."""

from __future__ import annotations

import codecs
import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from ...._runtime.api import LENGTH_DELIMITED
from ...._urls import without_secrets
from ..wrappings.texts import encoding_of
from .clues import Clue
from .fixes import WRITE_BYTES
from .survey import REPLACEMENT, Sample, Survey, parses

_START = 1 << 16
IsSound = Callable[[Sample], bool]
_WRITE_AND_CLOSE = (
    "try (var out = Files.newOutputStream(path)) { message.writeTo(out); }  // closes it",
    'with open(path, "wb") as file: message.writeTo(file)  # closes it',
)
_CHECK_STATUS = (
    'if (response.statusCode() != 200) throw new IOException("HTTP " + response.statusCode());'
)
_FIXES = {
    "utf8-string": (
        "text = Base64.getEncoder().encodeToString(message.toByteArray());  // not new String",
        "text = base64.b64encode(message.toByteArray()).decode()  # never data.decode()",
    ),
    "latin1-string": (
        f"{WRITE_BYTES.java}  // no String and no Writer in between",
        f"{WRITE_BYTES.python}  # no str and no text file in between",
    ),
    "crlf": (
        f'{WRITE_BYTES.java}  // and "*.pb binary" in .gitattributes',
        f'{WRITE_BYTES.python}  # or open with "wb", not "w"',
    ),
    "trailing-newline": (
        "message.writeTo(System.out);  // not println",
        "sys.stdout.buffer.write(message.toByteArray())  # not print",
    ),
    "utf16": (
        f"{WRITE_BYTES.java}  // not a shell's >",
        f"{WRITE_BYTES.python}  # not a shell's >",
    ),
    "zero-padding": (
        "use({T}.parseFrom(ByteBuffer.wrap(buffer, 0, length)));  // keep the length",
        "use({T}.parseFrom(buffer[:length]))  # keep the length that was written",
    ),
    "truncated": _WRITE_AND_CLOSE,
    "empty-file": _WRITE_AND_CLOSE,
    "duplicate-field": (
        "for (var each : messages) each.writeDelimitedTo(out);  // so that they stay apart",
        "for each in messages: each.writeDelimitedTo(out)  # so that they stay apart",
    ),
    "cr-line-ends": (
        "text = text.replace('\\r', '\\n');",
        'text = text.replace("\\r", "\\n")',
    ),
    "html-page": (
        _CHECK_STATUS,
        "response.raise_for_status()  # and fetch the raw file, not its page",
    ),
    "plain-text": (_CHECK_STATUS, "response.raise_for_status()"),
    "lfs-pointer": (
        'new ProcessBuilder("git", "lfs", "pull").inheritIO().start().waitFor();',
        'subprocess.run(["git", "lfs", "pull"], check=True)',
    ),
}
_MARKUP = re.compile(
    r"(?is)\s*<(!doctype\s|\?xml\s|!--|(html|head|body|title|meta|script|div|h1|p|error)[\s>])"
)
_LFS = re.compile(r"\s*version https://(git-lfs|hawser)\.github\.com/spec/v1\s")


def damage_clue(name: str, evidence: str, subject: Sample) -> Clue:
    return Clue(name, evidence, subject, *_FIXES[name])


def stand_in(sample: Sample) -> Clue | None:
    """A file that arrived in place of the one that was wanted."""
    text = without_secrets(sample.data[:4096].decode(encoding_of(sample.data), "replace"))
    if _MARKUP.match(text):
        title = re.search(r"(?is)<(?:title|message)[^>]*>([^<]{1,100})", text)
        says = f', which says "{" ".join(title[1].split())}"' if title else ""
        evidence = f"It is a web page or a server's error{says}. The download failed."
        if re.match(r"(?i)\s*(index of|directory listing)", title[1] if title else ""):
            evidence = "It is the index of a folder. To read its files, end the URL with a slash."
        return damage_clue("html-page", evidence, sample)
    if _LFS.match(text):
        size = re.search(r"(?m)^size (\d{1,18})", text)
        real = f"the real one of {int(size[1]):,} bytes" if size else "the real one"
        evidence = f"It is the pointer that Git LFS leaves for a file. `git lfs pull` gets {real}."
        return damage_clue("lfs-pointer", evidence, sample)
    return None


def plain_text(sample: Sample, prose: str) -> Clue:
    prose = without_secrets(prose[:1000])
    start = textwrap.shorten(prose, 100) if " " in prose[:90] else prose[:100]
    evidence = f'It is plain words, such as a server sends for an error: "{start}"'
    return damage_clue("plain-text", evidence, sample)


def _decoded(sample: Sample, encoding: str) -> str:
    return codecs.getincrementaldecoder(encoding)().decode(sample.data, sample.is_whole)


def _may_be_next_tag(data: bytes, cls: Any) -> bool:
    """Whether a last 0a may start one more element of field 1, which is all that came before."""
    slot = cls._layout.by_number.get(1) if cls else None
    if not (slot and not slot.is_singular and slot.type.wire_type == LENGTH_DELIMITED):
        return False
    return Survey(data, cls._layout, to_the_end=True).last_number == 1


def _may_be_utf8(start: bytes) -> bool:
    try:
        _decoded(Sample(start, is_whole=False), "utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _is_half_zeros(data: bytes) -> bool:
    return data.count(0) * 2 >= len(data)


def _undone(sample: Sample, cls: Any) -> Iterator[tuple[str, str, bytes]]:
    """Each damage that the bytes may have, its evidence, and the bytes as they would have been."""
    data = sample.data
    for end in (b"\n", b"\r\n", b"\n\n", b"\r\n\r\n") if sample.is_whole else ():
        if not data.endswith(end):
            continue
        name = "trailing-newline"
        evidence = f"It is whole without its last {end.hex(' ')}, a line end as println adds one."
        if end == b"\n" and _may_be_next_tag(data[:-1], cls):
            evidence += (
                f" That is also the tag of one more element, cut off at {len(data):,} bytes. So "
                "both trailing-newline and truncated fit, and the size that was written decides."
            )
        yield name, evidence, data.removesuffix(end)
    start = data[:_START]  # which rules out most of what follows, with no pass over a large file
    is_crlf = start.count(b"\r\n") == start.count(b"\n")
    if is_crlf and (count := data.count(b"\r\n")) and count == data.count(b"\n"):
        evidence = f"Each 0a in it ({count:,}) follows a 0d, and it is whole without those."
        yield "crlf", f"{evidence} It was copied as Windows text.", data.replace(b"\r\n", b"\n")
    for charset in () if data.isascii() or not _may_be_utf8(start) else ("latin-1", "cp1252"):
        with suppress(UnicodeError):
            evidence = (
                f"It is UTF-8, and whole when each character is one byte of {charset}. "
                "It became a String in that charset, and was written in the other."
            )
            yield "latin1-string", evidence, _decoded(sample, "utf-8-sig").encode(charset)
    for order in (
        ("utf-16-le", "utf-16-be") if _is_half_zeros(start) and _is_half_zeros(data) else ()
    ):
        with suppress(UnicodeError):
            evidence = "Each byte of a whole message has a zero beside it: it was saved as UTF-16."
            yield "utf16", evidence, _decoded(sample, order).encode("latin-1")


def undoable(sample: Sample, cls: Any, is_sound: IsSound, tries: int = 2) -> Clue | None:
    """Damage without which the bytes are sound. Of two, it is the later one."""
    for name, evidence, data in _undone(sample, cls):
        if is_sound(Sample(data, sample.is_whole)):
            return damage_clue(name, evidence, sample)
    for name, evidence, data in _undone(sample, cls) if tries > 1 else ():
        if inner := undoable(Sample(data, sample.is_whole), cls, is_sound, tries - 1):
            return damage_clue(
                name, f"{evidence} That is, once {inner.name} is undone too.", sample
            )
    return None


def redirected(sample: Sample) -> Clue | None:
    """For bytes that are no text format, whatever their first two say."""
    if not sample.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return None
    evidence = (
        f"It starts with {sample.data[:2].hex(' ')}, the mark of UTF-16 text, and is no text "
        "format. PowerShell's > does this to a program's bytes, and changes some for good."
    )
    return damage_clue("utf16", evidence, sample)


def padded(sample: Sample, cls: Any) -> Clue | None:
    data, content = sample.data, sample.data.rstrip(b"\0")
    if len(content) == len(data):
        return None
    end = Survey(data, None, 0, to_the_end=True).reached
    if not len(content) <= end < len(data):
        return None
    zeros = f"{len(data) - end:,} zero byte{'s' if len(data) - end > 1 else ''}"
    zeros = zeros if sample.is_whole else "zero bytes"
    if not content:
        evidence = f"It is nothing but {zeros}: a buffer was sent whole, with no message in it."
    elif parses(data[:end], cls):
        evidence = f"A message of {end:,} bytes is followed by {zeros}: a buffer was sent whole."
    elif cut_short(Sample(content), cls):
        evidence = f"From byte {len(content):,} on it is zeros, in the middle of a message."
    else:
        return None
    return damage_clue("zero-padding", evidence, sample)


def stray_replacement(sample: Sample, cls: Any) -> bool | None:
    """Whether U+FFFD stands where no text is. `None` unless all is UTF-8 and has that character."""
    if not (_may_be_utf8(sample.data[:_START]) and (count := sample.data.count(REPLACEMENT))):
        return None
    try:
        _decoded(sample, "utf-8")
    except UnicodeDecodeError:
        return None
    survey = Survey(sample.data, cls._layout if cls else None, budget=len(sample.data))
    return survey.replacements_in_payloads < count


def replaced(sample: Sample, cls: Any) -> Clue | None:
    """For bytes that are not sound as they are."""
    is_stray = stray_replacement(sample, cls)
    if is_stray is None:
        return None
    if not is_stray:  # then it must have shifted what follows it
        if not sample.is_whole or parses(sample.data, cls):
            return None
        if cut_short(sample, cls) and not parses(sample.data.replace(REPLACEMENT, b"\x01"), cls):
            return None
    evidence = (
        f"It is all UTF-8, with U+FFFD (ef bf bd) at byte {sample.data.index(REPLACEMENT):,} and "
        f"{sample.data.count(REPLACEMENT):,} in all. It passed through a String, which put that in "
        "place of each byte that is not text. Those bytes are lost."
    )
    return damage_clue("utf8-string", evidence, sample)


def is_stump(survey: Survey, is_typed: bool) -> bool:
    """Whether it is the start of a message, as far as it goes."""
    if survey.cut_in is None or survey.is_malformed or (survey.repeats and len(survey.slots) < 5):
        return False
    if not is_typed:
        return survey.reached > 0 or survey.data[0] == 0x0A
    return survey.is_cut_in_known_field and survey.is_mostly_known


def cut_short(sample: Sample, cls: Any) -> Clue | None:
    survey = Survey(sample.data, cls._layout if cls else None, to_the_end=True)
    ends_in_tag = survey.cut_in == "" and survey.is_flawless and survey.slots
    if not (sample.is_whole and (is_stump(survey, cls is not None) or ends_in_tag)):
        return None
    if not parses(sample.data[: survey.reached], cls):
        return None
    inside = f"inside {survey.cut_in}" if survey.cut_in else "inside a tag"
    missing = f", and at least {survey.missing:,} more should follow" if survey.missing else ""
    evidence = (
        f"It is valid until it ends, {inside}, after {len(sample.data):,} bytes{missing}. "
        "A copy broke off, the writer was not closed, or a single read() got only a part."
    )
    return damage_clue("truncated", evidence, sample)


def overwritten(data: bytes, cls: Any) -> str | None:
    """For bytes that Java refuses: a remark, if a whole message is followed by something else."""
    survey = Survey(data, cls._layout, to_the_end=True)
    end = survey.sound_end
    if not end or survey.reached == len(data) or not parses(data[:end], cls):
        return None
    if end == survey.reached and survey.is_cut_in_order and is_stump(survey, is_typed=True):
        return None  # it goes on as the message would
    return (
        f"the first {end:,} bytes are a whole message, and the other {len(data) - end:,} do not "
        "belong to it. A file that was overwritten without being truncated looks like this: open "
        'it with TRUNCATE_EXISTING in Java, and "wb" in Python.'
    )
