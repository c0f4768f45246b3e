"""One run of the text format's parser."""

from __future__ import annotations

from typing import NamedTuple

from ...._jdk.compat import mypyc_attr
from ...codec.plans import REPEATED, FieldPlan, MessagePlan, plan_of
from ...descriptors.descriptors import FieldDescriptor, described
from ...descriptors.registry import ExtensionRegistry
from ...messages.base import builder_of
from ...schema.field_types import BY_NAME
from ...schema.layout import Layout, Slot
from ...schema.specs import FieldSpec
from ...storage import edits
from ...storage.state import BuilderState, Holder, current
from ...values.exceptions import InvalidProtocolBufferException
from ...wire.forms import GROUP, MESSAGE
from ...wire.scalars import MAX_DEPTH
from ..holders import DEEPEST, built, empty_builder, store, stored
from ..type_registry import NO_TYPES, TypeRegistry
from .errors import ParseException
from .locations import TextFormatParseLocation, TreeBuilder
from .tokens import Tokens

_TOO_DEEP = "Message is nested too deep"


class Options(NamedTuple):
    types: TypeRegistry = NO_TYPES
    allows_unknown_fields: bool = False
    allows_unknown_extensions: bool = False
    forbids_overwrites: bool = False
    tree: TreeBuilder | None = None
    max_depth: int = MAX_DEPTH


@mypyc_attr(allow_interpreted_subclasses=True)
class TextReading:
    """One run over one text."""

    def __init__(
        self, text: str, options: Options, extensions: ExtensionRegistry, root: Holder
    ) -> None:
        self.dialect = root._layout.dialect
        self.tokens = Tokens(text, self.dialect)
        self.options = options
        self.extensions = extensions
        self.tree = options.tree
        self.max_depth: int = min(options.max_depth, DEEPEST)
        self.forbids_overwrites: bool = options.forbids_overwrites
        self.depth = 0
        self.entry_parts: dict[tuple[int, Slot], object] = {}
        self.unknown: list[tuple[int, str, bool]] = []  # token, name, whether an extension

    def everything(self, builder: BuilderState) -> None:
        opened, plan = set(builder._branches or ()), plan_of(builder._layout)
        try:
            while self.tokens.current:
                self.field(builder, plan)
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

    def field(self, builder: BuilderState, plan: MessagePlan) -> None:
        tokens, start = self.tokens, self.tokens.index
        field = plan.by_name.get(tokens.current)
        target = builder
        if field is not None and (field.form != GROUP or self.dialect.takes_field_names_of_groups):
            tokens.advance()
        elif plan.is_any and tokens.take("["):
            self.expanded_any(builder)
            return
        elif spec := self.other_name(plan.layout):
            target, slot = edits.for_writing(builder, spec)
            field = plan_of(slot.layout).by_name[spec.name]
        else:
            self.skip_value()
            return
        if not tokens.take(":") and field.form < MESSAGE:
            tokens.expect(":")
        tree = self.tree
        if tree is not None and field.form >= MESSAGE:
            self.tree = tree.getBuilderForSubMessageField(
                described(FieldDescriptor, field.slot.field)
            )
        if field.kind < REPEATED or not tokens.take("["):
            self.value(target, field)
        elif not tokens.take("]"):
            self.value(target, field)
            while not tokens.take("]"):
                tokens.expect(",")
                self.value(target, field)
        if tree is not None:
            line, column = tokens.position(start)
            location = TextFormatParseLocation(line - 1, column - 1)
            self.tree = tree.setLocation(described(FieldDescriptor, field.slot.field), location)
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

    def value(self, builder: BuilderState, field: FieldPlan) -> None:
        is_singular = field.kind < REPEATED
        if self.forbids_overwrites and is_singular:
            self.refuse_overwrite(builder, field.slot)
        value: object
        if field.form < MESSAGE:
            value = self.enum(field.slot) if field.is_enum else self.tokens.value(field)
        elif is_singular and stored(field, builder._fields) is not None:
            self.block(edits.open_single(builder, field.slot), field.child(), self.opening())
            return
        else:
            child = empty_builder(field.child())
            self.block(child, field.child(), self.opening())
            value = built(child, field.child())
        store(builder, field, value)

    def opening(self) -> str:
        """Enters a message, and gives the token that will end it."""
        if self.depth >= self.max_depth:
            raise self.tokens.error(_TOO_DEEP)
        self.depth += 1
        if self.tokens.take("<"):
            return ">"
        self.tokens.expect("{")
        return "}"

    def block(
        self, builder: BuilderState, plan: MessagePlan, end: str, expects_end: bool = True
    ) -> None:
        tokens = self.tokens
        while not tokens.take(end):
            if expects_end and not tokens.current:
                tokens.expect(end)
            self.field(builder, plan)
        self.depth -= 1

    def enum(self, slot: Slot) -> int:
        tokens, enum = self.tokens, slot.field.enum
        if tokens.current and tokens.current[0] in "0123456789+-":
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
        self.block(content, plan_of(layout), end, expects_end=False)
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
