"""`proved` means that every branch ran in calls that agreed."""

import json
import re
import shutil
from pathlib import Path

import pytest
from support import ROOT

pytestmark = pytest.mark.usefixtures("shim_java")
TALLY = """import java.util.*;
public class Tally {
  static int runs;
  final Map<String, Integer> counts = new HashMap<>();
  long total;
  Tally(long start) { total = start; }
  boolean add(String key, List<String> seen) {
    runs++;
    seen.add(key + "!");
    total += key.length();
    return counts.merge(key, 1, Integer::sum) > 1;
  }
  static String label(int code) {
    runs++;
    if (code * 31 == 404) return "<missing>";
    return code * 2 != 1 ? "fine" : "odd";
  }
  static void check(String key) { runs++; if (key.isEmpty()) throw new IllegalStateException(); }
  public static void main(String[] args) {
    Tally tally = new Tally(5);
    for (String key : List.of("a", "b", "a")) tally.add(key, new ArrayList<>());
    label(1);
    check("a");
    try { check(""); } catch (RuntimeException e) { System.err.println("refused"); }
  }
}
"""


def proof(run, *arguments):
    result = run("port", *arguments, "--prove", "--json")
    report = json.loads(result.stdout)
    methods = {
        each["method"].partition("(")[0].rpartition(".")[2]: each for each in report["methods"]
    }
    return result.exit_code, methods, report


def test_what_never_ran_is_named(run, save):
    status, methods, report = proof(run, save(TALLY, "Tally.java"), "-o", "out", "--html", "a.html")
    assert (status, [each["status"] for each in methods.values()]) == (
        0,
        ["proved", "proved", "partly", "proved", "proved"],
    )
    lines = Path("out/Tally.py").read_text().splitlines()
    left = [lines[number - 1].strip() for number in methods["label"]["lines_not_run"]]
    assert left == ['return "<missing>"', 'return "fine" if int32(code * 2) != 1 else "odd"']
    assert methods["label"]["java_lines_not_run"] == [15, 16]
    assert (methods["add"]["recorded_calls"], report["branches"] - report["branches_run"]) == (3, 2)
    page = Path("a.html").read_text()
    assert page.count("&lt;missing&gt;") == 2 and page.count("! ") == 2 and "<missing>" not in page
    rows = re.findall(r'(?s)<tr class="missed"><td>(.*?)</td><td>(.*?)</td>', page)
    assert [("code * 2" in java, "code * 2" in python) for java, python in rows] == [
        (False, False),
        (True, True),
    ]


@pytest.mark.parametrize(
    ("old", "new", "method", "words"),
    [
        (") > 1", ") > 2", "add", "the result:\n  Java    true\n  Python  false"),
        ('"!"', '"?"', "add", "argument 2[0] afterwards"),
        ("self.total = start", "self.total = -start", "new Tally", "this.total afterwards"),
        ("label(1)", "label(2)", "label", "argument 1 as it was given"),
        ("raise IllegalStateException", "raise RuntimeException", "check", "throws java.lang.Ill"),
        ('"refused"', '"taken"', "main", "standard error"),
    ],
)
def test_a_fault_that_the_output_does_not_show(run, save, old, new, method, words):
    run("port", save(TALLY, "Tally.java"), "-o", "out")
    text = (module := Path("out/Tally.py")).read_text()
    assert text.count(old) == 1
    module.write_text(text.replace(old, new))
    status, methods, _ = proof(run, "Tally.java", "--python", "out")
    assert (status, methods[method]["status"]) == (1, "differs")
    assert words in methods[method]["detail"]


