"""Answers the page. Each public method is one kind of request, in and out as JSON."""

from __future__ import annotations

import builtins
import json
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from ..._runtime.api import JsonFormat, Message, Throwable, pools
from ..._spelling.code import builder_code
from ..._spelling.languages import Java
from ...conformance._files import (
    InputError,
    Inspection,
    MessageFile,
    Outcome,
    ShimSide,
    Source,
    likely_types,
    type_from_name,
)
from ..opening import content_of
from . import completion, grading, releases
from .folders import record_beside
from .names import Names
from .predictions import judge_prediction
from .recording import Run
from .scenes import Scene
from .searching import MAX_HITS, search

Reply = dict[str, Any]
_LARGEST_PRINTED = 50_000  # bytes of a message that is shown as text and JSON too
_LARGEST_PARSED = 1 << 19
_NOT_ALL_READ = (
    "This is large, so only the fields that you open are read. shim check reads all of it."
)


def _printed(message: Any) -> Reply:
    if message is None or message.getSerializedSize() > _LARGEST_PRINTED:
        return dict.fromkeys(("text", "json"), "This message is too large to print here.")
    try:
        as_json = JsonFormat.printer().print(message)
    except Throwable as error:
        as_json = f"Java cannot print it as JSON: {Outcome.of_error(error)}"
    return {"text": str(message), "json": as_json}


