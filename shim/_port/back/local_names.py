"""Names the locals. Each keeps its Java name, unless Python's wider scopes would make it clash."""

from __future__ import annotations

from collections.abc import Iterator

from ..analysis.names import free_name, identifier
from ..model import nodes as n
from ..model.symbols import Variable
from ..model.walking import children, find, locals_in
from ..passes.captures import bound_by
from .namespace import Namespace

_WRITTEN_BY_THE_BACK_END = {"str", "range", "float", "staticmethod", "NotImplementedError"}


def _shallow(node: n.Node) -> Iterator[n.Node]:
    """What belongs to a function's own scope, with the functions right inside it."""
    waiting = children(node)[::-1]
    while waiting:
        yield (inner := waiting.pop())
        waiting += [] if isinstance(inner, (n.Lambda, n.MethodDecl)) else children(inner)[::-1]


def _globals_in(node: n.Node, namespace: Namespace) -> set[str]:
    found = {namespace.imported(x.module, x.name) for x in find(n.Imported, node)}
    roots = (reference.cls.path[0] for reference in find(n.ClassRef, node))
    return found | {namespace.reference(root, "name") for root in roots} | _WRITTEN_BY_THE_BACK_END


def name_locals(scope: n.Node, namespace: Namespace) -> None:
    own = list(_shallow(scope))
    inner = [node for node in own if isinstance(node, (n.Lambda, n.MethodDecl))]
    given: list[Variable] = []
    if isinstance(scope, (n.Lambda, n.MethodDecl)):
        receiver = scope.receiver if isinstance(scope, n.MethodDecl) else None
        given = [
            *filter(None, [receiver]),
            *scope.parameters,
            *(c.variable for c in scope.captures),
        ]
    declared = dict.fromkeys([*given, *filter(None, map(bound_by, own))])
    read = locals_in(scope)
    unnamed = [variable for variable in declared if not variable.python]
    barred = {variable.python for variable in (*read, *given)} | _globals_in(scope, namespace)
    java_names = {identifier(variable.name) for variable in unnamed if not variable.is_made_up}
    for cls in (
        node.cls for node in own if isinstance(node, n.ClassDecl) and node.cls.nesting != "member"
    ):
        others = {c.cls.python for c in own if isinstance(c, n.ClassDecl) and c.cls is not cls}
        cls.python = free_name(cls.python, others | java_names)
        barred.add(cls.python)
    # Java's blocks let two variables have one name. They can here too, if no closure sees either.
    seen_late = {v for f in inner for v in locals_in(*f.body) - {c.variable for c in f.captures}}
    counters = {node.variable for node in own if isinstance(node, n.ForEach)} - read
    shared: dict[str, str] = {}  # with the Java name, since `$n` and `_n` are two
    for variable in unnamed:
        name, is_alone = identifier(variable.name), variable in seen_late or variable in given
        if variable in counters and "_" not in barred:
            variable.python = "_"
        elif variable.is_made_up and variable not in given:
            variable.python = free_name(name, barred | shared.keys() | java_names)
        elif name in barred or (name in shared and (is_alone or shared[name] != variable.name)):
            other = "this" if variable.is_made_up and name == "self" else f"{name}_"
            variable.python = free_name(other, barred | shared.keys() | java_names)
        else:
            variable.python = name
        may_share = variable.python in (name, "_") and not (is_alone or variable.is_made_up)
        if may_share:
            shared[variable.python] = variable.name
        else:
            barred.add(variable.python)
    for function in inner:
        name_locals(function, namespace)
