"""The tree. A node's children are evaluated in the order of its fields."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass

from .signatures import Effect, Signature, Trait
from .symbols import OBJECT, ClassInfo, Constant, Label, Method, Type, Variable


@dataclass(frozen=True, eq=False)
class Node:
    _: KW_ONLY
    line: int = 0


@dataclass(frozen=True, eq=False)
class Expr(Node):
    _: KW_ONLY
    type: Type = OBJECT
    is_total: bool = False  # it is known to throw nothing, nor do its parts


@dataclass(frozen=True, eq=False)
class Stmt(Node): ...


Body = tuple[Stmt, ...]
Exprs = tuple[Expr, ...]

# Expressions of both languages


@dataclass(frozen=True, eq=False)
class Literal(Expr):
    value: Constant
    spelling: str = ""  # as Python, where the author's says more, as in hexadecimal


@dataclass(frozen=True, eq=False)
class Local(Expr):
    variable: Variable


@dataclass(frozen=True, eq=False)
class ClassRef(Expr):
    cls: ClassInfo


@dataclass(frozen=True, eq=False)
class Index(Expr):
    array: Expr
    index: Expr


@dataclass(frozen=True, eq=False)
class Assign(Expr):
    target: Expr
    value: Expr
    is_update: bool = False  # the value starts by reading the target


@dataclass(frozen=True, eq=False)
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, eq=False)
class Capture(Node):
    """A value that a function keeps from the moment when it is made."""

    variable: Variable
    value: Expr


@dataclass(frozen=True, eq=False)
class Lambda(Expr):
    parameters: tuple[Variable, ...]
    body: Body
    method: Method  # of its interface
    returns: Type
    captures: tuple[Capture, ...] = ()
    was_reference: bool = False


@dataclass(frozen=True, eq=False)
class Sequence(Expr):
    """Statements, and then a value. The lifting pass moves them out of the expression."""

    statements: Body
    value: Expr


# Java's expressions


@dataclass(frozen=True, eq=False)
class This(Expr):
    cls: ClassInfo
    is_super: bool = False
    interface: ClassInfo | None = None  # of `Interface.super`


@dataclass(frozen=True, eq=False)
class Field(Expr):
    target: Expr | None
    variable: Variable


@dataclass(frozen=True, eq=False)
class Length(Expr):
    array: Expr


@dataclass(frozen=True, eq=False)
class Call(Expr):
    """Of a method or a constructor, whose target is the outer object."""

    target: Expr | None
    method: Method
    arguments: Exprs
    parameters: tuple[Type, ...]  # with this call's type arguments
    is_listed: bool = False  # varargs are given one by one, and not as an array
    is_chained: bool = False  # `this(...)` or `super(...)`
    is_matching: bool = False  # of an accessor, by a record pattern
    constant: str = ""  # the enum constant that it makes
    signature: Signature | None = None  # of a library's method that we have

    @property
    def effect(self) -> Effect:
        """Of a call of the library."""
        return self.signature.effect if self.signature else "world"

    def has(self, trait: Trait) -> bool:
        return bool(self.signature and self.signature.has(trait))


@dataclass(frozen=True, eq=False)
class NewArray(Expr):
    lengths: Exprs
    elements: Exprs = ()


@dataclass(frozen=True, eq=False)
class Unary(Expr):
    operator: str
    operand: Expr


@dataclass(frozen=True, eq=False)
class Binary(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True, eq=False)
class Concat(Expr):
    parts: Exprs


@dataclass(frozen=True, eq=False)
class Update(Expr):
    """A compound assignment, `++` or `--`."""

    operator: str
    target: Expr
    value: Expr
    gives_old: bool = False


@dataclass(frozen=True, eq=False)
class Cast(Expr):
    operand: Expr
    is_implicit: bool = False
    is_unchecked: bool = False  # to type arguments that the JVM cannot see


@dataclass(frozen=True, eq=False)
class Box(Expr):
    """A primitive or a box goes where its type is not known, or only as a type argument."""

    operand: Expr
    is_among_objects: bool = False  # where values of other classes may be beside it
    is_key: bool = False  # a table keeps it, so no view can stand for it


@dataclass(frozen=True, eq=False)
class NotNull(Expr):
    """Unboxing, or another use that throws for a null."""

    operand: Expr


@dataclass(frozen=True, eq=False)
class Retyped(Expr):
    """Another type for a value that Python keeps in the same way."""

    operand: Expr


@dataclass(frozen=True, eq=False)
class InstanceOf(Expr):
    operand: Expr
    tested: Type
    binding: Variable | None = None


@dataclass(frozen=True, eq=False)
class ClassLiteral(Expr):
    named: Type


@dataclass(frozen=True, eq=False)
class Untranslatable(Expr):
    """What an early pass has found to have no exact Python."""

    text: str
    missing: str


@dataclass(frozen=True, eq=False)
class SwitchValue(Expr):
    """Each `yield` assigns `result` and breaks."""

    switch: Switch | Labeled
    result: Variable


# Python's expressions


@dataclass(frozen=True, eq=False)
class Imported(Expr):
    module: str
    name: str


@dataclass(frozen=True, eq=False)
class Attribute(Expr):
    target: Expr
    name: str
    is_fixed: bool = False  # it never changes


@dataclass(frozen=True, eq=False)
class Apply(Expr):
    function: Expr
    arguments: Exprs = ()
    is_pure: bool = False


@dataclass(frozen=True, eq=False)
class Keyword(Expr):
    name: str
    value: Expr


@dataclass(frozen=True, eq=False)
class Prefix(Expr):
    operator: str  # `*` too, in a call
    operand: Expr


@dataclass(frozen=True, eq=False)
class Operation(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True, eq=False)
class Display(Expr):
    elements: Exprs
    brackets: str = "[]"


@dataclass(frozen=True, eq=False)
class Comprehension(Expr):
    """`count` values of `element`."""

    count: Expr
    element: Expr


@dataclass(frozen=True, eq=False)
class Generator(Expr):
    """`element for variable in source if condition`, in its brackets."""

    variable: Variable
    source: Expr
    element: Expr
    condition: Expr | None = None
    brackets: str = "()"


@dataclass(frozen=True, eq=False)
class Deferred(Expr):
    """`lambda: value`."""

    value: Expr


@dataclass(frozen=True, eq=False)
class FString(Expr):
    parts: Exprs


# Statements


@dataclass(frozen=True, eq=False)
class Comment(Stmt):
    """With no lines it is a blank line."""

    lines: tuple[str, ...] = ()
    is_trailing: bool = False


@dataclass(frozen=True, eq=False)
class Block(Stmt):
    """Statements in the place of one. The body that gets it takes them in."""

    body: Body


@dataclass(frozen=True, eq=False)
class Declare(Stmt):
    variable: Variable
    value: Expr | None = None
    is_annotated: bool = False


@dataclass(frozen=True, eq=False)
class Evaluate(Stmt):
    value: Expr


@dataclass(frozen=True, eq=False)
class If(Stmt):
    condition: Expr
    then: Body
    otherwise: Body = ()


@dataclass(frozen=True, eq=False)
class Loop(Stmt):
    """`step` runs after the body, and after each `continue`."""

    label: Label
    start: Body
    condition: Expr
    body: Body
    step: Body = ()


@dataclass(frozen=True, eq=False)
class ForEach(Stmt):
    label: Label
    variable: Variable
    iterable: Expr
    body: Body
    second: Variable | None = None  # where it goes through pairs


@dataclass(frozen=True, eq=False)
class Case(Node):
    values: Exprs
    body: Body
    is_default: bool = False


@dataclass(frozen=True, eq=False)
class Switch(Stmt):
    label: Label
    subject: Expr
    cases: tuple[Case, ...]


@dataclass(frozen=True, eq=False)
class Match(Stmt):
    subject: Expr
    cases: tuple[Case, ...]


@dataclass(frozen=True, eq=False)
class Labeled(Stmt):
    label: Label
    body: Body


@dataclass(frozen=True, eq=False)
class Jump(Stmt):
    keyword: str  # break or continue
    label: Label


@dataclass(frozen=True, eq=False)
class Return(Stmt):
    value: Expr | None = None


@dataclass(frozen=True, eq=False)
class Throw(Stmt):
    value: Expr


@dataclass(frozen=True, eq=False)
class Assert(Stmt):
    condition: Expr
    detail: Expr | None


@dataclass(frozen=True, eq=False)
class Require(Stmt):
    """Python's `assert`."""

    condition: Expr
    detail: Expr | None = None


