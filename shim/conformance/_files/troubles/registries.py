"""The registries that Java needs in order to read a message as we do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...._runtime.api import FieldSpec, MessageSpec, naming


@dataclass
class Registries:
    """The types that an `Any` held, and the extensions that were set, in the order met."""

    types: dict[MessageSpec, None] = field(default_factory=dict)
    extensions: dict[FieldSpec, None] = field(default_factory=dict)

    @property
    def types_code(self) -> str:
        names = (".".join(naming.class_path(spec)) for spec in self.types)
        added = "".join(f".add({name}.getDescriptor())" for name in names)
        return f"TypeRegistry.newBuilder(){added}.build()"

    @property
    def extension_statements(self) -> list[str]:
        outers = dict.fromkeys(naming.outer_class_name(spec.file) for spec in self.extensions)
        calls = [f"{outer}.registerAllExtensions(extensions)" for outer in outers]
        return ["var extensions = ExtensionRegistry.newInstance()", *calls] if calls else []

    def sentences(self) -> Iterator[str]:
        if self.types:
            names = ", ".join(dict.fromkeys(spec.full_name for spec in self.types))
            yield f"We gave Java a TypeRegistry with {names}. Without one, its parser throws."
        if self.extensions:
            names = ", ".join(dict.fromkeys(spec.full_name for spec in self.extensions))
            yield f"We gave Java an ExtensionRegistry with {names}, which it does not read without."
