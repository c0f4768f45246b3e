"""`shim compat`: how each change is put into words, and what its witness shows."""

import json

import pytest
from support import probes
from support.probes import number, packed_any, sized
from support.troubles import delimited

from shim._runtime.api import SchemaError
from shim.conformance import InputError, compat
from shim.conformance._compat import judge_schemas

E = "enum E {{ {} }} E e = 1;".format
NO_RESERVATION = "Nothing reads a reservation. A field that takes its place is judged by itself."
THROWS = "throws InvalidProtocolBufferException: Protocol message had invalid UTF-8."
MISSING = "throws for a missing required field"
# The old and the new body of M; then each change as `field: cause`, with its harms in binary:
# `>` for old data in new readers, `<` for the other way, the effect, what is written and read.
CHANGES = [
    ("int64 a = 1;", "int32 a = 1;", "a: int64 to int32", "> value 2147483648 as -2147483648"),
    ("uint32 a = 1;", "int32 a = 1;", "a: uint32 to int32", "> value 4294967295 as -1", "< value -1 as 4294967295"),
    ("int32 a = 1;", "bool a = 1;", "a: int32 to bool", "> value 2 as true"),
    ("float a = 1;", "double a = 1;", "a: float to double", "> loss 1.5 as 0.0", "< loss 1.5 as 0.0"),
    ("bytes a = 1;", "string a = 1;", "a: bytes to string", f'> rejection "\\377" as {THROWS}'),
    ("int32 a = 1;", "int32 a = 2;", "a: number 1 to 2", "> loss 1 as 0", "< loss 1 as 0"),
    ("int32 a = 1;", "int32 b = 1;", "a: name a to b"),
    ("int32 a = 1;", 'int32 a = 1 [json_name = "c"];', "a: JSON name a to c"),
    ("int32 a = 1;", "int32 a = 1 [features.field_presence = IMPLICIT];", "a: optional to plain"),
    ("int32 a = 1;", "int32 a = 1 [features.field_presence = LEGACY_REQUIRED];", "a: optional to required", f"> rejection nothing as {MISSING}"),
    ("string a = 1;", "repeated string a = 1;", "a: optional to repeated", '< loss ["a", "!"] as "!"'),
    ("M a = 1;", "repeated M a = 1;", "a: optional to repeated", "< loss 2 messages as a message"),
    ("M a = 1;", "M a = 1 [features.message_encoding = DELIMITED];", "a: M to group M", "> loss a message as nothing", "< loss a message as nothing"),
    ("map<int32, bool> a = 1;", "map<int32, int32> a = 1;", "a: map<int32, bool> to map<int32, int32>", "< value 2 as true"),
    ("repeated bool a = 1;", "repeated bool a = 1 [features.repeated_field_encoding = EXPANDED];", "a: no longer packed"),
    ("repeated bool a = 1 [features.repeated_field_encoding = EXPANDED];", "repeated bool a = 1;", "a: now packed"),
    ("string a = 1;", "string a = 1 [features.utf8_validation = NONE];", "a: UTF-8 is no longer checked", f'< rejection "\\357\\277\\275" as {THROWS}'),
    ("string a = 1 [features.utf8_validation = NONE];", "string a = 1;", "a: UTF-8 is now checked", f'> rejection "\\357\\277\\275" as {THROWS}'),
    ("int32 a = 1;", "int32 a = 1 [default = 4];", "a: default zero to 4", "> value 0 as 4", "< value 4 as 0"),
    (E("Z = 0;").replace("E e", "repeated E e"), E("Y = 0;").replace("E e", "repeated E e"), "e: Z to Y"),
    (E("Z = 0; A = 1;"), E("Z = 0; B = 1; A = 2;"), "e: A = 1 to 2; B is added", "> value A as B", "< value B as A"),
    ("map<int32, bool> a = 1;", "message P { int32 key = 1; } repeated P a = 1;", "a: map<int32, bool> to M.P", "> loss true as nothing", "< value nothing as false", "< loss 2 messages as a message"),
    ("int32 a = 1;", "", "a: removed, and its number is not reserved", "> loss 1 as nothing"),
    ("repeated bool a = 1;", "reserved 1;", "a: removed", "> loss [true] as nothing"),
    ("", "int32 a = 1;", "a: added"),
    ("", "int32 a = 1 [features.field_presence = LEGACY_REQUIRED];", "a: added as required", f"> rejection nothing as {MISSING}"),
    ("reserved 1;", "int32 a = 1;", "a: added with a reserved number", "> value nothing as 1", ": no longer reserves 1"),
    ("reserved 1 to 5, 7, 9 to 11; reserved x, y;", "reserved 1 to 2, 3 to 5, 10 to 11; reserved y;", ": no longer reserves 7, 9 to 11, x"),
    ("int32 a = 1; int32 b = 2;", "oneof o { int32 a = 1; int32 b = 2; }", "a: the other fields of its oneof change, from no oneof to oneof o", "> loss 1 as 0", "b: the other fields of its oneof change, from no oneof to oneof o"),
    ("oneof o { int32 a = 1; }", "oneof p { int32 a = 1; }",),
    ("message A { int32 x = 1; } A a = 1;", "message B { bool x = 1; } B a = 1;", "A.x: in M.B, int32 to bool", "> value 2 as true", "a: M.A to M.B", "A: the type is removed or renamed"),
    (E("Z = 0; A = 1;"), E("Z = 0;"), "e: A is removed", "> loss A as 1"),
    (E("Z = 0; A = 1;"), E("Z = 0; B = 1;"), "e: A to B"),
    (E("Z = 0; A = 1;"), E("Z = 0; A = 2;"), "e: A = 1 to 2", "> value A as 1", "< value A as 2"),
    (E("Z = 0; A = 1; B = 2;"), E("Z = 0; B = 1;"), "e: A is removed; B = 2 to 1", "> value A as B", "< value B as A"),
    (E("Z = 0;"), E("Z = 0; A = 1;"), "e: A is added"),
    (E("Z = 0; reserved 1 to 2;"), E("Z = 0; A = 2;"), "e: A is added with a reserved number", "< loss A as 2", "E: no longer reserves 1 to 2"),
    (E("Z = 0;"), E("option features.enum_type = CLOSED; Z = 0;"), "e: the enum is now closed", "> loss 1234567 as Z"),
    (E("option features.enum_type = CLOSED; Z = 0;"), E("Z = 0;"), "e: the enum is now open", "< loss 1234567 as Z"),
    ("enum E { Z = 0; } map<bool, E> e = 1;", "enum E { Z = 0; A = 1; } map<bool, E> e = 1;", "e: A is added"),
    ("", "option features.json_format = LEGACY_BEST_EFFORT;", ": JSON support is no longer guaranteed"),
]  # fmt: skip


