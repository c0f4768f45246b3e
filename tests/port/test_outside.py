"""The ways through for what the shim lacks. `--prove` has the real Java say what is right."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import DATA, ROOT, python
from support.porting import assert_as_committed, libraries_for_tests, modules_in

from shim.jvm import _jars
from shim.jvm._compiler import compile_sources
from shim.jvm._coordinates import coordinate_of

pytestmark = pytest.mark.usefixtures("shim_java")
FOLDER = ROOT / "tests/port/outside"
TAILOR = FOLDER / "shop/Tailor.java"
WORDS = ["--", "wool", "crêpe", "a very long bolt"]


@pytest.fixture(scope="module")
def acme(shim_java, tmp_path_factory):
    """A library's jar, with its sources jar beside it."""
    folder = tmp_path_factory.mktemp("acme")
    sources = sorted((FOLDER / "library").rglob("*.java"))
    classes = compile_sources(sources, _jars.class_path("1.1.0"), folder / "classes", "-g")
    (classes / "META-INF").mkdir()
    (classes / "META-INF/LICENSE").write_text("Use it well.")
    (classes / "acme/units.txt").write_text("cm")
    for name, root in (("acme-1.0", classes), ("acme-1.0-sources", FOLDER / "library")):
        Path(shutil.make_archive(str(folder / name), "zip", root)).rename(folder / f"{name}.jar")
    return folder / "acme-1.0.jar"


def report_of(run, *arguments):
    result = run("port", "--json", *arguments)
    assert result.stdout, result.stderr
    return result.exit_code, json.loads(result.stdout)


def statuses(report):
    return {each["method"].partition("(")[0]: each["status"] for each in report["methods"]}


def reasons(report):
    return [reason["text"] for each in report["untranslated"] for reason in each["reasons"]]


def test_each_kind_of_value_crosses_the_bridge_with_javas_meaning(run, acme):
    options = ["--jar", acme, "--bridge", "--prove", "-o", "out"]
    status, report = report_of(run, FOLDER / "Crossings.java", *options)
    assert (status, reasons(report), set(statuses(report).values())) == (0, [], {"proved"})
    library, jdk = report["needs_java"]
    assert (library["library"], jdk["library"]) == ("acme-1.0.jar", "the JDK")
    assert "Toolbox.kind(long)" in library["members"]
    assert (jdk["used_by"], jdk["reached_by"]) == (
        ["Crossings.jdk()"],
        ["Crossings.main(String[])"],
    )
    stubs = modules_in("out")["_bridged"]
    assert_as_committed({"stubs": stubs[stubs.index("@_jvm.") :]}, DATA / "ported" / "bridged")
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "out"]
    assert subprocess.run(ruff).returncode == 0


def test_a_bridged_port_starts_the_jvm_late_and_can_be_moved(run, acme, tmp_path):
    own = Path(shutil.copy(acme, "own.jar"))
    said = run("port", TAILOR, "--jar", own, "--bridge", "-o", "out").stdout
    assert "Still needs Java: own.jar, for 5 members" in said
    own.unlink()
    moved = Path("out").rename("elsewhere")
    assert str(tmp_path) not in (stubs := (moved / "shop/_bridged.py").read_text())
    assert '"com.google.protobuf:protobuf-java:3.21.9": "1b78b4a7' in stubs
    script = (
        "import sys; from shop.Tailor import Tailor; print(Tailor.accents(''), 'jpype' in sys.modules);"
        "print(Tailor.cut('wool'), 'jpype' in sys.modules)"
    )
    assert python("-c", script, cwd=moved).stdout == "-1 False\n8 10 41 True\n"
    next(moved.rglob("own-*.jar")).write_bytes(b"another")
    assert (
        "is not the jar that was ported against"
        in python("-c", script, cwd=moved, check=False).stderr
    )


