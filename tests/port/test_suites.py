"""JUnit's tests as pytest's. `--prove` has the real JUnit say what each of them comes to."""

import json
import os
import re
from collections import Counter
from pathlib import Path

import pytest
from support import DATA, ROOT, python
from support.porting import assert_as_committed, libraries_for_tests, modules_in, translated

pytestmark = pytest.mark.usefixtures("shim_java")
SUITE, RARER = ROOT / "tests/port/suite", ROOT / "tests/port/rarer"


def proved(run, *arguments):
    result = run(
        "port",
        SUITE,
        "--jar",
        os.pathsep.join(libraries_for_tests()),
        "--prove",
        "--json",
        *arguments,
    )
    return result.exit_code, json.loads(result.stdout)


def test_each_comes_to_the_same_on_both_sides(run):
    status, report = proved(run, "-o", "out")
    assert (status, report["untranslated"]) == (0, [])
    assert_as_committed(modules_in("out"), DATA / "ported" / "suite")
    others = {(x["method"], x["status"]) for x in report["tests"] if x["status"] != "agrees"}
    failing = "blank javasAssertIsOn failsWithOtherWords failsWithNothingThrown failsForTwo".split()
    assert others == {
        ("assumes", "skipped"),
        ("ignored", "skipped"),
        *((x, "fails") for x in failing),
    }
    assert {x["status"] for x in report["methods"]} == {"proved"} and len(report["methods"]) == 4
    assert all("in tests" in x["detail"] for x in report["methods"])
    assert [x["text"] for x in report["notes"]] == [
        "the test's timeout is left out, since the port runs at a different speed"
    ]

    counts = Counter(x["status"] for x in report["tests"])
    files = ["FiveTest.py", "FourTest.py", "ThreeTest.py"]
    said = python(
        "-m", "pytest", "-o", "python_classes=[!B]* By*", *files, cwd="out", check=False
    ).stdout
    assert f"{counts['fails']} failed, {counts['agrees']} passed, 2 skipped" in said


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("Stock.py", "2.5", "2.25", 'in the test FiveTest.csv, for ("LARGE", 16), the result'),
        ("ThreeTest.py", "== 0", "== 1", "in its outcome:\n  Java    passed\n  Python  failed"),
        ("FourTest.py", "self._count == 1", "True", "Java    failed: java.lang.AssertionError"),
        ("FiveTest.py", '"started"', '"begun"', "in standard output"),
        (
            "FiveTest.py",
            'print("started")',
            'print("started"); __import__("sys").stderr.write("!")',
            "in standard error",
        ),
    ],
)
def test_a_fault_in_the_port_or_in_a_test_differs(run, file, old, new, words):
    run("port", SUITE, "--jar", os.pathsep.join(libraries_for_tests()), "-o", "out")
    text = (module := Path("out", file)).read_text()
    assert text.count(old) == 1
    module.write_text(text.replace(old, new))
    status, report = proved(run, "--python", "out")
    differing = [
        x["detail"] for x in report["tests"] + report["methods"] if x["status"] == "differs"
    ]
    assert status == 1 and any(words in detail for detail in differing)


@pytest.mark.parametrize("options", [[], ["--package", "depot"]], ids=["plain", "as a package"])
def test_the_rarer_sources_and_roles(run, options):
    jars = os.pathsep.join(libraries_for_tests())
    result = run("port", RARER, "--jar", jars, "--prove", "--json", "-o", "out", *options)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["untranslated"]) == (0, [])
    assert Counter(x["status"] for x in report["tests"]) == {"agrees": 27, "skipped": 1}
    assert [x["line"] for x in report["notes"]] == [43, 14]
    assert_as_committed(modules_in("out"), DATA / "ported" / f"rarer{'Package' * bool(options)}")
    if options:
        assert "27 passed, 1 skipped" in python("-B", "-m", "pytest", cwd="out").stdout


def test_a_port_without_tests_still_gets_their_calls(run):
    run("port", SUITE / "Stock.java", "-o", "out")
    _, report = proved(run, "--python", "out")
    assert {(x["status"], x["detail"]) for x in report["tests"]} == {
        ("not run", "the Python has no such test")
    }
    assert {x["status"] for x in report["methods"]} == {"proved"}


