"""How objects of the JDK and of protobuf are made for generated calls."""

from __future__ import annotations

from ..library.classes import PROTOBUF
from .python_side import Address
from .recipes import Callee

_STRING, _IN, _OUT = "java.lang.String", "java.io.InputStream", "java.io.OutputStream"
_JAVA_TYPES = {"bytes": "byte[]", "path": _STRING}
# The class that stands for each, first.
CONTAINERS = {
    f"java.{'lang' if name == 'Iterable' else 'util'}.{name}": f"java.util.{names.split()[0]}"
    for names in (
        *("ArrayList List Collection Iterable", "ArrayDeque Deque Queue", "LinkedList", "Stack"),
        *("HashSet Set", "LinkedHashSet", "TreeSet SortedSet NavigableSet"),
        *("HashMap Map", "LinkedHashMap", "TreeMap SortedMap NavigableMap"),
    )
    for name in names.split()
}
CONSTANTS = {
    "java.nio.charset.Charset": ("java.nio.charset.StandardCharsets", ("UTF_8", "ISO_8859_1")),
    "java.nio.ByteOrder": ("java.nio.ByteOrder", ("BIG_ENDIAN", "LITTLE_ENDIAN")),
}


def address_of(cls: str, *member: str) -> Address:
    package, _, name = cls.rpartition(".")
    return Address(f"shim.{package}", (name, *member))


def _static(cls: str, name: str, *parameters: str) -> Callee:
    types = tuple(_JAVA_TYPES.get(each, each) for each in parameters)
    return Callee(cls, name, types, parameters, address_of(cls, *[name] * (name != "<init>")))


def _new(cls: str, *parameters: str) -> Callee:
    return _static(cls, "<init>", *parameters)


_BY_NAMES = {
    "java.lang.StringBuilder java.lang.Appendable": _new("java.lang.StringBuilder", _STRING),
    "java.lang.RuntimeException java.lang.Exception": _new("java.lang.RuntimeException", _STRING),
    "java.io.IOException java.lang.Throwable": _new("java.io.IOException", _STRING),
    f"java.io.ByteArrayInputStream {_IN}": _new("java.io.ByteArrayInputStream", "bytes"),
    f"java.io.ByteArrayOutputStream {_OUT}": _new("java.io.ByteArrayOutputStream"),
    "java.io.DataInputStream java.io.DataInput": _new("java.io.DataInputStream", _IN),
    "java.io.DataOutputStream java.io.DataOutput": _new("java.io.DataOutputStream", _OUT),
    "java.io.PrintStream": _new("java.io.PrintStream", _OUT),
    "java.io.StringReader java.io.Reader": _new("java.io.StringReader", _STRING),
    "java.io.BufferedReader": _new("java.io.BufferedReader", "java.io.Reader"),
    "java.io.StringWriter java.io.Writer": _new("java.io.StringWriter"),
    "java.io.PrintWriter": _new("java.io.PrintWriter", "java.io.Writer"),
    "java.io.File": _new("java.io.File", "path"),
    "java.nio.file.Path": Callee("java.io.File", "toPath", (), ("java.io.File",)),
    "java.nio.ByteBuffer": _static("java.nio.ByteBuffer", "wrap", "bytes"),
    "java.time.Instant": _static("java.time.Instant", "ofEpochMilli", "long"),
    "java.time.Duration": _static("java.time.Duration", "ofMillis", "long"),
    "java.time.LocalDate": _static("java.time.LocalDate", "ofEpochDay", "long"),
    "java.math.BigInteger": _static("java.math.BigInteger", "valueOf", "long"),
    "java.math.BigDecimal": _static("java.math.BigDecimal", "valueOf", "double"),
    "java.util.BitSet": _static("java.util.BitSet", "valueOf", "bytes"),
    "java.util.UUID": _new("java.util.UUID", "long", "long"),
    "java.util.Date": _new("java.util.Date", "long"),
    "java.util.Random": _new("java.util.Random", "long"),
    "java.util.concurrent.atomic.AtomicInteger": _new(
        "java.util.concurrent.atomic.AtomicInteger", "int"
    ),
    f"{PROTOBUF}.ByteString": _static(f"{PROTOBUF}.ByteString", "copyFrom", "bytes"),
    f"{PROTOBUF}.CodedInputStream": _static(f"{PROTOBUF}.CodedInputStream", "newInstance", "bytes"),
    f"{PROTOBUF}.UnknownFieldSet": _static(f"{PROTOBUF}.UnknownFieldSet", "parseFrom", "bytes"),
    f"{PROTOBUF}.ExtensionRegistry": _static(f"{PROTOBUF}.ExtensionRegistry", "newInstance"),
    f"{PROTOBUF}.Descriptors$Descriptor": Callee(
        f"{PROTOBUF}.MessageOrBuilder", "getDescriptorForType", (), ("a message",)
    ),
    f"{PROTOBUF}.Descriptors$FieldDescriptor": Callee(
        f"{PROTOBUF}.Descriptors$Descriptor",
        "findFieldByNumber",
        ("int",),
        (f"{PROTOBUF}.Descriptors$Descriptor", "int"),
    ),
}
MAKERS = {name: maker for names, maker in _BY_NAMES.items() for name in names.split()}
