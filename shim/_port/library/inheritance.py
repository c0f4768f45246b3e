"""Which classes of the library a ported class can extend, and what it can override in them."""

from __future__ import annotations

from ..._runtime.api import naming
from ..model.problems import Unsupported
from ..model.symbols import ClassInfo, Method
from ..testing.junit import TEST_CASE
from .classes import Library, is_modelled
from .traits import is_functional

IMPLIED = ("java.lang.Object", "java.lang.Enum", "java.lang.Record", TEST_CASE)
MARKERS = ("java.io.Serializable", "java.lang.annotation.Annotation")
WITH_OWN_CONSTRUCTOR = ("java.util.Comparator", "java.util.Iterator")
_NOT_CALLED = "the shim's class would not call it. Wrap the object instead"
_CHECKSUM = "java.util.zip.Checksum"
_INTERFACES = (
    *(f"java.lang.{name}" for name in "Comparable Iterable AutoCloseable Cloneable".split()),
    *(
        "java.io.Closeable",
        "java.io.Flushable",
        _CHECKSUM,
        *WITH_OWN_CONSTRUCTOR,
    ),
)
_CALLED_BACK = (
    *(f"io.grpc.stub.{name}" for name in ("StreamObserver", "ClientResponseObserver")),
    *(
        f"io.grpc.{name}"
        for name in ("BindableService", "ServerInterceptor", "ServerCall$Listener")
    ),
    *(f"io.grpc.Metadata${name}Marshaller" for name in ("Ascii", "Binary")),
    *("com.google.common.util.concurrent.FutureCallback", "java.util.concurrent.Executor"),
    "java.lang.Thread",
)
_STREAMS = tuple(
    f"java.io.{kind}{side}Stream"
    for kind in ("", "Filter", "ByteArray")
    for side in ("Input", "Output")
)
_COLLECTIONS = ("java.util.Collection", "java.util.Map")
# Python's `read` and `write` each serve all of Java's overloads, and call these.
_STREAM_METHODS = {("read", 0): "read_one", ("read", 3): "read_into"}
_STREAM_METHODS |= {("write", 1): "write_one", ("write", 3): "write_range"}
_STREAMS_OWN = "available close flush mark markSupported reset skip".split()


def _is_on_stream(method: Method) -> bool:
    return method.owner.is_a("java.io.InputStream", "java.io.OutputStream")


def _stream_name(method: Method) -> str | None:
    takes_only_array = len(method.parameters) == 1 and method.parameters[0].is_array
    if takes_only_array and method.name in ("read", "write"):
        return f"{method.name}_array"
    return _STREAM_METHODS.get((method.name, len(method.parameters)))


def override_name(method: Method) -> str:
    if method.owner.name == _CHECKSUM and method.is_abstract and method.name == "update":
        return "update_one" if len(method.parameters) == 1 else "update_range"
    return (_is_on_stream(method) and _stream_name(method)) or naming.python_name(method.name)


def is_service(cls: ClassInfo, library: Library) -> bool:
    """Whether it is what a gRPC server's own class extends."""
    return library.is_generated(cls) and cls.name.endswith(("ImplBase", "$AsyncService"))


def check_parent(parent: ClassInfo, library: Library) -> None:
    if parent.is_own or parent.name in (*IMPLIED, *MARKERS):
        return
    if parent.is_interface and not (is_modelled(parent) or library.is_generated(parent)):
        return  # nothing of that library is called, so nothing can miss it
    library.required(parent)
    is_open = parent.name in (*_INTERFACES, *_STREAMS, *_CALLED_BACK)
    is_open = is_open or parent.is_a("java.lang.Throwable") or is_service(parent, library)
    is_collection = (
        parent.is_a(*_COLLECTIONS) and not parent.is_interface and "Abstract" not in parent.name
    )
    if not (is_open or is_collection or is_functional(parent)):
        raise Unsupported(f"a class that extends {parent.name}: ours is not made for that")


def check_override(method: Method) -> None:
    if any(m.owner.name == _CHECKSUM and not m.is_abstract for m in method.overrides):
        raise Unsupported(f"an override of {method}: {_NOT_CALLED}")
    for other in (m for m in method.overrides if not (m.owner.is_own or m.owner.is_interface)):
        if other.owner.name == TEST_CASE:
            is_called = other.name in ("setUp", "tearDown")
        elif _is_on_stream(other):
            is_called = bool(_stream_name(other)) or other.name in _STREAMS_OWN
        elif other.owner.is_a(*_COLLECTIONS):
            is_called = other.name == "removeEldestEntry"
        elif other.owner.name in _CALLED_BACK:
            is_called = other.name == "run"
        else:
            is_called = other.name not in ("finalize", "fillInStackTrace")
        if not is_called:
            raise Unsupported(f"an override of {other}: {_NOT_CALLED}")
