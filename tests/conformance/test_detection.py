"""Which reading of a file's start is chosen, how well it fits, and what else is mentioned."""

import base64
import struct
import zlib

import pytest
from support.probes import number, sized
from support.troubles import TRAILERS, delimited, grpc, tfrecord, zipped

from shim.conformance import InputError, MessageFile
from shim.conformance._files.detection import detect, looks
from shim.conformance._files.detection.sampling import Unwrapped
from shim.conformance._files.names import layers_from_name
from shim.conformance._files.troubles.survey import Sample
from shim.conformance._files.wrappings import layers
from shim.conformance._files.wrappings.parts import Log

H = bytes.fromhex
GOOD = sized(1, "a good name") + number(2, 200) + sized(3, number(2, 1))
NEWER, FOREIGN, BAD = GOOD + number(50, 1), number(50, 1), b"\7\7"
LONG = GOOD + sized(11, bytes(range(256)) * 2)


def many(wrap, *messages):
    return b"".join(map(wrap, messages))


def line(data):
    return base64.b64encode(data) + b"\n"


def start(data, size=None):
    return Sample(data[:100], False, size)


def prefixed(data):
    return struct.pack(">I", len(data)) + data


READINGS = [
    (GOOD, "binary EXACT"),
    (NEWER, "binary KNOWN"),
    (GOOD * 2, "binary KNOWN"),
    (FOREIGN, "binary FOREIGN"),
    (GOOD[:-1], "binary STUMP"),
    (BAD, "binary NONE"),
    (b"", "binary EMPTY"),
    (start(LONG), "binary EXACT"),
    (start(LONG[20:]), "binary KNOWN"),
    (many(delimited, GOOD, b"", GOOD), "delimited EXACT"),
    (many(delimited, GOOD, NEWER), "delimited KNOWN"),
    (many(delimited, GOOD, GOOD, FOREIGN), "delimited KNOWN"),
    (many(delimited, GOOD, GOOD, BAD), "delimited DAMAGED"),
    (many(delimited, FOREIGN, FOREIGN), "delimited LOOSE"),
    (many(delimited, GOOD, GOOD)[:-1], "delimited DAMAGED"),
    (delimited(LONG)[:-1], "delimited STUMP"),
    (many(tfrecord, GOOD, FOREIGN), "tfrecord FRAMED"),
    (many(tfrecord, GOOD, GOOD, FOREIGN, FOREIGN), "tfrecord FRAMED"),
    (tfrecord(BAD), "tfrecord FRAMED"),
    (tfrecord(b""), "tfrecord FRAMED"),
    (tfrecord(BAD)[:-1], "tfrecord DAMAGED"),
    (zipped(b""), "gzip FRAMED"),
    (grpc(BAD), "grpc-frame FRAMED"),
    (grpc(GOOD)[:-1], "grpc-frame STUMP"),
    (TRAILERS, "grpc-web FRAMED"),
    (prefixed(LONG)[:-1], "length-prefix-be STUMP"),
    (start(prefixed(LONG), 4 + len(LONG)), "length-prefix-be EXACT"),
    (start(prefixed(LONG), 9000), "length-prefix-be LIKELY"),
    (start(prefixed(LONG), 200), "length-prefix-be STUMP"),
    (start(grpc(LONG)), "grpc-frame LIKELY"),
    (start(grpc(GOOD) + grpc(LONG)), "grpc-frame EXACT"),
    (start(grpc(sized(50, LONG))), "grpc-frame LIKELY"),
    (H("000000000100"), "confluent-header KNOWN"),
    (H("00000000010202") + GOOD, "confluent-header EXACT"),
    (H("000000000100") + FOREIGN, "confluent-header DAMAGED"),
    (H("000000000100") + BAD, "confluent-header LOOSE"),
    (b'name: "a"', "text EXACT"),
    (b"name: 1", "text DAMAGED"),
    (b'{"name": "a"}', "json EXACT"),
    (b'{"name": {', "json DAMAGED"),
    (b'name: "%b"' % (b"a" * 70000), "text KNOWN"),
    (b'{"name": "%b"}' % (b"a" * 70000), "json KNOWN"),
    (GOOD.hex().encode(), "hex EXACT"),
    (FOREIGN.hex().encode(), "hex FRAMED"),
    (line(GOOD), "base64 EXACT"),
    (line(GOOD) + line(NEWER), "base64-lines KNOWN"),
    (line(GOOD) + b'""\n', "base64-lines EXACT"),
    (line(GOOD) + line(GOOD) + line(BAD), "base64-lines DAMAGED"),
    (base64.encodebytes(LONG), "base64 EXACT"),
    (many(line, grpc(GOOD + b"\x20\1"), grpc(GOOD + b"\x20\1")), "base64,grpc-frame EXACT"),
    (b"%b\n%b\n" % (GOOD[:13].hex().encode(), GOOD[13:].hex().encode()), "hex EXACT"),
    (grpc(b'{"name": "a"}'), "grpc-frame,json EXACT"),
    (grpc(b'{"name": 1 1}'), "grpc-frame FRAMED"),
]  # fmt: skip


