"""Files as people have them: each format is detected, and each damage is reported."""

import base64
import gzip
import struct
import zlib
from random import Random

import pytest
from support import META_GRAPH, SAMPLES, allocated
from support.troubles import delimited, tfrecord

from shim import DebugTensorWatch, SaverDef
from shim.conformance import CorruptRecord, InputError, MessageFile, check_file, convert_file
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._files.wrappings.frames import masked_crc
from shim.conformance._generate.messages import random_message
from shim.org.tensorflow.proto import Example, GraphDef, MetaGraphDef

WATCH = bytes.fromhex("0a046cc3a9731001")
TEXT, JSON = 'node_name: "lés"\noutput_slot: 1\n', '{\n  "nodeName": "lés",\n  "outputSlot": 1\n}\n'
RECORDS = (SAMPLES / "examples.tfrecord").read_bytes()


def read(path, cls, format=None):
    records = MessageFile(path, cls, format)
    return [ShimSide(cls).parse(record.content, record.syntax).toByteArray() for record in records]


@pytest.mark.parametrize(
    "content",
    [
        WATCH,
        gzip.compress(WATCH, mtime=0),
        WATCH.hex() + "\n",
        WATCH.hex(" ").upper(),
        "0x" + WATCH.hex(),
        ", ".join(f"0x{byte:02X}" for byte in WATCH),
        "[10, 4, 108, -61, -87, 115, 16, 1]",
        "new byte[] {10, 4, 108, (byte) 0xc3, -87, 115, 16, 1};",
        "10, 4, 108, -61, -87, 115, 16, 1",
        "[10 4 108 195 169 115 16 1]",
        f"[{WATCH.hex(' ')}]",
        repr(WATCH),
        base64.b64encode(WATCH),
        *(
            text.replace("\n", newline).encode(encoding)
            for text in (TEXT, JSON, WATCH.hex() + "\n")
            for newline, encoding in (("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16"))
        ),
    ],
)
def test_every_spelling_gives_the_same_message(content, save):
    assert read(save(content), DebugTensorWatch) == [WATCH]


@pytest.mark.parametrize("compress", [bytes, gzip.compress, zlib.compress])
def test_tfrecords_plain_or_compressed(compress, save):
    assert len(read(save(compress(RECORDS)), Example)) == 40


@pytest.mark.parametrize("to", ["binary", "delimited", "tfrecord", "text", "json", "hex", "base64"])
def test_what_convert_writes_is_detected_and_read_back(to, tmp_path):
    for source, cls in ((META_GRAPH, MetaGraphDef), (SAMPLES / "examples.tfrecord", Example)):
        if (to, cls) != ("binary", Example):
            convert_file(source, cls, to, tmp_path / "out")
            assert MessageFile(tmp_path / "out", cls).format == to
            back, original = (map(cls.parseFrom, read(p, cls)) for p in (tmp_path / "out", source))
            assert list(back) == list(original)


def test_a_random_message_is_never_taken_for_another(save):
    rng, unsure = Random(1), 0
    for cls in (GraphDef, Example, SaverDef, DebugTensorWatch) * 60:
        data = random_message(cls, rng).toByteArray()
        try:
            assert read(save(data), cls, None if data else "binary") == [data]
        except InputError as error:
            unsure += "--format" in str(error) or 1000
    assert unsure < 5


def test_true_ambiguity_is_not_guessed(save):
    # A record of 10 bytes with a name of 8; or a name of 10 bytes and then a whole field.
    path = save(b"\x0a\x0a\x08loss_sum" + b"\x02\x10\x01")
    with pytest.raises(InputError, match="both as binary and as delimited.*--format"):
        MessageFile(path, DebugTensorWatch)
    assert len(read(path, DebugTensorWatch, "delimited")) == 2


