"""What bytes look like at a glance: by a signature, or by the way that a text starts."""

from __future__ import annotations

import codecs
import re
from typing import Any

from ...._runtime.api import closest
from ..troubles.survey import Sample, Survey, parses
from ..wrappings import compression, layers
from ..wrappings.frames import starts_as_tfrecord
from ..wrappings.layers import Layer
from ..wrappings.texts import encoding_of

_GLANCE = 1 << 16
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0e-\x1d\x1f]")  # 1e stands between JSON documents
_COMMENTS = re.compile(r"(?m)^[ \t\ufeff]*(#|\$ |// ).*")
_JSON = re.compile(r"""(?s)(/\*.*?\*/\s*)?(\{\s*(["'}/#]|[A-Za-z_]\w*\s*[:=])|\[\s*["{\[])""")
_FIELD = re.compile(r"""(?P<name>[A-Za-z_]\w*|\[[A-Za-z][\w./]*\])\s*[:{<](?P<gap>[\s"'}])?""")
_HEX = re.compile(
    r"""[bB]['"]|bytearray|new\s+byte|Uint8Array|<Buffer|\d+-byte object"""
    r"""|[\[{<]+\s*(\(byte\)|-?\d|[0-9a-fA-F]{1,2}\b(?!@))|[0-9a-fA-F]{4,}:?\s+[0-9a-fA-F]{2}"""
    r"""|[0-9a-fA-FxX\\\s,:_-]+\Z"""
)


def signed_layer(sample: Sample) -> Layer | None:
    """The wrapping that a magic number or a checksum puts beyond doubt."""
    head = sample.data
    if starts_as_tfrecord(head):
        return layers.TFRECORD
    codec = compression.codec_of(head)
    if codec is not compression.ZLIB:
        return layers.COMPRESSIONS[codec] if codec else None
    # zlib's header is also a valid tag, so what follows must bear it out.
    start, has_ended = compression.zlib_start(head)
    if has_ended or starts_as_tfrecord(start) or len(start) > 4096:
        return layers.ZLIB
    if len(start) < 16:
        return None
    is_message = parses(head, None) if sample.is_whole else not Survey(head, None).is_malformed
    return None if is_message else layers.ZLIB  # that is damaged


def as_text(sample: Sample, cls: Any) -> str | None:
    """Its start, if it is text. One in another charset counts, so that its reader can say so."""
    start, encoding = sample.data[:_GLANCE], encoding_of(sample.data)
    text = start.decode(encoding, "replace")
    if _CONTROLS.search(text):
        return None
    try:
        codecs.getincrementaldecoder(encoding)().decode(
            start, start == sample.data and sample.is_whole
        )
    except UnicodeDecodeError:
        return text if resembled(text, cls) in (layers.TEXT, layers.JSON) else None
    is_told_by_zeros = encoding.endswith(("-le", "-be"))  # which binary has too
    return None if is_told_by_zeros and not resembled(text, cls) else text


def resembled(text: str, cls: Any) -> Layer | None:
    """The textual format that this starts as, whether or not it is valid."""
    start = _COMMENTS.sub("", text.replace("\r", "\n")).strip("\x1e\ufeff \t\n\f")[:4096]
    if _JSON.match(start):
        return layers.JSON
    field = _FIELD.match(start)
    if field and cls and field["name"] in cls._layout.by_name:
        return layers.TEXT
    start = start.strip("\"'")
    if _HEX.match(start):
        return layers.HEX
    if field and field["gap"]:
        return layers.TEXT
    words = start.split()  # base64 comes in fours, unless this is only its start
    in_fours = words and not any(len(word) % 4 for word in words[: len(words) - (len(start) > 64)])
    is_no_word = re.fullmatch(r"[A-Za-z0-9+/_=\s-]+", start) and re.search(
        "[0-9+/=]|[a-z][A-Z]", start
    )
    return layers.BASE64 if in_fours and is_no_word else None


def as_prose(sample: Sample, cls: Any) -> str | None:
    """Its text, if that is words and no format. `Error: not found` only starts as a field does."""
    text = (as_text(sample, cls) or "").strip("\ufeff \t\r\n")
    layer, names = resembled(text, cls), list(cls._layout.by_name) if cls else []
    if layer is layers.TEXT:
        is_near = any(closest(name, names) for name in re.findall(r"(\w+)\s*:", text)[:20])
        if (
            not cls
            or is_near
            or re.search(r"""(?m)[{<]\s*($|\w+\s*[:{<]|[}>])|^\w+: *["']""", text)
        ):
            return None
    elif layer or not re.search(r"[^\W\d_]", _COMMENTS.sub("", text)):
        return None
    return text
