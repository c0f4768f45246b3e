"""Puts classes together from specs, each when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..._jdk.public import public
from ..descriptors import descriptors, enums, registry
from ..descriptors.class_names import make_class
from ..messages import dynamic, extendable, well_known_methods
from ..messages.accessors import make_method
from ..messages.accessors.common import Method
from ..messages.base import Builder, Message
from ..messages.hints import common_mistakes, field_mistakes
from ..messages.reflection import MessageOrBuilder
from ..schema import accessors, naming
from ..schema.features import PROTO2
from ..schema.layout import Layout, layout_of
from ..schema.lazy import derived
from ..schema.naming import PROTOBUF_PACKAGE
from ..schema.specs import EnumSpec, FileSpec, MessageSpec, ServiceSpec, Spec
from ..storage.state import new

# Told of each new message class, for tools that watch calls.
listeners: list[Callable[[type[Message]], None]] = []
_MISTAKES = common_mistakes([Message, Builder])


class _Deferred:
    """A class attribute that is made when first read."""

    def __init__(self, make: Callable[..., object], *arguments: object) -> None:
        self._make, self._arguments = make, arguments

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, owner: type | None = None) -> object:
        value = self._make(*self._arguments)
        setattr(self._owner, self._name, value)
        return value


def class_of(spec: Spec, name: str = "") -> Any:
    """A message's, an enum's, a service's or a file's class. `name` may ask for an OrBuilder."""
    if isinstance(spec, MessageSpec):
        cls = layout_of(spec).cls
        return cls._or_builder if name == spec.name + "OrBuilder" else cls
    if isinstance(spec, EnumSpec):
        return enums.enum_class(spec)
    if isinstance(spec, ServiceSpec):  # by name, since it is above the runtime
        return import_module("shim._grpc.assembly").service_class(spec)
    assert isinstance(spec, FileSpec)
    return _outer_class(spec)


def _declared_in(scope: FileSpec | MessageSpec) -> dict[str, object]:
    members: dict[str, object] = {
        name: _Deferred(class_of, spec, name) for name, spec in naming.nested_members(scope).items()
    }
    for extension in scope.extensions:
        members[naming.number_constant(extension)] = extension.number
        name = naming.python_name(naming.extension_name(extension))
        members[name] = registry.extension_of(extension)
    return members


@derived
def _outer_class(file: FileSpec) -> object:
    def register_all(
        given: registry.ExtensionRegistryLite,
    ) -> None:  # Java's name for `given` would hide the module
        registry.register_all([file], given)

    members = {
        "__doc__": f"What {file.name} declares.",
        "getDescriptor": staticmethod(lambda: descriptors.descriptor_of(file)),
        "registerAllExtensions": staticmethod(lambda registry: register_all(registry)),
    }
    return make_class(file, "{}", (), _declared_in(file) | members)


def inherited_method(layout: Layout, name: str) -> Method | None:
    """The method of every builder that an accessor of this name overloads, if there is one."""
    return getattr(Builder, name, None) or (
        getattr(extendable.ExtendableBuilder, name, None) if layout.is_extendable else None
    )


def _bases(layout: Layout) -> tuple[type, type, tuple[type, ...]]:
    """What a generated message class, its OrBuilder and its Builder extend."""
    if layout.is_extendable:
        return Message, extendable.ExtendableOrBuilder, (extendable.ExtendableBuilder, Builder)
    base: type[Message] = Message
    if layout.spec.is_map_entry:
        base = dynamic.MapEntry
    elif layout.is_shared:
        base = well_known_methods.base_of(layout)
    return base, MessageOrBuilder, (base.Builder,)


def _generated_classes(layout: Layout) -> tuple[type, type]:
    spec, qualname = layout.spec, naming.python_qualname(layout.spec)
    package = naming.python_package(spec)
    readers: dict[str, object] = {"_layout": layout}
    writers: dict[str, object] = {}
    for name, overloads in accessors.by_name(layout).items():
        inherited = inherited_method(layout, name)
        if overloads[0].template.builder_only:
            writers[name] = make_method(overloads, f"{qualname}.Builder", inherited)
        else:
            readers[name] = make_method(overloads, qualname, inherited)
        (writers.get(name) or readers[name]).__module__ = package
    base, shared_base, builder_bases = _bases(layout)
    shared = make_class(spec, "{}OrBuilder", (shared_base,), readers)
    names = field_mistakes(spec, writers, _MISTAKES)
    builder = make_class(spec, "{}.Builder", (shared, *builder_bases, names), writers)
    members = _declared_in(spec) | {naming.number_constant(f): f.number for f in spec.fields}
    members |= {naming.case_enum_name(oneof): enums.case_class(oneof) for oneof in spec.real_oneofs}
    if spec.file.edition == PROTO2 and layout.dialect.proto2_has_parser_constant:
        members["PARSER"] = _Deferred(lambda: layout.cls.parser())
    return make_class(spec, "{}", (shared, base, names), members | {"_or_builder": shared}), builder


def _reflective_classes(layout: Layout) -> tuple[type, type]:
    def subclass(base: type) -> type:
        made = type(base.__name__, (base, _MISTAKES), {"__slots__": (), "_layout": layout})
        return public(PROTOBUF_PACKAGE, base.__qualname__)(made)

    return subclass(dynamic.DynamicMessage), subclass(dynamic.DynamicMessage.Builder)


def assemble(layout: Layout) -> Any:
    is_generated = not (layout.dynamic or layout.extension)
    cls: Any
    builder: Any
    cls, builder = _generated_classes(layout) if is_generated else _reflective_classes(layout)
    cls.Builder = cls._builder_class = builder
    cls._message_class = builder._message_class = cls
    cls._default = new(cls)
    cls._default._fields = layout.defaults
    cls._default._wire = None
    for listener in listeners:
        listener(cls)
    return cls
