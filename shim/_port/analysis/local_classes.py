"""Python makes a local class anew in each round of a loop, under the same name."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import nodes as n
from ..model.symbols import ClassInfo
from ..model.walking import find
from .program import classes_named


def made_later(*body: n.Stmt) -> Iterator[ClassInfo]:
    """Those of a loop's body that read its locals, and that a function or a method there names."""
    functions = (*find(n.Lambda, *body), *find(n.MethodDecl, *body))
    for declared in find(n.ClassDecl, *body, into_functions=False):
        own = {x.variable for x in find(n.Declare, declared)}
        own |= {p for method in find(n.MethodDecl, declared) for p in method.parameters}
        is_bound = any(use.variable not in own for use in find(n.Local, declared))
        calls = (x for x in find(n.Call, *functions) if not x.is_chained)
        if is_bound and any(declared.cls in classes_named(call) for call in calls):
            yield declared.cls
