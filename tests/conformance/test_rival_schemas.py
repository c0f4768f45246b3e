"""Two Javas whose schemas differ: which field they disagree on, and what each reads there."""

import pytest
from support import probes
from support.probes import fixed, number, packed_any, sized
from support.troubles import delimited

from shim.conformance import MessageFile
from shim.conformance._check.checker import Checker, Question
from shim.conformance._check.file_checks import Checking

SCHEMA = """syntax = "proto2"; package r; import "google/protobuf/any.proto";
message Inner {{ optional {int} n = 1; optional Inner again = 2; }}
message Same {{ optional Same again = 1; }}
enum Kind {{ NONE = 0; {kinds} }}
message M {{
  optional {int} n = 1;
  optional Inner inner = 2;
  repeated {int} list = 3;
  map<string, Inner> by_name = 4;
  optional Kind kind = 5;
  optional {text} text = 6;
  {label} string grown = 7;
  optional {real} real = 8;
  optional int32 {name} = 9;
  optional google.protobuf.Any held = 10;
  optional {flag} flag = 11;
  optional {int} class = 12;
  optional {holder} holder = 13;
  optional Same same = 14;
  optional int32 fallback = 15 [default = {default}];
  repeated int32 packed = 16 [packed = {packed}];
  {more}
  extensions 100;
}}
extend M {{ optional {int} weight = 100; }}
"""
OLD = {"int": "int32", "kinds": "A = 1; B = 2; C = 3;", "text": "string", "label": "optional"}
OLD |= {"real": "float", "name": "was", "flag": "bool", "holder": "Same", "default": 0}
OLD |= {"packed": "false", "more": ""}
NEW = OLD | {"int": "sint32", "kinds": "B = 1; A = 2; D = 3;", "text": "bytes", "label": "repeated"}
NEW |= {"real": "fixed32", "name": "now", "flag": "int32", "holder": "bytes", "packed": "true"}
NEW |= {"more": "optional Inner added = 20;"}
TWO, HALVED = number(1, 2), ("reads 2", "reads 1")
REFUSAL = "throws InvalidProtocolBufferException: Protocol message contained an invalid tag (zero)."
CASES = [
    (b"",),
    (TWO, ("n", "value", *HALVED, "value")),
    (sized(2, sized(2, TWO)), ("inner.again.n", "value", *HALVED, "value")),
    (number(3, 0) + number(3, 2), ("list[1]", "value", *HALVED, "value")),
    (sized(4, sized(1, "é"), sized(2, TWO)), ('by_name["é"].n', "value", *HALVED, "value")),
    (number(5, 1), ("kind", "value", "reads A", "reads B", "value")),
    (number(5, 3),),
    (sized(6, "same"),),
    (sized(6, b"\xff"), ("text", "value", 'reads "\ufffd"', "reads ff", "value")),
    (sized(7, "a"),),
    (fixed(8, "0000803f"), ("real", "value", "reads 1.0", "reads 1065353216", "value")),
    (number(9, 1) + sized(14, sized(1)),),
    (packed_any(10, "r.Inner", TWO), ("held.value.n", "value", *HALVED, "value")),
    (packed_any(10, "r.Inner", b"\0"),),
    (packed_any(10, "no.Such", TWO),),
    (number(11, 1),),
    (number(12, 2), ("class", "value", *HALVED, "value")),
    (sized(13, sized(1)),),
    (number(100, 2), ("[r.weight]", "value", *HALVED, "value")),
    (number(16, 1), ("packed", "packing", "one tag for each value", "packed", "spelling")),
    (sized(20, TWO), ("added", "only one knows it", "keeps it as an unknown field", "reads it", "loss")),
    (sized(2) + sized(20, sized(2, b"\0")), ("added.again", "only one accepts it", "accepts it", REFUSAL, "rejection")),
    (sized(13, b"\0"), ("holder", "only one accepts it", REFUSAL, "accepts it", "rejection")),
    (b"\0",),
]  # fmt: skip


@pytest.fixture(scope="module")
def classes(protoc, tmp_path_factory):
    sides = {"old": OLD, "new": NEW, "other default": OLD | {"default": 4}, "same": OLD}
    return {
        name: probes.load(tmp_path_factory.mktemp("side"), SCHEMA.format(**words), "r.proto").M
        for name, words in sides.items()
    }


@pytest.fixture
def rivals(classes, save):
    def of(content, format="binary", names=("old", "new"), jvm=False):
        checkers = {name: Checker(classes[name], Question(jvm)) for name in names}
        checking = Checking("a", checkers, {})
        checking.read(MessageFile(save(content), classes["old"], format))
        return checking.rivals

    return of


def rows(rivals):
    return [(x.field, x.cause, *x.answers.values(), x.effect) for x in rivals.listed]


@pytest.mark.parametrize("jvm", [True, False], ids=["Java", "predicted"])
def test_each_disagreement(shim_java, rivals, jvm):
    for data, *expected in CASES:
        assert (data, rows(rivals(data, jvm=jvm))) == (data, expected)


def test_a_list_that_was_one_value(rivals):
    assert rows(rivals(sized(7, "a") + sized(7, "b")))[-2:] == [
        ("grown[0]", "value", 'reads "b"', 'reads "a"', "value"),
        ("grown[1]", "value", "reads nothing", 'reads "b"', "value"),
    ]


def test_fields_that_have_changed_their_numbers_or_their_enums(shim_java, protoc, tmp_path, save):
    schema = """syntax = "proto3"; package r; enum E {{ Z = 0; {} }}
    message I {{ int32 a = {}; bool b = {}; }} message M {{ I i = 1; E e = 2; }}"""
    sides = {"old": ("A = 1; B = 2;", 1, 2), "new": ("B = 1;", 2, 1)}
    classes = {}
    for name, words in sides.items():
        (tmp_path / name).mkdir()
        classes[name] = probes.load(tmp_path / name, schema.format(*words), "r.proto").M
    checking = Checking("a", {x: Checker(cls, Question(True)) for x, cls in classes.items()}, {})
    checking.read(
        MessageFile(save(sized(1, number(1, 1)) + number(2, 2)), classes["old"], "binary")
    )
    assert [row[:1] + row[2:4] for row in rows(checking.rivals)] == [
        ("i.a", "reads 1", "reads 0"),
        ("i.b", "reads false", "reads true"),
        ("e", "reads B", "reads UNRECOGNIZED"),
    ]


def test_a_default_is_a_value_too(rivals):
    found = rows(rivals(b"", names=("old", "same", "other default")))
    assert found == [("fallback", "value", "reads 0", "reads 4", "value")]


@pytest.mark.parametrize(
    ("format", "text", "field"),
    [("text", "was: 1", "r.M.was"), ("json", '{"was": 1}', "was"), ("text", "flag: true", "")],
)
def test_the_field_that_only_one_parser_of_text_knows(rivals, format, text, field):
    [found] = rivals(text, format).listed
    assert (found.field, found.cause, found.record) == (field, "only one accepts it", None)


def test_a_hundred_are_listed_and_all_are_counted(rivals):
    data = delimited(number(9, 1)) * 30 + delimited(TWO + number(3, 2)) * 70
    found = rivals(data, "delimited")
    assert (found.count, len(found.listed), found.listed[-1].record) == (70, 100, 79)
    assert [(*x.kind, x.count, x.places[0]) for x in found.groups.listed()] == [
        ("between Javas, value", field, "value", 70, ("", 30, 90)) for field in ("n", "list[]")
    ]
    assert found.listed[0].answers == {"old": "reads 2", "new": "reads 1"}
