"""The parts of a proof that need no JVM: how it compares, pairs, marks, draws and says things."""

import base64
import json
import math
import os
import zlib
from pathlib import Path
from random import Random

import pytest
from support import python

from shim._jdk.lang import objects
from shim._port.model.problems import CannotPort
from shim._port.proof import comparing, folders, logs, marking, page, suites, wording
from shim._port.proof.comparing import Call
from shim._port.proof.describing import UNKNOWN, Describer
from shim._port.proof.differences import differences
from shim._port.proof.drawing import Drawing
from shim._port.proof.recipes import Callee, Recipe, shown, spelled
from shim._port.proof.report import MethodProof, Proof, PythonLine
from shim._port.proof.report import TestProof as OfTest
from shim._port.proof.runs import Run
from shim._port.proof.scalars import Scalars
from shim._port.proof.shapes import Way, heights
from shim.java import IntArray
from shim.org.tensorflow.proto import NodeDef, SaverDef


def listed(*values, kind="list", size=None):
    return {kind: list(values), "size": size or len(values), "ordered": kind == "list"}


def throws(name, message=None):
    return {"throws": name, "message": message}


def giving(result, *arguments):
    state = [None, *arguments, {"fields": {}}]
    outcome = result if isinstance(result, dict) and "throws" in result else {"gives": result}
    return Call(state, outcome, state)


OPTIONS = "com.google.protobuf.DescriptorProtos$FileOptions"
LONG = "4001 bytes with the CRC-32 "
# What Java gives, what Python gives, and then the place and the two sides, if they differ.
RESULTS = [
    (1, 1.0),
    (math.nan, math.nan),
    (0.0, -0.0, "", "0.0", "-0.0"),
    ("é", None, "", '"é"', "null"),
    (listed(1), None, "", "[1]", "null"),
    (listed(1), {"bytes": "01"}),
    (listed(1), UNKNOWN),
    (listed(1), listed(1, 2), "", "[1]", "[1, 2]"),
    (listed(1, kind="set"), listed(2, kind="set"), "", "[1]", "[2]"),
    (listed(1, 2, kind="set"), listed(2, 1, kind="set")),
    (listed(1, UNKNOWN, kind="set"), listed(2, 3, kind="set")),
    (listed(1, kind="set", size=300), listed(2, kind="set", size=300)),
    (listed(1, 2, kind="set") | {"ordered": True}, listed(2, 1, kind="set")),
    (listed(["a", UNKNOWN], kind="map"), listed(["b", 1], kind="map"), "", '["a"=?]', '["b"=1]'),
    (listed(["a", 1], ["b", 1], kind="map"), listed(["b", 2], ["a", 1], kind="map"), '["b"]', "1", "2"),
    (listed(listed(1, 2, kind="set"), kind="set"), listed(listed(2, 1, kind="set"), kind="set")),
    (listed(listed(1, 2), kind="set"), listed(listed(2, 1), kind="set"), "", "[[1, 2]]", "[[2, 1]]"),
    (listed({"fields": {"(class)": "A", "x": 1}}, kind="set"), listed({"fields": {"(class)": "A", "x": 2, "y": 3}}, kind="set"), "", "[{x=1}]", "[{x=2, y=3}]"),
    ({"fields": {"a": 1, "p.A$B#c": 1}}, {"fields": {"b": 2, "p.A$B#c": 2}}, ".B.c", "1", "2"),
    ({"bytes": ""}, {"bytes": "01"}, "", "(no bytes)", "01"),
    ({"bytes": "0a0161" + "5001", "type": OPTIONS}, {"bytes": "5001" + "0a0161"}),
    ({"bytes": "5001", "type": OPTIONS}, {"bytes": "5000"}, "", "5001", "5000"),
    ({"bytes": "0a0161" + "5001", "type": "FileOptions"}, {"bytes": "50010a0161"}, "", "0a01615001", "50010a0161"),
    ({"bytes": LONG + "1", "type": OPTIONS}, {"bytes": LONG + "2"}, "", LONG + "1", LONG + "2"),
    (1.0, 1),
    (listed(UNKNOWN, kind="map"), listed(["b", 1], kind="map")),
    (listed(["a", 1], kind="map"), listed(["b", 1], kind="map"), "", '["a"=1]', '["b"=1]'),
    (listed({"fields": {"x": 1, "y": 2}}, kind="set"), listed({"fields": {"y": 2, "x": 1}}, kind="set")),
    (throws("E", "a"), throws("E", UNKNOWN)),
    (throws("E", "a"), throws("E", "b"), "", "throws E: a", "throws E: b"),
    (throws("E"), 1, "", "throws E", "1"),
    ("a" * 198, "b" * 199, "", f'"{"a" * 198}"', f'"{"b" * 199}...'),
]  # fmt: skip


