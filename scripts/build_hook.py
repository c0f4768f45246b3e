"""Writes the stubs, which are too long to commit, and compiles the hot modules where it can."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SETUP = """
from mypyc.build import mypycify
from setuptools import setup
setup(name="shim", packages=[], ext_modules=mypycify({arguments!r}, group_name="_protoshim",
      opt_level="2", debug_level="0"))
"""
# Only the runtime's types matter to the compiler, and the tools' libraries are not installed yet.
MYPY_SETTINGS = """
[mypy]
ignore_missing_imports = True
follow_imports = skip
[mypy-shim._runtime.*,shim._jdk.*]
follow_imports = silent
"""


def extension_modules(root: Path) -> list[Path]:
    """One library has all the code. mypyc finds each module's path from there, so it is on top."""
    pattern = f"*{EXTENSION_SUFFIXES[0]}"
    return [*root.glob(f"_protoshim{pattern}"), *(root / "shim").rglob(pattern)]


def compile_modules(root: Path, modules: list[str]) -> list[Path]:
    """In a copy, so that a failure leaves nothing behind. Gives the files that it adds."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        others = shutil.ignore_patterns("*.pyi", "*.so", "*.pyd", "__pycache__")
        shutil.copytree(root / "shim", work / "shim", ignore=others)
        (work / "mypy.ini").write_text(MYPY_SETTINGS)
        (work / "setup.py").write_text(SETUP.format(arguments=modules))
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(command, cwd=work, check=True)
        built = [path.relative_to(work) for path in extension_modules(work)]
        return [Path(shutil.copy(work / path, root / path)) for path in built]


def compiled_files(root: Path, modules: list[str]) -> list[Path]:
    """Those of the last build, if its sources were the same."""
    package, suffix = root / "shim", EXTENSION_SUFFIXES[0]
    sources = sorted({*(root / name for name in modules), *(package / "_runtime").rglob("*.py")})
    digest = hashlib.sha256(b"".join([repr(modules).encode(), *map(Path.read_bytes, sources)]))
    stamp, built = root / "build" / f"compiled{suffix}.txt", extension_modules(root)
    if built and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return built
    for path in built:
        path.unlink()
    try:
        built = compile_modules(root, modules)
    except subprocess.CalledProcessError:
        if os.environ.get("SHIM_MUST_COMPILE"):
            raise
        print("protoshim is not compiled, which needs a C compiler. It works, more slowly.")
        return []
    stamp.parent.mkdir(exist_ok=True)
    stamp.write_text(digest.hexdigest())
    return built


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        root, built = Path(self.root), []
        if os.environ.get("SHIM_INTERPRETED", "") in ("", "0"):
            built = compiled_files(root, self.config["compiled"])
        if built:
            build_data |= {"pure_python": False, "infer_tag": True}
            if version != "editable":
                build_data["force_include"] |= {
                    str(x): x.relative_to(root).as_posix() for x in built
                }

        sys.path.insert(0, self.root)
        os.environ["SHIM_INTERPRETED"] = "1"  # Windows could not replace a module that is loaded
        from shim._codegen.stubs import write_bundled

        write_bundled(root / "shim")
