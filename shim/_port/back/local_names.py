"""Names the locals. Each keeps its Java name, unless Python's wider scopes would make it clash."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator

from ..analysis.spelling import free_name, local_name
from ..model import nodes as n
from ..model.symbols import Variable
from ..model.walking import bound_by, children, find, locals_in
from .namespace import Namespace

Likeness = Callable[[Variable], Hashable]  # two locals may have one name only if it is the same


def _shallow(node: n.Node) -> Iterator[n.Node]:
    """What belongs to a function's own scope, with the functions right inside it."""
    waiting = children(node)[::-1]
    while waiting:
        yield (inner := waiting.pop())
        waiting += [] if isinstance(inner, (n.Lambda, n.MethodDecl)) else children(inner)[::-1]


def _globals_in(node: n.Node, namespace: Namespace) -> set[str]:
    found = {namespace.imported(x.module, x.name) for x in find(n.Imported, node)}
    roots = (reference.cls for reference in find(n.ClassRef, node))
    found |= {x.name for x in find(n.Attribute, node) if namespace.is_here(x.target)}
    return found | {namespace.reference(root, "name").partition(".")[0] for root in roots}


def _given(scope: n.Node) -> list[Variable]:
    if not isinstance(scope, (n.Lambda, n.MethodDecl)):
        return []
    receiver = scope.receiver if isinstance(scope, n.MethodDecl) else None
    return [*filter(None, [receiver]), *scope.parameters, *(c.variable for c in scope.captures)]


def name_locals(scope: n.Node, namespace: Namespace, likeness: Likeness) -> None:
    own, given, read = list(_shallow(scope)), _given(scope), locals_in(scope)
    inner = [node for node in own if isinstance(node, (n.Lambda, n.MethodDecl))]
    declared = dict.fromkeys([*given, *bound_by(*own)])
    wanted = {
        v: v.inherited_name or local_name(v.name, namespace.is_snake_case)
        for v in declared
        if not v.python
    }
    barred = {variable.python for variable in (*read, *given)} | _globals_in(scope, namespace)
    java_names = {name for variable, name in wanted.items() if not variable.is_made_up}
    classes = [x.cls for x in own if isinstance(x, n.ClassDecl) and x.cls.nesting != "member"]
    for cls in classes:
        cls.python = free_name(cls.python, {c.python for c in classes if c is not cls} | java_names)
        barred.add(cls.python)
    # Java's blocks let two variables have one name. They can here too, if no closure sees either.
    seen_late = {v for f in inner for v in locals_in(*f.body) - {c.variable for c in f.captures}}
    unread = set(bound_by(*(x for x in own if isinstance(x, (n.ForEach, n.Generator))))) - read
    caught = {node.variable for node in own if isinstance(node, n.Catch)}
    shared: dict[Hashable, str] = {}
    for variable, name in wanted.items():
        # With the Java name, since `$n` and `_n` are two. Python unbinds a caught exception.
        kind = variable.name, variable in caught or likeness(variable)
        is_alone = variable in seen_late or variable in given or variable.is_made_up
        if variable in unread and "_" not in barred:
            variable.python = "_"
        elif kind in shared and not is_alone:
            variable.python, variable.is_shared = shared[kind], True
        else:
            is_ours = variable.is_made_up and variable not in given
            if name in barred and not is_ours:
                name = "this" if variable.is_made_up and name == "self" else name
            others = java_names if is_ours or name in barred else set()
            variable.python = free_name(name, barred | others)
            barred.add(variable.python)
            shared |= {} if is_alone else {kind: variable.python}
    for function in inner:
        name_locals(function, namespace, likeness)