@pytest.mark.parametrize("case", RESULTS, ids=range(len(RESULTS)))
def test_when_two_results_differ(case):
    java, ours, *expected = case
    words = "the result{}:\n  Java    {}\n  Python  {}".format(*expected) if expected else ""
    assert comparing.done_otherwise(giving(java), giving(ours), lambda _: None) == words


def test_a_message_differs_by_field_and_a_state_by_its_name():
    java, ours = giving({"bytes": "0a0161", "type": "N"}, 1, 2), giving({"bytes": "0a0162"}, 1, 3)
    assert comparing.done_otherwise(java, ours, {"N": NodeDef}.get).split("\n") == [
        "the result:",
        "read as tensorflow.NodeDef:",
        "name: value",
        '  Java    "a" (byte 2)',
        '  Python  "b" (byte 2)',
    ]
    assert comparing.given_otherwise(java, ours, None).startswith("argument 2 as it was given:\n")
    assert comparing.normalized('["java.lang.ArrayIndexOutOf A@12ab3f"]') == [
        "java.lang.IndexOutOf A@"
    ]


def test_recorded_calls_are_paired_by_their_inputs():
    def compared(java, ours, is_ordered=True):
        found = logs.compared(java, ours, is_ordered, lambda _: None)
        return len(found.agreed), found.blind, found.difference.partition(":")[0]

    one, two, other, vague = giving(1, "a"), giving(2, "b"), giving(3, "c"), giving(9, UNKNOWN)
    assert compared([one, two, one], [two, one, one]) == (2, 0, "")
    assert compared([one, two], [other, one]) == (1, 0, 'for ("b"), argument 1 as it was given')
    assert compared([one, two], [other, one], False) == compared([one, two], [one]) == (1, 0, "")
    assert compared([vague], [giving(8, UNKNOWN)], False) == (0, 0, "")
    assert compared([vague, one], [giving(8, UNKNOWN), one]) == (0, 0, "for (?), the result")
    assert compared([giving(UNKNOWN)] * 2, [giving(1)] * 2) == (0, 2, "")
    java = [giving({"fields": {name: 1}}, name) for name in "ab"]
    ours = [giving({"fields": {}}, name) for name in "ab"]
    assert logs.compared(java, ours, True, lambda _: None).not_compared == "the result.a"


def test_a_log_loses_only_its_unfinished_line(save, tmp_path):
    log = logs.read_log(save('[3, "m", 1, 2, 3]\n[3, "cut"]\n[3, "m", 4'))
    assert (log.calls, log.cut) == ({3: {"m": [(1, 2, 3)]}}, {"cut"})
    assert logs.read_log(tmp_path / "none").calls == {}


def test_a_description_is_bounded():
    def depth(value):
        return 1 + depth(value["list"][0]) if value != UNKNOWN else 0

    describer, deep, ring = Describer({}, True, 300), [], []
    for _ in range(9):
        deep = [deep]
    ring.append(ring)
    assert (depth(describer.of(deep)), depth(describer.of(ring))) == (6, 1)
    assert describer.of(range(201)) == listed(*range(200), size=201)
    assert describer.of([[0] * 200, [0] * 97, [], []])["list"][2:] == [UNKNOWN] * 2
    assert [describer.of(bytes(n)) for n in (4000, 4001)] == [
        {"bytes": "00" * 4000},
        {"bytes": f"{LONG}{zlib.crc32(bytes(4001))}"},
    ]
    assert describer.of("a" * 4000) == "a" * 4000 != describer.of("a" * 4001)[:4000]
    assert describer.of({1: 2}) == listed([1, 2], kind="map") | {"ordered": True}


def test_only_a_port_by_hand_may_raise_pythons_exceptions():
    ours, by_hand = Describer({}, True, 9), Describer({}, False, 9)
    assert ours.of_thrown(ValueError("a")) == throws("ValueError", "a")
    assert by_hand.of_thrown(ValueError("a")) == throws(UNKNOWN, UNKNOWN)
    for slip in (
        AttributeError,
        ImportError,
        NameError,
        NotImplementedError,
        TypeError,
        SystemExit,
    ):
        assert by_hand.of_thrown(slip("a")) == throws(slip.__name__, "a")


