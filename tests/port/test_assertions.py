"""Each assertion passes and fails where Java's does. Every check meets every value of its kind."""

import ast
import re
from collections import defaultdict

import pytest
from support import DATA
from support.porting import assert_as_committed, outputs, translated

IMPORTS = "import java.util.*; import org.tensorflow.proto.*;"
HELPERS = """
  static Int64List longs(Long... values) { return Int64List.newBuilder().addAllValue(List.of(values)).build(); }
  static NodeDef.Builder node(String... inputs) { return NodeDef.newBuilder().addAllInput(List.of(inputs)); }
  static class Point { public boolean equals(Object o) { return o instanceof Point; } public int hashCode() { return 0; } }
  static class Tinted extends Point { public boolean equals(Object o) { return o instanceof Tinted; } public int hashCode() { return 0; } }
  static final Point SHARED = new Point();
  static int counter;
  static int bump(int by) { return counter += by; }
  static void act(int how) { if (how == 1) throw new IllegalStateException("bad state"); if (how == 2) throw new NumberFormatException("x"); if (how == 3) System.getenv("NO SUCH").length(); }
"""
VALUES = {
    "int": ["0", "1", "-5"],
    "long": ["0L", "1L", "1L << 40"],
    "double": ["0.0", "-0.0", "1.0", "1.05", "Double.NaN", "1 / 0.0"],
    "Double": ["0.0", "-0.0", "-1.0", "Double.NaN", "null"],
    "float": ["0f", "1f", "0.1f", "Float.NaN"],
    "boolean": ["true", "false"],
    "Boolean": ["true", "false", "null"],
    "Integer": ["1", "0", "null"],
    "char": ["'a'", "'b'"],
    "String": ['"a"', '"A"', '"ab"', '""', '" "', '"\\ud83d\\ude00"', "null"],
    "Object": ["1", "1L", "1.0", "'a'", '"a"', "true", "new int[] {1}", "new long[] {1}", "null"],
    "int[]": ["new int[] {1, 2}", "new int[] {2, 1}", "new int[0]", "null"],
    "long[]": ["new long[] {1, 2}", "new long[] {2}"],
    "String[]": ['new String[] {"a", "b"}', 'new String[] {"b"}'],
    "Iterable<String>": ['() -> List.of("a", "b").iterator()', 'List.of("a")'],
    "Optional": ["Optional.of(1L)", "Optional.of(1)", "Optional.of(2L)"],
    "Map": ['Map.of("a", 1L)', "Map.of(1, 1)"],
    "Class<?>": ["String.class", "Long.class"],
    "List<Integer>": ["Arrays.asList(1, null)", "List.of(1)"],
    "List<Float>": ["List.of(0.1f)", "List.of(2f)"],
    "List<Object>": ["List.of(new int[] {1})", "List.of(1L)", "List.of(1)"],
    "byte[]": ["new byte[] {1, -2}", "new byte[] {1}"],
    "List<String>": [
        *('List.of("a", "b")', 'List.of("b", "a")', 'List.of("a", "a", "b")', 'List.of("a")'),
        *("List.of()", "null"),
    ],
    "List<Long>": ["longs(1L, 2L).getValueList()", "List.of(2L)"],
    "List<List<?>>": ["List.of(List.of(1))", "List.of(longs(1L).getValueList())"],
    "Map<String, ?>": ['Map.of("a", 1)', 'Map.of("a", 1L)'],
    "Point": ["new Point()", "new Tinted()", "SHARED"],
    "List<int[]>": ["List.of(new int[] {1})", "List.of(new int[] {2})"],
    "Set<String>": ['new TreeSet<>(List.of("b", "a"))', "new HashSet<>()"],
    "Map<String, Long>": [
        *('Map.of("a", 1L)', 'Map.of("a", 2L)', 'new TreeMap<>(Map.of("a", 1L, "b", 2L))'),
        "Map.of()",
    ],
    "Optional<Long>": ["Optional.of(1L)", "Optional.of(2L)", "Optional.empty()"],
    "Exception": [
        *('new IllegalStateException("bad state")', "new RuntimeException()"),
        'new Exception("x", new NumberFormatException("y"))',
    ],
    "NodeDef": [
        *('node("a", "b").build()', 'node("b", "a").build()', "node().build()"),
        'node("a", "b").setName("n").build()',
        'node("a", "b").setExperimentalType(FullTypeDef.getDefaultInstance()).build()',
        'node("a", "b").putAttr("k", AttrValue.newBuilder().setI(1).build()).build()',
    ],
}
# `x` is the subject. A line that starts with a dot follows `assertThat(x)`.
SHARED = """
int: .isEqualTo(1); .isNotEqualTo(1); .isLessThan(1); .isGreaterThan(0); .isEqualTo(1L)
long: .isEqualTo(1); .isEqualTo(1L << 40); .isGreaterThan(0L)
double: .isEqualTo(0.0); .isEqualTo(1.0); .isNotEqualTo(0.0); .isNaN(); .isNotNaN(); .isZero(); .isFinite(); .isLessThan(0.0); .isGreaterThan(1.0)
float: .isEqualTo(0.1f); .isGreaterThan(0.1f)
boolean: .isTrue(); .isFalse(); .isEqualTo(true)
Boolean: .isTrue(); .isFalse(); .isNull(); .isNotNull()
Integer: .isEqualTo(1); .isNotEqualTo(1); .isGreaterThan(0)
char: .isEqualTo('a'); .isGreaterThan('a')
String: .isEqualTo("a"); .isNotEqualTo("a"); .isEmpty(); .isNotEmpty(); .contains("b"); .doesNotContain("b"); .startsWith("a"); .endsWith("b"); .matches("a."); .doesNotMatch("a"); .isIn(List.of("a", "")); .isNotIn(List.of("a")); .isLessThan("ab")
Object: .isEqualTo(1); .isEqualTo(1L); .isEqualTo("a"); .isEqualTo(new int[] {1}); .isNotEqualTo(1L); .isEqualTo(null); .isInstanceOf(Long.class); .isNotInstanceOf(String.class)
int[]: .isEqualTo(new int[] {1, 2}); .isNotEqualTo(new int[] {1, 2}); .isEmpty(); .isNotEmpty()
byte[]: .isEqualTo(new byte[] {1, -2})
List<String>: .isEqualTo(List.of("a", "b")); .hasSize(2); .isEmpty(); .isNotEmpty(); .contains("b"); .doesNotContain("b"); .containsExactly("a", "b"); .containsAnyOf("b", "c")
List<Long>: .contains(1L); .containsExactly(1L, 2L); .isEqualTo(List.of(1L, 2L))
Set<String>: .contains("a"); .containsExactly("a", "b")
List<List<?>>: .isEqualTo(List.of(List.of(1L))); .contains(List.of(1L)); .containsExactly(List.of(1))
Map<String, ?>: .isEqualTo(Map.of("a", 1L))
Map: .containsKey("a")
Optional: .hasValue(1L)
List<Integer>: .contains((Integer) null)
Point: .isEqualTo(x instanceof Tinted ? new Point() : new Tinted())
Map<String, Long>: .containsKey("b"); .doesNotContainKey("b"); .containsEntry("a", 1L); .doesNotContainEntry("a", 1L); .hasSize(1); .isEmpty()
Optional<Long>: .isPresent(); .isEmpty(); .hasValue(1L)
Exception: .isInstanceOf(RuntimeException.class)
NodeDef: .isEqualTo(node("a", "b").build()); .isNotEqualTo(node("a", "b").build())
Iterable<String>: .hasSize(2); .contains("b")
String: .matches(java.util.regex.Pattern.compile("a.")); .contains(new StringBuilder("b")); .isEqualTo(x == null || x.isEmpty() ? "-" : x.toLowerCase())
Object: .isInstanceOf(Class.class.cast(String.class)); .isEqualTo(x instanceof int[] ? new int[] {2} : x)
float: .isEqualTo(0f); .isLessThan(1f)
"""
TRUTH = """
int: .isAtLeast(1); .isAtMost(0); .isAnyOf(1, 2); .isNoneOf(0, 2); .isWithin(1).of(2); assertWithMessage("%s", x).that(x).isEqualTo(1); if (x > 0) assertWithMessage("no").fail()
double: .isWithin(0.1).of(1.0); .isNotWithin(0.01).of(1.0); .isEqualTo(1); .isAtMost(-0.0)
String: .hasLength(2); .containsMatch("b$"); .doesNotContainMatch("b")
Point: .isSameInstanceAs(SHARED)
int: assert_().that(x).isEqualTo(1); assert_().withMessage("why").that(x).isAtLeast(1); .isIn(Set.of(1)); .isAtLeast(bump(1) - counter + x * x)
NodeDef: .ignoringRepeatedFieldOrder().ignoringFields(1).isEqualTo(node("b", "a").build())
Object: .isEqualTo('a'); .isEqualTo(97); .isEqualTo(1.0)
int[]: .hasLength(2); .asList().containsExactly(1, 2).inOrder(); .asList().contains(1)
long[]: .asList().containsExactly(2L)
List<String>: .containsExactly("a", "b").inOrder(); .containsExactlyElementsIn(List.of("b", "a")); .containsAtLeast("a", "a"); .containsAtLeast("a", "b").inOrder(); .containsNoneOf("b", "c"); .containsNoDuplicates(); .isInOrder(); .isInStrictOrder(); if (x != null) assertThat(x.stream()).containsExactly("a")
List<Long>: .doesNotContain(x.size() > 1 ? (Object) 1 : (Object) 2L)
Map<String, Long>: .containsExactly("a", 1L); .containsAtLeast("a", 1L); .containsExactlyEntriesIn(Map.of("a", 2L))
List<String>: .containsNoneIn(List.of("b", "c")); .containsAnyIn(List.of("b", "c")); .containsAtLeastElementsIn(List.of("a", "a")); .containsExactlyElementsIn(new String[] {"a", "b"}).inOrder()
Map<String, Long>: .containsExactlyEntriesIn(new TreeMap<>(Map.of("a", 1L, "b", 2L))).inOrder()
NodeDef: .isNotEqualToDefaultInstance(); assertThat(x.getName().isEmpty() ? com.google.protobuf.DescriptorProtos.UninterpretedOption.NamePart.getDefaultInstance() : x).hasAllRequiredFields()
Exception: .hasMessageThat().contains("bad"); .hasMessageThat().isNull(); .hasCauseThat().hasMessageThat().isEqualTo("y")
NodeDef: .ignoringRepeatedFieldOrder().isEqualTo(node("a", "b").build()); .ignoringFields(1).isEqualTo(node("a", "b").build()); .ignoringFieldAbsence().isEqualTo(node("a", "b").build()); .comparingExpectedFieldsOnly().isEqualTo(node("a", "b").build()); .ignoringFields(1, 5).isNotEqualTo(node("a", "b").build()); .ignoringRepeatedFieldOrder().isEqualTo(node("b", "a").putAttr("k", AttrValue.newBuilder().setI(1).build()).build()); .isEqualToDefaultInstance(); .serializedSize().isEqualTo(6)
"""
ASSERTJ = """
int: .isBetween(0, 1); .isPositive(); .isNegative(); .isZero(); .isNotZero(); .isIn(1, 2); .as("x").isGreaterThanOrEqualTo(0).isLessThanOrEqualTo(0); assertThatThrownBy(() -> act(x)).hasMessage("bad state"); assertThatCode(() -> act(x)).doesNotThrowAnyException(); assertThatIllegalStateException().isThrownBy(() -> act(x)).withMessageContaining("bad"); assertThatExceptionOfType(IllegalArgumentException.class).isThrownBy(() -> act(x + 1)); assertThatNoException().isThrownBy(() -> act(x)); assertThat(catchThrowable(() -> act(x))).isNull()
double: .isCloseTo(1.0, within(0.1)); .isNotCloseTo(1.0, offset(0.01)); .isGreaterThanOrEqualTo(0.0); .isEqualTo(Double.valueOf(0.0))
Double: .isEqualTo(0.0); .isGreaterThanOrEqualTo(0.0); .isLessThanOrEqualTo(-0.0)
String: .hasSize(2); .isBlank(); .isNotBlank(); .isNullOrEmpty(); .isEqualToIgnoringCase("a"); .contains("a", "b"); .doesNotContain("b", "A"); .doesNotStartWith("a"); .containsPattern("b$")
Object: .isExactlyInstanceOf(Integer.class); .hasToString("1")
int[]: .containsExactly(1, 2); .containsExactlyInAnyOrder(1, 2); .hasSize(2); .contains(1); .isSorted()
long[]: .containsExactly(2L); .doesNotContain(1L)
byte[]: .containsExactly(1, -2)
List<String>: .containsExactlyInAnyOrder("a", "b"); .containsOnly("a", "b"); .contains("a", "b"); .containsSubsequence("a", "b"); .containsExactlyElementsOf(List.of("b", "a")); .containsAll(List.of("b")); .doesNotHaveDuplicates(); .isSorted(); .allMatch(s -> s.equals("a")); .anyMatch("b"::equals); .noneMatch("b"::equals); .first().isEqualTo("a"); .last().isEqualTo("a"); .singleElement().isEqualTo("a"); .hasSizeGreaterThan(1); .extracting(s -> s + "!").containsExactly("a!"); .size().isEqualTo(1)
List<String>: .hasSizeLessThan(2); .hasSizeGreaterThanOrEqualTo(2); .hasSizeLessThanOrEqualTo(1); .doesNotContainAnyElementsOf(List.of("b")); .containsExactlyInAnyOrderElementsOf(List.of("b", "a")); .hasSameElementsAs(List.of("b", "a")); .containsAnyElementsOf(List.of("b", "c")); .doesNotContain("b", "c"); .contains(new String[] {"a", "b"}); .containsExactly(new String[] {"b", "a"})
String: .doesNotEndWith("b"); .isIn("a"); .isIn(new Object[] {"a", ""})
String[]: .containsExactly("a", "b"); .contains("a")
List<Object>: .contains((Object) new int[] {1}); .contains(1L); .doesNotContain(1)
Double: .isGreaterThanOrEqualTo(Double.valueOf(0.0))
int: assertThatIllegalStateException().isThrownBy(() -> act(x)).withMessage("bad state")
List<int[]>: .contains(new int[] {1}); .containsExactly(new int[] {1})
Map<String, Long>: .containsValue(2L); .containsKeys("a", "b"); .containsOnlyKeys("a"); .containsExactlyEntriesOf(Map.of("a", 2L))
Optional<Long>: .contains(2L); .isNotPresent(); .get().isEqualTo(1L)
Exception: .hasMessage("x"); .hasMessageStartingWith("bad"); .hasMessageEndingWith("x"); .hasMessageMatching("b.*"); .hasNoCause(); .hasCauseInstanceOf(IllegalArgumentException.class)
NodeDef: .extracting(NodeDef::getName).isEqualTo("n")
Point: .isSameAs(SHARED); assertThatObject(x).isNotSameAs(SHARED)
double: .isEqualTo(1.0, within(0.1))
int: org.assertj.core.api.BDDAssertions.then(x).isEqualTo(1); if (x > 0) fail("no"); .isBetween(bump(1) - counter + 1, bump(2) - counter + x * x); assertThatIllegalStateException().isThrownBy(() -> { if (x > 0) {throw new IllegalStateException(new Error("deep"));} }).havingCause().withMessage("deep")
List<String>: assertThatIterable(x).hasSize(2); .hasSameSizeAs(new int[2]); .map(s -> s + "!").containsExactly("a!")
Exception: .message().isEqualTo("x"); .cause().hasMessage("y")
"""
HAMCREST = """
int: is(1); not(1); is(not(equalTo(0))); greaterThan(0); lessThanOrEqualTo(0); allOf(greaterThan(-1), lessThan(1)); anyOf(is(1), is(-5)); oneOf(0, 1); in(List.of(1))
double: is(0.0); closeTo(1.0, 0.1); greaterThan(-0.0); not(closeTo(1.0, 0.1))
String: is("a"); nullValue(); notNullValue(); containsString("b"); not(containsString("b")); startsWith("a"); endsWith("b"); equalToIgnoringCase("a"); emptyString(); emptyOrNullString(); not(emptyString()); matchesPattern("a."); hasLength(2)
Object: is((Object) 1L); is((Object) new int[] {1}); instanceOf(Integer.class); hasToString("1"); is(not((Object) 'a'))
int[]: is(new int[] {1, 2})
List<String>: hasItem("b"); not(hasItem("b")); hasItems("a", "b"); hasItem(startsWith("b")); everyItem(is("a")); hasSize(2); hasSize(greaterThan(1)); empty(); contains("a", "b"); containsInAnyOrder("a", "b")
List<Long>: hasItem(1L); hasItem(lessThan(2L)); contains(2L)
int: greaterThanOrEqualTo(0); comparesEqualTo(1); lessThan(1)
Object: isA(String.class); any(Object.class); equalToObject(1L)
Point: sameInstance(SHARED); not(theInstance(SHARED))
Class<?>: is((Object) String.class)
int: isOneOf(0, 1); isIn(List.of(1)); allOf(anything(), is(1))
String: isEmptyOrNullString(); matchesRegex("a.")
String[]: hasItemInArray("a"); arrayContaining("a", "b"); arrayContainingInAnyOrder("b", "a")
List<Float>: hasItem(lessThan(1f)); hasItem(0.1f)
List<int[]>: hasItem(new int[] {1})
Map<String, Long>: hasKey("b"); hasValue(2L); hasEntry("a", 1L); anEmptyMap(); hasKey(startsWith("b"))
"""
JUNIT = """
int: assertEquals(1, x); assertNotEquals(1L, x); assertTrue(x > 0); assertFalse(x > 0); assertSame(1, x); assertThrows(IllegalArgumentException.class, () -> act(x + 1)); assertThrows(NullPointerException.class, () -> act(x + 2)); if (x == 0) fail("no")
double: assertEquals(1.0, x, 0.1); assertEquals(Double.NaN, x, 0.1); assertEquals((Object) 0.0, (Object) x)
float: assertEquals(0.1f, x, 0f)
Integer: assertNull(x); assertNotNull(x); assertEquals((Integer) 1, x)
char: assertEquals('a', x)
String: assertEquals("a", x); assertNotEquals("a", x); assertEquals(null, x)
Object: assertEquals(1, x); assertEquals(1L, x); assertEquals('a', x); assertEquals(true, x); assertNotEquals(x, x instanceof int[] ? new int[] {1} : x); assertSame(null, x)
int[]: assertArrayEquals(new int[] {1, 2}, x)
Map<String, ?>: assertEquals(Map.of("a", 1L), x); assertEquals((Object) Map.of("a", 1), x)
double: assertEquals((Double) 1.0, (Double) x); assertEquals(x, 1.0, 0.0)
Point: assertSame(SHARED, x); assertEquals(x, new Point()); assertEquals(x instanceof Tinted ? new Point() : new Tinted(), x)
List<Long>: assertEquals(List.of(1L, 2L), x); if (x.size() > 1) assertEquals(List.of(1, 2), x)
"""
JUNIT_4 = """
int: assertEquals(counter, bump(x)); assertEquals(bump(x), counter + 1 - x); assertEquals("why", 1, x); assertTrue("x" + x++, x == 2)
int: org.hamcrest.MatcherAssert.assertThat("why", x > 0); assertTrue("x is " + (x + 1), x++ > 0); assertEquals(x, x *= 2)
String: assertEquals("why", "a", x); assertNull("why", x)
"""
JUNIT_5 = """
int: assertEquals(1, x, "why"); assertTrue(() -> x > 0, () -> "x is " + x); assertAll(() -> assertTrue(x >= 0), () -> assertTrue(x < 1)); assertDoesNotThrow(() -> act(x)); if (x > 0) assertThrowsExactly(IllegalArgumentException.class, () -> act(2)); assertThrowsExactly(IllegalStateException.class, () -> act(x))
int: org.junit.jupiter.api.function.Executable kept = () -> assertTrue(x > 0);assertAll(kept, () -> assertTrue(x < 2)); assertAll(new StringBuilder(x > 0 ? "a" : "").toString()::length, () -> act(x)); assertEquals(1, assertDoesNotThrow(() -> 1 / x))
double: assertEquals(1.0, x)
int: assertAll("heading", () -> { if (x < 0) {return;} assertTrue(x > 0);}); if (x > 0) fail(() -> "late")
double: assertEquals(0.0, x); assertEquals(Double.NaN, x)
String: assertEquals("a", x, "why"); assertNull(x, "why")
Object: assertEquals(1, assertInstanceOf(String.class, x).length())
List<String>: assertIterableEquals(new TreeSet<>(List.of("a", "b")), x)
"""
TESTNG = """
int: assertEquals(x, 1); assertEquals(x, 1, "why"); assertNotEquals(x, 1); assertTrue(x > 0, "why"); assertFalse(x > 0); if (x == 0) fail("no"); assertThrows(IllegalStateException.class, () -> act(x)); expectThrows(IllegalStateException.class, () -> act(x))
double: assertEquals(x, 1.0, 0.1)
String: assertEquals(x, "a"); assertEquals(x, "a", "why"); assertNull(x); assertNotNull(x, "why")
int[]: assertEquals(x, new int[] {1, 2})
List<String>: assertEquals(x, new ArrayDeque<>(List.of("a", "b")))
Set<String>: assertEquals(x, new LinkedHashSet<>(List.of("b", "a")))
"""
LIBRARIES = {
    "TestNG": ("org.testng.Assert.*", TESTNG),
    "Truth": (
        "com.google.common.truth.Truth.* com.google.common.truth.extensions.proto.ProtoTruth.*",
        SHARED + TRUTH,
    ),
    "AssertJ": ("org.assertj.core.api.Assertions.*", SHARED + ASSERTJ),
    "Hamcrest": ("org.hamcrest.MatcherAssert.* org.hamcrest.Matchers.*", HAMCREST),
    "JUnit4": ("org.junit.Assert.*", JUNIT + JUNIT_4),
    "JUnit5": ("org.junit.jupiter.api.Assertions.*", JUNIT + JUNIT_5),
}