REFUSED = {
    "class B extends Ruler { B() { super(1); } }": "no port can extend what is in the JVM",
    "int m() { return Mirror.fieldsOf(new A()); }": "it is given a ported A, and its library reflects",
    "int n() { return Mirror.fieldsOf(java.util.List.of(this)); }": "it is given a ported A",
    "Object o() { return A.class.getFields(); }": "the class A, which is ported and so not in the JVM",
    "int p(java.util.concurrent.Semaphore s) { return s.drainPermits(); }": "a Semaphore cannot cross the bridge",
    "Object q() { return System.getProperties(); }": "it would describe the JVM, not the Python process",
    "Object s(java.util.concurrent.locks.Lock l) { return Toolbox.kind(l); }": "a Lock cannot cross the bridge",
    "Object t(java.text.Format f) { return Toolbox.same(new java.util.concurrent.Semaphore(1)); }": "a Semaphore cannot cross the bridge",
    "Object v(com.google.protobuf.Parser<?> p) { return Toolbox.kind(p); }": "a Parser cannot cross the bridge",
    "Object w() { return Toolbox.latch(); }": "a CountDownLatch cannot cross the bridge",
    "static class O extends ThreadLocal<String> {} Object x() { return Toolbox.local(new O()); }": "a ported O cannot cross as a ThreadLocal",
    "Object y(java.util.stream.IntStream s) { return s.spliterator(); }": "the shim's class does not have it",
    "static class H extends java.util.ArrayList<String> { void z() { super.removeRange(0, 0); } }": "a ported class cannot extend one that is in the JVM",
    "void u() { Toolbox.made = 1; }": "the bridge only reads a static field",
    "boolean r(Object o) { return o instanceof java.time.temporal.Temporal; }": "cannot say whether",
}


def test_what_cannot_cross_exactly_is_reported(run, acme, save):
    members = "\n".join(REFUSED)
    late = "static int late(Object o) { return Mirror.fieldsOf(o); }"
    source = save(f"import acme.*; public class A {{ {late}\n{members}\n}}", "A.java")
    status, report = report_of(run, source, "--jar", acme, "--bridge", "-o", "out")
    found = {x["reasons"][0]["line"]: x["reasons"][0]["text"] for x in report["untranslated"]}
    assert status == 1 and len(found) == len(REFUSED)
    assert [
        words for line, words in enumerate(REFUSED.values(), 2) if words not in found[line]
    ] == []
    script = "from A import A; print(A.late(1) > 0); A.late(A())"
    done = python("-c", script, cwd="out", check=False)
    assert done.stdout == "True\n" and "a ported A to a library that reflects" in done.stderr


def test_a_library_is_ported_as_far_as_it_is_reached(run, acme, tmp_path_factory, monkeypatch):
    cache = tmp_path_factory.mktemp("jars")
    for jar in (
        *_jars.class_path("1.1.0"),
        *_jars.class_path(_jars.ASM),
        *acme.parent.glob("*.jar"),
    ):
        shutil.copy(jar, cache)
    monkeypatch.setenv("SHIM_JARS", str(cache))
    options = ["--port-library", "com.example:acme:1.0", "--bridge", "-o", "out", "--prove"]
    status, report = report_of(run, TAILOR, "--release", "1.1.0", *options, *WORDS)
    assert (status, statuses(report)["Tailor.cut"]) == (0, "proved")
    assert [each["library"] for each in report["needs_java"]] == ["the JDK"]
    private = Path("out/shop/_libraries")
    assert [path.name for path in private.rglob("*.py")] == ["Ruler.py"]
    text = (private / "acme/Ruler.py").read_text()
    assert "Copyright the makers of Acme" in text and "neverCalled" not in text
    assert "class Unit" in text and "NeverNamed" not in text
    assert Path("out/acme/units.txt").read_text() == "cm" and not Path("out/META-INF").exists()
    assert (private / "licences/com.example-acme-1.0/LICENSE").read_text() == "Use it well."
    script = "from shop._libraries.acme.Ruler import Ruler; print(Ruler.metric())"
    assert python("-c", script, cwd="out").stdout == "acme.Ruler$Folding\n"


@pytest.mark.parametrize(
    ("wanted", "words"),
    [("acme", "takes GROUP:ARTIFACT"), ("com.example:acme", "as in com.example:acme:1.0")],
)
def test_a_library_that_cannot_be_found_is_named(run, wanted, words):
    result = run("port", TAILOR, "--port-library", wanted)
    assert result.exit_code == 2 and words in result.stderr


