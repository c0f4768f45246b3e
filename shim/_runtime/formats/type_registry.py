"""`TypeRegistry`: the types that an `Any` may hold, for text and JSON."""

from __future__ import annotations

from collections.abc import Iterable
from operator import methodcaller
from typing import TypeAlias

from ..._jdk.lang.throwables import IllegalStateException
from ..._jdk.pickling import Reduced, State, open_state, reduce_to
from ..._jdk.public import public
from ..descriptors.descriptors import Descriptor, described
from ..schema.layout import Layout, layout_of
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import MessageSpec
from ..values import checks
from ..values.exceptions import InvalidProtocolBufferException


@public(PROTOBUF_PACKAGE, "TypeRegistry.Builder")
class _Builder:
    def __init__(self) -> None:
        self._types: dict[str, MessageSpec] | None = {}
        self._given: list[Descriptor] = []

    def _unused(self) -> dict[str, MessageSpec]:
        if self._types is None:
            raise IllegalStateException("A TypeRegistry.Builder can only be used once.")
        return self._types

    def add(self, messageTypes: Descriptor | Iterable[Descriptor]) -> _Builder:
        """Adds each type with all else that its file declares or imports."""
        types = self._unused()
        checks.not_none(messageTypes, "TypeRegistry.Builder.add")
        for given in messageTypes if isinstance(messageTypes, Iterable) else [messageTypes]:
            if not isinstance(given, Descriptor):
                raise checks.wrong_type(given, "TypeRegistry.Builder.add", "Foo.getDescriptor()")
            self._given.append(given)
            for file in given._spec.file.with_imports():
                for spec in file.walk():
                    if isinstance(spec, MessageSpec):
                        types.setdefault(spec.full_name, spec)
        return self

    def build(self) -> TypeRegistry:
        types, self._types = self._unused(), None
        return TypeRegistry(types, self._given)


@public(PROTOBUF_PACKAGE)
class TypeRegistry:
    Builder: TypeAlias = _Builder

    def __init__(self, types: dict[str, MessageSpec], given: Iterable[Descriptor] = ()) -> None:
        self._types, self._given = types, tuple(given)

    def __reduce__(self) -> Reduced:
        if self is NO_TYPES:
            return methodcaller("getEmptyTypeRegistry"), (TypeRegistry,)
        return reduce_to(TypeRegistry, self._given)

    def __setstate__(self, state: State) -> None:
        (given,) = open_state(state)
        vars(self).update(vars(_Builder().add(given).build()))

    @staticmethod
    def getEmptyTypeRegistry() -> TypeRegistry:
        return NO_TYPES

    @staticmethod
    def newBuilder() -> _Builder:
        return _Builder()

    def find(self, name: str) -> Descriptor | None:
        return described(Descriptor, self._types[name]) if name in self._types else None

    def getDescriptorForTypeUrl(self, typeUrl: str) -> Descriptor | None:
        prefix, slash, name = typeUrl.rstrip("/").rpartition("/")
        if not (prefix or slash):
            raise InvalidProtocolBufferException(f"Invalid type url found: {typeUrl}")
        return self.find(name)

    def _layout(self, url: str) -> Layout | None:
        """Java reads what an `Any` holds as a `DynamicMessage`."""
        found = self.getDescriptorForTypeUrl(url)
        return layout_of(found._spec, dynamic=True) if found else None


NO_TYPES = TypeRegistry({})


def checked_registry(registry: object, where: str) -> TypeRegistry:
    hint = "call build() on its builder"
    return checks.require(registry, TypeRegistry, where, "a TypeRegistry", hint)