def load(folder, *lines):
    folder.mkdir()
    return probes.load(folder, "\n".join(['edition = "2023";', *lines]), "a.proto")


@pytest.fixture(scope="module")
def schemas(protoc, tmp_path_factory):
    """Each case has a message of its own around its M."""
    folder = tmp_path_factory.mktemp("words")
    return [
        load(
            folder / str(side),
            *(
                f"message C{at} {{ message M {{ {case[side]} }} }}"
                for at, case in enumerate(CHANGES)
            ),
        )
        for side in (0, 1)
    ]


def lines(report):
    for change in report.changes:
        yield f"{change.field}: {change.cause}"
        for harm in change.harms:
            way = {"old data in new readers": ">", "new data in old readers": "<"}[harm.direction]
            yield f"{way} {harm.effect} {harm.example.written} as {harm.example.read}"


@pytest.mark.parametrize("at", range(len(CHANGES)))
def test_a_change_and_its_witnesses(schemas, at):
    report = compat(*(schema[f"C{at}.M"] for schema in schemas), jvm=False)
    found = [line.replace(f"C{at}.", "").removeprefix("M").lstrip(".") for line in lines(report)]
    assert found == list(CHANGES[at][2:])


@pytest.fixture
def judged(protoc, tmp_path_factory):
    def report(old, new, data=None, **options):
        folder = tmp_path_factory.mktemp("sides")
        sides = load(folder / "old", old), load(folder / "new", new)
        return judge_schemas(*sides, data or {}, **{"jvm": False} | options)

    return report


