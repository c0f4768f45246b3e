"""The evidence for each trouble, word for word, with the counts and places that it gives."""

import base64
import struct

import pytest
from support import probes
from support.probes import fixed, group, number, sized
from support.troubles import CODECS, TRAILERS, delimited, grpc, tfrecord, zipped

from shim.conformance import CorruptRecord, MessageFile, Trouble, check, check_file
from shim.conformance._files import Outcome, Survey, likely_types
from shim.conformance._files.troubles import clues, damage, headers
from shim.conformance._files.troubles.survey import Sample

H = bytes.fromhex
GOOD = sized(1, "a good name") + number(2, 200) + sized(3, number(2, 1))  # 20 bytes
JSON, TEXT = '{"name": "a"}', 'name: "a"\n'
CUT = "A copy broke off, the writer was not closed, or a single read() got only a part."
WHOLE = "a buffer was sent whole"
SAVE = "Save it as UTF-8 without a mark, or decode it so."
OLDER = "more of another format, or the end of an older file that was overwritten without being truncated."
MANY = (
    "of which Java would make one. `shim convert --to delimited` makes a file for the lines here."
)
LATIN = "It became a String in that charset, and was written in the other."
# A file's content, and then `name: evidence` for each trouble.
EVIDENCE = [
    (GOOD + b"\r\n", "trailing-newline: It is whole without its last 0d 0a, a line end as println adds one."),
    (GOOD + b"\n\n", "trailing-newline: It is whole without its last 0a 0a, a line end as println adds one."),
    (GOOD + b"\r\n\r\n", "trailing-newline: It is whole without its last 0d 0a 0d 0a, a line end as println adds one."),
    (number(2, 1) + sized(11, "a\nb").replace(b"\n", b"\r\n"), "crlf: Each 0a in it (1) follows a 0d, and it is whole without those. It was copied as Windows text."),
    (sized(1, "é!").decode("latin-1").encode() + b"\n", "trailing-newline: It is whole without its last 0a, a line end as println adds one. That is, once latin1-string is undone too."),
    (sized(1, "é!").decode("latin-1").encode(), f"latin1-string: It is UTF-8, and whole when each character is one byte of latin-1. {LATIN}"),
    (sized(1, "€!").decode("cp1252").encode(), f"latin1-string: It is UTF-8, and whole when each character is one byte of cp1252. {LATIN}"),
    (GOOD.decode("latin-1").encode("utf-16-be"), "utf16: Each byte of a whole message has a zero beside it: it was saved as UTF-16."),
    (GOOD.decode("cp437").encode("utf-16"), "utf16: It starts with ff fe, the mark of UTF-16 text, and is no text format. PowerShell's > does this to a program's bytes, and changes some for good."),
    ((sized(11, b"\xff\xfe") + GOOD).decode(errors="replace").encode(), "utf8-string: It is all UTF-8, with U+FFFD (ef bf bd) at byte 2 and 3 in all. It passed through a String, which put that in place of each byte that is not text. Those bytes are lost."),
    (GOOD + b"\0", f"zero-padding: A message of 20 bytes is followed by 1 zero byte: {WHOLE}."),
    (GOOD + number(7, 0) + bytes(2), f"zero-padding: A message of 22 bytes is followed by 2 zero bytes: {WHOLE}."),
    (bytes(1001), f"zero-padding: It is nothing but 1,001 zero bytes: {WHOLE}, with no message in it."),
    (GOOD + sized(5, GOOD)[:15] + bytes(20), "zero-padding: From byte 35 on it is zeros, in the middle of a message."),
    (JSON.encode() + bytes(2), "zero-padding: Its text is followed by zero bytes, from byte 13 on."),
    (GOOD + sized(5) + sized(5, GOOD)[:7], f"truncated: It is valid until it ends, inside children[1].name, after 29 bytes, and at least 15 more should follow. {CUT}"),
    (GOOD[:15], f"truncated: It is valid until it ends, inside count, after 15 bytes. {CUT}"),
    (number(2, 1) + b"\x80", f"truncated: It is valid until it ends, inside a tag, after 3 bytes. {CUT}"),
    ("<html><TITLE lang=en> Sign\n in </TITLE>", 'html-page: It is a web page or a server\'s error, which says "Sign in". The download failed.'),
    ("<!-- x -->", "html-page: It is a web page or a server's error. The download failed."),
    ("<html><title>Index of /a</title>", "html-page: It is the index of a folder. To read its files, end the URL with a slash."),
    ("version https://git-lfs.github.com/spec/v1\nsize 1234\n", "lfs-pointer: It is the pointer that Git LFS leaves for a file. `git lfs pull` gets the real one of 1,234 bytes."),
    ("version https://hawser.github.com/spec/v1\n", "lfs-pointer: It is the pointer that Git LFS leaves for a file. `git lfs pull` gets the real one."),
    ("Access denied " * 20, f'plain-text: It is plain words, such as a server sends for an error: "{"Access denied " * 6}Access [...]"'),
    ("Unauthorized!" * 9, f'plain-text: It is plain words, such as a server sends for an error: "{("Unauthorized!" * 9)[:100]}"'),
    ("# A title\n", 'plain-text: It is plain words, such as a server sends for an error: "# A title"'),
    ("", "empty-file: It has no bytes, as when a job fails before it writes. If a message with no field set is meant, say --format binary."),
    (grpc(GOOD), "grpc-frame: It starts with 00 00 00 00 14, gRPC's flag and the length of a frame, 20 bytes."),
    (grpc(zipped(GOOD), 1), "grpc-frame: It starts with 01 00 00 00 28, gRPC's flag (compressed) and the length of a frame, 40 bytes. Its messages are compressed with gzip."),
    (grpc(GOOD) + TRAILERS, "grpc-web: It starts with 00 00 00 00 14, gRPC's flag and the length of a frame, 20 bytes. The last frame has gRPC-Web's trailers."),
    (struct.pack("<I", 20) + GOOD, "length-prefix: It starts with 14 00 00 00, a little-endian length of 20 bytes."),
    (struct.pack(">I", 20) + GOOD, "length-prefix: It starts with 00 00 00 14, a big-endian length of 20 bytes."),
    (H("000000010200") + GOOD, "confluent-header: It starts with 00 00 00 01 02 00, which Kafka's schema registry writes for the schema id 258 and the message index [0]."),
    (delimited(GOOD) * 2, "delimited: Each message follows its length, as writeDelimitedTo writes."),
    (delimited(GOOD) + bytes(9), "zero-padding: Read as delimited, record 1 at offset 21: the file ends with 9 zero bytes. If those are empty messages, say --format delimited.", "delimited: Each message follows its length, as writeDelimitedTo writes."),
    (tfrecord(GOOD) + bytes(9), "zero-padding: Read as tfrecord, record 1 at offset 36: the file ends with 9 zero bytes."),
    (tfrecord(GOOD) + tfrecord(GOOD[:15]), f"truncated: In record 1: It is valid until it ends, inside count, after 15 bytes. {CUT}"),
    (grpc(GOOD) * 2 + b"more", f"unknown-header: Its frames end at byte 50. What follows is not a frame: {OLDER}", "grpc-frame: It starts with 00 00 00 00 14, gRPC's flag and the length of a frame, 20 bytes."),
    (GOOD.hex(), "hex: It is hex text."),
    (str(list(GOOD)), "hex: It is a printout of bytes in hex; save the bytes themselves."),
    (b'"%b"' % base64.b64encode(GOOD), "base64: It is a printout of bytes in base64; save the bytes themselves."),
    ((base64.b64encode(GOOD) + b"\n") * 2, "base64: It is base64 text, with a message on each line."),
    (f"{JSON}\n{JSON}", f"json: It is json with many messages, {MANY}"),
    (JSON.encode("utf-8-sig"), "json: It is JSON."),
    (TEXT.encode("utf-8-sig"), f"bom: It starts with ef bb bf, the byte order mark of UTF-8. {SAVE}", "text: It is protobuf's text format."),
    (JSON.encode("utf-16"), f"bom: It starts with ff fe, the byte order mark of UTF-16. {SAVE}", "json: It is JSON."),
    (JSON.encode("utf-32"), f"bom: It starts with ff fe 00 00, the byte order mark of UTF-32. {SAVE}", "json: It is JSON."),
    (JSON.encode("utf-16-be"), f"utf16: It is text in UTF-16BE, which Java does not read as UTF-8. {SAVE}", "json: It is JSON."),
    (TEXT * 2, "text: It is protobuf's text format.", "duplicate-field: In its text, line 2 sets name again, as when two messages are joined or a setting is given twice. Java merges them, and keeps the last of each value."),
    ("# a note\rcount: 1\r", "cr-line-ends: Its lines end with a lone CR, at which this Java ends no comment.", "text: It is protobuf's text format."),
    (b"k8s\0" + GOOD, "unknown-header: A message starts at byte 4 and ends at byte 24. The 4 bytes before it (6b 38 73 00) are a header that we do not know."),
    (GOOD + sized(5, fixed(2, "00000000"), number(1, 1)), "wrong-wire-type: children[0].count (field 2, at byte 22) is written as fixed32, but the schema has int32; 1 more fields are like it. The writer's schema is different. Java keeps the value as an unknown field, and the getter gives the default. Give a field a new number when its type changes."),
    (number(50, 1) + number(51, 1) + number(52, 1), "wrong-message-type: It is no Probe, which knows none of its 3 kinds of field, so each getter gives its default. Its type is not in this schema."),
    (number(50, 1) + number(51, 1),),
    (CODECS["gzip"](GOOD), "gzip: It starts with gzip's 1f 8b."),
    (CODECS["zlib"](GOOD), "zlib: It has zlib's header, and inflates."),
    (CODECS["zstd"](GOOD), "zstd: It starts with zstd's 28 b5 2f fd. Java reads it with zstd-jni, and Python with compression.zstd (before 3.14, backports.zstd)."),
    (CODECS["lz4"](GOOD), "lz4: It starts with LZ4's 04 22 4d 18. Java reads it with commons-compress."),
    (CODECS["bzip2"](GOOD), "bzip2: It starts with bzip2's BZh. Java reads it with commons-compress."),
    (CODECS["xz"](GOOD), "xz: It starts with xz's fd 37 7a 58 5a 00. Java reads it with XZ for Java."),
    (CODECS["snappy raw"](GOOD), "snappy: It is raw Snappy, which gives just the size that it starts with. Java reads it with snappy-java."),
    (CODECS["snappy framed"](GOOD), "snappy: It starts with the sNaPpY of Snappy's frames. Java reads it with snappy-java."),
    (CODECS["snappy in snappy-java's streams"](GOOD), "snappy: It starts with the SNAPPY of snappy-java's streams, which Kafka and Spark write. Python reads it with kafka-python."),
    (CODECS["snappy in Hadoop's blocks"](GOOD), "snappy: It is Snappy in Hadoop's blocks. Java reads it with aircompressor, and Python with python-snappy."),
]  # fmt: skip


