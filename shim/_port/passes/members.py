"""Calls, fields, `this` and lambdas, under the names and conventions that they have in Python."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..analysis.facts import Facts
from ..analysis.names import INITIALIZED, is_attribute
from ..library.calls import LibraryCalls, instance_field, raw_bytes, static_field
from ..library.inheritance import override_name
from ..library.traits import MESSAGE
from ..library.type_tests import class_expression
from ..model import nodes as n
from ..model.building import helper, local, named, string
from ..model.symbols import ClassInfo, Variable, made_up
from ..model.walking import rebuilt, walk
from .constructors import outer_field


@dataclass(frozen=True)
class _Scope:
    receivers: tuple[tuple[ClassInfo, Variable | None], ...] = ()  # from the outermost class in
    is_in_lambda: bool = False
    is_class_body: bool = False

    @property
    def cls(self) -> ClassInfo:
        return self.receivers[-1][0]


def _this(wanted: ClassInfo, scope: _Scope) -> n.Expr:
    found: n.Expr | None = None
    inner = None
    for cls, receiver in reversed(scope.receivers):
        if receiver:
            found = local(receiver)
        elif found and inner:
            found = n.Attribute(found, outer_field(inner), is_fixed=True, type=cls.type)
        if cls is wanted:
            break
        inner = cls
    assert found
    return found


class _Lowering:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._calls = LibraryCalls(facts.library, facts.callables, facts.nulls.may_be_null)

    def visit(self, node: n.Node, scope: _Scope) -> n.Node:
        match node:
            case n.Expr():
                return self._expression(node, scope)
            case n.ClassDecl(cls):
                scope = _Scope((*scope.receivers, (cls, None)))
            case n.MethodDecl(receiver=receiver):
                scope = _Scope((*scope.receivers[:-1], (scope.cls, receiver)))
            case n.FieldDecl():
                scope = replace(scope, is_class_body=True)
            case n.Case(
                values, body
            ):  # a pattern cannot call, and the subject has readied its class
                patterns = tuple(
                    self._static(v, scope, False) if isinstance(v, n.Field) else v for v in values
                )
                lowered = rebuilt(
                    replace(node, values=(), body=body), lambda x: self.visit(x, scope)
                )
                return replace(lowered, values=patterns)
        return rebuilt(node, lambda child: self.visit(child, scope))

    def _expression(self, node: n.Expr, scope: _Scope) -> n.Expr:
        lowered = self._lowered(node, scope)
        is_total = isinstance(node, (n.Field, n.Call)) and self._facts.failures.is_total(node)
        return replace(lowered, is_total=True) if is_total else lowered

    def _lowered(self, node: n.Expr, scope: _Scope) -> n.Expr:
        match node:
            case n.This(cls):
                return _this(cls, scope)
            case n.Field(None):
                return self._static(node, scope)
            case n.Field(target, variable) if target:
                name = variable.python or instance_field(node, self._facts.library)
                return n.Attribute(
                    self._expression(target, scope), name, variable.is_final, type=node.type
                )
            case n.Assign(n.Field(None, variable), value, is_update=False) if self._starts_visibly(
                variable.owner, scope, value
            ):
                kept = made_up(
                    "value", value.type
                )  # Java initializes the class after it has the value
                first = n.Declare(kept, self._expression(value, scope))
                return n.Sequence(
                    (first,),
                    self._expression(replace(node, value=local(kept)), scope),
                    type=node.type,
                )
            case n.Call():
                return self._call(node, scope)
            case n.Lambda():
                return self._function(node, scope)
            case n.Length(array):
                return replace(node, array=raw_bytes(self._expression(array, scope)))
        return rebuilt(node, lambda child: self.visit(child, scope))

    def _starts_visibly(self, cls: ClassInfo | None, scope: _Scope, *operands: n.Expr) -> bool:
        """Whether it shows if the class is initialized before the operands, or after them."""
        is_waiting = cls in self._facts.statics.lazy and scope.cls is not cls
        return is_waiting and any(
            isinstance(node, (n.Call, n.Assign))
            or (isinstance(node, n.Field) and not node.target and node.variable.constant is None)
            for node in walk(*operands, into_functions=False)
        )

    def _ready(self, cls: ClassInfo, scope: _Scope) -> n.Expr:
        if cls in self._facts.statics.lazy and scope.cls is not cls:
            return n.Apply(n.Attribute(n.ClassRef(cls), INITIALIZED, is_fixed=True))
        return n.ClassRef(cls)

    def _static(self, node: n.Field, scope: _Scope, may_initialize: bool = True) -> n.Expr:
        variable, owner = node.variable, node.variable.owner
        assert owner
        if not owner.is_own:
            return static_field(node, self._facts.library)
        if scope.is_class_body:
            return local(variable)
        holder = (
            self._ready(owner, scope)
            if may_initialize and variable.constant is None
            else n.ClassRef(owner)
        )
        return n.Attribute(holder, variable.python, variable.is_final, type=node.type)

    def _super(self, target: n.This, scope: _Scope) -> n.Expr:
        if target.cls is scope.cls and not scope.is_in_lambda:
            return helper("super")
        return helper("super", n.ClassRef(target.cls), _this(target.cls, scope))

    def _call(self, call: n.Call, scope: _Scope) -> n.Expr:
        method, given = call.method, call.target
        function: n.Expr
        arguments = [self._expression(argument, scope) for argument in call.arguments]
        target = given and self._expression(given, scope)
        if isinstance(given, n.This) and given.is_super:
            if given.interface and target:
                function = n.Attribute(
                    class_expression(given.interface.type, self._facts.library),
                    method.python or override_name(method),
                )
                return n.Apply(function, (target, *self._packed(call, arguments)), type=call.type)
            if not (method.name == "getClass" or method.attribute):  # which none overrides
                target = self._super(given, scope)
        if not method.owner.is_own:
            lowered = self._calls.lowered(call, target, arguments)
            if call.is_chained and isinstance(lowered, n.Apply):
                return n.Apply(n.Attribute(helper("super"), "__init__"), lowered.arguments)
            return lowered
        packed, is_pure = self._packed(call, arguments), self._facts.effects.is_pure(call)
        if method.is_constructor:
            function, packed = self._constructor(call, (*filter(None, [target]), *packed), scope)
        elif target and is_attribute(method, self._facts.program):
            components = self._facts.program.classes[method.owner].components
            name = next(
                component.python for component in components if component.name == method.name
            )
            return n.Attribute(target, name, is_fixed=True, type=call.type)
        elif target and method.attribute:
            place = n.Attribute(target, method.attribute.python, method.attribute.is_final)
            return n.Assign(place, packed[0]) if packed else replace(place, type=call.type)
        elif target and (plain := self._by_protocol(call, target, packed)):
            return plain
        elif target:
            function = (
                target if method in self._facts.callables else n.Attribute(target, method.python)
            )
        else:
            is_supplied = method not in self._facts.program.methods
            holder = self._ready(method.owner, scope) if is_supplied else n.ClassRef(method.owner)
            function = n.Attribute(holder, method.python, is_fixed=True)
        return n.Apply(function, packed, is_pure, type=call.type, line=call.line)

    def _by_protocol(self, call: n.Call, target: n.Expr, arguments: n.Exprs) -> n.Expr | None:
        """`str(x)` and `x == y`, where they call that very method."""
        method, given = call.method, call.target
        assert given
        is_super = isinstance(given, n.This) and given.is_super
        if is_super or method.python not in ("__str__", "__eq__"):
            return None
        if self._facts.nulls.may_be_null(given):
            target = helper("java:nonnull", target)
        if not arguments:
            return n.Apply(
                named("str"), (target,), self._facts.effects.is_pure(call), type=call.type
            )
        is_final = not self._facts.program.heirs[method.owner][1:]  # Python asks a subclass first
        return n.Operation("==", target, *arguments, type=call.type) if is_final else None

    def _constructor(
        self, call: n.Call, arguments: n.Exprs, scope: _Scope
    ) -> tuple[n.Expr, n.Exprs]:
        cls, name = call.method.owner, call.method.python
        if call.constant:
            chosen = () if name == "__init__" else (n.Keyword("constructor", string(name)),)
            return n.Attribute(n.ClassRef(cls), "constant"), (
                string(call.constant),
                *arguments,
                *chosen,
            )
        if not call.is_chained:
            is_first = self._starts_visibly(cls, scope, *call.arguments) and not cls.is_local
            made = self._ready(cls, scope) if is_first else n.ClassRef(cls)
            return made if name == "__init__" else n.Attribute(made, name, True), arguments
        itself = _this(scope.cls, scope)
        if name != "__init__":
            return n.Attribute(itself, name), arguments
        if cls is scope.cls:
            return n.Attribute(n.ClassRef(cls), name), (itself, *arguments)
        return n.Attribute(helper("super"), name), arguments

    def _packed(self, call: n.Call, arguments: list[n.Expr]) -> n.Exprs:
        method, last = call.method, len(call.parameters) - 1
        if method in self._facts.spread and not call.is_listed:
            return (*arguments[:last], n.Prefix("*", arguments[last]))
        if call.is_listed and method not in self._facts.spread:
            return (
                *arguments[:last],
                n.NewArray((), tuple(arguments[last:]), type=call.parameters[last]),
            )
        return tuple(arguments)

    def _function(self, node: n.Lambda, scope: _Scope) -> n.Expr:
        inside = replace(scope, is_in_lambda=True, is_class_body=False)
        lowered = rebuilt(
            node, lambda child: self.visit(child, scope if isinstance(child, n.Capture) else inside)
        )
        function = (node.was_reference and self._reference(lowered, scope)) or lowered
        cls, method = node.type.cls, node.method
        assert cls
        if method in self._facts.callables and (not cls.is_own or cls is method.owner):
            return function
        interface = class_expression(node.type, self._facts.library)
        name = method.python or override_name(method)
        return helper("java:implementing", interface, n.Keyword(name, function), type=node.type)

    def _reference(self, function: n.Lambda, scope: _Scope) -> n.Expr | None:
        """`Node.getName` for `lambda x: x.getName()`, and the like."""
        match function.body:
            case [n.Return(n.Apply(callee, arguments)) | n.Evaluate(n.Apply(callee, arguments))]:
                passed = tuple(a.variable if isinstance(a, n.Local) else None for a in arguments)
            case _:
                return None
        match callee:
            case n.Attribute(n.Local(first) as receiver, name) if (
                first,
                *passed,
            ) == function.parameters:
                cls = receiver.type.cls
                is_exact = (
                    cls
                    and cls.is_final
                    and (cls.is_a(MESSAGE) or (cls.is_own and not scope.is_class_body))
                )
                if cls and cls.is_own and self._facts.nulls.is_nullable(first):
                    return None  # its method would run with a null for `this`
                if cls and is_exact and (cls.is_own or self._facts.library.is_generated(cls)):
                    return n.Attribute(class_expression(cls.type, self._facts.library), name, True)
            case _ if passed != function.parameters:
                pass
            case n.Attribute(n.Local(kept), name) if function.captures:
                return (
                    n.Attribute(function.captures[0].value, name)
                    if kept is function.captures[0].variable
                    else None
                )
            case _ if not function.captures and _is_steady(callee, scope):
                return callee
        return None


def _is_steady(callee: n.Expr, scope: _Scope) -> bool:
    match callee:
        case n.Attribute(n.Local(variable)):
            return variable.name == "self" and variable.is_made_up
        case n.Attribute(target, _, True):
            return _is_steady(target, scope)
    return isinstance(callee, n.Imported) or (
        isinstance(callee, n.ClassRef) and not scope.is_class_body
    )


def lower_members(declaration: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    lowered = _Lowering(facts).visit(declaration, _Scope())
    assert isinstance(lowered, n.ClassDecl)
    return lowered
