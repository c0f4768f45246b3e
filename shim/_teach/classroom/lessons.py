"""A lesson file: Markdown, with examples to try and exercises that check themselves."""

from __future__ import annotations

import ast
import mimetypes
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..._runtime.api import pools
from ...conformance._files import InputError

FORMATS = ("1", "2")  # 2 adds Java, of which a plain block was prose before
MAX_BYTES = 1 << 20  # of a lesson, and of each file that it names
BUILT_IN = Path(__file__).with_name("lessons")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_EXERCISE = re.compile(r"(?i)(build|fix|predict)\s*:\s*(.*)")
_LIKE_AN_EXERCISE = re.compile(
    r"(?i)[\W\d_]*(?:(?:exercise|task)[\W\d]*)?(?:build|fix|predict)[\s*_\d]*(?P<sign>[:\uff1a\u2013\u2014]|-\s)?"
)
_ANSWER = re.compile(r"\banswer\b")
_ROLES = ("start", "solution", "solution exact")
_ASIDE = re.compile(r"(?im)^ *[*_]*(hint|why)(?: \d+)?[*_]* *:(?:[*_]+(?=\s))?")
_FRONT_MATTER = re.compile(r"(?s)\A\s*--- *\n\w+ *:.*?\n--- *(?=\n)")
_COMMENT = re.compile(r"(?s)\s*<!--.*?-->\s*")