@pytest.fixture
def report(probe, save):
    def checked(content, name="input", format=None):
        return check_file(save(content, name), probe.Probe, format, jvm=False)

    return checked


def said(report):
    return [f"{trouble.name}: {trouble.evidence}" for trouble in report.troubles]


@pytest.mark.parametrize("case", EVIDENCE, ids=range(len(EVIDENCE)))
def test_evidence(report, case):
    assert said(report(case[0])) == list(case[1:])


@pytest.mark.parametrize(
    ("content", "name", "format", "words", "is_minor"),
    [
        (tfrecord(GOOD), "a.pb", None, "tfrecord: It has TFRecord's lengths and checksums. Its name promises one binary message.", False),
        (JSON, "a.pbtxt", None, "json: It is JSON. Its name promises text.", False),
        (zipped(GOOD), "a", "binary", "gzip: It starts with gzip's 1f 8b. The format promises one binary message.", False),
        (zipped(tfrecord(GOOD)), "a.tfrecord", None, "gzip: It starts with gzip's 1f 8b.", True),
        (zipped(JSON.encode()), "a.pb", "json", "gzip: It starts with gzip's 1f 8b.", True),
        (GOOD, "a.json", None, "misnamed: Its name implies json, but it is one binary message. Rename the file.", False),
        (zipped(delimited(GOOD) * 2), "a.zst", None, "misnamed: Its name implies zstd, but it is gzip,delimited. Rename the file.", False),
    ],
    ids=range(7),
)  # fmt: skip
def test_a_promise_that_is_broken(report, content, name, format, words, is_minor):
    found = report(content, name, format)
    assert (said(found), found.troubles[0].is_minor) == ([words], is_minor)


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        (grpc(GOOD), "a", "Java's parseFrom would not take the file as it stands: InvalidProtocolBufferException: Protocol message contained an invalid tag (zero)."),
        (zipped(GOOD[:15]), "a.gz", "Java's parseFrom would not take these bytes: InvalidProtocolBufferException: While parsing a protocol message, the input ended unexpectedly in the middle of a field."),
        (b"", "a", "Java's parseFrom takes the file as it stands with no error, but not as the intended message."),
        (GOOD, "a.json", "A reader in Java would not get these messages from the file as it stands."),
        (TEXT * 2, "a.pbtxt", "Java's text parser takes these bytes with no error, but loses data."),
        (TEXT.encode("utf-8-sig"), "a.pbtxt", "Java's text parser would not take the file as it stands: ParseException: 1:1: Expected identifier. Found '\ufeff'."),
    ],
    ids=range(6),
)  # fmt: skip
def test_what_java_makes_of_it(shim_java, probe, save, content, name, words):
    for jvm in (True, False):
        [trouble] = check_file(save(content, name), probe.Probe, jvm=jvm).troubles
        assert trouble.parse_from == words


