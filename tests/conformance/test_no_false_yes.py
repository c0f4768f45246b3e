"""Exit 0 means that Java reads the file as it stands and loses nothing, and no more is claimed."""

import base64
import json
import os
import struct
import zlib
from pathlib import Path
from random import Random

import pytest
from support import SAMPLES
from support.arrivals import ARRIVALS, ENTRY, TRAIN, WRITE
from support.troubles import CODECS, delimited, grpc, tfrecord, zipped

import shim
from shim import DebugTensorWatch
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance import InputError, MessageFile, check_file, convert_file, diff_files
from shim.conformance._files import ShimSide
from shim.conformance._sides import JavaSide
from shim.org.tensorflow.proto import GraphDef, TensorProto

WATCH = bytes.fromhex("0a046c6f737310c801")
GRAPH = (SAMPLES / "graph.pb").read_bytes()
TYPED = ["-t", "DebugTensorWatch"]


@pytest.fixture
def checked(run, save):
    def check(content, name, *options):
        result = run("check", save(content, name), *(options or TYPED), "--no-jvm", "--json")
        (report,) = json.loads(result.stdout)["files"]
        return result.exit_code, " ".join(t["name"] for t in report["troubles"]), report

    return check


def test_damage_fails_though_java_parses_it(shim_java, run, save):
    result = run("check", save(GRAPH, "saved_model.pb"))
    assert result.exit_code == 1 and "trouble: wrong-message-type" in result.stdout
    assert run("check", save(b"\x08\x07"), *TYPED).exit_code == 1


def test_a_type_that_knows_none_of_the_fields(checked):
    assert checked(bytes.fromhex("a00101a80101b2010178"), "a")[:2] == (1, "wrong-message-type")
    assert checked(WATCH + bytes.fromhex("a00101a80101b2010178"), "a")[:2] == (0, "")


@pytest.mark.parametrize(
    ("content", "name"),
    [(b"", "a"), (b"", "a.pb"), (b"", "a.pbtxt"), (b"", "a.json"), (zipped(b""), "a.pb.gz")],
)
def test_an_empty_file_is_no_message_unless_that_is_said(checked, run, content, name):
    status, troubles, report = checked(content, name)
    assert (status, troubles, report["counts"]) == (1, "empty-file", {})
    assert checked(content, name, *TYPED, "--format", "binary")[:2] == (0, "")
    for command in (["convert", name, "--to", "json"], ["diff", name, name]):
        result = run(*command, *TYPED)
        assert result.exit_code and not result.stdout and "--format binary" in result.stderr
    assert "empty-file" in run("explain", name, *TYPED).stdout


