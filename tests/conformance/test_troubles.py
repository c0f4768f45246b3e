"""Each trouble is named, on any type, and no healthy file is accused."""

import base64
import json
import pickle
import zlib
from itertools import permutations
from random import Random

import pytest
from support import DATA, META_GRAPH, SAMPLES
from support.troubles import DAMAGES, TRAILERS, WRAPPINGS, delimited, grpc, tfrecord, zipped

import shim
from shim import DebugTensorWatch, SaverDef
from shim.com.google.protobuf import TextFormat
from shim.conformance import (
    InputError,
    MessageFile,
    check,
    check_file,
    convert_file,
    diff,
    diff_files,
)
from shim.conformance._generate.messages import random_message

TF = shim.load("1.1.0")
RECORDED = json.loads((DATA / "troubles.json").read_text())  # with what Java does for each
FAILING = ("grpc-frame", "grpc-web", "length-prefix", "confluent-header")
WATCH = bytes.fromhex("0a046c6f737310c801")
GRAPH = (SAMPLES / "graph.pb").read_bytes()


def report_of(path, cls=DebugTensorWatch, format=None):
    return check_file(path, cls, format, jvm=False)


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["cause"])
def test_recorded_cases_in_every_command(shim_java, run, save, case):
    path, cause, typed = save(bytes.fromhex(case["input"])), case["cause"], ["-t", case["type"]]
    checked = run("check", path, *typed, "--json")
    (report,) = json.loads(checked.stdout)["files"]
    is_wrapped = cause in (*FAILING, "delimited", "gzip", "base64", "json")
    is_readable = is_wrapped or case["java"] == "parses"
    if cause == "truncated":  # just after a tag that is also a line end, so both are given
        assert "both trailing-newline and truncated fit" in report["troubles"][0]["evidence"]
        cause = "trailing-newline"
    assert report["trouble"] == cause
    fails = cause in FAILING or not (is_wrapped or cause is None)
    assert (checked.exit_code, report["verdict"] != "identical") == (fails, fails)
    converted = run("convert", path, *typed, "--to", "hex-lines")
    assert converted.exit_code == (not is_readable)
    if is_wrapped:
        assert converted.stdout.split() == case["payload"]
        assert report["counts"] == {"identical": len(case["payload"])}
    elif not is_readable:
        assert converted.stdout == ""
    others = [
        run("check", path, *typed),
        run("explain", path, *typed),
        run("diff", path, path, *typed),
    ]
    for printed in (result.output for result in (converted, *others)):
        assert (
            (f"trouble: {cause}" in printed)
            if cause
            else ("trouble" not in printed.replace(str(path), ""))
        )
    if cause:
        javas = case["java"].partition(": ")[2].partition(".")[0] or "with no error"
        assert javas in report["troubles"][0]["parse_from"] and javas in others[0].stdout
        assert "Java: " in others[0].stdout and "Python: " in others[0].stdout


def rich_messages(schema, count):
    rng = Random(5)
    messages = (random_message(cls, rng) for cls in rng.choices(list(schema), k=count * 20))
    return [message for message in messages if message.getSerializedSize() > 30][:count]


@pytest.mark.parametrize("kind", WRAPPINGS)
def test_each_wrapping_on_any_type(schema, save, kind):
    for message in rich_messages(schema, 8):
        data, name = message.toByteArray(), kind.split()[0]
        file = MessageFile(save(WRAPPINGS[kind](data), "a.pb"), type(message))
        assert (file.trouble, [record.content for record in file]) == (name, [data])


@pytest.mark.parametrize("kind", DAMAGES)
def test_each_damage_on_any_type(schema, save, kind):
    named = []
    for message in rich_messages(schema, 25):
        damaged = DAMAGES[kind](message.toByteArray())
        if check(damaged, type(message), jvm=False).verdict == "rejected":
            report = report_of(save(damaged), type(message))
            named.append(report.trouble == kind and report.verdict == "rejected")
    assert sum(named) >= 0.9 * len(named) > 5


def test_no_healthy_message_is_accused(schema, save):
    rng = Random(7)
    for cls in schema:
        for _ in range(2):
            data = random_message(cls, rng).toByteArray()
            report = report_of(save(data), cls, None if data else "binary")
            assert (report.trouble, report.format) == (None, "binary")


