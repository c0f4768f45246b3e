"""All that the tools may use of the runtime. They import nothing else of it."""

from .._jdk.exports import HIDING_BUILTINS
from .._jdk.io.binary import MAX_SIZE, read_up_to
from .._jdk.lang.enums import JavaEnum
from .._jdk.lang.equality import identity
from .._jdk.lang.floats import (
    comparable,
    double_bytes,
    double_to_string,
    float_bytes,
    float_to_string,
    is_negative_zero,
    nearest_float32,
    to_float32,
)
from .._jdk.lang.integers import int32, int64
from .._jdk.lang.numerals import parse_floating
from .._jdk.lang.objects import boxed, hash_code
from .._jdk.lang.text import DamagedText, from_utf16, joined, keep_utf8, to_utf8, units, utf16
from .._jdk.lang.throwables import Throwable, describe
from .._jdk.public import java_class_name
from .._jdk.util.containers import JavaList
from .._jdk.util.maps import JavaMap
from .classes.assembly import class_of, inherited_method
from .classes.exports import EXPORTS
from .classes.packages import exported_members, serve
from .codec import scanner
from .codec.examining import oddities_of_each, oddities_of_unread
from .codec.plans import MAP, ONEOF, PLAIN, REPEATED, FieldPlan, MessagePlan, plan_of
from .descriptors.class_names import Unimportable, descriptor_set, make_class, schema_reference
from .descriptors.descriptors import (
    Descriptor,
    FieldDescriptor,
    FileDescriptor,
    GenericDescriptor,
    described,
    descriptor_of,
    index_getter,
    reflected,
)
from .descriptors.enums import enum_class
from .descriptors.protos import descriptor_proto
from .descriptors.registry import (
    Extension,
    ExtensionRegistry,
    ExtensionRegistryLite,
    extension_of,
    known_extensions,
    registry_of,
)
from .descriptors.validation import validate
from .display.previews import short_value, values_of
from .display.walker import WIRE_TYPE_NAMES, Malformed, Span, Value, Walker
from .display.watching import PARSE_INTO, watching
from .formats.arguments import message_of
from .formats.json.json_format import JsonFormat
from .formats.json.parser import Parser as JsonParser
from .formats.json.reading import JsonReading, json_object
from .formats.json.syntax import Json, read_closely
from .formats.json.syntax import read as read_json
from .formats.text.reading import Options as TextOptions
from .formats.text.reading import TextReading
from .formats.text.text_format import TextFormat
from .formats.type_registry import TypeRegistry
from .messages.base import Builder, Message, builder_of
from .messages.hints import PB2_NAMES, closest
from .messages.reflection import MessageOrBuilder
from .messages.well_known_methods import base_of
from .schema import accessors, dialects, naming, pools
from .schema.accessors import Accessor
from .schema.dialects import Dialect
from .schema.features import EDITION_2024, PROTO2, PROTO3
from .schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT, FieldType
from .schema.layout import (
    EXTENSIONS,
    EXTENSIONS_PLACE,
    UNKNOWN,
    UNKNOWN_PLACE,
    Layout,
    Slot,
    layout_of,
    slot_of,
)
from .schema.lazy import derived, lazy
from .schema.naming import with_article
from .schema.pools import UserPool
from .schema.record import Record
from .schema.specs import (
    EnumSpec,
    EnumValueSpec,
    FieldSpec,
    FileSpec,
    MessageSpec,
    MethodSpec,
    Pool,
    SchemaError,
    ServiceSpec,
    Spec,
)
from .schema.well_known import is_any, json_form
from .storage import edits
from .storage.branches import ListBranch, SingleBranch
from .storage.state import (
    PROVEN,
    VALID,
    BuilderState,
    current,
    new_builder,
    own,
    snapshot,
    unread_message,
)
from .values.byte_string import ByteString, wrap
from .values.checks import check_bytes, scalar_check, wrong_type
from .values.exceptions import InvalidProtocolBufferException
from .varints import IS_COMPILED, OddVarint, read_varint, take_varint, varint
from .wire.errors import truncated
from .wire.forms import BYTES, FIXED, MESSAGE
from .wire.rope import as_batch
from .wire.scalars import MAX_DEPTH, tag_bytes
from .wire.unknown_field_set import UnknownFieldSet, from_pairs, try_parse
from .wire.upb import message_class as pb2_class_of
