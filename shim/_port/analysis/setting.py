"""The fields that may be read while they still have their zero."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..model import nodes as n
from ..model.flow import completes
from ..model.symbols import ClassInfo, Member, Variable
from ..model.walking import find, walk
from .program import Program, closure, delegates, started_by


class _Making:
    """Follows a constructor, or a class's initializers, and notes what is read too early."""

    def __init__(self, program: Program, cls: ClassInfo, fields: set[Variable], is_static: bool):
        self._program, self._cls, self._fields = program, cls, fields
        self._is_static = is_static
        self.early = set[Variable]()

    def _is_own(self, target: n.Expr | None) -> bool:
        return target is None or (isinstance(target, n.This) and target.cls is self._cls)

    def _reads(self, root: n.Node) -> set[Variable]:
        program, nodes = self._program, list(walk(root))
        written = {each.target for each in nodes if isinstance(each, n.Assign)}
        own = [x for x in nodes if isinstance(x, (n.Field, n.Call)) and self._is_own(x.target)]
        found: list[Member] = [
            x.variable for x in own if isinstance(x, n.Field) and x not in written
        ]
        calls = [x for x in nodes if isinstance(x, n.Call) and (self._is_static or x in own)]
        calls = [x for x in calls if not x.is_chained and (self._is_static or x.target)]
        reached = closure((m for x in calls for m in program.targets(x.method)), program.uses)
        if self._is_static:  # another class's initializers may come back to this one
            others = started_by([*found, *reached]) - {self._cls}
            reached = reached.union(*map(program.run_by_starting, others))
        is_open = any(x.method.is_overridable or not x.method.owner.is_own for x in calls)
        is_out = shows_itself(self._cls, root) or is_open or self._any_shows_itself(reached)
        return self._fields if is_out and not self._is_static else self._fields & {*found, *reached}

    def _any_shows_itself(self, members: set[Member]) -> bool:
        bodies = (self._program.members.get(each) for each in members if not each.is_static)
        lineage = [each for each in self._cls.ancestors.values() if each.is_own]
        return any(body and shows_itself(cls, body) for body in bodies for cls in lineage)

    def follow(self, body: Sequence[n.Stmt], known: set[Variable]) -> set[Variable]:
        """Gives those that are set afterwards."""
        for statement in body:
            match statement:
                case n.If(condition, then, otherwise):
                    self.early |= self._reads(condition) - known
                    known = self.follow(then, known) & self.follow(otherwise, known)
                case n.Initializer(_, inner):
                    known = self.follow(inner, known)
                case _:
                    self.early |= self._reads(statement) - known
                    returns = any(find(n.Return, statement, into_functions=False))
                    self.early |= self._fields - known if returns else set()
                    known = known | self._set_by(statement)
        return known if completes(tuple(body)) else self._fields

    def _set_by(self, statement: n.Stmt) -> set[Variable]:
        match statement:
            case n.Evaluate(n.Assign(n.Field(target, variable))) if self._is_own(target):
                return {variable}
            case n.FieldDecl(variable):
                return {variable}
        return set()


def shows_itself(cls: ClassInfo, *roots: n.Node) -> bool:
    """Whether `this` goes where other code can use it, then or later."""
    nodes = list(walk(*roots))
    receivers = {x.target for x in nodes if isinstance(x, n.Field)}
    receivers |= {x.target for x in nodes if isinstance(x, n.Call) and not x.method.is_constructor}
    later = (x for x in nodes if isinstance(x, (n.Lambda, n.ClassDecl)))
    receivers -= set(walk(*later))
    return any(isinstance(x, n.This) and x.cls is cls and x not in receivers for x in nodes)


def _is_used_by_superclass(cls: ClassInfo, program: Program) -> bool:
    """Whether a method of it may run before its own constructor has begun."""
    above = (each for each in list(cls.ancestors.values())[1:] if each.is_own)
    for each in above:
        making = [*program.constructors(each), *program.initializers(each, False)]
        calls = (x for x in find(n.Call, *making) if isinstance(x.target, n.This))
        if shows_itself(each, *making) or any(not x.is_chained for x in calls):
            return True
    return False


def _uses_itself_early(constructor: n.MethodDecl, components: set[Variable]) -> bool:
    """Whether a record's does so before all of its fields are set."""
    left = set(components)
    for statement in constructor.body:
        calls = (x for x in find(n.Call, statement) if not x.is_chained)
        is_called = any(isinstance(x.target, n.This) for x in calls)
        if left and (is_called or shows_itself(constructor.method.owner, statement)):
            return True
        left -= {
            x.target.variable for x in find(n.Assign, statement) if isinstance(x.target, n.Field)
        }
    return False


def _unset_in(cls: ClassInfo, program: Program, is_static: bool) -> Iterator[Variable]:
    declared = (each.variable for each in program.declared(cls, n.FieldDecl))
    fields = {each for each in declared if each.is_static == is_static}
    components = set(program.classes[cls].components)
    fields -= components
    making, first = _Making(program, cls, fields, is_static), program.initializers(cls, is_static)
    makers = [] if is_static else [c for c in program.constructors(cls) if not delegates(c)]
    if any(_uses_itself_early(each, components) for each in makers):
        yield from components
    for body in [each.body for each in makers] or [()]:
        left = fields - making.follow([*first, *body], set())
        yield from (each for each in left if not each.is_final)  # javac has seen to those
    yield from (x for x in making.early if not (is_static and x.constant is not None))
    early = fields & program.run_by_parents(cls) if is_static else ()
    yield from (each for each in early if each.constant is None)
    yield from fields if not is_static and _is_used_by_superclass(cls, program) else ()


def unset_fields(program: Program) -> set[Variable]:
    sides = ((cls, is_static) for cls in program.classes for is_static in (True, False))
    return {field for cls, is_static in sides for field in _unset_in(cls, program, is_static)}
