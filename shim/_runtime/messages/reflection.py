"""Reading and writing fields by descriptor."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, ClassVar, TypeVar

from ..._jdk.compat import Self
from ..._jdk.lang import throwables as exceptions
from ..._jdk.lang.objects import JavaObject
from ..._jdk.public import public
from ..._jdk.util import maps
from ..._jdk.util.containers import JavaList
from ..codec.parse import parse
from ..descriptors import descriptors
from ..schema import naming
from ..schema.layout import UNKNOWN, UNKNOWN_PLACE, Slot
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import FieldSpec
from ..storage import completeness, edits, merging
from ..storage.state import BuilderState, Holder, MessageState, changed, current, snapshot
from ..values import byte_string, checks
from ..wire import unknown_field_set
from ..wire.serializable import MessageLite

D = TypeVar("D", descriptors.FieldDescriptor, descriptors.OneofDescriptor)
OTHER_TYPE = "mergeFrom(Message) can only merge messages of the same type."


def _own(holder: Holder, descriptor: object, cls: type[D], method: str) -> D:
    hint = (
        "look it up with getDescriptorForType().findFieldByName" if type(descriptor) is str else ""
    )
    checked = checks.require(descriptor, cls, method, cls.__name__, hint)
    if checked.getContainingType()._spec is not holder._layout.spec:
        raise exceptions.IllegalArgumentException(f"{cls.__name__} does not match message type.")
    return checked


def _field(
    holder: Holder, descriptor: object, method: str, repeated: bool | None = None
) -> FieldSpec:
    """The descriptor's field, which must be the holder's and, if that is asked, repeated or not."""
    field = _own(holder, descriptor, descriptors.FieldDescriptor, method)._spec
    if repeated is None or repeated == field.is_repeated:
        return field
    if holder._layout.dynamic or field.is_extension:
        method = method.replace("set", "get").replace("Size", "")
        sort = "repeated" if repeated else "non-repeated"
        raise exceptions.IllegalArgumentException(
            f"{method}() can only be called on {sort} fields."
        )
    if field.is_map:
        raise exceptions.UnsupportedOperationException(
            "hasField() is not supported for repeated fields."
        )
    sort = "singular" if repeated else "repeated"
    raise exceptions.UnsupportedOperationException(f"{method}() called on a {sort} field.")


def _shown(slot: Slot, stored: object) -> object:
    if slot.is_singular:
        return descriptors.reflected(slot.field, slot.default if stored is None else stored)
    return JavaList(
        merging.elements(slot, stored),
        lambda item: descriptors.reflected(slot.field, item),
        slot.type.java,
    )


def _descriptor(slot: Slot) -> descriptors.FieldDescriptor:
    return descriptors.described(descriptors.FieldDescriptor, slot.field)


def _takes_builders(slot: Slot) -> bool:
    return slot.field.is_extension and not slot.layout.dynamic


def to_stored(slot: Slot, value: object, method: str) -> object:
    """Checks one value as Java's reflection does, where a wrong type shows only at run time."""
    where, field_type = f"{method} ({slot.field.name})", slot.type
    is_direct = slot.layout.dynamic or slot.field.is_extension
    if value is None and slot.always_written and not is_direct:
        is_named = slot.layout.dialect.names_null_map_arguments and slot.number == 2
        raise checks.null(where, f"{slot.field.full_name} is null" if is_named else None)
    if value is None and (
        is_direct or field_type.java in ("String", "ByteString", "enum", "message")
    ):
        raise checks.null(where)
    if slot.is_message and isinstance(value, ReflectiveBuilder) and _takes_builders(slot):
        value = snapshot(value)
    if slot.is_message and isinstance(value, MessageState) and isinstance(value, MessageLite):
        if value._layout.spec is slot.child.spec:
            return merging.recast(value, slot.child)
        if not is_direct:
            raise exceptions.IllegalArgumentException(OTHER_TYPE)._explained(where)
        # Java keeps a message of any type here, and writes its bytes.
        return parse(slot.child, value.toByteArray(), partial=True)
    if field_type.name == "enum" and isinstance(value, descriptors.EnumValueDescriptor):
        is_foreign = value.getType()._spec is not slot.field.enum or value.getIndex() < 0
        if slot.field.is_closed_enum and is_foreign and not is_direct:
            raise exceptions.IllegalArgumentException("EnumValueDescriptor is not for this type.")
        return value.getNumber()
    if field_type.java in ("enum", "message"):
        wanted = "a message" if slot.is_message else "the constant's getValueDescriptor()"
        problem = f"{where}: expected {wanted}, got {type(value).__qualname__}"
        if not is_direct:
            raise exceptions.ClassCastException(problem)
        if slot.layout.dynamic and not slot.is_message:
            raise exceptions.IllegalArgumentException(
                "DynamicMessage should use EnumValueDescriptor to set Enum Value."
            )._explained(problem)
    else:
        try:
            return checks.scalar_check(field_type)(value, where)
        except (TypeError, OverflowError) as error:
            problem = str(error)
    if not is_direct:
        raise exceptions.IllegalArgumentException(
            None if value is None else "argument type mismatch"
        )._explained(problem)
    raise exceptions.IllegalArgumentException(
        "Wrong object type used with protocol message reflection.\n"
        f"Field number: {slot.number}, "
        f"field java type: {_descriptor(slot).getJavaType()}, "
        f"value type: {_java_class(value)}\n"
    )._explained(problem)