def statements(library):
    for line in filter(None, LIBRARIES[library][1].splitlines()):
        type, _, checks = line.partition(": ")
        for check in checks.split("; "):
            check = f"assertThat(x, {check})" if library == "Hamcrest" else check
            yield type, f"assertThat(x){check}" if check.startswith(".") else check


def program(library, checks):
    imports = "".join(f"import static {name};" for name in LIBRARIES[library][0].split())
    methods = [f"static void c{i}({type} x) {{ {text}; }}" for i, (type, text) in enumerate(checks)]
    for index, (type, _) in enumerate(checks):
        calls = (f"run({index}, {n}, () -> c{index}({x}));" for n, x in enumerate(VALUES[type]))
        methods.append(f"static void all{index}() {{ {' '.join(calls)} }}")
    return f"""{IMPORTS}{imports}
    public class Checks {{ {HELPERS} {chr(10).join(methods)}
      static void run(int check, int value, Runnable action) {{
        boolean passes = true;
        try {{ action.run(); }} catch (Throwable error) {{ passes = false; }}
        System.out.println(check + " " + value + " " + passes);
      }}
      public static void main(String[] args) {{ {" ".join(f"all{i}();" for i in range(len(checks)))} }}
    }}"""


def verdicts(printed, checks):
    found = defaultdict(dict)
    for check, value, passes in map(str.split, printed.splitlines()):
        found[checks[int(check)]][VALUES[checks[int(check)][0]][int(value)]] = passes
    return found


