"""Writes the type stubs when the package is built or installed. They are too long to commit."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StubsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        sys.path.insert(0, self.root)
        from shim._codegen.stubs import write_bundled

        write_bundled(Path(self.root, "shim"))
