"""What a file's name, or a comment at its top, says of its format and its message type."""

from __future__ import annotations

import re
from fnmatch import fnmatch
from pathlib import PurePath

from .remote import is_web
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
    **dict.fromkeys((".gz", ".gzip"), layers.GZIP),
    **dict.fromkeys((".zz", ".zlib", ".deflate"), layers.ZLIB),
    ".snappy": layers.SNAPPY,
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


def split_name(path: str) -> tuple[str, list[Layer]]:
    """The name without suffixes such as `.gz`, and what those stand for, the outermost first."""
    path = path.partition("?")[0] if is_web(path) else path
    name, outer = PurePath(path).name.lower(), []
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
