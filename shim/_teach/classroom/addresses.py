"""The names under which a lesson and its parts are linked to, and a learner's work is kept.

They leave out a file's number and an example's place, so that a teacher may reorder both.
"""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote, unquote

from .lessons import Example, Exercise, Lesson, anchor_of

_NUMBER = re.compile(r"^\d+(?:[.-]\d+)*[a-z]?(?:[-_. ]+|$)")


def fingerprint(*texts: str) -> str:
    """The same where only the spacing differs."""
    return hashlib.sha256("\0".join("".join(x.split()) for x in texts).encode()).hexdigest()[:10]


def key_of(part: Example | Exercise) -> str:
    if isinstance(part, Exercise):
        return f"{part.kind} {part.title}"
    return f"example {fingerprint(part.code.get('python') or part.code['java'])}"


def plain_name(lesson: Lesson) -> str:
    name = _NUMBER.sub("", lesson.path.stem) or anchor_of(lesson.title)
    return name if lesson.is_built_in else f"own-{name}"


class Addresses:
    """Lessons of one name in a folder add their titles. A later folder adds its own name."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._by_path = {lesson.path.resolve(): lesson for lesson in lessons}
        self._ids: dict[Path, str] = {}
        in_folder = Counter((lesson.path.parent, plain_name(lesson)) for lesson in lessons)
        for lesson in lessons:
            name, folder = plain_name(lesson), lesson.path.resolve().parent.name
            name += f"-{anchor_of(lesson.title)}" * (in_folder[lesson.path.parent, name] > 1)
            choices = (name, f"{name}-{folder}", f"{name}-{folder}-{len(self._ids)}")
            self._ids[lesson.path] = next(x for x in choices if x not in self._ids.values())

    def id_of(self, lesson: Lesson) -> str:
        return self._ids[lesson.path]

    def link(self, lesson: Lesson, target: str) -> str:
        """For one to a heading or to another lesson's file, its address on the page."""
        file, _, anchor = map(unquote, target.partition("#"))
        if file and ("//" in file or not file.lower().endswith(".md")):
            return target
        found = self._by_path.get((lesson.path.parent / file).resolve()) if file else lesson
        if found is None or (not file and anchor.lower() not in lesson.anchors):
            return f"#{quote(file or anchor, safe='/')}"  # a lesson's id, or else the page will say
        return (
            f"#{quote(self.id_of(found), safe='')}"
            + f"/{quote(anchor.lower(), safe='')}" * bool(anchor)
        )