def _java_class(value: object) -> str:
    boxes = {str: "String", int: "Integer", float: "Double", bool: "Boolean"}
    if type(value) in boxes:
        return f"java.lang.{boxes[type(value)]}"
    if type(value) is byte_string.ByteString:
        return "com.google.protobuf.ByteString$LiteralByteString"
    if isinstance(value, MessageOrBuilder) and not value._layout.dynamic:
        name = naming.java_name(value._layout.spec, "$")
        return f"{name}$Builder" if isinstance(value, ReflectiveBuilder) else name
    return type(value).__qualname__


@public(PROTOBUF_PACKAGE)
class MessageOrBuilder(Holder, JavaObject):
    """What a message and its builder can both be asked."""

    __slots__ = ()
    # Passed in by `wiring`.
    _to_text: ClassVar[Callable[[Holder], str]]
    _to_line: ClassVar[Callable[[Holder], str]]
    _to_html: ClassVar[Callable[[Holder], str]]

    @classmethod
    def getDescriptor(cls) -> descriptors.Descriptor:
        """The descriptor of this message type."""
        return descriptors.described(descriptors.Descriptor, cls._layout.spec)

    def getDescriptorForType(self) -> descriptors.Descriptor:
        """The descriptor of this message type."""
        return self.getDescriptor()

    def getDefaultInstanceForType(self) -> Any:
        """The message of this type that has no field set."""
        return self._message_class._default

    def isInitialized(self) -> bool:
        """Whether every required field is set, at any depth."""
        return not any(completeness.missing_fields(self))

    def findInitializationErrors(self) -> JavaList[str]:
        """The paths of the required fields that are not set."""
        return JavaList(list(completeness.missing_fields(self)))

    def getInitializationErrorString(self) -> str:
        """The paths of the required fields that are not set, joined by commas."""
        return ", ".join(completeness.missing_fields(self))

    def getUnknownFields(self) -> unknown_field_set.UnknownFieldSet:
        """The fields that were parsed but are not in the schema."""
        return unknown_field_set.from_pairs(current(self)[UNKNOWN])

    def getAllFields(self) -> maps.JavaMap[descriptors.FieldDescriptor, Any]:
        """Each field that is set, by ascending number, with its value."""
        present = self._layout.present(current(self))
        return maps.JavaMap({_descriptor(slot): _shown(slot, value) for slot, value in present})

    def hasField(self, field: descriptors.FieldDescriptor) -> bool:
        """Whether a singular field is set or, if it has no presence, is other than zero."""
        holder, slot = edits.for_reading(self, _field(self, field, "hasField", repeated=False))
        return slot.is_set(holder._fields or holder._load())

    @classmethod
    def _from_python(cls, value: Any) -> Any:
        """For a port's caller who has a `_pb2` message. `None` for any other value."""
        if isinstance(value, type) or not hasattr(value, "SerializePartialToString"):
            return None
        classes, name = _message_classes(cls), value.DESCRIPTOR.full_name
        own = next((c for c in classes if c is cls or c._layout.spec.full_name == name), None)
        convert = import_module("shim._interop").from_pb2  # by name, since it is above the runtime
        return made if isinstance(made := convert(value, own), cls) else None

    def getField(self, field: descriptors.FieldDescriptor) -> Any:
        """A field's value. An enum comes as its descriptor, and a map as a list of entries."""
        holder, slot = edits.for_reading(self, _field(self, field, "getField"))
        return _shown(slot, edits.stored(holder, slot))

    def getRepeatedFieldCount(self, field: descriptors.FieldDescriptor) -> int:
        """How many elements a repeated field has."""
        spec = _field(self, field, "getRepeatedFieldSize", repeated=True)
        return len(edits.stored(*edits.for_reading(self, spec)))

    def getRepeatedField(self, field: descriptors.FieldDescriptor, index: int) -> Any:
        """One element of a repeated field."""
        spec = _field(self, field, "getRepeatedField", repeated=True)
        holder, slot = edits.for_reading(self, spec)
        items = edits.stored(holder, slot)
        index = checks.check_index(index, len(items), "getRepeatedField")
        if slot.kind == "map":
            return merging.entry_message(slot, *list(items.items())[index])
        return descriptors.reflected(spec, items[index])

    def hasOneof(self, oneof: descriptors.OneofDescriptor) -> bool:
        """Whether any member of the oneof is set."""
        return self.getOneofFieldDescriptor(oneof) is not None

    def getOneofFieldDescriptor(
        self, oneof: descriptors.OneofDescriptor
    ) -> descriptors.FieldDescriptor | None:
        """The member of the oneof that is set, or `None`."""
        _own(self, oneof, descriptors.OneofDescriptor, "getOneofFieldDescriptor")
        return next((field for field in oneof.getFields() if self.hasField(field)), None)

    def __str__(self) -> str:
        return MessageOrBuilder._to_text(self)

    def __repr__(self) -> str:
        return f"<{type(self).__qualname__}{MessageOrBuilder._to_line(self)}>"

    def _repr_html_(self) -> str:
        return MessageOrBuilder._to_html(self)


