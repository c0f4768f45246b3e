"""Writes classes, methods and fields."""

from __future__ import annotations

import warnings

from ..analysis.facts import Facts
from ..analysis.names import INITIALIZED
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member
from ..model.walking import locals_in, walk
from ..passes.fields import STATIC_INITIALIZER
from .annotations import Annotations
from .boundary import Boundary
from .literals import comment, docstring, quoted
from .local_names import name_locals
from .namespace import Namespace
from .nesting import moved_classes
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

    def declaration(self, node: n.Declaration) -> Lines:
        match node:
            case n.FieldDecl():
                return self._field(node)
            case n.MethodDecl():
                return self._method(node)
            case n.ClassDecl(cls) if cls.nesting == "member":
                return [] if cls in self._moved else self._class(node)
        assert isinstance(node, n.ClassDecl)
        moved = moved_classes(node, self._facts.statics.simple_enums)
        self._moved |= {declared.cls for declared in moved}
        lines = [line for declared in (node, *moved) for line in self._class(declared)]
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

    def _class(self, declared: n.ClassDecl) -> Lines:
        cls, names = declared.cls, self.namespace
        decorators = self._boundary.of_class(declared) + list(map(self.text, declared.decorators))
        if cls in self._moved and cls.outer:
            decorators.insert(
                0, f"{names.imported('shim.java', 'nested_in')}({names.reference(cls.outer)})"
            )
        bases = [self._base(base, cls) for base in declared.bases]
        if not cls.is_local:
            names.import_at_top()
        if cls.type_parameters:
            variables = ", ".join(map(names.type_variable, cls.type_parameters))
            bases.append(f"{names.imported('typing', 'Generic')}[{variables}]")
        bases += self._boundary.metaclass(declared)
        header = f"class {cls.python}" + (f"({', '.join(bases)})" if bases else "")
        lines = suite(header, docstring(declared.doc) + self.body(declared.members))
        return [*(f"@{decorator}" for decorator in decorators), *lines]

    def _field(self, field: n.FieldDecl) -> Lines:
        variable, owner = field.variable, field.variable.owner
        assert owner
        name_locals(field, self.namespace)
        lines = [comment(line) for line in field.doc] + (_quoting(field) if field.failure else [])
        value = f" = {self.text(field.value)}" if field.value else ""
        if not owner.is_local:
            self.namespace.import_at_top()
        # `once` finds by their annotations the fields that wait for it.
        is_awaited = (
            owner in self._facts.statics.lazy and variable in self._facts.program.unset_fields
        )
        is_told = variable.is_static and variable.is_final and value and not is_awaited
        if is_told or variable.is_made_up:
            return [*lines, variable.python + value]
        kind = self.annotations.of_symbol(variable)
        kind = (
            f"{self.namespace.imported('typing', 'ClassVar')}[{kind}]"
            if variable.is_static
            else kind
        )
        return [*lines, f"{variable.python}: {kind}{value}"]

    def _decorators(self, declared: n.MethodDecl) -> Lines:
        method, imported = declared.method, self.namespace.imported
        if method.name == STATIC_INITIALIZER and method.python == INITIALIZED:
            return [imported("shim.java", "once")]
        if method.is_constructor and not method.python.startswith("__"):
            return [imported("shim.java", "constructor")]
        if method.is_abstract and method not in self._facts.callables:
            return [imported("abc", "abstractmethod")]
        return [imported("builtins", "staticmethod")] if method.is_static else []

    def _header(self, declared: n.MethodDecl) -> str:
        method, annotations = declared.method, self.annotations
        typed = [f"{p.python}: {annotations.of_symbol(p)}" for p in declared.parameters]
        if method in self._facts.spread:
            rest = declared.parameters[-1]
            typed[-1] = f"*{rest.python}: {annotations.of(rest.type.element)}"
        receiver = [declared.receiver.python] if declared.receiver else []
        name = "__call__" if method in self._facts.callables else method.python
        listed = self.parameters(receiver + typed, declared.captures)
        return f"def {name}({listed}) -> {annotations.of_symbol(method)}"

    def _method(self, declared: n.MethodDecl) -> Lines:
        method, is_outermost = declared.method, not declared.method.owner.is_local
        if is_outermost:
            name_locals(declared, self.namespace)
        lines = [] if declared.failure else self.body(declared.body)
        late = self.namespace.take_late_imports() if is_outermost else []
        if method.name == STATIC_INITIALIZER and method.python != INITIALIZED:
            is_plain = not late and _needs_no_scope(declared)
            call = f"{self.namespace.reference(method.owner)}.{method.python}()"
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
        lines = docstring(declared.doc) + late + ([""] if late else []) + lines
        wrappers = list(map(self.text, declared.decorators))
        wrappers += self._decorators(declared) + self._boundary.of_method(declared)
        decorators = [f"@{decorator}" for decorator in wrappers]
        return decorators + suite(header, lines, "..." if method.is_abstract else "pass")
