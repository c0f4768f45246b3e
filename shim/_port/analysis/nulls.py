"""Which values can be null. Only those need a check, or Java's way to print them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import chain

from ..library.traits import fits_exactly, is_vague
from ..model import nodes as n
from ..model.building import NONE
from ..model.symbols import NULL, OBJECT, STRING, Method, Type, Variable, made_up
from ..model.walking import find
from .guards import guarded_uses
from .program import Program, is_main

Flow = tuple[Hashable, n.Expr]


def _family(type: Type) -> Type:
    """What arrays, collections and lambdas pass around is followed only by this."""
    if is_vague(type) or type == NULL:
        return OBJECT
    return Type(type.boxed.name, variable=type.variable, cls=type.cls)


def _may_meet(first: Type, second: Type) -> bool:
    """Whether what is stored as one family may be read as the other."""
    if OBJECT in (first, second) or first.is_a(second.name) or second.is_a(first.name):
        return True
    are_open = not any(each.is_box or each == STRING for each in (first, second))
    return are_open and bool(first.variable or second.variable)


def _returned(body: n.Body) -> Iterator[n.Expr]:
    return (r.value for r in find(n.Return, *body, into_functions=False) if r.value)


def _is_marked(symbol: Variable | Method) -> bool:
    return any(
        each.name.rpartition(".")[2] in ("Nullable", "CheckForNull") for each in symbol.annotations
    )


def _is_of_field(value: n.Expr | None) -> bool:
    return isinstance(value, n.Call) and value.has("field")


def _from_outside(program: Program) -> Iterator[Flow]:
    """Code that we never see may pass null, set it, give it back, or put it in a container."""
    methods = [declared for method, declared in program.methods.items() if not is_main(method)]
    given = [p for each in methods if each.method.is_exposed for p in each.parameters]
    given += [f.variable for f in program.all(n.FieldDecl) if f.variable.is_settable]
    yield from ((each.method, NONE) for each in methods if each.method.is_overridable)
    for variable in given:
        yield variable, NONE
        inner = (part for part in list(variable.type.parts())[1:] if not part.is_primitive)
        yield from ((_family(part), NONE) for part in inner)


def _expected(program: Program) -> Iterator[Flow]:
    """Where the program tests for null, or says that it may meet one."""
    for comparison in program.all(n.Binary):
        match comparison.left, comparison.right:
            case (n.Local(v) | n.Field(_, v), n.Literal(None)) | (n.Literal(None), n.Local(v)):
                yield v, NONE
    symbols: list[Variable | Method] = [field.variable for field in program.all(n.FieldDecl)]
    symbols += [*program.methods, *(p for d in program.methods.values() for p in d.parameters)]
    yield from ((symbol, NONE) for symbol in symbols if _is_marked(symbol))


def _into_arrays(program: Program) -> Iterator[Flow]:
    for assignment in program.all(n.Assign):
        if isinstance(assignment.target, n.Index):
            yield _family(assignment.type), assignment.value
    copies = (c for c in program.all(n.Call) if c.signature and "to_array" in c.signature.idioms)
    models = {x for call in copies if fits_exactly(call) for x in find(n.NewArray, *call.arguments)}
    for array in set(program.all(n.NewArray)) - models:
        element = array.type
        for _ in array.lengths or [None]:
            element = element.element
        if not element.is_primitive:
            values = [NONE] if array.lengths else array.elements
            yield from ((_family(element), value) for value in values)


def _out_of_functions(program: Program) -> Iterator[Flow]:
    for function in program.all(n.Lambda):
        yield from ((_family(function.returns), value) for value in _returned(function.body))
        yield from ((capture.variable, capture.value) for capture in function.captures)
    for method, declared in program.methods.items():
        for value in _returned(declared.body):
            yield from ((sink, value) for sink in (method, *method.overrides))
            yield from [(_family(method.returns), value)] * _is_for_library(method)
        if declared.is_compact:
            components = program.classes[method.owner].components
            yield from zip(components, map(n.Local, declared.parameters), strict=True)


def _is_for_library(method: Method) -> bool:
    return any(not other.owner.is_own for other in method.overrides)


def _made_by_library(call: n.Call) -> Iterator[Flow]:
    if call.has("pads") or _ends_with_null(call):
        yield _family(call.type.element), NONE
    if call.has("fills"):
        yield _family(call.arguments[0].type.element), call.arguments[-1]
    if call.has("hands-null") or call.has("hands-nulls"):
        match call.arguments[-1]:
            case n.Lambda(parameters):
                nullable = parameters if call.has("hands-nulls") else parameters[-1:]
                yield from ((each, NONE) for each in nullable)
            case function:
                types = function.type.arguments if call.has("hands-nulls") else [call.type]
                yield from ((_family(each), NONE) for each in types or [OBJECT])


def _ends_with_null(call: n.Call) -> bool:
    """`toArray` puts one after the last element, in an array that has room to spare."""
    is_copy = call.signature and "to_array" in call.signature.idioms
    return bool(is_copy and call.arguments and not fits_exactly(call))


class Nulls:
    def __init__(self, program: Program, unset: set[Variable], is_open: bool) -> None:
        self._program = program
        self._nullable: set[Hashable] = set(unset)
        self._families: set[Type] = set()
        self._guarded = guarded_uses([unit.declaration for unit in program.units])
        # The variables that get their values from a container or from the library.
        self._handed = {p for function in program.all(n.Lambda) for p in function.parameters}
        self._handed |= {x.variable for x in program.all(n.ForEach) if not _is_of_field(x.iterable)}
        self._handed |= {
            p for m, d in program.methods.items() if _is_for_library(m) for p in d.parameters
        }
        flows = [*self._flows(), *(_from_outside(program) if is_open else ())]
        while spreading := [flow for flow in flows if self.may_be_null(flow[1])]:
            for sink, _ in spreading:
                self._families.add(sink) if isinstance(sink, Type) else self._nullable.add(sink)
            flows = [f for f in flows if f[0] not in self._nullable and f[0] not in self._families]

    def _flows(self) -> Iterator[Flow]:
        program = self._program
        yield from ((variable, value) for variable, all in program.writes.items() for value in all)
        yield from chain(_expected(program), _into_arrays(program), _out_of_functions(program))
        for call in program.all(n.Call):
            yield from chain(_made_by_library(call), self._into_call(call))

    def _into_call(self, call: n.Call) -> Iterator[Flow]:
        method, last = call.method, len(call.parameters) - 1
        for index, argument in enumerate(call.arguments):
            declared, given = method.parameters[min(index, last)], call.parameters[min(index, last)]
            if call.is_listed and index >= last:
                is_held = method.owner.is_own or declared.element.variable
                yield from [(_family(given.element), argument)] if is_held else []
                continue
            for target in self._program.targets(method):
                if target in self._program.methods:
                    yield self._program.methods[target].parameters[index], argument
            is_kept = declared.variable and not (call.has("passes") or call.has("checks"))
            if method in self._program.with_lambdas or (is_kept and not method.owner.is_own):
                yield _family(given), argument

    def holder_of(self, value: n.Expr, name: str) -> Variable:
        """A new variable, of which the same is known as of the value."""
        self.note_holder(variable := made_up(name, value.type), value)
        return variable

    def note_holder(self, variable: Variable, value: n.Expr) -> None:
        if self.may_be_null(value):
            self._nullable.add(variable)

    def may_be_held(self, type: Type) -> bool:
        family = _family(type)
        return any(_may_meet(family, each) for each in self._families)

    def is_nullable(self, symbol: Variable | Method) -> bool:
        if (symbol.type if isinstance(symbol, Variable) else symbol.returns).is_primitive:
            return False
        if isinstance(symbol, Variable) and symbol.owner and not symbol.owner.is_own:
            return symbol.is_outside or not (symbol.is_static or symbol.is_final)
        is_handed = isinstance(symbol, Variable) and symbol in self._handed
        return symbol in self._nullable or (
            is_handed and isinstance(symbol, Variable) and self.may_be_held(symbol.type)
        )

    def may_be_null(self, value: n.Expr) -> bool:
        if value.type.is_primitive or value in self._guarded:
            return False
        match value:
            case n.Literal(constant):
                return constant is None
            case _ if value.type.name == "java.lang.Void":
                return True
            case n.Local(variable) | n.Field(_, variable):
                return self.is_nullable(variable)
            case n.SwitchValue(_, variable):
                return self.is_nullable(variable)
            case n.Index():
                return self.may_be_held(value.type)
            case n.Conditional(_, then, otherwise):
                return self.may_be_null(then) or self.may_be_null(otherwise)
            case (
                n.Assign(_, inner)
                | n.Sequence(_, inner)
                | n.Cast(inner)
                | n.Box(inner)
                | n.Retyped(inner)
            ):
                return self.may_be_null(inner)
            case n.Call():
                return self._may_give_null(value)
            case n.Apply(is_pure=is_pure):  # of an assertion
                return not is_pure
        return False

    def _may_give_null(self, call: n.Call) -> bool:
        method = call.method
        if method.is_constructor or call.has("checks"):
            return False
        if method in self._nullable or (
            method in self._program.with_lambdas and self.may_be_held(call.type)
        ):
            return True
        if method.owner.is_own:
            accessed = (
                self._program.classes[m.owner].components for m in self._program.targets(method)
            )
            return any(
                c.name == method.name and self.is_nullable(c) for all in accessed for c in all
            )
        if not call.has("nonnull") or (call.has("passes") and self.may_be_null(call.arguments[-1])):
            return True
        is_held = method.returns.variable and not _is_of_field(call.target)
        return bool(is_held) and self.may_be_held(call.type)
