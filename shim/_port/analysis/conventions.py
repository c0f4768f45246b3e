"""How the program's own methods are called in Python."""

from __future__ import annotations

from ..library.classes import Library, is_modelled
from ..library.traits import is_functional
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method
from ..model.walking import find, locals_in, walk
from .indexes import Indexes
from .nulls import Nulls
from .program import Program, closure


def callable_methods(program: Program, library: Library) -> set[Method]:
    """The methods of interfaces for which a plain function can stand: `f(x)` for `f.apply(x)`."""
    parents = {parent for cls in program.classes for parent in cls.parents}
    tested = {test.tested.cls for test in program.all(n.InstanceOf)}

    def is_plain(cls: ClassInfo) -> bool:
        if not cls.is_own:
            is_implemented = any(cls in c.ancestors.values() for c in program.classes)
            return not (is_modelled(cls) or library.outside.has(cls) or is_implemented)
        is_alone = not (cls.parents or cls in parents or cls in tested)
        return is_alone and sum(not method.is_static for method in cls.methods) == 1

    found = {f.method for f in program.all(n.Lambda) if is_plain(f.method.owner)}
    called = {call.method for call in program.all(n.Call)} | {
        f.method for f in program.all(n.Lambda)
    }
    return found | {
        m for m in called if m.is_abstract and is_functional(m.owner) and m.name != "equals"
    }


def only_read(declared: n.MethodDecl, indexes: Indexes) -> bool:
    """Whether its last parameter is only counted, read or spread, as a tuple can be."""
    reads, stores = set[n.Expr](), {each.target for each in find(n.Assign, *declared.body)}
    for node in walk(*declared.body):
        match node:
            case n.Length(array) | n.ForEach(iterable=array):
                reads.add(array)
            case n.Index(array, index) if node not in stores and indexes.is_inside(
                node, array, index
            ):
                reads.add(array)
            case n.Call(method=method, arguments=[*_, last], is_listed=False) if method.is_varargs:
                reads |= set() if method.owner.is_own or node.has("wraps") else {last}
    uses = (use for use in find(n.Local, *declared.body) if use.variable is declared.parameters[-1])
    return all(use in reads for use in uses)


def _may_see_a_change(declared: n.MethodDecl, program: Program) -> bool:
    """To the caller's array: while the method runs, or before a function of its reads it."""
    array = declared.parameters[-1]
    if array in locals_in(*find(n.Lambda, *declared.body), *find(n.ClassDecl, *declared.body)):
        return True

    def may_be_it(value: n.Expr) -> bool:
        is_itself = isinstance(value, n.Local) and value.variable is array
        return value.type == array.type and not is_itself

    def changes(node: n.Node) -> bool:
        match node:
            case n.Assign(n.Index(changed)):
                return may_be_it(changed)
            case n.Call(method=method, arguments=arguments) if not method.owner.is_own:
                return node.effect != "reads" and any(map(may_be_it, arguments))
        return False

    reached: set[Member] = closure([declared.method], program.uses)
    bodies = (program.methods[x] for x in reached if isinstance(x, Method) and x in program.methods)
    return any(map(changes, walk(*bodies)))


def spread_methods(program: Program, indexes: Indexes, nulls: Nulls) -> set[Method]:
    """Those that take `*arguments`. The others take an array, since a copy would show."""
    given_arrays = {call.method for call in program.all(n.Call) if not call.is_listed}
    given_null = {
        call.method
        for call in program.all(n.Call)
        if not call.is_listed and call.arguments and nulls.may_be_null(call.arguments[-1])
    }
    return {
        method
        for method, declared in program.methods.items()
        if method.is_varargs
        and not (method.overrides or method in program.overriders or method in program.with_lambdas)
        and not (method.is_constructor and (method.owner.kind == "record" or not declared.java))
        and method not in given_null
        and (
            method not in given_arrays
            or (only_read(declared, indexes) and not _may_see_a_change(declared, program))
        )
    }
