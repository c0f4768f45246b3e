"""What a proof has found."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

PROVED, PARTLY, DIFFERS = "proved", "partly", "differs"
NOT_RUN, UNTRANSLATED = "not run", "untranslated"
AGREES, SKIPPED, FAILS = "agrees", "skipped", "fails"  # of a test, on both sides


@dataclass
class MainRun:
    """`obstacle` says why it gives no verdict."""

    main: str
    exit_status: int | None = None
    output_bytes: int = 0
    files: list[str] = field(default_factory=list)
    error: str | None = None  # how Java's standard error starts, if it has failed
    differences: dict[str, str] = field(default_factory=dict)
    obstacle: str | None = None
    unchecked: list[str] = field(default_factory=list)

    @property
    def agrees(self) -> bool:
        return not (self.differences or self.obstacle)


@dataclass(frozen=True)
class TestProof:
    cls: str
    method: str  # "" where it is about the whole class
    status: str
    detail: str

    @property
    def name(self) -> str:
        return f"{self.cls.rpartition('.')[2]}.{self.method}".replace("$", ".").rstrip(".")


class PythonLine(NamedTuple):
    number: int
    text: str
    origin: int  # the line of Java for which a statement starts here, or 0


@dataclass(frozen=True)
class MethodProof:
    method: str
    file: str
    line: int
    status: str
    detail: str
    calls: int = 0  # with generated arguments, on which both sides agree
    skipped_calls: int = 0
    recorded_calls: int = 0  # distinct ones in `main` and the tests, on which both sides agree
    lines_not_run: tuple[int, ...] = ()  # of the Python, wholly or in part
    java_lines_not_run: tuple[int, ...] = ()  # those that they come from, where that is known
    python_file: str = ""  # from the top of the port
    python_line: int = 0
    java: str = ""
    python: tuple[PythonLine, ...] = ()


@dataclass(frozen=True)
class Proof:
    runs: list[MainRun]
    tests: list[TestProof]
    methods: list[MethodProof]
    branches: int  # and statements
    branches_run: int

    def as_json(self) -> dict[str, Any]:
        """Without the sources."""
        found = asdict(self)
        for method in found["methods"]:
            del method["java"], method["python"]
        return found
