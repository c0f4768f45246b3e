"""From bytes to a message, by the fastest way that gives Java's result."""

from __future__ import annotations

from ..schema.layout import Layout
from ..storage.completeness import incomplete
from ..storage.state import PROVEN, VALID, BuilderState, MessageState, unread_message
from ..values.exceptions import InvalidProtocolBufferException
from ..wire.coded_input import CodedInputStream
from ..wire.inputs import Input
from ..wire.rope import LARGE
from ..wire.scalars import MAX_DEPTH
from . import fast_decoder
from .exact_decoder import Decoding
from .examining import oddities, proof_of
from .fast_decoder import GAVE_UP
from .plans import plan_of
from .scanner import INCOMPLETE, IRREGULAR, REWRITTEN
from .unread import UnreadParts


def parse(layout: Layout, source: bytes | Input, partial: bool = False) -> MessageState:
    """The one place that chooses how bytes are read. With `partial`, fields may be missing."""
    data, depth = (source, MAX_DEPTH) if isinstance(source, bytes) else source.ahead(layout)
    found = oddities(layout, data) if data is not None and depth == MAX_DEPTH else None
    message = None

    if data is not None and found != IRREGULAR:
        # 1. Bytes that are known to be valid are kept, and decoded when a getter needs them.
        if found is not None:
            message = unread_message(layout, data, VALID if found & REWRITTEN else PROVEN)
            partial = partial or not found & INCOMPLETE
        # 2. The fast decoder reads what ordinary writers produce.
        else:
            try:  # `suppress` would add half to a small message's time
                message = fast_decoder.message(plan_of(layout), data, 0, len(data), depth + 1)
            except (*GAVE_UP, RecursionError):
                pass

    # 3. The exact decoder takes Java's steps, so every error comes from it.
    if message is None:
        if found == IRREGULAR and data and len(data) >= LARGE:
            _refuse_early(layout, source)
        message = parse_exactly(layout, source)
    elif not isinstance(source, bytes):
        source.skip_ahead(layout.dialect)

    if layout.can_be_incomplete and not partial and (error := incomplete(message)):
        raise error.asInvalidProtocolBufferException().setUnfinishedMessage(message)
    return message


def parse_exactly(layout: Layout, source: bytes | Input, is_trial: bool = False) -> MessageState:
    """A trial fails as a real parse does, but leaves the sound elements of lists out."""
    given = Input(source, (), "parseFrom") if isinstance(source, bytes) else source
    stream = given.stream()
    decoding = Decoding(stream, layout.dialect, given.extensions)
    if is_trial:
        decoding.unread = UnreadParts(layout.dialect, None, keeps_elements=False)
    message = decoding.message(layout)
    try:
        given.finish(stream)
    except InvalidProtocolBufferException as error:
        raise error.setUnfinishedMessage(message) from None
    return message


def _refuse_early(layout: Layout, source: bytes | Input) -> None:
    """Finds the error of a large input without making all the messages that come before it."""

    def unfinished() -> object:
        try:
            return parse_exactly(layout, source)
        except InvalidProtocolBufferException as error:
            return error.getUnfinishedMessage()

    try:
        if isinstance(source, bytes) or source.coded is None:  # which can be read only once
            parse_exactly(layout, source, is_trial=True)
    except InvalidProtocolBufferException as error:
        del error._unfinished
        error._read_again = unfinished
        raise


def merge_input(builder: BuilderState, given: Input) -> None:
    """Java's steps, which open sub-builders. Elements of lists and maps can still stay unread."""
    layout = builder._layout
    data = None if given.coded else given.ahead(layout)[0]
    proof = None if data is None else proof_of(layout, data)
    stream = given.stream() if proof is None else CodedInputStream(given.data)
    Decoding(stream, layout.dialect, given.extensions, proof).into(builder)
    given.finish(stream)
