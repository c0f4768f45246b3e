"""Both kinds of `switch` become `match`, or a chain of `if`."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from ..model import nodes as n
from ..model.building import local, number, store
from ..model.flow import completes
from ..model.symbols import BOOLEAN, CHAR, INT, Variable, made_up
from ..model.walking import assigned, bottom_up, code, find, walk

_MOST_COPIED = 4  # statements, of the cases that one falls into


def _pattern(value: n.Expr) -> n.Expr | None:
    match value:
        case n.Literal(constant, spelling):
            return (
                value
                if not spelling or int(spelling, 0) == constant
                else replace(value, spelling="")
            )
        case n.Field(None, variable):  # a module's constant has a bare name, which would capture
            return None if variable.owner and variable.owner.form == "module" else value
        case n.Local(variable):
            return n.Literal(variable.constant, type=value.type)
        case n.Cast(n.Literal(str(unit))):
            return number(ord(unit))
        case n.Cast(n.Literal(int(constant)) as inner, True):
            return n.Literal(chr(constant), type=CHAR) if value.type == CHAR else _pattern(inner)
    return None


def _choice(subject: n.Expr, cases: list[n.Case]) -> n.Body:
    """Runs one case, or none."""
    default = next((case.body for case in cases if case.is_default), ())
    cases = [case for case in cases if not case.is_default]
    patterns = [tuple(filter(None, map(_pattern, case.values))) for case in cases]
    if cases and all(len(p) == len(case.values) for p, case in zip(patterns, cases, strict=True)):
        cases = [replace(case, values=p) for p, case in zip(patterns, cases, strict=True)]
        return (n.Match(subject, (*cases, *([n.Case((), default, True)] if default else []))),)
    kept = made_up("subject", subject.type)
    for case in reversed(cases):
        tests: list[n.Expr] = [n.Operation("==", local(kept), v, type=BOOLEAN) for v in case.values]
        either = reduce(lambda a, b: n.Operation("or", a, b, type=BOOLEAN), tests)
        default = (n.If(either, case.body, default),)
    return (n.Declare(kept, subject), *default)


def _grouped(cases: tuple[n.Case, ...]) -> list[n.Case]:
    """With the labels that share a body as one case."""
    found: list[n.Case] = []
    for case in cases:
        if found and not code(found[-1].body):
            above = found.pop()
            is_default = above.is_default or case.is_default
            case = n.Case(above.values + case.values, above.body + case.body, is_default)
        found.append(case)
    return found


def _with_what_follows(cases: list[n.Case]) -> list[n.Case] | None:
    whole: list[n.Case] = []
    for case in reversed(cases):
        copied = code(whole[-1].body) if whole and completes(case.body) else []
        if sum(isinstance(node, n.Stmt) for node in walk(*copied)) > _MOST_COPIED:
            return None
        whole.append(replace(case, body=(*case.body, *copied)))
    return whole[::-1]


def _statement(switch: n.Switch) -> n.Stmt:
    cases = _grouped(switch.cases)
    if (whole := _with_what_follows(cases)) is not None:
        return n.Labeled(switch.label, _choice(switch.subject, whole))
    entry = made_up("entry", INT)
    entries = [replace(case, body=(store(entry, number(i)),)) for i, case in enumerate(cases)]
    if not any(case.is_default for case in cases):
        entries.append(n.Case((), (store(entry, number(len(cases))),), True))
    rest = (
        n.If(n.Operation("<=", local(entry), number(index), type=BOOLEAN), case.body)
        for index, case in enumerate(cases)
    )
    return n.Labeled(switch.label, (*_choice(switch.subject, entries), *rest))


def _yielding(value: n.SwitchValue, target: Variable | None) -> n.Stmt:
    """With each `yield` as an assignment to `target`, or else as a `return`."""

    def change(node: n.Node) -> n.Node:
        match node:
            case n.Evaluate(n.Assign(n.Local(value.result), result)):
                return store(target, result) if target else n.Return(result)
        return node

    return bottom_up(value.switch, change)


def _sunk(node: n.Node) -> n.Node:
    match node:
        case n.Return(n.SwitchValue() as value):
            return _yielding(value, None)
        case n.Declare(variable, n.SwitchValue() as value):
            return n.Block((replace(node, value=None), _yielding(value, variable)))
        case n.Evaluate(n.Assign(n.Local(variable), n.SwitchValue() as value)):
            is_seen = any(find(n.Try, value)) or variable in assigned(value)
            return node if is_seen else _yielding(value, variable)
    return node


def _lowered(node: n.Node) -> n.Node:
    match node:
        case n.Switch():
            return _statement(node)
        case n.SwitchValue(switch, result):
            return n.Sequence((n.Declare(result), switch), local(result), type=node.type)
    return node


def lower_switches(tree: n.ClassDecl) -> n.ClassDecl:
    return bottom_up(bottom_up(tree, _sunk), _lowered)
