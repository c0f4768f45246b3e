"""`instanceof`, casts of references, boxes, class literals and arrays."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.facts import Facts
from ..library.classes import array_class
from ..library.type_tests import BY_ABILITY, class_expression, tested_class
from ..model import nodes as n
from ..model.building import NONE, helper, local, named, string, zero
from ..model.flow import completes
from ..model.problems import Unsupported
from ..model.symbols import BOOLEAN, INT, OBJECT, Type, Variable, made_up
from ..model.walking import assigned, rebuilt, spliced

Known = frozenset[tuple[Variable, str]]  # locals, each with a class that it has been tested for


def new_array(type: Type, lengths: n.Exprs, elements: n.Exprs = ()) -> n.Expr:
    source: n.Expr = lengths[0] if lengths else n.Display(elements, type=type)
    if type.plain:
        zeros = n.Display((zero(type.element),))
        return n.Operation("*", zeros, source, type=type) if lengths else source
    if len(lengths) > 1:
        source = n.Comprehension(lengths[0], new_array(type.element, lengths[1:]))
    return n.Apply(array_class(type), (source,), is_pure=True, type=type)


def _learned(condition: n.Expr, holds: bool) -> Known:
    match condition:
        case n.InstanceOf(n.Local(variable), tested) if holds:
            return frozenset({(variable, tested.name)})
        case n.Prefix("not", operand):
            return _learned(operand, not holds)
        case n.Operation("and" | "or" as operator, left, right) if holds == (operator == "and"):
            return _learned(left, holds) | _learned(right, holds)
    return frozenset()


def _marking_helper(box: n.Box) -> str:
    """For what may be a box, or may hold some."""
    if box.is_key:
        return "as_key"
    if not box.is_among_objects:
        return "with_boxes"
    return "as_objects" if box.type.is_a("java.util.Collection") else "exact"


class _Lowering:
    def __init__(self, facts: Facts, tree: n.ClassDecl) -> None:
        self._facts, self._changing = facts, assigned(tree)

    def _body(self, body: n.Body, known: Known) -> n.Body:
        lowered = []
        for statement in body:
            lowered.append(self.visit(statement, known))
            if isinstance(statement, n.If) and not completes(statement.then):
                known |= _learned(statement.condition, False)
        return spliced(node for node in lowered if isinstance(node, n.Stmt))

    def _expression(self, node: n.Expr, known: Known) -> n.Expr:
        lowered = self.visit(node, known)
        assert isinstance(lowered, n.Expr)
        return lowered

    def visit(self, node: n.Node, known: Known) -> n.Node:
        lower = self._expression
        match node:
            case n.MethodDecl(body=body):
                heading = rebuilt(replace(node, body=()), lambda child: self.visit(child, known))
                return replace(heading, body=self._body(body, known))
            case n.If(condition, then, otherwise):
                then = self._body(then, known | _learned(condition, True))
                otherwise = self._body(otherwise, known | _learned(condition, False))
                return replace(
                    node, condition=lower(condition, known), then=then, otherwise=otherwise
                )
            case n.Conditional(condition, first, second):
                first = lower(first, known | _learned(condition, True))
                second = lower(second, known | _learned(condition, False))
                return replace(
                    node, condition=lower(condition, known), then=first, otherwise=second
                )
            case n.Operation("and" | "or" as operator, left, right):
                right = lower(right, known | _learned(left, operator == "and"))
                return replace(node, left=lower(left, known), right=right)
            case n.Cast(operand):
                return self._cast(node, lower(operand, known), known)
        return self._lowered(rebuilt(node, lambda child: self.visit(child, known)))

    def _cast(self, cast: n.Cast, value: n.Expr, known: Known) -> n.Expr:
        source, target = cast.operand, cast.type
        is_tested = isinstance(source, n.Local) and (source.variable, target.name) in known
        is_tested = (
            is_tested and isinstance(source, n.Local) and source.variable not in self._changing
        )
        is_sure = (
            source.type.boxed.is_a(target.name)
            or source.type.name == "null"
            or target.name == OBJECT.name
        )
        is_callable = any(method.owner is target.cls for method in self._facts.callables)
        if is_tested or is_sure or is_callable:
            return value
        if target.is_array:
            is_erased = source.type == target or target.element.variable
            checked = helper("java:cast_array", value, *self._element(target), type=target)
            return value if is_erased else checked
        try:
            cls = tested_class(target, self._facts.library)
        except Unsupported:  # the first use of the value is reported, if anything depends on it
            return value
        return helper("java.lang:Class.cast", cls, value, type=target)

    def _element(self, array: Type) -> list[n.Expr]:
        """The class of its elements, or nothing where Python has none. A primitive has its name."""
        element = array.element
        if element.is_primitive or element == OBJECT:
            return [string(element.name) if element.is_primitive else named("object")]
        try:
            return [
                array_class(element)
                if element.is_array
                else tested_class(element, self._facts.library)
            ]
        except Unsupported:
            return []

    def _boxed(self, box: n.Box) -> n.Expr:
        value, type = box.operand, box.type
        if type.is_array:
            element = self._element(type)
            return helper("java:typed", value, *element, type=type) if element else value
        if not type.is_box:
            return helper(f"java:{_marking_helper(box)}", value, type=type)
        type = type.unboxed.boxed  # and not a type variable that extends it
        if box.is_among_objects:
            return helper(f"java.lang:{type}.boxed", value, type=type)
        match value:
            case n.Apply(n.Attribute(n.Imported(name=name), "valueOf")) if name == str(type):
                return value
        return helper(f"java.lang:{type}", value, type=type)

    def _lowered(self, node: n.Node) -> n.Node:
        match node:
            case n.Retyped(operand):
                return operand
            case n.Box():
                return self._boxed(node)
            case n.InstanceOf(operand, tested, binding):
                operand = n.Assign(local(binding), operand) if binding else operand
                if tested.is_array:
                    return helper("java:is_array", operand, *self._element(tested), type=BOOLEAN)
                if tested.name in BY_ABILITY:
                    return helper(BY_ABILITY[tested.name], operand, type=BOOLEAN)
                if tested == OBJECT:
                    return n.Operation("is not", operand, NONE, type=BOOLEAN)
                return helper(
                    "isinstance", operand, tested_class(tested, self._facts.library), type=BOOLEAN
                )
            case n.ClassLiteral(type):
                return class_expression(type, self._facts.library)
            case n.Length(array):
                return helper("len", array, type=INT)
            case n.NewArray(lengths, elements):
                return _created(node.type, lengths, elements)
        return node


def _created(type: Type, lengths: n.Exprs, elements: n.Exprs) -> n.Expr:
    """Inner lengths are evaluated once, and not for each row."""
    if all(isinstance(length, (n.Literal, n.Local)) for length in lengths[1:]):
        return new_array(type, lengths, elements)
    kept = [made_up("length", INT) for _ in lengths]
    array = new_array(type, tuple(map(local, kept)))
    return n.Sequence(tuple(map(n.Declare, kept, lengths)), array, type=type)


def lower_types(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    lowering = _Lowering(facts, tree)
    return rebuilt(tree, lambda member: lowering.visit(member, frozenset()))
