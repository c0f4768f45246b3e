"""Each pass keeps its contract, and its example needs it."""

import pytest
from support.porting import translated

from shim._port import translation
from shim._port.model import nodes as n
from shim._port.model.symbols import ClassInfo, Label
from shim._port.passes import PASSES
from shim._port.passes.verifier import verify

EACH = pytest.mark.parametrize("each", PASSES, ids=lambda each: each.name)
FRAME = """import java.util.*;
class A {{
  static void use(Object o) {{}}
  static void m(List<String> xs, Map<Object, Integer> counts, Object o, int n) {{ {} }}
}}"""


def port(folder, java):
    return translated(folder, {"A": FRAME.format(java)}, for_tests=True).translation.modules["A"]


def test_each_comes_after_what_it_needs():
    names = [each.name for each in PASSES]
    assert len(set(names)) == len(names)
    assert all(names.index(x) < names.index(each.name) for each in PASSES for x in each.follows)
    assert sorted(PASSES, key=lambda each: not each.is_early) == list(PASSES)


@EACH
def test_its_example(shim_java, tmp_path, monkeypatch, each):
    java, python = each.example
    assert python in port(tmp_path, java)
    monkeypatch.setattr(translation, "PASSES", [other for other in PASSES if other is not each])
    try:
        without = port(tmp_path, java)
    except (AssertionError, KeyError):
        without = ""
    assert python not in without


@pytest.mark.parametrize(
    ("name", "left", "words"),
    [
        ("strings", n.Evaluate(n.Concat(())), "Concat at line 0 should be gone"),
        ("captures", n.Evaluate(n.Concat(())), "Concat at line 0 should be gone"),
        ("updates", n.Jump("break", Label()), "aims at nothing"),
    ],
)
def test_the_verifier_names_what_is_left(name, left, words):
    tree = n.ClassDecl(ClassInfo("A", "", "A", "class", "top_level"), (left,))
    with pytest.raises(AssertionError, match=f"after the pass {name}, in A: .*{words}"):
        verify(next(each for each in PASSES if each.name == name), tree)


@pytest.mark.parametrize(
    ("java", "python"),
    [
        ("int c = 0; for (String x : xs) c++; use(c);", "c += 1"),
        ("int i = 0; while (i < xs.size()) { xs.remove(i); i++; }", "i += 1"),
        ("int c = 0; while (o != null) c++;", "c = int32(c + 1)"),
        ("int c = n; for (String x : xs) c++;", "c = int32(c + 1)"),
        ("int c = 0; for (String x : xs) for (String y : xs) c++;", "c = int32(c + 1)"),
        ("long c = 0; while (o != null) c++;", "c += 1"),
        ("for (int i = 0; i < xs.size(); i += 4) use(i);", "range(0, len(xs), 4)"),
        ("for (int i = 1; i <= n; i++) use(i);", "int_range(1, n + 1)"),
        ('String s = ""; for (String x : xs) s += x + "\\n";', 's += x + "\\n"'),
        ("use(xs.get(0) + xs.get(1));", "joined("),
        ("synchronized (xs) { use(1); }", "with synchronized(xs):"),
    ],
)
def test_a_helper_is_left_out_only_where_that_is_proved(shim_java, tmp_path, java, python):
    assert python in port(tmp_path, java)


def test_an_unrelated_file_changes_nothing(shim_java, tmp_path):
    java = 'for (String x : xs) use(x + "!"); counts.put(1L, n); use(xs.get(0).equals("a"));'
    other = """public class B { public static Object m(java.util.List<String> xs, char c) {
        xs.add(null); return xs.get(0).charAt(0) + "\\ud800" + (xs.get(1) instanceof Object); } }"""
    both = translated(tmp_path, {"A": FRAME.format(java), "B": other}).translation.modules
    assert both["A"] == port(tmp_path, java)


def test_annotations_reach_the_model(shim_java, tmp_path):
    source = """class A { @interface Nullable {}
        @Deprecated(since = "2") static @Nullable String m(@Nullable String a, String b) { return b; } }"""
    found = translated(tmp_path, {"A": source}).translation
    assert "def m(a: str | None, b: str) -> str | None" in found.modules["A"]
    [method] = (method for method in found.whole.program.methods if method.name == "m")
    assert (method.annotations[0].name, method.annotations[0].values) == (
        "java.lang.Deprecated",
        (("since", "2"),),
    )
