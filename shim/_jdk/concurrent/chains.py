"""The storage of shared queues: links, so that an iterator keeps its place through changes."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

E = TypeVar("E")
FORWARD, BACKWARD = 0, 1


class Link(Generic[E]):
    __slots__ = ("element", "is_removed", "neighbours")

    def __init__(self, element: E) -> None:
        self.element, self.is_removed = element, False
        self.neighbours = [self, self]  # by direction

    def following(self, direction: int) -> Link[E]:
        """From a link that was removed, it first goes back to one that is still there."""
        link = self
        while link.is_removed:
            link = link.neighbours[1 - direction]
        return link.neighbours[direction]


class Chain(Generic[E]):
    """A ring, in which `edge` stands between the last link and the first. Its user locks it."""

    def __init__(self) -> None:
        self.edge, self._size = Link[Any](None), 0

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, end: int) -> E:
        """Takes 0 or -1."""
        return self.end(end).element

    def end(self, end: int) -> Link[E]:
        return self.edge.following(BACKWARD if end else FORWARD)

    def add(self, element: E, end: int) -> None:
        before, after = (self.end(-1), self.edge) if end else (self.edge, self.end(0))
        before.neighbours[FORWARD] = after.neighbours[BACKWARD] = link = Link(element)
        link.neighbours = [after, before]
        self._size += 1

    def remove(self, link: Link[E]) -> None:
        if not link.is_removed:
            after, before = link.neighbours
            before.neighbours[FORWARD], after.neighbours[BACKWARD] = after, before
            link.is_removed = True
            self._size -= 1