@pytest.mark.parametrize(
    ("heading", "members", "words"),
    [
        ("@TestInstance(TestInstance.Lifecycle.PER_CLASS)", "", "new ATest.*@TestInstance"),
        ("@org.junit.runner.RunWith(org.junit.runners.Suite.class)", "", r"@RunWith\(Suite\)"),
        ("", "@org.junit.Rule public org.junit.rules.TestRule rule;", "@Rule TestRule"),
        ("", "@TestFactory Object many() { return null; }", "many.*@TestFactory"),
        ("", '@Test @org.junit.jupiter.api.condition.EnabledIf("x") void b() {}', "@EnabledIf"),
        ("", "@Test void b(TestInfo info) {}", "a test with such parameters"),
        ("", "@BeforeEach void b(TestInfo info) {}", "a set-up or tear-down with parameters"),
        (
            "",
            "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @Test @interface Fast {} @Fast @Test void b() {}",
            "@Fast",
        ),
        (
            "",
            '@ParameterizedTest @ValueSource(strings = "a") void b(java.io.File f) {}',
            "a text to File",
        ),
        (
            "",
            '@ParameterizedTest @ValueSource(strings = "yes") void b(boolean b) {}',
            "a text to boolean",
        ),
        ("", '@ParameterizedTest @ValueSource(strings = "ab") void b(char c) {}', "a text to char"),
        (
            "",
            '@ParameterizedTest @CsvSource("B") void b(E e) {} enum E { A }',
            "the constant B of E",
        ),
        (
            "",
            '@ParameterizedTest @CsvSource(value = "1", maxCharsPerColumn = 9) void b(int a) {}',
            r"@CsvSource\(maxCharsPerColumn\)",
        ),
        (
            "",
            "@ParameterizedTest @EnumSource(mode = EnumSource.Mode.MATCH_ALL) void b(E e) {} enum E { A }",
            "such an @EnumSource",
        ),
        (
            "",
            '@ParameterizedTest @MethodSource("c") void b(int a) {} int[] c() { return null; }',
            "@MethodSource of c, which is not a static",
        ),
        (
            "",
            "@ParameterizedTest @EmptySource void b(java.util.Deque<String> d) {}",
            "@EmptySource for a Deque",
        ),
        (
            "",
            '@ParameterizedTest @MethodSource("c") void b(int a) {} static int[] c(int n) { return null; }',
            "@MethodSource of c",
        ),
        (
            "",
            '@org.testng.annotations.Test(dataProvider = "c") public void b(int a) {} @org.testng.annotations.DataProvider Object[][] c() { return null; }',
            "the @DataProvider c, which is not a static",
        ),
        (
            "",
            '@org.testng.annotations.Test(dataProvider = "c") public void b(int a) {} @org.testng.annotations.DataProvider static Object[][] c(int n) { return null; }',
            "the @DataProvider c",
        ),
        (
            "",
            "@org.testng.annotations.BeforeClass void b() {}",
            "@BeforeClass on a method that is not static",
        ),
        (
            "",
            "@org.testng.annotations.Test(invocationCount = 2) public void b() {}",
            r"@Test\(invocationCount\)",
        ),
        (
            "",
            "@org.junit.Rule public org.junit.rules.TestRule rule() { return null; }",
            "@Rule on a method",
        ),
        (
            "",
            "abstract static class Base { @Nested class In { @Test void b() {} } }",
            "@Nested in an abstract class",
        ),
        (
            "@org.junit.runner.RunWith(org.junit.runners.Parameterized.class)",
            "@org.junit.runners.Parameterized.Parameters static Object[] all() { return null; }",
            "Parameterized. without parameters",
        ),
        (
            "",
            "static int[] all = {}; @BeforeAll static void load() { all = new int[] {1}; } "
            "static int[] b() { return all; } @ParameterizedTest @MethodSource void b(int a) {}",
            "cases that use ATest.all, as the class's set-up does",
        ),
        (
            "",
            "static final java.util.List<Object[]> ALL = new java.util.ArrayList<>(); "
            "@org.testng.annotations.BeforeClass static void load() { ALL.add(null); } "
            "@org.testng.annotations.DataProvider static Object[][] c() { return ALL.toArray(new Object[0][]); } "
            '@org.testng.annotations.Test(dataProvider = "c") public void b(int a) {}',
            "cases that use ATest.ALL",
        ),
        ("", "ATest(int n) {}", "a test class whose constructor has parameters"),
        (
            "@org.junit.runner.RunWith(org.junit.runners.Parameterized.class)",
            "",
            "Parameterized. without parameters",
        ),
        ("@org.testng.annotations.Test(enabled = false)", "", "@Test with options on a class"),
        ("", '@ParameterizedTest @CsvSource("1") void b(int a, int b) {}', "too few values"),
    ],
)
def test_what_may_change_a_test_is_reported(tmp_path, heading, members, words):
    imports = (
        f"import org.junit.jupiter.{name}.*;" for name in ("api", "params", "params.provider")
    )
    source = f"{' '.join(imports)} {heading} class ATest {{ @Test void a() {{}} {members} }}"
    failures = translated(tmp_path, {"ATest": source}, for_tests=True).translation.failures
    assert len(failures) == 1 + ("on a method" in words and "Rule" in words)  # and its class
    assert all(re.search(words, f"{x.member} {x.reasons[0].text}") for x in failures)


@pytest.mark.parametrize(
    ("heading", "before", "after", "test"),
    [
        ("extends junit.framework.TestCase", "", "", ""),
        ("", "@org.junit.Before", "@org.junit.After", "@org.junit.Test"),
    ],
    ids=["JUnit 3", "JUnit 4"],
)
def test_a_failed_set_up_is_torn_down_where_junit_does(run, heading, before, after, test):
    Path("ATest.java").write_text(f"""public class ATest {heading} {{
      {before} public void setUp() {{ throw new IllegalStateException("early"); }}
      {after} public void tearDown() {{ System.out.println("torn down"); }}
      {test} public void testNothing() {{}}
    }}""")
    jars = os.pathsep.join(libraries_for_tests())
    result = run("port", "ATest.java", "--jar", jars, "--prove", "--json", "-o", "out")
    assert [x["status"] for x in json.loads(result.stdout)["tests"]] == ["fails"]
