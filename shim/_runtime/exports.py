"""The hand-written classes in each Java package. The packages and their stubs are made from it."""

from __future__ import annotations

_TABLE = {
    "com.google.protobuf": {
        "values.byte_string": "ByteString UnsafeByteOperations",
        "values.exceptions": "InvalidProtocolBufferException UninitializedMessageException",
        "values.lists": "ProtocolStringList",
        "wire.coded_input": "CodedInputStream",
        "wire.coded_output": "CodedOutputStream WireFormat",
        "wire.serializable": "MessageLite",
        "wire.unknown_field_set": "UnknownFieldSet",
        "messages.base": "Message",
        "messages.dynamic": "DynamicMessage MapEntry",
        "messages.enums": "ProtocolMessageEnum",
        "messages.parsers": "Parser",
        "messages.reflection": "MessageOrBuilder",
        "messages.registry": "Extension ExtensionRegistry ExtensionRegistryLite",
        "messages.validation": "Descriptors",
        "formats.text_format": "TextFormat",
        "formats.text_locations": "TextFormatParseInfoTree TextFormatParseLocation",
        "formats.type_registry": "TypeRegistry",
    },
    "com.google.protobuf.util": {
        "formats.field_masks": "FieldMaskUtil",
        "formats.json_format": "JsonFormat Structs Values",
        "formats.times": "Durations Timestamps",
    },
    "java.io": {"values.exceptions": "IOException UnsupportedEncodingException"},
    "java.lang": {
        "values.enums": "Enum=JavaEnum",
        "values.exceptions": "ArithmeticException ArrayIndexOutOfBoundsException "
        "ClassCastException Exception=JavaException IllegalArgumentException IllegalStateException "
        "IndexOutOfBoundsException NullPointerException NumberFormatException RuntimeException "
        "Throwable UnsupportedOperationException",
        "values.objects": "Double Float",
    },
    "java.nio.charset": {"values.text": "Charset StandardCharsets"},
    "java.text": {"values.exceptions": "ParseException=TimeParseException"},
    "java.util": {
        "values.collection": "Collection=JavaCollection Set=JavaSet",
        "values.comparators": "Comparator",
        "values.exceptions": "NoSuchElementException",
        "values.iterators": "Iterator=JavaIterator ListIterator",
        "values.lists": "List=JavaList",
        "values.maps": "Map=JavaMap",
        "values.optional": "Optional OptionalDouble OptionalInt OptionalLong",
    },
    "java.util.stream": {
        "values.collectors": "Collectors",
        "values.streams": "DoubleStream IntStream LongStream Stream",
    },
}

# Package, then public name, then the module and the name that the class has there.
EXPORTS = {
    package: {
        entry.partition("=")[0]: (f"shim._runtime.{module}", entry.rpartition("=")[2])
        for module, entries in modules.items()
        for entry in entries.split()
    }
    for package, modules in _TABLE.items()
}
