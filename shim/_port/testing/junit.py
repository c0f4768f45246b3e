"""What JUnit 3, 4 and 5, and TestNG, make of a class and its members."""

from __future__ import annotations

from ..model.symbols import VOID, Annotation, ClassInfo, Method, Type, Variable

TEST_CASE = "junit.framework.TestCase"
FOUR, FIVE, _PARAMS = "org.junit.", "org.junit.jupiter.api.", "org.junit.jupiter.params."
TESTNG = "org.testng.annotations."
_SOURCES = "Value Csv Enum Method Null Empty NullAndEmpty"
_ROLES = {
    "test": f"{FOUR}Test {FIVE}Test {FIVE}RepeatedTest {_PARAMS}ParameterizedTest {TESTNG}Test",
    "unknown test": f"{FIVE}TestFactory {FIVE}TestTemplate",
    "before": f"{FOUR}Before {FIVE}BeforeEach {TESTNG}BeforeMethod",
    "after": f"{FOUR}After {FIVE}AfterEach {TESTNG}AfterMethod",
    "before all": f"{FOUR}BeforeClass {FIVE}BeforeAll {TESTNG}BeforeClass",
    "after all": f"{FOUR}AfterClass {FIVE}AfterAll {TESTNG}AfterClass",
    "skip": f"{FOUR}Ignore {FIVE}Disabled",
    "source": " ".join(f"{_PARAMS}provider.{name}Source" for name in _SOURCES.split()),
    "provider": f"{TESTNG}DataProvider",
    "parameters": f"{FOUR}runners.Parameterized.Parameters",
    "parameter": f"{FOUR}runners.Parameterized.Parameter",
    "folder": f"{FIVE}io.TempDir",
    "rule": f"{FOUR}Rule {FOUR}ClassRule",
    "runner": f"{FOUR}runner.RunWith",
    "nested": f"{FIVE}Nested",
    "timeout": f"{FIVE}Timeout",
    "label": f"{FIVE}DisplayName {FIVE}DisplayNameGeneration {FIVE}Tag {FIVE}Tags "
    f"{FOUR}experimental.categories.Category",
}
ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
Annotated = ClassInfo | Method | Variable


def all_of(symbol: Annotated, role: str) -> list[Annotation]:
    return [each for each in symbol.annotations if ROLE_OF.get(each.name) == role]


def annotation(symbol: Annotated, role: str) -> Annotation | None:
    return next(iter(all_of(symbol, role)), None)


def runner_of(cls: ClassInfo) -> str:
    """Its simple name, or "" for JUnit's own."""
    found = (each for ancestor in cls.ancestors.values() for each in all_of(ancestor, "runner"))
    name = next((str(each.get("value")) for each in found), "")
    return "" if name in ("JUnit4", "BlockJUnit4ClassRunner") else name


def _is_of_junit_3(method: Method) -> bool:
    is_plain = method.is_public and not (method.is_static or method.parameters)
    is_annotated = any(each.name.startswith(FIVE) for each in method.annotations)
    has_runner = any(annotation(each, "runner") for each in method.owner.ancestors.values())
    return is_plain and method.owner.is_a(TEST_CASE) and not (is_annotated or has_runner)


def has_role(method: Method, role: str) -> bool:
    """JUnit 3 goes by names. In 4 an override keeps its role."""
    if method.owner.is_own and _is_of_junit_3(method):
        named = {"before": "setUp", "after": "tearDown"}.get(role)
        return method.name == named or (role == "test" and method.name.startswith("test"))
    if role == "test" and not method.annotations and annotation(method.owner, "test"):  # TestNG's
        return (
            method.is_public
            and method.returns == VOID
            and not (method.is_static or method.is_constructor)
        )
    inherited = (a for m in method.overrides for a in m.annotations if not a.name.startswith(FIVE))
    return any(ROLE_OF.get(each.name) == role for each in (*method.annotations, *inherited))


def follows_a_failed_set_up(tear_down: Method) -> bool:
    """It does in JUnit 4 and 5, and in TestNG where it says so."""
    of_testng = [each for each in tear_down.annotations if each.name.startswith(TESTNG)]
    return all(each.get("alwaysRun") for each in of_testng) and not _is_of_junit_3(tear_down)


def is_test(method: Method) -> bool:
    return has_role(method, "test") or has_role(method, "unknown test")


def expected_of(method: Method) -> tuple[Type, ...]:
    """The exceptions, one of which the test must throw."""
    test = annotation(method, "test") or Annotation("")
    return test.get("expectedExceptions") or tuple(filter(None, [test.get("expected")]))


def has_timeout(method: Method) -> bool:
    is_limited = any(each.get("timeout") or each.get("timeOut") for each in all_of(method, "test"))
    around: list[Annotated] = [method, *method.owner.path]
    return is_limited or (is_test(method) and any(annotation(each, "timeout") for each in around))


def has_tests(cls: ClassInfo) -> bool:
    methods = (method for each in cls.ancestors.values() for method in each.methods)
    return any(map(is_test, methods)) or any(
        has_tests(member) for member in cls.member_classes if not member.is_a(cls.name)
    )


def is_run(cls: ClassInfo) -> bool:
    """Whether JUnit can make objects of it, for its tests or for those of a nested class."""
    is_found = not (cls.is_local or cls.is_private) and (
        not cls.is_inner or bool(annotation(cls, "nested"))
    )
    return is_found and not (cls.is_abstract or cls.is_interface) and has_tests(cls)


def started_by(cls: ClassInfo) -> ClassInfo:
    """The class that a build names. JUnit finds inner ones, and those of an `Enclosed` one."""
    is_found = cls.outer and (cls.is_inner or runner_of(cls.outer) == "Enclosed")
    return started_by(cls.outer) if cls.outer and is_found else cls
