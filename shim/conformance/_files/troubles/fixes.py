"""The evidence for each wrapping, and the Java and the Python that take it off.

In that code `data` has the bytes, `file` is a stream of them, `text` is them as a string, and `use`
stands for the user's own code.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..wrappings import compression, confluent, layers
from ..wrappings.layers import Layer
from ..wrappings.parts import Lines, Unreadable, stream_of
from .readings import Step
from .registries import Registries

WRITE_BYTES = Lines(
    "Files.write(path, message.toByteArray());", "path.write_bytes(message.toByteArray())"
)
_DATA, _FILE, _TEXT, _FRAME = (Lines(name, name) for name in ("data", "file", "text", "frame"))
_READ_DELIMITED = Lines(
    "for ({T} m; (m = {T}.parseDelimitedFrom(file)) != null; ) use(m);",
    "while (m := {T}.parseDelimitedFrom(file)) is not None: use(m)",
)


class Unwrapping(NamedTuple):
    """`code` is an expression for what is inside, or with `is_final` all that is left to do.

    `source` is the variable that it reads, and `loop` has `{}` where each frame is used.
    """

    evidence: str
    code: Lines
    source: Lines = _DATA
    loop: Lines | None = None
    is_final: bool = False
    gives_text: bool = False


def _sliced(start: int) -> Lines:
    return Lines(f"Arrays.copyOfRange(data, {start}, data.length)", f"data[{start}:]")


def _applied(templates: Lines, inner: Lines) -> Lines:
    return Lines(*(t.replace("{}", each) for t, each in zip(templates, inner, strict=True)))


def _frames(evidence: str, inner: Lines, size: Lines, order: str, head: int) -> Unwrapping:
    """Java reads with a `ByteBuffer`, and Python from a file. gRPC's stop at any trailers."""
    java_order = ".order(ByteOrder.LITTLE_ENDIAN)" if order == "little" else ""
    java_flag, python_flag = (" && in.get() >= 0", " and head[0] < 128") if head == 5 else ("", "")
    java_skip, python_skip = (" in.getInt();", "; file.read(4)") if head == 12 else ("", "")
    loop = Lines(
        f"for (var in = ByteBuffer.wrap(data){java_order}; in.hasRemaining(){java_flag}; ) {{ "
        f"var frame = new byte[{size.java}];{java_skip} in.get(frame);{java_skip} {{}} }}",
        f"while (head := file.read({head})){python_flag}: "
        f'frame = file.read(int.from_bytes({size.python}, "{order}")){python_skip}; {{}}',
    )
    return Unwrapping(evidence, inner, Lines("data", "file"), loop)


def _first_compressed(data: bytes) -> bytes | None:
    at = 0
    while at + 5 < len(data):
        end = at + 5 + int.from_bytes(data[at + 1 : at + 5], "big")
        if data[at] == 1:
            return data[at + 5 : end]
        at = end
    return None


def _grpc(layer: Layer, data: bytes) -> Unwrapping:
    size, is_compressed = int.from_bytes(data[1:5], "big"), data[:1] == b"\x01"
    evidence = (
        f"It starts with {data[:5].hex(' ')}, gRPC's flag "
        f"{'(compressed) ' if is_compressed else ''}and the length of a frame, {size:,} bytes."
    )
    if layer is layers.GRPC_WEB:
        evidence += " The last frame has gRPC-Web's trailers."
    is_single = len(data) == 5 + size and layer is layers.GRPC
    inner = _sliced(5) if is_single else _FRAME
    if (compressed := _first_compressed(data)) is not None:
        try:
            codec = compression.codec_of_message(compressed)
        except Unreadable:
            codec = compression.GZIP  # which is gRPC's usual one
        else:
            evidence += f" Its messages are compressed with {codec.trouble}."
        java, python = inner = _applied(codec.fix, inner)
        if not is_single:  # each frame has a flag of its own
            java = f"in.get(in.position() - frame.length - 5) == 1 ? {java} : frame"
            inner = Lines(java, f"{python} if head[0] else frame")
    if is_single:
        return Unwrapping(evidence, inner)
    return _frames(evidence, inner, Lines("in.getInt()", "head[1:]"), "big", 5)


