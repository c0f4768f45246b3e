"""The classes of a schema's enums, and of each oneof's cases."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, SupportsIndex, TypeVar

from ..._jdk.compat import Self
from ..._jdk.lang.enums import JavaEnum
from ..._jdk.lang.throwables import IllegalArgumentException, IllegalStateException
from ..._jdk.pickling import Reduced
from ..._jdk.public import public
from ..schema import naming
from ..schema.lazy import derived
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import EnumSpec, OneofSpec
from . import descriptors
from .class_names import make_class, reference_to

E = TypeVar("E", bound="ProtocolMessageEnum")
N = TypeVar("N", bound="NumberedEnum")


class NumberedEnum(JavaEnum):
    """An enum whose constants have protobuf numbers: a schema's own, or a oneof's cases."""

    __slots__ = ()
    _by_number: ClassVar[dict[int, Any]]

    @classmethod
    def _declare(cls, constants: Iterable[tuple[str, int | None]]) -> None:
        super()._declare(constants)
        cls._by_number = {c._number: c for c in cls._constants.values() if c._number is not None}

    @classmethod
    def forNumber(cls: type[N], number: SupportsIndex) -> N | None:
        if isinstance(number, bool) or not hasattr(number, "__index__"):
            raise TypeError(f"{cls.__name__}.forNumber: expected int, got {type(number).__name__}")
        return cls._by_number.get(int(number))

    @classmethod
    def valueOf(cls: type[N], key: object) -> N:
        """By name or, deprecated in Java, by number."""
        if isinstance(key, SupportsIndex):
            return cls.forNumber(key)  # type: ignore[return-value]
        return super().valueOf(key)

    def getNumber(self) -> int:
        if self._number is None:
            raise IllegalArgumentException("Can't get the number of an unknown enum value.")
        return self._number


class _Constants(dict[int, Any]):
    """Constants by number, with `UNRECOGNIZED` for every other number."""

    unrecognized: object = None

    def __missing__(self, number: int) -> object:
        return self.unrecognized


class GeneratedEnum(NumberedEnum):
    __slots__ = ()

    def __reduce__(self) -> Reduced:
        return getattr, (reference_to(type(self)), self._attribute(self._name))

    def __deepcopy__(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__


@public(PROTOBUF_PACKAGE)
class ProtocolMessageEnum(GeneratedEnum):
    __slots__ = ()
    _spec: ClassVar[EnumSpec]
    _constants_by_number: ClassVar[_Constants]

    @classmethod
    def getDescriptor(cls) -> descriptors.EnumDescriptor:
        return descriptors.described(descriptors.EnumDescriptor, cls._spec)

    getDescriptorForType = getDescriptor

    def getValueDescriptor(self) -> descriptors.EnumValueDescriptor:
        if self._number is None:
            raise IllegalStateException("Can't get the descriptor of an unrecognized enum value.")
        return self.getDescriptor().findValueByNumberCreatingIfUnknown(self._number)

    @classmethod
    def valueOf(cls: type[E], key: object) -> E:
        """By name, by descriptor or, deprecated in Java, by number."""
        if not isinstance(key, descriptors.EnumValueDescriptor):
            return super().valueOf(key)
        if key.getType() is not cls.getDescriptor():
            raise IllegalArgumentException("EnumValueDescriptor is not for this type.")
        constant: E = cls._constants_by_number[key.getNumber()]
        return constant

    @classmethod
    def internalGetValueMap(cls: type[E]) -> _ValueMap:
        return _ValueMap(cls)


class _ValueMap:
    def __init__(self, enum: type[NumberedEnum]) -> None:
        self.findValueByNumber = enum.forNumber


@derived
def enum_class(spec: EnumSpec) -> type[ProtocolMessageEnum]:
    cls: type[ProtocolMessageEnum] = make_class(spec, "{}", (ProtocolMessageEnum,), {"_spec": spec})
    constants: list[tuple[str, int | None]] = [(v.name, n) for n, v in spec.by_number.items()]
    cls._declare(constants if spec.is_closed else [*constants, ("UNRECOGNIZED", None)])
    for value in spec.values:
        setattr(cls, cls._attribute(value.name), cls._by_number[value.number])  # aliases too
        if value.name + "_VALUE" not in spec.by_name:
            setattr(cls, value.name + "_VALUE", value.number)
    cls._constants_by_number = _Constants(cls._by_number)
    cls._constants_by_number.unrecognized = cls._constants.get("UNRECOGNIZED")
    return cls


@derived
def case_class(oneof: OneofSpec) -> type[GeneratedEnum]:
    doc = f"Which member of the oneof `{oneof.name}` is set."
    name = "{}." + naming.case_enum_name(oneof)
    cls: type[GeneratedEnum] = make_class(oneof.parent, name, (GeneratedEnum,), {"__doc__": doc})
    cls._declare(naming.case_constants(oneof).items())
    return cls
