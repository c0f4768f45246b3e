"""What we add to Java's answer: what a field would have taken, and what Java drops without a word."""

import gzip

import pytest
from support import probes
from support.probes import group, number, packed_any, sized
from support.troubles import delimited

from shim.conformance import InputError, check, convert_file

INT = "a whole number from -2147483648 to 2147483647"
STRING, KINDS = "a string in quotes, on one line", "one of KIND_NONE, KIND_DEBIT, KIND_CREDIT"
JSON = {
    '{"count": "x"}': f"count takes {INT}.",
    '{"big": -1}': "big takes a whole number from 0 to 18446744073709551615.",
    '{"flag": 2}': "flag takes true or false.",
    '{"name": {}}': f"name takes {STRING}.",
    '{"body": "!"}': "body takes a string of base64.",
    '{"rate": "x"}': 'rate takes a number such as 1.5 or 2e-3, or "NaN", "Infinity" or "-Infinity".',
    '{"kind": "debit"}': f"kind takes {KINDS}. Did you mean KIND_DEBIT?",
    '{"kind": "KIND_CREDTI"}': f"kind takes {KINDS}. Did you mean KIND_CREDIT?",
    '{"kind": {}}': f"kind takes {KINDS}.",
    '{"child": 1}': "child takes the fields of Probe, in braces.",
    '{"numbers": [1, "x"]}': f"numbers takes an array in which each element is {INT}.",
    '{"children": [{}, {"child": {"flag": 2}}]}': "children[1].child.flag takes true or false.",
    '{"counts": {"a": "x"}}': f"counts takes an object in which a key is {STRING}, and a value {INT}.",
    '{"held": {"a": 1}}': 'held takes an object whose "@type" is "type.googleapis.com/" and a type of the schema.',
    '{"known": {"at": "x"}}': 'known.at takes a time such as "2026-01-31T12:00:00Z".',
    '{"known": {"took": "x"}}': 'known.took takes seconds such as "1.5s".',
    '{"known": {"mask": {}}}': 'known.mask takes paths in one string, such as "a.b,c".',
    '{"known": {"list": 1}}': "known.list takes an array.",
    '{"known": {"boxed": "x"}}': f"known.boxed takes {INT}.",
    '{"known": {"nothing": {"a": 1}}}': "In known.nothing, Nothing takes no field.",
    '{"known": {"tok": 1}}': "In known, Known takes the fields at, took, mask, list, value, boxed, nothing. Did you mean took?",
    '[{"count": 1}]': "For many messages, put each on a line of its own: jq -c '.[]'",
    '{"rawText": "a", "raw_text": "b"}': "",
    "[": "",
}  # fmt: skip
TEXT = {
    "count: x": f"count takes a colon and {INT}.",
    "rate: x": "rate takes a colon and a number such as 1.5 or 2e-3, or nan, inf or -inf.",
    "body: 1": f"body takes a colon and {STRING}.",
    "kind: 'credit'": f"kind takes a colon and {KINDS} (with no quotes). Did you mean KIND_CREDIT?",
    "numbers: [1, 2, x]": f"numbers[2] takes a colon and {INT}.",
    "known { at: 1 }": "known.at takes the fields of Timestamp, in braces.",
    "counts { key: 1 }": f"counts.key takes a colon and {STRING}.",
    "known { nothing { a: 1 } b: 1 }": "In known.nothing, Nothing takes no field.",
}  # fmt: skip


def advice(text, cls, syntax):
    found = check(text, cls, syntax, jvm=False)
    assert found.verdict == "rejected"
    last = found.comparison.error.rpartition("\n")[2]
    return "" if last.startswith("Java rejects it: ") else last


@pytest.mark.parametrize("text", [*JSON, *TEXT])
def test_what_a_field_takes(probe, text):
    assert advice(text, probe.Probe, "json" if text in JSON else "text") == (JSON | TEXT)[text]


@pytest.mark.parametrize(("count", "end"), [(40, "f_40."), (42, "f_40 and 2 more.")])
def test_forty_names_are_listed(protoc, tmp_path, count, end):
    fields = "".join(f"int32 f_{n} = {n};" for n in range(1, count + 1))
    wide = probes.load(tmp_path, f'syntax = "proto3"; message Wide {{ {fields} }}').Wide
    assert advice("zzz: 1", wide, "text").endswith(f", f_39, {end}")
    assert advice('{"zzz": 1}', wide, "json").startswith("Wide takes the fields f1, f2, ")


