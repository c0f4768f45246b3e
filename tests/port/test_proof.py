"""`shim port --prove`."""

import json
import os
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("shim_java")
TOOL = """import java.nio.file.*;
import java.util.*;
import org.tensorflow.proto.*;

public class Tool {
  record Range(long low, long high) { long middle() { return (low + high) / 2; } }
  static int bucketOf(int hash, int count) { return hash % count; }
  static void negate(byte[] data) { for (int i = 0; i < data.length; i++) data[i] = (byte) -data[i]; }
  static NodeDef renamed(NodeDef node, List<String> inputs) { return node.toBuilder().addAllInput(inputs).build(); }
  static void wipe(String name) throws Exception { Files.delete(Path.of(name)); }

  public static void main(String[] args) throws Exception {
    String name = Files.readString(Path.of(args[0])) + new String(System.in.readAllBytes());
    SaverDef saver = SaverDef.newBuilder().setRestoreOpName(name).setMaxToKeep(bucketOf(-7, 4)).build();
    Files.write(Path.of(args[1]), saver.toByteArray());
    Files.writeString(Path.of(args[0]), "used");
    System.out.println("wrote " + HexFormat.of().formatHex(saver.toByteArray()));
    System.exit(3);
  }
}
"""
BY_HAND = """import sys
from pathlib import Path
from shim.org.tensorflow.proto import SaverDef

def bucket_of(hash, count):
    return REMAINDER

def negate(data):
    for i in range(len(data)):
        data[i] = NEGATED

def main(source, target):
    name = Path(source).read_text()
    data = SaverDef.newBuilder().setRestoreOpName(name).setMaxToKeep(bucket_of(-7, 4)).build().toByteArray()
    Path(target).write_bytes(data)
    Path(source).write_text("used")
    print("wrote", data.hex())
    return 3

if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
"""


def statuses(report):
    return {method["method"].partition("(")[0]: method["status"] for method in report["methods"]}


def by_hand(run, save, remainder, negated, *options):
    save(TOOL, "Tool.java"), save("op", "in.txt")
    save(BY_HAND.replace("REMAINDER", remainder).replace("NEGATED", negated), "mine.py")
    result = run(
        "port", "Tool.java", "--prove", "--python", "mine.py", *options, "--", "in.txt", "out.pb"
    )
    assert sorted(os.listdir()) == ["Tool.java", "in.txt", "mine.py"]
    return result


def test_our_port_is_proved_and_the_users_files_are_untouched(run, save, tmp_path_factory):
    save(TOOL, "Tool.java"), save("op", "in.txt"), save("!", "stdin")
    outside = tmp_path_factory.mktemp("outside") / "saver.pb"
    result = run(
        "port", "Tool.java", "--prove", "--json", "--stdin", "stdin", "--", "in.txt", outside
    )
    report = json.loads(result.stdout)
    assert result.exit_code == 0
    assert statuses(report) == {
        "Tool.Range.middle": "proved",
        "Tool.bucketOf": "proved",
        "Tool.negate": "proved",
        "Tool.renamed": "proved",
        "Tool.wipe": "proved",
        "Tool.main": "proved",
    }
    assert [method["calls"] > 50 for method in report["methods"]] == [True] * 5 + [False]
    [main] = report["runs"]
    assert (main["exit_status"], set(main["files"])) == (3, {"in.txt", str(outside)})
    assert (Path("in.txt").read_text(), outside.exists()) == ("op", False)
    assert report["java"].endswith("with TF Java 1.1.0")


def test_a_right_port_by_hand(run, save):
    remainder = "abs(hash) % abs(count) * (-1 if hash < 0 else 1)"
    result = by_hand(run, save, remainder, "-data[i]", "--json")
    found = statuses(json.loads(result.stdout))
    assert result.exit_code == 0
    assert [name for name in found if found[name] == "proved"] == [
        "Tool.bucketOf",
        "Tool.negate",
        "Tool.main",
    ]


def test_a_wrong_port_by_hand_is_explained_by_field(run, save):
    result = by_hand(run, save, "hash % count", "~data[i]")
    assert result.exit_code == 1
    output, file = result.stdout.split("Tool: file out.pb differs:")
    assert "Tool: standard output differs:\n  line 1, byte" in output
    assert "read as tensorflow.SaverDef:\n  max_to_keep" in output
    assert file.startswith("\n  read as tensorflow.SaverDef:\n  max_to_keep")
    assert "differs       Tool.bucketOf(int, int): in main, for (-7, 4), the result" in file
    assert "argument 1 afterwards" in file
    assert (
        "not run       Tool.renamed(NodeDef, List): the Python has no function of its name" in file
    )