REPLACEMENTS = """
import unicodedata

from shim.java import replaces
from shim.java.lang import RuntimeException, String
from shop.Tailor import Tailor  # the port can be imported at the top


@replaces("acme.Ruler.TooLong")
class TooLong(RuntimeException):
    def __init__(self, text):
        super().__init__(text)


@replaces("acme.Ruler$Scale")
class Scale:
    def apply(self, length):
        return length


@replaces("acme.Ruler")
class Ruler:
    def __init__(self, unit, extra=0):
        self.unit, self._extra = unit, extra

    @staticmethod
    def metric():
        return Ruler(10, 1)

    def measure(self, text, scale=None):
        if String.length(text) > 9:
            raise TooLong(text)
        length = String.length(text) * self.unit + self._extra
        return scale.apply(length) if scale else length


@replaces("shop.Tailor.accents( java.lang.String )")
def accents(text):
    if len(text) == 0:
        return -1
    return len(unicodedata.normalize("NFD", text)) - len(text)
"""


def test_replacements_are_used_kept_and_proved(run, acme, save):
    mine = save(REPLACEMENTS.replace("\n", "\r\n"), "mine.py")
    options = [TAILOR, "--jar", acme, "-o", "out"]
    status, report = report_of(run, *options, "--replacements", mine, "--prove", *WORDS)
    assert (status, set(statuses(report).values()), report["needs_java"]) == (0, {"proved"}, [])
    used = {each["name"]: each["used_by"] for each in report["replacements"]}
    assert (used["Ruler"], used["accents"]) == (["Tailor.cut(String)"], ["Tailor.main(String[])"])

    copy = Path("out/shop/_replacements.py")
    copy.write_text(copy.read_text().replace("return -1", "return 0"))
    status, report = report_of(run, *options, "--prove", *WORDS)
    assert (status, statuses(report)["Tailor.accents"]) == (1, "differs")
    assert "return 0" in copy.read_text()
    assert "edited" in run("port", *options, "--replacements", mine).stderr


def test_a_class_of_the_program_can_be_replaced_and_is_proved(run, save):
    source = """public class Clip { public static void main(String[] a) { System.out.println(new Range(3).clip(9)); } }
    class Range { int most; Range(int most) { this.most = new java.util.Timer(true) == null ? 0 : most; }
      int clip(int n) { return Math.min(n, most); } }"""
    python_class = """from shim.java import replaces
@replaces("Range")
class Range:
    def __init__(self, most): self.most = most
    def clip(self, n): return %s
"""
    for body, expected in (("min(n, self.most)", "proved"), ("self.most + 1", "differs")):
        options = ["--replacements", save(python_class % body, "mine.py"), "--prove"]
        _, report = report_of(run, save(source, "Clip.java"), *options)
        assert (reasons(report), statuses(report)["Range.clip"]) == ([], expected)


TICKING = """import java.util.*;
public class Ticking {
  int ticks;
  Ticking() {}
  void tick(int n) { ticks += n; }
  public static void main(String[] a) {
    Ticking it = new Ticking();
    it.tick(2);
    Timer timer = new Timer();
    System.out.println(it.ticks + " " + timer.purge());
    timer.cancel();
  }
}"""
TICK = '@replaces("Ticking.tick(int)")\ndef tick(it, n): it.ticks = int32(it.ticks + n)\n'
TIMER = '@replaces("java.util.Timer")\nclass Timer:\n  def cancel(self): pass\n'


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (f"{TICK}{TIMER}  def purge(self): return 0", 0, "Ticking: the same on both sides"),
        (f"{TIMER}  def purge(self, n): return 0", 1, "the replacement Timer does not have it"),
        (
            f"{TIMER}  def purge(self): return 0\n  def __init__(self, name): pass",
            1,
            "new Timer() of java.util: the replacement Timer does not have it",
        ),
        (TIMER, 1, "Timer.purge() of java.util: the replacement Timer does not have it"),
        (
            '@replaces("Ticking.new()")\ndef make(): pass',
            2,
            "mine.py:3: new Ticking() can be replaced only with its class",
        ),
    ],
    ids=range(5),
)
def test_a_replacement_must_have_what_is_called(run, save, content, status, words):
    mine = save(f"from shim.java import int32, replaces\n{content}", "mine.py")
    proof = [] if status else ["--prove"]
    result = run("port", save(TICKING, "Ticking.java"), "--replacements", mine, *proof)
    assert result.exit_code == status and words in result.stdout + result.stderr


