"""Where a side cannot finish, or Java differs from itself, there is a reason and no verdict."""

import json
import os
from pathlib import Path

import pytest
from support.porting import libraries_for_tests

pytestmark = pytest.mark.usefixtures("shim_java")


def proof(run, source, *options):
    jars = os.pathsep.join(libraries_for_tests())
    return json.loads(run("port", source, "--jar", jars, "--prove", "--json", *options).stdout)


def verdicts(entries):
    return {each["method"]: (each["status"], each["detail"]) for each in entries}


def edit(path, old, new):
    text = Path(path).read_text()
    assert text.count(old) == 1
    Path(path).write_text(text.replace(old, new))


def a_test(body):
    return f"public class ATest {{ @org.junit.Test public void a() {{ {body} }} }}"


def test_a_test_that_ends_the_jvm(run, save):
    report = proof(run, save(a_test("Runtime.getRuntime().exit(3);"), "ATest.java"))
    assert [(x["status"], x["detail"]) for x in report["tests"]] == [
        ("not run", "JUnit did not finish (exit status 3)")
    ]


def test_a_test_that_ends_python(run, save):
    run(
        "port",
        source := save(a_test("System.out.print(1);"), "ATest.java"),
        "--jar",
        os.pathsep.join(libraries_for_tests()),
        "-o",
        "out",
    )
    edit("out/ATest.py", 'print("1", end="")', "__import__('os')._exit(0)")
    [test] = proof(run, source, "--python", "out")["tests"]
    assert test["status"] == "not run" and test["detail"].startswith("pytest did not finish (")


def test_a_test_whose_outcome_or_output_goes_by_identity_hashes(run, save):
    # Under the option of the second run, hash codes count up from 1.
    varying = "org.junit.Assert.assertTrue(new Object().hashCode() > 100000 != IS_PYTHON);"
    members = """static final boolean IS_PYTHON = Boolean.parseBoolean("false");
      @org.junit.Test public void prints() { System.out.print(new Object().hashCode()); }"""
    source = save(a_test(varying)[:-1] + members + "}", "ATest.java")
    run("port", source, "--jar", os.pathsep.join(libraries_for_tests()), "-o", "out")
    edit("out/ATest.py", '"false"', '"true"')
    assert verdicts(proof(run, source, "--python", "out")["tests"]) == {
        "a": ("not run", "two runs of the Java differ"),
        "prints": ("agrees", ""),
    }


MAKING = """public class Making {
  static class Held { static final Object TIMER = new java.util.Timer(true); }
  static int ends(int n) { return n + 1; }
  static int later(int n) { return n + 2; }
}"""


def test_a_call_that_ends_python_costs_only_its_method(run, save):
    ours = verdicts(proof(run, source := save(MAKING, "Making.java"), "-o", "out")["methods"])
    assert ours["Making.Held.TIMER"][0] == "untranslated"
    edit("out/Making.py", "return int32(n + 1)", "__import__('os')._exit(1)")
    found = verdicts(proof(run, source, "--python", "out")["methods"])
    assert "Making.Held.TIMER" not in found  # a port by hand answers for itself
    assert (found["Making.ends(int)"][0], found["Making.later(int)"][0]) == ("not run", "proved")


def test_a_port_without_the_file_of_a_main(run, save, tmp_path):
    source = save("class A { public static void main(String[] a) {} } class B {}", "A.java")
    (tmp_path / "mine").mkdir()
    result = run("port", source, "--prove", "--python", "mine")
    assert result.exit_code == 2 and "A.py for the main method of A." in result.stderr
    result = run("port", save("class C {}", "C.java"), "--prove", "--main", "C")
    assert "--main C is not a class with a main method. There are: none." in result.stderr


@pytest.mark.parametrize(
    ("body", "obstacle"),
    [
        ("System.exit(2);", "both sides only fail. Arguments for the program go after --"),
        ('new java.io.File("made").mkdir(); System.exit(2);', None),
        (
            "System.err.print(new Object().hashCode());",
            "two runs of the Java itself differ, in standard error",
        ),
    ],
    ids=range(3),
)
def test_what_a_main_shows_by_failing(run, save, body, obstacle):
    source = save(f"class A {{ public static void main(String[] a) {{ {body} }} }}", "A.java")
    [main] = proof(run, source)["runs"]
    assert (main["obstacle"], main["differences"], main["error"]) == (obstacle, {}, None)


SHARING = """public class Sharing {
  static int count;
  static int size(int n) { return n; }
  static int size(String text) { return text.length(); }
  static void note(int n) { count = n + 1; }
  public static void main(String[] a) { note(size(1) + size("ab")); }
}"""
ONE_BODY = """def size(value):
    return len(value) if isinstance(value, str) else value

def note(n):
    pass

if __name__ == "__main__":
    note(size(1) + size("ab"))
"""


def test_by_hand_one_body_serves_overloads_and_a_field_may_be_missing(run, save):
    report = proof(run, save(SHARING, "Sharing.java"), "--python", save(ONE_BODY, "mine.py"))
    found = verdicts(report["methods"])
    assert found["Sharing.size(int)"][0] == "proved"
    status, detail = found["Sharing.note(int)"]
    assert status == "partly" and detail.endswith(
        "the Python has nothing to compare with Sharing.count"
    )


@pytest.mark.parametrize(
    "writing",
    [
        "node.writeTo(System.out);",
        "node.writeDelimitedTo(System.out);",
        "node.toByteString().writeTo(System.out);",
        "((com.google.protobuf.MessageLite) node).writeTo(System.out);",
    ],
)
def test_a_message_that_is_written_in_any_way_differs_by_field(run, save, writing):
    making = 'var node = org.tensorflow.proto.NodeDef.newBuilder().setName("name").build();'
    main = f"public static void main(String[] a) throws Exception {{ {making} {writing} System.out.flush(); }}"
    run("port", source := save(f"class W {{ {main} }}", "W.java"), "-o", "out")
    edit("out/W.py", '"name"', '"nome"')
    report = json.loads(run("port", source, "--prove", "--json", "--python", "out").stdout)
    said = report["runs"][0]["differences"]["standard output"]
    assert said.startswith("read as tensorflow.NodeDef") and "name: value" in said