def test_the_start_of_a_large_file_settles_javas_answer_only_if_it_fails_there():
    def answer(start, parse=lambda *_: Outcome(None, "Refused", "why.  More.")):
        clue = clues.Clue("a", "b", Sample(start, False), "{T}.c", "{T}.d")
        return clue.trouble(None, parse, False)

    unsure = "Java's parseFrom would not get these messages from these bytes."
    assert (
        answer(b"\0\0").parse_from == "Java's parseFrom would not take these bytes: Refused: why."
    )
    assert [answer(x).parse_from for x in (GOOD, GOOD[:5], GOOD[:15])] == [unsure] * 3
    assert answer(b"\0\0", None) == Trouble("a", "b", unsure, "YourMessage.c", "YourMessage.d")


def test_how_a_trouble_is_printed():
    assert Trouble("a", "B.", "C.", "d;", "e", True).describe() == (
        "trouble: a. B. C. Java: `d;` Python: `e`"
    )
    lines = ["trouble: a", "  B.", "  C.", "  Java:    d;", "  Python:  e", "           f"]
    assert Trouble("a", "B.", "C.", "d;", "e\nf", True).describe().split("\n") == lines
    assert Trouble("a", "B.", "C.", "d;", "e").describe().split("\n") == lines[:-1]
    assert [str(Outcome(x)) for x in (b"", b"\1")] == ["no bytes", "01"]
    assert [len(str(Outcome(None, "E", "x" * n))) for n in (597, 598)] == [600, 604]


