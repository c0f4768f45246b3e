"""Checks statements as javac does, and makes the closures that run them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

from .... import java
from ...._runtime.api import Throwable
from .calling import python_class
from .class_names import with_dimensions
from .expressions import Expressions, element_type
from .library import common_type, is_checked, is_subtype
from .members import members_of
from .scope import Scope, Unit, Variable
from .syntax import Node, Refusal, outside, unsupported
from .types import BOOLEAN, NULL, STRING, VOID, Type
from .values import Frame, Typed, assigned, change_between, constant

_STATEMENTS = (
    "method_invocation",
    "assignment_expression",
    "update_expression",
    "object_creation_expression",
)
_THROWABLE = Type("Throwable")


class Jump(NamedTuple):
    kind: str  # break, continue or return
    value: Any = None


Action = Callable[[Frame], Jump | None]


@dataclass
class _Loop:
    """The variables that may have no value at some `break`; `None` while it has none."""

    at_break: set[Variable] | None = None
    is_continued: bool = False


def _in_turn(actions: list[Action]) -> Action:
    def run(frame: Frame) -> Jump | None:
        for action in actions:
            if jump := action(frame):
                return jump
        return None

    return run


class Statements:
    """`is_reachable` says whether the code so far can end without a jump."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._unit, self._expressions = scope, scope.unit, Expressions(scope)
        self._loops: list[_Loop] = []
        self.is_reachable = True

    def all(self, nodes: list[Node]) -> Action:
        return _in_turn([self._one(node) for node in nodes])

    def _one(self, node: Node) -> Action:
        if not self.is_reachable:
            raise Refusal(node, "unreachable statement")
        if node.type == ";":
            return _in_turn([])
        if (handler := getattr(self, f"_{node.type}", None)) is None:
            raise unsupported(node)
        action, unit = handler(node), self._unit

        def run(frame: Frame) -> Any:
            unit.running = node
            return action(frame)

        return run

    def _body(self, node: Node) -> Action:
        if node.type == "local_variable_declaration":
            raise Refusal(node, "variable declaration not allowed here")
        return self._one(node)

    def _block(self, node: Node) -> Action:
        with self._scope.block():
            return self.all(node.parts)

    def _effect(self, node: Node) -> Action:
        if node.type == "switch_expression":
            raise unsupported(node)
        if node.type not in _STATEMENTS:
            raise Refusal(node, "not a statement")
        compute = self._expressions.value(node).run

        def run(frame: Frame) -> None:
            compute(frame)

        return run

    def _expression_statement(self, node: Node) -> Action:
        return self._effect(node.parts[0])

    # Variables

    def declared(
        self, node: Node, declarator: Node, home: Frame | None = None
    ) -> tuple[Variable, Action]:
        scope, name, given = self._scope, declarator["name"].text, declarator.get("value")
        variable = Variable(
            name, NULL, "final" in node.modifiers or node.type == "resource", home=home
        )
        if node["type"].text == "var" and home is None:
            value = self._inferred(declarator, name, given)
            variable.type = value.type.settled
            scope.declare(declarator, variable)
        else:
            variable.type = with_dimensions(self._unit.classes.type(node["type"]), declarator)
            scope.declare(declarator, variable)
            scope.unassigned.add(variable)
            if given is None:
                return variable, _in_turn([])
            value = self._expressions.of_type(given, variable.type)
            scope.unassigned.discard(variable)
        may_be_constant = variable.is_final and (
            variable.type.is_primitive or variable.type == STRING
        )
        variable.constant = value.constant if may_be_constant else None

        def run(frame: Frame) -> None:
            (frame if home is None else home)[name] = value.run(frame)

        return variable, run

    def _inferred(self, node: Node, name: str, given: Node | None) -> Typed:
        is_typed = given and given.type != "array_initializer"
        value = self._expressions.value(given) if given and is_typed else None
        if value is None or value.type in (NULL, VOID):
            raise Refusal(node, f"cannot infer type for local variable {name}")
        return value

    def _local_variable_declaration(self, node: Node) -> Action:
        if odd := node.modifiers - {"final", "marker_annotation", "annotation"}:
            raise Refusal(node, f"illegal start of expression: {odd.pop()} is for a class's member")
        return _in_turn([self.declared(node, each)[1] for each in node.all("declarator")])

    # Control

    def _if_statement(self, node: Node) -> Action:
        scope, test = self._scope, self._expressions.condition(node["condition"])
        before, after, branches = scope.unassigned, list[set[Variable]](), list[Action]()
        for body, is_taken_by in ((node["consequence"], True), (node.get("alternative"), False)):
            is_dead = test.constant is (not is_taken_by)
            scope.unassigned, self.is_reachable = set() if is_dead else set(before), True
            branches.append(self._body(body) if body else _in_turn([]))
            after += [scope.unassigned] if self.is_reachable else []
        scope.unassigned, self.is_reachable = set().union(*after), bool(after)
        return lambda frame: branches[not test.run(frame)](frame)

    def _looped(self, body: Node) -> tuple[Action, _Loop]:
        self._loops.append(loop := _Loop())
        action = self._body(body)
        self._loops.pop()
        self.is_reachable |= loop.is_continued
        return action, loop

    def _after_loop(self, loop: _Loop, may_end: bool, unassigned: set[Variable]) -> None:
        self.is_reachable = may_end or loop.at_break is not None
        self._scope.unassigned = (unassigned if may_end else set()) | (loop.at_break or set())

    def _repeated(self, test: Typed, body: Action, step: Action, tests_first: bool) -> Action:
        def run(frame: Frame) -> Jump | None:
            goes_on = not tests_first or test.run(frame)
            while goes_on:
                if (jump := body(frame)) and jump.kind != "continue":
                    return jump if jump.kind == "return" else None
                step(frame)
                goes_on = test.run(frame)
            return None

        return run

    def _for_statement(self, node: Node) -> Action:
        with self._scope.block():
            starts = [
                self._one(each) if each.type == "local_variable_declaration" else self._effect(each)
                for each in node.all("init")
            ]
            given = node.get("condition")
            test = self._expressions.condition(given) if given else constant(BOOLEAN, True)
            before, self.is_reachable = set(self._scope.unassigned), test.constant is not False
            body, loop = self._looped(node["body"])
            step = _in_turn([self._effect(each) for each in node.all("update")])
        self._after_loop(loop, test.constant is not True, before)
        return _in_turn([*starts, self._repeated(test, body, step, tests_first=True)])

    _while_statement = _for_statement

    def _do_statement(self, node: Node) -> Action:
        body, loop = self._looped(node["body"])
        test = self._expressions.condition(node["condition"])
        self._after_loop(
            loop, self.is_reachable and test.constant is not True, self._scope.unassigned
        )
        return self._repeated(test, body, _in_turn([]), tests_first=False)

    def _enhanced_for_statement(self, node: Node) -> Action:
        scope, name, source = self._scope, node["name"].text, self._expressions.value(node["value"])
        type = element = element_type(node["value"], source.type)
        if node["type"].text != "var":
            type = with_dimensions(self._unit.classes.type(node["type"]), node)
        assigned(node["value"], Typed(element, source.run), type)
        change = change_between(element, type)
        with scope.block():
            scope.declare(node["name"], Variable(name, type, "final" in node.modifiers))
            before = set(scope.unassigned)
            body, loop = self._looped(node["body"])
        self._after_loop(loop, True, before)

        def run(frame: Frame) -> Jump | None:
            for value in java.nonnull(source.run(frame)):
                frame[name] = change(value)
                if (jump := body(frame)) and jump.kind != "continue":
                    return jump if jump.kind == "return" else None
            return None

        return run

    def _leave(self) -> None:
        self.is_reachable, self._scope.unassigned = False, set()

    def _break_statement(self, node: Node) -> Action:
        jump = Jump(node.children[0].text)
        if node.parts:
            raise outside(node, "labels")
        if not self._loops:
            raise Refusal(node, f"{jump.kind} outside of loop")
        loop = self._loops[-1]
        if jump.kind == "break":
            loop.at_break = (loop.at_break or set()) | self._scope.unassigned
        loop.is_continued |= jump.kind == "continue"
        self._leave()
        return lambda _: jump

    _continue_statement = _break_statement

    def _return_statement(self, node: Node) -> Action:
        wanted = self._scope.result
        if bool(node.parts) == (wanted == VOID):
            problem = "unexpected return value" if node.parts else "missing return value"
            raise Refusal(node, f"incompatible types: {problem}")
        value = (
            self._expressions.of_type(node.parts[0], wanted) if node.parts else constant(NULL, None)
        )
        self._leave()
        return lambda frame: Jump("return", value.run(frame))

    # Exceptions

    def _throw_statement(self, node: Node) -> Action:
        thrown, unit = self._expressions.value(node.parts[0]), self._unit
        assigned(node, thrown, _THROWABLE)
        self._scope.thrown.append((node, thrown.type))
        self._leave()

        def run(frame: Frame) -> None:
            error = java.nonnull(thrown.run(frame))
            unit.running = node
            raise error

        return run

    def _resource(self, node: Node) -> tuple[str, Action]:
        if node.get("type") is None:
            raise outside(node, "a resource that is declared elsewhere")
        variable, action = self.declared(node, node)
        assigned(node, Typed(variable.type, action), Type("AutoCloseable"))
        self._scope.thrown += [
            (node, x) for each in members_of(variable.type, "close") for x in each.throws
        ]
        return variable.name, action

    def _guarded(self, node: Node) -> Action:
        with self._scope.block():
            resources = [self._resource(x) for each in node.all("resources") for x in each.parts]
            body = self._one(node["body"])

        def run(frame: Frame) -> Jump | None:
            with ExitStack() as stack:
                for name, acquire in resources:
                    acquire(frame)
                    stack.callback(getattr(frame[name], "close", bool))
                return body(frame)

        return run

    def _caught_types(self, clause: Node, thrown: list[Type], earlier: list[Type]) -> list[Type]:
        types = [self._unit.classes.type(each) for each in clause.of_type("catch_type")[0].parts]
        for type in types:
            assigned(clause, Typed(type, print), _THROWABLE)
            if any(
                is_subtype(type, each) for each in earlier + [x for x in types if x is not type]
            ):
                raise Refusal(clause, f"exception {type} has already been caught")
            is_possible = any(is_subtype(type, x) or is_subtype(x, type) for x in thrown)
            if is_checked(type) and not (is_possible or type.name in ("Exception", "Throwable")):
                problem = f"exception {type} is never thrown in body of corresponding try statement"
                raise Refusal(clause, problem)
        return types

    def _try_statement(self, node: Node) -> Action:
        scope = self._scope
        if not (
            node.of_type("catch_clause") or node.of_type("finally_clause") or node.get("resources")
        ):
            raise Refusal(node, "'try' without 'catch', 'finally' or resource declarations")
        outer, scope.thrown, before = scope.thrown, [], set(scope.unassigned)
        body = self._guarded(node)
        inner, scope.thrown = scope.thrown, outer
        after, caught = [scope.unassigned] * self.is_reachable, list[Type]()
        handlers: list[tuple[Any, str, Action]] = []
        for parameter, block in (each.parts for each in node.of_type("catch_clause")):
            types = self._caught_types(parameter, [type for _, type in inner], caught)
            caught, name = caught + types, parameter["name"].text
            scope.unassigned, self.is_reachable = set(before), True
            with scope.block():
                scope.declare(parameter, Variable(name, reduce(common_type, types)))
                handlers.append((tuple(map(python_class, types)), name, self._one(block)))
            after += [scope.unassigned] * self.is_reachable
        scope.thrown += [x for x in inner if not any(is_subtype(x[1], each) for each in caught)]
        scope.unassigned, self.is_reachable = set(before), True
        last = self.all([each.parts[0] for each in node.of_type("finally_clause")])
        self.is_reachable &= bool(after)
        scope.unassigned &= set().union(*after)
        return _tried(body, handlers, last, self._unit)

    _try_with_resources_statement = _try_statement


def _tried(
    body: Action, handlers: list[tuple[Any, str, Action]], last: Action, unit: Unit
) -> Action:
    def handled(frame: Frame) -> Jump | None:
        try:
            with java.java_errors():
                return body(frame)
        except Throwable as error:
            for classes, name, handler in handlers:
                if isinstance(error, classes):
                    frame[name] = error
                    return handler(frame)
            raise

    def run(frame: Frame) -> Jump | None:
        try:
            jump = handled(frame)
        except Throwable:
            thrower = unit.running
            if overriding := last(frame):
                return overriding
            unit.running = thrower
            raise
        return last(frame) or jump

    return run
