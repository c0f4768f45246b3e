"""Messages inside bytes, and what Java would have taken where it refuses."""

from pathlib import Path

import pytest
from support.troubles import delimited, zipped

import shim
from shim.com.google.protobuf import Any, ByteString
from shim.conformance import InputError, check, diff

TF = shim.load("1.1.0")


def graph(name):
    return TF.GraphDef.newBuilder().addNode(TF.NodeDef.newBuilder().setName(name)).build()


def debugged(data):
    return TF.DebuggedGraph.newBuilder().setOriginalGraphDef(ByteString.copyFrom(data)).build()


HOLDERS = {
    "original_graph_def": lambda g: debugged(g.toByteArray()),
    "graph_def": lambda g: TF.Event.newBuilder().setGraphDef(g.toByteString()).build(),
    "value[0].value": lambda g: TF.CollectionDef.AnyList.newBuilder().addValue(Any.pack(g)).build(),
    "value.value": lambda g: Any.pack(Any.pack(g)),
}


@pytest.mark.parametrize("path", HOLDERS)
def test_known_bytes_are_entered(run, save, path):
    a, b = (HOLDERS[path](graph(name)) for name in "ab")
    found = diff(a.toByteArray(), b.toByteArray(), type(a))
    (difference,) = found.differences
    assert (found.verdict, difference.path) == ("different", f"{path}.node[0].name")
    assert a.toByteArray()[difference.offset_a] == ord("a")
    options = ["-t", a.getDescriptorForType().getFullName(), "--path", difference.path]
    assert 'payload  "a"' in run("explain", save(a.toByteArray()), *options).stdout


@pytest.mark.parametrize(
    ("holder", "field", "inner_tag", "inner"),
    [
        ("DebuggedGraph", "instrumented_graph_def", 0x18, "version"),
        ("Event", "meta_graph_def", 0x12, "graph_def"),
        ("TaggedRunMetadata", "run_metadata", 0x0A, "step_stats"),
    ],
)
def test_each_of_tensorflows_fields_has_its_own_type(holder, field, inner_tag, inner):
    cls = getattr(TF, holder)
    descriptor = cls.getDescriptor().findFieldByName(field)
    unknown_field = bytes.fromhex("f80700")
    a, b = (
        cls.newBuilder().setField(descriptor, ByteString.copyFrom(data)).build().toByteArray()
        for data in (bytes([inner_tag, inner == "version"]), unknown_field)
    )
    assert f"{field}.{inner}" in [found.path for found in diff(a, b, cls).differences]


def test_a_field_that_the_user_names(run, save):
    a, b = (b"\x0a" + delimited(graph(name).toByteArray()) for name in "ab")
    for field in ("value", "BytesList.value", "tensorflow.BytesList.value"):
        found = diff(a, b, TF.BytesList, inside={field: TF.GraphDef})
        assert found.differences[0].path == "value[0].node[0].name"
    typed = [save(a), "-t", "tensorflow.BytesList", "--inside"]
    assert "value[0].node[0].name" in run("explain", *typed, "value=GraphDef").stdout
    assert "value[0].node[0].name" in run("diff", save(b, "b"), *typed, "value=GraphDef").stdout
    wrong = run("explain", *typed, "valeu=GraphDef")
    assert wrong.exit_code == 2 and "no bytes field named 'valeu'" in wrong.stderr


def test_the_verdict_is_still_javas_equals(shim_java, run, save):
    a, b = (debugged(bytes.fromhex(digits)) for digits in ("0a001801", "18010a00"))
    assert not shim.jvm.to_java(a).equals(shim.jvm.to_java(b))
    printed = run(
        "diff", save(a.toByteArray()), save(b.toByteArray(), "b"), "-t", "DebuggedGraph"
    ).stdout
    assert printed.startswith("different") and "original_graph_def: field order" in printed
    assert "byte by byte" in printed


def test_bytes_that_are_no_such_message_stay_bytes(run, save):
    a, b = debugged(b"\xff").toByteArray(), debugged(b"").toByteArray()
    assert diff(a, b, TF.DebuggedGraph).differences[0].path == "original_graph_def"
    assert run("explain", save(a), "-t", "DebuggedGraph").exit_code == 0


