"""Which containers are Python's own: those of which no use can tell that they are not Java's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..library.containers import has_pythons_equality, held_by, is_marked, kind_of
from ..library.traits import fits_exactly, is_immutable
from ..model import nodes as n
from ..model.symbols import Member, Method, Type, Variable
from ..model.walking import find, symbol_of, walk
from .flows import JAVA, Cell, Flows, Origin
from .program import closure
from .uses import Use, Uses, loop_body_of

if TYPE_CHECKING:
    from .facts import Facts

_CONCRETE = {"list": "list", "array": "list", "set": "set", "dict": "dict", "bytes": "bytes"}
_FROZEN = {"list": "tuple", "set": "frozenset"}
_ABSTRACT = {"list": "Sequence", "array": "Sequence", "set": "AbstractSet", "dict": "Mapping"}


class Representations:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._program = facts, facts.program
        self._flows = Flows(facts.program, facts.library, facts.spread)
        self.uses = Uses(facts, self._flows).all
        self._flows.solve()
        self._uses_of = defaultdict[Origin, list[Use]](list)
        for use in self.uses:
            for origin in self._flows.origins(use.value):
                self._uses_of[origin].append(use)
        self._javas = {JAVA, *(x for x in self._flows.made if not self._can_be_pythons(x))}
        while more := set(self._drawn_along()) - self._javas:
            self._javas |= more

    def _drawn_along(self) -> Iterator[Origin]:
        """What is inside one of Java's, or goes through the same code as one."""
        flows = self._flows
        for origin in flows.made:
            if origin in self._javas or not all(x.keeps_held for x in self._uses_of[origin]):
                yield from flows.origins(origin)
        for use in self.uses:
            if (use.changes or use.is_exclusive) and flows.origins(use.value) & self._javas:
                yield from flows.origins(use.value)
        for container, value in flows.stored():
            if flows.origins(container) & self._javas:
                yield from flows.origins(value)
        # No annotation has both kinds of these.
        for symbol in flows.followed:
            type = symbol.type if isinstance(symbol, Variable) else symbol.returns
            if kind_of(type) == "bytes" and flows.origins(symbol) & self._javas:
                yield from flows.origins(symbol)

    @cached_property
    def _leaving(self) -> set[Origin]:
        """Those that a caller in Python may get."""
        ends: list[Cell] = [
            symbol
            for symbol in self._flows.followed
            if (symbol.is_exposed if isinstance(symbol, Method) else symbol.is_public)
        ]
        found = {origin for end in ends for origin in self._flows.origins(end)}
        return closure(found, {origin: self._flows.origins(origin) for origin in self._flows.made})

    def _can_be_pythons(self, origin: Origin) -> bool:
        uses, kind = self._uses_of[origin], kind_of(origin.type)
        if not (kind and all(use.allows(origin) for use in uses)):
            return False
        if origin.site is None:  # at run time it is a view, with Java's meaning
            return True
        making, is_ordered = origin.making, any(use.shows_order for use in uses)
        if kind in ("set", "dict"):
            is_hashed = bool(making and making.is_hashed)
            is_lost = kind == "set" and not is_hashed and origin in self._leaving
            if is_lost or (is_ordered and (is_hashed or kind == "set")):
                return False
            if not has_pythons_equality(next(iter(origin.type.arguments), None)):
                return False
        is_filled = any(use.fills for use in uses) or (making and making.idiom == "new_copy")
        if is_filled and self._needs_marks(origin):
            return False
        is_calm = not any(self._may_change(origin, use.during) for use in uses if use.during)
        return is_calm and self._is_made_alike(origin)

    def _needs_marks(self, origin: Origin) -> bool:
        def is_generic(use: Use) -> bool:
            seen = use.value.type.arguments
            return seen != origin.type.arguments or any(x.variable for x in seen)

        uses = self._uses_of[origin]
        return is_marked(origin.type) and any(use.needs_marks or is_generic(use) for use in uses)

    def _is_made_alike(self, origin: Origin) -> bool:
        """Whether Python's way to make it throws whenever Java's does."""
        facts, site, making = self._facts, origin.site, origin.making
        if isinstance(site, n.NewArray):
            is_sized = all(map(facts.indexes.is_natural, site.lengths))
            return is_sized and kind_of(site.type) == "array"
        assert isinstance(site, n.Call) and making
        match making.idiom:
            case "new_empty":
                is_needless = not facts.effects.may_change_objects(*site.arguments)
                return is_needless and all(map(facts.indexes.is_natural, site.arguments))
            case "display":
                takes_null = site.method.name != "of"
                is_whole = takes_null or not any(map(facts.nulls.may_be_null, site.arguments))
                return is_whole and (kind_of(site.type) == "list" or _has_distinct_keys(site))
            case "collected" if site.type.is_array:
                return fits_exactly(site)
            case "as_bytes":
                return origin in self._leaving or site.method.name == "getBytes"
        return True

    @cached_property
    def _holders(self) -> dict[n.Node, Member]:
        """The member in which each call stands."""
        classes = self._program.classes.values()
        members = ((symbol_of(m), m) for declared in classes for m in declared.members)
        return {call: symbol for symbol, m in members if symbol for call in find(n.Call, m)}

    @cached_property
    def _called_back(self) -> tuple[set[n.Node], set[Member]]:
        """The calls in lambdas and local classes, and the members that a library may call."""
        program = self._program
        loops = {loop_body_of(call, self._facts.writes) for call in program.all(n.Call)}
        functions = (x for x in program.all(n.Lambda) if x not in loops)
        classes = (declared for cls, declared in program.classes.items() if cls.is_local)
        calls = set(find(n.Call, *functions, *classes))
        starts: list[Member] = [m for call in calls for m in program.targets(call.method)]
        starts += [m for m in program.methods if any(not x.owner.is_own for x in m.overrides)]
        return {*calls}, closure(starts, program.uses)

    @cached_property
    def _shared(self) -> set[Origin]:
        """Those that more than one call of a method can see."""
        parameters, flows = self._program.parameters, self._flows
        cells: list[Cell] = [x for x in flows.followed if isinstance(x, Method) or x.owner]
        return {x for cell in (*cells, *parameters, *flows.made) for x in flows.origins(cell)}

    def _may_change(self, origin: Origin, body: tuple[n.Node, ...]) -> bool:
        """Java would notice that while it goes through it, and throw."""
        sites = {use.site for use in self._uses_of[origin] if use.changes}
        nodes = set(walk(*body)) if sites else set()
        if sites & nodes:
            return True
        effects = self._facts.effects
        calls = [x for x in nodes if isinstance(x, n.Call) and not effects.is_pure(x)]
        changers = {self._holders[site] for site in sites if site in self._holders}
        in_lambdas, called_back = self._called_back
        if calls and sites & in_lambdas:
            return True
        if any(map(effects.calls_back, nodes)) and not changers.isdisjoint(called_back):
            return True
        if not calls or origin not in self._shared:
            return False
        called: list[Member] = [m for call in calls for m in self._program.targets(call.method)]
        is_open = any(self._may_call_back(call) for call in calls)
        reached = closure(called, self._program.uses) | (called_back if is_open else set())
        return not changers.isdisjoint(reached)

    @staticmethod
    def _may_call_back(call: n.Call) -> bool:
        is_plain = call.has("field") or all(
            is_immutable(x.type) or x.type.is_a("java.lang.StringBuilder")
            for x in (*filter(None, [call.target]), *call.arguments)
        )
        return call.method.owner.is_own or not is_plain

    def _pythons(self, cell: Cell) -> set[Origin]:
        return self._flows.origins(cell) - self._javas

    def is_pythons(self, value: n.Expr) -> bool:
        """Whether it may be one of Python's, or is annotated as one."""
        return bool(self._pythons(value))

    def is_mixed(self, variable: Variable) -> bool:
        origins = self._flows.origins(variable)
        return len({x not in self._javas and x.site and self.name_of(x) for x in origins}) > 1

    def is_only_given(self, value: n.Expr) -> bool:
        return not any(origin.site for origin in self._pythons(value))

    def takes_unmarked(self, container: n.Expr) -> bool:
        origins = self._flows.origins(container)
        is_ours = all(x.site and x not in self._javas and not self._needs_marks(x) for x in origins)
        return bool(origins) and is_ours and is_marked(container.type)

    @cached_property
    def _constants(self) -> set[n.Expr | None]:
        return {field.value for field in self._program.all(n.FieldDecl)}

    def name_of(self, origin: Origin) -> str:
        """The Python class. A field's constant must not be open to change."""
        kind = _CONCRETE.get(kind_of(origin.type) or "", "")
        is_fixed = origin.making and origin.making.is_fixed and origin.site in self._constants
        is_compared = any(use.idiom in ("is_equal", "compared") for use in self._uses_of[origin])
        is_frozen = is_fixed and not (is_compared and kind == "list")
        return _FROZEN.get(kind, kind) if is_frozen else kind

    @cached_property
    def made(self) -> dict[n.Node, Origin]:
        """Those of Python's, by their site."""
        return {x.site: x for x in self._flows.made if x.site and x not in self._javas}

    @cached_property
    def written(self) -> dict[n.Node, Use]:
        """The calls that are written in Python's way."""
        uses = (
            x for x in self.uses if x.idiom not in ("", "printed") and isinstance(x.site, n.Call)
        )
        return {use.site: use for use in uses if use.is_for_all or self.is_pythons(use.value)}

    @cached_property
    def printed(self) -> set[n.Node]:
        return {x.value for x in self.uses if x.idiom == "printed" and self.is_pythons(x.value)}

    @cached_property
    def _changed(self) -> set[Cell]:
        """The cells from which a container goes on to be changed."""
        backward = defaultdict[Cell, set[Cell]](set)
        for source, sinks in self._flows.onward.items():
            for sink in sinks:
                backward[sink].add(source)
        ends: list[Cell] = [use.value for use in self.uses if use.changes]
        return closure(ends, backward)

    def annotated(self, symbol: Variable | Method) -> Type:
        """Its type, with Python's containers named."""
        type = symbol.type if isinstance(symbol, Variable) else symbol.returns
        return self._annotated(type, [symbol]) if symbol in self._flows.followed else type

    def _annotated(self, type: Type, cells: list[Cell]) -> Type:
        origins = {origin for cell in cells for origin in self._flows.origins(cell)}
        if not (kind := kind_of(type)) or origins <= self._javas:
            return type
        names = {self.name_of(x) if x.site and x not in self._javas else "" for x in origins}
        held = held_by(type)
        is_varied = bool(held and held.wildcard)
        if kind == "bytes" or not self._changed.isdisjoint(cells):
            name = _CONCRETE.get(kind) or next(filter(None, names), "")
        elif len(names) == 1 and "" not in names and not is_varied:
            [name] = names
        else:
            name = _ABSTRACT.get(kind, str(type))
        inner = [self._annotated(held, [*origins])] if held else []
        return replace(type, plain=name, arguments=(*type.arguments[:-1], *inner))


def _has_distinct_keys(call: n.Call) -> bool:
    keys = call.arguments[:: 2 if kind_of(call.type) == "dict" else 1]
    plain = [key.operand if isinstance(key, n.Box) else key for key in keys]
    told = {
        key.value if isinstance(key, n.Literal) else key.variable
        for key in plain
        if isinstance(key, n.Literal)
        or (isinstance(key, n.Field) and key.variable.is_enum_constant)
    }
    return len(keys) < 2 or len(told) == len(keys)
