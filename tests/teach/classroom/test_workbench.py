"""What the page is told, without a browser."""

import json
import random
import re
import sys

import google_crc32c
import pytest
from support.browser import large_model

from shim._teach.classroom import checksum, lessons
from shim._teach.classroom.names import Names
from shim._teach.classroom.recording import record
from shim._teach.classroom.workbench import Workbench

WATCH = "DebugTensorWatch.newBuilder()"


@pytest.fixture
def ask():
    bench = Workbench()

    def asked(request, **given):
        release = {} if request in ("scene", "browse", "search") else {"release": "1.1.0"}
        return json.loads(bench.handle(request, json.dumps(release | given)))

    return asked


def test_each_field_knows_the_call_that_wrote_it_through_copies_and_nesting(ask):
    code = f"""watch = {WATCH}.setNodeName("é").setOutputSlot(1).build()
again = watch.toBuilder().setOutputSlot(2)
DebugOptions.newBuilder().setGlobalStep(300).addDebugTensorWatchOpts(again).build()"""
    reply = ask("run", code=code)
    calls = {
        node["name"]: reply["steps"][node["step"]]["label"].partition("Builder.")[2]
        for node in reply["scene"]["nodes"]
    }
    assert calls == {
        "debug_tensor_watch_opts[0]": "addDebugTensorWatchOpts(<DebugTensorWatch.Builder>)",
        "node_name": "setNodeName('é')",
        "output_slot": "setOutputSlot(2)",
        "global_step": "setGlobalStep(300)",
    }
    assert [node["value"] for node in ask("scene", step=2)["nodes"]] == ['"é"', "1"]
    if sys.version_info >= (3, 11):
        place = reply["steps"][2]["place"]
        assert code[place["start"] : place["end"]] == "setOutputSlot(1)"


def test_a_change_that_is_thrown_away_is_pointed_out(ask):
    code = f"kept = {WATCH}.setOutputSlot(1)\nkept.build().toBuilder().setOutputSlot(2)\nkept.clear()\nx = 1"
    [warning] = ask("run", code=code)["warnings"]
    assert warning["line"] == 2 and "thrown away" in warning["text"]


def test_a_last_line_on_a_sub_builder_shows_the_whole(ask):
    reply = ask("run", code="graph = GraphDef.newBuilder()\ngraph.addNodeBuilder().setName('x')")
    assert reply["scene"]["type"] == "GraphDef"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (f"{WATCH}.setNodeName(None)", "java.lang.NullPointerException"),
        (f"{WATCH}.setNodename('a')", "setNodeName"),
        ("DebugTensorWach.newBuilder()", "Did you mean DebugTensorWatch?"),
        ("x = true", "Did you mean True?"),
        ("def (", "SyntaxError"),
        ("    .setOutputSlot(1)", "goes in parentheses"),
        (".setOutputSlot(1)", "goes in parentheses"),
        (f"var b = {WATCH};", "no type before it"),
        (f"final DebugTensorWatch.Builder b = {WATCH};", "no type before it"),
        ("b = new SaverDef()", "no `new`"),
        ("// the saver", "starts with #"),
        (f"{WATCH} // empty", "starts with #"),
        ("import org.tensorflow.proto.*;", "Leave the import out"),
        ("from org.tensorflow.proto import SaverDef", "Leave the import out"),
        (f"{WATCH}.setOutputSlot(5L)", "no suffix"),
        ("x = 2.5f", "no suffix"),
        (f"{WATCH}.addAllDebugOps(List.of('a'))", "a Python list"),
        ("SaverDef.newBuilder.setSharded(True)", "needs its ()"),
        (f"{WATCH}.build.toByteArray()", "needs its ()"),
        ("NodeDef.newBuilder(name='a')", "no name=value"),
        ("input()", "no keyboard"),
        ("raise SystemExit", "SystemExit"),
        ("(f := lambda: f())()", "RecursionError"),
    ],
)
def test_errors_are_at_the_learners_line(ask, code, words):
    error = ask("run", code=f"print(1)\n{code}\nprint(2)")["error"]
    assert error["line"] == 2 and words in error["text"]


def test_a_chain_that_has_its_parentheses_is_not_told_to_get_them(ask):
    assert "no suffix" in ask("run", code=f"({WATCH}\n    .setOutputSlot(1L))")["error"]["text"]


