"""`FieldMaskUtil`. A mask is worked on as a set of paths, each a tuple of names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, TypeAlias, TypeVar

from ...._jdk.lang.objects import MISSING
from ...._jdk.lang.throwables import IllegalArgumentException
from ...._jdk.public import public
from ...descriptors.descriptors import Descriptor, FieldDescriptor
from ...messages.base import Builder, Message
from ...messages.reflection import MessageOrBuilder
from ...schema.naming import UTIL_PACKAGE
from ..well_known import checked_message, well_known_class

FieldMask = well_known_class("field_mask", "FieldMask")
Path = tuple[str, ...]
Type = Descriptor | type[Message]
M = TypeVar("M", bound=Message)


def _split(path: str) -> Path:
    return tuple(path.rstrip(".").split(".")) if path.strip(".") or not path else ()


def _texts(mask: Message) -> list[str]:
    return list(checked_message(mask, FieldMask, "FieldMaskUtil").getPathsList())


def _paths(*masks: Message) -> set[Path]:
    return {_split(text) for mask in masks for text in _texts(mask)} - {()}


def _is_covered(path: Path, others: set[Path]) -> bool:
    return any(path[:length] in others for length in range(1, len(path) + 1))


def _minimal(paths: set[Path]) -> list[Path]:
    return sorted(path for path in paths if not _is_covered(path[:-1], paths))


def _mask(texts: Iterable[str]) -> Any:
    return FieldMask.newBuilder().addAllPaths(texts).build()


def _normal_mask(paths: set[Path]) -> Any:
    return _mask(map(".".join, _minimal(paths)))


def _descriptor(type: Type) -> Descriptor:
    return type if isinstance(type, Descriptor) else type.getDescriptor()


@public(UTIL_PACKAGE, "FieldMaskUtil.MergeOptions")
class MergeOptions:
    def __init__(self) -> None:
        self._messages = self._repeated = self._primitives = False

    def replaceMessageFields(self) -> bool:
        return self._messages

    def replaceRepeatedFields(self) -> bool:
        return self._repeated

    def replacePrimitiveFields(self) -> bool:
        return self._primitives

    def setReplaceMessageFields(self, value: bool) -> MergeOptions:
        self._messages = value
        return self

    def setReplaceRepeatedFields(self, value: bool) -> MergeOptions:
        self._repeated = value
        return self

    def setReplacePrimitiveFields(self, value: bool) -> MergeOptions:
        self._primitives = value
        return self


@public(UTIL_PACKAGE, "FieldMaskUtil.TrimOptions")
class TrimOptions:
    def __init__(self) -> None:
        self._retains = False

    def retainPrimitiveFieldUnsetState(self) -> bool:
        return self._retains

    def setRetainPrimitiveFieldUnsetState(self, value: bool) -> TrimOptions:
        self._retains = value
        return self


def _copy_field(
    field: FieldDescriptor, source: MessageOrBuilder, target: Builder, options: MergeOptions
) -> None:
    value = source.getField(field)
    if field.isRepeated():
        kept = [] if options._repeated else list(target.getField(field))
        target.setField(field, [*kept, *value])
        return
    is_message = field._spec.type.java == "message"
    replaces = options._messages if is_message else options._primitives
    if replaces and not source.hasField(field):
        target.clearField(field)
    elif replaces or not is_message:
        target.setField(field, value)
    elif source.hasField(field):
        target.setField(field, target.getField(field).toBuilder().mergeFrom(value).build())


def _can_descend(field: FieldDescriptor) -> bool:
    return field._spec.type.java == "message" and not field.isRepeated()


def _copy_paths(
    paths: list[Path], source: MessageOrBuilder, target: Builder, options: MergeOptions
) -> None:
    for name, group in groupby(paths, key=lambda path: path[0]):
        field = source.getDescriptorForType().findFieldByName(name)
        inner = [path[1:] for path in group]
        if field is None:
            continue
        if inner == [()]:
            _copy_field(field, source, target, options)
        elif _can_descend(field) and (source.hasField(field) or target.hasField(field)):
            _copy_paths(inner, source.getField(field), target.getFieldBuilder(field), options)


# Inside the class below, a plain name means its attribute.
_MergeOptions = MergeOptions
_TrimOptions = TrimOptions


@public(UTIL_PACKAGE)
class FieldMaskUtil:
    """Where a method takes a type, that is a message class or a `Descriptor`."""

    MergeOptions: TypeAlias = _MergeOptions
    TrimOptions: TypeAlias = _TrimOptions

    @staticmethod
    def toString(fieldMask: Message) -> str:
        return ",".join(filter(None, _texts(fieldMask)))

    @staticmethod
    def fromString(first: Any, second: str = MISSING, /) -> Any:
        """Takes `(text)`, or `(type, text)` to check the paths."""
        if second is MISSING:
            return FieldMaskUtil.fromStringList(first.split(","))
        return FieldMaskUtil.fromStringList(first, second.split(","))

    @staticmethod
    def fromStringList(first: Any, second: Iterable[str] = MISSING, /) -> Any:
        """Takes `(paths)`, or `(type, paths)` to check them."""
        mask = _mask(first if second is MISSING else second)
        texts = list(filter(None, _texts(mask)))
        for text in texts:
            if second is not MISSING and not FieldMaskUtil.isValid(first, text):
                name = _descriptor(first).getFullName()
                raise IllegalArgumentException(f"{text} is not a valid path for {name}")
        return _mask(texts)

    @staticmethod
    def fromFieldNumbers(type: Type, *fieldNumbers: Any) -> Any:
        descriptor, names = _descriptor(type), []
        is_list = len(fieldNumbers) == 1 and isinstance(fieldNumbers[0], Iterable)
        for number in fieldNumbers[0] if is_list else fieldNumbers:
            field = descriptor.findFieldByNumber(number)
            if field is None:
                raise IllegalArgumentException(
                    f"{number} is not a valid field number for {descriptor.getFullName()}."
                )
            names.append(field.getName())
        return _mask(names)

    @staticmethod
    def toJsonString(fieldMask: Message) -> str:
        texts = (text.lower() for text in _texts(fieldMask) if text)
        return ",".join(re.sub("_+(.?)", lambda match: match[1].upper(), text) for text in texts)

    @staticmethod
    def fromJsonString(value: str) -> Any:
        return FieldMaskUtil.fromString(re.sub("([A-Z])", r"_\1", value).lower())

    @staticmethod
    def isValid(type: Type, paths: str | Message) -> bool:
        """Whether one path, or each of a mask's, leads to a field."""
        if not isinstance(paths, str):
            return all(FieldMaskUtil.isValid(type, text) for text in _texts(paths))
        descriptor: Descriptor | None = _descriptor(type)
        for name in _split(paths):
            field = descriptor and descriptor.findFieldByName(name)
            if not field:
                return False
            descriptor = field.getMessageType() if _can_descend(field) else None
        return bool(_split(paths))

    @staticmethod
    def normalize(mask: Message) -> Any:
        return _normal_mask(_paths(mask))

    @staticmethod
    def union(firstMask: Message, secondMask: Message, *otherMasks: Message) -> Any:
        return _normal_mask(_paths(firstMask, secondMask, *otherMasks))

    @staticmethod
    def subtract(firstMask: Message, secondMask: Message, *otherMasks: Message) -> Any:
        removed = _paths(secondMask, *otherMasks)
        return _normal_mask({p for p in _minimal(_paths(firstMask)) if not _is_covered(p, removed)})

    @staticmethod
    def intersection(mask1: Message, mask2: Message) -> Any:
        first, second = _paths(mask1), _paths(mask2)
        in_both = (p for p in first | second if _is_covered(p, first) and _is_covered(p, second))
        return _normal_mask(set(in_both))

    @staticmethod
    def merge(
        mask: Message,
        source: MessageOrBuilder,
        destination: Builder,
        options: _MergeOptions | None = None,
    ) -> None:
        if source.getDescriptorForType() is not destination.getDescriptorForType():
            raise IllegalArgumentException("Cannot merge messages of different types.")
        _copy_paths(_minimal(_paths(mask)), source, destination, options or MergeOptions())

    @staticmethod
    def trim(mask: Message, source: M, options: _TrimOptions | None = None) -> M:
        destination = source.newBuilderForType()
        replaces = MergeOptions().setReplacePrimitiveFields(bool(options and options._retains))
        FieldMaskUtil.merge(mask, source, destination, replaces)
        trimmed: M = destination.build()
        return trimmed


def _ascii_lower(text: str) -> str:
    return re.sub("[A-Z]", lambda capital: capital[0].lower(), text)


def to_ascii_camel_case(mask: Message) -> str:
    """`toJsonString`, in the releases that leave case to Guava."""
    paths = _ascii_lower(",".join(filter(None, _texts(mask))))
    return re.sub("_+([a-z]?)", lambda match: match[1].upper(), paths)


def from_ascii_camel_case(paths: str) -> Any:
    """And their `fromJsonString`."""
    return FieldMaskUtil.fromString(_ascii_lower(re.sub("(?<=[^,])(?=[A-Z])", "_", paths)))
