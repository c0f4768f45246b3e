"""Each cause of a difference, with its path, offsets and words. Java's `equals` gives the verdict."""

from dataclasses import astuple

import pytest
from support.probes import fixed, group, number, packed_any, sized

from shim.conformance import Difference, diff
from shim.conformance._compare import Embedded, brief_differences, describe_differences, field_of
from shim.conformance._files import ShimSide
from shim.conformance._sides import JavaSide

H = bytes.fromhex
NAME, COUNT, ABSENT = sized(1, "a"), number(2, 5), "not written"
TWICE, ONCE, LOST = "written 2 times", "written once", "replaced by a later member of its oneof"


def entry(key, value):
    return sized(6, sized(1, key), number(2, value))


def entries(keys):
    return b"".join(entry(key, 1) for key in keys)


def inside(data):
    return packed_any(12, "probe.Small", data)


# Two encodings, and then each difference: cause, path, both offsets, both texts and the effect.
CASES = {
    "value": (COUNT, number(2, 6), ("value", "count", 1, 1, "5", "6", "value")),
    "loss": (NAME + COUNT, NAME, ("value", "count", 4, None, "5", ABSENT, "loss")),
    "gain": (b"", NAME, ("value", "name", None, 2, ABSENT, '"a"', "loss")),
    "default": (number(2, 0), b"", ("explicit default", "count", 1, None, "0", ABSENT, "spelling")),
    "presence": (b"", number(7, 0), ("value", "left", None, 1, ABSENT, "0", "loss")),
    "negative zero": (fixed(10, "00000080"), b"", ("-0.0", "rate", 1, None, "-0.0", ABSENT, "value")),
    "NaN": (fixed(10, "0000c07f"), fixed(10, "0100c07f"), ("NaN bits", "rate", 1, 1, "NaN as 00 00 c0 7f", "NaN as 01 00 c0 7f", "spelling")),
    "long value": (H("108500"), COUNT, ("overlong varint", "count", 1, 1, "5 as 85 00", "5 as 05", "spelling")),
    "long tag": (NAME + H("900005"), NAME + COUNT, ("overlong varint", "count", 3, 3, "tag and length as 90 00", "tag and length as 10", "spelling")),
    "long length": (NAME, H("0a810061"), ("overlong varint", "name", 0, 0, "tag and length as 0a 01", "tag and length as 0a 81 00", "spelling")),
    "long end": (H("7bfc00"), group(15), ("overlong varint", "grouped", 0, 0, "tag and length as 7b fc 00", "tag and length as 7b 7c", "spelling")),
    "damaged text": (sized(19, b"\xff"), sized(19, b"\xfe"), ("value", "raw_text", 3, 3, r'"\357\277\275" as ff', r'"\357\277\275" as fe', "value")),
    "order": (NAME + number(7, 1) + COUNT, NAME + COUNT + number(7, 1), ("field order", "", 3, 3, "in the order left, count", "in the order count, left", "spelling")),
    "order of unknown": (number(50, 1) + NAME, NAME + number(50, 1), ("unknown fields", "", 0, 0, "in the order 50, name", "in the order name, 50", "spelling")),
    "runs": (sized(14, "a") + COUNT + sized(14, "b"), sized(14, "a") + sized(14, "b") + COUNT, ("field order", "", 0, 0, "in the order words, count, words", "in the order words, count", "spelling")),
    "twice": (number(2, 1) + COUNT, COUNT, ("duplicate field", "count", 0, 0, TWICE, ONCE, "spelling")),
    "merged": (sized(3, NAME + COUNT), sized(3, NAME) + sized(3, COUNT), ("duplicate field", "child", 0, 0, ONCE, TWICE, "spelling")),
    "oneof": (number(7, 1) + sized(8, "r"), sized(8, "r"), ("duplicate field", "left", 0, None, LOST, ABSENT, "spelling")),
    "oneof again": (number(7, 1), sized(8, "r") + number(7, 1), ("duplicate field", "right", None, 0, ABSENT, LOST, "spelling")),
    "nested": (sized(3, sized(3, COUNT)), sized(3, sized(3, number(2, 1))), ("value", "child.child.count", 5, 5, "5", "1", "value")),
    "in a group": (group(15, COUNT), group(15), ("value", "grouped.count", 2, None, "5", ABSENT, "loss")),
    "no message": (NAME + sized(3, COUNT), NAME, ("value", "child", 3, None, "a message of 2 bytes", ABSENT, "loss")),
    "unpacked": (number(4, 1) + number(4, 2), sized(4, b"\1\2"), ("packing", "numbers", 0, 0, "one tag for each value", "packed", "spelling")),
    "partly": (number(4, 1) + sized(4, b"\2"), sized(4, b"\1") + sized(4, b"\2"), ("packing", "numbers", 0, 0, "partly packed", "packed in 2 runs", "spelling")),
    "empty run": (b"", sized(4), ("packing", "numbers", None, 0, ABSENT, "packed", "spelling")),
    "other runs": (sized(4, b"\1\2") + sized(4, b"\3"), sized(4, b"\1") + sized(4, b"\2\3"), ("packing", "numbers", 0, 0, "runs of [2, 1] bytes", "runs of [1, 2] bytes", "spelling")),
    "long run": (H("22810001"), sized(4, b"\1"), ("overlong varint", "numbers", 0, 0, "tag and length as 22 81 00", "tag and length as 22 01", "spelling")),
    "element": (sized(4, b"\1\2\3"), sized(4, b"\1\7\3"), ("value", "numbers[1]", 3, 3, "2", "7", "value")),
    "inserted": (sized(4, b"\1\3\4"), sized(4, b"\1\2\3\4"), ("value", "numbers[1]", None, 3, ABSENT, "2", "loss")),
    "dropped": (sized(14, "a") + sized(14, "b"), sized(14, "b"), ("value", "words[0]", 2, None, '"a"', ABSENT, "loss")),
    "cut elsewhere": (sized(14, "ab") + sized(14, "c"), sized(14, "a") + sized(14, "bc"), ("value", "words[0]", 2, 2, '"ab"', '"a"', "value"), ("value", "words[1]", 6, 5, '"c"', '"bc"', "value")),
    "inserted message": (sized(5, NAME), sized(5, COUNT) + sized(5, NAME), ("value", "children[0]", None, 0, ABSENT, "a message of 2 bytes", "loss")),
    "second message": (sized(5) + sized(5, COUNT), sized(5) + sized(5), ("value", "children[1].count", 5, None, "5", ABSENT, "loss")),
    "map order": (entries("abc"), entries("acb"), ("map order", "counts", 7, 7, 'keys "b", "c"', 'keys "c", "b"', "spelling")),
    "six keys": (entries("abcdef"), entries("fedcba"), ("map order", "counts", 0, 0, 'keys "a", "b", "c", "d", "e", "f"', 'keys "f", "e", "d", "c", "b", "a"', "spelling")),
    "many keys": (entries("abcdefgh"), entries("hgfedcba"), ("map order", "counts", 0, 0, 'keys "a", "b", "c", "d", "e", "f", ...', 'keys "h", "g", "f", "e", "d", "c", ...', "spelling")),
    "key twice": (entry("a", 2) + entry("a", 1), entry("a", 1), ("duplicate key", 'counts["a"]', 0, 0, TWICE, ONCE, "spelling")),
    "key twice in B": (entries("ab"), entries("aab"), ("duplicate key", 'counts["a"]', 0, 0, ONCE, TWICE, "spelling")),
    "no key": (entries("ab"), entries("b"), ("value", 'counts["a"]', 0, None, "a message of 5 bytes", ABSENT, "loss")),
    "map value": (entry("a", 1), entry("a", 2), ("value", 'counts["a"]', 6, 6, "1", "2", "value")),
    "no map value": (entry("a", 0), sized(6, NAME), ("explicit default", 'counts["a"]', 6, None, "0", ABSENT, "spelling")),
    "no message in a map": (sized(13, number(1, 4)), sized(13, number(1, 4), sized(2)), ("explicit default", "by_id[4]", None, 4, ABSENT, "a message of 0 bytes", "spelling")),
    "through a map": (sized(13, number(1, 4), sized(2, COUNT)), sized(13, number(1, 4), sized(2)), ("value", "by_id[4].count", 7, None, "5", ABSENT, "loss")),
    "unknown lost": (number(50, 1) + number(50, 2), number(50, 1), ("unknown fields", "50", 3, None, "2", ABSENT, "loss")),
    "unknown value": (number(50, 1), number(50, 2), ("unknown fields", "50", 0, 0, "1", "2", "value")),
    "unknown respelt": (H("90038100"), number(50, 1), ("overlong varint", "50", 0, 0, "90 03 81 00", "90 03 01", "spelling")),
    "in an Any": (inside(number(1, 1) + sized(2, "a")), inside(sized(2, "a") + number(1, 1)), ("field order", "held.value", 37, 37, "in the order id, label", "in the order label, id", "spelling")),
}  # fmt: skip
EACH = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


