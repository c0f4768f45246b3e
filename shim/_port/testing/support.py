"""Finds the tests that JUnit would run in a way that we do not know."""

from __future__ import annotations

from ..analysis.program import Program
from ..library.classes import TEST_RULES
from ..model import nodes as n
from ..model.problems import Unsupported
from ..model.symbols import Annotation, ClassInfo, Variable
from . import cases, junit

# They are there at run time, but only checkers read them.
_HARMLESS = (
    *("java.", "javax.annotation.", "jakarta.annotation.", "com.google.errorprone."),
    *("org.jspecify.", "org.checkerframework."),
)
_OF_TESTNG = set(
    "alwaysRun dataProvider description enabled expectedExceptions groups name timeOut".split()
)


def _refuse(name: str) -> Unsupported:
    return Unsupported(f"@{name}: the shim does not have it")


def _is_known(given: Annotation, program: Program) -> bool:
    for cls in program.classes:
        if cls.name.replace("$", ".") == given.name:  # JUnit looks through one of the project's
            return not any(each.name.startswith(junit.FOUR) for each in cls.annotations)
    role = junit.ROLE_OF.get(given.name)
    return role != "unknown test" and bool(role or given.name.startswith(_HARMLESS))


def _check_testngs(given: Annotation, symbol: junit.Annotated) -> None:
    name = given.name.rpartition(".")[2]
    if odd := dict(given.values).keys() - _OF_TESTNG:
        raise _refuse(f"{name}({min(odd)})")
    if isinstance(symbol, ClassInfo) and dict(given.values).keys() - {"description", "groups"}:
        raise _refuse(f"{name} with options on a class")
    if name.endswith("Class") and not symbol.is_static:  # pytest makes an object for each test
        raise _refuse(f"{name} on a method that is not static")


def _check_annotations(symbol: junit.Annotated, program: Program) -> None:
    for each in symbol.annotations:
        if each.is_kept and not _is_known(each, program):
            raise _refuse(each.name.rpartition(".")[2])
        if each.name.startswith(junit.TESTNG):
            _check_testngs(each, symbol)
    is_rule = isinstance(symbol, Variable) and symbol.type.name in TEST_RULES
    if junit.annotation(symbol, "rule") and not is_rule:
        raise _refuse(f"Rule {symbol.type if isinstance(symbol, Variable) else 'on a method'}")


def _check_class(cls: ClassInfo, program: Program) -> None:
    if (runner := junit.runner_of(cls)) not in ("", "Parameterized", "Enclosed"):
        raise _refuse(f"RunWith({runner})")
    lineage = [each for each in cls.ancestors.values() if each.is_own]
    fields = [field.variable for each in lineage for field in program.declared(each, n.FieldDecl)]
    others = [m for each in lineage for m in each.methods if not junit.is_test(m)]
    symbols: list[junit.Annotated] = [*lineage, *fields, *others]
    for symbol in symbols:
        _check_annotations(symbol, program)
    hooks = ("before", "after", "before all", "after all")
    if any(m.parameters and junit.has_role(m, role) for m in others for role in hooks):
        raise Unsupported("a set-up or tear-down with parameters: the shim does not have it")
    if cls.is_inner and cls.outer and cls.outer.is_abstract:
        raise _refuse("Nested in an abstract class")
    if runner == "Parameterized":
        cases.of_class(cls, program)
    elif not cases.constructor_of(cls, program):
        raise Unsupported(
            "a test class whose constructor has parameters: the shim does not have it"
        )


def check_test(declared: n.MethodDecl, program: Program) -> None:
    """What is wrong with a whole class is put down to its constructor, which each test needs."""
    method = declared.method
    if method.is_constructor and (junit.is_run(method.owner) or junit.runner_of(method.owner)):
        _check_class(method.owner, program)
    elif junit.is_test(method):
        symbols: list[junit.Annotated] = [method, *declared.parameters]
        for symbol in symbols:
            _check_annotations(symbol, program)
        cases.of_method(declared, program)
    elif any(each.name.startswith(junit.FOUR) for each in method.annotations):
        _check_annotations(method, program)
