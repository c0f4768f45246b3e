"""Writes the classroom as a static site."""

from __future__ import annotations

import hashlib
import io
import json
import zipfile
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ..._output import atomic_output
from ..._runtime.api import pools
from ...conformance._files import InputError
from ...jvm._jars import runtime_version
from . import packages
from .addresses import Addresses, fingerprint, key_of, plain_name
from .lessons import Example, Exercise, Lesson, anchor_of

_HERE = Path(__file__).parent
_SHIM, _INDEX = _HERE.parents[1], "classroom.json"
_NOT_FOR_THE_BROWSER = ("_cli", "_port", "_codegen")


def _part(part: str | Example | Exercise, html: Callable[[str], str]) -> dict[str, Any]:
    if isinstance(part, str):
        return {"kind": "prose", "html": html(part)}
    if isinstance(part, Example):
        return {"kind": "example", "key": key_of(part), "code": part.code}
    solution = part.solution.get("python") or part.solution["java"]
    return {
        "kind": part.kind,
        "key": key_of(part),
        "anchor": anchor_of(f"{part.kind}: {part.title}"),
        "version": fingerprint(solution, str(part.is_exact)),  # of which a learner has solved one
        "title": part.title,
        "start": part.start,
        "solution": part.solution,
        "isExact": part.is_exact,
        **{"html": html(part.text), "hint": html(part.hint), "why": html(part.why)},
    }


def _lesson(lesson: Lesson, addresses: Addresses) -> dict[str, Any]:
    """`formerIds` are those under which it may have been saved or linked to."""
    html = partial(lesson.html, address=partial(addresses.link, lesson))
    return {
        "id": addresses.id_of(lesson),
        "formerIds": [] if lesson.is_built_in else [f"own-{lesson.path.stem}", plain_name(lesson)],
        "title": lesson.title,
        "release": lesson.release,
        "isBuiltIn": lesson.is_built_in,
        "parts": [_part(part, html) for part in lesson.parts],
    }


def _bundle(lessons: Sequence[Lesson], schema: bytes) -> bytes:
    """All that Python needs. The worker unpacks it in its working folder."""
    sources = [
        *_SHIM.rglob("*.py"),
        *(_SHIM / "_runtime/schema/tables").iterdir(),
        _HERE / "java/library.txt",
    ]
    files = {
        path.relative_to(_SHIM.parent).as_posix(): path.read_bytes()
        for path in sorted(sources)
        if path.relative_to(_SHIM).parts[0] not in _NOT_FOR_THE_BROWSER
    }
    for lesson in lessons:
        for name, content in lesson.contents().items():
            if files.setdefault(f"files/{name}", content) != content:
                raise InputError(f"{lesson.path}: another lesson has another file named {name}")
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in (files | {"schema.binpb": schema}).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _vendor() -> tuple[dict[str, bytes], str]:
    """The files, and the import map that finds them."""
    imports: dict[str, str] = {}
    files, notice = {}, ["These come unchanged from their makers' npm packages.", ""]
    for package, name, content in packages.contents():
        # Some hosts give .mjs a type that browsers refuse to run.
        path = f"vendor/{package.name.lstrip('@')}/{name.replace('.mjs', '.js')}"
        files[path] = content
        if name == package.files[0]:
            imports |= {package.name: f"./{path}"} if path.endswith(".js") else {}
            notice.append(f"{package.name} {package.version}, {package.licence}")
    return files | {"vendor/NOTICE.txt": "\n".join(notice).encode()}, json.dumps(
        {"imports": imports}
    )


def site_files(
    lessons: Sequence[Lesson], schema: bytes, release: str, language: str
) -> dict[str, bytes]:
    files, import_map = _vendor()
    files |= {path.name: path.read_bytes() for path in (_HERE / "web").iterdir()}
    digest = b64encode(hashlib.sha256(import_map.encode()).digest())
    page = files["index.html"].replace(b"IMPORT_MAP_HASH", digest)
    files["index.html"] = page.replace(b"IMPORT_MAP", import_map.encode())
    files["shim.zip"] = _bundle(lessons, schema)
    large = [
        size
        for name, data in files.items()
        if (size := len(data)) and name.endswith((".wasm", ".zip"))
    ]
    addresses = Addresses(lessons)
    index = {
        "lessons": [_lesson(lesson, addresses) for lesson in lessons],
        "language": language,
        "release": release,
        "releases": {
            name: runtime_version(name) for name in sorted(pools.TENSORFLOW, reverse=True)
        },
        "download": sum(large),
        "bundle": hashlib.sha256(files["shim.zip"]).hexdigest()[:12],
    }
    return {_INDEX: json.dumps(index).encode()} | files


def export(files: dict[str, bytes], folder: Path) -> None:
    """Files of the same names are replaced only where an earlier export wrote them."""
    taken = [name for name in files if (folder / name).exists()]
    if taken and _INDEX not in taken:
        raise InputError(
            f"{folder / taken[0]} is not from shim learn, so nothing is written there."
        )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with atomic_output(folder / name) as file:
            file.write(content)