@pytest.mark.parametrize("library", LIBRARIES)
def test_they_pass_and_fail_as_in_java(shim_java, tmp_path, library):
    checks = list(statements(library))
    ported = translated(tmp_path, {"Checks": program(library, checks)}, "1.2.0", for_tests=True)
    assert [failure.reasons[0].text for failure in ported.translation.failures] == []
    module = ast.parse(ported.translation.modules["Checks"])
    functions = (x for x in ast.walk(module) if isinstance(x, ast.FunctionDef))
    written = "\n".join(ast.unparse(x) for x in functions if re.fullmatch(r"c\d+", x.name))
    assert_as_committed({"Checks": written}, DATA / "ported" / f"Assertions{library}")
    java, python = (verdicts(text, checks) for text in outputs(ported, tmp_path, "Checks"))
    differing = [
        (check, value, java[check][value])
        for check in checks
        for value in java[check]
        if java[check][value] != python[check][value]
    ]
    assert not differing, differing
    assert [check for check in checks if len(set(java[check].values())) < 2] == []


ASSERT_J = "org.assertj.core.api.Assertions.assertThat"

HAMCREST_OF = "org.hamcrest.MatcherAssert.assertThat"
PROTO_TRUTH = "com.google.common.truth.extensions.proto.ProtoTruth.assertThat(com.google.protobuf.Any.getDefaultInstance())"


