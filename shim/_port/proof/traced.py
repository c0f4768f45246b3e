"""Runs a file as the main module, and notes what of the port runs. It may record the calls too."""

from __future__ import annotations

import atexit
import json
import sys
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path

from shim._port.proof import marking


def main(notes: str, root: str, name: str, file: str, *arguments: str) -> None:
    """`notes` has the port's files and what to record, and gets the marks."""
    asked = json.loads(Path(notes).read_text())
    marking.install(asked["files"])
    if recording := asked.get("recording"):
        from shim._port.proof.recording import Recorder

        recorder = Recorder(Path(recording["log"]), recording["watched"], recording["fields"])
        marking.MarkingLoader.rewrite = recorder.rewrite
    Path(notes).write_text("[]")
    atexit.register(lambda: Path(notes).write_text(json.dumps(list(marking.ran))))
    loader = marking.MarkingLoader(name, file)
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules["__main__"] = module_from_spec(spec)
    module.__name__ = "__main__"
    sys.argv, sys.path[0] = [file, *arguments], root
    exec(loader.get_code(name), vars(module))


if __name__ == "__main__":
    main(*sys.argv[1:])
