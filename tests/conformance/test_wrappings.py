"""Each wrapping by itself: what it gives, where that stands, and the words for each fault."""

import io
import re
import struct

import pytest
from support.troubles import CODECS, TRAILERS, delimited, grpc, hadoop_snappy, tfrecord, zipped

from shim import DebugTensorWatch
from shim.conformance import InputError, MessageFile, convert_file
from shim.conformance._files import names
from shim.conformance._files.wrappings import compression, confluent, runs, snappy
from shim.conformance._files.wrappings.layers import parse_format
from shim.conformance._files.wrappings.parts import Log, stream_of
from shim.conformance._files.wrappings.pasted import from_base64, from_hex
from shim.conformance._files.wrappings.unwrapping import unwrapped

H = bytes.fromhex
OVERWRITTEN = " (a file that was overwritten without being truncated looks like this)"
WATCH = H("0a046c6f737310c801")


def parts(format, data, log=None):
    """`offset:content` for each, and for a fault its damage, `!` if it ends the file, and its words."""
    layers = tuple(choice[0] for choice in parse_format(format))
    found = []
    data = data.encode() if isinstance(data, str) else data
    for part in unwrapped(stream_of([data]), layers, log or Log()):
        place = f"{part.offset}/{part.line}" if part.line else part.offset
        if fault := part.fault:
            found.append(f"{place} {fault.damage or '-'}{'!' * fault.is_fatal} {fault.problem}")
        else:
            text = part.content if isinstance(part.content, str) else part.content.decode()
            found.append(f"{place}:{text}" if part.is_one_of_many else text)
    return found


def flipped(data, index):
    changed = bytearray(data)
    changed[index] ^= 1
    return bytes(changed)