class ReflectiveBuilder(MessageOrBuilder, BuilderState):
    """The half of a builder that takes descriptors."""

    __slots__ = ()

    def setField(self, field: descriptors.FieldDescriptor, value: object) -> Self:
        """Sets a field. An enum is given as its descriptor, and a repeated field as a list."""
        spec = _field(self, field, "setField")
        slot = edits.for_reading(self, spec)[1]
        if slot.is_singular:
            stored = to_stored(slot, value, "setField")
            edits.assign(*edits.for_writing(self, spec), stored)
            return self
        checks.not_none(value, "setField")
        if not isinstance(value, (list, tuple, JavaList)):
            raise exceptions.ClassCastException(
                f"setField ({spec.name}): expected a list for a repeated field"
            )
        items = [to_stored(slot, item, "setField") for item in value]
        target = edits.for_writing(self, spec)
        edits.clear(*target)
        for item in items:
            edits.add_element(*target, item)
        return self

    def clearField(self, field: descriptors.FieldDescriptor) -> Self:
        """Returns a field to its default."""
        edits.clear(*edits.for_writing(self, _field(self, field, "clearField")))
        return self

    def clearOneof(self, oneof: descriptors.OneofDescriptor) -> Self:
        """Clears whichever member of the oneof is set."""
        spec = _own(self, oneof, descriptors.OneofDescriptor, "clearOneof")._spec
        member = self._layout.by_number[spec.fields[0].number]
        (edits.clear_oneof if member.kind == "oneof" else edits.clear)(self, member)
        return self

    def addRepeatedField(self, field: descriptors.FieldDescriptor, value: object) -> Self:
        """Appends to a repeated field."""
        spec = _field(self, field, "addRepeatedField", repeated=True)
        stored = to_stored(edits.for_reading(self, spec)[1], value, "addRepeatedField")
        edits.add_element(*edits.for_writing(self, spec), stored)
        return self

    def setRepeatedField(
        self, field: descriptors.FieldDescriptor, index: int, value: object
    ) -> Self:
        """Replaces one element of a repeated field."""
        spec = _field(self, field, "setRepeatedField", repeated=True)
        holder, slot = edits.for_reading(self, spec)
        stored, items = to_stored(slot, value, "setRepeatedField"), edits.stored(holder, slot)
        index = checks.check_index(index, len(items), "setRepeatedField")
        if slot.kind != "map":
            edits.replace(*edits.for_writing(self, spec), index, stored)
            return self
        entries = list(merging.elements(slot, items))
        entries[index] = stored
        return self.setField(field, entries)

    def _message_slot(self, field: descriptors.FieldDescriptor, method: str) -> Slot:
        slot = edits.for_reading(self, _field(self, field, method))[1]
        if not slot.is_message:
            if self._layout.dynamic and method == "newBuilderForField":
                raise exceptions.IllegalArgumentException(
                    f"{method} is only valid for fields with message type."
                )
            raise exceptions.UnsupportedOperationException(
                f"{method}() called on a non-Message type."
            )
        return slot

    def newBuilderForField(self, field: descriptors.FieldDescriptor) -> Any:
        """A new builder, tied to nothing, for the type of a message field."""
        return self._message_slot(field, "newBuilderForField").default.newBuilderForType()

    def getFieldBuilder(self, field: descriptors.FieldDescriptor) -> Any:
        """The live builder of a singular message field."""
        slot = self._message_slot(field, "getFieldBuilder")
        if slot.field.is_map:
            raise exceptions.UnsupportedOperationException(
                "Nested builder not supported for map fields."
            )
        if not slot.is_singular:
            subject = self._layout.dialect.repeated_field_builder_subject
            raise exceptions.UnsupportedOperationException(
                f"getFieldBuilder() called on {subject}."
            )
        return edits.open_single(*edits.for_writing(self, slot.field))

    def getRepeatedFieldBuilder(self, field: descriptors.FieldDescriptor, index: int) -> Any:
        """The live builder of one element of a repeated message field."""
        method = "getRepeatedFieldBuilder"
        slot = self._message_slot(field, method)
        if slot.field.is_map:
            raise exceptions.UnsupportedOperationException("Map fields cannot be repeated")
        if slot.is_singular:
            raise exceptions.UnsupportedOperationException(
                f"{method}() called on a non-Message type."
            )
        index = checks.check_index(index, self.getRepeatedFieldCount(field), method)
        return edits.list_branch(*edits.for_writing(self, slot.field)).builder(index)

    def setUnknownFields(self, unknownFields: unknown_field_set.UnknownFieldSet) -> Self:
        """Replaces the fields that are not in the schema."""
        self._fields[UNKNOWN] = unknown_field_set.pairs_of(unknownFields, "setUnknownFields")
        self._owned &= ~UNKNOWN_PLACE.bit
        changed(self)
        return self

    def mergeUnknownFields(self, unknownFields: unknown_field_set.UnknownFieldSet) -> Self:
        """Adds to the fields that are not in the schema."""
        edits.add_unknown(self, unknown_field_set.pairs_of(unknownFields, "mergeUnknownFields"))
        return self


def _message_classes(base: Any) -> Iterator[Any]:
    """Those that have been loaded, from `base` down."""
    if "_or_builder" in vars(base):
        yield base
    for subclass in base.__subclasses__():
        yield from _message_classes(subclass)
