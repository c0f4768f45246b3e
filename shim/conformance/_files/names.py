"""What a file's name, or a comment at its top, says of its format and its message type."""

from __future__ import annotations

import re
from fnmatch import fnmatch
from pathlib import PurePath

from ..._urls import split_query
from .wrappings import layers
from .wrappings.layers import Layer
from .wrappings.texts import encoding_of

_TYPES = {
    "saved_model.pb": "SavedModel",
    "saved_model.pbtxt": "SavedModel",
    "*.meta": "MetaGraphDef",
    "fingerprint.pb": "FingerprintDef",
    "tfdbg_events.*": "DebugEvent",
    "events.out.tfevents.*": "Event",
}
_OUTER_SUFFIXES = {
    **{suffix: layer for codec, layer in layers.COMPRESSIONS.items() for suffix in codec.suffixes},
    ".hex": layers.HEX,
    **dict.fromkeys((".b64", ".base64"), layers.BASE64),
}
_INNER_NAMES = {
    layers.TEXT: "*.pbtxt *.txtpb *.textproto *.textpb *.prototxt",
    layers.JSON: "*.json *.jsonl *.ndjson",
    layers.TFRECORD: "*.tfrecord *.tfrecords *.tfrecord-* *.tfrecords-* tfdbg_events.* "
    "events.out.tfevents.*",
    layers.DELIMITED: "*.delimited",
    layers.BINARY: "saved_model.pb fingerprint.pb *.meta *.binpb",
}
# People give these to anything, so they do not steer detection. Java's readers rely on them.
_ONE_MESSAGE = (".pb", ".binarypb", ".binaryproto", ".protobin")


def split_name(path: str) -> tuple[str, list[Layer]]:
    """The name without suffixes such as `.gz`, and what those stand for, the outermost first."""
    name, outer = PurePath(split_query(path)[0]).name.lower(), []
    while (suffix := PurePath(name).suffix) in _OUTER_SUFFIXES:
        name = name.removesuffix(suffix)
        outer.append(_OUTER_SUFFIXES[suffix])
    return name, outer


def layers_from_name(path: str) -> list[Layer]:
    name, outer = split_name(path)
    inner = [
        layer
        for layer, globs in _INNER_NAMES.items()
        if any(fnmatch(name, glob) for glob in globs.split())
    ]
    return outer + inner[:1]


def promised_layers(path: str) -> list[Layer]:
    """What a reader expects of a file of this name."""
    named = layers_from_name(path)
    return [*named, layers.BINARY] if _only_promises_one(path) else named


def _only_promises_one(path: str) -> bool:
    name, outer = split_name(path)
    return name.endswith(_ONE_MESSAGE) and layers_from_name(path) == outer


def is_json_lines(path: str) -> bool:
    return split_name(path)[0].endswith((".jsonl", ".ndjson"))


def type_from_name(path: str) -> str | None:
    name = split_name(path)[0]
    return next(
        (f"tensorflow.{type}" for glob, type in _TYPES.items() if fnmatch(name, glob)), None
    )


def text_header(head: bytes) -> dict[str, str]:
    """The `# proto-message:` and `# proto-file:` among the comments that start a text."""
    header = dict[str, str]()
    for line in head[: 1 << 16].decode(encoding_of(head), "replace").splitlines():
        if line.strip() and not line.lstrip().startswith("#"):
            break
        if entry := re.match(r"(?i)[\s#]*proto-(message|file)\s*:\s*(\S+)", line):
            header.setdefault(entry[1].lower(), entry[2])
    return header