A, RECORD = delimited(b"a"), tfrecord(b"a")
NO_HEADER = "0 -! it does not start with Confluent's header"
FRAMES = [
    ("delimited", A + delimited(b"") + delimited(b"bc"), "0:a", "2:", "3:bc"),
    ("delimited", A + b"\x80", "0:a", "2 truncated! cut short in its length"),
    ("delimited", A + b"\x05ab", "0:a", "2 truncated! cut short: it has 2 of its 5 bytes"),
    ("delimited", b"\xff" * 11, "0 -! its length is not a varint"),
    ("delimited", A + b"\xff" * 11, "0:a", f"2 -! its length is not a varint{OVERWRITTEN}"),
    ("delimited", H("8080808008"), "0 -! its length is 2,147,483,648 bytes, and protobuf's limit is 2 GiB"),
    ("delimited", H("ffffffff07"), "0 truncated! cut short: it has 0 of its 2,147,483,647 bytes"),
    ("delimited", H("81808080808080808001"), "0 -! its length is 9,223,372,036,854,775,809 bytes, and protobuf's limit is 2 GiB"),
    ("delimited", A + b"\n", "0:a", "2 trailing-newline! the file ends with a line end"),
    ("delimited", A + b"\r\n", "0:a", "2 trailing-newline! the file ends with a line end"),
    ("delimited", A + bytes(7), "0:a", *(f"{at}:" for at in range(2, 9))),
    ("delimited", A + bytes(8), "0:a", "2 zero-padding! the file ends with 8 zero bytes"),
    ("delimited", b"\0" + A + bytes(15), "0:", "1:a", *(f"{at}:" for at in range(3, 18))),
    ("delimited", b"\0" + A + bytes(16), "0:", "1:a", "3 zero-padding! the file ends with 16 zero bytes"),
    ("delimited", A + bytes(32) + A, "0:a", "2 zero-padding 32 zero bytes stand between two messages", "34:a"),
    ("delimited", A + bytes(31) + A, "0:a", *(f"{at}:" for at in range(2, 33)), "33:a"),
    ("tfrecord", RECORD + tfrecord(b""), "0:a", "17:"),
    ("tfrecord", RECORD[:11], "0 truncated! cut short in its header"),
    ("tfrecord", RECORD[:-1], "0 truncated! cut short in its checksum"),
    ("tfrecord", flipped(RECORD, 8), "0 -! the checksum of its length is wrong"),
    ("tfrecord", flipped(RECORD, 12) + RECORD, "0 - the checksum of its data is wrong", "17:a"),
    ("tfrecord", RECORD + b"\0", "0:a", "17 zero-padding! the file ends with 1 zero byte"),
    ("length-prefix-le", b"\1\0\0\0a\2\0", "0:a", "5 truncated! cut short in its length"),
    ("length-prefix", b"\0\0\0\1a" + bytes(6), "0:a", "5 zero-padding! the file ends with 6 zero bytes"),
    ("length-prefix-be", b"\0\0\0\1a" + bytes(7) + b"\1b", "0:a", "5:", "9:b"),
    ("grpc-frame", grpc(b"a") + grpc(zipped(b"b"), 1) + TRAILERS, "0:a", "6:b"),
    ("grpc-frame", b"\0\1", "0 truncated! cut short in its header"),
    ("grpc-frame", grpc(b"a", 2), "0 -! a gRPC frame does not start with the byte 02"),
    ("grpc-frame", grpc(b"a") + b"\r\n", "0:a", "6 trailing-newline! the file ends with a line end"),
    ("grpc-frame", grpc(b"\xff", 1) + grpc(b"a"), "0 - its flag says compressed, but by no codec that we know", "6:a"),
    ("grpc-frame", grpc(b"x", 0x80) + grpc(b"a"), "0 - its flag says trailers, but it has no grpc-status", "6:a"),
    ("grpc-frame", grpc(zipped(b"a")[:-2], 1) + grpc(b"b"), "0 truncated the compressed data is cut short", "24:b"),
    ("confluent-header", b"\0\0\0\0\1\0ab", "ab"),
    *(("confluent-header", H(digits), NO_HEADER) for digits in ("00000000", "010000000100", "008000000100", "0000000001", "000000000101", "000000000180", "0000000001ca01")),
    ("gzip", zipped(b"a") + zipped(b"b"), "ab"),
    ("gzip", zipped(b"a") + b"more", f"0 -! other bytes follow the compressed data{OVERWRITTEN}"),
    ("gzip", zipped(b"a") + bytes(5000), "0 zero-padding! the file ends with 5,000 zero bytes"),
    ("gzip", flipped(zipped(b"a"), -5), "0 -! the compressed data is damaged (incorrect data check)"),
    ("gzip,delimited", flipped(zipped(A * 2), -5), "0:a", "2:a", "4 -! the compressed data is damaged (incorrect data check)"),
    ("zstd", H("502a4d1801000000ff") + CODECS["zstd"](b"a") + H("5f2a4d1800000000"), "a"),
    ("lz4", CODECS["lz4"](b"a") + H("502a4d1800000000") + CODECS["lz4"](b"b"), "ab"),
    ("snappy-raw", b"\xff\x01\0a", "0 -! the compressed data is damaged (it claims more bytes than it can hold)"),
    ("snappy", hadoop_snappy(b"a") + hadoop_snappy(b"b"), "ab"),
    ("snappy", struct.pack(">I", 2) + hadoop_snappy(b"a")[4:] * 2, "aa"),
    ("snappy", struct.pack(">II", 1, 0), "0 -! the compressed data is damaged (a chunk of 0 bytes)"),
    ("snappy", struct.pack(">II", 1, 2**28 + 1), "0 -! the compressed data is damaged (a chunk of 268,435,457 bytes)"),
    ("snappy", struct.pack(">II", 1, 2**28), "0 truncated! the compressed data is cut short"),
    ("snappy-xerial", CODECS["snappy in snappy-java's streams"](b"a") * 2, "aa"),
    ("snappy-xerial", CODECS["snappy in snappy-java's streams"](b"a") + bytes(4), "0 -! the compressed data is damaged (a chunk of 0 bytes)"),
    ("snappy-framed", CODECS["snappy framed"](b"a") + b"\n", "0 trailing-newline! the file ends with a line end"),
    ("snappy-framed", CODECS["snappy framed"](b"a") + b"\1", "0 truncated! the compressed data is cut short"),
]  # fmt: skip
TEXTS = [
    ("json", '# c\n{"a": 1}', '# c\n{"a": 1}'),
    ("json", '{"a": 1}\r\n\r\n{"b": "é"}\r\n{}', '0/1:{"a": 1}', '12/3:{"b": "é"}', "25/4:{}"),
    ("json", '{"a": 1}, {"b": [2]}', '0/1:{"a": 1}', '10/1:{"b": [2]}'),
    ("json", "\x1e{}\n\x1e{a: 1}\n", "1/1:{}", "5/2:{a: 1}"),
    ("json", "{a: '}\\''} /* {\n */ {b: \"\\\"}\"} // {\n", "0/1:{a: '}\\''}", '20/2:{b: "\\"}"}'),
    ("json", '{"a": [\n{"b": 1},\n{"b": 2}],\n"c":\n{}}\n{}', '0/1:{"a": [\n{"b": 1},\n{"b": 2}],\n"c":\n{}}', "38/6:{}"),
    ("json", "{a =\n{}; b =>\n{}}\n{}", "0/1:{a =\n{}; b =>\n{}}", "18/4:{}"),
    ("json", '{"a": 1\n{"b": 2}\n', '0/1:{"a": 1\n', '8/2:{"b": 2}'),
    ("json", '{"a": "x\n{"b": 2}\n', '0/1:{"a": "x\n', '9/2:{"b": 2}'),
    ("json", '{}\n{"a":\n{"b": 2}\n', "0/1:{}", '3/2:{"a":\n', '9/3:{"b": 2}'),
    ("json", '{\n}\n{"a":\n{}}', "0/1:{\n}", '4/3:{"a":\n{}}'),
    ("json", "{a: /*\n{ */ 1}\n[]", "0/1:{a: /*\n{ */ 1}", "15/3:[]"),
    ("json", '1.5e3 true "x" null', "0/1:1.5e3", "6/1:true", '11/1:"x"', "15/1:null"),
    ("json", "{} oops {}\n{}", "0/1:{}", "3/1 - 'oops {}' is outside any JSON document", "11/2:{}"),
    ("json", "{}}\n", "0/1:{}", "2/1 - '}' is outside any JSON document"),
    ("json", "{} /* x", "0/1:{}", "2/1 - a comment after this place never ends"),
    ("json", ")]}'\n{}", ")]}'\n{}"),
    ("json", "// nothing", "// nothing"),
    ("text", "# record 0\na: 1\n# Record 1: a note\n\n# record 2\nb: 2", "0/1:a: 1\n", "16/3:\n", "36/5:b: 2"),
    ("text", "# title\r# record 0\ra: 1\r# record 1\r", "8/2:a: 1\n", "24/4:"),
    ("text", "# record 0\r\n# record 0 is odd\r\na: '\r'\r\n", "# record 0 is odd\na: '\r'\n"),
    ("text", "# see record 7\na: 1\n", "# see record 7\na: 1\n"),
    ("text", "a {\n  b: 1\n# of record 0\n}\n", "a {\n  b: 1\n# of record 0\n}\n"),
    ("text", "# record 0\né\n# record 1\n".encode("utf-16"), "2/1:é\n", "28/3:"),
    ("hex-lines", "$ cat x\n61\n\n# c\nzz\n62", "8/2:a", "16/5 - 'z' is not a hex digit", "19/6:b"),
    ("base64", "# record 0\nYQ==\n# record 1\nYg==\n", "0/1:a", "16/3:b"),
]  # fmt: skip