SECOND = 16 + struct.unpack("<Q", RECORDS[:8])[0]
HUGE = struct.pack("<Q", 1 << 31)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (RECORDS[: SECOND + 5], "cut short in its header"),
        (RECORDS[: SECOND + 20], "cut short: it has 8 of"),
        (RECORDS[: SECOND + 20] + b"?" + RECORDS[SECOND + 21 :], "checksum of its data"),
        (RECORDS[:SECOND] + b"?" + RECORDS[SECOND + 1 :], "checksum of its length"),
        (RECORDS[:SECOND] + HUGE + masked_crc(HUGE), "limit is 2 GiB"),
        (gzip.compress(RECORDS[:SECOND] + HUGE + masked_crc(HUGE), mtime=0), "limit is 2 GiB"),
        (gzip.compress(RECORDS[: SECOND + 99], 0, mtime=0)[:-50], "compressed data is cut short"),
    ],
    ids=range(7),
)
def test_a_damaged_record_is_named(content, problem, save):
    with pytest.raises(CorruptRecord, match=f"record 1 at offset {SECOND}: .*{problem}"):
        read(save(content), Example)


def test_a_short_record_that_java_would_take_is_reported(save):
    path = save(delimited(WATCH) * 3 + delimited(WATCH)[:-2])
    report = check_file(path, DebugTensorWatch, jvm=False)
    assert (report.counts, report.findings[0].record) == ({"identical": 3, "rejected": 1}, 3)


@pytest.mark.parametrize("name", ["input", "saved_model.pb", "a.tfrecord"])
@pytest.mark.parametrize("content", [bytes(4096), "hello world\n"], ids=["zeros", "prose"])
def test_rubbish_never_passes(content, name, save):
    assert check_file(save(content, name), SaverDef, jvm=False).verdict == "rejected"


def test_long_pasted_bytes_are_read_as_short_ones_are(save):
    data = (SAMPLES / "graph.pb").read_bytes() * 30
    for text in (f'"{data.hex()}"', base64.encodebytes(data).replace(b"\n", b" ")):
        assert read(save(text), GraphDef) == [GraphDef.parseFrom(data).toByteArray()]


def test_damaged_compression_is_named_where_it_is(save):
    whole = zlib.compress((SAMPLES / "graph.pb").read_bytes())
    for damaged in (whole[:300], whole[:-1] + b"?"):
        with pytest.raises(CorruptRecord, match="compressed data"):
            read(save(damaged), GraphDef)
    with pytest.raises(CorruptRecord, match=f"record 40 at offset {len(RECORDS)}: .*data check"):
        read(save(gzip.compress(RECORDS)[:-8] + bytes(8)), Example)


@pytest.mark.parametrize(
    ("content", "offset", "count"),
    [
        ('{"nodeName": "é"}\r\n{"nodeN\r\n{}\r\n{}\r\n', 20, 4),
        ("# record 0\n0a0161\n# record 1\n0a016\n", 18, 2),
    ],
)
def test_a_damaged_line_is_located_in_bytes(content, offset, count, save):
    report = check_file(save(content), DebugTensorWatch, jvm=False)
    assert [(f.record, f.offset) for f in report.findings] == [(1, offset)]
    assert report.counts.total() == count


def test_the_outputs_name_asks_for_gzip_and_json_lines(tmp_path):
    convert_file(SAMPLES / "examples.tfrecord", Example, "json", tmp_path / "e.jsonl.gz")
    assert gzip.decompress((tmp_path / "e.jsonl.gz").read_bytes()).count(b"\n") == 40


def test_warnings(save):
    assert "is empty" in check_file(save(b""), SaverDef, "binary", jvm=False).warnings[0]
    assert "probably not a" in check_file(META_GRAPH, Example, jvm=False).warnings[0]


def test_a_failed_conversion_leaves_the_old_file(save, tmp_path):
    out = save("old", "out")
    with pytest.raises(CorruptRecord):
        convert_file(save(RECORDS[:-1]), Example, "json", out)
    assert out.read_text() == "old" and len(list(tmp_path.iterdir())) == 2


def test_records_stream_in_constant_memory(save):
    record = DebugTensorWatch.newBuilder().setNodeName("n" * 50_000).build().toByteArray()
    path = save(gzip.compress(tfrecord(record) * 1000, 1))
    action = f"check_file({str(path)!r}, DebugTensorWatch, jvm=False).counts.pop('identical')"
    assert allocated("from shim.conformance import check_file", action)[1] < 10 << 20