@pytest.fixture
def runs(tmp_path):
    def between(java, ours, classes=(), is_ours=True):
        def as_run(name, output=b"", errors="", status=0, **files):
            (tmp_path / name).write_bytes(output)
            return Run(tmp_path / name, errors, status, files)

        return differences(as_run("java", **java), as_run("ours", **ours), classes, is_ours)

    return between


def test_how_two_runs_end_otherwise(runs, tmp_path):
    def dies(name):
        return {"status": 1, "errors": f'Exception in thread "main" {name}: why\n'}

    assert runs(dies("a.E"), dies("a.F")) == {"exit status": "Java 1, for a.E; Python 1, for a.F"}
    slip = {"status": 1, "errors": "Traceback (most recent call last):\nKeyError: 1\n"}
    assert runs({}, slip) == {"exit status": "Java 0; Python 1\nKeyError: 1"}
    assert runs(dies("a.E"), slip, is_ours=False) == {}
    assert runs({"errors": "a\nb\n"}, {"errors": "a\n"}) == {
        "standard error": "  Java    'b\\n'\n  Python  (the end)"
    }
    assert runs({"a": None, "b": tmp_path}, {"a": tmp_path, "b": tmp_path}) == {
        "file a": "Java removes it; Python makes a folder"
    }
    noise = (
        "Picked up JAVA_TOOL_OPTIONS: x\njava.lang.ClassCastException: y\n\tat a\n\t... 2 more\n"
    )
    assert wording.own_words(noise + "[B@1b6d3586 a@b.c\n") == (
        "java.lang.ClassCastException\n[B@ a@b.c\n"
    )


def test_where_two_outputs_part(runs):
    def said(java, ours, *classes):
        return runs({"output": java}, {"output": ours}, classes)["standard output"].split("\n")

    assert said(b"ab\ncd\n", b"ab\n") == [
        "line 2, byte 3",
        "  Java    'cd\\n'",
        "  Python  (the end)",
    ]
    near = "x" * 60 + "{}" + "y" * 59
    assert said(b"x" * 99 + b"1" + b"y" * 99, b"x" * 99 + b"2" + b"y" * 99) == [
        "line 1, byte 99",
        f"  Java    '{near.format(1)}'",
        f"  Python  '{near.format(2)}'",
    ]
    a, b = b"\n\4name", b"\n\4nome"
    by_field = ["read as tensorflow.NodeDef (it fits tensorflow.SaverDef too):", "name: value"]
    assert said(a, b, NodeDef, SaverDef)[:2] == by_field
    for java in (b"", b"\xf8\1\1", b"\n\xff"):  # nothing, an unknown field, no message
        assert said(java, b, NodeDef)[0].startswith("line ")
    assert said(a, b"\n\xff", NodeDef)[0] == "line 2, byte 1"
    for encoded in (base64.b64encode, lambda data: data.hex(" ").encode()):
        printed = (b"it is <%b>, in 1234 ms!" % encoded(data) for data in (a, b))
        assert said(*printed, NodeDef, SaverDef)[3:5] == by_field


MARKED = '''top = 1
def f(a):
    """Doc."""
    global top
    if a and top:
        return 1 if a > 1 else 2
    if False:
        never()
    elif System.checks_assertions and a:
        never()
    match a:
        case 0:
            g = lambda: 3
    match a:
        case _:
            pass
class A:
    @abstractmethod
    def g(self): raise NotImplementedError
    @overload
    def h(self): raise NotImplementedError
    def h(self): raise NotImplementedError
'''


def test_each_statement_and_branch_has_a_point():
    points = marking.points_of(MARKED.encode(), "a.py")
    assert sorted(point.line for point in points if point.function == 2) == (
        [5, 5, 5, 6, 6, 6, 11, 11, 13, 13, 14, 16]
    )
    assert [point for point in points if point.function != 2] == [(22, 22)]


