"""The text format's parser."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple, TypeAlias

from ...._jdk.lang.enums import JavaEnum
from ...._jdk.lang.objects import MISSING
from ...._jdk.public import public
from ...descriptors.descriptors import FieldDescriptor, described
from ...descriptors.registry import ExtensionRegistry
from ...messages.base import builder_of
from ...schema.field_types import BY_NAME
from ...schema.layout import Layout, Slot
from ...schema.naming import PROTOBUF_PACKAGE
from ...schema.specs import FieldSpec
from ...storage import edits
from ...storage.state import BuilderState, Holder, current, new_builder, snapshot
from ...values import checks
from ...values.exceptions import InvalidProtocolBufferException
from ...wire.scalars import MAX_DEPTH
from ..arguments import Readable, checked_builder, text_of
from ..type_registry import NO_TYPES, TypeRegistry, checked_registry
from ..well_known import is_any
from .locations import TextFormatParseLocation, TreeBuilder
from .tokens import ParseException, Tokens

_TOO_DEEP = "Message is nested too deep"


@public(PROTOBUF_PACKAGE, "TextFormat.Parser.SingularOverwritePolicy")
class SingularOverwritePolicy(JavaEnum):
    __slots__ = ()
    ALLOW_SINGULAR_OVERWRITES: ClassVar[SingularOverwritePolicy]
    FORBID_SINGULAR_OVERWRITES: ClassVar[SingularOverwritePolicy]


SingularOverwritePolicy._declare((name, None) for name in SingularOverwritePolicy.__annotations__)


class _Options(NamedTuple):
    types: TypeRegistry = NO_TYPES
    allows_unknown_fields: bool = False
    allows_unknown_extensions: bool = False
    forbids_overwrites: bool = False
    tree: TreeBuilder | None = None
    max_depth: int = MAX_DEPTH


class TextReading:
    """One run over one text."""

    def __init__(self, text: str, options: _Options, extensions: ExtensionRegistry, root: Holder):
        self.dialect = root._layout.dialect
        self.tokens = Tokens(text, self.dialect)
        self.options = options
        self.extensions = extensions
        self.tree = options.tree
        self.depth = 0
        self.entry_parts: dict[tuple[int, Slot], object] = {}
        self.unknown: list[tuple[int, str, bool]] = []  # token, name, whether an extension

    def everything(self, builder: BuilderState) -> None:
        opened = set(builder._branches or ())
        try:
            while self.tokens.current:
                self.field(builder)
        except RecursionError:
            raise self.tokens.error(_TOO_DEEP) from None
        finally:
            if not self.dialect.parses_in_place:  # that release opens no sub-builders here
                current(builder)
                for number in set(builder._branches or ()) - opened:
                    edits.drop_branch(builder, number)
        self.report_unknown()

    def report_unknown(self) -> None:
        options, position = self.options, self.tokens.position
        refused = [u for u in self.unknown if not (u[2] and options.allows_unknown_extensions)]
        if refused and not options.allows_unknown_fields:
            lines = ["{}:{}:\t{}".format(*position(at), name) for at, name, _ in self.unknown]
            report = "\n".join(["Input contains unknown fields and/or extensions:", *lines])
            raise ParseException(*position(refused[0][0]), report)

    def field(self, builder: BuilderState) -> None:
        tokens, layout, start = self.tokens, builder._layout, self.tokens.index
        slot = layout.by_name.get(tokens.current)
        target = builder
        if slot and (self.dialect.takes_field_names_of_groups or slot.type.name != "group"):
            tokens.advance()
        elif is_any(layout) and tokens.take("["):
            self.expanded_any(builder)
            return
        elif field := self.other_name(layout):
            target, slot = edits.for_writing(builder, field)
        else:
            self.skip_value()
            return
        if not tokens.take(":") and not slot.is_message:
            tokens.expect(":")
        tree = self.tree
        if tree and slot.is_message:
            self.tree = tree.getBuilderForSubMessageField(described(FieldDescriptor, slot.field))
        if slot.is_singular or not tokens.take("["):
            self.value(target, slot)
        elif not tokens.take("]"):
            self.value(target, slot)
            while not tokens.take("]"):
                tokens.expect(",")
                self.value(target, slot)
        if tree:
            line, column = tokens.position(start)
            location = TextFormatParseLocation(line - 1, column - 1)
            self.tree = tree.setLocation(described(FieldDescriptor, slot.field), location)
        if tokens.current in (";", ","):
            tokens.advance()

    def other_name(self, layout: Layout) -> FieldSpec | None:
        """An extension, a group by its type's name, or `None` for a name that is unknown."""
        tokens, host = self.tokens, layout.spec.full_name
        if not tokens.take("["):
            name = tokens.identifier()
            slot = layout.by_name.get(name.lower())
            if slot and slot.field.is_group_like and slot.field.message.name == name:
                return slot.field
            self.unknown.append((tokens.index - 1, f"{host}.{name}", False))
            return None
        name = tokens.dotted_name()
        info = self.extensions.findExtensionByName(name)
        if info is None:
            self.unknown.append((tokens.index - 1, f"{host}.[{name}]", True))
        elif info._spec.containing_type is not layout.spec:
            raise tokens.error(f'Extension "{name}" does not extend message type "{host}".', 1)
        tokens.expect("]")
        return info._spec if info else None

    def value(self, builder: BuilderState, slot: Slot) -> None:
        if self.options.forbids_overwrites and slot.is_singular:
            self.refuse_overwrite(builder, slot)
        if not slot.is_message:
            value = self.enum(slot) if slot.type.name == "enum" else self.tokens.scalar(slot.type)
        elif slot.is_singular and slot.stored(builder._fields) is not None:
            self.block(edits.open_single(builder, slot), self.opening())
            return
        else:
            child = new_builder(slot.child)
            self.block(child, self.opening())
            value = snapshot(child)
        (edits.assign if slot.is_singular else edits.add_element)(builder, slot, value)

    def opening(self) -> str:
        """Enters a message, and gives the token that will end it."""
        if self.depth >= self.options.max_depth:
            raise self.tokens.error(_TOO_DEEP)
        self.depth += 1
        if self.tokens.take("<"):
            return ">"
        self.tokens.expect("{")
        return "}"

    def block(self, builder: BuilderState, end: str, expects_end: bool = True) -> None:
        tokens = self.tokens
        while not tokens.take(end):
            if expects_end and not tokens.current:
                tokens.expect(end)
            self.field(builder)
        self.depth -= 1

    def enum(self, slot: Slot) -> int:
        tokens, enum = self.tokens, slot.field.enum
        if tokens.current.startswith((*"0123456789+-",)):
            number = tokens.integer(BY_NAME["int32"])
            takes_any = self.dialect.unknown_enums_are_numbers and not enum.is_closed
            if takes_any or number in enum.by_number:
                return number
            problem = f"with number {number}"
        elif (name := tokens.identifier()) in enum.by_name:
            return enum.by_name[name].number
        else:
            problem = f'named "{name}"'
        raise tokens.error(f'Enum type "{enum.full_name}" has no value {problem}.', 1)

    def refuse_overwrite(self, builder: BuilderState, slot: Slot) -> None:
        name, oneof = slot.field.full_name, slot.field.oneof
        if slot.always_written:  # an entry has no presence of its own, so the parser keeps count
            is_set = (id(builder), slot) in self.entry_parts
            self.entry_parts[id(builder), slot] = builder  # kept, so that its id stays its own
        else:
            is_set = slot.is_set(builder._fields)
        if is_set:
            raise self.tokens.error(f'Non-repeated field "{name}" cannot be overwritten.', 1)
        if oneof and (rival := slot.layout.by_number.get(builder._fields[slot.index])):
            raise self.tokens.error(
                f'Field "{name}" is specified along with field "{rival.field.full_name}", '
                f'another member of oneof "{oneof.name}".',
                1,
            )

    def expanded_any(self, builder: BuilderState) -> None:
        tokens = self.tokens
        url = tokens.identifier()
        while not tokens.take("]"):
            if tokens.current not in ("/", "."):
                raise tokens.error("Expected a valid type URL.", 1)
            url += tokens.advance() + tokens.identifier()
        tokens.take(":")
        end = self.opening()
        try:
            layout = self.options.types._layout(url)
        except InvalidProtocolBufferException:
            raise tokens.error(f"Invalid valid type URL. Found: {url}") from None
        if layout is None:
            raise tokens.error(
                f"Unable to parse Any of type: {url}. Please make sure that the TypeRegistry "
                "contains the descriptors for the given types."
            )
        content = builder_of(layout)
        self.block(content, end, expects_end=False)
        url_slot, value_slot = builder._layout.slots[:2]
        edits.assign(builder, url_slot, url)
        edits.assign(builder, value_slot, content.build().toByteArray())

    def skip_value(self) -> None:
        """Passes over what follows the name of an unknown field."""
        tokens = self.tokens
        has_colon = tokens.take(":")
        if self.dialect.skips_unknown_lists and tokens.take("["):
            if not tokens.take("]"):
                self.skip_element(has_colon, in_list=True)
                while not tokens.take("]"):
                    tokens.expect(",")
                    self.skip_element(has_colon, in_list=True)
        else:
            self.skip_element(has_colon, in_list=False)

    def skip_element(self, has_colon: bool, in_list: bool) -> None:
        tokens = self.tokens
        if tokens.current not in ("{", "<") and (has_colon or in_list):
            if not has_colon:
                raise tokens.error('Invalid repeated scalar field: missing ":" before "[".')
            tokens.skip_scalar()
            return
        end = self.opening()
        while tokens.current not in ("}", ">"):
            if tokens.take("["):
                tokens.dotted_name()
                if self.dialect.skips_unknown_lists and tokens.take("/"):
                    tokens.dotted_name()
                tokens.expect("]")
            else:
                tokens.identifier()
            self.skip_value()
            if tokens.current in (";", ","):
                tokens.advance()
        tokens.expect(end)
        self.depth -= 1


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
        return self._with(allows_unknown_fields=allowUnknownFields)

    def setAllowUnknownExtensions(self, allowUnknownExtensions: bool) -> ParserBuilder:
        return self._with(allows_unknown_extensions=allowUnknownExtensions)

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
