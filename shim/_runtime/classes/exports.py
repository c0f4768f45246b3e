"""protobuf's hand-written classes. Its packages and their stubs are made from this table."""

from __future__ import annotations

from ..._jdk.exports import exports_of

_TABLE = {
    "com.google.protobuf": {
        "values.byte_string": "ByteString UnsafeByteOperations",
        "values.exceptions": "InvalidProtocolBufferException UninitializedMessageException",
        "values.string_list": "ProtocolStringList",
        "wire.coded_input": "CodedInputStream",
        "wire.coded_output": "CodedOutputStream WireFormat",
        "wire.serializable": "MessageLite",
        "wire.unknown_field_set": "UnknownFieldSet",
        "messages.base": "Message",
        "messages.discarding": "DiscardUnknownFieldsParser",
        "messages.dynamic": "DynamicMessage MapEntry",
        "descriptors.enums": "ProtocolMessageEnum",
        "wire.parser": "Parser",
        "messages.reflection": "MessageOrBuilder",
        "descriptors.registry": "Extension ExtensionRegistry ExtensionRegistryLite",
        "descriptors.outer_class": "Descriptors",
        "formats.text.text_format": "TextFormat",
        "formats.text.locations": "TextFormatParseInfoTree TextFormatParseLocation",
        "formats.type_registry": "TypeRegistry",
    },
    "com.google.protobuf.util": {
        "formats.util.field_masks": "FieldMaskUtil",
        "formats.json.json_format": "JsonFormat Structs Values",
        "formats.util.times": "Durations Timestamps",
    },
}


EXPORTS = exports_of("shim._runtime", _TABLE)
