"""The evidence for each wrapping, and the line of Java and of Python that takes it off.

In those lines `data` has the bytes, and `use` stands for the user's own code.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..wrappings import confluent, layers
from ..wrappings.layers import Layer
from ..wrappings.parts import stream_of
from .clues import Clue
from .readings import Fit, Reading, Step


class _Lines(NamedTuple):
    java: str
    python: str


class _Unwrapping(NamedTuple):
    """`inner` is an expression for the bytes inside, and `loop` has `{}` where those are used."""

    evidence: str
    inner: _Lines
    loop: _Lines = _Lines("{}", "{}")


def _inflating(java_class: str, module: str, inner: _Lines | None = None) -> _Lines:
    java, python = inner or ("data", "data")
    return _Lines(
        f"new {java_class}(new ByteArrayInputStream({java})).readAllBytes()",
        f"{module}.decompress({python})",
    )


def _sliced(start: int) -> _Lines:
    return _Lines(f"Arrays.copyOfRange(data, {start}, data.length)", f"data[{start}:]")


_FRAME = _Lines("frame", "frame")


def _frame_loop(
    java_size: str, python_size: str, order: str, head: int, has_checksums: bool = False
) -> _Lines:
    """Java reads with a `ByteBuffer`, and Python from a file. gRPC's stop at any trailers."""
    java_order = ".order(ByteOrder.LITTLE_ENDIAN)" if order == "little" else ""
    java_flag, python_flag = (" && in.get() >= 0", " and head[0] < 128") if head == 5 else ("", "")
    java_skip, python_skip = (" in.getInt();", "; file.read(4)") if has_checksums else ("", "")
    return _Lines(
        f"for (var in = ByteBuffer.wrap(data){java_order}; in.hasRemaining(){java_flag}; ) {{ "
        f"var frame = new byte[{java_size}];{java_skip} in.get(frame);{java_skip} {{}} }}",
        f"while (head := file.read({head})){python_flag}: "
        f'frame = file.read(int.from_bytes({python_size}, "{order}")){python_skip}; {{}}',
    )


def _flags(data: bytes) -> dict[int, int]:
    """Each flag that the frames have, and where a frame has it."""
    flags, at = {}, 0
    while at + 5 < len(data):
        flags[data[at]] = at
        at += 5 + int.from_bytes(data[at + 1 : at + 5], "big")
    return flags


def _grpc(layer: Layer, data: bytes) -> _Unwrapping:
    size, is_compressed = int.from_bytes(data[1:5], "big"), data[:1] == b"\x01"
    evidence = (
        f"It starts with {data[:5].hex(' ')}, gRPC's flag "
        f"{'(compressed) ' if is_compressed else ''}and the length of a frame, {size:,} bytes."
    )
    if layer is layers.GRPC_WEB:
        evidence += " The last frame has gRPC-Web's trailers."
    is_single = len(data) == 5 + size and layer is layers.GRPC
    inner = _sliced(5) if is_single else _FRAME
    flags = _flags(data)
    if 1 in flags:
        codec = ("GZIPInputStream", "gzip") if data[flags[1] + 5 :][:1] == b"\x1f" else _ZLIB
        java, python = _inflating(*codec, inner)
        if 0 in flags:
            java = f"in.get(in.position() - frame.length - 5) == 1 ? {java} : frame"
            python = f"{python} if head[0] else frame"
        inner = _Lines(java, python)
    if is_single:
        return _Unwrapping(evidence, inner)
    return _Unwrapping(evidence, inner, _frame_loop("in.getInt()", "head[1:]", "big", 5))


def _prefixed(layer: Layer, data: bytes) -> _Unwrapping:
    size = int.from_bytes(data[:4], "big" if layer is layers.PREFIX_BE else "little")
    order = "big" if layer is layers.PREFIX_BE else "little"
    evidence = f"It starts with {data[:4].hex(' ')}, a {order}-endian length of {size:,} bytes."
    if len(data) == 4 + size:
        return _Unwrapping(evidence, _sliced(4))
    return _Unwrapping(evidence, _FRAME, _frame_loop("in.getInt()", "head", order, 4))