def _prefixed(layer: Layer, data: bytes) -> Unwrapping:
    size = int.from_bytes(data[:4], "big" if layer is layers.PREFIX_BE else "little")
    order = "big" if layer is layers.PREFIX_BE else "little"
    evidence = f"It starts with {data[:4].hex(' ')}, a {order}-endian length of {size:,} bytes."
    if len(data) == 4 + size:
        return Unwrapping(evidence, _sliced(4))
    return _frames(evidence, _FRAME, Lines("in.getInt()", "head"), order, 4)


def _confluent(data: bytes) -> Unwrapping:
    try:
        header = confluent.read_header(stream_of([data]))
    except Unreadable:  # it was named, and is not there
        return Unwrapping("", _DATA)
    return Unwrapping(
        f"It starts with {data[: header.size].hex(' ')}, which Kafka's schema registry writes for "
        f"the schema id {header.schema_id} and the message index {header.path}.",
        _sliced(header.size),
    )


def _delimited(is_innermost: bool) -> Unwrapping:
    evidence = "Each message follows its length, as writeDelimitedTo writes."
    if is_innermost:
        return Unwrapping(evidence, _READ_DELIMITED, _FILE, is_final=True)
    loop = Lines(
        "for (var in = CodedInputStream.newInstance(data); !in.isAtEnd(); ) { {} }",
        "stream = CodedInputStream.newInstance(data)\nwhile not stream.isAtEnd(): {}",
    )
    return Unwrapping(evidence, Lines("in.readByteArray()", "stream.readByteArray()"), loop=loop)


def _encoded(layer: Layer, data: bytes) -> Unwrapping:
    has_lines = layer in (layers.HEX_LINES, layers.BASE64_LINES)
    java_text, python_text = ("line", "line") if has_lines else ("new String(data)", "data")
    if layer.trouble == "hex":
        is_plain = re.fullmatch(rb"[0-9a-fA-F\s]*", data) and not re.search(rb"\b\w(\w\w)?\b", data)
        inner = Lines(
            f'HexFormat.of().parseHex({java_text}.replaceAll("\\\\s", ""))',
            f'bytes.fromhex("".join({python_text}.decode().split()))',
        )
    else:
        is_plain = bool(re.fullmatch(rb"[\w+/=\s-]*", data))
        java, python = ("Url", "urlsafe_") if re.search(b"[-_]", data) else ("", "")
        inner = Lines(
            f'Base64.get{java}Decoder().decode({java_text}.replaceAll("\\\\s", ""))',
            f'base64.{python}b64decode({python_text} + b"==")',
        )
        if not has_lines and re.search(rb"=\s*[^=\s]", data):  # padded wherever the writer flushed
            inner = Lines(
                'Arrays.stream(new String(data).trim().split("=+")).map(c -> ByteString.copyFrom('
                "Base64.getMimeDecoder().decode(c))).reduce(ByteString::concat).get().toByteArray()",
                'b"".join(base64.b64decode(c + b"==") for c in data.split(b"="))',
            )
    if not is_plain:  # no decoder of Java's takes this spelling
        evidence = f"It is a printout of bytes in {layer.trouble}; save the bytes themselves."
        return Unwrapping(evidence, WRITE_BYTES, is_final=True)
    if not has_lines:
        return Unwrapping(f"It is {layer.trouble} text.", inner)
    loop = Lines(
        'for (var line : new String(data).strip().split("\\\\s*\\\\R\\\\s*")) { {} }',
        "for line in filter(bytes.strip, data.splitlines()): {}",
    )
    return Unwrapping(f"It is {layer.trouble} text, with a message on each line.", inner, loop=loop)


def _syntax(layer: Layer, registries: Registries) -> Unwrapping:
    evidence = "It is JSON." if layer is layers.JSON else "It is protobuf's text format."
    if layer is layers.TEXT and not (registries.types or registries.extensions):
        code = Lines("use(TextFormat.parse(text, {T}.class));", "use(TextFormat.parse(text, {T}))")
        return Unwrapping(evidence, code, _TEXT, is_final=True)
    statements = ["var b = {T}.newBuilder()"]
    if layer is layers.JSON:
        types = f".usingTypeRegistry({registries.types_code})" if registries.types else ""
        statements.append(f"JsonFormat.parser(){types}.merge(text, b)")
    else:
        types = f".setTypeRegistry({registries.types_code})" if registries.types else ""
        statements += registries.extension_statements
        extensions = "extensions, " if registries.extensions else ""
        statements.append(
            f"TextFormat.Parser.newBuilder(){types}.build().merge(text, {extensions}b)"
        )
    java = "; ".join([*statements, "use(b.build())"])
    return Unwrapping(evidence, Lines(f"{java};", java.replace("var ", "")), _TEXT, is_final=True)