@pytest.mark.parametrize("name", ["a.pb", "a.BINPB", "a.meta", "a.pb.zz"])
@pytest.mark.parametrize(
    ("content", "trouble"),
    [
        (zipped(WATCH), "gzip"),
        (CODECS["zstd"](WATCH), "zstd"),
        (base64.b64encode(WATCH), "base64"),
        (b'node_name: "a"', "text"),
        (b'{"nodeName": "a"}', "json"),
        (delimited(WATCH) * 2, "delimited"),
        (tfrecord(WATCH), "tfrecord"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_name_that_promises_one_message(checked, run, content, trouble, name):
    assert checked(zlib.compress(content) if name.endswith("zz") else content, name)[:2] == (
        1,
        trouble,
    )
    assert run("convert", name, *TYPED, "--to", "hex").exit_code == 0
    assert checked(content, "a.bin")[0] == 0


@pytest.mark.parametrize(
    ("content", "name", "trouble"),
    [
        (WATCH, "a.pbtxt", "misnamed"),
        (WATCH, "a.pb.gz", "misnamed"),
        (WATCH, "a.tfrecord", "misnamed"),
        (b'{"nodeName": "a"}', "a.pbtxt", "json"),
    ],
)
def test_any_other_broken_promise(checked, content, name, trouble):
    assert checked(content, name)[:2] == (1, trouble)


def test_tfrecords_need_no_name(checked):
    assert checked(tfrecord(WATCH) * 2, "train-00000-of-00008")[:2] == (0, "")


def test_what_was_supplied_is_said(shim_java, run, entry_options, checked):
    result = run("check", ARRIVALS / "any.json", *entry_options, "--junit", "r.xml")
    assert result.exit_code == 0
    for said in (result.stdout, Path("r.xml").read_text()):
        assert "TypeRegistry with acme.ledger.Line" in said
    assert checked('{"id": "a"}', "a.json", *entry_options)[2]["supplied"] == []
    assert "split it" in checked("{}\n{}", "a.json")[2]["supplied"][0]
    assert (
        "zstd"
        in checked(grpc(CODECS["zstd"](WATCH), 1), "a", *TYPED, "--format", "grpc-frame")[2][
            "supplied"
        ][0]
    )


def test_extensions_that_were_supplied_are_named(zoo, save):
    cls = shim.load(
        save("message H { extensions 9; } extend H { optional int32 x = 9; }", "h.proto")
    ).H
    for content, name in (("[x]: 1", "a.pbtxt"), (b"\x48\x01", "a.pb")):
        assert (
            "ExtensionRegistry with x"
            in check_file(save(content, name), cls, jvm=False).supplied[0]
        )


def test_a_byte_order_mark(shim_java, run, save):
    path, typed = ARRIVALS / "bom.config", ["--proto", save(TRAIN, "t.proto"), "-t", "Pipeline"]
    result = run("check", path, *typed, "--json")
    (report,) = json.loads(result.stdout)["files"]
    assert (result.exit_code, report["trouble"]) == (1, "bom")
    assert "1:1: Expected identifier" in report["troubles"][0]["parse_from"]
    assert run("convert", path, *typed, "--to", "hex").stdout == "0a020808\n"
    assert run("diff", path, path, *typed).exit_code == run("explain", path, *typed).exit_code == 0


@pytest.mark.parametrize("release", ["1.2.0", "1.1.0", "0.5.0"])
@pytest.mark.parametrize("syntax", ["text", "json"])
@pytest.mark.parametrize("saved", ["\ufeff{}", "# mine\r{}\r", "# mine\r\n{}\r\n"])
def test_a_text_passes_only_if_java_reads_it_as_it_is_saved(
    shim_java, save, release, syntax, saved
):
    cls = shim.load(release).DebugTensorWatch
    text = saved.format('node_name: "a"' if syntax == "text" else '{"nodeName": "a"}')
    is_read = JavaSide(ShimSide(cls)).outcome(text, syntax).data == b"\n\x01a"
    assert (check_file(save(text), cls, syntax).verdict == "identical") == is_read


LOSSES = [
    (ENTRY + b"\xa0\x06\x01", "json", "it has unknown fields (100)"),
    (b"\x32\x03\xa0\x06\x01", "json", "lines[0] has unknown fields"),
    (b"\x3a\x03\xa0\x06\x01", "json", "at has unknown fields"),
    (
        b"\x52\x2b\x0a\x24type.googleapis.com/acme.ledger.Line\x12\x03\xa0\x06\x01",
        "json",
        "extra.value has",
    ),
    (b'id: "a"\ncents: 5\nid: "b"\n', "binary", "line 3 sets id again"),
    (b"cents: 0\ncents: 5\n", "binary", "line 2 sets cents again"),
    (b'account: "a"\nwallet: 5\n', "binary", "sets wallet beside account"),
    (b"at { seconds: 1 }\nat { nanos: 1 }\n", "json", "sets at again"),
    (
        b'tags { key: "a" value: "1" }\ntags { key: "a" value: "2" }',
        "binary",
        "a key of tags again",
    ),
    (b'{"id": "a", "id": "b"}', "binary", "'id' has two values"),
    (b"{tags: {a: '1', a: '2'}}", "binary", "'a' has two values"),
    (ENTRY + b"\x2a\x08\x0a\x01k\x12\x01v\x18\x01", "text", "more than its key and value"),
    (ENTRY + b"\x2a\x05\x0a\x01k\x18\x01", "json", "more than its key and value"),  # of one size
    (b"\x32\x06\x10\x81\x80\x80\x80\x20", "text", "qty at byte 3 has more than 32 bits"),
    (b'{"id": "\\ud800"}', "text", "half of a surrogate pair"),
    (
        b"extra { [a/acme.ledger.Line] { qty: 1 } [a/acme.ledger.Line] { qty: 2 } }",
        "binary",
        "the content of an Any again",
    ),
    (b"\x52\x1a\x0a\x12a/acme.ledger.Line\x12\x04\x10\x01\x10\x02", "json", "in extra, qty"),
    (ENTRY + b"\x0a\x01b", "text", "id at byte 61 replaces that at 0"),
]


@pytest.mark.parametrize(("content", "to", "words"), LOSSES, ids=range(len(LOSSES)))
def test_convert_fails_where_it_would_drop_data(
    shim_java, run, save, entry_options, content, to, words
):
    command = ["convert", save(content), *entry_options, "--to", to, "-o", "out"]
    result = run(*command)
    assert (result.exit_code, os.path.exists("out")) == (1, False)
    assert words in result.stderr and "--allow loss" in result.stderr
    allowed = run(*command, "--allow", "loss")
    assert allowed.exit_code == 0 and words in allowed.stderr
    if to == "binary":
        java = JavaSide(ShimSide(shim.load("ledger.proto").Entry))
        assert (
            Path("out").read_bytes()
            == java.outcome(content.decode(), "json" if content[:1] == b"{" else "text").data
        )
        assert run("check", "input", *entry_options).exit_code == 1


def test_convert_does_not_drop_the_sign_of_a_zero(shim_java, run, save):
    tensor = TensorProto.newBuilder().addDoubleVal(0.0).addFloatVal(-0.0)
    command = ["-t", "TensorProto", "--to", "binary", "-o", "out"]
    kept, lost = (
        JsonFormat.printer().print(x) for x in (tensor, tensor.clone().addDoubleVal(-0.0))
    )
    assert run("convert", save(kept, "a.json"), *command).exit_code == 0
    result = run("convert", save(lost, "b.json"), *command)
    assert result.exit_code == 1 and "double_val is -0.0" in result.stderr
    assert run("convert", "b.json", *command, "--allow", "loss").exit_code == 0
    assert Path("out").read_bytes() == JavaSide(ShimSide(TensorProto)).outcome(lost, "json").data


def test_a_string_that_is_no_utf8_is_not_printed(protoc, save, tmp_path):
    cls = shim.load(save(TRAIN, "t.proto")).Input
    for to in ("json", "text"):
        with pytest.raises(InputError, match=r"path\[0\] is not UTF-8"):
            convert_file(save(b"\n\x02a\xff"), cls, to, tmp_path / "out")
        convert_file(save(b"\n\x04a\xef\xbf\xbd"), cls, to, tmp_path / "out")


def test_repeated_messages_have_their_own_fields(run, save, entry_options):
    text = 'lines { sku: "a" } lines { sku: "a" } tags { key: "a" } tags { key: "b" } deltas: 1 deltas: 1'
    assert run("convert", save(text), *entry_options, "--to", "json").exit_code == 0


def test_diff_says_when_only_the_spelling_differs(run, save):
    a, b = (
        save('node_name: "a" output_slot: 16', "a.pbtxt"),
        save("# b\noutput_slot: 0x10\nnode_name: 'a'", "b.pbtxt"),
    )
    assert "Only the spelling differs" in run("diff", a, b, *TYPED).stdout
    assert "spelling" not in run("diff", a, a, *TYPED).stdout
    joined = save('node_name: "lost" node_name: "a" output_slot: 16', "c.pbtxt")
    report = diff_files(a, joined, DebugTensorWatch)
    assert (report.verdict, report.only_spelling_differs) == ("equivalent", False)


ENVELOPES = """syntax = "proto2";
message Unknown { optional TypeMeta meta = 1; optional bytes raw = 2; optional string encoding = 3; optional string type = 4; }
message TypeMeta { optional string version = 1; optional string kind = 2; }
message Pod { optional Meta metadata = 1; optional Meta spec = 2; optional Meta status = 3; }
message Meta { optional string name = 1; optional string space = 3; optional int64 generation = 7; }
message BlobHeader { required string type = 1; optional bytes index = 2; required int32 size = 3; }"""


def field(number, payload):
    return bytes([number << 3 | 2]) + delimited(payload)


def test_other_formats_envelopes_are_not_called_truncated(protoc, save):
    schema = shim.load(save(ENVELOPES, "e.proto"))
    pod = (
        field(1, field(1, b"web-7f9c") + field(3, b"default"))
        + field(2, b"\x38\x01")
        + field(3, field(1, b"Running"))
    )
    k8s = (
        b"k8s\0"
        + field(1, field(1, b"v1") + field(2, b"Pod"))
        + field(2, pod)
        + field(3, b"")
        + field(4, b"")
    )
    cases = [(k8s, schema.Unknown, 4, len(k8s)), (k8s, schema.Pod, 17, 17 + len(pod))]
    for seed in range(20):
        blob = b"\x10\x7c" + field(3, zlib.compress(Random(seed).randbytes(100 + seed * 900)))
        header = field(1, b"OSMHeader") + b"\x18\x70"
        cases.append((struct.pack(">I", 13) + header + blob, schema.BlobHeader, 4, 17))
    for data, cls, start, end in cases:
        report = check_file(save(data), cls, jvm=False)
        assert report.trouble == "unknown-header" and "truncated" not in [
            t.name for t in report.troubles
        ]
        assert f"starts at byte {start} and ends at byte {end}" in report.troubles[0].evidence


def test_a_frame_that_is_cut_still_is(checked):
    for frame in (grpc(GRAPH), struct.pack(">I", len(GRAPH)) + GRAPH, delimited(GRAPH)):
        for data in (frame[:1001], frame + frame[:1001]):
            assert checked(data, "a", "-t", "GraphDef")[1].startswith("truncated")


def test_the_size_decides_nothing(checked):
    for size in (63, 64, 99, 100, 128):
        data = field(1, field(1, b"z" * (size - 5))) + b"\n"
        _, troubles, report = checked(data, "a", "-t", "GraphDef")
        assert (
            troubles == "trailing-newline" and "truncated fit" in report["troubles"][0]["evidence"]
        )


@pytest.mark.parametrize(
    ("name", "status", "trouble"),
    [
        ("entry.bin", 0, ""),
        ("entry.pb.zst", 0, ""),
        ("zstd-frame.bin", 1, "grpc-frame"),
        ("glue.bin", 1, "unknown-header"),
        ("denied.pb", 1, "plain-text"),
    ],
)
def test_arrivals(checked, run, entry_options, name, status, trouble):
    assert checked((ARRIVALS / name).read_bytes(), name, *entry_options)[:2] == (status, trouble)
    is_read = trouble in ("", "grpc-frame")
    assert (
        run("convert", name, *entry_options, "--to", "hex").stdout == (ENTRY.hex() + "\n") * is_read
    )


def test_raw_snappy_has_no_magic(protoc, save):
    cls = shim.load(save(WRITE, "w.proto")).WriteRequest
    (record,) = file = MessageFile(ARRIVALS / "remote-write.bin", cls)
    assert (file.trouble, cls.parseFrom(record.content).getTimeseriesCount()) == ("snappy", 4)
    large = b"".join(
        field(1, field(1, Random(n).randbytes(500).hex().encode())) for n in range(2000)
    )
    assert [r.content for r in MessageFile(save(CODECS["snappy raw"](large)), GraphDef)] == [large]


@pytest.mark.parametrize("codec", CODECS)
def test_no_codec_takes_a_cut_for_the_end(save, codec):
    whole = CODECS[codec](delimited(GRAPH) * 3)
    for size in (len(whole) - 1, len(whole) - 4, len(whole) // 2):
        assert check_file(save(whole[:size]), GraphDef, jvm=False).verdict == "rejected"


@pytest.mark.parametrize(
    "words",
    [
        "Bad Gateway",
        "Error: not found\n",
        "error: invalid token",
        "404 page not found\n",
        "Request timed out\r\n",
        "Доступ запрещён",
        "upstream connect error or disconnect/reset before headers. reset reason: overflow",
        "hi",
    ],
)
def test_an_error_in_plain_words(checked, run, entry_options, words):
    assert checked(words, "a.pb", *entry_options)[:2] == (1, "plain-text")
    assert run("convert", "a.pb", *entry_options, "--to", "hex").exit_code == 1


def test_a_slip_in_a_text_is_no_prose(checked):
    for text in ('nod_name: "a"', "output_slt: 5", "other { x: 1 }"):
        assert "plain-text" not in checked(text, "a")[1]


def test_rubbish_has_no_message_in_it(save):
    rng = Random(3)
    for _ in range(300):
        assert check_file(save(rng.randbytes(400)), GraphDef, jvm=False).trouble != "unknown-header"


@pytest.mark.parametrize("to", ["base64", "hex", "base64-lines", "base64,gzip"])
@pytest.mark.parametrize("name", ["out", "out.txt"])
def test_an_empty_message_is_read_back(save, tmp_path, to, name):
    convert_file(save("{}"), DebugTensorWatch, to, tmp_path / name)
    for format in (None, to):
        assert [r.content for r in MessageFile(tmp_path / name, DebugTensorWatch, format)] == [b""]


def test_a_blank_line_of_base64_is_an_empty_message(checked):
    assert (
        checked("\n", "a.b64")[:2]
        == checked("\n", "a", *TYPED, "--format", "base64")[:2]
        == (0, "")
    )


def test_keys_and_paths_that_json_changes(protoc, save, tmp_path):
    source = 'syntax = "proto3"; import "google/protobuf/field_mask.proto";'
    source += "message M { map<int32, string> m = 1; google.protobuf.FieldMask mask = 2; }"
    cls = shim.load(save(source, "m.proto")).M
    for content, words in [
        ('{"m": {"1": "a", "01": "b"}}', "two ways"),
        ('mask { paths: "aB" }', "camel"),
    ]:
        with pytest.raises(InputError, match=words):
            convert_file(save(content), cls, "json", tmp_path / "out")
    convert_file(save('mask { paths: "a_b.c" }'), cls, "json", tmp_path / "out")
    assert json.loads((tmp_path / "out").read_text()) == {"mask": "aB.c"}


def test_a_format_promises_as_a_name_does(checked):
    assert checked(zipped(WATCH), "a.pb", *TYPED, "--format", "binary")[:2] == (1, "gzip")
    assert checked(zipped(WATCH), "a.pb.gz", *TYPED, "--format", "binary")[:2] == (0, "")


@pytest.mark.parametrize(("width", "more"), [(2, 0), (8, 0), (4, 4)])
def test_the_zeros_of_a_length_are_no_empty_messages(checked, entry_options, width, more):
    content = (len(ENTRY) + more).to_bytes(width, "big") + ENTRY
    assert checked(content, "a", *entry_options)[:2] == (1, "unknown-header")


def test_headings_are_no_message(checked):
    assert checked(b"# Readme\n\n## Data\n", "README.md")[:2] == (1, "plain-text")
    assert checked(b"# Nothing is set yet\n", "a.pbtxt")[:2] == (0, "")


def test_an_empty_file_beside_single_messages_is_no_shard(run, save):
    names = [save(tfrecord(WATCH), "a"), save(WATCH, "b"), save(b"", "c")]
    assert run("check", *names, *TYPED, "--no-jvm").exit_code == 1