def method_of(folder, body):
    imports = "import static com.google.common.truth.Truth.*; import java.util.*;"
    source = f"{imports} class A {{ static void m(List<String> xs, String s, int n) {{ {body} }} }}"
    return translated(folder, {"A": source}, for_tests=True).translation


@pytest.mark.parametrize(
    ("java", "python"),
    [
        ("assertThat(xs.size()).isEqualTo(3L);", "assert len(xs) == 3"),
        ('assertThat(xs).contains("a");', 'assert "a" in xs'),
        ('assertWithMessage("why").that(s).isNotNull();', 'assert s is not None, "why"'),
        ("assertThat(xs.remove(0)).contains(xs.get(0));", "actual = xs.remove(0)"),
        ("org.junit.Assert.assertTrue(xs.remove(0), n > 0);", "message = xs.remove(0)"),
        (
            'org.hamcrest.MatcherAssert.assertThat(xs, org.hamcrest.Matchers.hasItem(org.hamcrest.Matchers.startsWith("a")));',
            'assert any(each is not None and each.startswith("a") for each in xs)',
        ),
    ],
)
def test_they_read_as_pytests(shim_java, tmp_path, java, python):
    assert python in method_of(tmp_path, java).modules["A"]


@pytest.mark.parametrize(
    ("java", "words"),
    [
        ("var subject = assertThat(s); subject.isEmpty();", "kept in a variable"),
        ('assertThat(s).ignoringCase().isEqualTo("a");', "StringSubject.ignoringCase() here"),
        ('assertThat(s).isSameInstanceAs("a");', "the identity of strings or boxes"),
        ("org.junit.Assert.assertSame(1000, n);", "the identity of strings or boxes"),
        ("org.junit.jupiter.api.Assertions.assertAll(List.of());", "assertAll(Collection)"),
        ("org.junit.jupiter.api.Assertions.assertLinesMatch(xs, xs);", "assertLinesMatch("),
        (f'{ASSERT_J}(xs).contains("a", org.assertj.core.data.Index.atIndex(0));', "contains("),
        (f"{ASSERT_J}(s).contains(xs);", "contains(Iterable)"),
        (f"{ASSERT_J}(Map.of(s, n)).containsOnlyKeys(xs);", "containsOnlyKeys(Iterable)"),
        (
            "var matcher = org.hamcrest.Matchers.is(s); org.junit.Assert.assertThat(s, matcher);",
            "a matcher that is not written out",
        ),
        (
            'org.junit.Assert.assertThat(s, org.hamcrest.Matchers.oneOf(new String[] {"a"}));',
            "the matcher Matchers.oneOf(",
        ),
        ("org.junit.Assert.assertSame(1, (Object) s);", "the identity of strings or boxes"),
        ("org.junit.Assert.assertSame((Integer) n, 1);", "the identity of strings or boxes"),
        (
            "org.junit.jupiter.api.Assertions.assertIterableEquals(List.of(xs), xs);",
            "assertIterableEquals(",
        ),
        ("org.testng.Assert.assertEquals(xs.iterator(), xs.iterator());", "assertEquals(Iterator"),
        ("org.junit.jupiter.api.Assumptions.assumingThat(true, () -> {});", "assumingThat("),
        ("org.junit.Assume.assumeNotNull(s, xs);", "assumeNotNull("),
        (
            f"{ASSERT_J}(new double[0]).contains(new double[0], org.assertj.core.data.Offset.offset(0.1));",
            "contains(",
        ),
        (f"{ASSERT_J}(s).matches(t -> t.isEmpty());", "matches(Predicate)"),
        (f"{ASSERT_J}(Optional.of(s)).map(t -> t.trim()).isPresent();", "map(Function)"),
        (f"{ASSERT_J}(new String[0]).extracting(t -> t.trim()).isEmpty();", "extracting("),
        (f"{ASSERT_J}(Map.of(s, s)).containsKeys(new String[] {{s}});", "containsKeys("),
        (f"{ASSERT_J}(Map.of(s, s)).containsExactly(Map.entry(s, s));", "containsExactly("),
        (f"{ASSERT_J}((Object) xs).asList().isEmpty();", "asList("),
        (f"{PROTO_TRUTH}.ignoringFields(1).ignoringFields(2).isEqualTo(null);", "ignoringFields("),
        (f"{PROTO_TRUTH}.ignoringFields(List.of(1)).isEqualTo(null);", "ignoringFields(Iterable)"),
        (
            f"{HAMCREST_OF}(xs, org.hamcrest.Matchers.contains(org.hamcrest.Matchers.is(s)));",
            "the matcher Matchers.contains(",
        ),
        (
            f"{HAMCREST_OF}(xs, org.hamcrest.Matchers.contains(List.of(org.hamcrest.Matchers.is(s))));",
            "the matcher Matchers.contains(List)",
        ),
        (
            f"{HAMCREST_OF}(s, org.hamcrest.Matchers.anyOf(List.of(org.hamcrest.Matchers.is(s))));",
            "the matcher Matchers.anyOf(Iterable)",
        ),
        (
            f"{HAMCREST_OF}(Map.of(s, s), org.hamcrest.Matchers.hasEntry(org.hamcrest.Matchers.is(s), org.hamcrest.Matchers.is(s)));",
            "the matcher Matchers.hasEntry(",
        ),
        (
            f"{HAMCREST_OF}(java.math.BigDecimal.ONE, org.hamcrest.Matchers.closeTo(java.math.BigDecimal.ONE, java.math.BigDecimal.ONE));",
            "the matcher Matchers.closeTo(",
        ),
        (
            f"{HAMCREST_OF}(s, org.hamcrest.Matchers.blankString());",
            "the matcher Matchers.blankString(",
        ),
        (
            f"{HAMCREST_OF}(s, org.hamcrest.Matchers.both(org.hamcrest.Matchers.is(s)).and(org.hamcrest.Matchers.is(s)));",
            "the matcher",
        ),
        (
            f"{HAMCREST_OF}(s, List.of(org.hamcrest.Matchers.is(s)).get(0));",
            "a matcher that is not written out",
        ),
        ("org.junit.Assert.assertEquals(1.0, 1.0);", "JUnit 4 always fails it"),
        (
            'org.junit.Assert.assertThat(s, org.hamcrest.Matchers.hasProperty("a"));',
            "the matcher Matchers.hasProperty(String)",
        ),
    ],
)
def test_what_we_do_not_know_is_reported(shim_java, tmp_path, java, words):
    [failure] = method_of(tmp_path, java).failures
    assert any(words in reason.text for reason in failure.reasons)
