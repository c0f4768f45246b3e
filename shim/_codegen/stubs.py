"""Type stubs for a Java package, from the accessor descriptions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from .._runtime.exports import EXPORTS
from .._runtime.messages.assembly import inherited_method
from .._runtime.messages.class_names import is_importable
from .._runtime.messages.enums import enum_class
from .._runtime.messages.well_known_methods import base_of
from .._runtime.schema import accessors, naming, pools
from .._runtime.schema.accessors import Accessor
from .._runtime.schema.features import PROTO2
from .._runtime.schema.layout import layout_of, slot_of
from .._runtime.schema.signatures import python_type
from .._runtime.schema.specs import EnumSpec, FieldSpec, FileSpec, MessageSpec, Spec

_PRELUDE = """\
import typing as _t
import shim._typing as _s
"""


def _indented(lines: Iterator[str] | list[str]) -> list[str]:
    return ["    " + line for line in lines]


class _Stub:
    def __init__(self) -> None:
        self.modules: dict[str, str] = {}

    def name(self, spec: Spec, suffix: str = "") -> str:
        """By way of its module, since a nested class may hide a name at the top."""
        if isinstance(spec.file.pool, pools.BundledPool) and not is_importable(spec):
            return "_t.Any"
        alias = self.modules.setdefault(naming.python_package(spec.file), f"_m{len(self.modules)}")
        path = naming.python_qualname(spec).split(".")
        path[-1] = spec.name if suffix == "OrBuilder" else path[-1]
        return f"{alias}.{'.'.join(path)}{suffix}"

    def doc(self, spec: Spec, text: str = "") -> list[str]:
        text = "\n\n".join(filter(None, (text, spec.file.pool.comments.get(spec.full_name))))
        return [repr(text)] if text else []

    def method(self, overloads: list[Accessor]) -> Iterator[str]:
        name = overloads[0].name
        if name == "mergeFrom":  # of a field named `from`: the inherited signature takes it
            return
        if is_inherited := bool(inherited_method(overloads[0].slot.layout, name)):
            yield "@_t.overload  # type: ignore[override, unused-ignore]"
            yield f"def {name}(self, selector: _s.Selector, /, *rest: _t.Any) -> _t.Any: ..."
        for accessor in overloads:
            template = accessor.template
            returns = python_type(template.returns, accessor, False, self.name, "_s.")
            types = [
                python_type(p.type, accessor, True, self.name, "_s.") for p in template.parameters
            ]
            if template.parameters and template.parameters[-1].type == "T?":
                types[-1], returns = "_s.Default", f"{returns} | _s.Default"
            parameters = [f"{p.name}: {t}" for p, t in zip(template.parameters, types, strict=True)]
            parameters += ["/"] * (
                is_inherited or (template.pattern == "addFoo" and len(overloads) > 1)
            )
            yield from ["@_t.overload"] * (is_inherited or len(overloads) > 1)
            yield f"def {accessor.name}({', '.join(['self', *parameters])}) -> {returns}:"
            yield from _indented(self.doc(accessor.oneof or accessor.slot.field, accessor.meaning))

    def enum(self, spec: EnumSpec) -> Iterator[str]:
        yield f"class {naming.python_name(spec.name)}(_s.ProtocolMessageEnum):"
        body, attribute = self.doc(spec), enum_class(spec)._attribute
        for name in (*spec.by_name, *["UNRECOGNIZED"] * (not spec.is_closed)):
            body.append(f"{attribute(name)}: _t.ClassVar[{self.name(spec)}]")
        body += [
            f"{n}_VALUE: _t.ClassVar[int]" for n in spec.by_name if n + "_VALUE" not in spec.by_name
        ]
        yield from _indented(body)

    def extension(self, field: FieldSpec) -> Iterator[str]:
        getter = accessors.getter_of(slot_of(field))
        value = python_type(
            "List<T>" if field.is_repeated else "T", getter, False, self.name, "_s."
        )
        value = value.replace("_s.ProtocolStringList", "_s.List[str]")
        name = naming.python_name(naming.extension_name(field))
        yield f"{naming.number_constant(field)}: _t.ClassVar[int]"
        yield f"{name}: _t.ClassVar[_s.Extension[{self.name(field.containing_type)}, {value}]]"

    def declarations(self, scope: FileSpec | MessageSpec) -> Iterator[str]:
        for inner in dict.fromkeys(naming.nested_members(scope).values()):
            yield from self.definition(inner)
        for field in scope.extensions:
            yield from self.extension(field)

    def message(self, spec: MessageSpec) -> Iterator[str]:
        layout, own, shared = layout_of(spec), self.name(spec), self.name(spec, "OrBuilder")
        readers, writers = [f"def getDefaultInstanceForType(self) -> {own}: ..."], list[str]()
        for overloads in accessors.by_name(layout).values():
            (writers if overloads[0].template.builder_only else readers).extend(
                self.method(overloads)
            )
        family = "Extendable" if layout.is_extendable else "Message"
        yield f"class {spec.name}OrBuilder(_s.{family}OrBuilder):"
        yield from _indented(readers)
        base = base_of(layout).__name__
        yield f"class {naming.python_name(spec.name)}({shared}, _s.{base}):"
        body = [*self.doc(spec), *self.declarations(spec)]
        body += [
            f"{name}: _t.ClassVar[int]"
            for name in dict.fromkeys(map(naming.number_constant, spec.fields))
        ]
        if spec.file.edition == PROTO2 and layout.dialect.proto2_has_parser_constant:
            body.append(f"PARSER: _t.ClassVar[_s.Parser[{own}]]")
        for oneof in spec.real_oneofs:
            cases = naming.case_enum_name(oneof)
            body.append(f"class {cases}(_s.GeneratedEnum):")
            body += [
                f"    {name}: _t.ClassVar[{own}.{cases}]" for name in naming.case_constants(oneof)
            ]
        extendable = "_s.ExtendableBuilder, " * layout.is_extendable
        body.append(f"class Builder({shared}, {extendable}_s.Message.Builder):")
        body += _indented(
            [*writers, *(f"def {name}(self) -> {own}: ..." for name in ("build", "buildPartial"))]
        )
        body += [
            "@classmethod",
            f"def newBuilder(cls, prototype: {own} = ...) -> {own}.Builder: ...",
        ]
        body += [
            f"def {name}(self) -> {own}.Builder: ..." for name in ("toBuilder", "newBuilderForType")
        ]
        yield from _indented(body)

    def definition(self, spec: Spec) -> Iterator[str]:
        if isinstance(spec, MessageSpec):
            yield from self.message(spec)
        elif isinstance(spec, EnumSpec):
            yield from self.enum(spec)
        elif isinstance(spec, FileSpec):
            yield f"class {naming.python_qualname(spec)}:"
            yield from _indented(self.declarations(spec))
            for signature in (
                "getDescriptor() -> _s.FileDescriptor",
                "registerAllExtensions(registry: _s.ExtensionRegistryLite) -> None",
            ):
                yield from _indented(["@staticmethod", f"def {signature}: ..."])


def package_stub(members: Mapping[str, Spec], imports: Mapping[str, tuple[str, str]]) -> str:
    """`members` are defined here, and `imports` come from a module under a name of theirs."""
    stub = _Stub()
    body = [line for spec in dict.fromkeys(members.values()) for line in stub.definition(spec)]
    head = [f"import {module} as {alias}" for module, alias in stub.modules.items()]
    for name, (module, original) in imports.items():
        is_listed = name != "Exception"
        head.append(f"from {module} import {original} as {name if is_listed else '_Exception'}")
        body += ["Exception = _Exception"] * (not is_listed)
    names = sorted({*members, *imports} - {"Exception"})
    lines = [
        "# Generated by protoshim. Do not edit.",
        _PRELUDE,
        *head,
        f"__all__ = {names!r}",
        *body,
    ]
    return "\n".join(lines) + "\n"


def _bundled_members(package: str) -> dict[str, Spec]:
    members: dict[str, Spec] = {}
    for pool in reversed(pools.BUNDLED):
        for name, file in pool.package_index(package).items():
            members[name] = naming.package_members(pool.file(file))[name]
    return members


def write_bundled(root: Path) -> None:
    """Writes the stub of each package of ours, under the folder of `shim`."""
    packages = {package for pool in pools.BUNDLED for package in pool.packages()} | set(EXPORTS)
    stubs = {p: package_stub(_bundled_members(p), EXPORTS.get(p, {})) for p in packages}
    for old, new in pools.OLD_SPELLINGS.items():
        stubs[old] = package_stub(
            {}, {name: (f"shim.{new}", name) for name in _bundled_members(new)}
        )
    for package, text in stubs.items():
        root.joinpath(*package.split("."), "__init__.pyi").write_text(text, encoding="utf-8")
