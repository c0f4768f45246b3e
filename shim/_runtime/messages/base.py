"""What every message and every builder has, whatever its fields."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from ..._jdk.compat import Self
from ..._jdk.io.binary import MAX_SIZE, InputStream
from ..._jdk.lang import throwables as exceptions
from ..._jdk.lang.objects import MISSING
from ..._jdk.pickling import Reduced, State
from ..._jdk.public import public
from ..codec.coded_message import CodedMessage
from ..codec.parse import merge_input, parse
from ..descriptors import registry
from ..schema import naming
from ..schema.layout import Layout
from ..schema.lazy import derived
from ..schema.naming import PROTOBUF_PACKAGE
from ..storage import completeness, edits, equality, merging
from ..storage.state import BuilderState, as_message, new_builder, snapshot, to_builder
from ..values import checks
from ..wire import inputs
from ..wire.parser import Parser
from ..wire.serializable import MessageLite
from . import pickles
from .conversions import wrong_class
from .reflection import OTHER_TYPE, MessageOrBuilder, ReflectiveBuilder


@public(PROTOBUF_PACKAGE, "Message.Builder")
class Builder(ReflectiveBuilder):
    """Collects a message's fields. Each setter returns the builder, so that calls chain."""

    __slots__ = ()

    def __init__(self, *args: object, **kwargs: object) -> None:
        name = self._message_class.__qualname__
        raise TypeError(f"{name}.Builder has no constructor; use {name}.newBuilder()")

    def build(self) -> Any:
        """An immutable message with what the builder holds now. The builder stays usable."""
        message = snapshot(self)
        if self._layout.can_be_incomplete and (error := completeness.incomplete(message)):
            raise error
        return message

    def buildPartial(self) -> Any:
        """Like `build`, but required fields may be missing."""
        return snapshot(self)

    def clear(self) -> Self:
        """Returns every field to its default, and detaches the sub-builders."""
        edits.clear_all(self)
        return self

    def clone(self) -> Self:
        """A separate builder with the same content."""
        copy = to_builder(snapshot(self), self._layout.dialect)
        assert isinstance(copy, type(self))
        return copy

    def mergeFrom(self, source: Message | inputs.Source, /, *rest: object) -> Self:
        """Merges a message, or bytes: lists are appended, and other fields overwritten if set."""
        layout, where = self._layout, f"{type(self).__qualname__}.mergeFrom"
        if not isinstance(source, MessageOrBuilder):
            if hasattr(source, "SerializeToString"):
                raise wrong_class(source, where, self._message_class)
            merge_input(self, inputs.Input(source, rest, where))
            return self
        spec = source._layout.spec
        if rest:
            raise TypeError(f"{where}: a message takes no further argument")
        if isinstance(source, Builder) or (
            spec is not layout.spec and spec.full_name == layout.spec.full_name
        ):
            raise wrong_class(source, where, self._message_class)
        if spec is not layout.spec:
            raise exceptions.IllegalArgumentException(OTHER_TYPE)._explained(
                f"{where}: got {naming.with_article(spec.name)}"
            )
        dialect = layout.dialect
        if source._layout is not layout:  # Java goes field by field then, and keeps -0.0
            dialect = dialect._replace(
                merges_negative_zero=True, merges_unknown_optional_enums=True
            )
        merging.merge(self, merging.recast(as_message(source), layout), dialect)
        return self

    def mergeDelimitedFrom(
        self, input: InputStream, extensionRegistry: registry.ExtensionRegistryLite = MISSING
    ) -> bool:
        """Merges the next length-delimited record. False at the end of the file."""
        record = inputs.next_delimited(input, f"{type(self).__qualname__}.mergeDelimitedFrom")
        if record is not None:
            self.mergeFrom(record, extensionRegistry)
        return record is not None

    def _parse_with(self, parser: Any, text: str, *rest: object) -> None:
        """Text and JSON come in here, so that tools that watch a builder see them too."""
        parser._read(text, self, *rest)

    def __reduce__(self) -> Reduced:
        return pickles.reduce(type(self), snapshot(self), self.buildPartial().toByteArray())

    def __setstate__(self, state: State) -> None:
        message = pickles.restore(self._layout, state)
        self._fields = list(message._fields or message._load())
        self._owned = 0
        self._link = self._branches = None

    def __deepcopy__(self, memo: object = None) -> BuilderState:
        return new_builder(self._layout, snapshot(self)._fields)

    __copy__ = __deepcopy__


