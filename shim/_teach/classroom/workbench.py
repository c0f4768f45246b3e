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
from ...conformance._files import InputError, Inspection, MessageFile, Outcome, ShimSide, Source
from ..opening import content_of
from . import completion, grading
from .folders import record_beside
from .names import Names
from .predictions import judge_prediction
from .recording import Run
from .scenes import Origins, Outline, scene_of

Reply = dict[str, Any]
_LARGEST_PRINTED = 50_000  # bytes of a message that is shown as text and JSON too


def _printed(message: Any) -> Reply:
    if message.getSerializedSize() > _LARGEST_PRINTED:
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
        self._run, self._origins = Run(), Origins([])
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
        self, code: str, release: str = pools.DEFAULT_RELEASE, isBuiltIn: bool = False
    ) -> Reply:
        run = record_beside(self._files, code, self._names_of(release, isBuiltIn))
        self._variables = self._variables | run.variables if run.error else run.variables
        reply = {"error": run.error, "warnings": run.warnings, "output": run.output}
        if run.error and not run.steps:  # the last good run stays in view
            return reply
        self._run, self._origins = run, Origins(run.steps)
        steps = [{"label": s.label, "place": s.place, "notes": s.notes} for s in run.steps]
        scene = self.scene(len(steps) - 1) if steps else None
        return reply | {
            "steps": steps,
            "unrecorded": run.unrecorded,
            "java": run.java,
            "scene": scene,
        }

    def scene(self, step: int) -> Reply:
        chosen = self._run.steps[step]
        return self._origins.scene(chosen) | _printed(chosen.message)

    def complete(self, before: str, release: str, isBuiltIn: bool = False) -> list[dict[str, str]]:
        return completion.complete(before, self._variables, self._names_of(release, isBuiltIn))

    def check(
        self,
        given: str,
        kind: str,
        solution: str,
        isExact: bool,
        release: str,
        isBuiltIn: bool = False,
    ) -> Reply:
        names = self._names_of(release, isBuiltIn)
        right = record_beside(self._files, solution, names)
        if cause := grading.fault_of(right, kind):
            return {"broken": f"This exercise's own solution fails in release {release}: {cause}"}
        if kind == "predict":
            return {"reasons": judge_prediction(given, right.answer)}
        attempt = record_beside(self._files, given, names)
        return {"reasons": grading.judge_run(attempt, right.answer, isExact)}

    def explain(self, path: str, name: str, type: str, release: str, record: int = 0) -> Reply:
        """`path` holds what was dropped or pasted. Only a file has a `name`."""
        cls = self._names_of(release).find(type) if type else None
        if type and not (isinstance(cls, builtins.type) and issubclass(cls, Message)):
            return {"problems": [f"There is no message type named {type}."]}
        inspection, problems = Inspection(ShimSide(cls) if cls else None), list[str]()
        reply: Reply = {}
        with open(path, "rb") as file, closing(Source(name or "the input", file.read())) as source:
            try:
                messages = MessageFile(source, cls)
                if not cls and {"text", "json"} & set(messages.layers):
                    raise InputError("This is not hex or base64. For text or JSON, give its type.")
                data, remark = content_of(messages, inspection, record, problems.append)
                reply = self._explained(data, cls) | {"hasRecords": "record" in remark}
            except InputError as error:
                problems.append(str(error))
            except ModuleNotFoundError as error:
                problems.append(f"This format needs {error.name}. Use shim explain on the file.")
        troubles = [t for t in inspection.troubles() if name or t.name != "hex"]
        problems += [*inspection.all_warnings(), *filter(None, [reply.pop("refusal", None)])]
        return reply | {"problems": problems, "troubles": list(map(vars, troubles))}

    def _explained(self, data: bytes, cls: Any) -> Reply:
        layout = cls._layout if cls else None
        scene = scene_of(data, layout, Outline(data, layout))
        try:
            message = ShimSide(cls).parse(data) if cls else None
        except Throwable as error:
            return {"scene": scene, "refusal": f"Java throws {Outcome.of_error(error)}"}
        if message is None:
            return {"scene": scene}
        is_small = len(data) <= _LARGEST_PRINTED
        java = builder_code([message], Java()) if is_small else "// This is too large to show.\n"
        return {"scene": scene | _printed(message), "java": java}