def _confluent(layer: Layer, data: bytes) -> _Unwrapping:
    header = confluent.read_header(stream_of([data]))
    return _Unwrapping(
        f"It starts with {data[: header.size].hex(' ')}, which Kafka's schema registry writes for "
        f"the schema id {header.schema_id} and the message index {header.path}.",
        _sliced(header.size),
    )


def _tfrecord(layer: Layer, data: bytes) -> _Unwrapping:
    loop = _frame_loop("(int) in.getLong()", "head[:8]", "little", 12, has_checksums=True)
    return _Unwrapping("It has TFRecord's lengths and checksums.", _FRAME, loop)


def _encoded(layer: Layer, data: bytes) -> _Unwrapping | None:
    """`None` for a spelling that no decoder of Java's takes."""
    has_lines = layer in (layers.HEX_LINES, layers.BASE64_LINES)
    text = "line" if has_lines else "new String(data)"
    if layer.trouble == "hex":
        is_plain = re.fullmatch(rb"[0-9a-fA-F\s]*", data) and not re.search(rb"\b\w(\w\w)?\b", data)
        inner = _Lines(
            f'HexFormat.of().parseHex({text}.replaceAll("\\\\s", ""))',
            f"bytes.fromhex({'line' if has_lines else 'data'}.decode())",
        )
    else:
        is_plain = bool(re.fullmatch(rb"[\w+/=\s-]*", data))
        is_url_safe = re.search(b"[-_]", data)
        java, python = ("Url", "urlsafe_") if is_url_safe else ("", "")
        if has_lines or not re.search(rb"=\s*[^=\s]", data):
            inner = _Lines(
                f'Base64.get{java}Decoder().decode({text}.replaceAll("\\\\s", ""))',
                f'base64.{python}b64decode({"line" if has_lines else "data"} + b"==")',
            )
        else:  # padded wherever the writer flushed
            inner = _Lines(
                'Arrays.stream(new String(data).trim().split("=+")).map(c -> ByteString.copyFrom('
                "Base64.getMimeDecoder().decode(c))).reduce(ByteString::concat).get().toByteArray()",
                'b"".join(base64.b64decode(c + b"==") for c in data.split(b"="))',
            )
    if not is_plain:
        return None
    if not has_lines:
        return _Unwrapping(f"It is {layer.trouble} text.", inner)
    loop = _Lines(
        "for (var line : new String(data).lines().toList()) {}", "for line in data.splitlines(): {}"
    )
    return _Unwrapping(f"It is {layer.trouble} text, with a message on each line.", inner, loop)


_ZLIB = ("InflaterInputStream", "zlib")
_UNWRAPPINGS = {
    layers.GZIP: lambda *_: _Unwrapping(
        "It starts with gzip's 1f 8b.", _inflating("GZIPInputStream", "gzip")
    ),
    layers.ZLIB: lambda *_: _Unwrapping(
        "It is compressed with zlib, which is gzip with a shorter header.", _inflating(*_ZLIB)
    ),
    layers.TFRECORD: _tfrecord,
    layers.CONFLUENT: _confluent,
    **dict.fromkeys((layers.GRPC, layers.GRPC_WEB), _grpc),
    **dict.fromkeys((layers.PREFIX_BE, layers.PREFIX_LE), _prefixed),
    **dict.fromkeys((layers.HEX, layers.HEX_LINES, layers.BASE64, layers.BASE64_LINES), _encoded),
}
# Formats that protobuf reads with a method of their own.
_READERS = {
    layers.DELIMITED: (
        "Each message follows its length, as writeDelimitedTo writes.",
        "for ({T} m; (m = {T}.parseDelimitedFrom(file)) != null; ) use(m);",
        "while (m := {T}.parseDelimitedFrom(file)) is not None: use(m)",
    ),
    layers.TEXT: (
        "It is protobuf's text format.",
        "use(TextFormat.parse(text, {T}.class));",
        "use(TextFormat.parse(text, {T}))",
    ),
    layers.JSON: (
        "It is JSON.",
        "var b = {T}.newBuilder(); JsonFormat.parser().merge(text, b); use(b.build());",
        "b = {T}.newBuilder(); JsonFormat.parser().merge(text, b); use(b.build())",
    ),
}
WRITE_BYTES = _Lines(
    "Files.write(path, message.toByteArray());", "path.write_bytes(message.toByteArray())"
)


