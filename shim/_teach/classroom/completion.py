"""What may follow a dot. The type before it comes from the accessors, and no code is run."""

from __future__ import annotations

import inspect
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..._runtime.api import Builder, MessageOrBuilder, accessors, class_of
from ..._spelling.signatures import java_signature, python_signature
from .java import library
from .mistakes import STRINGS
from .names import Names

_CHAIN = re.compile(
    r"(?<![\w.])[^\W\d]\w*(?:\s*\.\s*\w+\0?)*\s*\.\s*\w*$"
)  # \0 is a call's brackets
_GIVES_BUILDER = ("newBuilder", "toBuilder", "newBuilderForType")
_GIVES_MESSAGE = ("build", "parse", "getDefaultInstance")
_LOOKED_BACK = 4000


class _Type(NamedTuple):
    cls: Any
    is_instance: bool


def _after_call(cls: Any, name: str) -> Any:
    if not (isinstance(cls, type) and issubclass(cls, MessageOrBuilder)):
        return None
    message: Any = cls._message_class
    if overloads := accessors.overloads(cls._layout, name):
        returns, held = overloads[0].template.returns, overloads[0].slot.value.field.target
        if returns == "Self":
            return cls
        if held is None or returns not in ("T", "B", "O"):
            return None
        return class_of(held).Builder if returns == "B" else class_of(held)
    if name in _GIVES_BUILDER:
        return message.Builder
    if name.startswith(_GIVES_MESSAGE):
        return message
    return (
        cls if issubclass(cls, Builder) and name.startswith(("merge", "cl", "set", "add")) else None
    )


def _type_of(chain: list[str], variables: Mapping[str, type], names: Names) -> _Type:
    first = chain[0]
    found = _Type(variables[first], True) if first in variables else _Type(names.find(first), False)
    for link in chain[1:]:
        if link.endswith("\0"):
            found = _Type(_after_call(found.cls, link[:-1]), True)
        else:
            member = getattr(found.cls, link, None)
            found = _Type(member, False) if isinstance(member, type) else _Type(type(member), True)
    return found


def _option(cls: Any, name: str, language: str) -> dict[str, str]:
    member = getattr(cls, name)
    if not callable(member) or isinstance(member, type):
        return {"label": name, "type": "class" if isinstance(member, type) else "constant"}
    overloads = accessors.overloads(cls._layout, name) if hasattr(cls, "_layout") else None
    option = {"label": name, "type": "function", "info": inspect.getdoc(member) or ""}
    if overloads:
        field = overloads[0].slot.field
        comment = field.file.pool.comments.get(field.full_name, "")
        option |= {"type": "method", "info": f"{overloads[0].meaning} {comment}".strip()}
        signature = (java_signature if language == "java" else python_signature)(overloads[0])
        option["detail"] = signature[signature.index("(") :].partition(" ->")[0]
    return option


def complete(
    before: str, variables: Mapping[str, type], names: Names, language: str
) -> list[dict[str, str]]:
    """`before` is the code up to the cursor."""
    comment = r"//.*|/\*[\s\S]*?\*/" if language == "java" else "#.*"
    text, count = re.sub(f"{comment}|{STRINGS}", "", before)[-_LOOKED_BACK:], 1
    of_library = library.classes() if language == "java" else {}
    while count:
        text, count = re.subn(r"\([^()]*\)", "\0", text)
    if not re.search(r"\.\s*\w*$", text):
        own = [{"label": name, "type": "variable"} for name in variables]
        return own + [
            {"label": name, "type": "class"}
            for name in dict.fromkeys([*names, *of_library])
            if "." not in name
        ]
    if (chain := _CHAIN.search(text)) is None:
        return []
    if (first := chain[0].rpartition(".")[0].strip()) in of_library and not names.find(first):
        members_of_class = {each.name for each in of_library[first].members if each.is_static}
        return [{"label": name, "type": "function"} for name in sorted(members_of_class - {"new"})]
    cls, is_instance = _type_of(
        [link.strip() for link in chain[0].split(".")[:-1]], variables, names
    )
    if cls in (None, type(None)):
        return []
    members = {name: inspect.getattr_static(cls, name) for name in dir(cls) if name[0] != "_"}
    return [
        _option(cls, name, language)
        for name, member in members.items()
        if inspect.isfunction(member) == is_instance
    ]
