"""The arguments of a parameterized test, for `pytest.mark.parametrize`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..._jdk.lang.boxes import Double, Long
from ..._runtime.api import Throwable, to_float32
from ..analysis.program import Program, closure
from ..library.conversions import converted
from ..model import nodes as n
from ..model.building import NONE, helper, number, string
from ..model.problems import Unsupported
from ..model.symbols import FLOAT, STRING, Annotation, ClassInfo, Method, Type, Variable, made_up
from ..model.walking import find
from . import junit

_EMPTY = {"List": "java.util:List.of", "Set": "java.util:Set.of", "Map": "java.util:Map.of"}
_CSV_OPTIONS = {"value", "textBlock", "delimiter", "delimiterString", "nullValues", "emptyValue"}


class Cases(NamedTuple):
    parameters: Sequence[Variable]
    values: n.Expr


def _refuse(what: str) -> Unsupported:
    return Unsupported(f"{what}: the shim does not have it")


def _constant(type: Type, name: str, program: Program) -> n.Expr:
    assert type.cls
    if not type.cls.is_own:
        return n.Field(None, Variable(name, type, type.cls, True, True), type=type)
    for field in program.declared(type.cls, n.FieldDecl):
        if field.variable.name == name:
            return n.Field(None, field.variable, type=type)
    raise _refuse(f"the constant {name} of {type}")


def _from_text(text: str | None, type: Type, program: Program) -> n.Expr:
    """As JUnit converts it."""
    kind = type.unboxed
    if text is None or type.name in (STRING.name, "java.lang.CharSequence", "java.lang.Object"):
        return NONE if text is None else string(text)
    if type.cls and type.cls.kind == "enum":
        return _constant(type, text, program)
    try:
        if kind.name == "boolean" and text.lower() in ("true", "false"):
            return n.Literal(text.lower() == "true", type=kind)
        if kind.name == "char" and len(text) == 1:
            return n.Literal(text, type=kind)
        if kind.is_floating:
            real = Double.parseDouble(text.replace("_", ""))
            return n.Literal(to_float32(real) if kind == FLOAT else real, type=kind)
        if kind.is_integral and kind.name != "char":
            return n.Literal(int(Long.decode(text.replace("_", ""))), type=kind)
    except Throwable:
        pass
    raise _refuse(f"the conversion of a text to {type}")


def _values(source: Annotation, type: Type, program: Program) -> list[n.Expr]:
    [(element, values)] = source.values
    if element == "strings":
        return [_from_text(text, type, program) for text in values]
    if element == "classes":
        return [n.ClassLiteral(each) for each in values]
    return [converted(n.Literal(each, type=Type(element[:-1])), type) for each in values]


def _cells(line: str, source: Annotation) -> list[str | None]:
    delimiter = source.get("delimiter") or source.get("delimiterString") or ","
    cell = re.compile(
        rf"[ \t]*(?:'((?:[^']|'')*)'[ \t]*|(.*?))(?:{re.escape(delimiter)}|(\Z))", re.S
    )
    found: list[str | None] = []
    for quoted, plain, end in (each.groups() for each in cell.finditer(line)):
        text = plain.strip(" \t") or None if quoted is None else quoted.replace("''", "'")
        text = source.get("emptyValue") or "" if text == "" else text
        found.append(None if text in (source.get("nullValues") or ()) else text)
        if end is not None:
            break
    return found


def _csv_rows(source: Annotation, types: Sequence[Type], program: Program) -> list[n.Expr]:
    if odd := dict(source.values).keys() - _CSV_OPTIONS:
        raise _refuse(f"@CsvSource({min(odd)})")
    block = (source.get("textBlock") or "").split("\n")
    lines = source.get("value") or [x for x in block if x.strip() and not x.startswith("#")]
    rows = []
    for cells in (_cells(line, source) for line in lines):
        if len(cells) < len(types):
            raise _refuse("a line of @CsvSource with too few values")
        row = [_from_text(*pair, program) for pair in zip(cells, types, strict=False)]
        rows.append(n.Display(tuple(row), "()") if types[1:] else row[0])
    return rows


def _enum_values(source: Annotation, type: Type, program: Program) -> n.Expr:
    type, names = source.get("value") or type, source.get("names") or ()
    mode = str(source.get("mode") or "INCLUDE").rpartition(".")[2]
    if mode not in ("INCLUDE", "EXCLUDE") or source.get("from") or source.get("to") or not type.cls:
        raise _refuse("such an @EnumSource")
    every: n.Expr = n.Apply(n.Attribute(n.ClassLiteral(type), "values"))
    for own in (m for m in type.cls.methods if m.name == "values" and not m.parameters):
        every = n.Call(None, own, (), (), type=own.returns)  # which has the class initialized
    if not names:
        return every
    each = n.Local(Variable("each", type, python="each"))
    name = n.Apply(n.Attribute(each, "name"))
    is_kept = n.Operation(
        "in" if mode == "INCLUDE" else "not in", name, n.Display(tuple(map(string, names)))
    )
    return n.Generator(each.variable, every, each, is_kept)


def _call_of(name: str, cls: ClassInfo, program: Program) -> n.Expr:
    owner, _, simple = name.removesuffix("()").rpartition("#")
    homes = [c for c in program.classes if c.name == owner] if owner else [cls]
    methods = (m for home in homes for each in home.ancestors.values() for m in each.methods)
    for method in methods:
        if method.name == simple and method.is_static and not method.parameters:
            return n.Call(None, method, (), (), type=method.returns)
    raise _refuse(f"@MethodSource of {name}, which is not a static method of the project")


def _provided(name: str, cls: ClassInfo) -> n.Expr:
    """By TestNG's `@DataProvider`. pytest asks for the cases before it makes any object."""
    for method in (m for each in cls.ancestors.values() for m in each.methods):
        names = [each.get("name") or method.name for each in junit.all_of(method, "provider")]
        if name in names and method.is_static and not method.parameters:
            return n.Call(None, method, (), (), type=method.returns)
    raise _refuse(f"the @DataProvider {name}, which is not a static method of its class")


