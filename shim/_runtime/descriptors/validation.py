"""Checks a schema that did not come from protoc, as `FileDescriptor.buildFrom` does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NoReturn

from ..._jdk.lang.throwables import JavaException, NumberFormatException
from ..._jdk.public import public
from ..schema.field_types import BY_NAME
from ..schema.layout import slot_of
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import EnumSpec, FieldSpec, FileSpec, MessageSpec, Pool, SchemaError, Spec
from ..values.escapes import InvalidEscapeSequenceException
from .protos import descriptor_proto, proto_of


@public(PROTOBUF_PACKAGE, "Descriptors.DescriptorValidationException")
class DescriptorValidationException(JavaException, SchemaError):
    _pickled = ("_symbol", "_proto", "_description")

    def __init__(self, symbol: str, proto: object, description: str) -> None:
        super().__init__(f"{symbol}: {description}")
        self._symbol, self._proto, self._description = symbol, proto, description

    def getProblemSymbolName(self) -> str:
        return self._symbol

    def getProblemProto(self) -> Any:
        return self._proto

    def getDescription(self) -> str:
        return self._description


def _refuse(spec: Spec, description: str, cause: Exception | None = None) -> NoReturn:
    name, proto = spec.name if spec is spec.file else spec.full_name, proto_of(spec)
    raise DescriptorValidationException(name, proto, description) from cause


def build_file(proto: Any, imports: list[FileSpec], allow_unknown: bool) -> FileSpec:
    pool = Pool({proto.getName(): proto.toByteArray()}, [file.pool for file in imports])
    file = pool.file(proto.getName())
    file.import_only(imports)
    _validate_public_imports(file, allow_unknown)
    file.see_only_public_imports()
    if allow_unknown:
        _add_placeholders(file)
    validate(file)
    return file


def _validate_public_imports(file: FileSpec, allow_unknown: bool) -> None:
    names, given = file.record.texts(3), {imported.name for imported in file.dependencies}
    for index in file.record.numbers(10):
        if not 0 <= index < len(names):
            _refuse(file, "Invalid public dependency index.")
        if not (allow_unknown or names[index] in given):
            _refuse(file, f"Invalid public dependency: {names[index]}")


def _placeholder(full_name: str, is_enum: bool) -> FileSpec:
    package, _, name = full_name.rpartition(".")
    proto = descriptor_proto("FileDescriptorProto").newBuilder()
    proto.setName(f"{full_name}.placeholder.proto").setPackage(package)
    if is_enum:
        value = proto.addEnumTypeBuilder().setName(name).addValueBuilder()
        value.setName(f"UNKNOWN_ENUM_VALUE_{name}_0").setNumber(0)
    else:
        proto.addMessageTypeBuilder().setName(name).addExtensionRangeBuilder().setStart(1).setEnd(
            2**31 - 1
        )
    file = Pool({proto.getName(): proto.build().toByteArray()}, []).file(proto.getName())
    file.is_placeholder = True
    return file


def _add_placeholders(file: FileSpec) -> None:
    for field in _declarations(file):
        if not isinstance(field, FieldSpec):
            continue
        wants_enum = field.record.number(5) == BY_NAME["enum"].number or field.record.has(7)
        for name, is_enum in ((field.record.text(2), False), (field.record.text(6), wants_enum)):
            try:
                _ = name and file.resolve(name, field.full_name)
            except SchemaError:
                file.visible.append(_placeholder(name.lstrip("."), is_enum))


def _declarations(file: FileSpec) -> Iterator[Spec]:
    yield from file.all_extensions()
    for spec in file.walk():
        yield spec
        yield from spec.values if isinstance(spec, EnumSpec) else (*spec.fields, *spec.oneofs)
    yield from file.services


def validate(file: FileSpec) -> None:
    seen: set[str] = set()
    for spec in _declarations(file):
        if not spec.name:
            _refuse(spec, "Missing name.")
        if not (spec.name.isascii() and spec.name.isidentifier()):
            _refuse(spec, f'"{spec.name}" is not a valid identifier.')
        if spec.full_name in seen:
            scope = f' in "{spec.parent.full_name}"' if spec.parent.full_name else ""
            _refuse(spec, f'"{spec.name}" is already defined{scope}.')
        seen.add(spec.full_name)
        if isinstance(spec, EnumSpec) and not spec.values:
            _refuse(spec, "Enums must contain at least one value.")
        if isinstance(spec, FieldSpec):
            _validate_field(spec)
    for spec in file.walk():
        if isinstance(spec, MessageSpec):
            _validate_message(spec)
    for extension in file.all_extensions():
        _validate_default(extension)


def _validate_field(field: FieldSpec) -> None:
    if field.number <= 0:
        _refuse(field, "Field numbers must be positive integers.")
    oneof = field.record.number(9)
    if field.record.has(9) and not 0 <= oneof < len(getattr(field.parent, "oneofs", ())):
        _refuse(
            field, f"FieldDescriptorProto.oneof_index is out of range for type {field.parent.name}"
        )
    try:
        is_named = field.type.java in ("message", "enum") if field.record.has(5) else True
        if is_named != bool(field.target):
            missing = "Field with message or enum type missing type_name."
            _refuse(field, missing if is_named else "Field with primitive type has type_name.")
        if is_named:
            _ = field.enum if field.type.java == "enum" else field.message
        host = field.containing_type
    except DescriptorValidationException:
        raise
    except SchemaError as error:
        _refuse(field, str(error).partition(": ")[2])
    if field.is_extension and not any(field.number in span for span in host.extension_ranges):
        _refuse(
            field, f'"{host.full_name}" does not declare {field.number} as an extension number.'
        )
    if field.options.number(2) and not (field.is_repeated and field.type.is_packable):
        _refuse(field, "[packed = true] can only be specified for repeated primitive fields.")


def _validate_message(message: MessageSpec) -> None:
    by_number: dict[int, FieldSpec] = {}
    for field in message.fields:
        if (first := by_number.setdefault(field.number, field)) is not field:
            _refuse(
                field,
                f'Field number {field.number} has already been used in "{message.full_name}" '
                f'by field "{first.name}".',
            )
    if message.is_map_entry and sorted(by_number) != [1, 2]:
        _refuse(message, "A map entry must have exactly the fields 1 and 2.")
    for field in message.fields:
        _validate_default(field)


def _validate_default(field: FieldSpec) -> None:
    if field.record.has(7):
        text = field.record.text(7)
        try:
            _ = slot_of(field).default
        except InvalidEscapeSequenceException as error:
            _refuse(field, f"Couldn't parse default value: {error.getMessage()}", error)
        except KeyError:
            _refuse(field, f'Unknown enum default value: "{text}"')
        except ValueError:
            cause = NumberFormatException(f'For input string: "{text}"')
            _refuse(field, f'Could not parse default value: "{text}"', cause)
