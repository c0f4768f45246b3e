"""The text format's parser."""

from __future__ import annotations

from typing import Any, ClassVar, TypeAlias

from ...._jdk.lang.enums import JavaEnum
from ...._jdk.lang.objects import MISSING
from ...._jdk.public import public
from ...descriptors.registry import ExtensionRegistry
from ...schema.naming import PROTOBUF_PACKAGE
from ...storage.state import BuilderState
from ...values import checks
from ..arguments import Readable, checked_builder, text_of
from ..type_registry import TypeRegistry, checked_registry
from .locations import TreeBuilder
from .reading import Options as _Options  # the name that stored pickles have
from .reading import TextReading


@public(PROTOBUF_PACKAGE, "TextFormat.Parser.SingularOverwritePolicy")
class SingularOverwritePolicy(JavaEnum):
    __slots__ = ()
    ALLOW_SINGULAR_OVERWRITES: ClassVar[SingularOverwritePolicy]
    FORBID_SINGULAR_OVERWRITES: ClassVar[SingularOverwritePolicy]


SingularOverwritePolicy._declare((name, None) for name in SingularOverwritePolicy.__annotations__)


@public(PROTOBUF_PACKAGE, "TextFormat.Parser.Builder")
class ParserBuilder:
    def __init__(self) -> None:
        self._options = _Options()

    def _with(self, **changes: Any) -> ParserBuilder:
        self._options = self._options._replace(**changes)
        return self

    def setTypeRegistry(self, typeRegistry: TypeRegistry) -> ParserBuilder:
        return self._with(types=checked_registry(typeRegistry, "setTypeRegistry"))

    def setAllowUnknownFields(self, allowUnknownFields: bool) -> ParserBuilder:
        return self._with(allows_unknown_fields=bool(allowUnknownFields))

    def setAllowUnknownExtensions(self, allowUnknownExtensions: bool) -> ParserBuilder:
        return self._with(allows_unknown_extensions=bool(allowUnknownExtensions))

    def setSingularOverwritePolicy(self, policy: SingularOverwritePolicy) -> ParserBuilder:
        forbids = policy is SingularOverwritePolicy.FORBID_SINGULAR_OVERWRITES
        return self._with(forbids_overwrites=forbids)

    def setParseInfoTreeBuilder(self, parseInfoTreeBuilder: TreeBuilder | None) -> ParserBuilder:
        return self._with(tree=parseInfoTreeBuilder)

    def setRecursionLimit(self, recursionLimit: int) -> ParserBuilder:
        return self._with(max_depth=checks.check_int(recursionLimit, "setRecursionLimit"))

    def build(self) -> Parser:
        return Parser(self._options)


# Inside the class below, a plain name means its attribute.
_SingularOverwritePolicy = SingularOverwritePolicy


@public(PROTOBUF_PACKAGE, "TextFormat.Parser")
class Parser:
    Builder: TypeAlias = ParserBuilder
    SingularOverwritePolicy: TypeAlias = _SingularOverwritePolicy

    def __init__(self, options: _Options) -> None:
        self._options = options

    @staticmethod
    def newBuilder() -> ParserBuilder:
        return ParserBuilder()

    def merge(self, input: str | Readable, second: object, third: object = MISSING, /) -> None:
        """Takes `(text, builder)` or `(text, extensionRegistry, builder)`."""
        empty = ExtensionRegistry.getEmptyRegistry()
        extensions, builder = (empty, second) if third is MISSING else (second, third)
        text = text_of(input, "TextFormat.merge")
        builder = checked_builder(builder, "TextFormat.merge")
        if not isinstance(extensions, ExtensionRegistry):
            raise checks.wrong_type(extensions, "TextFormat.merge", "an ExtensionRegistry")
        builder._parse_with(self, text, extensions)

    def _read(self, text: str, builder: BuilderState, extensions: ExtensionRegistry) -> None:
        TextReading(text, self._options, extensions, builder).everything(builder)


DEFAULT_PARSER = ParserBuilder().build()
