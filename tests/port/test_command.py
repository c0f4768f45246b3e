"""`shim port` without `--prove`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import python, run_java
from support.jars import built

from shim.jvm._compiler import find_javac

pytestmark = pytest.mark.usefixtures("shim_java")
HELLO = """package a.b;
public class Foo { // greets
  public static void main(String[] args) { System.out.println("é" + args.length); }
}
"""
PARTLY = """import java.util.*;
public class Partly {
  static final Timer TIMER = new Timer();
  static final int FINE = half(8);
  static int half(int n) { return n / 2; }
  static void spawn() {
    new Thread(() -> {}).checkAccess();
  }
  static void caller() { spawn(); }
  static boolean same(String a, String b) { return a == b; }
  static Object peek() throws Exception { return Partly.class.getDeclaredField("FINE"); }
  static String when() { return "at " + new Date(0); }
  public static void main(String[] args) { System.out.println(FINE); if (args.length > 0) caller(); }
}
"""
PARCEL = 'syntax = "proto3"; package post; option java_multiple_files = true; message Parcel { double kilos = 1; }'
SENDER = """import post.Parcel;
class Sender { public static void main(String[] a) { System.out.println(Parcel.newBuilder().setKilos(-0.0).build().toByteArray().length); } }
"""


def ported(module, *arguments, **options):
    return python(
        "-m",
        module,
        *arguments,
        env=os.environ | {"PYTHONPATH": "out"},
        encoding="utf-8",
        **options,
    )


def test_the_module_runs_without_a_jvm(run, save):
    result = run("port", save(HELLO, "Foo.java"), "-o", "out")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        0,
        "Run it: PYTHONPATH=out python -m a.b.Foo",
    )
    done = python("-X", "importtime", "-m", "a.b.Foo", "x", cwd="out", encoding="utf-8")
    assert done.stdout == "é1\n"
    assert "jpype" not in done.stderr


@pytest.mark.unix
@pytest.mark.parametrize("printing", ['println("line " + i)', 'printf("line %d%n", i)'])
@pytest.mark.parametrize("lines", [1, 20_000])
def test_a_program_goes_on_when_its_reader_has_left(run, save, printing, lines):
    source = f"""class Talk {{ public static void main(String[] args) {{
      for (int i = 0; i < {lines}; i++) System.out.{printing};
      System.err.println("done"); }} }}"""
    assert run("port", save(source, "Talk.java"), "-o", "out").exit_code == 0
    reader, writer = os.pipe()
    os.close(reader)
    java, ours = (
        subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
        for command in (
            [Path(find_javac()).with_name("java"), "Talk.java"],
            [sys.executable, "out/Talk.py"],
        )
    )
    os.close(writer)
    assert ours.returncode == java.returncode
    assert ours.stderr.splitlines() == java.stderr.splitlines()[-1:]


def test_a_file_as_windows_saves_it_gives_the_same(run, save):
    run("port", save(HELLO, "Foo.java"), "-o", "plain")
    run("port", save("\ufeff" + HELLO.replace("\n", "\r\n"), "Foo.java"), "-o", "out")
    assert Path("out/a/b/Foo.py").read_bytes() == Path("plain/a/b/Foo.py").read_bytes()


def test_an_edited_file_is_kept_unless_forced(run, save):
    source, module = save(HELLO, "Foo.java"), Path("out/a/b/Foo.py")
    assert [run("port", source, "-o", "out").exit_code for _ in range(2)] == [0, 0]
    module.write_bytes(edited := module.read_bytes() + b"# mine\n")
    result = run("port", source, "-o", "out")
    assert (result.exit_code, module.read_bytes()) == (2, edited)
    assert "out/a/b/Foo.py: edited" in result.stderr
    assert run("port", source, "-o", "out", "--force").exit_code == 0
    assert b"mine" not in module.read_bytes()


def test_an_edited_pyproject_is_kept_unless_forced(run, save):
    options = ["port", save(HELLO, "Foo.java"), "-o", "out", "--package", "greeting"]
    run(*options)
    written = (settings := Path("out/pyproject.toml")).read_text()
    for mine in (written + "# mine\n", "# mine\n"):
        settings.write_text(mine)
        assert "pyproject.toml" in run(*options).stderr and settings.read_text() == mine
    assert run(*options, "--force").stderr == "" and settings.read_text() == written


CROWDED = {
    "a/Util.java": "package a; public final class Util { private Util() {} public static int one() { return a.util.Two.two() - new Hidden().one; } }",
    "a/Hidden.java": "package a; class Hidden { int one = 1; private static class Deep {} }",
    "a/util/Two.java": "package a.util; public class Two { public Two() {} public static int two() { return 2; } }",
    "a/inner/Only.java": "package a.inner; class Only { int n; };",
}


def test_a_module_makes_way_for_a_package_of_its_name(run, tmp_path):
    for name, text in CROWDED.items():
        (path := tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "src/folder.java").mkdir()
    assert run("port", "src", "-o", "out", "--package", "lib").exit_code == 0
    script = "import lib, lib.inner; print(lib.util_.one(), lib.inner.__all__)"
    assert python("-c", script, cwd="out").stdout == "1 []\n"
    rows = [line for line in Path("out/NAMES.md").read_text().splitlines() if "`" in line]
    assert sorted(rows) == [
        "| `Hidden.one` | `lib.hidden.Hidden.one` |",
        "| `Only.n` | `lib.inner.only.Only.n` |",
        "| `Two.two()` | `lib.util.two.two()` |",
        "| `Util.one()` | `lib.util_.one()` |",
        "| `a.Hidden` | `lib.hidden.Hidden` |",
        "| `a.Util` | `lib.util_` |",
        "| `a.inner.Only` | `lib.inner.only.Only` |",
        "| `a.util.Two` | `lib.util.two` |",
    ]


def test_a_schema_whose_package_python_needs_goes_under_schemas(run, save, protoc):
    schema = save(PARCEL.replace("package post", "package json"), "parcel.proto")
    source = save(SENDER.replace("post.", "json."), "Sender.java")
    assert run("port", source, "--proto", schema, "--release", "4.x", "-o", "out").exit_code == 0
    assert Path("out/schemas/json").is_dir() and ported("Sender").stdout == "9\n"


def test_what_cannot_be_ported_is_named_and_the_rest_works(run, save):
    save(PARTLY, "Partly.java")
    result = run("port", "Partly.java", "-o", "out")
    assert result.exit_code == 1
    for words in (
        "Partly.java:3: Partly.TIMER: cannot port java.util.Timer: the shim does not have it. Pass --bridge or --replacements",
        "Partly.java:7: Partly.spawn(): cannot port Thread.checkAccess() of java.lang: the shim does not have it",
        "  blocks Partly.caller(), Partly.main(String[])",
        "Partly.java:10: Partly.same(String, String): cannot port == on two String objects",
        "Partly.java:11: Partly.peek(): cannot port Class.getDeclaredField(String) of java.lang",
        "Partly.java:12: Partly.when(): cannot port the text of a Date",
    ):
        assert words in result.stdout
    text = Path("out/Partly.py").read_text()
    assert "-> bool:\n        # static boolean same(String a, String b)" in text
    assert ported("Partly").stdout == "4\n"
    assert (
        "NotImplementedError: Partly.java:7: cannot port"
        in ported("Partly", "x", check=False).stderr
    )
    spawn = json.loads(run("port", "Partly.java", "--json").stdout)["untranslated"][1]
    assert (spawn["member"], spawn["reasons"][0]["line"], len(spawn["blocks"])) == (
        "Partly.spawn()",
        7,
        2,
    )


def test_what_varies_in_java_gets_a_note(run, save):
    source = "import java.util.*; class N { enum E { A }\nObject m = new HashMap<E, E>();\ndouble d = Math.sin(1); }"
    result = run("port", save(source, "N.java"))
    assert result.exit_code == 0
    assert "N.java:2: the order of a HashMap of E varies" in result.stderr
    assert "N.java:3: Math.sin may differ in its last bit" in result.stderr


def test_nothing_of_the_users_runs(run, save):
    source = 'class S { static { new java.io.File("ran").mkdir(); } public static void main(String[] a) {} }'
    assert run("port", save(source, "S.java"), "-o", "out").exit_code == 0
    assert sorted(os.listdir()) == ["S.java", "out"]


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("class A { int x = ; }", [], "A.java:1: illegal start of expression"),
        ('class A { int x = "s"; }', [], "incompatible types"),
        (
            "import post.Parcel; class A { Parcel p; }",
            [],
            "post, Parcel could not be found in release 1.1.0",
        ),
        ("import post.Parcel; class A { Parcel p; }", [], "--proto FILE or --jar FILE"),
        ("class A {}\n// é".encode("latin-1"), [], "A.java:2: this is not UTF-8"),
        ("// nothing", [], "there is no class"),
        (" " * (5 << 20), [], "larger than 4 MiB"),
        ("class A {}", ["--", "x"], "ARGS is for --prove"),
        ("class A {}", ["--prove", "--python", "A.java"], "--python writes nothing"),
    ],
    ids=range(9),
)
def test_bad_input_is_no_verdict_and_writes_nothing(run, save, content, options, words):
    save(content, "A.java")
    result = run("port", "A.java", "-o", "out", *options)
    assert (result.exit_code, os.listdir()) == (2, ["A.java"])
    assert words in result.stderr


@pytest.mark.parametrize(
    ("name", "words"),
    [("notes.txt", "is not a .java file, nor a folder"), ("module-info.java", "there is no class")],
)
def test_a_file_without_classes_is_named(run, save, name, words):
    result = run("port", save("module m {}", name))
    assert result.exit_code == 2 and words in result.stderr


STARTS = """import java.util.*;
class Starts {
  static final int FIXED = 1;
  static Timer timer;
  static { timer = new Timer(); System.out.println(FIXED); }
  static final String NAME = "" + timer;
  static int fine() { return FIXED; }
  enum Kind { A(1), B(new Timer().purge()); Kind(int n) {} }
  static class Made { { new Timer(); } Made() {} static int fine() { return 2; } }
  static class Later { static int n; static { n = Starts.NAME.length(); } int size = Starts.NAME.length(); }
  enum Sized { A; final Object clock = new Timer(); }
  static boolean test(Object o) { return o instanceof Timer t && t.purge() > 0; }
}
"""


def test_an_initializer_that_cannot_be_ported_takes_along_only_what_it_sets(run, save):
    report = json.loads(run("port", save(STARTS, "Starts.java"), "-o", "out", "--json").stdout)
    assert [each["member"] for each in report["untranslated"]] == [
        "Starts.timer",
        "a static initializer of Starts",
        "Starts.NAME",
        "Starts.Kind.B",
        "an initializer of Starts.Made",
        "new Starts.Made()",
        "Starts.Later.n",
        "a static initializer of Starts.Later",
        "Starts.Sized.A",
        "Starts.Sized.clock",
        "Starts.test(Object)",
    ]
    start = "from Starts import Starts; "
    assert (
        python("-c", f"{start}print(Starts.fine(), Starts.Made.fine())", cwd="out").stdout
        == "1 2\n"
    )
    for use in (
        "Starts.timer",
        "Starts.NAME",
        "Starts.Kind.values()",
        "Starts.Made()",
        "Starts.Later.n",
        "Starts.Later()",
    ):
        assert "cannot port" in python("-c", start + use, cwd="out", check=False).stderr, use


GREETER = """syntax = "proto3"; package hello; option java_multiple_files = true;
message Note { string text = 1; }
service Greeter { rpc Greet(Note) returns (Note); }"""
SERVING = """import hello.*; import io.grpc.*; import io.grpc.stub.StreamObserver;
public class Serving {
  static class Polite extends GreeterGrpc.GreeterImplBase {
    @Override public void greet(Note note, StreamObserver<Note> answers) {
      answers.onNext(Note.newBuilder().setText("hello " + note.getText()).build());
      answers.onCompleted();
    }
  }
  public static void main(String[] args) throws Exception {
    Server server = ServerBuilder.forPort(0).addService(new Polite()).build().start();
    ManagedChannel channel = ManagedChannelBuilder.forAddress("127.0.0.1", server.getPort()).usePlaintext().build();
    System.out.println(GreeterGrpc.newBlockingStub(channel).greet(Note.newBuilder().setText("you").build()).getText());
    channel.shutdownNow();
    server.shutdownNow();
  }
}"""


def test_a_program_that_serves_grpc_is_ported_and_proved(run, save, protoc):
    options = ["--proto", save(GREETER, "greeter.proto"), "--prove", "--json", "-o", "out"]
    result = run("port", save(SERVING, "Serving.java"), *options)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["untranslated"]) == (0, [])
    [main] = report["runs"]
    assert (main["differences"], main["output_bytes"]) == ({}, len(f"hello you{os.linesep}"))
    assert main["unchecked"] == ["standard error, to which gRPC writes"]


def test_nesting_past_pythons_limit_is_reported(run, save):
    loops = "".join(f"for (int i{n} = 0; i{n} < 1; i{n}++) " for n in range(25))
    result = run("port", save(f"class D {{ void deep() {{ {loops}deep(); }} }}", "D.java"))
    assert result.exit_code == 1
    assert (
        "D.deep(): cannot port code that is nested more deeply than Python allows" in result.stdout
    )


@pytest.mark.parametrize(("release", "size"), [("3.18", "0"), ("4.x", "9")])
def test_a_schema_of_ones_own(run, save, protoc, release, size):
    save(PARCEL, "parcel.proto"), save(SENDER, "Sender.java")
    result = run(
        "port",
        "Sender.java",
        "--proto",
        "parcel.proto",
        "--release",
        release,
        "-o",
        "out",
        "--prove",
    )
    assert (result.exit_code, ported("Sender").stdout.strip()) == (0, size)


def test_a_schema_from_a_jar(run, save, protoc, tmp_path_factory):
    jar = built(tmp_path_factory.mktemp("jar"), PARCEL, "3.25")
    unrelated = run("port", save(HELLO, "Foo.java"), "--jar", jar, "-o", "other")
    assert (unrelated.exit_code, os.listdir("other")) == (0, ["a"])
    result = run("port", save(SENDER, "Sender.java"), "--jar", jar, "-o", "out")
    assert "against protobuf-java 3.25." in result.stdout
    assert ported("Sender").stdout == "9\n"


def test_a_schema_whose_source_relaxes_its_editions_rules(run, save, protoc):
    rules = "option features.enforce_naming_style = STYLE_LEGACY;"
    save(
        f'edition = "2024"; package post; {rules} message Parcel {{ double Kilos = 1; }}',
        "parcel.proto",
    )
    assert run("port", save(SENDER, "Sender.java"), "--proto", "parcel.proto").exit_code == 0


def test_overloads_of_a_librarys_interface_stay_apart(run, save, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    visitor = "public interface Visitor { String visit(int n); String visit(String s); static void main(String[] a) {} }"
    run_java(folder, {"Visitor": visitor}, "Visitor", [])
    methods = (
        'public String visit(int n) { return "int"; } public String visit(String s) { return s; }'
    )
    main = 'public static void main(String[] a) { System.out.print(new V().visit(1) + new V().visit("!")); }'
    source = save(f"class V implements Visitor {{ {methods} {main} }}", "V.java")
    assert run("port", source, "--jar", folder, "-o", "out").exit_code == 0
    assert ported("V").stdout == "int!"


GAPS = """import java.time.*; import java.util.*;
public class Gaps {
  static String encode(Object value) {
    if (value instanceof com.google.gson.JsonArray list) return list.getAsString();
    else if (value instanceof String text && (text.length() > 3 || Currency.getInstance(text).getNumericCode() > 0)) return "text";
    switch (String.valueOf(value)) {
      case "1": return "one";
      case "2": try { return "two"; } catch (java.nio.file.InvalidPathException e) { return "no"; }
    }
    Currency id = Currency.getInstance("EUR");
    return id.toString();
  }
  static int other() { return Period.ZERO.getDays() + Currency.getInstance("EUR").getNumericCode(); }
  public static void main(String[] args) {
    for (String arg : args) {
      try { System.out.println(encode(arg.length() > 1 ? arg : Integer.valueOf(arg))); }
      catch (Exception e) { System.out.println("caught"); }
    }
  }
}
"""


def test_a_gap_costs_only_the_place_where_it_is(run, save):
    result = run("port", save(GAPS, "Gaps.java"), "-o", "out")
    assert result.exit_code == 1
    assert (
        "     3  java.util.Currency (used by 2)\n     2  com.google.gson.JsonArray" in result.stdout
    )
    assert ported("Gaps", "long", "1").stdout == "text\none\n"
    for argument, line in (("ab", 5), ("2", 8), ("3", 10)):
        done = ported("Gaps", argument, check=False)
        assert (
            not done.stdout and f"NotImplementedError: Gaps.java:{line}: cannot port" in done.stderr
        )
    assert (
        '        # Currency id = Currency.getInstance("EUR");\n' in Path("out/Gaps.py").read_text()
    )
