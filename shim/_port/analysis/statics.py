"""When static initializers run. Java waits for a class's first use, and Python need not if
nobody can tell."""

from __future__ import annotations

from collections.abc import Iterator

from ..library.inheritance import WITH_OWN_CONSTRUCTOR
from ..library.traits import is_immutable, touches_world
from ..model import nodes as n
from ..model.symbols import ClassInfo, Variable
from ..model.walking import children, code, symbol_of, walk
from .effects import Effects
from .names import can_name_a_constant
from .program import Program, classes_named, closure

_STATEMENTS_INSIDE = (n.Assign, n.Sequence, n.SwitchValue, n.InstanceOf)


def _is_constant(value: n.Expr) -> bool:
    """Whether it is there whatever happens: no null, and nothing that a program has computed."""
    match value:
        case n.Literal(constant):
            return constant is not None
        case n.Field(None, variable):
            return variable.constant is not None or not (variable.owner and variable.owner.is_own)
        case n.Box(operand) | n.Cast(operand):
            return _is_constant(operand)
        case n.Call():
            return not may_throw(value) and (value.has("nonnull") or value.method.is_constructor)
    return isinstance(value, (n.ClassLiteral, n.Lambda, n.Concat)) or value.type.is_primitive


def may_throw(node: n.Node) -> bool:
    """Of the node itself, and not of its parts."""
    match node:
        case n.Call(target, _, arguments):
            operands = [*filter(None, [target]), *arguments]
            return not (node.has("total") and all(map(_is_constant, operands)))
        case n.Binary("/" | "%", _, divisor) if node.type.is_integral:
            return not (isinstance(divisor, n.Literal) and divisor.value)
        case n.NewArray(lengths):
            sizes = (x.value if isinstance(x, n.Literal) else None for x in lengths)
            return not all(isinstance(size, int) and size >= 0 for size in sizes)
        case n.Cast():
            return not node.type.is_primitive
        case n.Field(target):
            return target is not None
    return isinstance(node, (n.Index, n.Length, n.NotNull, n.Throw, n.ForEach, n.Switch, n.With))


def _fits_class_body(node: n.Node, visible: set[Variable], is_deferred: bool = False) -> bool:
    """While its body runs, a class has no name yet. `visible` are the fields above."""
    match node:
        case n.Lambda(captures=captures, body=body):
            is_short = len(body) == 1 and isinstance(body[0], (n.Return, n.Evaluate))
            is_plain = not (node.type.cls and node.type.cls.is_own)
            inside = (_fits_class_body(statement, visible, True) for statement in body)
            return is_short and is_plain and not captures and all(inside)
        case _ if isinstance(node, _STATEMENTS_INSIDE):
            return False
        case _ if is_deferred:
            pass
        case n.Field(None, variable) if variable.owner and variable.owner.is_own:
            return variable in visible
        case n.Call(method=method) if method.owner.is_own:
            return False
        case n.Cast(type=type) | n.ClassLiteral(type) if type.cls and type.cls.is_own:
            return False
        case n.NewArray([_, _, *_]):
            visible = set()  # a comprehension cannot see them
        case n.Expr() if touches_world(node) or may_throw(node):
            return False
    return all(_fits_class_body(child, visible, is_deferred) for child in children(node))


def _is_own_class(node: n.Node) -> bool:
    match node:
        case n.Field(None, variable):
            return bool(variable.owner and variable.owner.is_own)
        case n.Call(method=method):
            return method.owner.is_own
    return False


def starts_with_its_heirs(cls: ClassInfo) -> bool:
    """An interface is initialized with a class only if it has a default method."""
    return not cls.is_interface or any(not (x.is_abstract or x.is_static) for x in cls.methods)


def started_before(cls: ClassInfo) -> Iterator[ClassInfo]:
    """The superclass, and then such interfaces, each after those that it extends."""
    for parent in cls.parents:
        yield from started_before(parent) if parent.is_interface else ()
        yield from [parent] if starts_with_its_heirs(parent) else ()


