"""Which member classes can stand in their outer class's body, and the order of the others."""

from __future__ import annotations

from collections.abc import Container, Iterator

from ..library.inheritance import direct_parents
from ..model.symbols import ClassInfo


def _own_bases(cls: ClassInfo) -> list[ClassInfo]:
    """Those under the same root, which has no name while its body runs."""
    return [parent for parent in direct_parents(cls) if parent.path[0] is cls.path[0]]


def _misfits(outer: ClassInfo, simple_enums: Container[ClassInfo]) -> Iterator[ClassInfo]:
    above: set[ClassInfo] = set()
    for member in outer.member_classes:
        if outer in simple_enums or not above.issuperset(_own_bases(member)):
            yield member
        else:
            above.add(member)
        yield from _misfits(member, simple_enums)


def moved_classes(root: ClassInfo, simple_enums: Container[ClassInfo]) -> list[ClassInfo]:
    """The classes that follow `root`, each after all that it needs."""
    moved, ordered = list(_misfits(root, simple_enums)), list[ClassInfo]()

    def place(cls: ClassInfo) -> None:
        if cls in moved and cls not in ordered:
            for needed in (*cls.path[:-1], *(c for base in _own_bases(cls) for c in base.path)):
                place(needed)
            ordered.append(cls)

    for cls in moved:
        place(cls)
    return ordered
