"""Ports Java that a test has written, and runs both sides."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

from shim._port import porting, saving
from shim._port.front.sources import Source
from shim._port.passes.verifier import verify
from shim._port.targets import Given, targets
from shim.jvm import _jars
from shim.jvm._compiler import find_javac


def libraries_for_tests():
    """JUnit, Hamcrest, Truth and AssertJ."""
    return [str(path) for path in _jars.class_path("test libraries")]


def translated(folder, sources, release="1.1.0", for_tests=False, package=""):
    """`sources` has the text of each class, by its name."""
    files = [Source(f"{name}.java", text) for name, text in sources.items()]
    given = Given(release, jars=libraries_for_tests() if for_tests else ())
    return porting.port(files, targets(given), folder, verify, package=package)


def outputs(ported, folder, main, *arguments):
    """What the Java prints, and what its port does. Each works in an empty folder."""
    saving.save(ported, folder / "out")
    ported.compilation.generate()
    class_path = os.pathsep.join(map(str, [ported.compilation.classes, *ported.target.class_path]))
    java = [Path(find_javac()).with_name("java"), "-XX:TieredStopAtLevel=1", "-cp", class_path]
    java += ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en"]
    environment = os.environ | {"PYTHONPATH": str(folder / "out"), "LC_ALL": "C.UTF-8"}
    printed = []
    classes = (cls for cls in ported.translation.main_classes if cls.module and cls.name == main)
    python = [sys.executable, "-m", next((cls.module for cls in classes), main)]
    for name, command in (("java", [*java, main]), ("python", python)):
        (place := folder / name).mkdir()
        done = subprocess.run(
            [*command, *arguments], cwd=place, env=environment, capture_output=True, timeout=900
        )
        assert done.returncode == 0, f"{name}: {done.stderr.decode()[-3000:]}"
        printed.append(done.stdout.decode().replace(str(place), "."))
    return printed


def modules_in(folder):
    """The text of each, by its name."""
    places = (file.relative_to(folder) for file in Path(folder).rglob("*.py"))
    return {
        ".".join(place.with_suffix("").parts): Path(folder, place).read_text(encoding="utf-8")
        for place in places
    }


def assert_as_committed(modules, folder):
    """So that each change to the output shows in a diff. `SHIM_RECORD=1` writes it anew.

    Trees are compared, since where lines break is up to the release of ruff.
    """
    if os.environ.get("SHIM_RECORD"):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, text in modules.items():
            (folder / f"{name}.py").write_text(text, encoding="utf-8")
    committed = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.py")}
    ours, theirs = (
        {n: ast.unparse(ast.parse(t)) for n, t in m.items()} for m in (modules, committed)
    )
    assert ours == theirs
