"""Writes classes, methods and fields."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Sequence

from ..analysis.facts import Facts
from ..analysis.names import INITIALIZED
from ..analysis.nesting import moved_classes
from ..analysis.spelling import identifier, snake_case
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Variable
from ..model.walking import find, locals_in, walk
from ..passes.fields import STATIC_INITIALIZER
from .annotations import Annotations
from .boundary import Boundary
from .javadoc import documented
from .literals import comment, docstring, quoted
from .local_names import name_locals
from .namespace import Namespace
from .statements import Lines, StatementWriter, suite

TOO_DEEP = "code that is nested more deeply than Python allows"


def _compiles(lines: Lines) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile("\n".join(suite("class _", lines)), "", "exec")
    except (RecursionError, MemoryError):
        return False
    except SyntaxError as error:
        if "too many" not in error.msg:
            raise
        return False
    return True


def _needs_no_scope(initializer: n.MethodDecl) -> bool:
    """Whether its statements can stand in the module, right after the class."""
    statements = (s for s in walk(*initializer.body, into_functions=False) if isinstance(s, n.Stmt))
    are_simple = all(isinstance(s, (n.Evaluate, n.With, n.Comment)) for s in statements)
    return are_simple and not locals_in(initializer)


def _quoting(declared: n.Declaration) -> Lines:
    return [comment(line) for line in declared.java.split("\n") if declared.java]


class DeclarationWriter(StatementWriter):
    def __init__(self, facts: Facts, namespace: Namespace) -> None:
        super().__init__(namespace)
        self._facts, self.annotations = facts, Annotations(facts, namespace)
        self._boundary = Boundary(facts, namespace)
        self._moved: set[ClassInfo] = set()
        self._afterwards: dict[ClassInfo, Lines] = {}
        self.too_deep: list[Member] = []

    def _name_locals(self, scope: n.Node) -> None:
        annotated, nulls = self._facts.representations.annotated, self._facts.shown_nulls

        def likeness(variable: Variable) -> Hashable:
            type = annotated(variable)
            return type, type.plain, nulls.is_nullable(variable)

        name_locals(scope, self.namespace, likeness)

    def _doc(
        self, declared: n.Declaration, parameters: Sequence[Variable] | None
    ) -> tuple[str, ...]:
        spelled = snake_case if self.namespace.is_snake_case else identifier
        names = None if parameters is None else {each.name: each.python for each in parameters}
        return documented(declared.doc, spelled, names)

    def declaration(self, node: n.Declaration) -> Lines:
        match node:
            case n.FieldDecl():
                return self._field(node)
            case n.MethodDecl():
                return self._method(node)
            case n.ClassDecl(cls) if cls.nesting == "member":
                return [] if cls in self._moved else self._class(node)
        assert isinstance(node, n.ClassDecl)
        inner = {each.cls: each for each in find(n.ClassDecl, node)}
        moved = [x for x in moved_classes(node.cls, self._facts.statics.simple_enums) if x in inner]
        self._moved.update(moved)
        lines = self.body(node.members) if node.cls.form == "module" else self._class(node)
        lines += [line for cls in moved for line in self._class(inner[cls])]
        eager = [cls for cls in self._afterwards if cls.path[0] is node.cls]
        order = {cls: place for place, cls in enumerate(self._facts.statics.order)}
        for cls in sorted(eager, key=lambda cls: order.get(cls, -1)):
            lines += self._afterwards.pop(cls)
        return lines

    def _base(self, base: n.Expr, cls: ClassInfo) -> str:
        if not isinstance(base, n.ClassRef):
            return self.text(base)
        is_sibling = (
            cls.nesting == "member" and cls not in self._moved and base.cls.path[0] is cls.path[0]
        )
        return base.cls.python if is_sibling else self.namespace.reference(base.cls, "base")

    def _arguments(self, base: n.Expr, cls: ClassInfo) -> str:
        """A base is evaluated, so what may have no name yet is quoted."""
        for parent in (each for each in cls.parent_types if each.cls and each.arguments):
            assert parent.cls
            place = self._facts.library.place(parent.cls)
            count = len(getattr(place and place.python, "__parameters__", ()))
            is_given = place and isinstance(base, n.Imported) and place.path == (base.name,)
            is_own = isinstance(base, n.ClassRef) and base.cls is parent.cls
            if is_own or (count == len(parent.arguments) and is_given):
                texts = zip(
                    parent.arguments, map(self.annotations.of, parent.arguments), strict=True
                )
                listed = (
                    x if each.variable or (x.islower() and x.isalpha()) else quoted(x)
                    for each, x in texts
                )
                return f"[{', '.join(listed)}]"
        return ""

    def _class(self, declared: n.ClassDecl) -> Lines:
        cls, names = declared.cls, self.namespace
        decorators = self._boundary.of_class(declared) + list(map(self.text, declared.decorators))
        if cls in self._moved and cls.outer and cls.outer.form != "module":
            decorators.insert(
                0, f"{names.imported('shim.java', 'nested_in')}({names.reference(cls.outer)})"
            )
        bases = [self._base(base, cls) + self._arguments(base, cls) for base in declared.bases]
        if not cls.is_local:
            names.import_at_top()
        if cls.type_variables:
            variables = ", ".join(map(self.annotations.variable, cls.type_variables))
            bases.append(f"{names.imported('typing', 'Generic')}[{variables}]")
        bases += self._boundary.metaclass(declared)
        header = f"class {cls.python}" + (f"({', '.join(bases)})" if bases else "")
        lines = suite(header, self.docstring_of(declared) + self.body(declared.members))
        return [*(f"@{decorator}" for decorator in decorators), *lines]

    def docstring_of(self, declared: n.ClassDecl) -> Lines:
        return docstring(self._doc(declared, declared.components))

    def _field(self, field: n.FieldDecl) -> Lines:
        variable, owner = field.variable, field.variable.owner
        assert owner
        self._name_locals(field)
        lines = [comment(line) for line in self._doc(field, None)] + (
            _quoting(field) if field.failure else []
        )
        value = f" = {self.text(field.value)}" if field.value else ""
        if not owner.is_local:
            self.namespace.import_at_top()
        # `once` finds by their annotations the fields that wait for it.
        is_awaited = owner in self._facts.statics.lazy and variable in self._facts.unset_fields
        is_told = variable.is_static and variable.is_final and value and not is_awaited
        is_told = is_told and not variable.type.arguments
        if is_told or variable.is_made_up:
            return [*lines, variable.python + value]
        kind = self.annotations.of_symbol(variable)
        kind = (
            f"{self.namespace.imported('typing', 'ClassVar')}[{kind}]"
            if variable.is_static and owner.form != "module"
            else kind
        )
        return [*lines, f"{variable.python}: {kind}{value}"]

    def _decorators(self, declared: n.MethodDecl) -> Lines:
        method, imported = declared.method, self.namespace.imported
        if method.name == STATIC_INITIALIZER and method.python == INITIALIZED:
            return [imported("shim.java", "once")]
        if method.is_constructor and not method.python.startswith("__"):
            return [imported("shim.java", "constructor")]
        if method.is_abstract and method not in self._facts.callables and method.position is None:
            return [imported("abc", "abstractmethod")]
        is_static = method.is_static and method.owner.form != "module"
        return [imported("builtins", "staticmethod")] if is_static else []

    def _dispatcher(self, declared: n.MethodDecl) -> Lines:
        anything, method = self.namespace.imported("typing", "Any"), declared.method
        listed = f"{'self, ' * (not method.is_static)}*args: {anything}, **kwargs: {anything}"
        decorators = [*self._decorators(declared), self.namespace.imported("shim.java", "dispatch")]
        header = f"def {method.python}({listed}) -> {'None' if method.is_constructor else anything}"
        return [*(f"@{decorator}" for decorator in decorators), *suite(header, [], "...")]

    def _header(self, declared: n.MethodDecl) -> str:
        method, annotations = declared.method, self.annotations
        typed = [f"{p.python}: {annotations.of_symbol(p)}" for p in declared.parameters]
        for index, value in enumerate(declared.defaults, -len(declared.defaults)):
            typed[index] += f" = {self.text(value)}"
        if (method.inherited or method) in self._facts.spread:
            rest = declared.parameters[-1]
            typed[-1] = f"*{rest.python}: {annotations.of(rest.type.element)}"
        receiver = [declared.receiver.python] if declared.receiver else []
        name = "__call__" if method in self._facts.callables else method.python
        listed = self.parameters(receiver + typed, declared.captures)
        return f"def {name}({listed}) -> {annotations.of_symbol(method)}"

    def _method(self, declared: n.MethodDecl) -> Lines:
        method, is_outermost = declared.method, not declared.method.owner.is_local
        if declared.is_dispatcher:
            return self._dispatcher(declared)
        if is_outermost:
            self._name_locals(declared)
        lines = [] if declared.failure else self.body(declared.body)
        late = self.namespace.take_late_imports() if is_outermost else []
        if method.name == STATIC_INITIALIZER and method.python != INITIALIZED:
            is_plain = not late and _needs_no_scope(declared)
            call = self.text(n.Apply(n.Attribute(n.ClassRef(method.owner), method.python)))
            self._afterwards[method.owner] = lines if is_plain else [call]
            if is_plain:
                return []
        header, failure = self._header(declared), declared.failure
        if is_outermost and not failure and not _compiles(suite(header, lines)):
            self.too_deep.append(method)
            failure = f"cannot port {TOO_DEEP}"
        if method.is_abstract and method not in self._facts.callables:
            lines = ["raise NotImplementedError"]
        if failure:
            late, lines = [], [*_quoting(declared), f"raise NotImplementedError({quoted(failure)})"]
        first = docstring(self._doc(declared, declared.parameters))
        lines = first + self.globals_of(declared.body) + late + ([""] if late else []) + lines
        wrappers = (
            [] if method.position is None else [self.namespace.imported("typing", "overload")]
        )
        wrappers += map(self.text, declared.decorators)
        wrappers += self._decorators(declared) + self._boundary.of_method(declared)
        decorators = [f"@{decorator}" for decorator in wrappers]
        return decorators + suite(header, lines, "..." if method.is_abstract else "pass")