def reading_of(content, cls, name=""):
    sample = content if isinstance(content, Sample) else Sample(content)
    reading = detect(sample, cls, layers_from_name(name)).reading
    return f"{reading.name} {reading.fit.name}"


@pytest.mark.parametrize(("content", "expected"), READINGS, ids=range(len(READINGS)))
def test_the_reading_and_its_fit(probe, content, expected):
    assert reading_of(content, probe.Probe) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (GOOD, "binary FOREIGN"),
        (grpc(GOOD), "grpc-frame FOREIGN"),
        (many(grpc, GOOD, GOOD)[:-1], "grpc-frame DAMAGED"),
        (many(delimited, GOOD, GOOD), "delimited LOOSE"),
        (b'name: "a"', "text DAMAGED"),
    ],
)
def test_with_no_type(content, expected):
    assert reading_of(content, None) == expected


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        (b"", "a.delimited", "delimited EMPTY"),
        (b"", "a.pbtxt", "text EMPTY"),
        (b"", "a.json", "binary EMPTY"),
        (b"# a note", "a.pbtxt", "text LOOSE"),
        (b"# proto-message: probe.Probe", "a", "text LOOSE"),
        (b'""', "a.b64", "base64 KNOWN"),
        (BAD, "a.tfrecord", "tfrecord NONE"),
        (many(delimited, GOOD, GOOD)[:-1], "a.binpb", "binary NONE"),
        (many(delimited, GOOD, GOOD), "a.binpb", "delimited EXACT"),
        (bytes(4), "a.snappy", "snappy FRAMED"),
    ],
)
def test_a_name_decides_unless_another_reading_convinces(probe, content, name, expected):
    assert reading_of(content, probe.Probe, name) == expected


def test_a_bare_word_fits_a_type_with_its_own_json_less_than_a_string_does(probe):
    duration = probe.Known.getDefaultInstance().getTook().__class__
    assert [reading_of(x, duration, "a.json") for x in (b' "1s"', b"1s")] == [
        "json EXACT",
        "json KNOWN",
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (bytes(5), "it also reads as empty messages, with --format grpc-frame"),
        (b"\r\n\x0beleven char", "it also reads as one message with the damage crlf. If it is not delimited, say --format binary."),
    ],
)  # fmt: skip
def test_other_readings_are_mentioned(probe, content, words):
    assert words in detect(Sample(content), probe.Probe).warnings


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"1001\n1002\n", "each line is a whole message, and so are all lines together. Say which is meant, with --format hex-lines or --format hex."),
        (b"CgFh\nCgFi\n", "each line is a whole message, and so are all lines together. Say which is meant, with --format base64-lines or --format base64."),
        (H("10380a0a09") + b"x" * 9 + sized(14, "a"), "it reads both as binary and as delimited. Say which, with --format."),
    ],
    ids=range(3),
)  # fmt: skip
def test_a_tie_is_left_to_the_user(probe, content, words):
    with pytest.raises(InputError) as caught:
        detect(Sample(content), probe.Probe)
    assert str(caught.value) == words


LOOKS = {
    "json": ['{"a"', "{ a: 1", "/* c */ {}", '[{"a"', "\x1e{'a", "# c\n// d\n{}"],
    "text": ["name:", "name{", "other: 1", "[p.q] { }", "$ cat x\r\ufeffname <"],
    "hex": ["b'a'", "bytearray(", "new  byte", "Uint8Array", "<Buffer", "2-byte object", "[1, 2", "{ (byte)", "0000: 0a", '"0A-0B"', "\\x0a"],
    "base64": ["CgFh", "Cg== zZzz", "Cg9z" * 17 + "Q", "_-z/"],
    None: ["", "word", "other:1", "Cg9z1", "two words", "[B@1b6d"],
}  # fmt: skip


