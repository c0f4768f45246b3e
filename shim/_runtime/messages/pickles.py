"""A pickled message or builder: its public class, its bytes, and the extensions that it has set."""

from __future__ import annotations

import copyreg
from collections.abc import Iterator
from operator import methodcaller

from ..._jdk.io.binary import MAX_SIZE
from ..._jdk.pickling import PICKLE_VERSION, Reduced, State, open_state, reduce_to
from ..codec.exact_decoder import Decoding
from ..codec.parse import parse
from ..descriptors.class_names import Reference, reference_to
from ..descriptors.descriptors import GenericDescriptor, descriptor_of
from ..schema.extensions import ExtensionTable
from ..schema.layout import Layout
from ..storage.merging import elements
from ..storage.state import MessageState
from ..values.exceptions import InvalidProtocolBufferException
from ..wire.coded_input import CodedInputStream
from ..wire.inputs import Input


def _extensions(message: MessageState) -> Iterator[GenericDescriptor]:
    if message._layout.reaches_extensions:
        for slot, value in message._layout.present(message._fields or message._load()):
            if slot.field.is_extension:
                yield descriptor_of(slot.field)
            if slot.is_message:
                for child in [value] if slot.is_singular else elements(slot, value):
                    yield from _extensions(child)


def reduce(cls: type, message: MessageState, data: bytes) -> Reduced:
    state = (data, tuple(dict.fromkeys(_extensions(message))))
    if message._layout.dynamic:
        factory = "getDefaultInstance" if cls is type(message) else "newBuilder"
        sample = Reference(
            methodcaller(factory, descriptor_of(message._layout.spec)), type(message).__base__
        )
        reference: object = Reference(type, sample)
    elif (reference := reference_to(cls)) is cls:
        return reduce_to(cls, *state)
    # What pickle's oldest protocols call to make an empty instance, so it will stay.
    make_empty = copyreg._reconstructor  # type: ignore[attr-defined]
    return make_empty, (reference, object, None), (PICKLE_VERSION, *state)


def restore(layout: Layout, state: State) -> MessageState:
    data, descriptors = open_state(state)
    table = ExtensionTable({(d._spec.containing_type, d._spec.number): d for d in descriptors})
    try:
        return parse(layout, Input(data, (table,), "unpickling"), partial=True)
    except InvalidProtocolBufferException:  # a builder can nest deeper than a parser allows
        stream = CodedInputStream(data)
        stream.setRecursionLimit(MAX_SIZE)
        return Decoding(stream, layout.dialect, table).message(layout)
