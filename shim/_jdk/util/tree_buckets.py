"""A crowded bucket of a `HashMap`, which Java keeps as a red-black tree.

Look-ups never use the tree. It is followed because it decides the order of the bucket: a new key
comes right after its parent, and the root comes first. Round `Double`s are keys that crowd.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..lang.objects import compare
from .nodes import Node

_LEFT, _RIGHT = 0, 1


class _Branch:
    __slots__ = ("children", "is_red", "node", "parent")

    def __init__(self, node: Node[Any, Any], parent: Any) -> None:
        self.node, self.parent, self.is_red = node, parent, True
        self.children: list[Any] = [None, None]

    @property
    def side(self) -> int:
        return int(self.parent.children[_RIGHT] is self)


def _is_red(branch: _Branch | None) -> bool:
    return branch is not None and branch.is_red


def _side_for(new: Node[Any, Any], held: Node[Any, Any]) -> int:
    """Keys with one hash code and no natural order go by identity, which varies in Java."""
    if new.code != held.code:
        return int(new.code > held.code)
    has_order = isinstance(new.key, (str, int, float)) or hasattr(new.key, "compareTo")
    return int(has_order and type(new.key) is type(held.key) and compare(new.key, held.key) > 0)


class TreeBucket(list[Node[Any, Any]]):
    def __init__(self, nodes: Iterable[Node[Any, Any]]) -> None:
        super().__init__(nodes)
        self._root: Any = None
        self._branches: dict[Node[Any, Any], _Branch] = {}
        for node in self:
            self._balance_after_insertion(self._attach(node))
        self.put_root_first()

    @property
    def is_small(self) -> bool:
        """Whether Java gives up the tree at the next removal."""
        left, right = self._root.children
        return not (left and right and left.children[_LEFT])

    def put_root_first(self) -> None:
        self.remove(self._root.node)
        self.insert(0, self._root.node)

    def plant(self, node: Node[Any, Any]) -> None:
        branch = self._attach(node)
        self.insert(self.index(branch.parent.node) + 1, node)
        self._balance_after_insertion(branch)
        self.put_root_first()

    def uproot(self, node: Node[Any, Any]) -> None:
        self.remove(node)
        branch = self._branches.pop(node)
        if all(branch.children):  # the next larger one takes its place
            heir = branch.children[_RIGHT]
            while heir.children[_LEFT]:
                heir = heir.children[_LEFT]
            branch.node, self._branches[heir.node] = heir.node, branch
            branch = heir
        if child := branch.children[_LEFT] or branch.children[_RIGHT]:
            child.is_red = False  # a lone child is red, and makes up for its black parent
        else:
            self._balance_before_removal(branch)
        self._replace(branch, child)

    def _attach(self, node: Node[Any, Any]) -> _Branch:
        parent, side, below = None, _LEFT, self._root
        while below:
            parent, side = below, _side_for(node, below.node)
            below = parent.children[side]
        branch = self._branches[node] = _Branch(node, parent)
        if parent:
            parent.children[side] = branch
        else:
            self._root = branch
        return branch

    def _replace(self, old: _Branch, new: _Branch | None) -> None:
        if old.parent:
            old.parent.children[old.side] = new
        else:
            self._root = new
        if new:
            new.parent = old.parent

    def _lift(self, branch: _Branch) -> None:
        """A rotation, after which it stands where its parent stood."""
        parent, side = branch.parent, branch.side
        self._replace(parent, branch)
        parent.children[side] = inner = branch.children[1 - side]
        if inner:
            inner.parent = parent
        branch.children[1 - side], parent.parent = parent, branch

    def _balance_after_insertion(self, branch: _Branch) -> None:
        while _is_red(parent := branch.parent):
            grandparent = parent.parent
            if _is_red(uncle := grandparent.children[1 - parent.side]):
                parent.is_red, uncle.is_red, grandparent.is_red = False, False, True
                branch = grandparent
                continue
            if branch.side != parent.side:
                self._lift(branch)
                branch, parent = parent, branch
            parent.is_red, grandparent.is_red = False, True
            self._lift(parent)
        self._root.is_red = False

    def _balance_before_removal(self, branch: _Branch) -> None:
        while branch.parent and not branch.is_red:
            parent, near, far = branch.parent, branch.side, 1 - branch.side
            if (sibling := parent.children[far]).is_red:
                sibling.is_red, parent.is_red = False, True
                self._lift(sibling)
            elif _is_red(nephew := sibling.children[far]):
                sibling.is_red, parent.is_red, nephew.is_red = parent.is_red, False, False
                self._lift(sibling)
                return
            elif _is_red(nephew := sibling.children[near]):
                sibling.is_red, nephew.is_red = True, False
                self._lift(nephew)
            else:
                sibling.is_red, branch = True, parent
        branch.is_red = False
