"""Whether some code may change a collection that is being gone through."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from ..library.containers import COLLECTIONS, view_of
from ..library.traits import is_functional, is_vague
from ..model import nodes as n
from ..model.symbols import ClassInfo, Method, Type, Variable
from ..model.walking import find
from .program import Program, closure

_ENTRY, _MAP = "java.util.Map$Entry", "java.util.Map"


def whole_of(collection: n.Expr) -> n.Expr:
    """The map, if it is a view of one."""
    return view[0] if (view := view_of(collection)) else collection


def written_by(call: n.Call) -> Iterator[n.Expr]:
    """The collection, or the entry, that a library's method changes."""
    if call.method.owner.is_own or call.method.is_constructor or call.effect == "reads":
        return
    if call.method.name in ("forEach", "toArray", "stream", "iterator"):
        return
    is_helper = call.method.owner.name == "java.util.Collections" and not call.type.cls
    for each in call.arguments[:1] if is_helper else filter(None, [call.target]):
        if each.type.is_a(*COLLECTIONS, _ENTRY):
            yield whole_of(each)


def _may_be_one(first: Type, second: Type) -> bool:
    is_related = first.is_a(second.name) or second.is_a(first.name)
    if not (is_related or (first.is_a(_ENTRY) and second.is_a(_MAP))):
        return False
    return len(first.arguments) != len(second.arguments) or all(
        any(x.variable or x.wildcard or is_vague(x) for x in pair) or pair[0].name == pair[1].name
        for pair in zip(first.arguments, second.arguments, strict=True)
    )


class Writes:
    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def _calls(self) -> dict[Method, list[n.Call]]:
        """Those in each method's body, and in the lambdas that implement it."""
        found = defaultdict[Method, list[n.Call]](list)
        bodies: list[n.MethodDecl | n.Lambda] = [*self._program.methods.values()]
        for each in (*bodies, *self._program.all(n.Lambda)):
            found[each.method] += find(n.Call, *each.body)
        return found

    @cached_property
    def _implemented(self) -> dict[ClassInfo | None, list[Method]]:
        """By functional interface, its method if the program gives that a body."""
        found = defaultdict[ClassInfo | None, list[Method]](list)
        for method in (*self._program.with_lambdas, *self._program.overriders):
            found[method.owner] += [method] if is_functional(method.owner) else []
        return found

    def _started_by(self, call: n.Call) -> Iterator[Method]:
        """Its own method, and that of each stored function which it hands to a library."""
        yield call.method
        for argument in () if call.method.owner.is_own else call.arguments:
            if not isinstance(argument, n.Lambda):
                yield from self._implemented.get(argument.type.cls, ())

    @cached_property
    def _callees(self) -> dict[Method, set[Method]]:
        found = {
            method: {each for call in calls for each in self._started_by(call)}
            for method, calls in self._calls.items()
        }
        for method, overriders in self._program.overriders.items():
            found.setdefault(method, set()).update(overriders)
        return found

    @cached_property
    def _written(self) -> dict[Method, list[n.Expr]]:
        pairs = self._calls.items()
        return {method: [x for call in calls for x in written_by(call)] for method, calls in pairs}

    def _whole(self, collection: n.Expr) -> n.Expr:
        """The same as `whole_of`, for a view in a variable too."""
        if isinstance(collection, (n.Local, n.Field)):
            values = self._program.writes.get(collection.variable, ())
            collection = next(filter(view_of, values), collection)
        return whole_of(collection)

    def _maker(self, collection: n.Expr) -> Variable | None:
        """Its variable, if that is only ever given a new object."""
        if not isinstance(collection, (n.Local, n.Field)):
            return None
        variable = collection.variable
        values = self._program.writes.get(variable)
        is_given = variable.is_settable or variable in self._program.parameters
        are_new = values and all(isinstance(x, n.Call) and x.method.is_constructor for x in values)
        return variable if are_new and not is_given else None

    def _may_be_same(self, written: n.Expr, collection: n.Expr) -> bool:
        first, second = self._maker(written), self._maker(collection)
        if first and second:
            return first is second
        for made, other in ((first, collection), (second, written)):
            if made and not made.owner and self._is_older(other):
                return False
        return _may_be_one(written.type, collection.type)

    def _is_older(self, value: n.Expr) -> bool:
        """Whether its method cannot have made it, as with an argument or a field's list."""
        match value:
            case n.Local(variable):
                return self._program.is_argument(variable)
            case n.Call():
                return value.has("field")
        return False

    def may_write(self, call: n.Call, collection: n.Expr) -> bool:
        """By itself, or by what it runs of the program."""
        collection = self._whole(collection)
        if any(self._may_be_same(self._whole(each), collection) for each in written_by(call)):
            return True
        reached = closure(self._started_by(call), self._callees)
        inside = (each for method in reached for each in self._written.get(method, ()))
        return any(self._may_be_same_inside(self._whole(each), collection) for each in inside)

    def _may_be_same_inside(self, written: n.Expr, collection: n.Expr) -> bool:
        """Another method's parameter may be anything, and its new local is not the collection."""
        first, second = self._maker(written), self._maker(collection)
        if first and (second or not first.owner):
            return first is second
        return _may_be_one(written.type, collection.type)
