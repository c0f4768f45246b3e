"""A whole file: its imports, and a class with static members, or statements alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .... import java
from .class_names import with_dimensions
from .library import Member
from .scope import Method, Scope, Unit, Variable
from .statements import Action, Statements
from .syntax import Node, Refusal, outside, unsupported
from .types import VOID, Type, array_of
from .values import Frame, array_class, wrap_of

_ANYTHING = (Type("Throwable"),)  # statements that stand alone may throw it


def _parameters(unit: Unit, method: Node) -> list[tuple[Node, Variable]]:
    found = []
    for node in method["parameters"].parts:
        is_final = "final" in node.modifiers
        if node.type == "formal_parameter":
            name, type = node["name"], with_dimensions(unit.classes.type(node["type"]), node)
        else:
            name, type = node.parts[-1]["name"], array_of(unit.classes.type(node.parts[-2]))
        found.append((node, Variable(name.text, type, is_final)))
    return found


def _signature(unit: Unit, node: Node, is_in_class: bool) -> Method:
    name = node["name"].text
    if is_in_class and "static" not in node.modifiers and name != "main":
        raise outside(node["name"], "methods that are not static")
    if node.get("type_parameters") or not node.get("body"):
        raise outside(node["name"], "generic or abstract methods")
    thrown = tuple(unit.classes.type(x) for each in node.of_type("throws") for x in each.parts)
    types = tuple(variable.type for _, variable in _parameters(unit, node))
    overloads = unit.methods.setdefault(name, [])
    if any(x.member.parameters == types and not x.member.is_variadic for x in overloads):
        raise Refusal(node["name"], f"method {name} is already defined")
    result = unit.classes.type(node["type"])
    method = Method(Member(str(node.start), name, result, types, True, throws=thrown))
    overloads.append(method)
    if node["parameters"].of_type("spread_parameter"):
        overloads.append(_variadic(method))
    return method


def _variadic(method: Method) -> Method:
    """The overload that puts its last arguments into the array that `method` takes."""
    *fixed, array = method.member.parameters or ()
    count, element = len(fixed), array.arguments[0]
    return Method(
        method.member._replace(parameters=(*fixed, element), is_variadic=True),
        lambda *values: method.call(*values[:count], array_class(element)(values[count:])),
    )


def _body(unit: Unit, node: Node, method: Method) -> Action:
    scope, parameters = Scope(unit, method.member.result), _parameters(unit, node)
    for place, variable in parameters:
        scope.declare(place, variable)
    statements = Statements(scope)
    action = statements.all(node["body"].parts)
    if statements.is_reachable and scope.result != VOID:
        raise Refusal(node["body"].children[-1], "missing return statement")
    scope.require_declared(method.member.throws)

    def call(*values: object) -> Any:
        jump = action(
            {each.name: value for (_, each), value in zip(parameters, values, strict=True)}
        )
        return jump and jump.value

    method.call = call
    return action


def _field(unit: Unit, node: Node, is_in_class: bool) -> list[Action]:
    if is_in_class and "static" not in node.modifiers:
        raise outside(node, "fields that are not static")
    scope, actions = Scope(unit), []
    for declarator in node.all("declarator"):
        variable, action = Statements(scope).declared(node, declarator, unit.statics)
        if variable.name in unit.fields:
            raise Refusal(declarator, f"variable {variable.name} is already defined")
        if variable.is_final and declarator.get("value") is None:
            raise Refusal(declarator, f"variable {variable.name} not initialized")
        unit.fields[variable.name], scope.unassigned = variable, set()
        unit.statics[variable.name] = (
            wrap_of(variable.type)(0) if variable.type.is_primitive else None
        )
        actions.append(action)
    scope.require_declared(())
    return actions


def _members(unit: Unit, root: Node) -> tuple[list[Node], bool]:
    """What stands in the class, or in the file if it has none; and which of the two that is."""
    nodes = []
    for node in root.parts:
        if node.type == "import_declaration":
            unit.classes.take_import(node)
        elif node.type != "package_declaration":
            nodes.append(node)
    classes = [node for node in nodes if node.type == "class_declaration"]
    if not classes:
        return nodes, False
    if others := [node for node in nodes if node is not classes[0]]:
        raise (
            unsupported(others[0])
            if others[0].type.endswith("_declaration") and classes[1:]
            else Refusal(others[0], "class, interface, enum, or record expected")
        )
    if classes[0].get("superclass") or classes[0].get("interfaces"):
        raise outside(classes[0]["name"], "classes that extend or implement another")
    unit.name = classes[0]["name"].text
    return [node for node in classes[0]["body"].parts if not _is_empty_constructor(node)], True


def _is_empty_constructor(node: Node) -> bool:
    """As a class of static members has, so that nobody makes one."""
    return node.type == "constructor_declaration" and not node["body"].parts


def program_of(unit: Unit, root: Node) -> Callable[[Frame], object]:
    """What runs it, in the frame of `main` or of the statements that stand alone."""
    nodes, is_in_class = _members(unit, root)
    methods = {x: _signature(unit, x, is_in_class) for x in nodes if x.type == "method_declaration"}
    main = next((node for node in methods if node["name"].text == "main"), None)
    actions, loose = list[Action](), list[Node]()
    for node in (each for each in nodes if each not in methods):
        is_variable = node.type in ("field_declaration", "local_variable_declaration")
        if is_variable and (is_in_class or main or "static" in node.modifiers):
            actions += _field(unit, node, is_in_class)
        elif is_in_class or main:
            raise unsupported(node) if is_in_class else Refusal(node, "this belongs inside main")
        else:
            loose.append(node)
    bodies = {node: _body(unit, node, method) for node, method in methods.items()}
    if is_in_class and main is None:
        raise Refusal(root.parts[-1]["name"], "the class has no main method, so nothing runs")
    scope = Scope(unit)
    actions.append(bodies[main] if main else Statements(scope).all(loose))
    scope.require_declared(_ANYTHING)
    arguments = [variable.name for _, variable in _parameters(unit, main)] if main else []

    def run(frame: Frame) -> None:
        frame |= dict.fromkeys(arguments, java.Array(0))
        with java.java_errors():
            for action in actions:
                action(frame)

    return run