def test_much_output_many_calls_and_a_large_message_are_cut_and_say_so(ask):
    code = f"b = {WATCH}\nfor i in range(5000):\n print(b.addDebugOps('x').getDebugOpsCount())\nb.build()"
    reply = ask("run", code=code)
    assert reply["output"].endswith("(cut short)") and reply["unrecorded"] > 9000
    assert reply["scene"]["nodes"][-1]["name"] == "… 4,950 more" and reply["scene"]["size"] == 15000


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("answer = Watch().addDebugOps('a').setOutputSlot(3 - 2).build()", ""),
        ("answer = DebugTensorWatch.parseFrom(b'\\x1a\\x01a\\x10\\x01')", ""),
        (
            "answer = Watch().addDebugOps('a').setOutputSlot(0).build()",
            "Field 2 (output_slot) is missing: a default is not written",
        ),
        (
            "answer = Watch().addDebugOps('b').setOutputSlot(1).build()",
            'debug_ops[0] is "b", which is not it.',
        ),
        (
            "answer = Watch().addDebugOps('a').setOutputSlot(1).setNodeName('n').build()",
            "Field 1 (node_name) should not be set.",
        ),
        ("answer = Watch()", "Call build()"),
        ("answer = Watch().build", "Put () after its name"),
        ("answer = SaverDef.getDefaultInstance()", "should be a DebugTensorWatch"),
        ("Watch().build()", "a variable named answer"),
        ("1 / 0", "stops at line 2: ZeroDivisionError"),
    ],
)
def test_any_right_answer_passes_and_a_wrong_one_gets_its_reason(ask, given, reason):
    solution = f"answer = {WATCH}.setOutputSlot(1).addDebugOps('a').build()"
    given = f"Watch = DebugTensorWatch.newBuilder\n{given}"
    reasons = ask("check", given=given, kind="build", solution=solution, isExact=False)["reasons"]
    assert reason in reasons[0] if reason else reasons == []


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("20ac022801", ""),
        (" 0x20, 0xAC, 0x02, 0x28, 0x01\n", ""),
        ("28 01 20 ac 02", "The order is wrong"),
        ("20 ac 02", "Field 5 (sharded) is missing"),
        ("", "Field 4 (max_to_keep) is missing"),
        ("20 ac 02 28 01 38 00", "Field 7 should not be there: a default is not written"),
        ("20 ac 01 28 01", "which reads as 172"),
        ("20 ac", "Java could not read that"),
        ("twenty", "Type bytes in hex"),
    ],
)
def test_predictions(shim_java, ask, given, reason):
    solution = "answer = SaverDef.newBuilder().setMaxToKeep(300).setSharded(True).build()"
    reasons = ask("check", given=given, kind="predict", solution=solution, isExact=False)["reasons"]
    assert reason in reasons[0] if reason else reasons == []
    if not reason:
        saver = Workbench()._names_of("1.1.0").find("SaverDef")
        built = saver.newBuilder().setMaxToKeep(300).setSharded(True).build()
        assert shim_java.assert_matches_java(built).toByteArray().hex() == "20ac022801"


@pytest.mark.parametrize(
    ("made", "right", "given", "reason"),
    [
        (f"{WATCH}.setNodeName('é')", "0a02c3a9", "0a01c3a9", "length of field 1 (node_name)"),
        (f"{WATCH}.setNodeName('é')", "0a02c3a9", "0ac3a9", "lacks its length"),
        (f"{WATCH}.setNodeName('é')", "0a02c3a9", "0802c3a9", "wrong wire type"),
        ("Int64List.newBuilder().addValue(128)", "0a028001", "0a018001", "length of field 1"),
        ("Features.newBuilder().putFeature('A', Feature.getDefaultInstance())",
         "0a050a01411200", "0a01411200", "Field 1 (feature) lacks its own tag and length"),
        (r"Empty.newBuilder().mergeFrom(b'\x18\x01\x08\x01')", "08011801", "0801", "3 (unknown)"),
    ],
)  # fmt: skip
def test_a_slip_in_a_tag_or_a_length_is_named(shim_java, ask, made, right, given, reason):
    solution = f"answer = {made}.build()"
    answer = record(solution, Names("1.1.0")).answer
    assert shim_java.assert_matches_java(answer).toByteArray().hex() == right
    reply = ask("check", given=given, kind="predict", solution=solution, isExact=False)
    assert reason in reply["reasons"][0]