WAKING = """import java.util.*;
public class Waking {
  abstract static class Shape { abstract int size(); }
  static class Task extends TimerTask { public void run() { System.out.print("ran "); } }
  public static void main(String[] a) {
    Timer timer = new Timer("name");
    timer.schedule(new Task(), 0L);
    System.out.println(timer.purge());
    timer.cancel();
  }
}"""
WAKER = """from shim.java import constructor, replaces
@replaces("java.util.TimerTask")
class TimerTask: pass
@replaces("java.util.Timer")
class Timer:
    @constructor
    def of_String(self, name): self.name = name
    def schedule_TimerTask_long(self, task, delay): task.run()
    def schedule(self): raise AssertionError
    def purge(self): return len(self.name)
    def cancel(self): pass
"""


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("", ""),
        (
            '@replaces("Waking.Shape.size()")\ndef size(it): return 1',
            "Waking.Shape.size() can be replaced only with its class",
        ),
        (
            '@replaces("Waking.Shape")\nclass Shape: pass',
            "only the top-level class can be replaced, by one named Waking",
        ),
    ],
    ids=range(3),
)
def test_a_replacement_may_name_each_overload_and_be_extended(run, save, more, words):
    mine = save(WAKER + more, "mine.py")
    result = run("port", save(WAKING, "Waking.java"), "--replacements", mine, "-o", "out")
    assert result.exit_code == 2 * bool(words) and words in result.stderr, result.stdout
    assert words or python("-m", "Waking", cwd="out").stdout == "ran 4\n"


def test_what_is_replaced_cannot_cross_the_bridge(run, save):
    mine = save(
        'from shim.java import replaces\n@replaces("java.util.TimerTask")\nclass TimerTask: pass',
        "mine.py",
    )
    source = "import java.util.*; class A { void m(Timer timer, TimerTask task) { timer.schedule(task, 1); } }"
    _, report = report_of(run, save(source, "A.java"), "--replacements", mine, "--bridge")
    assert reasons(report) == [
        "Timer.schedule(TimerTask, long): TimerTask is replaced, and so cannot cross the bridge"
    ]


def test_the_skeleton_is_typed_and_counts_only_once_it_is_filled_in(run, acme):
    status, before = report_of(run, TAILOR, "--jar", acme, "--skeleton", "todo.py")
    text = Path("todo.py").read_text()
    assert status == 1 and "Pass --port-library, --bridge or --replacements" in reasons(before)[0]
    for line in (
        '@replaces("acme.Ruler.TooLong")\nclass TooLong(RuntimeException):',
        "    def measure_String_Scale(self, text: str, scale: Callable[[int], int]) -> int:",
        "    def metric() -> Ruler:",
        "    unit: int",
    ):
        assert line in text
    python("todo.py")
    assert report_of(run, TAILOR, "--jar", acme, "--replacements", "todo.py")[0] == 1
    assert "is there already" in run("port", TAILOR, "--skeleton", "todo.py").stderr


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("def f(:", "this is not Python"),
        ('@replaces("shop.Tailor.cut(String)")\ndef f(): return 1', "mine.py:2: f must take 1 arg"),
        ('@replaces("shop.Tailor.cut")\ndef f(x): return 1', "a function a method, as in"),
        ("@replaces(name)\ndef f(x): return 1", "@replaces takes one string"),
        (
            '@replaces("shop.Tailor.cot(String)")\ndef f(x): return 1',
            "does not use shop.Tailor.cot",
        ),
        ('@replaces("shop.Tailor")\nclass Other: pass', "replaced, by one named Tailor"),
    ],
)
def test_a_mistake_in_the_replacements_is_named(run, acme, save, content, words):
    assert (
        words
        in run("port", TAILOR, "--jar", acme, "--replacements", save(content, "mine.py")).stderr
    )


