"""Runs a port's `main` or its tests, and notes what of it runs. It may record calls too."""

from __future__ import annotations

import atexit
import json
import sys
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path

from shim._port.proof import marking, world


def _run_main(name: str, file: str, arguments: tuple[str, ...]) -> None:
    loader = marking.MarkingLoader(name, file)
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules["__main__"] = module_from_spec(spec)
    module.__name__ = "__main__"
    sys.argv = [file, *arguments]
    exec(loader.get_code(name), vars(module))


def main(notes: str, *arguments: str) -> None:
    """`notes` says what to run and what to record, and gets the marks."""
    asked = json.loads(Path(notes).read_text())
    marking.install(asked["files"])
    world.replay(Path(asked["tape"]))
    world.show_logs()
    if recording := asked.get("recording"):
        from shim._port.proof.describing import Describer
        from shim._port.proof.recording import BUDGET, Recorder

        describer = Describer(recording["classes"], asked["is_ours"], BUDGET)
        recorder = Recorder(Path(recording["log"]), recording["watched"], describer)
        marking.MarkingLoader.rewrite = recorder.rewrite
    Path(notes).write_text("[]")
    atexit.register(lambda: Path(notes).write_text(json.dumps(list(marking.ran))))
    sys.path[0] = asked["root"]
    if "tests" in asked:
        from shim._port.proof.under_pytest import run_tests

        run_tests(**asked["tests"])
    else:
        _run_main(asked["module"], asked["file"], arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