ANY = "type.googleapis.com/probe.Small"
ONE, TWO = number(2, 1), number(2, 2)
LOSSES = [
    ("text", "count: 1\ncount: 2\nname: 'a' name: 'b'", "binary", "line 2 sets count again"),
    ("text", "child { left: 1 }\nchild { }", "binary", "line 2 sets child again"),
    ("text", "left: 1\n\nright: 'a'", "binary", "line 3 sets right beside left"),
    ("text", "counts { key: 'a' }\ncounts { key: 'a' }", "binary", "line 2 sets a key of counts again"),
    ("text", f"held {{ value: 'a'\n[{ANY}] {{ }} }}", "binary", "line 2 sets the content of an Any again"),
    ("text", f"held {{ [{ANY}] {{ }}\ntype_url: 'a' }}", "binary", "line 2 sets type_url again"),
    ("text", "count: 1 child { count: 2 } counts { key: 'a' } counts { key: 'b' }", "json", None),
    ("json", '{"count": 1, "count": 2}', "binary", "the key 'count' has two values"),
    ("json", '{"byId": {"1": {}, "1.0": {}}}', "binary", "a key of by_id is spelt in two ways"),
    ("json", '{"ratio": -0.0}', "binary", "ratio is -0.0, which Java's JSON parser reads as 0.0"),
    ("json", '{"children": [{"words": ["a", "\\uD800"]}]}', "binary", "children[0].words[1] has half of a surrogate pair, and Java writes ? in its place"),
    ("json", '{"counts": {"\\udc00": 1}}', "binary", "counts has half of a surrogate pair, and Java writes ? in its place"),
    ("json", '{"byId": {"7": {"name": "\\ud800"}}}', "binary", "by_id[7].name has half of a surrogate pair, and Java writes ? in its place"),
    ("json", '{"name": "\\ud83d\\ude00"}', "binary", None),
    ("binary", ONE + TWO, "text", "count at byte 2 replaces that at 0"),
    ("binary", number(50, 1) + ONE + ONE + number(4, 1) + number(4, 2), "text", None),
    ("binary", sized(3, ONE) + sized(3, sized(1, "a")), "text", None),
    ("binary", sized(3, ONE) + sized(3, TWO), "text", "count at byte 6 replaces that at 2"),
    ("binary", sized(9) + number(7, 1), "text", "left at byte 2 replaces that at 0"),
    ("binary", sized(6, ONE) + sized(6, TWO), "text", "counts at byte 4 replaces that at 0"),
    ("binary", number(50, 1) + sized(3, sized(6, number(3, 1))), "text", "counts at byte 5 has more than its key and value"),
    ("binary", sized(6, ONE, TWO), "text", "counts at byte 0 has more than its key and value"),
    ("binary", number(2, 2**32), "text", "count at byte 1 has more than 32 bits"),
    ("binary", number(2, -(2**31) - 1), "text", "count at byte 1 has more than 32 bits"),
    ("binary", number(20, 2**40) + number(4, 2**32 - 1) + number(2, -(2**31)), "text", None),
    ("binary", number(50, 1) + number(50, 2) + group(51), "json", "it has unknown fields (50, 51), and JSON leaves them out"),
    ("binary", sized(5, number(50, 1)), "json", "children[0] has unknown fields (50), and JSON leaves them out"),
    ("binary", packed_any(12, "probe.Small", number(9, 1)), "json", "held.value has unknown fields (9), and JSON leaves them out"),
    ("binary", packed_any(12, "probe.Small", number(1, 1) + number(1, 2)), "json", "in held, id at byte 2 replaces that at 0"),
    ("binary", packed_any(12, "probe.Small", number(9, 1)), "text", None),
    ("binary", sized(22, sized(3, sized(1, "a_b"), sized(1, "aB"))), "json", "known.mask has the path 'aB', which JSON's camel case changes"),
    ("binary", sized(19, b"\xff"), "json", "raw_text is not UTF-8, and Java prints U+FFFD in the place of its bytes"),
    ("binary", sized(3, sized(19, b"\xff")), "text", "child.raw_text is not UTF-8, and Java prints U+FFFD in the place of its bytes"),
    ("binary", sized(19, "\ufffd"), "text", None),
]  # fmt: skip
ALLOW = "With --allow loss (in Python, allow_loss=True), it is converted as Java would."