@pytest.mark.parametrize(
    ("content", "name", "sentences"),
    [
        (zipped(GOOD), "a.gz", ["We took off its gzip."]),
        (zipped(grpc(CODECS["zstd"](GOOD), 1)).hex(), "a.gz.hex", ["We took off its gzip."]),
        (GOOD.hex().encode("utf-16"), "a.hex", ["We decoded its hex from utf-16."]),
        (f"{JSON}\n{JSON}", "a.jsonl", ["We split it into its messages, since Java's parser takes one."]),
        ("[probe.weight]: 1 held { [a/probe.Small] {} } child { held { [a/probe.Known] {} } }", "a.pbtxt", ["We gave Java a TypeRegistry with probe.Small, probe.Known. Without one, its parser throws.", "We gave Java an ExtensionRegistry with probe.weight, which it does not read without."]),
        (sized(3, number(100, 1)), "a", ["We gave Java an ExtensionRegistry with probe.weight, which it does not read without."]),
        (zipped(GOOD), "a", []),
    ],
    ids=range(7),
)  # fmt: skip
def test_what_we_did_for_java_is_said(report, content, name, sentences):
    assert report(content, name).supplied == sentences


def test_the_codec_of_a_frame_is_said_where_no_trouble_says_it(report):
    framed = zipped(grpc(CODECS["zstd"](GOOD), 1))
    assert report(framed, "a.gz", "grpc-frame").supplied == ["We took off its gzip and zstd."]