def test_any_inside_any_without_end(run, save):
    a, b = graph("a"), graph("b")
    for _ in range(300):
        a, b = Any.pack(a), Any.pack(b)
    assert diff(a.toByteArray(), b.toByteArray(), Any).causes == {"value": 1}
    assert (
        run("explain", save(a.toByteArray()), "-t", "google.protobuf.Any", "--limit", 0).exit_code
        == 0
    )


@pytest.mark.parametrize(
    ("name", "syntax", "text", "advice"),
    [
        ("SaverDef", "text", "maxToKeep: 5", "Did you mean max_to_keep?"),
        ("SaverDef", "json", '{"max_to_kep": 5}', "Did you mean maxToKeep?"),
        ("SaverDef", "json", '{"zzz": 5}', "takes the fields filenameTensorName, saveTensorName"),
        ("SaverDef", "text", "version: v2", "one of LEGACY, V1, V2 (with no quotes). Did you mean V2?"),
        ("SaverDef", "text", 'version: "V2"', "with no quotes"),
        ("SaverDef", "json", '{"version": "V3"}', "version takes one of LEGACY, V1, V2."),
        ("SaverDef", "json", '{"maxToKeep": 3e9}', "whole number from -2147483648 to 2147483647"),
        ("SaverDef", "text", "sharded: yes", "true or false"),
        ("SaverDef", "text", "restore_op_name: save", "a string in quotes"),
        ("GraphDef", "text", 'node {} node { nmae: "a" }', "In node[1], NodeDef takes the fields name, op"),
        ("GraphDef", "json", '{"node": {}}', "node takes an array"),
        ("GraphDef", "json", '{"node": [{"attr": {"T": {"type": "float"}}}]}', "Did you mean DT_FLOAT?"),
        ("GraphDef", "json", "[{}, {}]", "each on a line of its own"),
        ("AttrValue", "json", '{"s": "a b!"}', "s takes a string of base64"),
        ("ConfigProto", "json", '{"deviceCount": []}', "deviceCount takes an object"),
    ],
)  # fmt: skip
def test_what_java_would_have_taken(shim_java, run, name, syntax, text, advice):
    finding = check(text, TF[name], syntax)
    assert finding.verdict == "rejected" and advice in finding.comparison.error
    for command in (["convert", "--to", "hex"], ["explain"]):
        result = run(*command, "-", "-t", name, stdin=text)
        assert result.exit_code == 1 and advice in result.stderr


def test_our_limit_for_text_is_no_verdict(shim_java):
    text = 'func { attr { key: "a" value {' * 40 + "}}}" * 40
    finding = check(text, TF.AttrValue, "text")
    assert (finding.verdict, finding.shim_disagrees) == ("identical", None)
    with pytest.raises(InputError, match="the shim's limit"):
        check(text, TF.AttrValue, "text", jvm=False)


HEADED = "# proto-file: saver.proto\n#  Proto-Message:  tensorflow.SaverDef\r\n\nmax_to_keep: 5\n"


def test_a_header_gives_the_type(run, save):
    assert run("convert", "-", "--to", "hex", stdin=HEADED).stdout == "2005\n"
    for content in (HEADED.encode("utf-16"), zipped(HEADED.encode())):
        assert "SaverDef, text" in run("check", save(content).parent, "--no-jvm").stdout
    assert "header says SaverDef" in run("explain", save(HEADED), "-t", "GraphDef").stderr
    unknown = run("check", save(HEADED.replace("tensorflow.SaverDef", "acme.Order")), "--no-jvm")
    assert unknown.exit_code == 2 and "--proto saver.proto" in unknown.stderr


def test_a_missing_import_suggests_its_folder(protoc, run):
    Path("protos/acme").mkdir(parents=True)
    Path("protos/acme/item.proto").write_text('syntax = "proto3";')
    for imported, advice in (("acme/item.proto", "-I protos"), ("other.proto", "-I DIR")):
        Path("protos/acme/order.proto").write_text(f'syntax = "proto3"; import "{imported}";')
        result = run("generate", "protos/acme/order.proto", "-o", "out")
        assert result.exit_code == 2 and advice in result.stderr
