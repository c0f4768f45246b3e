"""`UnknownFieldSet`: the public form of the fields that a schema does not know."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar, TypeAlias

from ..._jdk.io.binary import BytesLike, InputStream
from ..._jdk.lang.objects import MISSING, JavaObject
from ..._jdk.lang.throwables import IllegalArgumentException
from ..._jdk.pickling import Reduced, State, open_state, reduce_to
from ..._jdk.public import public
from ..._jdk.util.containers import JavaList
from ..._jdk.util.maps import JavaMap
from ..schema.field_types import FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT
from ..schema.naming import PROTOBUF_PACKAGE
from ..values import checks
from ..values.byte_string import ByteString, wrap
from ..values.exceptions import InvalidProtocolBufferException
from . import unknown
from .coded_input import CodedInputStream
from .coded_output import CodedOutputStream
from .inputs import Input, Source, next_delimited
from .parser import Parser
from .serializable import MessageLite
from .unknown import Pair, Pairs


@public(PROTOBUF_PACKAGE, "UnknownFieldSet.Field.Builder")
class FieldBuilder:
    def __init__(self) -> None:
        self._values: list[Pair] = []

    def _add(self, wire_type: int, value: object) -> FieldBuilder:
        self._values.append((wire_type, value))
        return self

    def addVarint(self, value: int) -> FieldBuilder:
        return self._add(VARINT, checks.check_long(value, "addVarint"))

    def addFixed32(self, value: int) -> FieldBuilder:
        return self._add(FIXED32, checks.check_int(value, "addFixed32"))

    def addFixed64(self, value: int) -> FieldBuilder:
        return self._add(FIXED64, checks.check_long(value, "addFixed64"))

    def addLengthDelimited(self, value: ByteString | BytesLike) -> FieldBuilder:
        return self._add(LENGTH_DELIMITED, checks.check_bytes(value, "addLengthDelimited"))

    def addGroup(self, value: UnknownFieldSet) -> FieldBuilder:
        return self._add(START_GROUP, pairs_of(value, "addGroup"))

    def mergeFrom(self, other: Field) -> FieldBuilder:
        checks.require(other, Field, "UnknownFieldSet.Field.Builder.mergeFrom")
        self._values += other._values
        return self

    def clear(self) -> FieldBuilder:
        self._values.clear()
        return self

    def clone(self) -> FieldBuilder:
        return Field.newBuilder(self.build())

    def build(self) -> Field:
        return Field(self._values)


@public(PROTOBUF_PACKAGE, "UnknownFieldSet.Field")
class Field(JavaObject):
    """All values of one field number."""

    Builder: TypeAlias = FieldBuilder

    def __init__(self, values: Pairs = ()) -> None:
        self._values = tuple(values)  # a wire type stands where a tag would

    @staticmethod
    def newBuilder(copyFrom: Field = MISSING) -> FieldBuilder:
        return FieldBuilder() if copyFrom is MISSING else FieldBuilder().mergeFrom(copyFrom)

    @staticmethod
    def getDefaultInstance() -> Field:
        return _NO_VALUES

    def _of(self, wire_type: int) -> list[object]:
        return [value for its_type, value in self._values if its_type == wire_type]

    def _pairs(self, number: int) -> Pairs:
        return [
            ((number << 3 | wire_type) & 0xFFFFFFFF, value) for wire_type, value in self._values
        ]

    def getVarintList(self) -> JavaList[int]:
        return JavaList(self._of(VARINT), java_type="long")

    def getFixed32List(self) -> JavaList[int]:
        return JavaList(self._of(FIXED32), java_type="int")

    def getFixed64List(self) -> JavaList[int]:
        return JavaList(self._of(FIXED64), java_type="long")

    def getLengthDelimitedList(self) -> JavaList[ByteString]:
        return JavaList(self._of(LENGTH_DELIMITED), wrap)

    def getGroupList(self) -> JavaList[UnknownFieldSet]:
        return JavaList(self._of(START_GROUP), from_pairs)

    def toByteString(self, fieldNumber: int) -> ByteString:
        return wrap(bytes(unknown.encode(self._pairs(fieldNumber))))

    def getSerializedSize(self, fieldNumber: int) -> int:
        return len(self.toByteString(fieldNumber))

    def writeTo(self, fieldNumber: int, output: CodedOutputStream) -> None:
        output.writeRawBytes(self.toByteString(fieldNumber))

    def getSerializedSizeAsMessageSetExtension(self, fieldNumber: int) -> int:
        return UnknownFieldSet({fieldNumber: self}).getSerializedSizeAsMessageSet()

    def writeAsMessageSetExtensionTo(self, fieldNumber: int, output: CodedOutputStream) -> None:
        UnknownFieldSet({fieldNumber: self}).writeAsMessageSetTo(output)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and self.toByteString(1) == other.toByteString(1)

    def __hash__(self) -> int:
        return hash(self.toByteString(1))


_NO_VALUES = Field()


@public(PROTOBUF_PACKAGE, "UnknownFieldSet.Builder")
class Builder:
    def __init__(self) -> None:
        self._fields: dict[int, FieldBuilder] = {}

    def _field(self, number: int) -> FieldBuilder:
        return self._fields.setdefault(_valid(number), FieldBuilder())

    def _extend(self, pairs: Pairs) -> Builder:
        for tag, value in pairs:
            self._field(tag >> 3)._add(tag & 7, value)
        return self

    def hasField(self, number: int) -> bool:
        return number in self._fields

    def addField(self, number: int, field: Field) -> Builder:
        self._fields[_valid(number)] = Field.newBuilder(field)
        return self

    def mergeField(self, number: int, field: Field) -> Builder:
        checks.require(field, Field, "UnknownFieldSet.Builder.mergeField")
        self._field(number).mergeFrom(field)
        return self

    def mergeVarintField(self, number: int, value: int) -> Builder:
        return self.mergeField(number, FieldBuilder().addVarint(value).build())

    def mergeLengthDelimitedField(self, number: int, value: ByteString | BytesLike) -> Builder:
        return self.mergeField(number, FieldBuilder().addLengthDelimited(value).build())

    def mergeFieldFrom(self, tag: int, input: CodedInputStream) -> bool:
        pairs: list[Pair] = []
        more = input._read_unknown(tag, pairs)
        self._extend(pairs)
        return more

    def mergeFrom(self, source: UnknownFieldSet | Source, *rest: object) -> Builder:
        if isinstance(source, UnknownFieldSet):
            for number, field in source._fields.items():
                self.mergeField(number, field)
            return self
        if isinstance(source, MessageLite):
            raise IllegalArgumentException(
                "mergeFrom(MessageLite) can only merge messages of the same type."
            )
        given = Input(source, rest, "UnknownFieldSet.Builder.mergeFrom")
        stream = given.stream()
        while (tag := stream.readTag()) and self.mergeFieldFrom(tag, stream):
            pass
        given.finish(stream)
        return self

    def mergeDelimitedFrom(self, input: InputStream, extensionRegistry: object = MISSING) -> bool:
        record = next_delimited(input, "UnknownFieldSet.Builder.mergeDelimitedFrom")
        if record is not None:
            self.mergeFrom(record, extensionRegistry)
        return record is not None

    def clearField(self, number: int) -> Builder:
        self._fields.pop(_valid(number), None)
        return self

    def clear(self) -> Builder:
        self._fields.clear()
        return self

    def clone(self) -> Builder:
        return self.build().toBuilder()

    def asMap(self) -> JavaMap[int, Field]:
        return self.build().asMap()

    def build(self) -> UnknownFieldSet:
        return UnknownFieldSet({n: self._fields[n].build() for n in sorted(self._fields)})

    buildPartial = build

    def getDefaultInstanceForType(self) -> UnknownFieldSet:
        return _EMPTY

    def isInitialized(self) -> bool:
        return True


def _valid(number: int) -> int:
    if checks.check_int(number, "UnknownFieldSet.Builder") <= 0:
        raise IllegalArgumentException(f"{number} is not a valid field number.")
    return number


# Inside the class below, a plain name means its attribute.
_Builder = Builder
_Field = Field


@public(PROTOBUF_PACKAGE)
class UnknownFieldSet(MessageLite):
    """Immutable. Fields are kept, and written, by ascending number."""

    Builder: TypeAlias = _Builder
    Field: TypeAlias = _Field
    _to_text: ClassVar[Callable[[UnknownFieldSet], str]]  # passed in by `wiring`

    def __init__(self, fields: dict[int, _Field]) -> None:
        self._fields = fields

    @staticmethod
    def getDefaultInstance() -> UnknownFieldSet:
        return _EMPTY

    @staticmethod
    def newBuilder(copyFrom: UnknownFieldSet = MISSING) -> _Builder:
        return Builder() if copyFrom is MISSING else Builder().mergeFrom(copyFrom)

    @staticmethod
    def parseFrom(source: Source) -> UnknownFieldSet:
        return Builder().mergeFrom(source).build()

    getDefaultInstanceForType = getDefaultInstance

    def newBuilderForType(self) -> _Builder:
        return Builder()

    def toBuilder(self) -> _Builder:
        return Builder().mergeFrom(self)

    def getParserForType(self) -> Parser[UnknownFieldSet]:
        return Parser(_EMPTY, lambda given, _: self.parseFrom(given.coded or given.data))

    def isInitialized(self) -> bool:
        return True

    def isEmpty(self) -> bool:
        return not self._fields

    def hasField(self, number: int) -> bool:
        return number in self._fields

    def getField(self, number: int) -> _Field:
        return self._fields.get(number, _NO_VALUES)

    def asMap(self) -> JavaMap[int, _Field]:
        return JavaMap(self._fields, java_types=("int", ""))

    def _pairs(self) -> Pairs:
        return [pair for number, field in self._fields.items() for pair in field._pairs(number)]

    def _bytes(self, deterministic: bool) -> bytes:
        return bytes(unknown.encode(self._pairs()))

    def getSerializedSizeAsMessageSet(self) -> int:
        return len(unknown.encode_as_message_set(self._pairs()))

    def writeAsMessageSetTo(self, output: CodedOutputStream) -> None:
        output.writeRawBytes(bytes(unknown.encode_as_message_set(self._pairs())))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, UnknownFieldSet) and self._fields == other._fields

    def __hash__(self) -> int:
        return hash(self.toByteArray())

    def __str__(self) -> str:
        return UnknownFieldSet._to_text(self)

    def __repr__(self) -> str:
        return f"<UnknownFieldSet {' '.join(str(self).split())}>"

    def __reduce__(self) -> Reduced:
        return reduce_to(UnknownFieldSet, self.toByteArray())

    def __setstate__(self, state: State) -> None:
        self._fields = self.parseFrom(*open_state(state))._fields


_EMPTY = UnknownFieldSet({})


def from_pairs(pairs: Pairs) -> UnknownFieldSet:
    return Builder()._extend(pairs).build() if pairs else _EMPTY


def pairs_of(fields: UnknownFieldSet, where: str) -> Pairs:
    checks.require(fields, UnknownFieldSet, where)
    return fields._pairs()


def try_parse(data: bytes) -> Pairs | None:
    """`data` as unknown fields, or `None` if it does not read as a message."""
    try:
        return UnknownFieldSet.parseFrom(data)._pairs()
    except InvalidProtocolBufferException:
        return None
