"""Judges the bytes that a learner typed, and says what is wrong without giving the answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from ..._runtime.api import Message
from ...conformance._files import InputError, from_hex
from .outline import Node, Outline

_TOP_BIT = "In a varint, each byte but the last has it set."
_LOWEST_FIRST = "Its lowest seven bits come first."
_TAG = "A tag is the number times 8, plus the wire type."
_HEX = "Bytes are written in hex, where 0a is ten and 10 is sixteen."


def _named(node: Node) -> str:
    return f"{node.number} ({node.name.partition('[')[0] if node.type else 'unknown'})"


def _as_typed(number: int) -> tuple[bytes, ...]:
    """In hex, and in decimal digits that are read as hex."""
    return (bytes([number]), bytes.fromhex(f"{number:02}")) if number < 100 else ()


def _varint_slips(typed: bytes, right: bytes, nodes: list[Node]) -> Iterator[str]:
    for node in nodes:
        for start, end in (
            (node.start, node.tagEnd),
            (node.tagEnd, node.body),
            (node.body, node.end if node.isVarint else 0),
        ):
            ours, theirs = typed[start:end], right[start:end]
            if not typed.startswith(right[:start]) or ours == theirs:
                continue
            if [byte & 127 for byte in ours] == [byte & 127 for byte in theirs]:
                yield f"In field {_named(node)}, a top bit is wrong. {_TOP_BIT}"
            elif len(theirs) > 1 and ours == bytes(
                x & 127 | y & 128 for x, y in zip(theirs[::-1], theirs, strict=True)
            ):
                yield f"In field {_named(node)}, a varint is backwards. {_LOWEST_FIRST}"


def _is_decimal(text: str, right: bytes) -> bool:
    """Whether some of its numbers are right as decimals, and the others as hex."""
    words = re.findall(r"[^\s,]+", text.lower().replace("0x", ""))
    pairs = zip(words, right, strict=False)
    return (
        len(words) == len(right)
        and all(
            x.lstrip("0") in (f"{byte}".lstrip("0"), f"{byte:x}".lstrip("0")) for x, byte in pairs
        )
        and any(x.isdecimal() and int(x) == byte > 9 for x, byte in zip(words, right, strict=True))
    )


def _slips(typed: bytes, right: bytes, nodes: list[Node]) -> Iterator[str]:
    """Faults in a tag or a length, after which the rest would be read as nonsense."""
    for node in nodes:
        if node.start == node.tagEnd or not typed.startswith(right[: node.start]):
            continue
        rest, tag = typed[node.start :], right[node.start : node.tagEnd]
        following, has_length = right[node.body :], node.body > node.tagEnd
        if rest[:1] != tag[:1] and rest.startswith(_as_typed(node.number)):
            yield f"That is the number of field {_named(node)}, not its tag. {_TAG}"
        elif rest and rest == following and node.end > node.body:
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
    slips = chain(_varint_slips(typed, right, theirs.nodes), _slips(typed, right, theirs.nodes))
    if slip := next(slips, None):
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
    if _is_decimal(text, wanted.toByteArray() if isinstance(wanted, Message) else wanted):
        return [f"A number there is in decimal. {_HEX}"]
    try:
        typed = from_hex(text) if text.strip() else b""
    except InputError as error:
        return [f"Type bytes in hex, as in 08 96 01: {error}"]
    if isinstance(wanted, Message):
        return [] if typed == wanted.toByteArray() else list(_against_bytes(typed, wanted))
    return [] if typed == wanted else ["These are not the bytes."]