def anchor_of(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")


def _pictures_in(blocks: list[Token]) -> list[Token]:
    return [token for block in blocks for token in block.children or () if token.type == "image"]


@dataclass
class Example:
    code: dict[str, str]  # by language


@dataclass
class Exercise:
    """The learner's `answer` is compared with the solution's. A prediction has no `start`.

    Both are by language.
    """

    kind: str
    title: str
    line: int
    text: str = ""
    start: dict[str, str] = field(default_factory=dict)
    solution: dict[str, str] = field(default_factory=dict)
    is_exact: bool = False  # else any equal message passes, whatever the order of its maps
    hint: str = ""
    why: str = ""


@dataclass
class Lesson:
    path: Path
    title: str = ""
    release: str | None = None
    files: list[Path] = field(default_factory=list)
    parts: list[str | Example | Exercise] = field(default_factory=list)  # a `str` is Markdown
    pictures: dict[str, str] = field(default_factory=dict)  # a data: address for each source
    links: dict[str, Any] = field(default_factory=dict)  # those defined as `[name]: address`
    anchors: set[str] = field(default_factory=set)
    doubts: list[str] = field(default_factory=list)  # which do not keep it from opening

    @property
    def is_built_in(self) -> bool:
        return self.path.parent == BUILT_IN

    def contents(self) -> dict[str, bytes]:
        """Of its files, by the names that its code opens."""
        return {p.relative_to(self.path.parent).as_posix(): p.read_bytes() for p in self.files}

    def html(self, markdown: str, address: Callable[[str], str] = str) -> str:
        """`address` gives that of a link's target on the page."""
        tokens = _MARKDOWN.parse(markdown, {"references": dict(self.links)})
        for picture in _pictures_in(tokens):
            picture.attrs["src"] = self.pictures.get(str(picture.attrs["src"]), "")
        for link in (x for block in tokens for x in block.children or () if x.type == "link_open"):
            link.attrs["href"] = address(str(link.attrs["href"]))
        for token, following in pairwise(tokens):
            if token.type == "heading_open":
                token.attrs["data-anchor"] = anchor_of(following.content)
        return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

    def programs(self) -> Iterator[tuple[str, str]]:
        """Each that must run without an error, after its language."""
        for part in self.parts:
            if not isinstance(part, str):
                yield from (part.code if isinstance(part, Example) else part.solution).items()


class _Reader:
    def __init__(self, path: Path) -> None:
        self.lesson, self.line = Lesson(path), 1
        self.exercise: Exercise | None = None
        self.suspect: tuple[str, int] | None = None  # a heading that may be meant as an exercise's

    def error(self, problem: str, line: int = 0) -> InputError:
        return InputError(f"{self.lesson.path}:{line or self.line}: {problem}")

    def read(self, text: str) -> Lesson:
        text = re.sub(r"(?m)^(#+)\xa0", r"\1 ", text)  # which a Mac's keyboard types after a #
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
        lines, tokens = text.split("\n"), _MARKDOWN.parse(text, {"references": self.lesson.links})
        fences = [
            (token.info.lower().split(), token.content) for token in tokens if token.type == "fence"
        ]
        has_java = self.lesson.is_built_in or any(_shows_format_2(*each) for each in fences)
        # Format 1 has no exercise without Python.
        has_java |= not any(words[:1] in (["python"], ["py"]) for words, _ in fences) and any(
            token.tag == "h2" and _EXERCISE.fullmatch(title.content)
            for token, title in pairwise(tokens)
        )
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                self.lesson.anchors.add(anchor_of(tokens[index + 1].content))
            for picture in _pictures_in([token]):
                self.picture(str(picture.attrs["src"]))
            if token.level or token.nesting < 0 or not token.map:
                continue
            self.line, source = token.map[0] + 1, "\n".join(lines[slice(*token.map)])
            words = token.info.lower().split() if token.type == "fence" else []
            if token.type == "heading_open":
                self.suspect_heading(token.tag, tokens[index + 1].content)
            if token.type == "heading_open" and token.tag in ("h1", "h2"):
                self.heading(token.tag, tokens[index + 1].content, source)
            elif words[:1] == ["lesson"]:
                self.settings(token.content)
            elif words[:1] in (["python"], ["py"]):
                self.code("python", token.content, words[1:])
            elif words[:1] == ["java"] and self.is_java_code(words[1:], has_java):
                self.code("java", token.content, words[1:])
            elif not (token.type == "blockquote_open" and self.aside(source)):
                self.prose(_COMMENT.sub("", source) if token.type == "paragraph_open" else source)
        self.end_exercise()
        if not self.lesson.title:
            raise self.error("a lesson needs a title, as in `# Builders`", 1)
        return self.lesson

    def is_java_code(self, words: list[str], has_java: bool) -> bool:
        """Among the words of a Build or a Fix, a plain block is only shown."""
        return (
            bool(words)
            if self.exercise and self.exercise.kind != "predict" and has_java
            else has_java
        )

    def suspect_heading(self, tag: str, title: str) -> None:
        found, is_title = _LIKE_AN_EXERCISE.match(title), tag == "h1" and not self.lesson.title
        is_exercise = tag == "h2" and _EXERCISE.fullmatch(title)
        self.suspect = (title, self.line) if found and not (is_title or is_exercise) else None
        if found and found["sign"]:
            self.doubt_heading()

    def doubt_heading(self) -> None:
        if self.suspect:
            (title, line), self.suspect = self.suspect, None
            problem = f"`{title}` only looks like an exercise. One starts with `## Build: title`"
            self.lesson.doubts.append(str(self.error(problem, line)))

    def prose(self, source: str) -> None:
        if self.exercise:
            self.exercise.text += source + "\n\n"
        elif source:
            self.lesson.parts.append(source)

    def heading(self, tag: str, title: str, source: str) -> None:
        self.end_exercise()
        if tag == "h1" and not self.lesson.title:
            self.lesson.title = title
        elif found := _EXERCISE.fullmatch(title):
            if any(isinstance(p, Exercise) and p.title == found[2] for p in self.lesson.parts):
                raise self.error(
                    "two exercises have this title, under which a learner's work is kept"
                )
            self.exercise = Exercise(found[1].lower(), found[2], self.line)
            self.lesson.parts.append(self.exercise)
        else:
            self.prose(source)

    def aside(self, source: str) -> bool:
        before, *parts = _ASIDE.split(re.sub(r"(?m)^ *> ?", "", source))
        if before.strip() or not self.exercise:
            return False
        for kind, text in zip(parts[::2], parts[1::2], strict=True):
            earlier = getattr(self.exercise, kind.lower())
            setattr(self.exercise, kind.lower(), f"{earlier}\n\n{text.strip()}".lstrip())
        return True

    def settings(self, text: str) -> None:
        for line in filter(None, map(str.strip, text.split("\n"))):
            key, _, value = (part.strip() for part in line.partition(":"))
            if key.lower() == "format":
                if value not in FORMATS:
                    raise self.error(f"it has format {value}, and this protoshim reads 1 and 2")
            elif key.lower() == "release" and value in pools.TENSORFLOW:
                self.lesson.release = value
            elif key.lower() == "files":
                self.lesson.files += [self.file(name.strip()) for name in value.split(",") if name]
            elif not key.startswith("#"):
                choices = f"format, files and release ({', '.join(pools.TENSORFLOW)})"
                raise self.error(f"{line!r} is not a setting. Choose from {choices}.")

    def file(self, name: str) -> Path:
        folder = self.lesson.path.parent
        if not (path := folder / name).resolve().is_relative_to(folder.resolve()):
            raise self.error(f"{name} is outside the lesson's folder, so it is not published")
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise self.error(f"{name} must be a file of at most 1 MiB, beside the lesson")
        return path

    def picture(self, source: str) -> None:
        if source.startswith("data:"):
            self.lesson.pictures[source] = source
            return
        name = unquote(source)
        if "//" in name:
            raise self.error(f"the page loads nothing from another host. Save {name} beside it.")
        if not (kind := mimetypes.guess_type(name)[0] or "").startswith("image/"):
            raise self.error(f"{name} is not named as a picture is, such as .png or .svg")
        content = b64encode(self.file(name).read_bytes()).decode()
        self.lesson.pictures[source] = f"data:{kind};base64,{content}"

    def code(self, language: str, code: str, words: list[str]) -> None:
        exercise, parts = self.exercise, self.lesson.parts
        role = " ".join(words) or ("solution" if exercise and exercise.kind == "predict" else "")
        if role != "start" and language == "python":  # a start may have the bug that is to be fixed
            try:
                ast.parse(code)
            except SyntaxError as error:
                raise self.error(error.msg, self.line + (error.lineno or 1)) from None
        if not (exercise or role):
            if _ANSWER.search(code):
                self.doubt_heading()
            if not (parts and isinstance(parts[-1], Example) and language not in parts[-1].code):
                parts.append(Example({}))
            assert isinstance(parts[-1], Example)
            parts[-1].code[language] = code
        elif (
            exercise
            and role == "start"
            and language not in exercise.start
            and exercise.kind != "predict"
        ):
            exercise.start[language] = code
        elif exercise and role in _ROLES[1:] and language not in exercise.solution:
            exercise.solution[language] = code
            exercise.is_exact |= role.endswith("exact")
        else:
            raise self.error(
                f"under `## Build: ...` or `## Fix: ...` go one `{language} start` and one "
                f"`{language} solution`; under `## Predict: ...` one `{language}`; and elsewhere "
                f"plain `{language}`"
            )

    def end_exercise(self) -> None:
        exercise, self.exercise = self.exercise, None
        if exercise and not all(map(_ANSWER.search, exercise.solution.values() or [""])):
            raise self.error("this exercise needs a solution that sets `answer`", exercise.line)


def _shows_format_2(words: list[str], content: str) -> bool:
    if words[:1] == ["lesson"]:
        return bool(re.search(r"(?im)^\s*format\s*:\s*2\s*$", content))
    return words[:1] == ["java"] and " ".join(words[1:]) in _ROLES


def read_lesson(path: Path) -> Lesson:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: a lesson has at most 1 MiB")
    try:
        return _Reader(path).read(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8. Save it as that.") from None


def read_lessons(folder: Path) -> list[Lesson]:
    """By name, with numbers in their own order."""

    def order(path: Path) -> list[str]:
        return [part.zfill(20) for part in re.split(r"(\d+)", path.name.lower())]

    paths = [path for path in folder.iterdir() if path.suffix.lower() == ".md"]
    paths = [p for p in paths if not p.name.startswith(".") and p.stem.lower() != "readme"]
    if not paths:
        raise InputError(f"{folder} has no lesson. Each is a file named .md.")
    return [read_lesson(path) for path in sorted(paths, key=order)]