def _empty(type: Type) -> n.Expr:
    if type.is_array:
        return n.NewArray((), type=type)
    if type != STRING and str(type) not in _EMPTY:
        raise _refuse(f"@EmptySource for a {type}")
    return string("") if type == STRING else helper(_EMPTY[str(type)])


def _sources(
    source: Annotation, method: Method, types: list[Type], program: Program
) -> list[n.Expr]:
    rows: list[n.Expr]
    match source.name.rpartition(".")[2].removesuffix("Source"):
        case "Method":
            names = source.get("value") or [method.name]
            return [_call_of(name or method.name, method.owner, program) for name in names]
        case "Enum":
            return [_enum_values(source, types[0], program)]
        case "Value":
            rows = _values(source, types[0], program)
        case "Csv":
            rows = _csv_rows(source, types, program)
        case kind:
            rows = [NONE] * ("Null" in kind) + ([_empty(types[0])] if "Empty" in kind else [])
    return [n.Display(tuple(rows))]


def _joined(parameters: Sequence[Variable], sources: list[n.Expr]) -> Cases:
    rows = [row for each in sources if isinstance(each, n.Display) for row in each.elements]
    is_known = not any(find(n.Field, *sources)) and not any(find(n.ClassLiteral, *sources))
    if is_known and all(isinstance(each, n.Display) for each in sources):
        return Cases(parameters, n.Display(tuple(rows)))
    types = ", ".join(str(Type(each.type.unboxed.name, each.type.arguments)) for each in parameters)
    return Cases(parameters, helper("junit:cases", string(types), *map(n.Deferred, sources)))


def _may_change(field: Variable) -> bool:
    holders = ("java.util.Collection", "java.util.Map", "java.lang.Appendable")
    is_own = field.type.cls and field.type.cls.is_own and not field.is_enum_constant
    return bool(not field.is_final or field.type.is_array or field.type.is_a(*holders) or is_own)


def _needing_no_set_up(sources: list[n.Expr], cls: ClassInfo, program: Program) -> list[n.Expr]:
    """Java asks for the cases after the class's set-up, and pytest before it."""
    lineage = [cls, *program.heirs.get(cls, ()), *filter(None, [cls.outer])]
    methods = (m for each in lineage for x in each.ancestors.values() for m in x.methods)
    set_up = closure((m for m in methods if junit.has_role(m, "before all")), program.uses)
    asked = closure((call.method for call in find(n.Call, *sources)), program.uses)
    fields = (x for x in set_up & asked if isinstance(x, Variable) and x.is_static)
    if shared := sorted(str(field) for field in fields if _may_change(field)):
        raise Unsupported(
            f"cases that use {shared[0]}, as the class's set-up does: pytest asks for the cases "
            "first. Set it in a static initializer, or in the method that gives the cases"
        )
    return sources


def of_method(declared: n.MethodDecl, program: Program) -> Cases | None:
    method = declared.method
    parameters = [each for each in declared.parameters if not junit.annotation(each, "folder")]
    types = [each.type for each in parameters]
    if provider := next((test.get("dataProvider") for test in junit.all_of(method, "test")), None):
        sources = [_provided(provider, method.owner)]
        return _joined(parameters, _needing_no_set_up(sources, method.owner, program))
    given: list[Any] = junit.all_of(method, "source")
    if bool(parameters) != bool(given):
        raise _refuse("a test with such parameters")
    for test in junit.all_of(method, "test"):
        if test.name.endswith("RepeatedTest"):
            return Cases(
                [made_up("repetition", Type("int"))], helper("range", number(test.get("value")))
            )
    sources = [x for source in given for x in _sources(source, method, types, program)]
    if not given:
        return None
    return _joined(parameters, _needing_no_set_up(sources, method.owner, program))


def constructor_of(cls: ClassInfo, program: Program) -> n.MethodDecl | None:
    """The one that JUnit calls. That of JUnit 3 may take the test's name."""
    found = sorted(program.constructors(cls), key=lambda each: len(each.parameters))[0]
    takes_name = cls.is_a(junit.TEST_CASE) and found.method.parameters == (STRING,)
    is_given = takes_name or junit.runner_of(cls) == "Parameterized"
    return found if is_given or not found.parameters else None


def injected_fields(cls: ClassInfo, program: Program) -> list[Variable]:
    lineage = (each for each in cls.ancestors.values() if each.is_own)
    fields = (f.variable for each in lineage for f in program.declared(each, n.FieldDecl))
    marked = [(x.get("value") or 0, f) for f in fields for x in junit.all_of(f, "parameter")]
    return [field for _, field in sorted(marked, key=lambda pair: pair[0])]


def of_class(cls: ClassInfo, program: Program) -> Cases:
    """Under JUnit 4's `Parameterized`."""
    methods = (method for each in cls.ancestors.values() for method in each.methods)
    source = next((method for method in methods if junit.annotation(method, "parameters")), None)
    constructor = constructor_of(cls, program)
    taken = injected_fields(cls, program) or (constructor.parameters if constructor else ())
    if not (source and taken):
        raise _refuse("@RunWith(Parameterized) without parameters")
    parameters = [Variable(each.name, each.type) for each in taken]
    return _joined(parameters, [n.Call(None, source, (), (), type=source.returns)])
