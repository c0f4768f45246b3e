"""Counting loops become `for … in range`, and the others `while`."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.ranges import Counting, counting_form
from ..model import nodes as n
from ..model.building import helper, number
from ..model.flow import completes, jumps_to
from ..model.symbols import INT, Label
from ..model.walking import find, rebuilt, rewritten


def _range(loop: Counting, may_wrap: bool) -> n.Expr:
    stop, beyond = loop.bound, (1 if loop.step > 0 else -1) * loop.is_inclusive
    match stop:
        case n.Literal(int(value)) if beyond:
            stop = number(value + beyond)
        case _ if beyond:
            stop = n.Operation("+" if beyond > 0 else "-", stop, number(1), type=stop.type)
    if may_wrap:
        step = [number(loop.step)] if loop.step != 1 else []
        return helper("java:int_range", loop.start, stop, *step)
    if loop.step != 1:
        return helper("range", loop.start, stop, number(loop.step))
    is_from_zero = isinstance(loop.start, n.Literal) and loop.start.value == 0
    return helper("range", stop) if is_from_zero else helper("range", loop.start, stop)


def _without_guarded_continue(loop: n.Loop) -> n.Loop:
    """The step cannot be copied into a `try`, whose handlers must neither see it nor follow it."""
    guards = (*find(n.Try, *loop.body), *find(n.With, *loop.body))
    if not (loop.step and jumps_to(loop.label, *guards, keyword="continue")):
        return loop
    once = Label("round")

    def change(node: n.Node) -> n.Node:
        is_continue = isinstance(node, n.Jump) and (node.keyword, node.label) == (
            "continue",
            loop.label,
        )
        return n.Jump("break", once) if is_continue else node

    return replace(loop, body=(n.Labeled(once, rewritten(loop.body, change)),))


def lower_loops(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def visit(node: n.Node) -> n.Node:
        if not isinstance(node, n.Loop):
            return rebuilt(node, visit)
        counting, may_wrap = counting_form(node), not facts.ranges.counting(node)
        is_counted = counting and (counting.variable.type == INT or not may_wrap)
        if counting and is_counted and facts.effects.is_invariant(counting.bound, node.body):
            values = _range(counting, may_wrap)
            return rebuilt(n.ForEach(node.label, counting.variable, values, node.body), visit)
        loop = _without_guarded_continue(rebuilt(node, visit))
        return n.Block((*loop.start, replace(loop, start=())))

    return rebuilt(tree, visit)


def inline_steps(node: n.Node) -> n.Node:
    """Once no jump leaves more than one loop."""
    if not (isinstance(node, n.Loop) and node.step):
        return node

    def change(inner: n.Node) -> n.Node:
        is_continue = isinstance(inner, n.Jump) and (inner.keyword, inner.label) == (
            "continue",
            node.label,
        )
        return n.Block((*node.step, n.Jump("continue", node.label))) if is_continue else inner

    ending = node.step if completes(node.body) else ()
    return replace(node, body=(*rewritten(node.body, change), *ending), step=())