@EACH
def test_it_is_named_and_placed(probe, case):
    a, b, *expected = case
    assert [astuple(each) for each in diff(a, b, probe.Probe).differences] == expected


@EACH
def test_a_brief_comparison_counts_the_same(probe, case):
    a, b, *expected = case
    layout = probe.Probe._layout
    brief = brief_differences(a, b, layout, Embedded(layout))
    [kind] = {(each[0], field_of(each[1]), each[-1]) for each in expected}
    assert (brief.counts, brief.listed) == ({kind: len(expected)}, [])
    assert brief.has_looked_inside == kind[1].startswith("held")


def test_the_verdicts_are_javas(shim_java, probe):
    java = JavaSide(ShimSide(probe.Probe))
    for name, (a, b, *_) in CASES.items():
        verdict = "equivalent" if java.parse(a).equals(java.parse(b)) else "different"
        assert (name, diff(a, b, probe.Probe).verdict) == (name, verdict)


@pytest.mark.parametrize(
    ("a", "b", "effect"),
    [
        (group(50, number(1, 1), number(2, 1)), group(50, number(2, 1), number(1, 1)), "spelling"),
        (group(50, number(1, 1), number(1, 2)), group(50, number(1, 2), number(1, 1)), "value"),
        (number(50, 1) + sized(50, "a"), sized(50, "a") + number(50, 1), "spelling"),
        (sized(50, "b"), sized(50, "a") + sized(50, "b"), "loss"),
        (sized(50, "c"), sized(50, "a") + sized(50, "b"), "value"),
        (number(50, 2**40), number(50, 2**41), "value"),
    ],
)
def test_unknown_fields_count_by_what_they_mean(shim_java, probe, a, b, effect):
    java, found = JavaSide(ShimSide(probe.Probe)), diff(a, b, probe.Probe)
    assert (found.causes, found.effect) == ({"unknown fields": 1}, effect)
    assert bool(java.parse(a).equals(java.parse(b))) == (effect == "spelling")