def _handing_on(inner: _Lines, following: Clue | None) -> _Lines:
    """Puts the bytes where the lines for the next wrapping look for them."""
    java, python = (following.java, following.python) if following else ("", "")
    if "(text" in java:
        return _Lines(f"text = new String({inner.java})", f"text = {inner.python}.decode()")
    return _Lines(
        f"file = new ByteArrayInputStream({inner.java})"
        if "(file)" in java
        else f"data = {inner.java}",
        f"file = io.BytesIO({inner.python})"
        if re.search(r"file\.read|\(file\)", python)
        else f"data = {inner.python}",
    )


def _clue(layer: Layer, step: Step, is_innermost: bool, following: Clue | None) -> Clue:
    assert layer.trouble
    if layer.is_textual and step.parts > 1 and not layer.name.endswith("-lines"):
        evidence = (
            f"It is {layer.trouble} with many messages, of which Java would make one. "
            "`shim convert --to delimited` makes a file for the lines here."
        )
        java, python = _READERS[layers.DELIMITED][1:]
    elif layer in _READERS:
        evidence, java, python = _READERS[layer]
    elif (way := _UNWRAPPINGS[layer](layer, step.sample.data)) is None:
        evidence = f"It is a printout of bytes in {layer.trouble}; save the bytes themselves."
        java, python = WRITE_BYTES
    else:
        if is_innermost:
            lines = _Lines(*(f"use({{T}}.parseFrom({inner}))" for inner in way.inner))
        elif way.loop.java == "{}":
            lines = _handing_on(way.inner, following)
        else:
            lines = _Lines(*(f"use({inner})" for inner in way.inner))
        evidence = way.evidence
        java = way.loop.java.replace("{}", lines.java + ";")
        python = way.loop.python.replace("{}", lines.python)
    return Clue(layer.trouble, evidence, step.sample, java, python, layer.is_minor)


def wrapping_clues(
    reading: Reading, found: Sequence[Layer], announced: Collection[Layer]
) -> list[Clue]:
    """One for each wrapping that nothing announces. `found` has the layers as they turned out."""
    names = {layer.trouble for layer in announced}
    if names & {"grpc-frame", "grpc-web"}:
        names |= {"grpc-frame", "grpc-web"}
    clues: list[Clue] = []
    for depth, layer in reversed(list(enumerate(found))):
        is_web_text = tuple(found[depth : depth + 2]) == (layers.BASE64, layers.GRPC_WEB)
        name = "grpc-web" if is_web_text else layer.trouble
        is_prose = layer is layers.TEXT and reading.fit_at(depth) <= Fit.LOOSE
        if name is None or name in names or layer.trouble in names or is_prose:
            continue
        following = clues[0] if clues and clues[0].depth == depth + 1 else None
        clue = _clue(layer, reading.steps[depth], depth == len(found) - 1, following)
        # A reader of records expects messages in them, whatever else we can read.
        is_in_record = any(outer.kind == "framing" for outer in found[:depth])
        is_minor = layer.is_minor and not (is_in_record or is_web_text)
        clues.insert(0, clue._replace(name=name, depth=depth, is_minor=is_minor))
    return clues
