"""Prints the table of docs/ci.md: four libraries against Java, on a schema with every feature."""

import sys
import tempfile
from pathlib import Path

from support import schemas

from shim._cli.main import cli
from shim.conformance._sides import IMPLEMENTATIONS

HELD = {
    "three": "Plain Optionals Lists Maps Choice Known",
    "two": "Defaults Strict Closed Grouped Host",
    "edition": "Featured",
}


def main(count: str, seed: str) -> None:
    names = [f"zoo.{file}.{name}" for file, names in HELD.items() for name in names.split()]
    fields = (f"optional {name} f{number} = {number};" for number, name in enumerate(names, 1))
    imports = (f'import "zoo/{file}.proto";' for file in HELD)
    with tempfile.TemporaryDirectory() as folder:
        path = schemas.write(Path(folder)) / "all.proto"
        path.write_text(" ".join(['syntax = "proto2";', *imports, "message All {", *fields, "}"]))
        schema = ["--proto", str(path), "-I", folder, "-t", "All", "--no-config"]
        cli(["fuzz", *schema, "--impl", ",".join(IMPLEMENTATIONS), "-n", count, "--seed", seed])


if __name__ == "__main__":
    main(*sys.argv[1:])
