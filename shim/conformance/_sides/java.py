"""Real Java as a parser, and when the shim's outcome counts as the same."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

from ...jvm import JavaUnavailable, _classes, _twins
from ...jvm._batches import Rewriter
from ...jvm._parsing import merge_text, parser_for
from ...jvm._values import java_bytes, java_errors, python_string, thrown
from .._files import Outcome, ShimSide

# Exceptions whose messages the JDK writes, and where its words start inside protobuf's own.
_JDK_ERRORS = ("IndexOutOfBoundsException", "ArrayIndexOutOfBoundsException", "ClassCastException")
_JDK_WORDS = re.compile(
    r"(?s)(For input string|multiple points|empty String|Illegal digit|Illegal embedded sign|"
    r"Zero length|Illegal base64|Input byte|Last unit|^Cannot invoke|^Cannot read the array).*"
)


def same_error(ours: Outcome, javas: Outcome) -> bool:
    """Classes must match, and so must the words that protobuf itself writes."""
    names = {ours.throws, javas.throws}
    if names == {"IndexOutOfBoundsException", "ArrayIndexOutOfBoundsException"}:
        return True
    if len(names) > 1 or ours.throws in _JDK_ERRORS:
        return len(names) == 1
    words = (re.sub("[^\0-\ud7ff\ue000-\uffff]", "?", o.message or "") for o in (ours, javas))
    return len({_JDK_WORDS.sub("", text) for text in words}) == 1


def agree(ours: Outcome, javas: Outcome, cls: Any) -> bool:
    is_binary_error = ours.throws in ("InvalidProtocolBufferException", "InvalidWireTypeException")
    if is_binary_error and javas.throws in ("NullPointerException", "ClassCastException"):
        # A parsing constructor trips over some half-read oneofs while it builds its error.
        return not cls._layout.dialect.parses_in_place
    return same_error(ours, javas) if ours.throws and javas.throws else ours == javas


class JavaSide:
    """Reads as `ShimSide` does, by the real Java class."""

    def __init__(self, shim_side: ShimSide) -> None:
        self._ours = shim_side
        self._parsers: dict[str, Any] = {}
        spec = shim_side.cls._layout.spec
        self.twins = _twins.Twins(_classes.loader_of(spec))
        self.cls = _classes.find_class(self.twins.loader, spec)
        self.extensions = _classes.java_registry(self.twins.loader, spec.file.pool)

    @cached_property
    def rewriter(self) -> Rewriter:
        return Rewriter(self.twins.loader, self.cls, self.extensions)

    def _parser(self, syntax: str) -> Any:
        if syntax not in self._parsers:
            self._parsers[syntax] = parser_for(syntax, self.twins, self._ours.types)
        return self._parsers[syntax]

    def parse(self, content: bytes | str, syntax: str = "binary") -> Any:
        if syntax == "binary":
            return self.cls.parseFrom(self.twins.plain(content), self.extensions)
        builder, registry = self.cls.newBuilder(), ([self.extensions] if syntax == "text" else [])
        merge_text(self._parser(syntax), self.twins.plain(content), *registry, builder)
        return builder.build()

    def written(self, message: Any) -> bytes:
        if not self._ours.deterministic:
            return bytes(message.toByteArray())
        array = java_bytes(bytes(message.getSerializedSize()))
        output = self.twins.loader.protobuf("CodedOutputStream").newInstance(array)
        if not hasattr(output, "useDeterministicSerialization"):
            raise JavaUnavailable(
                "This protobuf-java has no deterministic mode, so Java cannot say."
            )
        output.useDeterministicSerialization()
        message.writeTo(output)
        return bytes(array)

    @cached_property
    def _json_printer(self) -> Any:
        if not self.twins.loader.has_protobuf("util.JsonFormat"):
            return None
        types = self.twins.types(self._ours.types, "util.JsonFormat$TypeRegistry")
        printer = self.twins.loader.protobuf("util.JsonFormat").printer().usingTypeRegistry(types)
        printer = printer.omittingInsignificantWhitespace()
        return getattr(printer, "print", None) or printer.print_  # JPype's spelling

    def as_json(self, message: Any) -> str | None:
        """`None` where Java cannot print it, as for an `Any` of no known type."""
        try:
            return self._json_printer and python_string(self._json_printer(message))
        except java_errors() as error:
            thrown(error)
            return None

    def outcome(self, content: bytes | str, syntax: str = "binary") -> Outcome:
        try:
            return Outcome(self.written(self.parse(content, syntax)))
        except java_errors() as error:
            return Outcome(None, *thrown(error))

    def finds_equal(self, content: bytes, written: bytes) -> bool:
        """Whether it reads what it wrote as the same message."""
        return self.outcome(written).data is not None and bool(
            self.parse(content).equals(self.parse(written))
        )
