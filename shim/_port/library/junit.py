"""What JUnit 3, 4 and 5 make of a class and its members."""

from __future__ import annotations

from ..model.problems import Unsupported
from ..model.symbols import Annotation, ClassInfo, Method, Variable

TEST_CASE = "junit.framework.TestCase"
_FOUR, _FIVE = "org.junit.", "org.junit.jupiter.api."
_ROLES = {
    "test": f"{_FOUR}Test {_FIVE}Test org.junit.jupiter.params.ParameterizedTest",
    "before": f"{_FOUR}Before {_FIVE}BeforeEach",
    "after": f"{_FOUR}After {_FIVE}AfterEach",
    "before all": f"{_FOUR}BeforeClass {_FIVE}BeforeAll",
    "after all": f"{_FOUR}AfterClass {_FIVE}AfterAll",
    "skip": f"{_FOUR}Ignore {_FIVE}Disabled",
    "values": "org.junit.jupiter.params.provider.ValueSource",
    "folder": f"{_FIVE}io.TempDir",
    "runner": f"{_FOUR}runner.RunWith",
    "label": f"{_FIVE}DisplayName {_FIVE}Tag {_FOUR}experimental.categories.Category",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_PLAIN_RUNNERS = ("org.junit.runners.JUnit4", "org.junit.runners.BlockJUnit4ClassRunner")
Annotated = ClassInfo | Method | Variable


def annotation(symbol: Annotated, role: str) -> Annotation | None:
    return next((each for each in symbol.annotations if _ROLE_OF.get(each.name) == role), None)


def _is_of_junit_3(method: Method) -> bool:
    is_plain = method.is_public and not (method.is_static or method.parameters)
    return method.owner.is_own and method.owner.is_a(TEST_CASE) and is_plain


def has_role(method: Method, role: str) -> bool:
    """JUnit 3 goes by names. In 4 an override keeps its role."""
    if _is_of_junit_3(method):
        named = {"before": "setUp", "after": "tearDown"}.get(role)
        return method.name == named or (role == "test" and method.name.startswith("test"))
    inherited = (a for m in method.overrides for a in m.annotations if not a.name.startswith(_FIVE))
    return any(_ROLE_OF.get(each.name) == role for each in (*method.annotations, *inherited))


def is_test(method: Method) -> bool:
    return has_role(method, "test")


def is_hook(method: Method) -> bool:
    """Whether JUnit calls it around the tests, as it does a rule or a `@Before`."""
    names = [each.name for each in method.annotations if each.name.startswith(_FOUR)]
    return bool(names) and not any(name.endswith(("Test", "Factory", "Template")) for name in names)


def has_tests(cls: ClassInfo) -> bool:
    return any(is_test(method) for each in cls.ancestors.values() for method in each.methods)


def is_run(cls: ClassInfo) -> bool:
    return (
        has_tests(cls) and cls.nesting == "top_level" and not (cls.is_abstract or cls.is_interface)
    )


def check_annotations(symbol: Annotated) -> None:
    """Any of JUnit's that we do not know may change what a test does."""
    for each in symbol.annotations:
        role, name = _ROLE_OF.get(each.name), each.name.rpartition(".")[2]
        is_known = role or not each.name.startswith((_FOUR, "org.mockito."))
        if role == "runner" and each.get("value").name not in _PLAIN_RUNNERS:
            name, is_known = f"{name}({each.get('value')})", False
        if not is_known or (
            role == "folder"
            and not (isinstance(symbol, Variable) and symbol.owner and not symbol.is_static)
        ):
            raise Unsupported(f"@{name} here: the shim does not have it", f"@{name}")