@pytest.mark.parametrize(
    "content",
    [
        b"\x0a\x0f<!DOCTYPE html>",
        b"\x0a\x2aversion https://git-lfs.github.com/spec/v1",
        b"\x0a\x03\xef\xbf\xbd\x1a\x02\r\n",
        b"\x0a\x04\xc3\x83\xc2\xa9",
        b"\x0a\x23" + b"x" * 35,  # a blank line and a comment, too
        b"\x0a\x20" + b"0a" * 16,
        WATCH + b"\xc0\x3e\x01\xca\x3e\x03new",  # from a later schema
    ],
)
def test_look_alikes(save, content):
    report = report_of(save(content))
    assert (report.trouble, report.verdict, report.format) == (None, "identical", "binary")


@pytest.mark.parametrize(
    ("content", "names", "verdict", "count"),
    [
        (base64.b64encode(zipped(WATCH)), "base64 gzip", "identical", 1),
        (zipped(base64.b64encode(WATCH)), "gzip base64", "identical", 1),
        (zipped(zlib.compress(delimited(WATCH) * 2)), "gzip zlib delimited", "identical", 2),
        (grpc(WATCH).hex(" "), "hex grpc-frame", "rejected", 1),
        (zipped(grpc(WATCH) + grpc(b"") + grpc(zipped(WATCH), 1)), "gzip grpc-frame", "rejected", 3),
        (grpc(zlib.compress(WATCH), 1), "grpc-frame", "rejected", 1),
        (grpc(b'{"nodeName": "a"}'), "grpc-frame json", "rejected", 1),
        (base64.b64encode(grpc(WATCH) * 2 + TRAILERS), "grpc-web grpc-web", "rejected", 2),
        (grpc(WATCH) * 40 + TRAILERS, "grpc-web", "rejected", 40),
        (TRAILERS, "grpc-web", "rejected", 0),
        (bytes.fromhex("000000000100"), "confluent-header", "rejected", 1),
        (bytes.fromhex("00000000010202") + WATCH, "confluent-header", "rejected", 1),
        ((b"\0\0\0\x0f\0\0\0\0\x07\0" + WATCH) * 2, "length-prefix confluent-header", "rejected", 2),
        ((base64.b64encode(b"\0\0\0\0\x07\0" + WATCH) + b"\n") * 3, "base64 confluent-header", "rejected", 3),
        (tfrecord(zipped(WATCH)) * 2, "gzip", "rejected", 2),
        (base64.b64encode(WATCH[:4]), "base64 truncated", "rejected", 0),
        (zipped(WATCH + bytes(9)), "gzip zero-padding", "rejected", 0),
        (zipped(GRAPH)[:-30], "truncated gzip", "rejected", 0),
        (zipped(WATCH) + b"\n", "trailing-newline gzip", "rejected", 0),
        (grpc(WATCH)[:-1], "truncated grpc-frame", "rejected", 0),
        (grpc(WATCH) + b"\r\n", "trailing-newline grpc-frame", "rejected", 1),
        (delimited(WATCH) * 2 + bytes(500), "zero-padding delimited", "rejected", 2),
        (tfrecord(WATCH) + bytes(500), "zero-padding", "rejected", 1),
        (DAMAGES["crlf"](tfrecord(WATCH)), "crlf", "rejected", 0),
        (DAMAGES["utf8-string"](zipped(WATCH)), "utf8-string", "rejected", 0),
        (WATCH.decode("latin-1").encode("utf-16-le"), "utf16", "rejected", 0),
        (DAMAGES["latin1-string"](WATCH) + b"\n", "trailing-newline", "rejected", 0),
        (WATCH + bytes(3 << 20), "zero-padding", "rejected", 0),
        (delimited(WATCH).ljust(256, b"\0") * 2, "zero-padding delimited", "rejected", 2),
        (b'{"nodeName": "a"}\n' + bytes(50), "zero-padding", "rejected", 0),
        (zipped(b"<!DOCTYPE html>"), "gzip html-page", "rejected", 0),
        *((text, "plain-text", "rejected", 0) for text in ("OK", "Unauthorized", "null", "[B@1b6d3586")),
        (bytes(4096), "zero-padding", "rejected", 0),
        ("\ufeff\r\n<HTML><Title>Sign in</Title>", "html-page", "rejected", 0),
        ('<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>', "html-page", "rejected", 0),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 32 else "",
)  # fmt: skip
def test_layers_come_in_the_order_to_undo_them(save, content, names, verdict, count):
    report = report_of(save(content))
    assert " ".join(trouble.name for trouble in report.troubles) == names
    assert (report.verdict, report.counts["identical"]) == (verdict, count)


@pytest.mark.parametrize("kind", [*WRAPPINGS, *DAMAGES])
@pytest.mark.slow
def test_files_larger_than_what_detection_sees(save, kind):
    nodes = TF.GraphDef.newBuilder().addAllNode(TF.GraphDef.parseFrom(GRAPH).getNodeList())
    data = nodes.build().toByteArray() * 400
    report = report_of(save((WRAPPINGS | DAMAGES)[kind](data), "a.pb"), TF.GraphDef)
    assert report.trouble == kind.split()[0] and report.counts.total() == 1


@pytest.mark.parametrize(
    ("content", "name", "format", "trouble"),
    [
        (grpc(WATCH), "a", "grpc-frame", None),
        (grpc(WATCH).hex(), "a", "grpc-frame", "hex"),
        (base64.b64encode(grpc(WATCH) + TRAILERS), "a", "grpc-web", None),
        (b"\x09\0\0\0" + WATCH, "a", "length-prefix", None),
        (zipped(tfrecord(WATCH)), "a.tfrecord.GZ", None, None),
        (zipped(tfrecord(WATCH)), "a.gz", None, None),
        (zipped(tfrecord(WATCH)), "a.tfrecord", None, "gzip"),
        (base64.b64encode(zipped(WATCH)), "a", "base64,gzip", None),
        (base64.b64encode(zipped(WATCH)), "a.pb.gz.b64", None, None),
        ('node_name: "a"', "a.pbtxt", None, None),
        ('node_name: "a"', "a.pb", "text", None),
        (delimited(WATCH) + bytes(20), "a", "delimited", None),
        (bytes(5), "a", "grpc-frame", None),
    ],
)
def test_what_is_announced_is_no_trouble(save, content, name, format, trouble):
    report = report_of(save(content, name), format=format)
    assert (report.trouble, report.verdict) == (trouble, "identical")


@pytest.mark.parametrize("name", ["a.pbtxt", "a.tfrecord.gz", "a.hex", "a.json", "saved_model.pb"])
def test_a_name_does_not_hide_a_failed_download(save, name):
    pointer = "version https://git-lfs.github.com/spec/v1\r\noid sha256:00\r\nsize 9\r\n"
    for content, trouble in ((pointer, "lfs-pointer"), ("<html></html>", "html-page")):
        report = report_of(save(content, name))
        assert (report.trouble, report.verdict) == (trouble, "rejected")


def test_binary_is_not_unwrapped_but_its_trouble_is_named(save):
    report = report_of(save(grpc(WATCH)), format="binary")
    assert (report.trouble, report.counts) == ("grpc-frame", {"rejected": 1})
    assert check(grpc(WATCH), DebugTensorWatch, jvm=False).trouble == "grpc-frame"
    assert diff(WATCH, WATCH + b"\n", DebugTensorWatch).trouble == "trailing-newline"


def test_a_second_reading_is_named_with_its_flag(save):
    assert any("--format grpc-frame" in warning for warning in report_of(save(bytes(5))).warnings)
    nodes = b"\x0a\x03\x0a\x01a" * 3
    (trouble,) = report_of(save(nodes + b"\n"), TF.GraphDef).troubles
    assert "both trailing-newline and truncated fit" in trouble.evidence
    warning = report_of(save(b"\r\n\x0beleven char")).warnings[0]  # 13 bytes follow its 0d
    assert "crlf" in warning and "--format binary" in warning
    report = report_of(save(DAMAGES["utf8-string"](WATCH)))  # which Java takes
    assert (report.trouble, report.verdict) == ("utf8-string", "rejected")
    assert "--format binary" in report.troubles[0].evidence
    assert report_of(save(DAMAGES["utf8-string"](WATCH)), format="binary").verdict == "identical"


@pytest.mark.parametrize(
    ("path", "read_as", "fitting"),
    [
        (SAMPLES / "saved_model.pb", "GraphDef", "SavedModel"),
        (SAMPLES / "saved_model.pb", "MetaGraphDef", "SavedModel"),
        (SAMPLES / "graph.pb", "SavedModel", "GraphDef"),
        (SAMPLES / "graph.pb", "Example", "GraphDef"),
        (META_GRAPH, "GraphDef", "MetaGraphDef"),
        (SAMPLES / "examples.tfrecord", "GraphDef", "Example"),
        (SAMPLES / "examples.tfrecord", "Event", "Example"),
        (SAMPLES / "tfdbg_events.1798194422.vm.graphs", "Event", "DebugEvent"),
    ],
)
def test_the_type_that_fits_is_named(path, read_as, fitting):
    (trouble,) = report_of(path, TF[read_as]).troubles
    assert (trouble.name, trouble.java) == ("wrong-message-type", f"{fitting}.parseFrom(data)")


SMALL = {
    "GraphDef": 'node { name: "a" op: "Const" attr { key: "T" value { i: 1 } } } node { name: "b" input: "a" } versions { producer: 9 }',
    "MetaGraphDef": 'meta_info_def { tags: "serve" } graph_def { node { name: "a" op: "Const" } } saver_def { max_to_keep: 5 }',
    "SavedModel": 'saved_model_schema_version: 1 meta_graphs { graph_def { node { name: "a" op: "Const" } } }',
    "Example": 'features { feature { key: "a" value { int64_list { value: 1 } } } }',
}  # fmt: skip


@pytest.mark.parametrize(("name", "read_as"), list(permutations(SMALL, 2)))
def test_small_messages_of_another_type(save, name, read_as):
    data = TextFormat.parse(SMALL[name], TF[name]).toByteArray()
    (trouble,) = report_of(save(data), TF[read_as]).troubles
    assert trouble.name == "wrong-message-type" and f" {name}" in trouble.evidence


def test_a_changed_field_is_found_however_late(save):
    node, changed = b"\x0a\x03\x0a\x01a", b"\x0a\x02\x10\x07"  # op is a string
    (trouble,) = report_of(save(node * 2000 + changed), TF.GraphDef).troubles
    assert trouble.name == "wrong-wire-type" and "node[2000].op" in trouble.evidence
    records = save(tfrecord(node) * 99 + tfrecord(changed), "a.tfrecord")
    assert "In record 99" in report_of(records, TF.GraphDef).troubles[0].evidence


def test_a_changed_field_inside_an_extension(zoo, save):
    defaults = b"\x62\x03\x0a\x01a"  # whose field 1 is a number
    report = report_of(save(tfrecord(b"") * 9 + tfrecord(defaults), "a.tfrecord"), zoo.Host)
    assert report.trouble == "wrong-wire-type"


def test_the_end_of_an_older_file(save):
    old = SaverDef.newBuilder().setRestoreOpName("save/restore_all_of_it").build().toByteArray()
    new = SaverDef.newBuilder().setSaveTensorName("a").setMaxToKeep(3).build().toByteArray()
    report = report_of(save(new + old[len(new) :]), SaverDef)
    assert report.verdict == "rejected"
    assert "first 5 bytes are a whole message" in report.warnings[0]
    assert "overwritten without being truncated" in report.warnings[0]
    assert report_of(save(GRAPH[:999]), TF.GraphDef).warnings == []


def test_a_failed_call_is_reported(save):
    failed = grpc(b"Grpc-Status: 5\r\ngrpc-message: no%20model\r\n", 0x80)
    assert "grpc-status 5: no model" in report_of(save(failed)).warnings[0]


def test_an_error_carries_its_troubles(save, tmp_path):
    with pytest.raises(InputError) as caught:
        convert_file(save(tfrecord(WATCH)[:-1]), DebugTensorWatch, "hex", tmp_path / "out")
    assert pickle.loads(pickle.dumps(caught.value)).trouble == "truncated"
    with pytest.raises(InputError) as caught:
        list(MessageFile(save(tfrecord(WATCH)[:-1])))
    assert caught.value.trouble == "truncated"


def test_diff_notes_other_schema_ids(save):
    a, b = (save(b"\0\0\0\0%c\0" % number + WATCH, str(number)) for number in (1, 2))
    assert "schema ids, 1 and 2" in diff_files(a, b, DebugTensorWatch).warnings[0]


def test_endless_wrapping_is_refused(save):
    content = WATCH
    for _ in range(9):
        content = zipped(content)
    with pytest.raises(InputError, match="more than 8 wrappings"):
        report_of(save(content))
