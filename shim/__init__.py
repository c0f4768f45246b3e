"""Java's protobuf builder API in Python, checked byte for byte against the real Java classes.

A port changes an import by putting `shim.` in front:

    from shim.org.tensorflow.proto import DebugOptions
"""

from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from ._moved import MovedModules as _MovedModules

if TYPE_CHECKING:
    from . import conformance as conformance
    from . import jvm as jvm
    from . import testing as testing
    from ._interop import from_pb2, to_pb2
    from ._loading.deterministic import deterministic_bytes
    from ._loading.loading import load
    from ._runtime.api import ByteString
    from ._teach.annotated import explain
    from ._teach.tracing import trace
    from .org.tensorflow import proto as _proto
    from .org.tensorflow.proto import DebuggedDevice, DebuggedGraph, DebugOptions, DebugTensorWatch

    SaverDef = _proto.SaverDef  # imported, it would be taken for the stub of its nested names

__version__ = "0.2.0"
__all__ = [
    "ByteString",
    "DebugOptions",
    "DebugTensorWatch",
    "DebuggedDevice",
    "DebuggedGraph",
    "SaverDef",
    "deterministic_bytes",
    "explain",
    "from_pb2",
    "load",
    "to_pb2",
    "trace",
]
_HOMES = dict.fromkeys(__all__, "org.tensorflow.proto") | {
    "ByteString": "com.google.protobuf",
    "deterministic_bytes": "_loading.deterministic",
    "explain": "_teach.annotated",
    "from_pb2": "_interop",
    "load": "_loading.loading",
    "to_pb2": "_interop",
    "trace": "_teach.tracing",
}
_SUBMODULES = ("conformance", "jvm", "testing")

sys.meta_path.append(_MovedModules)
if os.environ.get("SHIM_INTERPRETED", "") not in ("", "0"):
    import_module("shim._compilation").ignore_compiled_modules()

if not TYPE_CHECKING:

    def __getattr__(name):
        if name in _SUBMODULES:
            return import_module(f"shim.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'shim' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"shim.{_HOMES[name]}"), name))

    def __dir__():
        return sorted({*globals(), *_HOMES, *_SUBMODULES})
