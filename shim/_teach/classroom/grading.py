"""Judges an answer by what the solution gives. It says what is wrong, and not what is right."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from typing import Any

from ..._runtime.api import (
    UNKNOWN,
    Builder,
    Message,
    Slot,
    current,
    identity,
    with_article,
)
from .outline import legible
from .recording import ANSWER, Run

_MAX_REASONS = 3


def _shown(slot: Slot, value: Any) -> str:
    return with_article(slot.child.spec.name) if slot.is_message else legible(slot, value)


def _values(slot: Slot, got: Any, wanted: Any, path: str) -> Iterator[str]:
    if slot.is_message:
        yield from _fields(got, wanted, f"{path}.")
    elif identity(got) != identity(wanted):
        yield f"{path} is {_shown(slot, got)}, which is not it."


def _absence(slot: Slot, got: Any, path: str) -> str:
    missing = f"Field {slot.number} ({path}) is missing"
    if slot.kind == "plain":
        return f"{missing}: a default is not written, and it is {_shown(slot, slot.default)}."
    if slot.kind == "oneof" and (rival := slot.layout.by_number.get(current(got)[slot.index])):
        return f"{missing}: a oneof holds one member, and the last one set was {rival.field.name}."
    return missing + (": it has no elements." if not slot.is_singular else ".")


def _fields(got: Any, wanted: Any, prefix: str = "") -> Iterator[str]:
    ours, theirs = (dict(m._layout.present(current(m))) for m in (got, wanted))
    for slot, value in theirs.items():
        path = prefix + slot.field.name
        if slot not in ours:
            yield _absence(slot, got, path)
        elif slot.is_singular:
            yield from _values(slot, ours[slot], value, path)
        elif slot.kind == "map":
            for key in {**value, **ours[slot]}:
                name = legible(slot.key, key)
                if key in value and key in ours[slot]:
                    yield from _values(slot.value, ours[slot][key], value[key], f"{path}[{name}]")
                else:
                    yield (
                        f"{path} lacks a key."
                        if key in value
                        else f"{path} should not have the key {name}."
                    )
        elif len(ours[slot]) != len(value):
            count = len(ours[slot])
            amount = "few" if count < len(value) else "many"
            yield f"{path} has {count} element{'s' * (count != 1)}, which is too {amount}."
        else:
            for index, pair in enumerate(zip(ours[slot], value, strict=True)):
                yield from _values(slot, pair[0], pair[1], f"{path}[{index}]")
    for slot in ours.keys() - theirs.keys():
        yield f"Field {slot.number} ({prefix}{slot.field.name}) should not be set."
    if got.getUnknownFields() != wanted.getUnknownFields():
        lost = not current(got)[UNKNOWN]
        yield (
            "The unknown fields are lost." if lost else "The unknown fields are not the right ones."
        )


def fault_of(solution: Run, kind: str) -> str | None:
    """Why an exercise cannot be judged by its own solution."""
    if solution.error:
        return str(solution.error["text"])
    if not solution.has_answer:
        return f"the solution sets no {ANSWER}"
    if isinstance(solution.answer, Builder):
        return f"the solution's {ANSWER} is a builder: call build()"
    if kind == "predict" and not isinstance(solution.answer, (Message, bytes)):
        return f"a prediction's {ANSWER} must be a message or bytes"
    if inspect.isroutine(solution.answer):
        return f"the solution's {ANSWER} is a method: call it"
    return None


def judge_run(run: Run, wanted: Any, is_exact: bool) -> list[str]:
    got = run.answer
    if run.error:
        place = f" at line {run.error['line']}" if run.error["line"] else ""
        return [f"Your code stops{place}: {run.error['text']}"]
    if not run.has_answer:
        return [f"Put your result in a variable named {ANSWER}."]
    if inspect.isroutine(got):
        return [f"{ANSWER} is a method that was never called. Put () after its name."]
    if not isinstance(wanted, Message):
        return [] if got == wanted else [f"{ANSWER} is {got!r:.200}, which is not it."]
    if isinstance(got, Builder):
        return [f"{ANSWER} is a builder. Call build() to get its message."]
    if type(got) is not type(wanted):
        name = with_article(type(wanted).__qualname__)
        is_namesake = type(got).__qualname__ == type(wanted).__qualname__
        advice = " of the chosen release. Leave the import out" if is_namesake else ""
        return [
            f"{ANSWER} is {with_article(type(got).__qualname__)}, and should be {name}{advice}."
        ]
    if got != wanted:
        slips = [f"Line {each['line']}: {each['text']}" for each in run.warnings[:1]]
        reasons = list(dict.fromkeys(_fields(got, wanted))) or ["It is not the right message."]
        return slips + reasons[:_MAX_REASONS]
    if is_exact and got.toByteArray() != wanted.toByteArray():
        return ["The message is equal, but its bytes differ: a map keeps the order of insertion."]
    return []