@pytest.mark.parametrize("case", FRAMES + TEXTS, ids=lambda case: case[0])
def test_parts_and_faults(case):
    format, data, *expected = case
    assert parts(format, data) == expected


def test_zeros_are_records_where_those_are_expected():
    assert len(parts("delimited", A + bytes(40), Log(expects_empty_records=True))) == 41


def exactly(words):
    return f"^{re.escape(words)}$"


@pytest.mark.parametrize(
    ("format", "text", "words"),
    [
        ("text", "# record 0\n# about record 5\n", "line 2 may start record 5, or be a comment. Take the note off the mark, or reword the comment."),
        ("text", "# record 0\na: 1 # record 1\n", "line 2: a record's mark needs a line of its own"),
        ("text", "a: 1\n# record 1\na: 2\n", "line 2 may start a record, but the text above it is in no record. Start each with a line `# record N`, or reword this comment."),
        ("text", b"a: 1\n\nb: '\xe9'\n", "line 3 is not UTF-8. Save the file as UTF-8."),
        ("json", "[" * 1001, "its JSON nests past 1,000 levels, which is the limit"),
    ],
    ids=range(5),
)  # fmt: skip
def test_texts_that_are_refused(format, text, words):
    with pytest.raises(InputError, match=exactly(words)):
        parts(format, text)