@pytest.mark.parametrize("name", ["body", "Probe.body", "probe.Probe.body"])
def test_a_bytes_field_that_is_named_is_compared_as_its_message(probe, name):
    a, b = (sized(11, number(1, value)) for value in (1, 2))
    [found] = diff(a, b, probe.Probe, {name: probe.Small}).differences
    assert astuple(found) == ("value", "body.id", 3, 3, "1", "2", "value")
    [found] = diff(a, sized(11, b"\xff"), probe.Probe, {name: probe.Small}).differences
    assert found.path == "body"


def test_which_bytes_fields_hold_messages(probe):
    def paths(a, b, **named):
        return [each.path for each in diff(a, b, probe.Probe, named).differences]

    one, two = number(1, 1), number(1, 2)
    listed = (sized(18, one) + sized(18, each) for each in (one, two))
    assert paths(*listed, bodies=probe.Small) == ["bodies[1].id"]
    deep = (sized(13, one, sized(2, sized(11, each))) for each in (one, two))
    assert paths(*deep, **{"by_id.body": probe.Small}) == ["by_id[1].body.id"]
    assert paths(inside(one), packed_any(12, "probe.Known", two)) == ["held.type_url", "held.value"]
    assert paths(*(packed_any(12, "no.Such", x) for x in (one, two))) == ["held.value"]
    for name in ("name", "ody", "count.body", "Small.body"):
        with pytest.raises(ValueError, match=f"^The schema has no bytes field named '{name}'.$"):
            paths(one, two, **{name: probe.Small})


def test_the_words_of_a_comparison(probe):
    found = diff(sized(4, b"\1\2") + number(2, 0), sized(4, b"\3\4"), probe.Probe)
    assert found.describe(("ours", "B"), limit=1).split("\n") == [
        "numbers[0]: value",
        "  ours  1 (byte 2)",
        "  B     3 (byte 2)",
        "... 3 differences in all: 2 value, 1 explicit default",
    ]
    assert found.describe(limit=3).split("\n")[6:] == [
        "count: explicit default (spelling)",
        "  A  0 (byte 5)",
        "  B  not written",
    ]
    whole = Difference("rewritten", "", None, 0, "x", "y")
    assert whole.describe() == "(message): rewritten (spelling)\n  A  x\n  B  y (byte 0)"
    assert describe_differences(COUNT, b"", probe.Probe, ("p", "q")) == (
        "count: value (loss)\n  p  5 (byte 1)\n  q  not written"
    )


def test_only_the_first_thousand_are_listed_and_ten_shown(probe):
    found = diff(sized(4, b"\1" * 1001), sized(4, b"\2" * 1001), probe.Probe)
    assert (len(found.differences), found.causes) == (1000, {"value": 1001})
    assert found.describe().split("\n")[30:] == ["... 1,001 differences in all: 1,001 value"]


def test_a_comparison_as_json(probe):
    assert diff(COUNT, COUNT, probe.Probe).to_json() == {
        "verdict": "identical",
        **{"differences": [], "causes": {}, "troubles": []},
        **dict.fromkeys(("error", "effect", "trouble")),
    }
    for side, pair in (("A", (b"\x10", COUNT)), ("B", (COUNT, b"\x10"))):
        found = diff(*pair, probe.Probe)
        assert found.error.startswith(f"Java rejects {side}: While parsing a protocol message")
        assert found.troubles[0].evidence.startswith(f"In {side}: It is valid until it ends")
        assert found.describe() == f"{found.error}\n{found.troubles[0].describe()}"
        plain = found.to_json()
        assert [plain[key] for key in ("verdict", "effect", "trouble")] == [
            "rejected",
            "rejection",
            "truncated",
        ]