@public(PROTOBUF_PACKAGE)
class Message(MessageOrBuilder, CodedMessage, MessageLite):
    """An immutable message. Make one with `newBuilder()` or `parseFrom(data)`."""

    __slots__ = ()

    if TYPE_CHECKING:

        class Builder(Builder): ...
    else:
        Builder = Builder

    def __init__(self, *args: object, **kwargs: object) -> None:
        name = type(self).__qualname__
        raise TypeError(f"{name} has no constructor; use {name}.newBuilder()...build()")

    @classmethod
    def getDefaultInstance(cls) -> Self:
        """The message that has no field set."""
        return cls._default

    @classmethod
    def newBuilder(cls, prototype: Any = MISSING) -> Any:
        """A builder that is empty, or starts with the prototype's content."""
        if prototype is MISSING:
            return new_builder(cls._layout)
        if type(prototype) is not cls:
            checks.not_none(prototype, f"{cls.__qualname__}.newBuilder")
            raise wrong_class(prototype, f"{cls.__qualname__}.newBuilder", cls)
        return to_builder(prototype, cls._layout.dialect)

    @classmethod
    def parseFrom(
        cls, source: inputs.Source, extensionRegistry: registry.ExtensionRegistryLite = MISSING, /
    ) -> Self:
        """Reads bytes, a `ByteString`, a binary file or a `CodedInputStream`, to its end."""
        if type(source) is bytes and extensionRegistry is MISSING and len(source) <= MAX_SIZE:
            message = parse(cls._layout, source)
        else:
            message = parse(
                cls._layout,
                inputs.Input(source, (extensionRegistry,), f"{cls.__qualname__}.parseFrom"),
            )
        assert isinstance(message, cls)
        return message

    @classmethod
    def parseDelimitedFrom(
        cls, input: InputStream, extensionRegistry: registry.ExtensionRegistryLite = MISSING
    ) -> Self | None:
        """Reads the next length-delimited record and no further. `None` at the end of the file."""
        record = inputs.next_delimited(input, f"{cls.__qualname__}.parseDelimitedFrom")
        return None if record is None else cls.parser().parseFrom(record, extensionRegistry)

    @classmethod
    def parser(cls) -> Parser[Self]:
        """The parser of this type, for code that is handed one."""
        return _parser_of(cls._layout)

    def getParserForType(self) -> Parser[Self]:
        """The parser of this type, for code that is handed one."""
        return _parser_of(self._layout)

    def newBuilderForType(self) -> Any:
        """An empty builder of this type."""
        return new_builder(self._layout)

    def toBuilder(self) -> Any:
        """A builder that starts with this message's content. The message does not change."""
        return to_builder(self, self._layout.dialect)

    def toByteArray(self) -> bytes:
        """Exactly the bytes that Java writes."""
        wire = self._wire
        if wire is None:
            wire = self._encode()
        return wire if type(wire) is bytes else bytes(wire)

    def getSerializedSize(self) -> int:
        """How many bytes `toByteArray` gives."""
        wire = self._wire
        return len(self._encode() if wire is None else wire)

    def _bytes(self, deterministic: bool) -> bytes:
        return bytes(self._encode_sorted()) if deterministic else self.toByteArray()

    def __eq__(self, other: object) -> bool:
        return equality.equal(self, other) if isinstance(other, Message) else NotImplemented

    def __hash__(self) -> int:
        if not hasattr(self, "_hash"):
            self._hash = equality.hash_of(self)
        return self._hash

    def __reduce__(self) -> Reduced:
        return pickles.reduce(type(self), self, self.toByteArray())

    def __setstate__(self, state: State) -> None:
        message = pickles.restore(self._layout, state)
        self._fields, self._wire = message._fields, message._wire
        self._raw = getattr(message, "_raw", None)

    def __deepcopy__(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__


@derived
def _parser_of(layout: Layout) -> Parser[Any]:
    return Parser(default_of(layout), partial(parse, layout))


def default_of(layout: Layout) -> Message:
    default: Message = layout.cls._default
    return default


def builder_of(layout: Layout) -> Builder:
    builder = new_builder(layout)
    assert isinstance(builder, Builder)
    return builder