@dataclass(frozen=True, eq=False)
class Yield(Stmt):
    """Where a fixture lets its test run."""


@dataclass(frozen=True, eq=False)
class Catch(Node):
    classes: Exprs
    variable: Variable
    body: Body


@dataclass(frozen=True, eq=False)
class Try(Stmt):
    body: Body
    catches: tuple[Catch, ...]
    final: Body = ()


@dataclass(frozen=True, eq=False)
class With(Stmt):
    resource: Expr
    variable: Variable | None
    body: Body


@dataclass(frozen=True, eq=False)
class Define(Stmt):
    """A lambda that has become a `def`."""

    variable: Variable
    function: Lambda


# Declarations


@dataclass(frozen=True, eq=False)
class Declaration(Stmt):
    _: KW_ONLY
    doc: tuple[str, ...] = ()
    java: str = ""  # its source; empty where javac has supplied it
    failure: str = ""  # why it is not translated


@dataclass(frozen=True, eq=False)
class MethodDecl(Declaration):
    method: Method
    parameters: tuple[Variable, ...]
    body: Body
    receiver: Variable | None = None
    captures: tuple[Capture, ...] = ()
    is_native: bool = False
    is_compact: bool = False  # a record's constructor that leaves the fields to the compiler
    decorators: Exprs = ()
    defaults: Exprs = ()  # of its last parameters
    is_dispatcher: bool = False  # it follows the overloads of its method, and picks one


@dataclass(frozen=True, eq=False)
class FieldDecl(Declaration):
    variable: Variable
    value: Expr | None = None


@dataclass(frozen=True, eq=False)
class Initializer(Declaration):
    symbol: Method
    body: Body


@dataclass(frozen=True, eq=False)
class ClassDecl(Declaration):
    cls: ClassInfo
    members: Body
    components: tuple[Variable, ...] = ()  # a record's fields
    bases: Exprs = ()
    decorators: Exprs = ()


@dataclass(frozen=True, eq=False)
class Unit:
    """A top-level class, which becomes one module."""

    path: str
    header: Body
    declaration: ClassDecl