def unwrapping(layer: Layer, step: Step, is_innermost: bool, registries: Registries) -> Unwrapping:
    data = step.sample.data
    if layer.codec:
        return Unwrapping(layer.codec.evidence, _applied(layer.codec.fix, _DATA))
    if layer.is_textual and step.holds_many and not layer.name.endswith("-lines"):
        evidence = (
            f"It is {layer.trouble} with many messages, of which Java would make one. "
            "`shim convert --to delimited` makes a file for the lines here."
        )
        return Unwrapping(evidence, _READ_DELIMITED, is_final=True)
    if layer.is_textual:
        return _encoded(layer, data) if layer.kind == "encoding" else _syntax(layer, registries)
    if layer is layers.TFRECORD:
        size = Lines("(int) in.getLong()", "head[:8]")
        return _frames("It has TFRecord's lengths and checksums.", _FRAME, size, "little", 12)
    if layer is layers.DELIMITED:
        return _delimited(is_innermost)
    if layer is layers.CONFLUENT:
        return _confluent(data)
    return (_grpc if layer in (layers.GRPC, layers.GRPC_WEB) else _prefixed)(layer, data)


def decoding(data: bytes, encoding: str) -> Unwrapping:
    """For a text that is not plain UTF-8. `encoding` is as `encoding_of` gives it."""
    charset = encoding.upper().replace("-LE", "LE").replace("-BE", "BE").removesuffix("-SIG")
    java = f'new String(data, "{charset}")' + (".substring(1)" if charset == "UTF-8" else "")
    if encoding.endswith(("-le", "-be")):
        evidence = f"It is text in {charset}, which Java does not read as UTF-8."
    else:
        mark = data[: {"UTF-8": 3, "UTF-16": 2}.get(charset, 4)].hex(" ")
        evidence = f"It starts with {mark}, the byte order mark of {charset}."
    evidence += " Save it as UTF-8 without a mark, or decode it so."
    return Unwrapping(evidence, Lines(java, f'data.decode("{encoding}")'), gives_text=True)


def _handed_on(way: Unwrapping, source: Lines) -> Lines:
    """Puts what is inside where the next step looks for it."""
    if way.gives_text:
        return _applied(Lines("text = {};", "text = {}"), way.code)
    java = {"text": 'new String({}, "UTF-8")', "file": "new ByteArrayInputStream({})"}
    python = {"text": "({}).decode()", "file": "io.BytesIO({})"}
    templates = Lines(
        f"{source.java} = {java.get(source.java, '{}')};",
        f"{source.python} = {python.get(source.python, '{}')}",
    )
    return _applied(templates, way.code)


def _in_loop(loop: Lines, first: Lines, rest: Lines) -> Lines:
    """An inner loop's variables get other names, and in Python a block of its own."""
    java = re.sub(r"\b(in|frame|line)_*\b", r"\g<0>_", rest.java)
    python = re.sub(r"\b(file|head|stream)_*\b", r"\g<0>_", rest.python)
    body = _joined(
        first._replace(python=re.sub("^file", "file_", first.python)), Lines(java, python)
    )
    if "\n" not in body.python:
        return _applied(loop, body)
    header, _, before = loop.python.rpartition(": ")
    block = (before.replace("; {}", "\n{}").replace("{}", body.python)).replace("\n", "\n    ")
    return Lines(_applied(loop, body).java, f"{header}:\n    {block}")


def _joined(first: Lines, rest: Lines) -> Lines:
    is_compound = re.match(r"(?s)while |for |.*\n", rest.python)
    python = ("\n" if is_compound else "; ").join(filter(None, (first.python, rest.python)))
    return Lines(f"{first.java} {rest.java}".strip(), python)


def code_of(ways: Sequence[Unwrapping], following: Unwrapping | None) -> Lines:
    """Takes each off in turn. Then it hands on to `following`, or else uses the message."""
    way, *inner = ways
    if way.is_final:
        return way.code
    if after := (inner[0] if inner else following):
        first = _handed_on(way, after.source)
    else:
        first = _applied(Lines("use({T}.parseFrom({}));", "use({T}.parseFrom({}))"), way.code)
    rest = code_of(inner, following) if inner else Lines("", "")
    return _in_loop(way.loop, first, rest) if way.loop else _joined(first, rest)