@pytest.mark.parametrize(
    ("format", "data", "warnings"),
    [
        ("json", "[" * 1000, []),
        ("text", "a: 1\n# record 0\nb: 1\n", ["line 2 is taken for a comment, since no mark is above it"]),
        ("text", "# record 4\n# record 0\n# record 2\n", ["line 3: record 2 follows record 0. If a mark between them is lost, two messages were read as one."]),
        ("grpc-web", grpc(b"grpc-status:3", 0x80) * 2, ["the call failed, with grpc-status 3"]),
        ("grpc-web", b"".join(grpc(b"grpc-status:%d" % n, 0x80) for n in range(15)), [f"the call failed, with grpc-status {n}" for n in range(1, 11)]),
    ],
    ids=range(5),
)  # fmt: skip
def test_warnings(format, data, warnings):
    parts(format, data, log := Log())
    assert log.warnings == warnings


SINGLE = "Dump single bytes, with `xxd` or `hexdump -C`."
PASTED = {
    "00000000: 0a02 6162  ..ab": "0a026162",
    "00000000  0a 02 20 62  |.. b|\n00000004": "0a022062",
    "0000000 0a 01 61  >..a<\n0000003": "0a0161",
    "0000000 01 02 03 04 05 06 07 08\n0000010 09": "010203040506070809",
    "0x0010 61 62 ab\n0x0012 63 c": "616263",
    "0010 0a 01\n0012 61": "0a0161",
    "0000 01 02\n*\n0006 03": "01020102010203",
    "1234 0a 01": "12340a01",
    "0a01 6162": "0a016162",
    "bytearray(b'\\n\\x01a')": "0a0161",
    "new byte[] {(byte) 0x8b, -1, +3};": "8bff03",
    "Uint8Array(2) [ 10, 255 ]": "0aff",
    "[-128]": "80",
    "[10 11]": "0a0b",
    "[0a 11]": "0a11",
    "[08 01]": "0801",
    "<Buffer 0a 01>": "0a01",
    "3-byte object <0A-01 61>": "0a0161",
    "10 200": "0ac8",
    "8, 1": "0801",
    "8 ffffff96 1": "089601",
    "0xa": "0a",
    "ffffff8b 80": "ffffff8b80",
    "\\x0a\\x01 // note": "0a01",
    "0a0\n161": "0a0161",
    "0000 01 02": InputError("0000 may be a dump's offset, or bytes. Take it off, or write it in pairs."),
    "0000: 61 62  xy": InputError(f"'0000: 61 62  xy' is not a line of the dump, or its text does not match its bytes. {SINGLE}"),
    "0000000 010a 0061": InputError(f"this dump has words, in the byte order of the machine that made it. {SINGLE}"),
    "0000: 01\n0002: 02": InputError("the dump has 1 bytes before the offset 0002, so lines are missing or out of order"),
    "0000: 01 02\n*\n0005: 02": InputError("the dump has 2 bytes before the offset 0005, so lines are missing or out of order"),
    "0000: 01\n*\n10000001: 02": InputError("the dump has 1 bytes before the offset 10000001, so lines are missing or out of order"),
    "0000: 01\n*": InputError("the dump ends with `*`, so its length is not known"),
    "b'\\x1'": InputError("this is not a valid Python bytes literal"),
    "[1, x]": InputError("'x' in the list is not a byte"),
    "[256]": InputError("256 in the list does not fit a byte"),
    "[-129]": InputError("-129 in the list does not fit a byte"),
    "<Buffer 0a ... 5 more bytes>": InputError("bytes were left out where it says '... 5 more bytes'"),
    "0a…": InputError("bytes were left out where it says '…'"),
    "0a1 61": InputError("'0a1' has an odd number of digits, so its bytes are not clear"),
    "0X0A 0X01": "0a01",
    "0a1": InputError("the hex has 3 digits, and bytes take two each"),
    "8, 10": InputError("these numbers may be decimal or hex. Put decimal ones in [ ], or 0x before hex ones."),
    "08 ffffff8b 01": InputError("ffffff8b may be the one byte 8b as Java prints it, or 4 bytes. Write each byte as two digits."),
}  # fmt: skip
BASE64 = {
    '"-_8"': "fbff",
    "AA==AQ==": "0001",
    "AQ==gA==": "0180",
    "gA==AA==": "8000",
    "YQ!": InputError("'!' is not a base64 character"),
    "YWJjZ": InputError("the base64 is cut short"),
    "YQ==Yg==": InputError("the base64 goes on after its padding. For a message on each line, use --format base64-lines."),
}  # fmt: skip


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [(from_hex, *x) for x in PASTED.items()] + [(from_base64, *x) for x in BASE64.items()],
)
def test_pasted_bytes(read, text, expected):
    if isinstance(expected, str):
        assert read(text).hex() == expected
    else:
        with pytest.raises(InputError, match=exactly(str(expected))):
            read(text)