class Statics:
    def __init__(self, program: Program, effects: Effects) -> None:
        self._program, self._effects = program, effects
        self.simple_enums = {cls for cls in program.classes if self._is_simple_enum(cls)}
        self.lazy: set[ClassInfo] = set()
        self.order: list[ClassInfo] = []  # of the classes that are initialized on import
        self._plan()

    def _fits(self, node: n.Node, cls: ClassInfo, visible: set[Variable]) -> bool:
        named = (
            other for part in walk(node) for other in classes_named(part) if other and other.is_own
        )
        return _fits_class_body(node, visible) and not any(
            self._program.is_circular(cls, other) for other in named
        )

    def _is_simple_enum(self, cls: ClassInfo) -> bool:
        if cls.kind != "enum" or len(constructors := self._program.constructors(cls)) > 1:
            return False
        if cls.is_a(*WITH_OWN_CONSTRUCTOR):  # whose classes do not mix with Python's enum
            return False
        fields = self._program.declared(cls, n.FieldDecl)
        constants = [field for field in fields if field.variable.is_enum_constant]
        making = [*constructors, *self._program.initializers(cls, False)]
        return (
            all(
                isinstance(c.value, n.Call) and can_name_a_constant(c.variable.name)
                for c in constants
            )
            and all(
                self._fits(a, cls, set())
                for c in constants
                if isinstance(c.value, n.Call)
                for a in c.value.arguments
            )
            and not any(m.failure for m in (*constants, *making))
            and not any(map(_is_own_class, walk(*making)))
            and not any(symbol_of(member) in self._effects.worldly for member in making)
            and not any(isinstance(node, n.Throw) for node in walk(*making))
            and not any(constructor.method.is_varargs for constructor in constructors)
        )

    def deferred(self, cls: ClassInfo) -> list[n.FieldDecl | n.Initializer]:
        """The initializers that run after the class statement."""
        found: list[n.FieldDecl | n.Initializer] = []
        visible: set[Variable] = set()
        early = self._program.run_by_parents(cls)
        for member in self._program.initializers(cls, True):
            if member.failure:
                continue
            if isinstance(member, n.Initializer):
                found += [member] * bool(code(member.body))
            elif cls in self.simple_enums:
                found += [member] * (not member.variable.is_enum_constant)
            elif member.variable.constant is not None or (
                not found and member.variable not in early and self._fits(member, cls, visible)
            ):
                visible.add(member.variable)
            else:
                found.append(member)
        return found

    def is_spelled_out(self, field: n.FieldDecl) -> bool:
        """Whether a constant's own expression can stand in the class's body."""
        assert field.variable.owner
        fields = self._program.declared(field.variable.owner, n.FieldDecl)
        above = {
            f.variable for f in fields[: fields.index(field)] if f.variable.constant is not None
        }
        return _fits_class_body(field, above)

    def may_fail(self, cls: ClassInfo) -> bool:
        """Whether its deferred initializers may throw, which Java shows only at its first use."""
        return any(map(may_throw, walk(*self.deferred(cls), into_functions=False)))

    def _needs(self, cls: ClassInfo) -> set[ClassInfo] | None:
        """The classes that must be ready first, or None if the moment can be told."""
        starts = set(filter(None, map(symbol_of, self.deferred(cls))))
        if starts & self._effects.worldly:
            return None
        reached = closure(starts, self._program.uses)
        for member in reached:
            assert member.owner
            is_shared = (
                isinstance(member, Variable) and member.is_static and member.owner is not cls
            )
            is_fixed = (
                isinstance(member, Variable) and member.is_final and is_immutable(member.type)
            )
            if (is_shared and not is_fixed) or self._program.is_circular(cls, member.owner):
                return None
        return {m.owner for m in reached if m.owner and m.is_static} - {cls}

    def _plan(self) -> None:
        needs = {cls: self._needs(cls) for cls in self._program.classes if self.deferred(cls)}
        graph = {cls: (found or set()) & needs.keys() for cls, found in needs.items()}
        circular = {cls for cls in graph if cls in closure(graph[cls], graph)}
        telling = {cls for cls, found in needs.items() if found is None} | circular
        telling |= {cls for cls in graph if closure([cls], graph) & telling}
        classes = list(filter(starts_with_its_heirs, telling))
        self.lazy = telling | {
            cls for cls in self._program.classes if cls.is_a(*(c.name for c in classes))
        }
        self.simple_enums -= self.lazy
        eager = [cls for cls in graph if cls not in self.lazy]
        self.order = sorted(eager, key=lambda cls: len(closure([cls], graph)))
