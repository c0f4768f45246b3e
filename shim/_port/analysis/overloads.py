"""Which overloads share a name in Python: by default values, or by a choice at run time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, permutations
from typing import TYPE_CHECKING

from ..library.traits import is_immutable, touches_world
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method, Type
from ..model.walking import code
from ..testing import junit
from .program import closure, is_main
from .telling import Telling

if TYPE_CHECKING:
    from .facts import Facts

_LESS_USUAL = ("long", "short", "byte", "float", "char")  # than a rival that Python cannot tell
_MOST_SPREAD = 3  # elements of varargs that are tried against a rival


@dataclass(eq=False)
class Overload:
    """One `def`: the methods that override each other, and those that its defaults serve."""

    family: list[Method]
    shorter: list[Method]
    is_spread: bool

    @property
    def method(self) -> Method:
        return self.family[0]

    @property
    def depth(self) -> int:
        return min(len(each.owner.ancestors) for each in self.family)

    def parameters(self, count: int) -> Sequence[Type] | None:
        """For that many arguments, if it takes as many."""
        types = self.method.parameters
        if self.is_spread:
            rest = count - len(types) + 1
            return [*types[:-1], *[types[-1].element] * rest] if rest >= 0 else None
        least = min(len(each.parameters) for each in (self.method, *self.shorter))
        return types[:count] if least <= count <= len(types) else None


def _is_default(value: n.Expr) -> bool:
    """Whether it is the same when the class is made as at each call."""
    match value:
        case n.Box(operand) | n.Cast(operand, True) | n.Cast(n.Literal(None) as operand):
            return _is_default(operand)
        case n.Unary("-", n.Literal()) | n.Literal():
            return True
        case n.Field(None, variable) if variable.owner and variable.is_final:
            is_fixed = is_immutable(value.type) and not (
                variable.owner.is_own or touches_world(value)
            )
            return is_fixed or variable.constant is not None
    return False


def _passing_on(declared: n.MethodDecl) -> n.Call | None:
    """Its one statement, where that calls a longer namesake with constants added."""
    method, count = declared.method, len(declared.parameters)
    match code(declared.body):
        case [n.Return(n.Call() as call) | n.Evaluate(n.Call() as call)]:
            longer = call.method
        case _:
            return None
    is_on_itself = call.target is None or (
        isinstance(call.target, n.This) and not call.target.is_super
    )
    passed = tuple(x.variable if isinstance(x, n.Local) else None for x in call.arguments[:count])
    is_alike = all(
        getattr(longer, name) == getattr(method, name)
        for name in ("owner", "name", "is_static", "is_private", "returns")
    )
    is_alike &= (
        longer.parameters[:count] == method.parameters and longer.is_public == method.is_public
    )
    is_added = bool(call.arguments[count:]) and all(map(_is_default, call.arguments[count:]))
    is_plain = is_on_itself and not (method.is_varargs or longer.is_varargs)
    return call if is_alike and is_added and is_plain and passed == declared.parameters else None


class Overloads:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._program = facts, facts.program
        self._telling = Telling(facts.program, facts.library, facts.callables)
        self._calls = defaultdict[Method, list[n.Call]](list)
        for call in self._program.all(n.Call):
            self._calls[call.method].append(call)
        self.defaults: dict[Method, n.Exprs] = {}
        self.sharing: list[list[Overload]] = []  # in the order in which they are tried
        self.apart: list[Overload] = []  # which need a name of their own
        for families in self._groups():
            self._settle(self._with_defaults(families))

    def _is_ours_to_name(self, family: list[Method]) -> bool:
        method = family[0]
        is_for_pytest = any(map(junit.is_run, self._program.heirs[method.owner]))
        if method.is_constructor and (method.owner.kind == "record" or is_for_pytest):
            return False
        is_fixed = is_main(method) or method.attribute or any(map(junit.is_test, family))
        return all(each in self._program.methods for each in family) and not is_fixed

    def _groups(self) -> Iterator[list[list[Method]]]:
        """The families that one object, or one class, has under one name."""
        families = list(filter(self._is_ours_to_name, self._program.families))
        places = defaultdict[object, list[int]](list)
        for index, family in enumerate(families):
            method = family[0]
            is_inherited = not (method.is_static or method.is_private or method.is_constructor)
            owners = [each.owner for each in family]
            for cls in {
                x for o in owners for x in (self._program.heirs[o] if is_inherited else [o])
            }:
                is_hidden = method.is_private and not method.is_constructor
                places[cls, method.name, method.is_static, is_hidden].append(index)
        rivals = defaultdict[int, set[int]](set)
        for indexes in places.values():
            for index in indexes:
                rivals[index].update(indexes)
        placed = set[int]()
        for index in (index for index in range(len(families)) if index not in placed):
            placed |= (group := closure([index], rivals))
            yield [families[each] for each in sorted(group)]

    def _with_defaults(self, families: list[list[Method]]) -> list[Overload]:
        found = {x[0]: Overload(x, [], x[0] in self._facts.spread) for x in families}
        outside = self._facts.library.outside
        alone = {x[0] for x in families if not x[1:] and not outside.is_replaced(x[0])}
        served: dict[Method, Method] = {}
        for method in sorted(alone, key=lambda each: (-len(each.parameters), str(each))):
            call = _passing_on(self._program.methods[method])
            longest = call and served.get(call.method, call.method)
            if call and longest and longest in alone and self._add_defaults(call, method, longest):
                served[method] = longest
                found[longest].shorter.append(method)
                del found[method]
        return list(found.values())

    def _add_defaults(self, call: n.Call, method: Method, longest: Method) -> bool:
        """Only if a shorter one still means what it did."""
        known, added = self.defaults.get(longest, ()), call.arguments[len(method.parameters) :]
        implied = len(longest.parameters) - len(call.arguments)
        wanted = (*added, *known[len(known) - implied :])
        if not all(map(_is_same_default, reversed(known), reversed(wanted))):
            return False
        self.defaults[longest] = wanted
        return True

    def _can_be_redeclared(self, overloads: list[Overload]) -> bool:
        """Whether each class gets all of them from one line of classes, as `super` does."""
        owners = {each.owner for overload in overloads for each in overload.family}
        for heir in {heir for owner in owners for heir in self._program.heirs[owner]}:
            above = [owner for owner in owners if heir.is_a(owner.name)]
            if not all(a.is_a(b.name) or b.is_a(a.name) for a, b in combinations(above, 2)):
                return False
        inherited = (x for owner in owners for x in self.inherited(owner, overloads))
        is_callable = any(x.method in self._facts.callables for x in overloads)
        return not is_callable and not any(method.owner.type_variables for method in inherited)

    @staticmethod
    def inherited(cls: ClassInfo, overloads: list[Overload]) -> Iterator[Method]:
        """The nearest declaration of each one that `cls` has, and does not declare."""
        for overload in overloads:
            above = [each for each in overload.family if cls.is_a(each.owner.name)]
            nearest = max(above, key=lambda each: len(each.owner.ancestors), default=None)
            yield from [nearest] if nearest and nearest.owner is not cls else []

    def _settle(self, overloads: list[Overload]) -> None:
        def oddness(overload: Overload) -> tuple[bool, int, int]:
            types = overload.method.parameters
            odd = sum(each.unboxed.name in _LESS_USUAL for each in types)
            return not overload.method.is_public, odd, len(types)

        order = [min(overloads, key=oddness)]
        earlier = {order[0]: set[Overload]()}
        for overload in sorted((x for x in overloads if x is not order[0]), key=oddness):
            graph = {
                x: earlier[x] | {overload}.intersection(self._before(x, [overload])) for x in order
            }
            graph[overload] = set(self._before(overload, order))
            try:
                if not self._can_be_redeclared(list(graph)) or self._is_unclear(overload, order):
                    raise CycleError
                TopologicalSorter(graph).prepare()
            except CycleError:
                self.apart.append(overload)
            else:
                earlier, order = graph, [*order, overload]
        # pyright wants those that a subclass adds after those that it inherits.
        kept = sorted((x for x in overloads if x in earlier), key=lambda x: x.depth)
        self.sharing.append(_in_order(kept, earlier))

    def _pairs(self, one: Overload, other: Overload) -> Iterator[list[tuple[Type, Type]]]:
        """Their parameters, for each number of arguments that both take."""
        most = max(len(one.method.parameters), len(other.method.parameters)) + _MOST_SPREAD
        for count in range(most):
            first, second = one.parameters(count), other.parameters(count)
            if first is not None and second is not None:
                yield list(zip(first, second, strict=True))

    def _is_unclear(self, overload: Overload, others: list[Overload]) -> bool:
        """Whether some arguments fit two of them, and nobody could say what comes back."""
        for other in (x for x in others if x.method.returns != overload.method.returns):
            for one, rival in permutations((overload, other)):
                if any(self._is_within(pairs) for pairs in self._pairs(one, rival)):
                    return True
        return False

    def _is_within(self, pairs: list[tuple[Type, Type]]) -> bool:
        return all(self._telling.is_within(narrow, wide) for narrow, wide in pairs)

    def _before(self, overload: Overload, others: list[Overload]) -> Iterator[Overload]:
        """Those of `others` that must be tried first."""
        for other in others:
            # As in Java, varargs come last.
            is_rest = other.is_spread and not overload.is_spread
            pairs = () if is_rest else self._pairs(other, overload)
            calls = (call for m in (*other.family, *other.shorter) for call in self._calls[m])
            if any(map(self._is_within, pairs)) or any(self._may_go_to(x, overload) for x in calls):
                yield other

    def _may_go_to(self, call: n.Call, overload: Overload) -> bool:
        arguments = [(x.type, self._facts.nulls.may_be_null(x)) for x in call.arguments]
        choices, last = [arguments], len(call.method.parameters) - 1
        if call.method in self._facts.spread and not call.is_listed:
            each = call.method.parameters[-1].element, True
            counts = range(len(overload.method.parameters) + _MOST_SPREAD)
            choices = [[*arguments[:last], *[each] * count] for count in counts]
        elif call.is_listed and call.method not in self._facts.spread:
            choices = [[*arguments[:last], (call.method.parameters[-1], False)]]
        return any(
            (wanted := overload.parameters(len(given))) is not None
            and all(
                (may_be_null and not type.is_primitive and not parameter.is_primitive)
                or self._telling.may_pass_for(type, parameter)
                for (type, may_be_null), parameter in zip(given, wanted, strict=True)
            )
            for given in choices
        )

    @cached_property
    def shared_by(self) -> dict[Method, list[Overload]]:
        """For each method that is picked at run time."""
        groups = (group for group in self.sharing if group[1:])
        return {m: group for group in groups for overload in group for m in overload.family}


def _is_same_default(first: n.Node, second: n.Node) -> bool:
    match first, second:
        case n.Literal(one), n.Literal(other):
            return repr(one) == repr(other)
        case n.Field(_, variable), n.Field(_, other_variable):
            return variable is other_variable
        case ((n.Box(a) | n.Cast(a) | n.Unary(_, a)), (n.Box(b) | n.Cast(b) | n.Unary(_, b))):
            return type(first) is type(second) and _is_same_default(a, b)
    return False


def _in_order(overloads: list[Overload], earlier: dict[Overload, set[Overload]]) -> list[Overload]:
    """Java's order, as far as it can be kept."""
    placed: list[Overload] = []
    while left := [each for each in overloads if each not in placed]:
        placed.append(next(each for each in left if earlier[each] <= {*placed}))
    return placed
