"""From bytes to a message, by the quickest way that gives Java's result."""

from __future__ import annotations

from ..light_typing import Any
from ..schema.layout import Layout
from ..values.exceptions import InvalidProtocolBufferException
from ..wire import prover
from ..wire.coded_input import CodedInputStream
from ..wire.decoder import GAVE_UP, decoder_of
from ..wire.scalars import MAX_DEPTH, PROVEN
from ..wire.serializable import Input
from .completeness import incomplete
from .decoding import Decoding
from .storage import new, new_message


def quickly(layout: Layout, data: bytes) -> Any:
    """The message, or `None` where only the exact decoder can tell."""
    verdict = prover.examine(layout, data) if len(data) >= prover.min_parse_size else None
    if verdict is not None:
        message = new(layout.cls)
        message._fields = None
        message._wire, message._raw = (data, None) if verdict == PROVEN else (None, data)
        return message
    try:
        return new_message(layout, decoder_of(layout)(data, 0, len(data), MAX_DEPTH))
    except (*GAVE_UP, RecursionError):
        return None


def parse_partial(layout: Layout, given: Input) -> Any:
    extends = given.registry is not None and given.registry._by_number and layout.reaches_extensions
    message = None if given.coded or extends else quickly(layout, given.data)
    if message is None:
        stream = given.stream()
        message = Decoding(stream, given.registry, layout.dialect).message(layout)
        try:
            given.finish(stream)
        except InvalidProtocolBufferException as error:
            raise error.setUnfinishedMessage(message) from None
    return message


def parse(layout: Layout, given: Input) -> Any:
    message = parse_partial(layout, given)
    if layout.can_be_incomplete and (error := incomplete(message)):
        raise error.asInvalidProtocolBufferException().setUnfinishedMessage(message)
    return message


def merge_input(builder: Any, given: Input) -> None:
    stream = given.stream()
    Decoding(stream, given.registry, builder._layout.dialect).into(builder)
    given.finish(stream)


def exact_fields(layout: Layout, data: bytes) -> tuple[Any, ...]:
    """For valid bytes on which the fast decoder gave up."""
    message = Decoding(CodedInputStream(data), None, layout.dialect).message(layout)
    return message._fields  # type: ignore[no-any-return]
