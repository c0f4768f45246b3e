"""An index of the whole program: what it declares, and what uses what."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method, Variable
from ..model.walking import code, find, members_of, symbol_of, walk

T = TypeVar("T")
K = TypeVar("K", bound=n.Node)


def closure(starts: Iterable[T], edges: Mapping[T, Iterable[T]]) -> set[T]:
    waiting = list(found := set(starts))
    while waiting:
        new = set(edges.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found


def chained_call(constructor: n.MethodDecl) -> n.Call | None:
    match code(constructor.body)[:1]:
        case [n.Evaluate(n.Call(is_chained=True) as call)]:
            return call
    return None


def delegates(constructor: n.MethodDecl) -> bool:
    call = chained_call(constructor)
    return call is not None and call.method.owner is constructor.method.owner


def is_main(method: Method) -> bool:
    return (
        method.name == "main"
        and method.is_static
        and [*map(str, method.parameters)] == ["String[]"]
    )


def starts_its_class(member: Member) -> bool:
    """Whether Java initializes the class when the member is used."""
    if isinstance(member, Method):
        return member.is_static or member.is_constructor
    return member.is_static and member.constant is None


def started_by(members: Iterable[Member]) -> set[ClassInfo]:
    starting = filter(starts_its_class, members)
    return {member.owner for member in starting if member.owner and member.owner.is_own}


def classes_named(node: n.Node) -> Iterable[ClassInfo | None]:
    match node:
        case n.Call(method=method) if method.is_static or method.is_constructor:
            return [method.owner]
        case n.Field(None, variable):
            return [variable.owner]
        case (
            n.InstanceOf(tested=type)
            | n.ClassLiteral(type)
            | n.Cast(type=type)
            | n.Lambda(type=type)
        ):
            return [type.cls]
        case n.ClassDecl(cls):
            return cls.parents
    return []


def classes_touched(node: n.Node) -> Iterator[ClassInfo | None]:
    yield from classes_named(node)
    types = [node.type] if isinstance(node, n.Expr) else []
    match node:
        case n.Call(method=method) | n.MethodDecl(method):
            yield method.owner
            types += [*method.parameters, method.returns]
        case n.Field(_, variable) | n.FieldDecl(variable) | n.Declare(variable):
            yield variable.owner
            types.append(variable.type)
    yield from (part.cls for type in types for part in type.parts())


def connected(units: Sequence[n.Unit]) -> list[list[n.Unit]]:
    """In groups, none of which mentions a class of another."""
    neighbours = defaultdict[ClassInfo, set[ClassInfo]](set)
    for unit in units:
        touched = {cls for node in walk(unit.declaration) for cls in classes_touched(node)}
        for other in (cls.top for cls in touched if cls and cls.is_own):
            neighbours[unit.declaration.cls].add(other)
            neighbours[other].add(unit.declaration.cls)
    groups, placed = [], set[ClassInfo]()
    for cls in (unit.declaration.cls for unit in units):
        if cls not in placed:
            placed |= (group := closure([cls], neighbours))
            groups.append([unit for unit in units if unit.declaration.cls in group])
    return groups


class Program:
    def __init__(self, units: Sequence[n.Unit]) -> None:
        self.units = units
        self.members = {s: m for unit in units for s, m in members_of(unit.declaration)}
        self._by_kind: dict[type, list[n.Node]] = defaultdict(list)
        for node in walk(*(unit.declaration for unit in units)):
            self._by_kind[type(node)].append(node)
        self.classes = {declared.cls: declared for declared in self.all(n.ClassDecl)}
        self.methods = {declared.method: declared for declared in self.all(n.MethodDecl)}
        self.overriders: dict[Method, list[Method]] = defaultdict(list)
        for method in (method for cls in self.classes for method in cls.methods):
            for overridden in method.overrides:
                self.overriders[overridden].append(method)
        self._reached_modules: dict[ClassInfo, set[ClassInfo]] = {}
        self._run_by_starting: dict[ClassInfo, set[Member]] = {}

    def all(self, kind: type[K]) -> list[K]:
        return [node for node in self._by_kind[kind] if isinstance(node, kind)]

    def declared(self, cls: ClassInfo, kind: type[K]) -> list[K]:
        return [member for member in self.classes[cls].members if isinstance(member, kind)]

    def constructors(self, cls: ClassInfo) -> list[n.MethodDecl]:
        return [m for m in self.declared(cls, n.MethodDecl) if m.method.is_constructor]

    def initializers(self, cls: ClassInfo, is_static: bool) -> list[n.FieldDecl | n.Initializer]:
        return [
            member
            for member in self.classes[cls].members
            if (
                isinstance(member, n.FieldDecl)
                and member.value
                and member.variable.is_static == is_static
            )
            or (isinstance(member, n.Initializer) and member.symbol.is_static == is_static)
            if isinstance(member, (n.FieldDecl, n.Initializer))
        ]

    def targets(self, method: Method) -> list[Method]:
        """The program's own methods that a call of `method` may run."""
        return [m for m in (method, *self.overriders.get(method, ())) if m.owner.is_own]

    def may_call(self, node: n.Node, members: set[Member]) -> bool:
        """Whether the node is a call that may run one of them."""
        return isinstance(node, n.Call) and not members.isdisjoint(self.targets(node.method))

    @cached_property
    def with_lambdas(self) -> set[Method]:
        """The methods that a lambda implements."""
        return {function.method for function in self.all(n.Lambda)}

    @cached_property
    def parameters(self) -> set[Variable]:
        return {p for declared in self.methods.values() for p in declared.parameters}

    def is_argument(self, variable: Variable) -> bool:
        """Whether it is a parameter that keeps what it was given."""
        return variable in self.parameters and variable not in self.writes

    @cached_property
    def families(self) -> list[list[Method]]:
        """The methods that override one another, with the library's among them."""
        links = {m: [*m.overrides, *self.overriders.get(m, ())] for m in self.own_methods}
        found, placed = [], set[Method]()
        for method in (method for method in links if method not in placed):
            family = closure([method], links)
            placed |= family
            found.append([method, *sorted(family - {method}, key=lambda m: m.owner.name)])
        return found

    @cached_property
    def family_of(self) -> dict[Method, list[Method]]:
        return {m: family for family in self.families for m in family if m.owner.is_own}

    @cached_property
    def heirs(self) -> dict[ClassInfo, list[ClassInfo]]:
        """Each class itself, if it is the program's, and all that extend it."""
        found = defaultdict[ClassInfo, list[ClassInfo]](list)
        for cls in self.classes:
            for ancestor in cls.ancestors.values():
                found[ancestor].append(cls)
        return found

    @property
    def own_methods(self) -> list[Method]:
        """With the constructors, and with what javac supplies."""
        return list(dict.fromkeys([*(m for c in self.classes for m in c.methods), *self.methods]))

    def _used(self, declared: n.Declaration) -> Iterator[Member | None]:
        for node in walk(declared):
            match node:
                case n.Call(method=method) if method.owner.is_own:
                    yield from self.targets(method)
                    if method.name in ("values", "valueOf") and method not in self.methods:
                        yield from map(symbol_of, self.initializers(method.owner, True))
                case n.Field(variable=variable) if variable.owner and variable.owner.is_own:
                    yield variable
                case n.MethodDecl(method) if method.is_constructor:
                    yield from map(symbol_of, self.initializers(method.owner, False))

    @cached_property
    def uses(self) -> dict[Member, set[Member]]:
        """With the members of local classes, which also count as part of what holds them."""
        everything = (m for declared in self.classes.values() for m in declared.members)
        return {
            symbol: set(filter(None, self._used(member)))
            for member in everything
            if isinstance(member, n.Declaration) and (symbol := symbol_of(member))
        }

    def run_by_starting(self, cls: ClassInfo) -> set[Member]:
        """All that its static initializers use, with those of each class that they start."""
        if cls not in self._run_by_starting:
            found, started, waiting = set[Member](), set[ClassInfo](), {cls}
            while waiting:
                started |= waiting
                found = found.union(*map(self._used_by_starting, waiting))
                waiting = started_by(found) - started
            self._run_by_starting[cls] = found
        return self._run_by_starting[cls]

    def run_by_parents(self, cls: ClassInfo) -> set[Member]:
        """What the initializers above it may use, before its own have begun."""
        parents = (each for each in cls.parents if each.is_own)
        return set[Member]().union(*map(self._used_by_starting, parents))

    def _used_by_starting(self, cls: ClassInfo) -> set[Member]:
        first = (
            symbol_of(m)
            for x in cls.ancestors.values()
            if x.is_own
            for m in self.initializers(x, True)
        )
        return closure(filter(None, first), self.uses)

    @cached_property
    def users(self) -> dict[Member, set[Member]]:
        found = defaultdict[Member, set[Member]](set)
        for user, used in self.uses.items():
            for member in used:
                found[member].add(user)
        return found

    def reaching(self, test: Callable[[n.Node], object]) -> set[Member]:
        """The members that hold such a node, or use one that does, or make an object that does."""
        everything = (m for declared in self.classes.values() for m in declared.members)
        holders = (symbol_of(m) for m in everything if symbol_of(m) and any(map(test, walk(m))))
        return self.reaching_members(filter(None, holders))

    def reaching_members(self, members: Iterable[Member]) -> set[Member]:
        return closure(members, self._users_and_makers)

    @cached_property
    def _users_and_makers(self) -> dict[Member, set[Member]]:
        """The library may call a method such as `toString` on any object that has been made."""
        found = dict(self.users)
        for method in self.methods:
            if any(not overridden.owner.is_own for overridden in method.overrides):
                makers = {constructor.method for constructor in self.constructors(method.owner)}
                found[method] = found.get(method, set()) | makers
        return found

    @cached_property
    def _imports(self) -> dict[ClassInfo, set[ClassInfo]]:
        return {
            unit.declaration.cls: {
                cls.top
                for node in walk(unit.declaration)
                for cls in classes_named(node)
                if cls and cls.is_own
            }
            for unit in self.units
        }

    def is_circular(self, importer: ClassInfo, imported: ClassInfo) -> bool:
        """Whether the module of `imported` needs that of `importer` in turn."""
        if (top := imported.top) not in self._reached_modules:
            self._reached_modules[top] = closure([top], self._imports)
        return top is not importer.top and importer.top in self._reached_modules[top]

    @cached_property
    def reflecting_packages(self) -> set[str]:
        """Those in which `Class.newInstance` is called."""
        return {
            unit.declaration.cls.package
            for unit in self.units
            for call in find(n.Call, unit.declaration)
            if (call.method.owner.name, call.method.name) == ("java.lang.Class", "newInstance")
        }

    @cached_property
    def shows_class_names(self) -> bool:
        calls = self.all(n.Call)
        asked = [x.target for x in calls if x.method.name in ("getName", "getTypeName", "toString")]
        printed = [part for text in self.all(n.Concat) for part in text.parts]
        printed += [value for call in calls if call.has("prints") for value in call.arguments]
        return any(x and x.type.name == "java.lang.Class" for x in (*asked, *printed))

    @cached_property
    def sets_streams(self) -> bool:
        setters = ("System.setOut(PrintStream)", "System.setErr(PrintStream)")
        return any(
            str(call.method) in setters for call in self.all(n.Call) if call.method.is_static
        )

    @cached_property
    def writes(self) -> dict[Variable, list[n.Expr]]:
        """All values that a variable is given, but for a parameter's argument."""
        found = defaultdict[Variable, list[n.Expr]](list)
        declarations: list[n.Declare | n.FieldDecl] = [*self.all(n.Declare), *self.all(n.FieldDecl)]
        for declared in declarations:
            found[declared.variable] += filter(None, [declared.value])
        for assignment in self.all(n.Assign):
            if isinstance(assignment.target, (n.Local, n.Field)):
                found[assignment.target.variable].append(assignment.value)
        return found