def test_a_run_leaves_nothing_for_the_next():
    bench, stdin = Workbench(files={"a/b": b"kept"}), sys.stdin
    bench.run("open('a/b', 'wb').close()\nopen('c', 'w').close()\nimport sys\nsys.stdin.close()")
    reply = bench.run("import os\nprint(open('a/b').read(), os.listdir())")
    assert reply["output"] == "kept ['a']\n" and sys.stdin is stdin and not stdin.closed


def test_a_solution_that_fails_is_no_verdict_on_the_learner(ask):
    reply = ask("check", given="answer = 1", kind="fix", solution="answer = Nope", isExact=False)
    assert "own solution fails" in reply["broken"] and "reasons" not in reply


@pytest.mark.parametrize(
    ("before", "offered", "left_out"),
    [
        ("SaverDef.", "newBuilder", "getMaxToKeep"),
        (
            "(SaverDef.newBuilder()\n  .setSharded(f(')'))  # a.b\n  .se",
            "setMaxToKeep",
            "parseFrom",
        ),
        ("graph.addNodeBuilder().", "setOp", "addNode"),
        ("graph.build().getNode(0).", "getOp", "setOp"),
        ("SaverDef.CheckpointFormatVersion.", "V2", "newBuilder"),
        ("x = Debug", "DebugOptions", "setOp"),
    ],
)
def test_completion_follows_types(ask, before, offered, left_out):
    ask("run", code="graph = GraphDef.newBuilder()")
    labels = [option["label"] for option in ask("complete", before=before)]
    assert offered in labels and left_out not in labels


def test_pasted_bytes_and_dropped_files(ask, save):
    def explained(content, type, name="", **more):
        return ask("explain", path=str(save(content)), name=name, type=type, **more)

    framed = explained("00000000060a046c6f7373", "DebugTensorWatch")
    assert [trouble["name"] for trouble in framed["troubles"]] == ["grpc-frame"]
    assert framed["scene"]["nodes"][0]["value"] == '"loss"' and "setNodeName" in framed["java"]
    cut = explained("0a046c6f", "DebugTensorWatch")
    assert cut["scene"]["fault"] and "Java throws" in cut["problems"][-1]
    assert explained("08 96 01", "")["scene"]["nodes"][0]["value"] == "150"
    assert "no message type named Nope" in explained("0801", "Nope")["problems"][0]
    events = (lessons.BUILT_IN / "tfdbg_events.graphs").read_bytes()
    last = explained(events, "DebugEvent", "dump.graphs", record=10)
    assert last["hasRecords"] and "debugged_device" in last["scene"]["text"]


def test_the_browsers_checksum_is_the_librarys():
    for size in (0, 1, 8, 1000):
        data = random.Random(size).randbytes(size)
        assert checksum.value(data) == google_crc32c.value(data)


def writers(reply, name):
    """The line of the call that wrote each field of this name."""
    nodes = (node for node in reply["scene"]["nodes"] if node["name"].startswith(name))
    return [reply["steps"][node["step"]]["place"]["line"] for node in nodes]


