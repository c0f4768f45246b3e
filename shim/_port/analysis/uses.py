"""What the program does with each container, as far as that could tell Python's from Java's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..library.containers import (
    COLLECTIONS,
    STREAM,
    Form,
    form_of,
    has_pythons_equality,
    held_by,
    is_marked,
    kind_of,
    making_of,
    view_of,
)
from ..library.signatures import key_of
from ..library.traits import search_in
from ..model import nodes as n
from ..model.symbols import NULL, Method, Variable
from ..model.walking import assigned, children, find, walk
from .flows import Flows, Origin, made_if_absent, passed_on
from .local_classes import made_later
from .writes import Writes

if TYPE_CHECKING:
    from .facts import Facts


@dataclass(frozen=True)
class Use:
    """One that Python's containers can have too. By default it only looks at the container."""

    value: n.Expr
    site: n.Node
    idiom: str = ""  # for the site
    is_for_all: bool = False  # the idiom is right for the shim's classes too
    changes: bool = False
    is_exclusive: bool = False  # the shim's classes need other code
    shows_order: bool = False
    keeps_held: bool = True  # its elements stay where we follow them
    needs_marks: bool = False
    fills: bool = False  # with elements that may lack their boxes
    during: tuple[n.Node, ...] = ()  # what runs while it is gone through
    allows: Callable[[Origin], bool] = lambda _: True


def _refused(value: n.Expr, site: n.Node) -> Use:
    return Use(value, site, allows=lambda _: False)


def _is_changeable(origin: Origin) -> bool:
    return not (origin.making and origin.making.is_fixed)


def is_inert(value: n.Expr | None) -> bool:
    """Whether it can be evaluated at any time, and twice."""
    match value:
        case n.Box(operand) | n.Cast(operand, True):
            return is_inert(operand)
        case n.Field(target):
            return target is None or isinstance(target, n.This)
    return isinstance(value, (n.Local, n.Literal))


def loop_body_of(call: n.Call, writes: Writes) -> n.Lambda | None:
    """The function of a `forEach` that can be a loop."""
    match call:
        case n.Call(target, method, [n.Lambda() as function]) if target and call.signature:
            is_each = method.name == "forEach" and target.type.is_a(*COLLECTIONS)
            returns = any(find(n.Return, *function.body, into_functions=False))
            is_in_order = is_inert(target) or not function.captures
            is_super = isinstance(target, n.This)
            if not (is_each and is_in_order) or returns or is_super:
                return None
            # Unlike a loop, `forEach` also throws for a change in its last round.
            changes = any(writes.may_write(x, target) for x in find(n.Call, *function.body))
            return None if changes or any(made_later(*function.body)) else function
    return None


def entry_reads(loop: n.ForEach) -> dict[n.Call, int] | None:
    """Each `getKey` (0) and `getValue` (1) of the loop's variable, if it has no other use."""
    uses = {use for use in find(n.Local, *loop.body) if use.variable is loop.variable}
    names = ("getKey", "getValue")
    calls = [x for x in find(n.Call, *loop.body) if x.target in uses and x.method.name in names]
    is_all = uses == {call.target for call in calls}
    return {call: names.index(call.method.name) for call in calls} if is_all else None


def _may_see_a_new_value(loop: n.ForEach, reads: dict[n.Call, int], writes: Writes) -> bool:
    """Whether a `getValue` may follow a change to the map, which an entry shows and a pair not."""
    values = {read for read, part in reads.items() if part}
    if not values.isdisjoint(walk(*find(n.Lambda, *loop.body), *find(n.ClassDecl, *loop.body))):
        return True
    calls = list(_in_order(*loop.body))
    last = max((at for at, call in enumerate(calls) if call in values), default=0)
    return any(writes.may_write(call, loop.iterable) for call in calls[:last])