def test_each_side_works_in_a_copy(tmp_path):
    for name in (
        "work/.git/x",
        "work/env/pyvenv.cfg",
        "work/__pycache__/x",
        "work/in/a",
        "work/b",
        "other/c",
        "scratch/x",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("old")
    given = ["b", "/gpu:0", f"--in={tmp_path / 'work/in'}/", "../other/c", "../other/new"]
    place = folders.Workplace(tmp_path / "work", given, tmp_path / "scratch")
    work = place.fresh()
    assert sorted(os.listdir(work)) == ["b", "in"]
    assert place.arguments[:3] == ["b", "/gpu:0", f"--in={work / 'in'}/"]
    read, written = map(Path, place.arguments[3:])
    written.write_text(read.read_text() + "!"), (work / "b").unlink(), (work / "in/a").touch()
    changes = {Path(name).name: path and path.read_text() for name, path in place.changes().items()}
    assert changes == {"new": "old!", "b": None} and not (tmp_path / "other/new").exists()
    assert (place.fresh() / "b").exists()


def test_a_copy_leaves_out_itself_and_what_is_no_file(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("12"), (tmp_path / "scratch").mkdir()
    if os.name != "nt":
        (tmp_path / "broken").symlink_to("nowhere")
    monkeypatch.setattr(folders, "MAX_BYTES", 2)
    place = folders.Workplace(tmp_path, [tmp_path.anchor], (tmp_path / "scratch").resolve())
    assert (os.listdir(place.fresh()), place.arguments) == (["a"], [tmp_path.anchor])
    assert not folders.is_same(tmp_path, tmp_path / "a") and not folders.is_same(None, tmp_path)
    assert folders.is_same(None, None)


def test_a_copy_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MAX_FILES", 2)
    (work := tmp_path / "work").mkdir(), (work / "a").touch()
    folders.Workplace(work, (), tmp_path / "one"), (work / "b").touch()
    with pytest.raises(CannotPort) as caught:
        folders.Workplace(work, (), tmp_path / "two")
    assert str(caught.value) == (
        f"{work.resolve()} has more than 2 GiB or 2 files, and each side needs a copy. "
        "Put the program's input in a folder of its own, and name that with --workdir."
    )


def test_a_generated_call_stays_in_its_folder(tmp_path):
    (inside := tmp_path / "inside").mkdir(), (tmp_path / "file").touch()
    allowed = ["open('../file').close()", "open('new', 'w').close()", "os.rename('new', 'data/c')"]
    refused = [f"open('../file', '{mode}')" for mode in ("w", "r+")]
    refused += [f"os.{name}('../file')" for name in ("remove", "rmdir", "mkdir", "utime", "chdir")]
    refused += [f"os.{name}('../file', 0)" for name in ("truncate", "chmod")]
    refused += [f"os.{name}('a.txt', '../a')" for name in ("rename", "link", "symlink")]
    refused += ["shutil.rmtree('../none')", "os.system('exit')", "subprocess.run(['no-such'])"]
    refused += ["os.execv('no-such', ['a'])"] + ["os.posix_spawn('no-such', ['a'], {})"] * (
        os.name != "nt"
    )
    program = """import json, os, shutil, subprocess, sys
from shim._port.proof.scratch import *
scratch = Scratch(); os.mkdir("old"); scratch.reset(); scratch.is_guarding = True
for action in sys.argv[1:]:
    try: eval(action)
    except LeavesItsFolder: print(action)
print(json.dumps(scratch.described()))"""
    *stopped, left = python("-c", program, *allowed, *refused, cwd=inside).stdout.splitlines()
    assert stopped == refused
    files = {Path(name).as_posix(): content for name, content in json.loads(left)["map"]}
    assert list(files) == ["a.txt", "data", "data/b.bin", "data/c"]
    assert (files["data"], files["data/c"]) == ("a folder", {"bytes": ""})


NEW = Callee("p.A$B", "<init>", ("int",), ("int",))
ADD = Callee("p.A$B", "add", ("java.lang.String",), ("string",))


def test_a_recipe_is_shown_much_as_java():
    one, text = Recipe("int", "int", 1), Recipe("string", "string", "a")
    step = Recipe("", "call", ADD, parts=(text,))
    made = Recipe("B", "call", NEW, parts=(one,), steps=(step, step))
    cases = {
        "new B(1) after {add('a'); add('a')}": made,
        "new B(1).add((the same object))": step._replace(parts=(made._replace(steps=()), Recipe("", "first"))),
        "['a'=1, 'a'=1]": Recipe("", "elements", None, "HashMap", (text, one) * 2),
        "['a', 1]": Recipe("", "elements", None, "HashSet", (text, one)),
        "(a function that gives 1, 1)": Recipe("", "function", parts=(one, one)),
        "(a function that gives nothing)": Recipe("", "function"),
        '{name: "a" op: "b"}': Recipe("", "message", b"\n\1a\x12\1b", "N"),
        "(no bytes)": Recipe("", "bytes", b""),
        "0.1": Recipe("", "float", 0.10000000149011612),
        "00" * 100 + "...": Recipe("", "bytes", bytes(101)),
    }  # fmt: skip
    assert [shown(recipe, {"N": NodeDef}.get) for recipe in cases.values()] == list(cases)
    assert list(made.callees()) == [NEW, ADD, ADD]


def test_drawn_values_fit_their_types_and_reach_their_edges():
    scalars = Scalars([500, 5000, "word", "\ud800", 2.25], [], Random(0))
    small = {scalars.of("int") for _ in range(2000)}
    assert small == {*range(-3, 41), 499, 500, 501}
    scalars.is_wide = True
    for form, bits in {"byte": 8, "short": 16, "int": 32, "long": 64}.items():
        drawn = [scalars.of(form) for _ in range(500)]
        drawn += [scalars.changed(form, value) for value in drawn]
        assert (min(drawn), max(drawn)) == (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1)
    reals = {repr(scalars.of("double")) for _ in range(2000)}
    assert reals >= {"nan", "inf", "-inf", "-0.0", "2.25", "500.0", "1e+300"}
    texts = {scalars.of("string", is_path=True) for _ in range(2000)}
    assert texts >= {"word", "", "a.txt", "data", "new.out"} and "".join(texts).encode()
    assert {scalars.of("char") for _ in range(3000)} >= set("vwx")
    assert {scalars.changed("int", 10) for _ in range(99)} == {9, 11, -10, 20}
    assert {scalars.changed("string", "XYZ") for _ in range(999)} >= {
        "XY",
        "YZ",
        "Z",
        "XYwZ",
        "wordXYZ",
    }


WAYS = {
    "int": [Way("int", "int")],
    "string": [Way("string")],
    "B": [Way("call", callee=NEW, steps=(ADD, ADD._replace(parameters=("endless",))))],
    "endless": [Way("shape", parts=("endless",))],
    "tree": [Way("elements", "List", ("tree",))],
    "map": [Way("elements", "HashMap", ("string", "int"))],
    "kind": [Way("constant", "K", names=("A", "B"))],
    "node": [Way("shape", parts=("bytes",)), Way("message", "N")],
    "bytes": [Way("char"), Way("float"), Way("boolean")],
}


def drawing(**seeds):
    made, rng = Drawing(WAYS, seeds, lambda _: NodeDef), Random(1)
    made.start(Scalars([], [], rng), rng, False)
    return made


def test_a_call_that_java_has_made_is_drawn_again():
    def drawn(shape, recorded):
        return spelled(drawing().call(Callee("A", "m", ("",), (shape,)), [recorded]).parts[0])

    assert drawn("map", listed(["é", -(2**31)], kind="map")) == (
        "elements HashMap 2 string x00e9 int -2147483648"
    )
    assert (drawn("kind", "B"), drawn("bytes", True)) == ("constant K B", "boolean 1")
    assert (drawn("node", "é"), drawn("node", 0.1)) == ("char 233", "float x3fb99999a0000000")
    assert drawn("node", {"bytes": "0a00", "type": "N"}) == "message N x0a00"
    odd_ones = [("int", 2**31), ("int", True), ("string", "\ud800"), ("kind", "C"), ("bytes", "ab")]
    for shape, odd in [*odd_ones, ("node", {"bytes": "0a00", "type": "Other"})]:
        assert drawn(shape, odd) == drawn(shape, None)


@pytest.mark.parametrize("owner", ["java.util.Date", "com.google.protobuf.Wrapper"])
def test_a_recorded_value_is_wrapped_as_its_library_does(owner):
    ways = WAYS | {"wrapped": [Way("call", callee=NEW._replace(owner=owner))]}
    source, rng = Drawing(ways, {}, lambda _: NodeDef), Random(1)
    source.start(Scalars([], [], rng), rng, False)
    [wrapped] = source.call(Callee("A", "m", ("",), ("wrapped",)), [123456]).parts
    assert [part.value for part in wrapped.parts] == [123456]


def test_recipes_are_bounded_and_change_within_their_shapes():
    def depth(recipe):
        return 1 + max(map(depth, recipe.parts), default=0)

    assert heights(WAYS) == {name: int(name == "B") for name in WAYS if name != "endless"}
    source, callee = drawing(), Callee("A", "m", ("", "", ""), ("B", "tree", "map"))
    calls = [source.call(callee) for _ in range(300)]
    assert {len(call.parts[0].steps) for call in calls} == set(range(5))
    assert {len(call.parts[2].parts) for call in calls} == set(range(0, 12, 2))
    assert {step.value for call in calls for step in call.parts[0].steps} == {ADD}
    changed = [source.changed(call) for call in calls]
    assert all([part.shape for part in call.parts] == ["B", "tree", "map"] for call in changed)
    assert sum(a != b for a, b in zip(calls, changed, strict=True)) > 200
    assert max(len(call.parts[0].steps) for call in changed) > 4
    equals = Callee("p.A$B", "equals", ("java.lang.Object",), ("B", "int"))
    seconds = [source.call(equals).parts for _ in range(99)]
    assert {"equal" if a == b else b.form for a, b in seconds} == {"first", "equal", "call", "int"}


def entry(name, segment, outcome="passed", error=""):
    return {"name": ["p.T", name], "segment": segment, "outcome": outcome, "error": error}


def test_the_outcomes_of_tests_are_paired():
    gap = "NotImplementedError: cannot port x"
    java = [
        ("a", "passed", ""),
        ("b", "failed", "E\nat"),
        ("c", "failed", "E"),
        ("d", "skipped", ""),
    ]
    java += [("e", "passed", ""), ("f", "passed", ""), ("g", "passed", "")]
    ours = [entry("a", 0), entry("b", 1, "failed", "F"), entry("c", 2), entry("d", 3, "skipped")]
    ours += [entry("e", 4, "failed", "F\nat"), entry("f", -1, "failed", gap), entry("h", -1)]
    ours += [entry("i", -1, "failed", "F")]
    found = suites._judged([suites._Result("p.T", *each) for each in java], ours)
    differs = "differs: in its outcome:\n  Java    {}\n  Python  {}".format
    assert {x.name: f"{x.status}: {x.detail}" for x in found} == {
        **{"T.a": "agrees: ", "T.b": "fails: E", "T.d": "skipped: ", "T.i": "fails: F"},
        **{"T.c": differs("failed: E", "passed"), "T.e": differs("passed", "failed: F")},
        **{"T.f": "untranslated: cannot port x", "T.g": "not run: the Python has no such test"},
        "T.h": differs("did not run", "passed"),
    }
    [lost] = suites._judged([suites._Result("p.T$U", "", "passed", "")], [{"uncollected": gap}])
    assert (lost.name, lost.status, lost.detail) == ("T.U", "untranslated", gap)


def test_the_page_of_a_proof(tmp_path):
    lines = PythonLine(1, "def m():", 0), PythonLine(2, "a<b", 8), PythonLine(3, "c", 9)
    method = MethodProof("A.m<>", "A.java", 7, "partly", "a&b", lines_not_run=(3,), python=lines)
    method = MethodProof(**vars(method) | {"java": "m() {\na<b\nc }"})
    tests = [OfTest("T", "a", "agrees", ""), OfTest("T", "b", "fails", "<")]
    page.write(Proof([], tests, [method], 1200, 1000), str(tmp_path / "page"))
    assert (tmp_path / "page").read_text().partition("</h1>\n")[2].split("\n") == [
        "<p>1,000 of 1,200 statements and branches ran in calls that agreed. Green rows did. "
        "A line with <mark>!</mark> has one that did not.</p>",
        "<p>1 of 2 tests pass on both sides.</p>",
        '<p><span class="fails">fails</span> T.b: &lt;</p>',
        '<h2><span class="partly">partly</span> A.m&lt;&gt;</h2>',
        "<p>A.java:7: a&amp;b</p>",
        '<table><tr class="ran"><td>   7  m() {</td><td>   1  def m():</td></tr>',
        '<tr class="ran"><td>   8  a&lt;b</td><td>   2  a&lt;b</td></tr>',
        '<tr class="missed"><td>   9  c }</td><td><mark>   3! c</mark></td></tr>',
        "</table>",
        "",
    ]


@pytest.mark.parametrize("address", [0x7F0000008DE50, 0x7FFFFFFFFFF0])
def test_an_identity_is_known_for_one_at_any_address(monkeypatch, address):
    monkeypatch.setattr(objects, "id", lambda _: address, raising=False)
    assert wording.own_words(f"{IntArray(1)}\n") == wording.own_words("[I@1b6d3586\n")
