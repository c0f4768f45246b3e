"""Java 21, and the proof on a later JDK than the suite's. `SHIM_LATER_JDK` is that one's home."""

import json
import os

import pytest
from support import DATA, ROOT, python
from support.porting import assert_as_committed, modules_in, translated

from shim._port.model.problems import CannotPort
from shim.jvm._machine import jdk_version

FOLDER = ROOT / "tests/port/java21"


@pytest.fixture
def port(shim_java, tmp_path):
    if not (home := os.environ.get("SHIM_LATER_JDK")):
        assert not os.environ.get("CI"), "SHIM_LATER_JDK is not set"
        pytest.skip("no real Java of release 21 or later: set SHIM_LATER_JDK")

    def report(source, *options):
        command = ("-m", "shim", "port", source, "-o", "out", "--json", *options)
        done = python(*command, cwd=tmp_path, env=os.environ | {"JAVA_HOME": home}, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return report


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.java")), ids=lambda path: path.stem)
def test_java_21_does_what_java_does(port, path, tmp_path):
    report = port(path, "--prove")
    [main] = report["runs"]
    assert (main["differences"], main["obstacle"], report["untranslated"]) == ({}, None, [])
    assert main["output_bytes"] > 0
    noted = [(note["line"], note["text"]) for note in report["notes"]]
    wrapped = "if MorePatterns.Loud.n() throws, Java wraps that in a MatchException"
    assert noted == ([(41, wrapped)] if path.stem == "MorePatterns" else [])
    assert_as_committed(modules_in(tmp_path / "out"), DATA / "ported" / path.stem)


def test_a_call_that_the_jdk_has_changed_is_noted_if_that_can_show(port, tmp_path):
    lines = [
        "import java.util.*; class A {",
        "static String shown(Map<String, String> m) { return new HashMap<>(m).toString(); }",
        'static int hidden(Map<String, String> m) { Map<String, String> c = new HashMap<>(m); return c.size(); }',
        "static String linked(LinkedHashMap<String, String> m) { m.putAll(m); return m.toString(); } }",
    ]  # fmt: skip
    (tmp_path / "A.java").write_text("\n".join(lines))
    [note] = port("A.java")["notes"]
    assert note["line"] == 2 and note["text"].startswith("new HashMap(Map) follows JDK 17")


@pytest.mark.parametrize(
    ("body", "construct"),
    [
        ("if (o instanceof R(int x)) return;", "A record pattern"),
        ("switch (o) { case String s -> {} default -> {} }", "A pattern in a switch"),
        ('switch ("") { case null: break; }', "`case null`"),
        ("java.util.List.of().getFirst();", "That method"),
    ],
)
def test_an_older_jdk_names_the_construct(shim_java, tmp_path, body, construct):
    if jdk_version() >= 21:
        pytest.skip("this JDK compiles it")
    with pytest.raises(CannotPort) as caught:
        translated(
            tmp_path, {"A": f"class A {{ record R(int x) {{}} void m(Object o) {{ {body} }} }}"}
        )
    advice = f"{construct} needs JDK 21, and this is {jdk_version()}. Set JAVA_HOME to a later one."
    assert "A.java:1: " in str(caught.value) and advice in str(caught.value)
