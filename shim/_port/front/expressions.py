"""Copies javac's expressions. What Java leaves unsaid, such as `this.`, is said."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from ...jvm._machine import jdk_class
from ..model import nodes as n
from ..model.building import local, number
from ..model.symbols import OBJECT, STRING, VOID, ClassInfo, Method, Type, Variable, made_up
from .elements import Symbols, constant_of, kind_of
from .sources import Text

_OPERATORS = {
    "PLUS": "+",
    "MINUS": "-",
    "MULTIPLY": "*",
    "DIVIDE": "/",
    "REMAINDER": "%",
    "LEFT_SHIFT": "<<",
    "RIGHT_SHIFT": ">>",
    "UNSIGNED_RIGHT_SHIFT": ">>>",
    "AND": "&",
    "OR": "|",
    "XOR": "^",
    "CONDITIONAL_AND": "&&",
    "CONDITIONAL_OR": "||",
    "EQUAL_TO": "==",
    "NOT_EQUAL_TO": "!=",
    "LESS_THAN": "<",
    "LESS_THAN_EQUAL": "<=",
    "GREATER_THAN": ">",
    "GREATER_THAN_EQUAL": ">=",
}
_UNARY = {
    "UNARY_PLUS": "+",
    "UNARY_MINUS": "-",
    "BITWISE_COMPLEMENT": "~",
    "LOGICAL_COMPLEMENT": "!",
}
_TYPE_KINDS = (
    "CLASS",
    "INTERFACE",
    "ENUM",
    "RECORD",
    "ANNOTATION_TYPE",
    "PACKAGE",
    "TYPE_PARAMETER",
)


def _spelling(java: str, type: Type) -> str:
    text = re.sub("_+", "_", java)
    if type.is_floating:
        text = text.rstrip("fFdD")
        return text if re.fullmatch(r"[\d_]*\.[\d_]*([eE].*)?|[\d_]+[eE].*", text) else ""
    text = text.rstrip("lL")
    text = "0o" + text[1:] if re.fullmatch(r"0[0-7_]+", text) else text
    return text if re.fullmatch(r"0[xXbBo][\w]+|-?[1-9][\d_]*", text) else ""


class ExpressionReader:
    """A subclass reads what expressions can hold of statements and declarations."""

    def __init__(self, task: Any, unit: Any, text: Text, symbols: Symbols) -> None:
        self._trees = jdk_class("com.sun.source.util.Trees").instance(task)
        self._positions = self._trees.getSourcePositions()
        self._path_class = jdk_class("com.sun.source.util.TreePath")
        self._unit, self._root = unit, self._path_class(unit)
        self.text, self.symbols = text, symbols
        self.classes: list[ClassInfo] = []

    def body(self, tree: Any) -> n.Body:
        raise NotImplementedError

    def switch_value(self, tree: Any, type: Type) -> n.Expr:
        raise NotImplementedError

    def matching(self, value: n.Expr, pattern: Any) -> n.Expr:
        raise NotImplementedError

    def class_declaration(self, tree: Any) -> n.ClassDecl:
        raise NotImplementedError

    def start(self, tree: Any) -> int:
        return int(self._positions.getStartPosition(self._unit, tree))

    def end(self, tree: Any) -> int:
        """Negative for what javac has supplied."""
        return int(self._positions.getEndPosition(self._unit, tree))

    def element(self, tree: Any) -> Any:
        return self._trees.getElement(self._path_class(self._root, tree))

    def mirror(self, tree: Any) -> Any:
        return self._trees.getTypeMirror(self._path_class(self._root, tree))

    def type(self, tree: Any) -> Type:
        return self.symbols.type(self.mirror(tree))

    def variable(self, tree: Any) -> Variable:
        return self.symbols.variable(self.element(tree))

    def expressions(self, trees: Any) -> n.Exprs:
        return tuple(map(self.expression, trees or ()))

    def expression(self, tree: Any) -> n.Expr:
        if (kind := kind_of(tree)) == "PARENTHESIZED":
            return self.expression(tree.getExpression())
        type = self.type(tree)
        made = self._expression(tree, kind, type)
        return replace(made, type=type, line=made.line or self.text.line(self.start(tree)))

    def _literal(self, tree: Any, type: Type) -> n.Literal:
        is_number = type.is_floating or type.name in ("int", "long")
        java = self.text.between(self.start(tree), self.end(tree)) if is_number else ""
        return n.Literal(constant_of(tree.getValue(), type), _spelling(java, type))

    def _operation(self, tree: Any, kind: str, type: Type) -> n.Expr | None:
        read = self.expression
        if kind in _OPERATORS:
            left, right = read(tree.getLeftOperand()), read(tree.getRightOperand())
            if kind == "PLUS" and type == STRING:
                return n.Concat((*(left.parts if isinstance(left, n.Concat) else (left,)), right))
            return n.Binary(_OPERATORS[kind], left, right)
        if kind in _UNARY:
            return n.Unary(_UNARY[kind], read(tree.getExpression()))
        if kind.endswith("CREMENT"):
            operator, is_postfix = "+" if "INCREMENT" in kind else "-", kind.startswith("POSTFIX")
            return n.Update(operator, read(tree.getExpression()), number(1), is_postfix)
        if kind.endswith("_ASSIGNMENT"):
            operator = _OPERATORS[kind.removesuffix("_ASSIGNMENT")]
            return n.Update(operator, read(tree.getVariable()), read(tree.getExpression()))
        return None

    def _expression(self, tree: Any, kind: str, type: Type) -> n.Expr:
        read = self.expression
        if kind.endswith("_LITERAL"):
            return self._literal(tree, type)
        if operation := self._operation(tree, kind, type):
            return operation
        match kind:
            case "IDENTIFIER":
                return self._identifier(tree)
            case "MEMBER_SELECT":
                return self._selection(tree, type)
            case "METHOD_INVOCATION":
                return self._invocation(tree, type)
            case "NEW_CLASS":
                return self._creation(tree, type)
            case "NEW_ARRAY":
                lengths = self.expressions(tree.getDimensions())
                return n.NewArray(lengths, self.expressions(tree.getInitializers()))
            case "ARRAY_ACCESS":
                return n.Index(read(tree.getExpression()), read(tree.getIndex()))
            case "ASSIGNMENT":
                return n.Assign(read(tree.getVariable()), read(tree.getExpression()))
            case "CONDITIONAL_EXPRESSION":
                parts = (tree.getCondition(), tree.getTrueExpression(), tree.getFalseExpression())
                return n.Conditional(*map(read, parts))
            case "TYPE_CAST":
                source = tree.getExpression()
                is_unchecked = self.symbols.is_unchecked(self.mirror(source), self.mirror(tree))
                return n.Cast(read(source), is_unchecked=is_unchecked)
            case "INSTANCE_OF":
                if pattern := tree.getPattern():
                    return self.matching(read(tree.getExpression()), pattern)
                return n.InstanceOf(read(tree.getExpression()), self.type(tree.getType()))
            case "LAMBDA_EXPRESSION":
                return self._lambda(tree)
            case "MEMBER_REFERENCE":
                return self._reference(tree)
            case "SWITCH_EXPRESSION":
                return self.switch_value(tree, type)
        raise AssertionError(f"javac gave an expression of the kind {kind}")

    def _this(self, owner: ClassInfo, is_inherited: bool = True, skip: int = 0) -> n.This:
        """The innermost object around this place that has the members of `owner`."""
        around = self.classes[::-1][skip:]
        is_of_all = owner.name == OBJECT.name  # which an interface does not extend
        heirs = (c for c in around if is_inherited and (is_of_all or c.is_a(owner.name)))
        cls = next(heirs, owner if owner in around else around[0])
        return n.This(cls, type=cls.type)

    def _identifier(self, tree: Any) -> n.Expr:
        if (name := str(tree.getName())) in ("this", "super"):
            return n.This(self.classes[-1], is_super=name == "super")
        variable = self.variable(tree)
        if variable.owner is None:
            return n.Local(variable)
        target = None if variable.is_static else self._this(variable.owner, not variable.is_private)
        return n.Field(target, variable)

    def _is_type(self, tree: Any) -> bool:
        if (kind := kind_of(tree)) not in ("IDENTIFIER", "MEMBER_SELECT"):
            return kind in ("PARAMETERIZED_TYPE", "ARRAY_TYPE", "ANNOTATED_TYPE")
        return kind_of(self.element(tree)) in _TYPE_KINDS

    def _after(self, qualifier: Any, static: n.Expr) -> n.Expr:
        """Java evaluates the object in front of a static member, and drops it."""
        if self._is_type(qualifier):
            return static
        dropped = self.expression(qualifier)
        if isinstance(dropped, (n.Local, n.This, n.Field)):
            return static
        return n.Sequence((n.Evaluate(dropped),), static)

    def _selection(self, tree: Any, type: Type) -> n.Expr:
        name, qualifier = str(tree.getIdentifier()), tree.getExpression()
        if name == "class":
            return n.ClassLiteral(self.type(qualifier))
        if name in ("this", "super"):
            cls = self.symbols.cls(self.element(qualifier))
            if name == "super" and cls.is_interface:
                return n.This(self.classes[-1], True, cls)
            return n.This(cls, name == "super")
        if name == "length" and self.type(qualifier).is_array:
            return n.Length(self.expression(qualifier))
        if (variable := self.variable(tree)).is_static:
            return self._after(qualifier, n.Field(None, variable, type=type))
        return n.Field(self.expression(qualifier), variable)

    def _is_listed(self, element: Any, arguments: list[Any]) -> bool:
        if not element.isVarArgs():
            return False
        parameters = list(element.asType().getParameterTypes())
        return len(arguments) != len(parameters) or not self.symbols.is_assignable(
            self.mirror(arguments[-1]), parameters[-1]
        )

    def _invocation(self, tree: Any, type: Type) -> n.Expr:
        callee, arguments = tree.getMethodSelect(), list(tree.getArguments())
        method = self.symbols.method(element := self.element(callee))
        qualifier = callee.getExpression() if kind_of(callee) == "MEMBER_SELECT" else None
        target: n.Expr | None = None
        if qualifier is not None and not method.is_static:
            target = self.expression(qualifier)
        elif method.is_constructor:
            target = self._outer_object(method.owner, skip=1)
        elif not method.is_static:
            target = self._this(method.owner, not method.is_private)
        call = n.Call(
            target,
            method,
            self.expressions(arguments),
            tuple(map(self.symbols.type, self.mirror(callee).getParameterTypes())),
            self._is_listed(element, arguments),
            is_chained=method.is_constructor,
            type=type,
            line=self.text.line(max(self.end(callee), self.start(tree))),
        )
        return self._after(qualifier, call) if qualifier and method.is_static else call

    def _outer_object(self, cls: ClassInfo, skip: int = 0) -> n.Expr | None:
        return self._this(cls.outer, skip=skip) if cls.outer and cls.is_inner else None

    def _creation(self, tree: Any, type: Type) -> n.Expr:
        method = self.symbols.method(element := self.element(tree))
        given = tree.getEnclosingExpression()
        trees = list(tree.getArguments())
        if given and tree.getClassBody() is not None:
            trees.insert(
                0, given
            )  # javac passes the outer object to an anonymous class in this way
        arguments, is_listed = self.expressions(trees), self._is_listed(element, trees)
        signature = self.symbols.types.asMemberOf(self.mirror(tree), element)
        parameters = tuple(map(self.symbols.type, signature.getParameterTypes()))
        if tree.getClassBody() is None:
            outer = self.expression(given) if given else self._outer_object(method.owner)
            return n.Call(outer, method, arguments, parameters, is_listed)
        call = n.Call(None, method, arguments, parameters, is_listed, type=type)
        return n.Sequence((self.class_declaration(tree.getClassBody()),), call)

    def _lambda(self, tree: Any) -> n.Lambda:
        method, _, returns = self.symbols.function_of(self.mirror(tree))
        parameters = tuple(map(self.variable, tree.getParameters()))
        if kind_of(body := tree.getBody()) == "BLOCK":
            return n.Lambda(parameters, self.body(body), method, returns)
        return n.Lambda(parameters, _giving(self.expression(body), returns), method, returns)

    def _reference(self, tree: Any) -> n.Lambda:
        """As the lambda that it stands for."""
        function, types, returns = self.symbols.function_of(self.mirror(tree))
        parameters = tuple(map(made_up, _parameter_names(types), types))
        arguments: n.Exprs = tuple(map(local, parameters))
        qualifier, captures = tree.getQualifierExpression(), tuple[n.Capture, ...]()
        named, line = self.type(qualifier), self.text.line(self.start(tree))
        if named.is_array and str(tree.getName()) == "<init>":
            body = _giving(n.NewArray(arguments, type=named), returns)
            return n.Lambda(parameters, body, function, returns)
        method = self.symbols.method(self.element(tree))
        target = self._outer_object(method.owner) if method.is_constructor else None
        if not self._is_type(qualifier):
            target = self.expression(qualifier)
            is_constant = isinstance(target, n.Field) and target.variable.is_final
            if not (isinstance(target, n.This) or (is_constant and _is_static(target))):
                kept = made_up("target", target.type)
                captures, target = (n.Capture(kept, n.NotNull(target, type=named)),), local(kept)
        elif not (method.is_static or method.is_constructor):
            receiver = named if named.cls and not arguments[0].type.is_box else arguments[0].type
            target, arguments = replace(arguments[0], type=receiver), arguments[1:]
        is_listed = method.is_varargs and (
            len(arguments) != len(method.parameters) or not arguments[-1].type.is_array
        )
        gives = named if method.is_constructor else _result_type(method, returns)
        call = n.Call(
            target, method, arguments, method.parameters, is_listed, type=gives, line=line
        )
        return n.Lambda(parameters, _giving(call, returns), function, returns, captures, True)


def _is_static(node: n.Expr) -> bool:
    return isinstance(node, n.Field) and node.target is None


def _parameter_names(types: tuple[Type, ...]) -> list[str]:
    return ["x"] if len(types) == 1 else [chr(ord("a") + index) for index in range(len(types))]


def _result_type(method: Method, wanted: Type) -> Type:
    return wanted.boxed if method.returns.variable and wanted != VOID else method.returns


def _giving(value: n.Expr, returns: Type) -> n.Body:
    return (n.Evaluate(value) if returns == VOID else n.Return(value),)