@pytest.mark.parametrize("name", CODECS)
def test_each_codec_is_known_by_its_start_and_reads_what_we_write(name):
    data = bytes(range(256)) * 600
    codec = compression.codec_of_message(CODECS[name](data))
    assert codec.trouble == name.split()[0]
    written = b"".join(codec.write([data[:7], data[7:]]))
    assert compression.codec_of_message(written) is codec
    assert b"".join(codec.read(stream_of([written]))) == data


def test_what_we_write_in_snappy_is_what_its_libraries_write():
    def written(write):
        return b"".join(write([WATCH]))

    assert written(snappy.write_blocks) == hadoop_snappy(WATCH)
    assert written(snappy.write_framed) == CODECS["snappy framed"](WATCH)
    assert written(snappy.write_xerial) == CODECS["snappy in snappy-java's streams"](WATCH)


@pytest.mark.parametrize(
    ("head", "may_be"),
    [
        (b"\6\x14" + bytes(37), True),
        (b"\6\x14" + bytes(38), False),
        (b"\x80\1\0" + bytes(178), True),
        (b"\x80\1\0" + bytes(179), False),
        *((head, False) for head in (b"\6\1a", b"\6\2a", b"\0\0", b"\6", b"\xff" * 9)),
    ],
)
def test_raw_snappy_starts_with_its_size_and_a_literal(head, may_be):
    assert snappy.may_be_raw(head) is may_be


def test_runs_stop_at_the_first_frame_that_is_odd():
    long = b"x" * 16383
    data = A + delimited(b"b" * 128) + delimited(long)
    assert runs.skim_delimited(data, 10) == (([b"a", b"b" * 128, long], [10, 12, 142]), len(data))
    for odd in (b"\0\0", delimited(long + b"x"), b"\2a", b"\1"):
        assert runs.skim_delimited(A + odd, 0) == (([b"a"], [0]), 2)
    assert runs.skim_tfrecords(RECORD + tfrecord(b""), 5) == (([b"a", b""], [5, 22]), 33)
    for odd in (RECORD[:-1], flipped(RECORD, 8), flipped(RECORD, 12)):
        assert runs.skim_tfrecords(RECORD + odd, 0) == (([b"a"], [0]), 17)


def test_confluents_header_has_the_path_of_the_type(probe):
    for cls, digits, path in ((probe.Probe, "00", [0]), (probe.Small, "0206", [3])):
        header = confluent.header(258, cls._layout.spec)
        assert header == H("0000000102" + digits)
        assert confluent.read_header(io.BytesIO(header + b"x")) == (258, path, len(header))
    assert confluent.read_header(io.BytesIO(H("007fffffff04800102"))) == (2**31 - 1, [64, 1], 9)