@pytest.mark.parametrize("name", LOOKS)
def test_what_a_text_looks_like(probe, name):
    found = [looks.resembled(text, probe.Probe) for text in LOOKS[name]]
    assert [layer and layer.name for layer in found] == [name] * len(found)


def test_what_counts_as_text_and_as_prose(probe):
    def text(data, is_whole=True):
        return looks.as_text(Sample(data, is_whole), probe.Probe)

    assert (text(b"a\x1eb\f"), text(b"a\x1fb"), text(b"a\xff")) == ("a\x1eb\f", None, None)
    assert (text(b"a\xc3", False), text(b"a\xc3")) == ("a\ufffd", None)
    assert [text(x + b"\xe9") for x in (b"name: ", b'{"')] == ["name: \ufffd", '{"\ufffd']
    assert [text(x.encode("utf-16-le")) for x in ("name: 1", "words!")] == ["name: 1", None]
    assert text("words!".encode("utf-16")) == "words!"
    for words, is_prose in {
        "\ufeff Error: not found\r\n": True,
        "nmae: x": False,
        "zzz {\n}": False,
        "zzz: 'a'": False,
        "!?": False,
        "CgFh": False,
    }.items():
        prose = looks.as_prose(Sample(words.encode()), probe.Probe)
        assert prose == ("Error: not found" if is_prose else None), words
    assert looks.as_prose(Sample(b"Error: not found"), None) is None


def test_zlib_needs_more_than_its_header():
    def signed(data):
        return looks.signed_layer(Sample(data)) is layers.ZLIB

    noise = bytes(n * n % 251 for n in range(99))
    assert signed(zlib.compress(b"")) and signed(zlib.compress(tfrecord(noise), 0)[:19])
    assert [signed(zlib.compress(noise, 0)[: 7 + count]) for count in (15, 16)] == [False, True]
    assert signed(zlib.compress(bytes(9000))[:-4])


def test_a_sample_is_thirty_parts_or_a_megabyte():
    def sampled(layer, data, is_whole=True):
        found = Unwrapped(layer, (Sample(data, is_whole),), Log())
        return [(len(part.data), part.is_whole) for part in found.parts], len(found.faults)

    assert sampled(layers.DELIMITED, delimited(b"a") * 40) == ([(1, True)] * 30, 0)
    assert sampled(layers.DELIMITED, delimited(b"a" * 2**19) * 4) == ([(2**19, True)] * 3, 0)
    assert sampled(layers.DELIMITED, b"\1a\5ab", False) == ([(1, True), (2, False)], 0)
    assert sampled(layers.DELIMITED, b"\1a\5") == ([(1, True)], 1)
    assert sampled(layers.DELIMITED, b"\1a\r\n") == ([(1, True)], 1)
    assert sampled(layers.GZIP, zipped(bytes(2**20))) == ([(2**20, True)], 0)
    assert sampled(layers.GZIP, zipped(bytes(2**20 + 1))) == ([(2**20 + 1, False)], 0)
    assert sampled(layers.GZIP, zipped(b"a") + b"\n") == ([(1, True)], 1)
    assert sampled(layers.HEX, b"0a" * 11 + b"0", False) == ([(8, False)], 0)
    assert sampled(layers.HEX, b"0a 0b 0c 0d\r0e 0f 10", False) == ([(4, False)], 0)
    assert sampled(layers.HEX, b"xx") == ([], 1)


def test_batches_hold_the_same_records_as_pieces(probe, save):
    small, large = sized(1, "a"), sized(11, bytes(300_000))
    for messages, sizes in (([small] * 40_000, None), ([large] * 9, [4, 4, 1])):
        path = save(many(delimited, *messages), "a.delimited")
        batches = list(MessageFile(path, probe.Probe)._batches())
        pieces = [batch.piece(i) for batch in batches for i in range(len(batch.contents))]
        assert pieces == list(MessageFile(path, probe.Probe)._pieces())
        assert [len(x.contents) for x in batches] == sizes if sizes else len(batches) == 3