@pytest.mark.parametrize(
    ("content", "name", "format", "words"),
    [
        (b"", "a.tfrecord", None, "{} is empty, which reads as no records"),
        (b"", "a", "binary", "{} is empty, which reads as a message with no field set"),
        (b"PK\3\4\x14\0\0\0\x08\0", "a", None, "{}: it is a zip archive, which is not read here. Unpack it."),
        (number(2, 1) + number(50, 1), "a", None, "60% of {} lands in unknown fields, so it has a later schema, or is not a Probe"),
        (number(50, 1) + number(51, 1) + number(52, 1), "a", None, "100% of {} lands in unknown fields, so it is probably not a Probe"),
        (sized(1, "a") + number(50, 1), "a", None, None),
        (tfrecord(GOOD) + tfrecord(H("10efbfbd01")), "a", None, "{}: record 1 at offset 36: a number has the bytes ef bf bd, as a String leaves them"),
        (number(2, 1) + b"\7\7\7", "a", None, '{}: the first 2 bytes are a whole message, and the other 3 do not belong to it. A file that was overwritten without being truncated looks like this: open it with TRUNCATE_EXISTING in Java, and "wb" in Python.'),
    ],
    ids=range(8),
)  # fmt: skip
def test_warnings(report, content, name, format, words):
    found = report(content, name, format)
    assert found.warnings == ([words.format(found.path)] if words else [])


def test_no_more_than_five_records_are_warned_of(report):
    assert len(report(tfrecord(H("10efbfbd01")) * 9).warnings) == 5


@pytest.mark.parametrize(
    ("content", "format", "words"),
    [
        (delimited(GOOD) + delimited(GOOD)[:9], None, "record 1 at offset 21: cut short: it has 8 of its 20 bytes"),
        (delimited(GOOD) + b"\x7f\7\7", "delimited", "record 1 at offset 21: no frame starts there (a file that was overwritten without being truncated looks like this). The rest of the file is unread (3 bytes from there)"),
        (zipped(tfrecord(GOOD) + b"x" * 12), None, "record 1 at offset 36: the checksum of its length is wrong (a file that was overwritten without being truncated looks like this). The rest of the file is unread"),
        ("1001\nxx\n", "hex-lines", "record 1 at offset 5: on line 2, 'x' is not a hex digit. The rest of the file is unread"),
    ],
    ids=range(4),
)  # fmt: skip
def test_a_corrupt_record_says_where_it_is(probe, save, content, format, words):
    with pytest.raises(CorruptRecord) as caught:
        list(MessageFile(save(content), probe.Probe, format))
    error = caught.value
    assert str(error) == words == f"record {error.number} at offset {error.offset}: {error.problem}"


BEFORE = "A message starts at byte 4 and ends at byte 8. The 4 bytes before it ({}) are a header that we do not know."
ZEROS = " If its zeros are empty messages, say --format delimited or length-prefix."


@pytest.mark.parametrize(
    ("sample", "start", "end", "words", "python"),
    [
        (Sample(H("0800000010011001")), 4, 8, BEFORE.format("08 00 00 00") + " Read as a length, they count themselves too.", "4:"),
        (Sample(H("0000100010011001")), 4, 8, BEFORE.format("00 00 10 00") + f" Read as a length they are 4,096, and then most of it is missing.{ZEROS}", "4:"),
        (Sample(H("0400000010011001")), 4, 8, BEFORE.format("04 00 00 00"), "4:"),
        (Sample(H("0800000110011001")), 4, 8, BEFORE.format("08 00 00 01"), "4:"),
        (Sample(bytes(4)), 1, 3, f"A message starts at byte 1 and ends at byte 3. The 1 bytes before it (00) are a header that we do not know. The byte after it is no part of it: {OLDER}", "1:3"),
        (Sample(bytes(9), False, 2000), 0, 3, f"A message starts at byte 0 and ends at byte 3. The 1,997 bytes after it are no part of it: {OLDER}", "0:3"),
        (Sample(bytes(9), False), 0, 3, f"A message starts at byte 0 and ends at byte 3. What follows is no part of it: {OLDER}", "0:3"),
        (Sample(b"\1" * 30), 21, 30, f"A message starts at byte 21 and ends at byte 30. The 21 bytes before it ({'01 ' * 20}...) are a header that we do not know.", "21:"),
        (Sample(b"\1" * 30), 20, 30, f"A message starts at byte 20 and ends at byte 30. The 20 bytes before it ({'01 ' * 19}01) are a header that we do not know.", "20:"),
    ],
    ids=range(9),
)  # fmt: skip
def test_the_words_for_a_header(sample, start, end, words, python):
    clue = headers.header_clue(sample, start, end)
    assert (clue.evidence, clue.python) == (words, f"use({{T}}.parseFrom(data[{python}]))")


