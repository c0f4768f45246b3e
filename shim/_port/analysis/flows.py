"""Where each container may come from: a points-to analysis, blind to the order of statements."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..library.classes import Library
from ..library.containers import Making, form_of, held_by, kind_of, making_of
from ..library.signatures import key_of
from ..model import nodes as n
from ..model.symbols import Method, Type, Variable
from ..testing import junit
from .program import Program, is_main


@dataclass(eq=False)
class Origin:
    """What makes a container. One without a site stands for what a caller in Python passes."""

    type: Type
    site: n.Expr | None = None
    making: Making | None = None


JAVA = Origin(Type("java"))  # anything that stays one of the shim's classes
Cell = n.Expr | Variable | Method | Origin  # an origin's cell has its elements, or its values


def passed_on(node: n.Node) -> n.Exprs:
    """Its operands that may become its value."""
    match node:
        case n.Conditional(_, then, otherwise):
            return then, otherwise
        case n.Assign(_, value) | n.Sequence(_, value) | n.NotNull(value):
            return (value,)
        case n.Cast(operand) if operand.type.is_a(node.type.name) and not node.type.is_array:
            return (operand,)
        case n.Call(None, method, [first, *_]) if str(method).startswith("Objects.requireNonNull("):
            return (first,)
    return ()


def made_if_absent(call: n.Call) -> n.Expr | None:
    """The `new ArrayList<>()` of `computeIfAbsent(key, k -> new ArrayList<>())`."""
    match call.arguments:
        case [_, n.Lambda(body=[n.Return(n.Call(None, method, []) as made)])]:
            return made if method.is_constructor and making_of(made) else None
    return None


class Flows:
    def __init__(self, program: Program, library: Library, spread: set[Method]) -> None:
        self._program, self._library, self._spread = program, library, spread
        self._origins = defaultdict[Cell, set[Origin]](set)
        self.onward = defaultdict[Cell, set[Cell]](set)
        self._loads = defaultdict[Cell, list[Cell]](list)  # by the container
        self._stores = defaultdict[Cell, list[Cell]](list)
        self._redirected = set[n.Expr]()
        self.made: list[Origin] = []
        self.followed: set[Variable | Method] = set()  # we see all that gives these a value
        self._declare_variables()
        for family in program.families:
            self._declare_family(family)

    def _follow(self, symbol: Variable | Method, is_given: bool = False) -> None:
        type = symbol.type if isinstance(symbol, Variable) else symbol.returns
        if kind_of(type):
            self.followed.add(symbol)
            self._origins[symbol] |= {self._given(type)} if is_given else set()

    def _given(self, type: Type) -> Origin:
        self.made.append(origin := Origin(type))
        if (held := held_by(type)) and kind_of(held):
            self._origins[origin].add(self._given(held))
        return origin

    def _declare_variables(self) -> None:
        program = self._program
        for declared in program.all(n.Declare):
            self._follow(declared.variable)
        for loop in program.all(n.ForEach):
            self._follow(loop.variable)
        for field in program.all(n.FieldDecl):
            variable, owner = field.variable, field.variable.owner
            assert owner
            is_read_by_us = owner.kind == "record" or junit.annotation(variable, "parameter")
            if not (is_read_by_us or self._library.outside.is_replaced(variable)):
                self._follow(variable, variable.is_settable)

    def _is_only_ours(self, method: Method) -> bool:
        """Whether nothing but the program and callers in Python calls it or gives it a body."""
        declared, owner = self._program.methods.get(method), method.owner
        is_called = method in self._program.users and not method.is_constructor
        is_for_junit = junit.has_tests(owner) and (method.annotations or not is_called)
        return not (
            declared is None
            or method in self._program.with_lambdas
            or (method.is_constructor and owner.kind == "record")
            or is_for_junit
            or self._library.outside.is_replaced(method)
        )

    def _declare_family(self, family: Iterable[Method]) -> None:
        if not all(map(self._is_only_ours, family)):
            return
        rows = [[method, *self._program.methods[method].parameters] for method in family]
        for column in zip(*rows, strict=True):
            types = (x.type if isinstance(x, Variable) else x.returns for x in column)
            if len(set(map(kind_of, types))) == 1:
                for method, symbol in zip(family, column, strict=True):
                    is_unused = self._program.users.keys().isdisjoint(family)
                    is_called = method.is_exposed or is_main(method) or is_unused
                    self._follow(symbol, is_called and symbol is not method)
                    self.onward[symbol] |= {*column} - {symbol}
        for method in self._spread.intersection(family):
            self.followed.discard(self._program.methods[method].parameters[-1])

    def _from(self, symbol: Variable | Method, value: n.Expr) -> None:
        if symbol in self.followed:
            self.onward[symbol].add(value)
        else:
            self._origins[value].add(JAVA)

    def _make(self, site: n.Expr, making: Making | None = None) -> None:
        self.made.append(origin := Origin(site.type, site, making))
        self._origins[site].add(origin)
        if making and making.idiom not in ("new_empty", "display"):
            self._origins[origin].add(JAVA)

    def note_source(self, value: n.Expr) -> None:
        match value:
            case _ if value in self._redirected:
                pass
            case n.Local(variable) | n.Field(_, variable):
                self._from(variable, value)
            case _ if passed_on(value):
                for operand in (x for x in passed_on(value) if x.type.name != "null"):
                    self.flow(operand, value)
            case n.Index(array):
                self.load(array, value)
            case n.NewArray(lengths) if not lengths[1:]:
                self._make(value)
            case n.Call(method=method) if method.owner.is_own:
                self._from(method, value)
            case n.Call():
                self._note_call(value)
            case _:
                self._origins[value].add(JAVA)

    def _note_call(self, call: n.Call) -> None:
        if making := making_of(call):
            self._make(call, making)
        elif call.target and (form := form_of(call)) and form.gives_held:
            self.load(call.target, call)
            if key_of(call.method) == "getOrDefault(Object, Object)":
                self.flow(call.arguments[1], call)
        else:
            self._origins[call].add(JAVA)

    def flow(self, value: n.Expr, sink: Cell) -> None:
        if kind_of(value.type):
            self.onward[value].add(sink)
        elif value.type.name != "null":
            self._origins[sink].add(JAVA)

    def load(self, container: n.Expr, sink: Cell) -> None:
        self._loads[container].append(sink)
        self._origins[container] |= set() if kind_of(container.type) else {JAVA}

    def redirect(self, value: n.Expr, container: n.Expr) -> None:
        """For a value that is one of the container's, though it does not look so."""
        self._redirected.add(value)
        self.load(container, value)

    def store(self, container: n.Expr, value: n.Expr) -> None:
        self._stores[container].append(value)
        if value.type.name != "null" and not kind_of(value.type):
            self._origins[value].add(JAVA)

    def hold_javas(self, container: n.Expr) -> None:
        self._stores[container].append(JAVA)

    def stored(self) -> Iterator[tuple[Cell, Cell]]:
        return ((container, x) for container, values in self._stores.items() for x in values)

    def solve(self) -> None:
        self._origins[JAVA].add(JAVA)
        waiting = [cell for cell, found in self._origins.items() if found]
        while waiting:
            found = self._origins[cell := waiting.pop()]
            links: list[tuple[Cell, Cell]] = [(cell, sink) for sink in self.onward.get(cell, ())]
            links += [(origin, sink) for sink in self._loads.get(cell, ()) for origin in found]
            links += [(x, origin) for x in self._stores.get(cell, ()) for origin in found - {JAVA}]
            for source, sink in links:
                self.onward[source].add(sink)
                if not self._origins[source] <= self._origins[sink]:
                    self._origins[sink] |= self._origins[source]
                    waiting.append(sink)

    def origins(self, cell: Cell) -> set[Origin]:
        return self._origins.get(cell, set())