def test_a_type_that_cannot_be_paired_is_named(judged, save):
    old, new = "message Was {} enum E { Z = 0; }", "message B {} enum E { Z = 0; }"
    for name, words in {
        "Was": "^In the new schema: .* If it was renamed, name both, as Was=NewName.$",
        "X": "^In the old schema: (?!.*renamed)",
        "E": "^E is not a message type.$",
    }.items():
        with pytest.raises(SchemaError, match=words):
            judged(old, new, {name: [save(b"")]})


def test_changes_that_no_record_shows_have_a_reason(judged):
    old = """message A { reserved 1; } message B {} message Gone { map<bool, bool> m = 1; }
      enum E { Z = 0; X = 1; }
      service S { rpc P(A) returns (A); rpc Q(A) returns (stream A); rpc R(A) returns (A); }"""
    new = """message A { option features.json_format = LEGACY_BEST_EFFORT; } message B {}
      enum E { Z = 0; Y = 2; }
      service S { rpc Q(stream B) returns (B) { option idempotency_level = IDEMPOTENT; }
      rpc R(A) returns (A); }"""
    typeless = "A call does not name its types. Their fields are judged one by one."
    report = judged(old, new)
    assert [(x.field, x.cause, x.reason) for x in report.changes] == [
        ("S.P", "the method is removed or renamed", "A call names its package, service and method, and gets UNIMPLEMENTED."),
        ("S.Q", "the request is now a stream", "Whoever expects one request fails a call with none, or with two."),
        ("S.Q", "the reply is no longer a stream", "Whoever expects one reply fails a call with none, or with two."),
        ("A", "no longer reserves 1", NO_RESERVATION),
        ("A", "no longer reserves 1", NO_RESERVATION),  # for B, which takes its place in Q
        ("A", "JSON support is no longer guaranteed", "That only lets protoc take names that clash in JSON. Java prints it as before."),
        ("E", "X is removed; Y is added", "No field has this type."),
        ("Gone", "the type is removed or renamed", "Only an Any holds a type's name, and none that holds this one was found."),
        ("S.Q", "request A to B", typeless),
        ("S.Q", "reply A to B", typeless),
        ("S.Q", "another idempotency level", "It tells a client whether it may retry or use GET, and changes no message."),
    ]  # fmt: skip
    assert [x.kind for x in report.groups] == [
        (x.cause, x.field, "rejection") for x in report.changes[:3]
    ]
    moved = judged("message A {}", "package p; message A {}")
    assert (list(lines(moved)), moved.verdict) == ([": package (none) to p"], "safe")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("X", "If it was renamed, name both, as X=NewName."),
        ("E", "E is not a message type."),
        (None, "The two schemas have no message type in common."),
    ],
)
def test_types_that_cannot_be_judged(judged, name, words):
    old, new = (f"message {name} {{}} enum E {{ Z = 0; }}" for name in "XY")
    assert judged(old, new, {"X=Y": []}).types == ["X"]
    with pytest.raises(SchemaError) as caught:
        judged(old, new, name and {name: []})
    assert str(caught.value).endswith(words)
    assert str(caught.value).startswith("In the new schema: ") == (name == "X")
    with pytest.raises(ValueError, match=r"^also takes json and lenient-json, not 'xml'$"):
        judged(old, old, also=["xml"])


@pytest.fixture
def on_data(protoc, tmp_path_factory, save):
    def report(old, new, *records, **options):
        folder, imports = tmp_path_factory.mktemp("sides"), 'import "google/protobuf/any.proto";'
        sides = (load(folder / x, imports, text).M for x, text in (("old", old), ("new", new)))
        path = save(b"".join(map(delimited, records)), "a.delimited")
        return compat(*sides, options.pop("data", path), **{"jvm": False} | options)

    return report