@pytest.mark.parametrize(
    ("name", "lines", "code"),
    [
        ("size", [3, 2], "s = TensorShapeProto.newBuilder()\ns.addDimBuilder().setSize(28)\ns.addDimBuilder(0).setSize(28)"),
        ("size", [3, 4], "s = TensorShapeProto.newBuilder()\n" + "s.addDimBuilder().setSize(28)\n" * 3 + "s.removeDim(0)\nTensorProto.newBuilder().setTensorShape(s)"),
        ("debug_ops", [2, 1], f"a = {WATCH}.addDebugOps('I').build()\nb = {WATCH}.addDebugOps('I')\nDebugOptions.newBuilder().addDebugTensorWatchOpts(a).addDebugTensorWatchOpts(0, b)"),
        ("[", [1, 3, 4], "b = Int64List.newBuilder().addValue(5)\nb.addValue(5)\nb.setValue(1, 5)\nb.addAllValue([5])"),
        ("input", [2, 1], "a = NodeDef.newBuilder().addInput('x').build()\nb = NodeDef.newBuilder().addInput('x')\nb.mergeFrom(a)"),
        ("i", [2, 1], "a = AttrValue.newBuilder().setI(1).build()\nb = AttrValue.newBuilder().setI(1).build()\nNodeDef.newBuilder().putAttr('b', b).putAttr('a', a)"),
        ("op", [2], "g = GraphDef.newBuilder(); g.addNodeBuilder().setOp('x')\ng.addNodeBuilder().setOp('x')\nGraphDef.newBuilder().addNode(list(g.build().getNodeList())[1])"),
        ("op", [1, 2], "g = GraphDef.parseFrom(b'\\n\\3\\x12\\1x' * 2).toBuilder()\ng.getNodeBuilderList().get(1).setOp('x')"),
        ("input", [1, 2], "b = NodeDef.newBuilder().addInput('x')\nb.mergeFrom(b'\\x1a\\1x')"),
    ],
)  # fmt: skip
def test_equal_values_each_keep_their_own_call(ask, name, lines, code):
    assert writers(ask("run", code=code), name) == lines


def test_a_switch_of_release_says_why_the_bytes_differ(ask):
    code = "SaverDef.newBuilder().setKeepCheckpointEveryNHours(-0.0).build()"
    assert ask("run", code=code)["comparison"] == ""
    said = ask("run", code=code, release="0.5.0")["comparison"]
    assert said.startswith(
        "Release 1.1.0 wrote 35 00 00 00 80. keep_checkpoint_every_n_hours is -0.0"
    )


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("04 ac 02 28 01", "the number of field 4"),
        ("20 ac 02 05 01", "the number of field 5"),
        ("32 172 2 40 1", "in decimal"),
        ("20 ac 02 40 01", "in decimal"),
        ("20 2c 02 28 01", "a top bit is wrong"),
        ("20 82 2c 28 01", "backwards"),
    ],
)
def test_a_beginners_slip_has_its_own_reason(ask, given, reason):
    solution = "answer = SaverDef.newBuilder().setMaxToKeep(300).setSharded(True).build()"
    assert (
        reason
        in ask("check", given=given, kind="predict", solution=solution, isExact=False)["reasons"][0]
    )


def test_a_check_names_a_late_setter_and_never_the_answer(ask):
    solution = "answer = ConfigProto.newBuilder().setInterOpParallelismThreads(4321).putDeviceCount('SECRET', 1).build()"
    given = 'var b = ConfigProto.newBuilder().putDeviceCount("a", 1);\nvar answer = b.build();\nb.setInterOpParallelismThreads(1);'
    reasons = ask(
        "check", given=given, kind="build", solution=solution, isExact=False, language="java"
    )["reasons"]
    assert reasons[0].startswith("Line 3: This change comes after build()") and len(reasons) > 2
    assert not re.search("4321|SECRET", str(reasons))


def test_a_large_model_is_opened_where_one_looks(ask, save):
    content = large_model(3000)
    reply = ask("explain", path=str(save(content)), name="saved_model.pb", type="")
    assert reply["told"] == "SavedModel" and len(reply["scene"]["nodes"]) == 2
    [hit] = ask("search", text="signatureDef")["hits"]
    assert hit["path"] == 'meta_graphs[0].signature_def["serving_default"]'
    hit = ask("search", text="LAYER_2777")["hits"][0]
    assert hit["path"] == "meta_graphs[0].graph_def.node[2777].name"
    scene = ask("browse", action="reveal", offset=hit["offset"])
    names = [node["name"] for node in scene["nodes"]]
    assert "… 2,750 earlier" in names and "… 200 more" in names and len(names) < 100
    assert bytes(scene["bytes"]) == content[scene["offset"] :][:1024] and b"layer_2777" in bytes(
        scene["bytes"][:40]
    )
    start, index = scene["nodes"][names.index("… 200 more")]["page"]
    assert "node[2800]" in [
        n["name"] for n in ask("browse", action="turn", offset=start, to=index)["nodes"]
    ]
    assert (
        "SavedModel"
        in ask("explain", path=str(save(content)), name="model.bin", type="")["suggested"]
    )
