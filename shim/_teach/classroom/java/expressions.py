"""Gives each expression its type, and the closure that computes it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from .... import java
from . import calls, operators
from .calling import python_class
from .class_names import nested_class, with_dimensions
from .library import seen_as
from .literals import literal
from .scope import Scope, Variable
from .syntax import Node, Refusal, outside, unsupported
from .types import INT, OBJECT, Type
from .values import Frame, Typed, array_class, assigned, condition, constant

Package = list[str]
_HELD = "old value"  # where an assignment that also reads keeps that; no variable has this name


class _Target(NamedTuple):
    """`locate` gives a container, and a key in it."""

    type: Type
    locate: Callable[[Frame], tuple[Any, Any]]


class Expressions:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._classes = scope, scope.unit.classes

    def value(self, node: Node) -> Typed:
        if found := literal(node):
            return found
        if (handler := getattr(self, f"_{node.type}", None)) is None:
            raise unsupported(node)
        typed: Typed = handler(node)
        return typed

    def of_type(self, node: Node, type: Type) -> Typed:
        """Where a value is assigned, which an array's braces may be too."""
        if node.type != "array_initializer":
            return assigned(node, self.value(node), type)
        if not type.is_array:
            raise Refusal(node, f"illegal initializer for {type}")
        runs = [self.of_type(each, type.arguments[0]).run for each in node.parts]
        cls = array_class(type.arguments[0])
        return Typed(type, lambda frame: cls([run(frame) for run in runs]))

    def condition(self, node: Node) -> Typed:
        return condition(node, self.value(node))

    # Names

    def _meaning(self, node: Node) -> Typed | Type | Package:
        if node.type == "identifier":
            return self._meaning_of_word(node)
        if node.type != "field_access":
            return self.value(node)
        outer, name, unit = self._meaning(node["object"]), node["field"].text, self._scope.unit
        if isinstance(outer, Typed):
            if not (outer.type.is_array and name == "length"):
                raise calls.no_such_member(node, outer.type, "variable", name)
            return Typed(INT, lambda frame: len(java.nonnull(outer.run(frame))))
        if isinstance(outer, Type):
            return nested_class(outer, name) or calls.static_field(node, outer, name)
        if outer == [unit.name] and name in unit.fields:
            return self._read(node, unit.fields[name])
        return self._classes.qualified(node, [*outer, name]) or [*outer, name]

    def _meaning_of_word(self, node: Node) -> Typed | Type | Package:
        name = node.text
        if variable := self._scope.find(name):
            return self._read(node, variable)
        if owner := self._classes.static_owner(name):
            return calls.static_field(node, owner, name)
        return (
            [name] if name == self._scope.unit.name else self._classes.simple(node, name) or [name]
        )

    def _unknown(self, node: Node, words: Package) -> Refusal:
        top = next((index for index, word in enumerate(words) if word[0].isupper()), 0)
        name = ".".join(words[: top + 1])
        kind = "class" if words[top][0].isupper() else "variable"
        return self._classes.unknown(node, kind, name, list(self._scope.variables))

    def _identifier(self, node: Node) -> Typed:
        found = self._meaning(node)
        if isinstance(found, Type):
            raise Refusal(node, f"cannot find symbol: variable {found}. That is a class")
        if not isinstance(found, Typed):
            raise self._unknown(node, found)
        return found

    _field_access = _identifier

    def _read(self, node: Node, variable: Variable) -> Typed:
        name, home = variable.name, variable.home
        if variable in self._scope.unassigned:
            raise Refusal(node, f"variable {name} might not have been initialized")
        if variable.constant is not None:
            return constant(variable.type, variable.constant)
        return Typed(variable.type, lambda frame: (frame if home is None else home)[name])

    def _class_literal(self, node: Node) -> Typed:
        type = self._classes.type(node.parts[0])
        if type.cls is None:
            raise outside(node, node.text)
        return Typed(Type("Class", (type,)), lambda _: python_class(type))

    # Calls

    def _arguments(self, node: Node) -> list[Typed]:
        return [self.value(each) for each in node["arguments"].parts]

    def _method_invocation(self, node: Node) -> Typed:
        scope, name, before = self._scope, node["name"].text, node.get("object")
        holder = self._meaning(before) if before else [scope.unit.name]
        if holder == [scope.unit.name]:
            return self._own_call(node, name)
        if isinstance(holder, Typed):
            return calls.method_call(scope, node, holder.type, holder, name, self._arguments(node))
        if isinstance(holder, Type):
            return calls.method_call(scope, node, holder, None, name, self._arguments(node))
        raise self._unknown(before or node, holder)

    def _own_call(self, node: Node, name: str) -> Typed:
        scope, arguments = self._scope, self._arguments(node)
        overloads = scope.unit.methods.get(name, ())
        if methods := {(each.member.owner, each.member.is_variadic): each for each in overloads}:
            members, owner = [each.member for each in methods.values()], Type(scope.unit.name)
            return calls.call(
                scope,
                node,
                owner,
                None,
                members,
                arguments,
                lambda member: (
                    lambda *values: methods[member.owner, member.is_variadic].call(*values)
                ),
            )
        if imported := self._classes.static_owner(name):
            return calls.method_call(scope, node, imported, None, name, arguments)
        advice = " Java has System.out.println." * (name == "print")
        raise Refusal(node, f"cannot find symbol: method {name}.{advice}")

    def _object_creation_expression(self, node: Node) -> Typed:
        if node.of_type("class_body"):
            raise outside(node, "anonymous classes")
        type = self._classes.type(node["type"])
        return calls.construction(self._scope, node, type, self._arguments(node))

    # Arrays

    def _array_creation_expression(self, node: Node) -> Typed:
        type = with_dimensions(self._classes.type(node["type"]), node)
        if listed := node.get("value"):
            return self.of_type(listed, type)
        lengths = [self.of_type(x.parts[-1], INT).run for x in node.of_type("dimensions_expr")]

        def made(array: Type, sizes: list[int]) -> Any:
            element = array.arguments[0]
            elements = array_class(element)(sizes[0])
            for index in range(sizes[0] if sizes[1:] else 0):
                elements[index] = made(element, sizes[1:])
            return elements

        return Typed(type, lambda frame: made(type, [length(frame) for length in lengths]))

    def _element(self, node: Node) -> _Target:
        array, index = self.value(node["array"]), self.of_type(node["index"], INT).run
        if not array.type.is_array:
            raise Refusal(node, f"array required, but {array.type} found")
        return _Target(
            array.type.arguments[0], lambda frame: (java.nonnull(array.run(frame)), index(frame))
        )

    def _array_access(self, node: Node) -> Typed:
        type, locate = self._element(node)

        def run(frame: Frame) -> Any:
            array, index = locate(frame)
            return array[index]

        return Typed(type, run)

    # Operators

    def _parenthesized_expression(self, node: Node) -> Typed:
        return self.value(node.parts[0])

    def _unary_expression(self, node: Node) -> Typed:
        sign, operand = node["operator"].text, node["operand"]
        return operators.unary(node, sign, literal(operand, sign == "-") or self.value(operand))

    def _binary_expression(self, node: Node) -> Typed:
        sign, left = node["operator"].text, self.value(node["left"])
        if sign not in ("&&", "||"):
            return operators.binary(node, sign, left, self.value(node["right"]))
        with self._scope.perhaps():
            return operators.binary(node, sign, left, self.value(node["right"]))

    def _ternary_expression(self, node: Node) -> Typed:
        test, branches = self.condition(node["condition"]), list[Typed]()
        for role in ("consequence", "alternative"):
            with self._scope.perhaps():
                branches.append(self.value(node[role]))
        return operators.choice(node, test, *branches)

    def _cast_expression(self, node: Node) -> Typed:
        return operators.cast(node, self.value(node["value"]), self._classes.type(node["type"]))

    # Assignments

    def _variable(self, node: Node) -> Variable | None:
        unit = self._scope.unit
        if node.type == "field_access" and node["object"].text == unit.name:
            return unit.fields.get(node["field"].text)
        return self._scope.find(node.text) if node.type == "identifier" else None

    def _target(self, node: Node) -> _Target:
        if node.type == "array_access":
            return self._element(node)
        if (variable := self._variable(node)) is None:
            self.value(node)
            raise Refusal(node, "unexpected type: a variable is required, and this is a value")
        if variable.is_final and variable not in self._scope.unassigned:
            raise Refusal(node, f"cannot assign a value to final variable {variable.name}")
        name, home = variable.name, variable.home
        return _Target(variable.type, lambda frame: (frame if home is None else home, name))

    def _assignment_expression(self, node: Node) -> Typed:
        sign, left = node["operator"].text, node["left"]
        if sign != "=":
            return self._update(node, left, sign[:-1], self.value(node["right"]), gives_old=False)
        type, locate = self._target(left)
        compute = assigned(node["right"], self.value(node["right"]), type).run
        self._scope.unassigned -= {self._variable(left)}

        def run(frame: Frame) -> Any:
            container, key = locate(frame)
            container[key] = value = compute(frame)
            return value

        return Typed(type, run)

    def _update_expression(self, node: Node) -> Typed:
        (operand,), is_after = node.parts, node.children[0].is_named
        sign = node.children[is_after].text
        if not self.value(operand).type.is_numeric:
            raise Refusal(node, f"bad operand type for unary operator '{sign}'")
        return self._update(node, operand, sign[0], constant(INT, 1), gives_old=is_after)

    def _update(self, node: Node, left: Node, sign: str, right: Typed, gives_old: bool) -> Typed:
        self.value(left)  # which must have a value
        type, locate = self._target(left)
        result = operators.binary(node, sign, Typed(type, lambda frame: frame[_HELD]), right)
        compute = operators.cast(node, result, type).run

        def run(frame: Frame) -> Any:
            container, key = locate(frame)
            frame[_HELD] = old = container[key]
            container[key] = new = compute(frame)
            return old if gives_old else new

        return Typed(type, run)


def element_type(node: Node, type: Type) -> Type:
    """What a `for` loop finds in an array or an `Iterable`."""
    found = (
        type if type.is_array else None if type.is_primitive else seen_as(type, Type("Iterable"))
    )
    if found is None:
        raise Refusal(node, f"for-each not applicable to expression type {type}")
    return found.settled.arguments[0] if found.arguments else OBJECT
