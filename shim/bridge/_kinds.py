"""Which of the shim's classes can cross, and how. `shim port` refuses the others by these lists."""

from __future__ import annotations

_PROTOBUF = "com.google.protobuf."

# Values that never change cross as their text. Each has the member that reads it in Java.
BY_TEXT = {
    **{f"java.{name}": "new(java.lang.String)" for name in ("math.BigInteger", "math.BigDecimal")},
    **{f"java.{name}": "new(java.lang.String)" for name in ("net.URI", "net.URL", "io.File")},
    **{
        f"java.time.{name}": "parse(java.lang.CharSequence)"
        for name in "Instant Duration LocalDate LocalTime LocalDateTime".split()
    },
    "java.time.OffsetDateTime": "parse(java.lang.CharSequence)",
    "java.time.ZonedDateTime": "parse(java.lang.CharSequence)",
    "java.time.ZoneOffset": "of(java.lang.String)",
    "java.time.ZoneId": "of(java.lang.String)",
    "java.util.UUID": "fromString(java.lang.String)",
    "java.nio.charset.Charset": "forName(java.lang.String)",
}
OPTIONALS = [f"java.util.Optional{kind}" for kind in ("", "Int", "Long", "Double")]
OTHER_VALUES = [
    *("java.nio.file.Path", "java.nio.ByteOrder", "java.util.Locale", "java.util.regex.Pattern"),
    *("java.lang.Class", "java.util.stream.Stream", *OPTIONALS),
]
# These are copied, and a change to either copy is carried over.
COPIED = [
    *("java.lang.StringBuilder", "java.lang.StringBuffer", "java.util.Date", "java.nio.ByteBuffer"),
    f"{_PROTOBUF}MessageLite$Builder",
]
COPIED_COLLECTIONS = [
    f"java.util.{name}"
    for name in "ArrayList LinkedList LinkedHashSet HashSet LinkedHashMap HashMap".split()
] + ["java.util.Properties"]
OF_PROTOBUF = [
    f"{_PROTOBUF}{name}"
    for name in ("MessageLite", "MessageLiteOrBuilder", "ByteString", "UnknownFieldSet")
] + [f"{_PROTOBUF}Descriptors$GenericDescriptor"]
ONLY_INTO_JAVA = [f"{_PROTOBUF}ExtensionRegistryLite", f"{_PROTOBUF}ExtensionLite"]
STREAMS = [f"java.io.{name}" for name in ("InputStream", "OutputStream", "Reader", "Writer")]
PRINTERS = {"java.io.PrintStream": "java.io.OutputStream", "java.io.PrintWriter": "java.io.Writer"}
