"""Holds each pass to its contract. The tests run it between all passes of every program."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import nodes as n
from ..model.symbols import Label
from ..model.walking import children
from . import PASSES, Pass


def _faults(
    node: n.Node, gone: tuple[type[n.Node], ...], labels: tuple[Label, ...], are_flat: bool
) -> Iterator[str]:
    """`are_flat` says that a jump may only aim at the innermost loop, as Python's does."""
    if isinstance(node, gone):
        yield f"{type(node).__name__} at line {node.line} should be gone"
    match node:
        case n.Jump(keyword, label) if label not in (labels[-1:] if are_flat else labels):
            yield f"{keyword} at line {node.line} aims at nothing around it"
        case n.Loop(label) | n.ForEach(label) | n.Switch(label) | n.Labeled(label):
            labels = (*labels, label)
        case n.Lambda() | n.ClassDecl():
            labels = ()
    for child in children(node):
        yield from _faults(child, gone, labels, are_flat)


def verify(done: Pass, tree: n.ClassDecl) -> None:
    passed = PASSES[: PASSES.index(done) + 1]
    gone: tuple[type[n.Node], ...] = (n.Block, *(kind for each in passed for kind in each.removes))
    if fault := next(_faults(tree, gone, (), n.Labeled in gone), None):
        raise AssertionError(f"after the pass {done.name}, in {tree.cls}: {fault}")