def test_each_method_gets_the_calls_that_it_can_take_or_a_reason(run):
    shutil.copy(ROOT / "tests/port/proofs/Reasons.java", ".")
    _, _, report = proof(run, "Reasons.java", "--main", "Reasons")
    found = {
        each["method"]: (each["status"], re.sub(r"\d[\d,]*", "N", each["detail"]))
        for each in report["methods"]
    }
    unreached, calls = "no main or test reached it, and", "N generated calls"
    by_chance = f"{unreached} its result depends on hash codes, which differ between runs"
    left = "; not all of line N ran (line N of the Java)"
    proved = """Base.get() Cell.set(T) Same.clear() generic(T) half(T) keys(Map) measured(Measure)
        size(MessageLite) sorted(Comparator)""".split()
    assert found == {f"Reasons.{name}": ("proved", calls) for name in proved} | {
        "Reasons.Alone.one()": ("not run", f"{unreached} no Reasons.Alone can be generated"),
        "Reasons.Other.get()": ("proved", "N generated call"),
        "Reasons.Sign.apply(int)": ("not run", f"{unreached} no Reasons.Sign can be generated"),
        "Reasons.Text.length()": ("partly", f"N generated call{left}"),
        "Reasons.deep(int)": ("partly", f"{calls}, N more gave no answer{left}"),
        "Reasons.function()": ("partly", "N call, but the result is of a kind that cannot be compared"),
        "Reasons.hashes(Sign[])": ("not run", by_chance),
        "Reasons.hashed(Sign)": ("not run", by_chance),
        "Reasons.listed(int)": ("not run", by_chance),
        "Reasons.nested(List[])": ("not run", f"{unreached} no List can be generated"),
        "Reasons.identity(Object)": ("not run", by_chance),
        "Reasons.main(String[])": ("proved", "ran in main"),
        "Reasons.reflected()": ("not run", f"{unreached} its side effects cannot be kept in a scratch folder"),
        "Reasons.unordered(Comparator)": ("partly", f"N generated call{left}"),
        "Reasons.vary()": ("not run", "its calls differ between two runs of the Java itself"),
        "Second.main(String[])": ("not run", f"{unreached} its side effects cannot be kept in a scratch folder"),
        "new Reasons.Base(int)": ("proved", "ran for generated calls"),
        "new Reasons.Checked(int)": ("proved", f"{calls}, N of them throw"),
        "new Reasons.Inner(int)": ("proved", calls),
        "new Reasons.Other()": ("proved", "N generated call"),
        "new Reasons.Same(int)": ("proved", calls),
        "new Reasons.Sign(int)": ("proved", "ran in main or a test"),
    }  # fmt: skip


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--main", "C"], "--main C is not a class with a main method. There are: A, B."),
        (["--python", "mine.py"], "several main methods, and one Python file. Pick with --main."),
    ],
)
def test_it_must_be_clear_which_main_runs(run, save, options, words):
    main = "public static void main(String[] a) {}"
    save(f"class A {{ {main} }} class B {{ {main} }}", "A.java"), save("", "mine.py")
    result = run("port", "A.java", "--prove", *options)
    assert result.exit_code == 2 and words in result.stderr


def test_a_main_that_reaches_a_gap_gives_no_verdict(run, save):
    body = 'System.out.println("a"); new java.util.Timer(true);'
    source = f"class G {{ static void act() {{ {body} }} public static void main(String[] a) {{ act(); }} }}"
    _, methods, report = proof(run, save(source, "G.java"))
    assert report["runs"][0]["obstacle"].startswith(
        "it reaches untranslated code (G.java:1: cannot"
    )
    assert [each["status"] for each in methods.values()] == ["untranslated", "not run"]


@pytest.mark.parametrize(
    ("name", "status", "expected"),
    [
        ("IdentityInMessage", 0, {"proved"}),
        ("SameDescriptor", 0, {"proved"}),
        ("ProvedOnStderr", 0, {"proved"}),
        ("ProvedByFailing", 2, {"not run"}),
    ],
)
def test_no_false_verdict(run, name, status, expected):
    shutil.copy(ROOT / f"tests/port/proofs/{name}.java", ".")
    found, methods, _ = proof(run, f"{name}.java")
    assert (found, {each["status"] for each in methods.values()}) == (status, expected)
