"""Runs generated inputs through Java and another parser, and shrinks what they disagree on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..._runtime.api import Layout, Malformed, Walker, naming
from .._compare import Comparison, compare
from .._files import Outcome, ShimSide
from .._sides import JavaSide, OtherSide, agree
from .messages import plain_inputs
from .mutations import delimited, inputs

_SHRINK_STEPS = 120


@dataclass(frozen=True)
class FuzzGroup:
    """The mismatches of one cause, with the smallest, shrunk. `detail` has Java as side A."""

    cause: str
    count: int
    input: bytes
    java: str
    other: str
    detail: Comparison | None
    reproducer: str


@dataclass(frozen=True)
class FuzzReport:
    seed: int
    inputs: int
    mismatches: int
    groups: list[FuzzGroup] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        verdicts = {group.detail.verdict if group.detail else "different" for group in self.groups}
        return (
            "identical"
            if not verdicts
            else "equivalent"
            if verdicts == {"equivalent"}
            else "different"
        )

    def to_json(self) -> dict[str, Any]:
        groups = [
            vars(group)
            | {"input": group.input.hex(), "detail": group.detail and group.detail.to_json()}
            for group in self.groups
        ]
        return {"verdict": self.verdict, **vars(self), "groups": groups}


def _smaller(data: bytes, layout: Layout | None) -> Iterator[bytes]:
    """Inputs with something left out: whole fields first, then parts of them, then bytes."""
    spans, walker = [], Walker(data, layout)
    try:
        for span in walker.fields(0, len(data), layout):
            spans.append(span)
    except Malformed:
        rest = spans[-1].end if spans else 0
        yield from (data[rest:], data[: (rest + len(data)) // 2], data[:-1])
    if len(spans) > 2:
        middle = spans[len(spans) // 2].start
        yield from (data[:middle], data[middle:])
    for span in spans:
        yield data[: span.start] + data[span.end :]
    for span in spans:
        payload = data[span.body : span.end]
        if span.wire_type != 2 or not payload:
            continue
        parts: Any = (b"", payload[:1], payload[: len(payload) // 2], payload[len(payload) // 2 :])
        if span.slot and span.slot.is_message:
            parts = _smaller(payload, span.slot.child)
        for part in parts:
            yield data[: span.start] + delimited(span.number, part) + data[span.end :]


def _shrunk(data: bytes, layout: Layout, still_fails: Callable[[bytes], bool], steps: int) -> bytes:
    while True:
        for candidate in _smaller(data, layout):
            if len(candidate) < len(data):
                steps -= 1
                if steps < 0:
                    return data
                if still_fails(candidate):
                    data = candidate
                    break
        else:
            return data


def _reproducer(cls: Any, data: bytes) -> str:
    spec, digits = cls._layout.spec, data.hex()
    name, registry, argument = naming.java_name(spec), "", ""
    if extended := [file for file in spec.file.pool.own_closure() if any(file.all_extensions())]:
        registry = "    var registry = com.google.protobuf.ExtensionRegistry.newInstance();\n"
        registry += "".join(
            f"    {naming.java_name(f)}.registerAllExtensions(registry);\n" for f in extended
        )
        argument = ", registry"
    chunks = ", ".join(f'"{digits[at : at + 60000]}"' for at in range(0, len(digits), 60000))
    text = f'String.join("", {chunks})' if len(digits) > 60000 else chunks or '""'
    return (
        "public class Repro {\n"
        "  public static void main(String[] args) throws Exception {\n"
        "    var hex = java.util.HexFormat.of();\n"
        f"    byte[] input = hex.parseHex({text});\n{registry}"
        f"    var message = {name}.parseFrom(input{argument});\n"
        "    System.out.println(hex.formatHex(message.toByteArray()));\n"
        "  }\n"
        "}\n"
    )


def fuzz(
    cls: Any,
    count: int = 1000,
    seed: int = 0,
    against: Sequence[str] | Callable[[bytes], bytes] | None = None,
    progress: Callable[[int], None] | None = None,
) -> FuzzReport:
    """Compares Java with the shim, or with `against`.

    That is a command which reads a message on standard input and writes it back, and exits with
    other than 0 to refuse it; or a function from bytes to bytes, which raises to refuse.
    Raises `BrokenHarness` if it cannot write a plain valid message back.
    """
    shim = ShimSide(cls)
    java = JavaSide(shim)

    other = shim if against is None else OtherSide(against)
    if isinstance(other, OtherSide):
        other.require_echo(plain_inputs(cls), java)

    def examine(data: bytes) -> tuple[list[str], Outcome, Outcome, Comparison | None]:
        javas, others = java.outcome(data), other.outcome(data)
        if others.throws in ("hangs", "crashes"):
            return [others.throws], javas, others, None
        both_refuse = against is not None and javas.throws and others.throws
        if both_refuse or agree(others, javas, cls):
            return [], javas, others, None
        if javas.data is None or others.data is None:
            cause = "only Java accepts it" if others.throws else "only Java rejects it"
            return (
                ["another error" if javas.throws and others.throws else cause],
                javas,
                others,
                None,
            )
        detail = compare(javas.data, others.data, cls)
        return list(detail.causes) or ["writes what Java rejects"], javas, others, detail

    found: dict[str, list[tuple[bytes, Any]]] = {}
    mismatches = 0
    for done, (_, data) in enumerate(inputs(cls, count, seed), 1):
        result = examine(data)
        mismatches += bool(result[0])
        for cause in result[0]:
            found.setdefault(cause, []).append((data, result))
        if progress:
            progress(done)

    def group(cause: str, cases: list[tuple[bytes, Any]]) -> FuzzGroup:
        data, result = min(cases, key=lambda case: len(case[0]))
        # Remembered, since a parser whose map order is random may not do the same twice.
        results = {data: result}

        def still_fails(candidate: bytes) -> bool:
            if candidate not in results:
                results[candidate] = examine(candidate)
            return cause in results[candidate][0]

        is_slow = against is not None and not callable(against)
        steps = 0 if cause == "hangs" else _SHRINK_STEPS * (1 if is_slow else 50)
        data = _shrunk(data, cls._layout, still_fails, steps)
        _, javas, others, detail = results[data]
        return FuzzGroup(
            cause, len(cases), data, str(javas), str(others), detail, _reproducer(cls, data)
        )

    groups = [group(*item) for item in sorted(found.items(), key=lambda item: -len(item[1]))]
    return FuzzReport(seed, count, mismatches, groups)