class Workbench:
    def __init__(self, own_schema: bytes = b"", files: Mapping[str, bytes] = {}) -> None:
        self._own, self._files = own_schema, files
        self._names: dict[tuple[str, bytes], Names] = {}
        self._run, self._scene = Run(), Scene(b"", None)
        self._shown = ("", "", b"")  # the last code, its release and its bytes
        self._variables: dict[str, type] = {}  # of runs so far, since code is broken while typed

    def _names_of(self, release: str, is_built_in: bool = False) -> Names:
        """In our own lessons, no class of a teacher's hides its namesake."""
        key = (release, b"" if is_built_in else self._own)
        if key not in self._names:
            self._names[key] = Names(*key)
        return self._names[key]

    def handle(self, kind: str, request: str) -> str:
        return json.dumps(getattr(self, kind)(**json.loads(request)))

    def types(self, release: str) -> list[str]:
        return self._names_of(release).messages

    def run(
        self,
        code: str,
        release: str = pools.DEFAULT_RELEASE,
        isBuiltIn: bool = False,
        language: str = "python",
    ) -> Reply:
        run = record_beside(self._files, code, self._names_of(release, isBuiltIn), language)
        self._variables = self._variables | run.variables if run.error else run.variables
        reply = {"error": run.error, "warnings": run.warnings, "output": run.output}
        if run.error and not run.steps:  # the last good run stays in view
            return reply | {"likelyLanguage": run.likely_language}
        self._run = run
        return reply | {
            "steps": [{"label": s.label, "place": s.place, "notes": s.notes} for s in run.steps],
            "unrecorded": run.unrecorded,
            "java": run.java,
            "scene": self.scene(len(run.steps) - 1) if run.steps else None,
            "comparison": self._comparison(code, release) if run.steps else "",
        }

    def _comparison(self, code: str, release: str) -> str:
        message = self._run.steps[-1].message
        (last_code, last_release, data), self._shown = (
            self._shown,
            (code, release, message.toByteArray()),
        )
        is_switched = code == last_code and release != last_release
        return releases.comparison(last_release, data, release, message) if is_switched else ""

    def scene(self, step: int) -> Reply:
        chosen = self._run.steps[step]
        self._scene = Scene(chosen.message.toByteArray(), chosen.message._layout, chosen.origin)
        return self._scene.to_json() | _printed(chosen.message)

    def browse(self, action: str, offset: int, to: int = 0) -> Reply:
        """Changes what is in view of the last scene, and moves its bytes to `offset`."""
        outline = self._scene.outline
        if action == "toggle":
            outline.toggle(offset, bool(to))
        elif action == "turn":
            outline.turn(offset, to)
        elif action == "reveal":
            outline.reveal(offset)
        if action != "turn":
            self._scene.look_at(offset)
        return self._scene.to_json()

    def search(self, text: str) -> Reply:
        hits = search(self._scene.outline, text)
        return {"hits": hits[:MAX_HITS], "hasMore": len(hits) > MAX_HITS}

    def complete(
        self, before: str, release: str, isBuiltIn: bool = False, language: str = "python"
    ) -> list[dict[str, str]]:
        return completion.complete(
            before, self._variables, self._names_of(release, isBuiltIn), language
        )

    def check(
        self,
        given: str,
        kind: str,
        solution: str,
        isExact: bool,
        release: str,
        isBuiltIn: bool = False,
        language: str = "python",
        solutionLanguage: str = "python",
    ) -> Reply:
        names = self._names_of(release, isBuiltIn)
        right = record_beside(self._files, solution, names, solutionLanguage)
        if cause := grading.fault_of(right, kind):
            return {"broken": f"This exercise's own solution fails in release {release}: {cause}"}
        if kind == "predict":
            return {"reasons": judge_prediction(given, right.answer)}
        attempt = record_beside(self._files, given, names, language)
        return {"reasons": grading.judge_run(attempt, right.answer, isExact)}

    def explain(self, path: str, name: str, type: str, release: str, record: int = 0) -> Reply:
        """`path` holds what was dropped or pasted. Only a file has a `name`."""
        names = self._names_of(release)
        with open(path, "rb") as file, closing(Source(name or "the input", file.read())) as source:
            told = "" if type else source.header().get("message") or type_from_name(name) or ""
            cls = names.find(type or told) if type or told else None
            if type and not (isinstance(cls, builtins.type) and issubclass(cls, Message)):
                return {"problems": [f"There is no message type named {type}."]}
            return self._opened(source, cls, record, bool(name)) | {
                "told": cls.__qualname__ if told and cls else ""
            }

    def _opened(self, source: Source, cls: Any, record: int, is_file: bool) -> Reply:
        inspection, problems, reply = (
            Inspection(ShimSide(cls) if cls else None),
            list[str](),
            Reply(),
        )
        try:
            messages = MessageFile(source, cls)
            if not cls and {"text", "json"} & set(messages.layers):
                raise InputError("This is not hex or base64. For text or JSON, give its type.")
            data, remark = content_of(
                messages, inspection, record, problems.append, _LARGEST_PARSED
            )
            reply = self._explained(data, cls) | {"hasRecords": "record" in remark}
        except InputError as error:
            problems.append(str(error))
        except ModuleNotFoundError as error:
            problems.append(f"This format needs {error.name}. Use shim explain on the file.")
        troubles = [t for t in inspection.troubles() if is_file or t.name != "hex"]
        problems += [*inspection.all_warnings(), *filter(None, [reply.pop("refusal", None)])]
        return reply | {"problems": problems, "troubles": list(map(vars, troubles))}

    def _explained(self, data: bytes, cls: Any) -> Reply:
        self._scene = Scene(data, cls._layout if cls else None)
        scene, too_large = self._scene.to_json(), "// This is too large to show.\n"
        if cls is None:
            return {"scene": scene, "suggested": [each.__qualname__ for each in likely_types(data)]}
        if len(data) > _LARGEST_PARSED:
            return {"scene": scene | _printed(None), "java": too_large, "remark": _NOT_ALL_READ}
        try:
            message = ShimSide(cls).parse(data)
        except Throwable as error:
            return {"scene": scene, "refusal": f"Java throws {Outcome.of_error(error)}"}
        java = builder_code([message], Java()) if len(data) <= _LARGEST_PRINTED else too_large
        return {"scene": scene | _printed(message), "java": java}