def test_a_jar_has_the_coordinate_of_its_place(tmp_path):
    gradle = tmp_path / "files-2.1/a.b/c/1.0/5f3a"
    assert coordinate_of(gradle / "c-1.0-linux.jar") == "a.b:c:1.0:jar:linux"
    assert coordinate_of(gradle / "other.jar") is coordinate_of(tmp_path / "c-1.0.jar") is None


def test_slf4j_goes_to_pythons_logging(run, save):
    source = r"""import org.slf4j.*;
    public class Noisy { static final Logger LOG = LoggerFactory.getLogger(Noisy.class);
      public static void main(String[] a) {
        LOG.debug("hidden {}", 1);
        LoggerFactory.getLogger("named").info("plain {}");
        LOG.info("{} and {} and {}", 0.1f, new long[] {1, 2});
        LOG.warn("\\{} \\\\{} {}%s", "x", null, 3);
        LOG.error("failed {}", "here", new IllegalStateException("cause"));
        System.out.println(LOG.getName() + LOG.isDebugEnabled() + LOG.isWarnEnabled()); } }"""
    jars = os.pathsep.join(libraries_for_tests())
    status, report = report_of(
        run, save(source, "Noisy.java"), "--jar", jars, "--prove", "-o", "out"
    )
    assert (status, statuses(report)) == (0, {"Noisy.main": "proved"})
    script = "import logging, Noisy; logging.basicConfig(level=10); Noisy.Noisy.main([])"
    said = python("-c", script, cwd="out").stderr
    assert "DEBUG:Noisy:hidden 1\n" in said and "IllegalStateException: cause" in said


def test_testng(run, save):
    source = """import static org.testng.Assert.*; import org.testng.annotations.*; import java.util.*;
    public class NgTest { List<Integer> xs;
      @BeforeMethod public void fill() { xs = new ArrayList<>(List.of(1)); }
      @DataProvider(name = "pairs") public static Object[][] data() { return new Object[][] {{1, "1"}, {2, "3"}}; }
      @Test(dataProvider = "pairs") public void prints(int n, String text) { assertEquals("" + n, text, "why"); }
      @Test public void compares() { assertEquals(xs, new ArrayDeque<>(xs)); assertEquals(new int[] {1}, new int[] {1}); }
      @Test(expectedExceptions = {Error.class, IndexOutOfBoundsException.class}) public void throwing() { xs.get(1); }
      @Test(enabled = false) public void off() { fail(); }
      @DataProvider public static Object[][] sets() { return new Object[][] {{Set.of(1, 2)}}; }
      @Test(dataProvider = "sets") public void anyOrder(Set<Integer> set) { assertEquals(set, new TreeSet<>(List.of(2, 1))); }
      @Test(dependsOnMethods = "compares") public void later() {} }"""
    jars = os.pathsep.join(libraries_for_tests())
    _, report = report_of(run, save(source, "NgTest.java"), "--jar", jars, "--prove")
    assert sorted((each["method"], each["status"]) for each in report["tests"]) == [
        ("anyOrder", "agrees"),
        ("compares", "agrees"),
        ("later", "untranslated"),
        ("off", "skipped"),
        ("prints", "agrees"),
        ("prints", "fails"),
        ("throwing", "agrees"),
    ]


def test_the_proof_gives_both_sides_one_clock_and_the_same_ids(run, save):
    source = """import java.time.*; public class Now { public static void main(String[] a) {
      System.out.println(LocalDateTime.now() + " " + ZonedDateTime.now(ZoneOffset.UTC) + " "
        + Clock.systemUTC().millis() + " " + java.util.UUID.randomUUID()); } }"""
    status, report = report_of(run, save(source, "Now.java"), "--prove")
    assert (status, statuses(report)) == (0, {"Now.main": "proved"})


def test_a_stored_bridged_port_still_runs():
    folder = DATA / "format-1" / "bridged"
    printed = python("-B", "-m", "Accents", cwd=folder).stdout
    assert printed == (folder / "Accents.expected").read_text()