def test_a_report_on_data(shim_java, on_data, tmp_path):
    old, new = "message M { int64 a = 1; int32 b = 2; }", "message M { int32 a = 1; }"
    large = number(1, 2**32 + 5)
    report = on_data(old, new, number(1, 5), large, large, jvm=True)
    path, plain = str(tmp_path / "a.delimited"), json.loads(json.dumps(report.to_json()))
    first, second = plain.pop("changes")
    assert plain == {
        **{"verdict": "breaking", "types": ["M"], "java": report.java, "records": 3, "files": 1},
        **{"confirmed": 2, "errors": [], "skipped": [], "warnings": []},
    }
    example = {"type": "M", "content": large.hex(), "written": "4294967301", "read": "5"}
    harm = {"effect": "value", "direction": "old data in new readers", "encoding": "binary"}
    harm |= {"records": 2, "example": example | {"path": path, "record": 1, "offset": 3}}
    assert first == {
        **{"field": "M.a", "cause": "int64 to int32", "effect": "value", "records": 2},
        **{"harms": [harm], "reason": "", "file": None, "line": None},
    }
    assert (second["records"], second["effect"], second["harms"][0]["records"]) == (0, "loss", 0)
    assert [(*x.kind, x.count, x.places) for x in report.groups] == [
        ("int64 to int32", "M.a", "value", 2, [(path, 1, 3)])
    ]
    unknown = on_data(old, new, data=[missing := str(tmp_path / "none")])
    assert (unknown.verdict, unknown.errors) == (
        "unknown",
        [{"path": missing, "reason": "No such file or directory"}],
    )
    with pytest.raises(InputError) as caught:
        on_data(old, new)
    assert str(caught.value) == "The data has no record. To judge the schemas alone, name no data."


def harmed(report):
    return [
        (
            x.field,
            h.effect,
            h.direction[:3],
            h.encoding,
            h.records,
            h.example.written,
            h.example.read[:60],
        )
        for x in report.changes
        for h in x.harms
        if h.records
    ]


ANY = (
    "message M {{ google.protobuf.Any held = 1; map<bool, M> m = 2; repeated M r = 3; {} }}".format
)


def test_harm_inside_an_any_a_map_and_a_list(on_data):
    bad, wide = sized(4, b"\xff"), number(5, 2**32)
    old, new = (
        ANY("bytes b = 4; int64 n = 5;") + "message Gone {}",
        ANY("string b = 4; int32 n = 5;"),
    )
    deep = wide
    for _ in range(3):
        deep = packed_any(1, "M", deep)
    records = [sized(2, sized(2, bad)) + wide, sized(3, bad), deep, packed_any(1, "M", b"\0")]
    records += [packed_any(1, "Gone", b""), *[packed_any(1, "M", wide)] * 120]
    assert harmed(on_data(old, new, *records)) == [
        ("M.b", "rejection", "old", "binary", 2, '"\\377"', THROWS[:60]),
        ("M.n", "value", "old", "binary", 122, "4294967296", "0"),
        ("Gone", "loss", "old", "binary", 1, "an Any of Gone", "no such type"),
    ]


def test_a_new_writer_has_no_field_that_was_removed(on_data):
    gone = number(4, 1)
    nested = sized(2, number(1, 1), sized(2, gone)) + sized(3, gone) + sized(5, gone)
    report = on_data(ANY("int32 g = 4; M one = 5;"), ANY("M one = 5;"), nested)
    assert harmed(report) == [("M.g", "loss", "old", "binary", 1, "1", "nothing")]


def test_an_unknown_field_that_the_new_schema_refuses(on_data):
    report = on_data("message M {}", "message M { string a = 1; }", sized(1, b"\xff"))
    assert harmed(report) == [
        ("M.a", "rejection", "old", "binary", 1, "an unknown field", THROWS[:60])
    ]


def test_records_that_json_cannot_hold_are_counted_apart(on_data):
    records = [packed_any(1, "no.Such", b"")] * 2
    report = on_data(ANY("int32 a = 4;"), ANY("int32 b = 4;"), *records, also=["json"])
    assert report.warnings == [
        f"2 records are not judged in json ({way}), which fails for them under either schema"
        for way in ("old data in new readers", "new data in old readers")
    ]