def test_an_edited_module_is_proved_in_its_folder(run, save):
    save(
        'package p; class A { public static void main(String[] a) throws Exception { new java.io.File("f").createNewFile(); } }',
        "A.java",
    )
    run("port", "A.java", "-o", "out")
    module = Path("out/p/A.py")
    module.write_text(module.read_text().replace('"f"', '"g"'))
    result = run("port", "A.java", "--prove", "--python", module)
    assert result.exit_code == 1
    assert "file f differs:\n  Java writes it; Python does not write it" in result.stdout


def main_of(statement):
    return f"class A {{ public static void main(String[] a) throws Exception {{ {statement} }} }}"


@pytest.mark.parametrize(
    ("statement", "options", "status", "words"),
    [
        (
            "System.out.println(new Object().hashCode());",
            [],
            2,
            "two runs of the Java itself differ, in standard output",
        ),
        ("while (true) {}", ["--timeout", "0.5"], 2, "the Java ran for over 0.5 s"),
        ("new java.util.Timer(true);", [], 1, "untranslated  A.main(String[])"),
    ],
)
def test_what_shows_nothing_is_no_proof_and_no_difference(
    run, save, statement, options, status, words
):
    result = run("port", save(main_of(statement), "A.java"), "--prove", *options)
    assert result.exit_code == status
    assert words in result.stdout
    assert "0 proved, 0 partly, 0 differs" in result.stdout


def test_a_call_that_never_ends_costs_only_its_own_method(run, save):
    source = "class A { static int spin(boolean b) { while (true) {} } static int twice(int n) { return n * 2; } }"
    report = json.loads(run("port", save(source, "A.java"), "--prove", "--json").stdout)
    assert statuses(report) == {"A.spin": "not run", "A.twice": "proved"}
    assert report["methods"][0]["skipped_calls"] == 2  # true and false


def test_a_working_folder_past_the_limit_is_refused(run, save):
    with open("huge", "wb") as file:
        file.truncate(3 << 30)
    result = run("port", save(main_of(""), "A.java"), "--prove")
    assert result.exit_code == 2
    assert "--workdir" in result.stderr


def test_a_change_to_what_the_python_lacks_is_not_proved(run, save):
    java = """import java.util.*; class Meter {
      static int total;
      int count, spare;
      List<Integer> seen = new ArrayList<>();
      void tick() { count++; }
      void note(int n) { seen.add(n); }
      void rest() { spare = 7; }
      static void add(int n) { total += n; }
      static Meter fresh() { Meter made = new Meter(); made.count = 1; return made; }
    }"""
    mine = """
class Meter:
    def __init__(self): self.ticks, self.spare, self.seen = 0, 0, ""
    def tick(self): self.ticks += 2
    def note(self, n): self.seen += "?"
    def rest(self): self.spare = 7
    @staticmethod
    def add(n): pass
    @staticmethod
    def fresh(): return Meter()
"""
    result = run(
        "port", save(java, "Meter.java"), "--prove", "--python", save(mine, "mine.py"), "--json"
    )
    lacks = "; the Python has nothing to compare with "
    methods = json.loads(result.stdout)["methods"]
    assert [(each["status"], each["detail"].partition(lacks)[2]) for each in methods] == [
        ("partly", "this.count"),
        ("partly", "this.seen"),
        ("proved", ""),
        ("partly", "Meter.total"),
        ("partly", "the result.count"),
    ]


def test_stubs_and_slips_are_not_proved(run, save):
    java = """import org.tensorflow.proto.*; class Q {
      static boolean isConst(NodeDef n) { return n.getOp().equals("Const"); }
      static int positive(int n) { if (n < 0) throw new IllegalArgumentException(); return n; }
      static int never(int n) { throw new IllegalStateException(); }
      static String clean(String s) { return s.trim(); }
      static int number(String s) { return Integer.parseInt(s); }
    }"""
    mine = """
def is_const(n): return False
def positive(n): return n if n >= 0 else misspelt
def never(n): raise ValueError
def clean(s): return s.strip()
def number(s): return int(s)
"""
    result = run(
        "port", save(java, "Q.java"), "--prove", "--python", save(mine, "mine.py"), "--json"
    )
    report = json.loads(result.stdout)
    assert list(statuses(report).values()) == [
        "differs",
        "differs",
        "not run",
        "differs",
        "differs",
    ]
    assert 'op: "Const"' in report["methods"][0]["detail"]
    assert run("port", "Q.java", "--prove", "--python", save("", "none.py")).exit_code == 2
