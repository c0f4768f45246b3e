"""A Python closure sees a variable's last value. One made in a loop must keep that round's."""

from __future__ import annotations

from dataclasses import replace

from ..model import nodes as n
from ..model.building import local
from ..model.symbols import Variable
from ..model.walking import bound_by, find, rebuilt, walk


def bind_captures(tree: n.ClassDecl) -> n.ClassDecl:
    def visit(node: n.Node, rebound: frozenset[Variable]) -> n.Node:
        match node:
            case n.Loop() | n.ForEach() | n.Generator():
                rebound |= set(bound_by(*walk(node, into_functions=False)))
            case n.Catch(variable=variable):  # Python unbinds it afterwards
                rebound |= {variable}
            case n.Lambda() | n.MethodDecl():
                used = dict.fromkeys(use.variable for use in find(n.Local, *node.body))
                kept = tuple(n.Capture(v, local(v)) for v in used if v in rebound)
                node, rebound = replace(node, captures=node.captures + kept), frozenset()
        return rebuilt(node, lambda child: visit(child, rebound))

    return rebuilt(tree, lambda child: visit(child, frozenset()))
