"""The cross-check: each call is made on our class and on Java's, and the outcomes are compared."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ..._runtime.api import (
    PARSE_INTO,
    Builder,
    ByteString,
    Extension,
    FieldDescriptor,
    GenericDescriptor,
    JavaEnum,
    JavaList,
    JavaMap,
    Layout,
    Message,
    Throwable,
    UnknownFieldSet,
    accessors,
    comparable,
    slot_of,
    to_utf8,
)
from ...jvm._classes import find_class, loader_of
from ...jvm._machine import Loader, start
from ...jvm._parsing import merge_text
from ...jvm._twins import NoTwin, Twins
from ...jvm._values import java_errors, python_string, same_text, thrown
from .._compare import describe_differences
from .._files import Outcome
from .java import same_error

# Results that differ by design, and calls that only write to a file.
_NOT_REPLAYED = {"hashCode", "parser", "getParserForType", "writeTo", "writeDelimitedTo"}


class Mismatch(AssertionError):
    """The shim and Java disagree."""


def _settled(argument: Any) -> Any:
    """A copy of a collection that the call might use up or change."""
    if isinstance(argument, Mapping):
        return dict(argument)
    if hasattr(argument, "tolist") and getattr(argument, "ndim", 1) == 1:
        return argument if isinstance(argument, memoryview) else argument.tolist()
    is_value = isinstance(argument, (str, bytes, bytearray, ByteString)) or hasattr(
        argument, "read"
    )
    is_plain = is_value or hasattr(argument, "ndim") or not isinstance(argument, Iterable)
    return argument if is_plain else list(argument)


def _consumed(stream: Any, position: int) -> io.BytesIO:
    """What a call has read from a file since `position`, for Java to read in turn."""
    end = stream.tell()
    stream.seek(position)
    return io.BytesIO(stream.read(end - position))


class Mirror:
    """A `Watcher`. Raises `Mismatch` from the first call whose outcomes differ."""

    def __init__(self) -> None:
        self._twins: dict[Loader, Twins] = {}
        self.calls = 0
        self.skipped: Counter[str] = Counter()  # the calls that Java did not see, by the reason

    def twins_for(self, receiver: Any) -> Twins:
        # A bundled type inside a user's message belongs to that message's class loader.
        for twins in self._twins.values():
            if receiver in twins:
                return twins
        loader = loader_of(receiver._layout.spec)
        return self._twins.setdefault(loader, Twins(loader))

    def call(self, receiver: Any, name: str, *arguments: Any) -> Any:
        return self(receiver, name, arguments, getattr(receiver, name))

    def __call__(
        self, receiver: Any, name: str, arguments: tuple[Any, ...], run: Callable[..., Any]
    ) -> Any:
        if name in _NOT_REPLAYED or not hasattr(receiver, "_layout"):
            self.skipped[f"{name} is not replayed"] += 1
            return run(*arguments)
        twins, is_static = self.twins_for(receiver), isinstance(receiver, type)
        if is_static and (receiver._layout.dynamic or receiver._layout.spec.is_map_entry):
            self.skipped["the receiver has no generated class"] += 1
            return run(*arguments)
        java = find_class(twins.loader, receiver._layout.spec) if is_static else twins.of(receiver)
        settled = [_settled(argument) for argument in arguments]
        files = {i: a.tell() for i, a in enumerate(settled) if getattr(a, "seekable", bool)()}
        result, error = None, None
        try:  # an error that is not Java's stands for one of javac's, and passes through
            result = run(
                *(
                    s if isinstance(a, Iterator) else a
                    for a, s in zip(arguments, settled, strict=True)
                )
            )
        except Throwable as caught:
            error = caught
        for index, position in files.items():
            settled[index] = _consumed(settled[index], position)
        try:
            replay = self._replay(twins, java, receiver._layout, name, settled)
        except NoTwin as missing:
            self.skipped[f"Java has no twin for {missing}"] += 1
            if isinstance(receiver, Builder) and name.startswith("merge"):
                twins.fill(java.clear(), receiver)
        else:
            self.calls += 1
            if problem := self._compare_outcomes(twins, result, error, replay):
                owner = receiver if is_static else type(receiver)
                shown = ", ".join(repr(argument)[:200] for argument in arguments)
                raise Mismatch(f"{owner.__qualname__}.{name}({shown}): {problem}")
        if error is not None:
            raise error
        return result

    def _replay(
        self, twins: Twins, java: Any, layout: Layout, name: str, arguments: list[Any]
    ) -> Callable[[], Any]:
        if name == PARSE_INTO:
            parser, rest = twins.parser(arguments[0]), [twins.plain(a) for a in arguments[1:]]
            return lambda: merge_text(parser, *rest, java)
        if not hasattr(java, name) or any(isinstance(a, type) for a in arguments):
            raise NoTwin(name)  # a method of a later release, or one that takes a class
        first = arguments[0] if arguments else None
        is_general = name == "mergeFrom" or isinstance(first, (GenericDescriptor, Extension))
        overloads = () if is_general else accessors.overloads(layout, name)
        accessor = next(
            (a for a in overloads if len(a.template.parameters) == len(arguments)), None
        )
        if accessor:
            symbols = [parameter.type for parameter in accessor.template.parameters]
            converted = [
                _typed(twins, accessor, *pair) for pair in zip(symbols, arguments, strict=True)
            ]
        else:
            converted = [_reflective(twins, name, arguments, i) for i in range(len(arguments))]
        return lambda: getattr(java, name)(*converted)

    def _compare_outcomes(
        self, twins: Twins, result: Any, error: Throwable | None, replay: Callable[[], Any]
    ) -> str:
        ours = Outcome.of_error(error) if error else None
        try:
            java = replay()
        except java_errors() as caught:
            javas = Outcome(None, *thrown(caught))
            if ours and same_error(ours, javas):
                return ""
            return f"Java throws {javas}, and the shim {f'throws {ours}' if ours else 'does not'}"
        return (
            f"the shim throws {ours}, and Java does not" if ours else compare(twins, result, java)
        )


def _typed(twins: Twins, accessor: accessors.Accessor, symbol: str, value: Any) -> Any:
    slot = accessor.slot
    if symbol.startswith(("Iterable", "Map")):
        return twins.collection(value, slot)
    if symbol in ("int", "ByteString"):
        is_bytes = symbol == "ByteString" and value is not None
        return twins.plain(ByteString.copyFrom(value) if is_bytes else value)
    part = slot.key if symbol == "K" else slot.value
    if value is None and part.is_message:  # a bare null would fit two overloads
        return start().JObject(None, find_class(twins.loader, part.child.spec))
    return twins.of_field(value, part)


def _reflective(twins: Twins, name: str, arguments: list[Any], index: int) -> Any:
    value, subject = arguments[index], arguments[0]
    if value is None and name in ("mergeFrom", "parseFrom"):
        raise NoTwin("null")  # javac could not choose an overload
    is_value = 0 < index == len(arguments) - 1 and name.startswith(("set", "add"))
    if not (is_value and isinstance(subject, (FieldDescriptor, Extension))):
        return twins.plain(value)
    slot = slot_of(subject._spec)
    return twins.collection(value, slot) if isinstance(value, list) else twins.of_field(value, slot)


def compare(twins: Twins, ours: Any, java: Any) -> str:
    """What differs between two results, or "". Messages and builders become twins."""
    if ours is None or java is None:
        is_same = ours is None and java is None
    elif isinstance(ours, Builder):
        if not hasattr(java, "buildPartial") or (ours in twins and not twins.of(ours).equals(java)):
            return "Java gives another object than the builder that the shim gives"
        twins.pair(ours, java)
        return ""
    elif isinstance(ours, Message):
        if hasattr(java, "buildPartial"):
            return "Java gives a builder, and the shim a message"
        twins.pair(ours, java)
        return compare_bytes(ours, bytes(java.toByteArray()))
    elif isinstance(ours, JavaMap):
        problem = compare(twins, JavaList(list(ours)), java.keySet())
        return problem or compare(twins, JavaList(list(ours.values())), java.values())
    elif isinstance(ours, JavaList):
        if len(ours) != java.size():
            return f"the shim has {len(ours)} elements, and Java has {java.size()}"
        problems = (compare(twins, *pair) for pair in zip(ours, java, strict=True))
        return next(filter(None, problems), "")
    else:
        is_same = _same_plain_value(ours, java)
    return "" if is_same else f"the shim gives {ours!r}, and Java gives {str(java)!r}"


def _same_plain_value(ours: Any, java: Any) -> bool:
    if isinstance(ours, str):
        return same_text(
            *(to_utf8(t).decode(errors="replace") for t in (ours, python_string(java)))
        )
    if isinstance(ours, (ByteString, UnknownFieldSet)):
        return ours.toByteArray() == bytes(java.toByteArray())
    if isinstance(ours, JavaEnum):
        return ours.name() == str(java.name())
    if isinstance(ours, GenericDescriptor):
        return ours.getFullName() == str(java.getFullName())
    if isinstance(ours, float):
        return comparable(ours) == comparable(float(java))
    return bool(ours == (bytes(java) if isinstance(ours, bytes) else java))


def compare_bytes(message: Message, javas: bytes) -> str:
    ours = message.toByteArray()
    if ours == javas:
        return ""
    return "the bytes differ\n" + describe_differences(
        ours, javas, type(message), ("the shim", "Java")
    )
