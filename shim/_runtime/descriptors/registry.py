"""Extensions as users name them, and the registries that make parsers know them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from ..._jdk.lang.objects import MISSING, JavaObject
from ..._jdk.lang.throwables import IllegalArgumentException, UnsupportedOperationException
from ..._jdk.public import public
from ..._jdk.util.containers import JavaList
from ..._jdk.util.sets import JavaSet
from ..schema.extensions import ExtensionTable
from ..schema.layout import Layout, Slot, carrier_of
from ..schema.lazy import derived
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import FieldSpec, FileSpec, MessageSpec, Pool
from ..values import checks
from .descriptors import Descriptor, FieldDescriptor, described
from .shown import show_for

M = TypeVar("M")
T = TypeVar("T")


@public(PROTOBUF_PACKAGE)
class Extension(JavaObject, Generic[M, T]):
    """Names an extension of the message `M` whose value is a `T`."""

    def __init__(self, spec: FieldSpec) -> None:
        self._spec = spec

    @property
    def _slot(self) -> Slot:
        return carrier_of(self._spec).slots[0]

    def _shown(self, stored: object) -> Any:
        slot = self._slot
        show = show_for(slot, "T")
        if not slot.is_singular:
            return JavaList(stored or (), show, slot.type.java)
        value = slot.default if stored is None else stored
        return show(value) if show else value

    def getDescriptor(self) -> FieldDescriptor:
        return described(FieldDescriptor, self._spec)

    def getNumber(self) -> int:
        return self._spec.number

    def isRepeated(self) -> bool:
        return self._spec.is_repeated

    def getDefaultValue(self) -> T:
        value: T = self._shown(None)
        return value

    def getMessageDefaultInstance(self) -> Any:
        return self._slot.default if self._slot.is_message else None

    def __repr__(self) -> str:
        return f"<Extension {self._spec.full_name}>"


@derived
def extension_of(spec: FieldSpec) -> Extension[object, object]:
    return Extension(spec)


@public(PROTOBUF_PACKAGE, "ExtensionRegistry.ExtensionInfo")
class ExtensionInfo:
    descriptor: FieldDescriptor
    defaultInstance: Any

    def __init__(self, descriptor: FieldDescriptor, defaultInstance: object) -> None:
        self.descriptor = descriptor
        self._spec = descriptor._spec
        self.defaultInstance = defaultInstance


@public(PROTOBUF_PACKAGE)
class ExtensionRegistryLite(ExtensionTable):
    _by_number: dict[tuple[MessageSpec, int], ExtensionInfo]
    _eager: ClassVar[bool] = False

    def __init__(self, entries: dict[tuple[MessageSpec, int], ExtensionInfo], frozen: bool) -> None:
        super().__init__(entries)
        self._frozen = frozen

    @staticmethod
    def newInstance() -> ExtensionRegistry:
        return ExtensionRegistry({}, frozen=False)

    @staticmethod
    def getEmptyRegistry() -> ExtensionRegistry:
        return _EMPTY

    @staticmethod
    def isEagerlyParseMessageSets() -> bool:
        return ExtensionRegistryLite._eager

    @staticmethod
    def setEagerlyParseMessageSets(isEagerlyParse: bool) -> None:
        """Remembered only: here a MessageSet's items are always read as Java's lazy mode does."""
        ExtensionRegistryLite._eager = isEagerlyParse

    def getUnmodifiable(self) -> ExtensionRegistry:
        return ExtensionRegistry(self._by_number, frozen=True)

    def findLiteExtensionByNumber(self, containingTypeDefaultInstance: object, number: int) -> None:
        """As in Java, it finds only extensions of lite messages, and no class here is one."""

    def add(
        self, extension: Extension[M, T] | FieldDescriptor, defaultInstance: object = MISSING
    ) -> None:
        checks.not_none(extension, "ExtensionRegistry.add")
        if not isinstance(extension, (Extension, FieldDescriptor)):
            raise checks.wrong_type(extension, "ExtensionRegistry.add", "an extension")
        spec, default = extension._spec, None if defaultInstance is MISSING else defaultInstance
        problem = ""
        if isinstance(extension, Extension):
            default = extension.getMessageDefaultInstance()
        elif spec.type.java == "message" and defaultInstance is MISSING:
            problem = (
                "must be provided a default instance when adding an embedded message extension"
            )
        elif spec.type.java != "message" and defaultInstance is not MISSING:
            problem = "provided a default instance for a non-message extension"
        elif not spec.is_extension:
            problem = "was given a FieldDescriptor for a regular (non-extension) field"
        if problem:
            raise IllegalArgumentException(f"ExtensionRegistry.add() {problem}.")
        if self._frozen:
            raise UnsupportedOperationException()._explained("this registry is read-only")
        self._by_number[spec.containing_type, spec.number] = ExtensionInfo(
            described(FieldDescriptor, spec), default
        )


# Inside the class below, a plain name means its attribute.
_ExtensionInfo = ExtensionInfo


@public(PROTOBUF_PACKAGE)
class ExtensionRegistry(ExtensionRegistryLite):
    ExtensionInfo: TypeAlias = _ExtensionInfo

    def findExtensionByName(self, fullName: str) -> _ExtensionInfo | None:
        named = (info for info in self._by_number.values() if fullName in _names(info))
        return next(named, None)

    def findExtensionByNumber(
        self, containingType: Descriptor, fieldNumber: int
    ) -> _ExtensionInfo | None:
        return self._by_number.get((containingType._spec, fieldNumber))

    findImmutableExtensionByName = findExtensionByName
    findImmutableExtensionByNumber = findExtensionByNumber

    def getAllImmutableExtensionsByExtendedType(self, fullName: str) -> JavaSet[_ExtensionInfo]:
        entries = self._by_number.items()
        return JavaSet([info for (host, _), info in entries if host.full_name == fullName])


_EMPTY = ExtensionRegistry({}, frozen=True)


def _names(info: ExtensionInfo) -> tuple[str, str]:
    return info._spec.full_name, info._spec.bracketed_name


def register_all(files: Iterable[FileSpec], registry: ExtensionRegistryLite) -> None:
    for file in files:
        for spec in file.all_extensions():
            registry.add(extension_of(spec))


def registry_of(files: Iterable[FileSpec]) -> ExtensionRegistry:
    registry = ExtensionRegistry.newInstance()
    register_all(files, registry)
    return registry


@derived
def _declared_in(pool: Pool) -> ExtensionRegistry:
    return registry_of(pool.own_closure()).getUnmodifiable()


def known_extensions(layout: Layout) -> ExtensionRegistry:
    """A registry of every extension that the schema of `layout` declares."""
    return _declared_in(layout.spec.file.pool)
