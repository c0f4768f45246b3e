"""Which classes of the library a ported class can extend, and what it can override in them."""

from __future__ import annotations

from ..._jdk.porting.overloads import overload_name
from ..._runtime.api import naming
from ..model.problems import Unsupported
from ..model.symbols import ClassInfo, Method
from ..testing.junit import TEST_CASE
from .classes import Library, is_modelled
from .signatures import key_of
from .traits import is_functional

NUMBER = "java.lang.Number"
IMPLIED = ("java.lang.Object", "java.lang.Enum", "java.lang.Record", TEST_CASE)
MARKERS = ("java.io.Serializable", "java.lang.annotation.Annotation", "java.util.RandomAccess")
WITH_OWN_CONSTRUCTOR = ("java.util.Comparator", "java.util.Iterator", "java.util.Enumeration")
_NOT_CALLED = "the shim's class would not call it. Wrap the object instead"
_CHECKSUM = "java.util.zip.Checksum"
_COLLECTIONS = ("java.util.Collection", "java.util.Map")


def _in(package: str, names: str) -> list[str]:
    return [f"{package}.{name}" for name in names.split()]


_INTERFACES = (
    *_in("java.lang", "Appendable AutoCloseable Cloneable Comparable Iterable Readable"),
    *_in("java.io", "Closeable Flushable"),
    *_in("java.util.concurrent", "Executor ThreadFactory"),
    *_in("io.grpc", "BindableService ServerInterceptor stub.StreamObserver"),
    *_in(
        "io.grpc", "stub.ClientResponseObserver Metadata$AsciiMarshaller Metadata$BinaryMarshaller"
    ),
    *(
        "com.google.common.util.concurrent.FutureCallback",
        "java.lang.Thread$UncaughtExceptionHandler",
    ),
    *(_CHECKSUM, *WITH_OWN_CONSTRUCTOR),
)
_OF_ANY_STREAM = "available close flush mark markSupported ready reset skip"
_OF_COLLECTIONS = "clear contains containsAll equals forEach hashCode isEmpty size toString"
_ABSTRACT = _in("java.util", "AbstractCollection AbstractList AbstractMap AbstractSet")
# Each class that can be extended, with the methods of it that ours calls where Java's does.
_OPEN = {
    name: methods.split()
    for names, methods in (
        (
            _in("java.io", "InputStream FilterInputStream ByteArrayInputStream Reader FilterReader")
            + _in("java.io", "BufferedReader InputStreamReader PushbackReader StringReader"),
            f"{_OF_ANY_STREAM} read_one read_into read_array read_buffer readLine",
        ),
        (
            _in("java.io", "OutputStream FilterOutputStream ByteArrayOutputStream")
            + _in("java.io", "Writer FilterWriter StringWriter"),
            f"{_OF_ANY_STREAM} write_one write_range write_array write_text write_part "
            "append_char append_text append_part",
        ),
        (
            _in(
                "java.io", "BufferedInputStream DataInputStream FileInputStream PushbackInputStream"
            )
            + _in("java.io", "BufferedOutputStream DataOutputStream FileOutputStream PrintStream")
            + _in("java.io", "BufferedWriter OutputStreamWriter PrintWriter"),
            "close",
        ),
        (
            _ABSTRACT,
            f"{_OF_COLLECTIONS} add_at add_element containsKey containsValue entrySet get indexOf "
            "iterator keySet lastIndexOf put putAll remove_at remove_element removeAll removeIf "
            "retainAll set sort stream subList values",
        ),
        (["java.util.ArrayList"], "add_element clone"),
        (["java.util.LinkedHashMap"], "removeEldestEntry"),
        (["java.lang.Thread"], "run interrupt start"),
        (["java.lang.ThreadLocal"], "initialValue get set remove"),
        (["io.grpc.ServerCall$Listener"], "run"),
        ([NUMBER], "byteValue shortValue intValue longValue floatValue doubleValue"),
        ([TEST_CASE], "setUp tearDown"),
    )
    for name in names
}


def override_name(method: Method) -> str:
    """What a class must call its override of a library's method."""
    own_name = overload_name(method.owner.ancestors, key_of(method))
    return method.python or own_name or naming.python_name(method.name)


def is_service(cls: ClassInfo, library: Library) -> bool:
    """Whether it is what a gRPC server's own class extends."""
    return library.is_generated(cls) and cls.name.endswith(("ImplBase", "$AsyncService"))


def direct_parents(cls: ClassInfo) -> list[ClassInfo]:
    """Without an interface that it already has through another parent."""
    return [p for p in cls.parents if not any(x is not p and x.is_a(p.name) for x in cls.parents)]


def can_be_extended(cls: ClassInfo, library: Library) -> bool:
    """Of one that the shim has."""
    is_open = cls.name in _INTERFACES or cls.name in _OPEN or cls.is_a("java.lang.Throwable")
    is_collection = cls.is_a(*_COLLECTIONS) and not cls.is_interface
    return is_open or is_collection or is_functional(cls) or is_service(cls, library)


def check_parent(parent: ClassInfo, library: Library) -> None:
    if parent.is_own or parent.name in (*IMPLIED, *MARKERS):
        return
    if library.outside.is_in_jvm(parent):
        if not parent.is_interface:
            raise Unsupported(
                f"a class that extends {parent.name}: no port can extend what is in the JVM",
                parent.name,
            )
        for above in parent.parents:
            check_parent(above, library)
    elif library.outside.has(parent):
        return
    elif parent.is_interface and not (is_modelled(parent) or library.is_generated(parent)):
        return  # nothing of that library is called, so nothing can miss it
    elif library.required(parent) and not can_be_extended(parent, library):
        raise Unsupported(
            f"a class that extends {parent.name}: the shim's class cannot be extended"
        )


def _extended(cls: ClassInfo) -> ClassInfo:
    """The nearest superclass that is not the program's."""
    return next(each for each in cls.ancestors.values() if not (each.is_own or each.is_interface))


def _is_called(inherited: Method, base: ClassInfo) -> bool:
    is_of_any_object = inherited.is_objects_own or inherited.name == "clone"
    if base.is_a(*_COLLECTIONS) or (base.name in _OPEN and not is_of_any_object):
        return override_name(inherited) in _OPEN.get(base.name, ())
    return inherited.name not in ("finalize", "fillInStackTrace")


def check_override(method: Method) -> None:
    if any(m.owner.name == _CHECKSUM and not m.is_abstract for m in method.overrides):
        raise Unsupported(f"an override of {method}: {_NOT_CALLED}")
    for other in (m for m in method.overrides if not (m.owner.is_own or m.owner.is_interface)):
        if not _is_called(other, _extended(method.owner)):
            raise Unsupported(f"an override of {other}: {_NOT_CALLED}")
