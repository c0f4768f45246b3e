"""`System.out::println` keeps its stream, which matters in a program that sets another."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..model import nodes as n
from ..model.building import local
from ..model.symbols import made_up
from ..model.walking import bottom_up


def _with_its_stream(node: n.Node) -> n.Node:
    match node:
        case n.Lambda(
            body=[n.Evaluate(n.Call(n.Field(None, field) as stream) as call)], was_reference=True
        ) if str(field) in ("System.out", "System.err"):
            kept = made_up("stream", stream.type)
            body = (n.Evaluate(replace(call, target=local(kept))),)
            return replace(node, body=body, captures=(n.Capture(kept, stream),))
    return node


def keep_streams(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    return bottom_up(tree, _with_its_stream) if facts.program.sets_streams else tree