@pytest.mark.parametrize(
    ("header", "message", "rest", "is_found"),
    [
        (256, GOOD + sized(11, "x" * 300), b"", True),
        (257, sized(1, "a good name " * 30), b"", False),
        (32, GOOD, b"", True),
        (33, GOOD, b"", False),
        (33, GOOD + sized(11, "x" * 12), b"", True),
        (2, sized(1, "abcdef"), b"", True),
        (2, sized(1, "abcde"), b"", False),
        (2, sized(1, "abcdefghijkl"), b"\7", False),
        (2, sized(1, "abcdefghi") + number(2, 1), b"\7", True),
        (2, sized(1, "abcdefgh") + number(2, 1), b"\7", False),
        (2, sized(1, "ab\1defghi") + number(2, 1) + number(7, 1), b"", False),
        (2, number(2, 1) + sized(3, number(2, 1)), b"", True),
        (2, number(2, 1) + sized(3), b"", False),
        (2, GOOD + number(50, 1), b"", True),
    ],
    ids=range(14),
)
def test_how_much_message_shows_a_header(probe, header, message, rest, is_found):
    clue = headers.unknown_header(b"\7" * header + message + rest, probe.Probe, False)
    start = f"A message starts at byte {header} and ends at byte {header + len(message)}."
    assert clue.evidence.startswith(start) if is_found else clue is None


def facts(survey):
    """Those that are not empty."""
    found = {name: value for name, value in vars(survey).items() if name[0] != "_" and value}
    for name in found.keys() & {"slots", "broken", "nesting_strings"}:
        found[name] = " ".join(sorted(slot.field.name for slot in found[name]))
    found |= {"unknown": sorted(n for _, n in survey.unknown)} if survey.unknown else {}
    found |= {"mismatches": [x.path for x in survey.mismatches]} if survey.mismatches else {}
    return {name: value for name, value in found.items() if name != "data"}


def whole(size, last, sound=None):
    return {"reached": size, "last_number": last} | ({"sound_end": sound} if sound else {})


CUT_IN_KNOWN = {"is_cut_in_known_field": True, "is_cut_in_order": True}
ONE = number(2, 1)
SURVEYS = [
    (GOOD, {"slots": "child count name", **whole(20, 3, 20)}),
    (ONE + sized(1, "a"), {"slots": "count name", **whole(5, 1, 2)}),
    (ONE * 3, {"slots": "count", "repeats": 2, **whole(6, 2, 2)}),
    (sized(14, "\ufffd") * 2, {"slots": "words", "replacements_in_payloads": 2, **whole(10, 14, 10)}),
    (sized(4, "\ufffd\1"), {"slots": "numbers", **whole(6, 4, 6)}),
    (number(50, 1) + sized(5, number(1, 1)), {"slots": "children", "unknown": [1, 50], "unknown_bytes": 5, "mismatches": ["children[0].name"], **whole(7, 5)}),
    (sized(1, ONE * 2), {"slots": "name", "nesting_strings": "name", **whole(6, 1, 6)}),
    (sized(1, sized(1, "\1")), {"slots": "name", **whole(5, 1, 5)}),
    (sized(1, b"\xff"), {"slots": "name", "broken": "name", "is_malformed": True, **whole(3, 1)}),
    (sized(3, b"\x10"), {"slots": "child", "broken": "child", "is_malformed": True, **whole(3, 3)}),
    (b"\7", {"is_malformed": True}),
    (ONE + sized(3, sized(1, "\ufffdxy"))[:-1], {"slots": "child count name", "cut_in": "child.name", "missing": 1, "replacements_in_payloads": 1, **CUT_IN_KNOWN, **whole(2, 2, 2)}),
    (H("1a030a05"), {"slots": "child name", "cut_in": "child.name", "missing": 1, "is_malformed": True, **CUT_IN_KNOWN}),
    (H("0a05ff"), {"slots": "name", "cut_in": "name", "missing": 4, "is_malformed": True, **CUT_IN_KNOWN}),
    (H("0a05c3"), {"slots": "name", "cut_in": "name", "missing": 4, **CUT_IN_KNOWN}),
    (H("9a0105ff"), {"slots": "raw_text", "cut_in": "raw_text", "missing": 4, **CUT_IN_KNOWN}),
    (ONE + b"\x10", {"slots": "count", "repeats": 1, "cut_in": "count", **whole(2, 2, 2)}),
    (ONE + b"\x0a", {"slots": "count name", "cut_in": "name", "is_cut_in_known_field": True, **whole(2, 2, 2)}),
    (group(15, ONE)[:-2], {"slots": "count grouped", "cut_in": "grouped.count", **CUT_IN_KNOWN}),
    (number(50, 1)[:2], {"unknown": [50], "unknown_bytes": 2, "cut_in": "50"}),
]  # fmt: skip


