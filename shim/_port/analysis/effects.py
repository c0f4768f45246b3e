"""Which code changes nothing, and which values stay the same through a loop."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ..library.traits import BUILDER, is_immutable, search_in, touches_world
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method, Variable
from ..model.walking import assigned, children, find, locals_in, walk
from .program import Program, classes_named
from .writes import written_by

_TEXT_BUILDERS = ("java.lang.StringBuilder", "java.lang.StringBuffer", "java.util.StringJoiner")


def _builds_text(node: n.Node) -> bool:
    """Whether it is a call in a chain on a local `StringBuilder`."""
    if not (isinstance(node, n.Call) and node.method.owner.is_a(*_TEXT_BUILDERS)):
        return False
    return node.target is None or isinstance(node.target, n.Local) or _builds_text(node.target)


class Effects:
    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def _changing_callbacks(self) -> list[Method]:
        """Each `toString`, `equals` or the like that does more than to put a text together."""
        changing = self._program.reaching(lambda x: self._is_seen_change(x) and not _builds_text(x))
        callbacks = (m for m in self._program.methods if m.is_objects_own or m.name == "compareTo")
        return [method for method in callbacks if method in changing]

    def calls_back(self, node: n.Node) -> bool:
        """Whether it has the library call one of those."""
        match node:
            case n.Concat(operands):
                is_printing = True
            case n.Call(method=method) if not method.owner.is_own:
                is_printing = node.has("prints") or method.name == "toString"
                is_asking = is_printing or method.is_objects_own or search_in(node)
                operands = tuple(_operands(node)) if is_asking else ()
            case _:
                return False
        types = [part for operand in operands for part in operand.type.parts()]
        return any(
            (callback.name == "toString") == is_printing
            and (callback.owner.is_a(type.name) or type.is_a(callback.owner.name))
            for callback in self._changing_callbacks
            for type in types
        )

    def _changes_directly(self, node: n.Node) -> bool:
        return self._changes_openly(node) or self.calls_back(node)

    @cached_property
    def _iterables(self) -> set[ClassInfo]:
        """Those for which a loop over them runs code of the program."""
        methods = (*self._program.methods, *self._program.with_lambdas)
        return {x.owner for x in methods if x.name == "iterator" and not x.parameters}

    @cached_property
    def _meddling(self) -> set[ClassInfo]:
        """The classes whose first use may change a static field of another."""
        program = self._program
        changed = {
            symbol: set(_statics_changed(member)) for symbol, member in program.members.items()
        }
        return {
            cls
            for cls in program.classes
            if any(changed.get(x, set()) - {cls} for x in program.run_by_starting(cls))
        }

    def _changes_openly(self, node: n.Node) -> bool:
        match node:
            case n.Assign(n.Field(n.This(), variable)):
                return not variable.is_final
            case n.Assign(target):
                return not isinstance(target, n.Local)
            case n.Apply(is_pure=is_pure):  # of an assertion
                return not is_pure
            case n.With():  # which calls `close`
                return True
            case n.ForEach(iterable=n.Expr(type=type)):
                return any(x.is_a(type.name) or type.is_a(x.name) for x in self._iterables)
            case n.Field(None) | n.Call(None) if not self._meddling.isdisjoint(classes_named(node)):
                return True
            case n.Call(method=method, is_chained=False):
                is_unknown = method.is_overridable or method in self._program.with_lambdas
                return is_unknown or not (method.owner.is_own or node.effect == "reads")
        return False

    @cached_property
    def _changing(self) -> set[Member]:
        return self._program.reaching(self._changes_directly)

    @cached_property
    def worldly(self) -> set[Member]:
        return self._program.reaching(lambda node: isinstance(node, n.Expr) and touches_world(node))

    def _is_seen_change(self, node: n.Node) -> bool:
        """An assignment, or a call of a library that writes."""
        is_own_call = isinstance(node, n.Call) and node.method.owner.is_own
        return self._changes_openly(node) and not is_own_call

    def _is_plain_change(self, node: n.Node) -> bool:
        return self._is_seen_change(node) or self.calls_back(node)

    @cached_property
    def _plainly_changing(self) -> set[Member]:
        return self._program.reaching(self._is_plain_change)

    def is_known_to_change(self, node: n.Node) -> bool:
        """By code that we can see, which leaves out what a caller may override."""
        return self._is_plain_change(node) or self._program.may_call(node, self._plainly_changing)

    def may_change(self, method: Member) -> bool:
        return method in self._changing

    def is_pure(self, call: n.Call) -> bool:
        targets = self._program.targets(call.method)
        return not self._changes_directly(call) and self._changing.isdisjoint(targets)

    def changes_by_itself(self, node: n.Node) -> bool:
        """Whatever its operands do."""
        return self._changes_directly(node) or (isinstance(node, n.Call) and not self.is_pure(node))

    def may_change_objects(self, *roots: n.Node) -> bool:
        return any(map(self.changes_by_itself, walk(*roots)))

    def is_invariant(self, value: n.Node, body: n.Body) -> bool:
        match value:
            case n.Local(variable):
                return variable not in assigned(*body)
            case n.Field(variable=variable):
                is_steady = variable.is_final or not self.may_change_objects(*body)
            case n.Call(target, method):
                is_steady = self.is_pure(value) and (
                    (
                        not method.owner.is_own
                        and all(is_immutable(x.type) for x in _operands(value))
                    )
                    or not any(self._may_change(target, node) for node in walk(*body))
                )
            case n.Index():
                is_steady = not self.may_change_objects(*body)
            case _:
                plain = (n.Literal, n.This, n.Length, n.Binary, n.Unary, n.Cast, n.NotNull)
                is_steady = isinstance(value, plain)
        return is_steady and all(self.is_invariant(child, body) for child in children(value))

    def _may_change(self, watched: n.Expr | None, node: n.Node) -> bool:
        if not isinstance(node, n.Call):
            is_element = isinstance(node, n.Assign) and isinstance(node.target, n.Index)
            return self._changes_directly(node) and not (
                is_element and self._is_collection(watched)
            )
        if self.is_pure(node):
            return False
        if self.calls_back(node):
            return True
        receiver = node.target
        while isinstance(receiver, n.Call) and receiver.type.is_a(
            BUILDER, "java.lang.StringBuilder"
        ):
            if receiver.has("fresh"):
                return False
            receiver = receiver.target
        if node.method.owner.is_own or any(isinstance(x, n.Lambda) for x in node.arguments):
            return True
        if receiver and touches_world(receiver):
            return False
        match receiver, watched:
            case n.Local(changed), n.Local(other) if changed is not other and self._is_fresh(
                changed
            ):
                return not (self._is_fresh(other) or self._program.is_argument(other))
        return True

    @staticmethod
    def _is_collection(watched: n.Expr | None) -> bool:
        return bool(watched and watched.type.cls and not watched.type.cls.is_own)

    def _is_fresh(self, variable: Variable) -> bool:
        """Whether it holds one new object, which wraps no other and which nothing else reaches."""
        match self._program.writes.get(variable):
            case [n.Call(None, method, arguments) as call] if not method.owner.is_own:
                is_new = method.is_constructor or call.has("fresh")
                takes_values = all(is_immutable(argument.type) for argument in arguments)
                return is_new and takes_values and variable not in self._escaping
        return False

    @cached_property
    def _escaping(self) -> set[Variable]:
        """The locals whose object may get a second name, or a view, before its method ends."""
        program = self._program
        kept: set[n.Node | None] = {loop.iterable for loop in program.all(n.ForEach)}
        kept |= {statement.value for statement in program.all(n.Return)}
        kept |= {part for text in program.all(n.Concat) for part in text.parts}
        dropped: set[n.Node | None] = {statement.value for statement in program.all(n.Evaluate)}
        for call in program.all(n.Call):  # a chain's last call comes first
            gives_value = is_immutable(call.type) or call.method.returns.variable
            if not call.method.owner.is_own and (gives_value or call in dropped):
                dropped.add(call.target)
        closures = [
            *program.all(n.Lambda),
            *(c for c in program.classes.values() if c.cls.is_local),
        ]
        uses = (use for use in program.all(n.Local) if use not in kept and use not in dropped)
        return {use.variable for use in uses} | locals_in(*closures)

    @cached_property
    def stateful(self) -> set[Member]:
        """What touches the world, or a static field that can change."""
        reads = {node.array for node in self._program.all(n.Index) if is_immutable(node.type)} - {
            a.target.array for a in self._program.all(n.Assign) if isinstance(a.target, n.Index)
        }
        reads |= {node.array for node in self._program.all(n.Length)}
        reads |= {
            c.target
            for c in self._program.all(n.Call)
            if c.target and self.is_pure(c) and is_immutable(c.type)
        }
        filling = {f for i in self._program.all(n.Initializer) for f in find(n.Field, i)}

        def shares_state(node: n.Node) -> bool:
            if not (isinstance(node, n.Field) and node.variable.is_static) or node in filling:
                return False
            return not (node.variable.is_final and (is_immutable(node.type) or node in reads))

        return self.worldly | self._program.reaching(shares_state)


def _statics_changed(member: n.Node) -> Iterator[ClassInfo]:
    """The owner of each static field that it sets, or whose collection it changes."""
    places = [each.target for each in find(n.Assign, member)]
    places += [each for call in find(n.Call, member) for each in written_by(call)]
    fields = (x.variable for x in places if isinstance(x, n.Field) and x.variable.is_static)
    return (field.owner for field in fields if field.owner)


def _operands(call: n.Call) -> list[n.Expr]:
    return [*filter(None, [call.target]), *call.arguments]
