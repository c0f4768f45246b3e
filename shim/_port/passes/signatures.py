"""Gives each call of a library its record, from which all later passes take their facts."""

from __future__ import annotations

from dataclasses import replace

from ..library.classes import Library
from ..library.signatures import signature_of
from ..model import nodes as n
from ..model.walking import bottom_up


def attach_signatures(tree: n.ClassDecl, library: Library) -> n.ClassDecl:
    def attached(node: n.Node) -> n.Node:
        if isinstance(node, n.Call) and not node.method.owner.is_own:
            return replace(node, signature=signature_of(node, library))
        return node

    return bottom_up(tree, attached)