@pytest.mark.parametrize(("data", "expected"), SURVEYS, ids=range(len(SURVEYS)))
def test_a_survey(probe, data, expected):
    assert facts(Survey(data, probe.Probe._layout)) == expected


def test_a_survey_looks_at_no_more_than_its_budget(probe):
    data, layout = sized(14, "a") * 600 + number(50, 1) + sized(14, "ab")[:-1], probe.Probe._layout
    assert facts(Survey(data, layout)) == {"slots": "words", **whole(1500, 14, 1500)}
    found = Survey(data, layout, 2, to_the_end=True)
    assert (found.sound_end, found.reached, found.cut_in) == (1800, 1803, "words[600]")
    assert not found.unknown


@pytest.mark.parametrize(
    ("data", "is_typed", "is_cut"),
    [
        (GOOD[:5], False, True),
        (GOOD[13:15], False, False),
        (GOOD[13:17], False, True),
        (GOOD, True, False),
        (ONE * 2 + sized(5, ONE)[:-1], True, False),
        (GOOD + ONE + number(7, 1) + sized(5, ONE)[:-1], True, True),
        (sized(50, "unknown") + GOOD[:5], True, False),
        (GOOD + sized(50, "unknown")[:-1], True, False),
    ],
)
def test_what_counts_as_cut_short(probe, data, is_typed, is_cut):
    assert bool(damage.cut_short(Sample(data), probe.Probe if is_typed else None)) == is_cut


TYPES = """syntax = "proto3"; package t; option java_multiple_files = true;
message Given { int32 a = 41; }
message Near { string a = 41; string b = 42; string c = 43; }
message Wide { int32 a = 41; int32 b = 52; int32 c = 53; int32 d = 54; }
message W1 { fixed32 a = 41; fixed32 b = 62; } message W2 { fixed32 a = 41; fixed32 b = 62; int32 c = 1; }
message X1 { fixed64 a = 41; fixed64 b = 72; } message X2 { fixed64 a = 41; fixed64 b = 72; }
message X3 { fixed64 a = 41; fixed64 b = 72; } message X4 { fixed64 a = 41; fixed64 b = 72; }
"""


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (sized(41, "a") + sized(42, "b") + sized(43, "c"), "It is a Near: that type knows 3 kinds of its fields, where Given knows 0."),
        (b"".join(number(n, 1) for n in (41, 52, 53, 54)), None),
        (b"".join(number(n, 1) for n in (52, 53, 54)), "It is a Wide: that type knows 3 kinds of its fields, where Given knows 0."),
        (number(52, 1) + number(53, 1), None),
        (fixed(41, "01" * 4) + fixed(62, "01" * 4), "It is no Given, which knows 0 kinds of its fields. W1 and W2 know 2; --type decides."),
        (fixed(41, "01" * 8) + fixed(72, "01" * 8), "It is no Given, which knows 0 kinds of its fields. X1, X2, X3 and others know 2; --type decides."),
        (sized(41, "a"), "when its type changes. Or else the type is wrong: Near and DescriptorProtos.FileOptions fit too; --type decides."),
        (fixed(41, "01" * 4), " Or else the type is wrong: W1 and W2 fit too; --type decides."),
    ],
    ids=range(8),
)  # fmt: skip
def test_another_type_is_named_where_it_explains_far_more(protoc, tmp_path, data, words):
    troubles = check(data, probes.load(tmp_path, TYPES).Given, jvm=False).troubles
    assert troubles[0].evidence.endswith(words) if words else not troubles


def test_a_type_is_guessed_only_from_three_kinds_of_field():
    node = sized(1, sized(1, "a"), sized(2, "Add"), sized(5, sized(1, "T"), sized(2, number(6, 1))))
    assert "GraphDef" in [cls.__name__ for cls in likely_types(node + sized(4, number(1, 9)))]
    assert likely_types(sized(1, "a") + ONE) == likely_types(b"\7") == []
