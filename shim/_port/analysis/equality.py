"""Finds the classes for which it may matter whose `equals` is asked, since Python asks another."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import nodes as n
from ..model.symbols import ClassInfo
from ..model.walking import find


def _overrides_a_parents_equals(cls: ClassInfo) -> bool:
    defined = (each for each in cls.methods if each.name == "equals" and each.is_objects_own)
    overridden = (parent for method in defined for parent in method.overrides)
    return any(parent.owner.is_own and not parent.is_abstract for parent in overridden)


def mark_rival_equals(units: Sequence[n.Unit]) -> None:
    classes = [each.cls for each in find(n.ClassDecl, *(unit.declaration for unit in units))]
    rivals = set(filter(_overrides_a_parents_equals, classes))
    for cls in (cls for cls in classes if not rivals.isdisjoint(cls.ancestors.values())):
        for ancestor in (each for each in cls.ancestors.values() if each.is_own):
            ancestor.has_rival_equals = True
