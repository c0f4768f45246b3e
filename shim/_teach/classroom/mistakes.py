"""A learner's error in words, with what to write instead where it comes from a habit."""

from __future__ import annotations

import re
import traceback
from typing import Any

from ..._runtime.api import Throwable, closest, java_class_name
from .names import Names

FILE_NAME = "<your code>"
STRINGS = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""

_NO_IMPORT = "Leave the import out: here every class is ready to use."
_CHAIN = "A chain of calls over several lines goes in parentheses."
_TYPE = r"(?:var|int|long|float|double|boolean|byte|[A-Z][\w.]*(?:<.*>)?)(?:\[\])?"
# Each is an error's class, a pattern for its line, and the advice.
_BY_LINE: list[tuple[Any, str, str]] = [
    (IndentationError, r"^\s*\.", _CHAIN),
    ((SyntaxError, NameError), r"(^|[;)])\s*/[/*]", "In Python a comment starts with #."),
    (SyntaxError, r"^\s*(import|package)\b", _NO_IMPORT),
    (ImportError, r"^\s*(import|from) +(org|com|java|tensorflow|google)\b", _NO_IMPORT),
    (SyntaxError, rf"^\s*(final +)?{_TYPE} +\w+ *[=;]", "A Python variable has no type before it."),
    (SyntaxError, r"\bnew +\w", "Python has no `new`. A message starts with newBuilder()."),
    (SyntaxError, r"\b\d[\d.]*[LlFfDd]\b", "A Python number has no suffix: write 5 or 2.5."),
    (SyntaxError, r"&&|\|\||![^=]", "Python has `and`, `or` and `not`."),
    (SyntaxError, r"\)\s*\{\s*$", "A Python block starts with a colon, and is indented."),
    (SyntaxError, r"^\.", _CHAIN),
]
_BY_TEXT = {
    r"'(function|method)' object has no attribute": "A call needs its (), even with no argument.",
    r"unexpected keyword argument|passed as keyword": "Java's calls take no name=value.",
    r"name '(List|Arrays|ArrayList)' is not": "Write a Python list, as in [1, 2].",
    r"name '(Map|HashMap)' is not": 'Write a Python dict, as in {"a": 1}.',
    r"name 'System' is not": "Python has print(...).",
    r"^EOFError: EOF when reading a line": "There is no keyboard input here.",
}
_JAVA_WORDS = {"true": "True", "false": "False", "null": "None"}


def _advice(error: BaseException, text: str, line: str, names: Names) -> str:
    code = re.sub(rf"#.*|{STRINGS}", '""', line[:1000])
    for cls, pattern, advice in _BY_LINE:
        if isinstance(error, cls) and re.search(pattern, code):
            return advice
    for pattern, advice in _BY_TEXT.items():
        if re.search(pattern, text):
            return advice
    if isinstance(error, AttributeError) and error.name and "Did you mean" not in text:
        matches = closest(error.name, (each for each in dir(error.obj) if each[0] != "_"))
        is_bare = text.endswith("'")  # the shim's own errors go on with advice
        return f"Did you mean {' or '.join(matches)}?" if matches and is_bare else ""
    if isinstance(error, NameError) and error.name:
        word = _JAVA_WORDS.get(error.name)
        if matches := [word] if word else closest(error.name, names):
            return f"Did you mean {' or '.join(matches)}?"
    return ""


def thrown_text(error: Throwable) -> str:
    text = ": ".join(filter(None, [java_class_name(type(error)), error.getMessage()]))
    return (text + (f" ({error.explanation})" if error.explanation else ""))[:2000]


def described(error: BaseException, source: str, names: Names) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    line = next((frame.lineno for frame in reversed(frames) if frame.filename == FILE_NAME), None)
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        line, text = error.lineno, f"SyntaxError: {error.msg}"
    elif isinstance(error, Throwable):
        text = thrown_text(error)
    text, code = text[:2000], "".join(source.split("\n")[line - 1 : line]) if line else ""
    if advice := _advice(error, text, code, names):
        text += f"{'' if text.endswith(('.', '?')) else '.'} {advice}"
    return {"line": line, "text": text}
