"""Tests for a class of which a port can have no object, such as that of a missing library."""

from __future__ import annotations

from ..analysis.facts import Facts
from ..library.classes import is_modelled
from ..model import nodes as n
from ..model.building import FALSE
from ..model.symbols import BOOLEAN, ClassInfo
from ..model.walking import bottom_up


def drop_absent(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def is_absent(cls: ClassInfo | None) -> bool:
        """Ours may stand for a subclass of one of the JDK's, but for none of these."""
        if cls is None or cls.is_own or facts.library.place(cls) or facts.library.outside.has(cls):
            return False
        return not is_modelled(cls) and not any(own.is_a(cls.name) for own in facts.program.classes)

    def change(node: n.Node) -> n.Node:
        match node:
            case n.InstanceOf(operand, tested, binding) if is_absent(tested.cls):
                before: list[n.Stmt] = [] if isinstance(operand, n.Local) else [n.Evaluate(operand)]
                before += [n.Declare(binding)] if binding else []
                return n.Sequence(tuple(before), FALSE, type=BOOLEAN) if before else FALSE
        return node

    return bottom_up(tree, change)