NAMES = {
    "text": "a.pbtxt a.txtpb a.textproto a.textpb A.PROTOTXT",
    "json": "a.json a.jsonl a.ndjson http://h/a.json?x=.gz",
    "tfrecord": "a.tfrecord a.tfrecords a.tfrecord-1 a.tfrecords-1 tfdbg_events.1 events.out.tfevents.1",
    "delimited": "a.delimited",
    "binary": "saved_model.pb fingerprint.pb a.meta a.binpb a.pb a.binarypb a.binaryproto a.protobin",
    "gzip": "a.gz a.gzip",
    "zlib": "a.zz a.zlib a.deflate",
    "zstd": "a.zst a.zstd",
    "base64": "a.b64 a.base64",
    "lz4,bzip2,xz,snappy-framed,snappy,hex,binary": "a.pb.hex.snappy.sz.xz.bz2.lz4",
    "tfrecord,": "events.out.tfevents.pb",
    "": "a.bin json",
}


@pytest.mark.parametrize("layers", NAMES)
def test_what_a_name_promises(layers):
    for name in NAMES[layers].split():
        assert ",".join(x.name for x in names.promised_layers(name)) == layers.rstrip(","), name


def test_what_a_name_or_a_comment_says_of_the_type():
    given = "saved_model.pb saved_model.pbtxt.gz a.META fingerprint.pb tfdbg_events.1 events.out.tfevents.1"
    types = "SavedModel SavedModel MetaGraphDef FingerprintDef DebugEvent Event"
    assert [names.type_from_name(x) for x in given.split()] == [
        f"tensorflow.{type}" for type in types.split()
    ]
    assert [names.is_json_lines(x) for x in ("a.jsonl", "a.ndjson.gz", "a.json")] == [1, 1, 0]
    text = b"\n # Proto-Message: a.B\n# \xff\n#proto-file :c.proto\n# proto-message: D\n"
    assert names.text_header(text) == {"message": "a.B", "file": "c.proto"}
    assert names.text_header(b"a: 1\n# proto-message: B") == {}


@pytest.mark.parametrize(
    ("format", "words"),
    [
        ("gzip,nope", "Unknown format 'gzip,nope'; choose from binary, delimited, tfrecord, text, json, hex, "),
        ("json,gzip", "json holds no other format, so it comes last in 'json,gzip'."),
        ("gzip," * 8 + "text", "A format has 8 layers at most."),
    ],
)  # fmt: skip
def test_formats_that_are_refused(format, words):
    assert len(parse_format("GZIP, " * 7 + "text")) == 8
    with pytest.raises(ValueError, match="^" + re.escape(words)):
        parse_format(format)


@pytest.mark.parametrize(
    ("to", "written", "format"),
    [
        ("grpc-frame", grpc(WATCH) + grpc(b""), "grpc-frame"),
        ("grpc-web", grpc(WATCH) + grpc(b"") + grpc(b"grpc-status:0\r\n", 0x80), "grpc-web"),
        ("length-prefix", b"\0\0\0\x09" + WATCH + bytes(4), "length-prefix"),
        ("length-prefix-le", b"\x09\0\0\0" + WATCH + bytes(4), "length-prefix"),
        ("tfrecord", tfrecord(WATCH) + tfrecord(b""), "tfrecord"),
        ("hex", b'# record 0\n0a046c6f737310c801\n# record 1\n""\n', "hex"),
        ("base64-lines", b'CgRsb3NzEMgB\n""\n', "base64-lines"),
        ("text", b'# record 0\nnode_name: "loss"\noutput_slot: 200\n# record 1\n', "text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_each_format_writes(save, tmp_path, to, written, format):
    given, output = save(delimited(WATCH) + b"\0", "a.delimited"), tmp_path / "out"
    assert convert_file(given, DebugTensorWatch, to, output) == []
    assert output.read_bytes() == written
    file = MessageFile(output, DebugTensorWatch, to)
    assert (file.format, len(list(file)), file.bytes_read) == (format, 2, len(written))