def _in_order(*roots: n.Node) -> Iterator[n.Call]:
    """The calls as they may run: each after its operands, and those of a loop twice."""
    for node in roots:
        if isinstance(node, (n.Loop, n.ForEach)):
            yield from [*find(n.Call, node)] * 2
        else:
            yield from _in_order(*children(node))
            yield from [node] if isinstance(node, n.Call) else ()


def _is_sum(function: n.Expr) -> bool:
    match function:
        case n.Lambda(parameters, [n.Return(result)]) if result:
            first, *rest = (
                x for x in find(n.Expr, result) if not isinstance(x, (n.Box, n.NotNull))
            )
            is_call = isinstance(first, n.Call) and str(first.method).startswith(_SUMS)
            is_plus = isinstance(first, n.Binary) and first.operator == "+"
            operands = tuple(x.variable if isinstance(x, n.Local) else None for x in rest)
            return (is_call or is_plus) and operands == parameters and first.type.is_integral
    return False


_SUMS = ("Integer.sum(", "Long.sum(")


class Uses:
    def __init__(self, facts: Facts, flows: Flows) -> None:
        self._facts, self._program, self._flows = facts, facts.program, flows
        self.all: list[Use] = []
        self._parents: dict[n.Node, n.Node] = {}
        self._results: dict[n.Node, Method] = {}  # by `return`
        self._inner_makers = set[n.Expr]()  # their results go straight into a map that we follow
        for method, declared in self._program.methods.items():
            returns = find(n.Return, *declared.body, into_functions=False)
            self._results |= dict.fromkeys(returns, method)
        for parent in walk(*(unit.declaration for unit in self._program.units)):
            for child in children(parent):
                self._parents[child] = parent
                if isinstance(child, n.Expr):
                    self._note(parent, child)

    def _note(self, parent: n.Node, value: n.Expr) -> None:
        if is_container := kind_of(value.type):
            self._flows.note_source(value)
        if self._is_moved(parent, value):
            return
        if view := view_of(value):
            self.all += self._of_view(parent, value, *view)
        elif (is_container or value.type.is_a(*COLLECTIONS)) and value not in self._inner_makers:
            self.all.append(self._use(parent, value) or _refused(value, parent))

    def _sinks(self, parent: n.Node, value: n.Expr) -> list[Variable | Method]:
        match parent:
            case n.Declare(variable) | n.FieldDecl(variable):
                return [variable]
            case n.Assign(n.Local(variable) | n.Field(_, variable), given) if given is value:
                return [variable]
            case n.Return() if parent in self._results:
                return [self._results[parent]]
            case n.Call(_, method, arguments) if method in self._program.methods:
                parameters = self._program.methods[method].parameters
                count = len(parameters) - (parent.is_listed or method in self._facts.spread)
                pairs = zip(parameters[:count], arguments, strict=False)
                return [parameter for parameter, argument in pairs if argument is value]
        return []

    def _container_taking(self, parent: n.Node, value: n.Expr) -> n.Expr | None:
        match parent:
            case n.Assign(n.Index(array), given) if given is value:
                return array
            case n.NewArray(_, elements) if value in elements:
                return parent
            case n.Call(target, _, arguments) if value in arguments:
                if (form := form_of(parent)) and form.stores and value is arguments[-1]:
                    return target
                is_display = (making := making_of(parent)) and making.idiom == "display"
                return parent if is_display and kind_of(parent.type) == "list" else None
        return None

    def _is_moved(self, parent: n.Node, value: n.Expr) -> bool:
        """Notes where it goes. Gives whether we follow it there, so that this is no use."""
        sinks, container = self._sinks(parent, value), self._container_taking(parent, value)
        followed = [sink for sink in sinks if sink in self._flows.followed]
        for sink in followed:
            self._flows.flow(value, sink)
        if container and kind_of(container.type):
            self._flows.store(container, value)
            held = held_by(container.type)
            self.all += [] if held and kind_of(held) else [_refused(value, parent)]
        if view_of(value) or not kind_of(value.type):
            return False
        is_target = isinstance(parent, n.Assign) and value is parent.target
        is_passed = value in passed_on(parent) or self._is_default(parent, value)
        is_kept = bool(followed) or bool(container and kind_of(container.type))
        if sinks or container:
            return is_kept
        return is_target or (
            is_passed and isinstance(parent, n.Expr) and bool(kind_of(parent.type))
        )

    @staticmethod
    def _is_default(parent: n.Node, value: n.Expr) -> bool:
        form = isinstance(parent, n.Call) and form_of(parent)
        return bool(form and form.idiom == "dict_get" and value is children(parent)[-1])

    def _of_view(self, parent: n.Node, view: n.Expr, whole: n.Expr, idiom: str) -> Iterator[Use]:
        if isinstance(parent, n.ForEach) and idiom == "items":
            reads = entry_reads(parent)
            if reads and _may_see_a_new_value(parent, reads, self._facts.writes):
                reads = None
            use = None if reads is None else Use(view, parent, shows_order=True, during=parent.body)
            for call in (
                call for call, part in (reads or {}).items() if part and kind_of(call.type)
            ):
                self._flows.redirect(call, whole)
        else:
            use = self._use(parent, view, whole if idiom == "same_name" else None)
        assert isinstance(view, n.Call)
        use = None if self._program.overriders.get(view.method) else use
        if (
            use is None
            or use.changes
            or use.idiom in ("is_equal", "compared", "printed")
            or (idiom == "items" and not isinstance(parent, n.ForEach))
        ):
            yield _refused(whole, parent)
        else:
            is_exclusive = use.is_exclusive or (use.needs_marks and is_marked(view.type))
            yield replace(use, value=whole, is_exclusive=is_exclusive)
            is_for_all = isinstance(parent, n.ForEach) and idiom != "same_name"
            yield Use(whole, view, idiom, is_for_all)

    def _use(self, site: n.Node, value: n.Expr, holder: n.Expr | None = None) -> Use | None:
        """`holder` is the map of which `value` has the values."""
        match site:
            case n.Evaluate() | n.Length():
                return Use(value, site)
            case n.Binary(_, left, right) if NULL in (left.type, right.type):
                return Use(value, site)
            case n.Operation("is" | "is not", _, n.Literal(None)):
                return Use(value, site)
            case n.Operation("==" | "!=", left, right):
                return self._compared(site, value, left, right)
            case n.ForEach(_, variable, _, body):
                return self._looped(site, value, variable, body, holder)
            case n.Index(array, index) if array is value:
                return self._indexed(site, value, index)
            case n.Concat():
                return self._printed(site, value)
            case n.Call() if site.target is value:
                return self._as_target(site, value, holder)
            case n.Call():
                return self._as_argument(site, value)
        return None

    def _looped(
        self, site: n.Node, value: n.Expr, variable: Variable, body: n.Body, holder: n.Expr | None
    ) -> Use | None:
        is_followed = variable in self._flows.followed
        if is_followed:
            self._flows.load(holder or value, variable)
        if kind_of(value.type) == "bytes":  # Python's are unsigned
            return None
        during = () if value.type.is_array else body
        return Use(value, site, shows_order=True, keeps_held=is_followed, during=during)

    def _indexed(self, site: n.Index, value: n.Expr, index: n.Expr) -> Use | None:
        around, indexes = self._parents[site], self._facts.indexes
        if kind_of(value.type) == "bytes":
            return None
        return Use(
            value,
            site,
            changes=isinstance(around, n.Assign) and around.target is site,
            keeps_held=bool(kind_of(site.type)),
            allows=lambda origin: (
                not origin.site or indexes.is_inside(site, value, index, origin.site)
            ),
        )

    def _printed(self, site: n.Node, value: n.Expr) -> Use | None:
        if value.type.is_array:
            return None
        has_floats = any(part.unboxed.name == "float" for part in value.type.parts())
        return Use(
            value, site, "printed", shows_order=True, needs_marks=has_floats, keeps_held=False
        )

    def _compared(self, site: n.Node, value: n.Expr, left: n.Expr, right: n.Expr) -> Use | None:
        kinds, parts = {kind_of(left.type), kind_of(right.type)}, left.type.arguments
        is_alike = len(kinds) == 1 and kinds <= {"list", "set", "dict"}
        if not (is_alike and parts and parts == right.type.arguments):
            return None
        idiom = "is_equal" if isinstance(site, n.Call) else "compared"
        return Use(value, site, idiom) if all(map(has_pythons_equality, parts)) else None

    def _as_argument(self, call: n.Call, value: n.Expr) -> Use | None:
        method, kind = call.method, kind_of(value.type)
        is_spread = method.is_varargs and not call.is_listed and value is call.arguments[-1]
        if is_spread and (
            method in self._facts.spread or (call.signature and not call.has("wraps"))
        ):
            return None if kind == "bytes" else Use(value, call, keeps_held=False)
        if call.has("compares") and len(operands := children(call)) == 2:
            return self._compared(call, value, *(x for x in operands if isinstance(x, n.Expr)))
        if call.has("raw") and kind == "bytes":
            return Use(value, call)
        if call.has("orders"):
            marks = is_marked(value.type)
            use = Use(value, call, changes=True, needs_marks=marks, keeps_held=False)
            return replace(use, allows=_is_changeable)
        if call.has("copies") or call.has("sorts"):
            shows_order = call.has("copies") or not _has_total_order(value)
            return Use(
                value,
                call,
                shows_order=shows_order,
                keeps_held=False,
                needs_marks=not call.has("field"),
            )
        is_printed = call.signature and {"print", "string_of", "append"} & {*call.signature.idioms}
        return self._printed(call, value) if is_printed else None

    def _as_target(self, call: n.Call, value: n.Expr, holder: n.Expr | None) -> Use | None:
        key = key_of(call.method)
        if not call.signature or self._program.overriders.get(call.method):
            is_objects = call.signature and key in ("equals(Object)", "toString()")
            if not is_objects:
                return None
        if form := form_of(call):
            return self._in_form(call, value, form)
        if (function := loop_body_of(call, self._facts.writes)) and isinstance(
            self._parents[call], n.Evaluate
        ):
            return Use(value, call, shows_order=True, keeps_held=False, during=function.body)
        if key == "stream()":
            return self._streamed(call, value)
        if key == "equals(Object)":
            return self._compared(call, value, value, call.arguments[0])
        if call.signature and "to_array" in call.signature.idioms:
            return Use(value, call, shows_order=True, keeps_held=False, needs_marks=True)
        return self._printed(call, value) if key == "toString()" else None

    def _streamed(self, call: n.Call, value: n.Expr) -> Use | None:
        """Only where the stream ends in the same expression, since it is lazy."""
        last = call
        while last.type.is_a(STREAM):
            if not isinstance(outer := self._parents[last], n.Call) or outer.target is not last:
                return None
            last = outer
        if last.method.name in ("iterator", "spliterator"):
            return None
        use = Use(value, call, "streamed", shows_order=True, keeps_held=False, needs_marks=True)
        return replace(use, during=(last,), is_exclusive=is_marked(value.type))

    def _can_swap(self, first: n.Expr, second: n.Expr) -> bool:
        if assigned(first, second) or not (is_inert(first) or is_inert(second)):
            return False
        has_field = isinstance(first, n.Field) and not first.variable.is_final
        has_field |= isinstance(second, n.Field) and not second.variable.is_final
        return not (has_field and self._facts.effects.may_change_objects(first, second))

    def _in_form(self, call: n.Call, value: n.Expr, form: Form) -> Use | None:
        if form.is_statement and not isinstance(self._parents[call], n.Evaluate):
            return None
        is_shared = form.is_for_all or form.idiom == "item_at"
        use = Use(value, call, form.idiom, form.is_for_all, form.changes, not is_shared)
        if form.changes:
            use = replace(use, allows=_is_changeable)
        if form.gives_held and not kind_of(call.type):
            use = replace(use, keeps_held=False)
        found = self._seeking(call, use) if form.seeks else use
        check = getattr(self, f"_check_{form.idiom}", None)
        return check(call, found) if check and found else found

    def _seeking(self, call: n.Call, use: Use) -> Use | None:
        search, sought = search_in(call), call.arguments[0]
        if use.idiom == "is_in" and not self._can_swap(use.value, sought):
            return None
        is_held = search and (sought.type == NULL or search.sought.is_a(search.held.name))
        if not (search and is_held and has_pythons_equality(search.held)):
            use = replace(use, allows=lambda origin: not origin.site and use.idiom != "is_in")
        if use.idiom == "same_name" or not self._facts.nulls.may_be_null(sought):
            is_null = self._facts.nulls.may_be_null(sought)
            return replace(use, allows=_both(use.allows, _is_changeable)) if is_null else use
        # Some of Java's throw for a null, and only their own methods know.
        allows = _both(use.allows, _is_changeable)
        return replace(use, is_for_all=False, is_exclusive=True, allows=allows)

    def _check_item_at(self, call: n.Call, use: Use) -> Use:
        indexes, [index] = self._facts.indexes, call.arguments
        if indexes.is_inside(call, use.value, index):
            return replace(use, idiom="item", is_for_all=True)

        def throws_alike(origin: Origin) -> bool:
            return not (isinstance(origin.site, n.Call) and origin.site.has("wraps"))

        return replace(use, allows=throws_alike)

    def _check_set_item(self, call: n.Call, use: Use) -> Use | None:
        is_map = use.value.type.is_a("java.util.Map")
        is_inside = is_map or self._facts.indexes.is_inside(call, use.value, call.arguments[0])
        return use if is_inside else None

    def _check_list_insert(self, call: n.Call, use: Use) -> Use | None:
        return use if isinstance(at := call.arguments[0], n.Literal) and at.value == 0 else None

    def _check_list_extend(self, call: n.Call, use: Use) -> Use:
        self._flows.hold_javas(use.value)
        return replace(use, fills=True)

    _check_update = _check_list_extend

    def _check_list_sort(self, call: n.Call, use: Use) -> Use:
        return replace(use, needs_marks=True, keeps_held=False)

    def _check_set_default(self, call: n.Call, use: Use) -> Use | None:
        """Java takes a null value for none."""
        if call.method.name == "computeIfAbsent":
            if (made := made_if_absent(call)) is None:
                return None
            self._flows.store(use.value, made)
            self._inner_makers.add(made)
        held = held_by(use.value.type)
        return use if held and not self._facts.own_nulls.may_be_held(held) else None

    def _check_dict_add(self, call: n.Call, use: Use) -> Use | None:
        key, amount, function = call.arguments
        nulls = self._facts.own_nulls
        is_plain = not (nulls.may_be_null(amount) or nulls.may_be_held(amount.type))
        is_steady = is_inert(use.value) and self._can_swap(use.value, key) and not assigned(amount)
        if self._facts.effects.may_change_objects(amount):
            return None
        return replace(use, fills=True) if is_plain and is_steady and _is_sum(function) else None


def _has_total_order(value: n.Expr) -> bool:
    """Whether only equal elements tie, so that it cannot show which came first."""
    keys = value.type.arguments[:1]
    return bool(keys) and (keys[0].is_box or keys[0].is_a("java.lang.String", "java.lang.Enum"))


def _both(
    first: Callable[[Origin], bool], second: Callable[[Origin], bool]
) -> Callable[[Origin], bool]:
    return lambda origin: first(origin) and second(origin)
