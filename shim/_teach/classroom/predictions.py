"""Judges the bytes that a learner typed, and says what is wrong without giving the answer."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from ..._runtime.api import Message
from ...conformance._files import InputError, from_hex
from .scenes import Node, Outline


def _named(node: Node) -> str:
    return f"{node.number} ({node.name.partition('[')[0] if node.type else 'unknown'})"


def _slips(typed: bytes, right: bytes, nodes: list[Node]) -> Iterator[str]:
    """Faults in a tag or a length, after which the rest would be read as nonsense."""
    for node in nodes:
        if node.start == node.tagEnd or not typed.startswith(right[: node.start]):
            continue
        rest, tag = typed[node.start :], right[node.start : node.tagEnd]
        following, has_length = right[node.body :], node.body > node.tagEnd
        if rest and rest == following and node.end > node.body:
            yield f"Field {_named(node)} lacks its own tag{' and length' * has_length}."
        elif rest and 0 < rest[0] ^ tag[0] < 8 and rest[1:].startswith(tag[1:]):
            yield f"The tag of field {_named(node)} has the wrong wire type."
        elif has_length and rest == tag + following:
            yield f"Field {_named(node)} lacks its length, which comes after the tag."
        elif has_length and rest == tag + typed[node.tagEnd : node.body] + following:
            yield f"The length of field {_named(node)} is wrong: it counts bytes."


def _against_bytes(typed: bytes, wanted: Any) -> Iterator[str]:
    """The first thing that is wrong, and not the answer."""
    right, layout = wanted.toByteArray(), wanted._layout
    ours, theirs = Outline(typed, layout), Outline(right, layout)
    if slip := next(_slips(typed, right, theirs.nodes), None):
        yield slip
        return
    if ours.fault:
        yield f"Java could not read that: at byte {ours.fault.offset}, {ours.fault.detail}."
        return
    tops = [[node for node in side.nodes if not node.depth] for side in (ours, theirs)]
    numbers = [[node.number for node in side] for side in tops]
    for got, node in zip_longest(*tops):
        if got and got.number not in numbers[1]:
            slot = layout.by_number.get(got.number)
            is_default = slot and slot.kind == "plain" and not any(typed[got.body : got.end])
            why = "a default is not written" if is_default else "it is not set at the end"
            why = why if slot else "a tag is the field's number times 8, plus its wire type"
            yield f"Field {got.number} should not be there: {why}."
        elif node and numbers[0].count(node.number) < numbers[1].count(node.number):
            times = numbers[1].count(node.number)
            problem = f"is written {times} times" if node.number in numbers[0] else "is missing"
            yield f"Field {_named(node)} {problem}."
        elif got and numbers[0].count(got.number) > numbers[1].count(got.number):
            is_packed = getattr(layout.by_number.get(got.number), "field", None)
            why = (
                ": repeated numbers are packed under one tag"
                if is_packed and is_packed.is_packed
                else ""
            )
            yield f"Field {got.number} has too many tags{why}."
        elif got.number != node.number:
            yield "The order is wrong: known fields go by number, and then unknown ones by number."
        elif typed[got.start : got.tagEnd] != right[node.start : node.tagEnd]:
            yield f"The tag of field {node.number} has more bytes than it needs."
        elif typed[got.start : got.end] != right[node.start : node.end]:
            reading = f", which reads as {got.value}" if got.value is not None else ""
            reading = f", which is {got.name}" if got.name != node.name else reading
            yield f"Field {node.number} has the right tag, but not what follows it{reading}."
        else:
            continue
        return
    yield "These are not the bytes that Java writes."


def judge_prediction(text: str, wanted: Any) -> list[str]:
    """The reasons why it is wrong. None means that it is right."""
    try:
        typed = from_hex(text) if text.strip() else b""
    except InputError as error:
        return [f"Type bytes in hex, as in 08 96 01: {error}"]
    if isinstance(wanted, Message):
        return [] if typed == wanted.toByteArray() else list(_against_bytes(typed, wanted))
    return [] if typed == wanted else ["These are not the bytes."]