@pytest.mark.parametrize(("format", "content", "to", "loss"), LOSSES, ids=range(len(LOSSES)))
def test_each_loss_is_refused_or_allowed(probe, save, tmp_path, format, content, to, loss):
    def converted(**options):
        return convert_file(save(content), probe.Probe, to, tmp_path / "out", format, **options)

    said = [warning for warning in converted(allow_loss=True) if "data is lost" in warning]
    assert said == [f"data is lost: {loss}"] * bool(loss)
    if loss:
        with pytest.raises(InputError) as caught:
            converted()
        assert str(caught.value) == f"data would be lost: {loss}. {ALLOW}"


def test_among_many_records_the_first_loss_is_named(probe, save, tmp_path):
    records = [ONE] * 30 + [ONE + TWO, ONE + number(50, 1), TWO + ONE, ONE]
    given, output = save(b"".join(map(delimited, records)), "a.delimited"), tmp_path / "out"
    assert convert_file(given, probe.Probe, "text", output, allow_loss=True) == [
        "record 30 at offset 90: data is lost: count at byte 2 replaces that at 0",
        "the input has unknown fields, and no parser reads them back from text",
    ]
    assert output.read_text().count("count: ") == len(records)


@pytest.mark.parametrize(
    ("count", "to", "name", "words"),
    [
        (2, "binary", "a", "it has several messages, and binary holds exactly one. Use delimited or tfrecord."),
        (0, "gzip", "a", "it has no message, and gzip holds exactly one. Use gzip,delimited or gzip,tfrecord."),
        (2, "confluent-header", "a", "it has several messages, and confluent-header holds exactly one. Use delimited or tfrecord."),
        (1, "zstd", "a.gz", "the output's name says gzip, and the format zstd"),
        *((1, "binary", f"a.{x.upper()}", f".{x} files are not written here. Use .gz or .zst.") for x in "zip 7z br lzo lzma tar tgz".split()),
    ],
)  # fmt: skip
def test_what_cannot_be_written(probe, save, tmp_path, count, to, name, words):
    with pytest.raises(InputError) as caught:
        convert_file(save(delimited(ONE) * count, "a.delimited"), probe.Probe, to, tmp_path / name)
    assert str(caught.value) == words


def test_a_schemas_id_is_given_kept_or_made_up(probe, save, tmp_path):
    def written(data, **options):
        output = tmp_path / "out"
        said = convert_file(save(data), probe.Probe, "confluent-header", output, **options)
        return int.from_bytes(output.read_bytes()[1:5], "big"), said

    kept = b"\0\0\0\0\7\0" + ONE
    assert written(kept, format="confluent-header") == (7, [])
    assert written(kept, format="confluent-header", schema_id=2**31 - 1) == (2**31 - 1, [])
    assert written(ONE, schema_id=1) == (1, [])
    assert written(ONE) == (
        1,
        ["the header has the schema id 1. Give your registry's with --schema-id."],
    )
    for odd in (0, 2**31):
        with pytest.raises(ValueError, match=f"^A schema's id is a positive int, not {odd}.$"):
            written(ONE, schema_id=odd)


def test_the_outputs_name_chooses_compression_and_lines(probe, save, tmp_path):
    data = b"".join(sized(6, sized(1, key), ONE) for key in "ba")
    for to in ("json", "gzip,json"):
        convert_file(save(data), probe.Probe, to, tmp_path / "a.jsonl.gz", deterministic=True)
        written = gzip.decompress((tmp_path / "a.jsonl.gz").read_bytes())
        assert written == b'{"counts":{"a":1,"b":1}}\n'


def test_what_java_cannot_print_is_named(probe, save, tmp_path):
    given = save(delimited(ONE) * 25 + delimited(packed_any(12, "no.Such", ONE)), "a.delimited")
    with pytest.raises(InputError) as caught:
        convert_file(given, probe.Probe, "json", tmp_path / "out")
    assert str(caught.value).startswith("record 25 at offset 75: Java cannot print it: Invalid")
