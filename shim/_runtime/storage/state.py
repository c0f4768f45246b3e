"""The state of messages and builders, and the two steps between them."""

from __future__ import annotations

from typing import Any, ClassVar, Final

from ..._jdk.compat import Self
from ..._jdk.lang import throwables as exceptions
from ..._jdk.lang.floats import is_negative_zero
from ..schema.dialects import Dialect
from ..schema.layout import Fields, Layout, Place, Slot
from ..wire.rope import Encoded

# What has been shown of some bytes; see `codec.examining`.
PROVEN: Final = -1
VALID: Final = -2

new = object.__new__


class Holder:
    """A message or a builder. Its fields are `holder._fields or holder._load()`."""

    __slots__ = ()
    _layout: ClassVar[Layout]
    _message_class: ClassVar[type[MessageState]]
    _fields: Fields | None
    _branches: dict[int, Branch] | None

    def _load(self) -> Fields:
        raise NotImplementedError


class MessageState(Holder):
    __slots__ = ("_fields", "_hash", "_raw", "_wire")
    _default: ClassVar[Self]
    _builder_class: ClassVar[type[BuilderState]]
    _fields: Fields | None  # a tuple, or `None` until its bytes are read
    _wire: Encoded | None  # bytes known to be what Java writes
    _raw: bytes | None  # bytes that are only known to be valid, when both others are `None`
    _hash: int
    _branches = None


class BuilderState(Holder):
    __slots__ = ("__weakref__", "_branches", "_fields", "_link", "_owned")
    _fields: list[Any]
    _owned: int  # a mask of the containers that no message shares
    _branches: dict[int, Branch] | None  # its sub-builders, by field number
    # Held only while the parent's copy is current, so that a run of writes tells the parent once.
    _link: Link | None


class Link:
    """The tie between a sub-builder and its parent. `key` is its index, or its key in a map."""

    __slots__ = ("branch", "builder", "key")

    def __init__(self, branch: Branch, builder: BuilderState, key: Any) -> None:
        self.branch = branch
        self.builder = builder
        self.key = key


class Branch:
    """The live sub-builders of one field.

    The owner's fields always hold a message for each of them. It is out of date only while the
    sub-builder's link is in `stale`, and `flush` replaces it.
    """

    __slots__ = ("owner", "place", "stale")

    def __init__(self, owner: BuilderState, place: Place) -> None:
        self.owner = owner
        self.place = place
        self.stale: dict[Link, None] = {}

    def attach(self, message: MessageState, key: object) -> Link:
        dialect = message._layout.dialect_within(self.owner._layout.dialect)
        link = Link(self, to_builder(message, dialect), key)
        link.builder._link = link
        return link

    def detach(self, link: Link | None) -> None:
        """From now on, writes to that sub-builder reach nobody."""
        if link is not None:
            link.builder._link = None
            self.stale.pop(link, None)

    def flush(self) -> None:
        for link in self.stale:
            self.store(link, snapshot(link.builder))
            link.builder._link = link
        self.stale.clear()

    def store(self, link: Link, message: MessageState) -> None:
        own(self.owner, self.place)[link.key] = message

    def replaced(self, key: Any) -> None:
        """Lets go of the sub-builder at an index or a key, where another value now stands."""
        raise NotImplementedError

    def all_links(self) -> list[Link]:
        raise NotImplementedError

    def detach_all(self) -> None:
        for link in self.all_links():
            self.detach(link)


def new_message(layout: Layout, fields: Fields) -> MessageState:
    message: MessageState = new(layout.cls)
    message._fields = fields
    message._wire = None
    return message


def unread_message(layout: Layout, data: bytes, proof: int) -> MessageState:
    message: MessageState = new(layout.cls)
    message._fields = None
    message._wire, message._raw = (data, None) if proof == PROVEN else (None, data)
    return message


def new_builder(layout: Layout, fields: Fields | None = None) -> BuilderState:
    builder: BuilderState = new(layout.cls._builder_class)
    builder._fields = list(fields or layout.defaults)
    builder._owned = 0
    builder._link = builder._branches = None
    return builder


def own(builder: BuilderState, place: Place) -> Any:
    """The container at `place`, safe to change."""
    fields = builder._fields
    if not builder._owned & place.bit:
        fields[place.index] = place.copy(fields[place.index])
        builder._owned |= place.bit
    return fields[place.index]


def changed(builder: BuilderState) -> None:
    """Tells each ancestor that does not know yet that its copy is stale."""
    while (link := builder._link) is not None:
        builder._link = None
        link.branch.stale[link] = None
        builder = link.branch.owner


def current(holder: Holder) -> Fields:
    """The fields of a message or builder, with what its sub-builders hold now."""
    if holder._branches:
        for branch in holder._branches.values():
            if branch.stale:
                branch.flush()
    return holder._fields or holder._load()


def snapshot(builder: BuilderState) -> MessageState:
    """A message that shares the builder's containers, which the builder gives up."""
    message = new(builder._message_class)
    message._fields = tuple(current(builder) if builder._branches else builder._fields)
    message._wire = None
    builder._owned = 0
    return message


def as_message(holder: Holder) -> MessageState:
    if isinstance(holder, BuilderState):
        return snapshot(holder)
    assert isinstance(holder, MessageState)
    return holder


def refuse_unknown_enum(slot: Slot, number: int) -> None:
    if number not in slot.field.enum.by_number:
        raise exceptions.IllegalArgumentException(
            "Can't get the number of an unknown enum value."
        )._explained(
            f"this release cannot copy or merge {slot.field.name} = {number}; "
            "use mergeFrom(message.toByteArray())"
        )


def to_builder(message: MessageState, dialect: Dialect) -> BuilderState:
    """What merging `message` into an empty builder gives."""
    layout = message._layout
    builder = new_builder(layout, message._fields or message._load())
    if not dialect.merges_negative_zero:
        for slot in layout.plain_floats:
            if is_negative_zero(builder._fields[slot.index]):
                builder._fields[slot.index] = 0.0
    for slot in layout.fragile_enums:
        refuse_unknown_enum(slot, slot.read(builder._fields))
    if layout.maps and message is not message._default:
        for slot in layout.maps:  # as in Java, so that a view taken now stays live
            own(builder, slot)
    return builder
