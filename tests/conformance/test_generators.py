"""The inputs that fuzzing and vectors are made of, how one is shrunk, and how a mismatch is judged."""

import hashlib
import json
from random import Random

import pytest
from support import probes, run_java
from support.probes import fixed, group, number, sized

from shim.conformance import InputError, diff, fuzz, read_vectors, vectors
from shim.conformance._files import Outcome, ShimSide
from shim.conformance._generate import mutations
from shim.conformance._generate.messages import plain_inputs, printable_message
from shim.conformance._generate.reproducers import java_reproducer
from shim.conformance._generate.shrinking import shrunk
from shim.conformance._generate.trips import FROM_JSON, ROUND_TRIP, TO_JSON, Referee
from shim.conformance._sides import JavaSide
from shim.jvm._classes import loader_of

H = bytes.fromhex
NAME, ONE = sized(1, "a"), number(2, 1)
DIGESTS = """02a24960e4cbe37a 35302f2d72200b65 55bef4f034d7e777 4cc56d387f53a15c
8a5febee1cf4f7c9 b84a24a9004354f3 72cf89993ac20dd2 9927b7103d60216b""".split()


def digest(pieces):
    return hashlib.sha256(b"|".join(pieces)).hexdigest()[:16]


def test_a_seed_gives_the_inputs_that_it_gave_before(probe, zoo):
    """A report or a vector names its seed, so a change to these must be made on purpose."""
    found = []
    for cls in (probe.Probe, probe.Known, probe.Nothing, zoo.Host):
        rng = Random(1)
        found.append(digest(kind.encode() + data for kind, data in mutations.inputs(cls, 700, 1)))
        found.append(digest(printable_message(cls, rng).toByteArray() for _ in range(300)))
    assert found == DIGESTS


def test_java_prints_each_message_that_is_meant_for_json(shim_java, probe):
    java, rng = JavaSide(ShimSide(probe.Probe)), Random(2)
    messages = (printable_message(probe.Probe, rng).toByteArray() for _ in range(200))
    assert all(java.as_json(java.parse(data)) for data in messages)


@pytest.mark.parametrize(
    ("kind", "causes"),
    [
        ("overlong", {"overlong varint"}),
        ("repacked", {"packing"}),
        ("shuffled", {"field order"}),
        ("dropped", {"value"}),
    ],
)
def test_a_change_does_what_its_name_says(probe, kind, causes):
    data, rng, seen = NAME + ONE + sized(3, NAME, ONE) + sized(4, b"\1\2"), Random(0), set()
    for _ in range(50):
        changed = mutations._somewhere(data, probe.Probe._layout, mutations.CHANGES[kind], rng)
        seen |= diff(data, changed, probe.Probe).causes.keys()
    assert seen == causes


def test_java_rejects_the_edge_cases_that_are_past_an_edge(shim_java, probe):
    taken = {"empty", "depth-100", "negative-zero", "signalling-nan", "ten-byte-varint"}
    for cls in (probe.Probe, probe.Small):
        java = JavaSide(ShimSide(cls))
        for kind, data in mutations.edge_cases(cls._layout):
            assert (kind, java.outcome(data).data is not None) == (kind, kind in taken)


def test_plain_inputs_have_one_field_and_those_that_are_required(probe, tmp_path):
    assert plain_inputs(probe.Probe) == [NAME, ONE, number(7, 1), sized(8, "a")]
    assert plain_inputs(probe.Nothing) == [b""]
    text = """syntax = "proto2"; enum E { A = 0; B = 7; } message M { map<bool, bytes> m = 1;
      repeated E e = 2; optional float f = 3; required int32 r = 4; }"""
    rests = [fixed(3, "0000803f"), b"", number(2, 7), sized(1, number(1, 1), sized(2, "a"))]
    assert plain_inputs(probes.load(tmp_path, text).M) == [x + number(4, 1) for x in rests]


@pytest.mark.parametrize(
    ("data", "needed", "smallest"),
    [
        (NAME + sized(3, NAME, sized(5, ONE, NAME)) + ONE * 3, sized(5, ONE), None),
        (sized(1, "abcdefgh"), b"g", sized(1, "g")),
        (sized(1, "abcdefgh"), b"a", sized(1, "a")),
        (sized(1, "abcdefgh"), b"abc", sized(1, "abcd")),
        (sized(1, "abc") + ONE, b"\n", sized(1)),
        (NAME + ONE + b"\7\6\5\4", b"\7", b"\7"),
        (ONE + b"\7\6\5\4", ONE + b"\7\6\5", ONE + b"\7\6\5"),
    ],
    ids=range(7),
)
def test_shrinking_keeps_only_what_shows_the_fault(probe, data, needed, smallest):
    def fails(each):
        return needed in each if smallest else needed[:1] in each and ONE in each[4:]

    assert shrunk(data, probe.Probe._layout, fails, 999) == (smallest or sized(3, needed))


def test_shrinking_halves_first_and_stops_at_its_steps(probe):
    tried = []

    def fails(each):
        tried.append(len(each) // 2)
        return len(each) > 2

    assert shrunk(ONE * 16, probe.Probe._layout, fails, 2) == ONE * 4
    assert tried == [8, 4]


def test_a_reproducer_prints_what_java_makes_of_its_input(shim_java, probe, tmp_path):
    spec, java = probe.Probe._layout.spec, JavaSide(ShimSide(probe.Probe))
    held = probes.packed_any(12, "google.protobuf.Duration", number(1, 3))
    long = number(100, 1) + sized(11, bytes(70_000)) + NAME
    for data, as_json in ((long, False), (held, True), (b"", False)):
        source = {"Repro": java_reproducer(spec, data, as_json)}
        expected = java.as_json(java.parse(data)) if as_json else java.outcome(data).data.hex()
        assert run_java(tmp_path, source, "Repro", loader_of(spec).paths).strip() == expected


def refuses(words="no"):
    return Outcome(None, "Refused", words)


def answers(data):
    return Outcome(data.encode() if isinstance(data, str) else data)


DEEP = sized(13, number(1, 1), sized(2, sized(22, sized(6, number(1, 1)))))
MISMATCHES = [
    (ROUND_TRIP, ONE, answers(ONE)),
    (ROUND_TRIP, ONE, Outcome(None, "skipped")),
    (ROUND_TRIP, b"\0", refuses()),
    (ROUND_TRIP, ONE, Outcome(None, "hangs"), ("hangs", "", "rejection")),
    (TO_JSON, ONE, Outcome(None, "crashes"), ("crashes", "", "rejection")),
    (ROUND_TRIP, ONE, refuses(), ("only Java accepts it", "Java's own bytes", "rejection")),
    (ROUND_TRIP, ONE * 2, refuses(), ("only Java accepts it", "other bytes than Java writes", "rejection")),
    (ROUND_TRIP, b"\x10", answers(b""), ("only Java rejects it", "While parsing a protocol message, the input ended unexpectedly in the middle of a field", "rejection")),
    (ROUND_TRIP, ONE, answers(b"\0"), ("writes what Java rejects", "", "rejection")),
    (ROUND_TRIP, ONE, answers(b""), ("value", "Probe.count", "loss")),
    (ROUND_TRIP, b"", answers(ONE), ("value", "Probe.count", "value")),
    (ROUND_TRIP, NAME + ONE, answers(ONE + NAME), ("field order", "Probe", "spelling")),
    (ROUND_TRIP, sized(22, sized(7, group(9))), answers(sized(22, sized(7))), ("unknown fields", "Nothing", "loss")),
    (ROUND_TRIP, sized(3, number(100, 1)), answers(sized(3)), ("value", "Probe.[probe.weight]", "loss")),
    (ROUND_TRIP, DEEP, answers(DEEP[:-1] + b"\2"), ("value", "Int32Value.value", "value")),
    (ROUND_TRIP, sized(22), answers(b""), ("value", "Probe.known", "loss")),
    (TO_JSON, ONE, answers('{"count":1}')),
    (TO_JSON, ONE, answers('{ "count": "1" }')),
    (TO_JSON, ONE, answers('{"count": 2}'), ("value", "Probe.count", "value")),
    (TO_JSON, ONE, answers("{"), ("writes what Java rejects", "", "rejection")),
    (TO_JSON, ONE, refuses(), ("only Java accepts it", "", "rejection")),
    (TO_JSON, ONE + number(50, 1), answers("{}"), ("value", "Probe.count", "loss")),
    (FROM_JSON, NAME + ONE, answers(ONE + NAME)),
    (FROM_JSON, ONE + number(50, 1), answers(ONE)),
    (FROM_JSON, NAME + ONE, answers(NAME), ("value", "Probe.count", "loss")),
]  # fmt: skip


@pytest.mark.parametrize("case", MISMATCHES, ids=range(len(MISMATCHES)))
def test_how_an_answer_is_judged(shim_java, probe, case):
    way, data, answer, *kinds = case
    referee = Referee(probe.Probe, compares_errors=False)
    [trip] = referee.trips(data, (way,))
    assert trip.request == (trip.json if way == FROM_JSON else data, way == TO_JSON)
    found = referee.mismatch(trip, answer)
    assert (sorted(found.kinds) if found else []) == kinds
    assert not found or (found.trip, found.other) == (trip, answer)


def test_errors_are_compared_only_with_the_shims(shim_java, probe):
    referee = Referee(probe.Probe, compares_errors=True)
    [trip] = referee.trips(b"\0", (ROUND_TRIP, TO_JSON))
    assert referee.mismatch(trip, refuses()).kinds == {("another error", "", "rejection")}
    [trip] = referee.trips(ONE, (TO_JSON,))
    assert referee.mismatch(trip, answers("{")).detail.error.startswith("Java InvalidProtocol")
    assert referee.trips(probes.packed_any(12, "no.Such", ONE), (TO_JSON, FROM_JSON)) == []


def test_a_fuzz_report(shim_java, probe):
    def without_labels(data):
        return probe.Small.parseFrom(data).toBuilder().clearLabel().build().toByteArray()

    java, done = JavaSide(ShimSide(probe.Small)), []
    report = fuzz(probe.Small, 300, 4, without_labels, done.append)
    outcomes = (java.outcome(data).data for _, data in mutations.inputs(probe.Small, 300, 4))
    count = sum(java.parse(data).hasLabel() for data in outcomes if data)
    plain = json.loads(json.dumps(report.to_json()))
    [found] = plain.pop("groups")
    assert plain == {
        **{"verdict": "different", "seed": 4, "inputs": 300, "mismatches": count},
        **{"compared": {"binary to binary": 300}, "skipped": {}},
    }
    assert found.pop("detail")["causes"] == {"value": 1} and '"1200"' in found.pop("reproducer")
    assert found == {
        **{"cause": "value", "effect": "loss", "way": "binary to binary", "count": count},
        **{"input": "1200", "java": "1200", "other": "no bytes", "fields": {"Small.label": count}},
        **{"json": None, "other_reproducer": None},
    }
    [by_field] = report.groups[0].by_field
    assert (by_field.kind, by_field.count) == (("value", "Small.label", "loss"), count)
    assert done == [256, 300]
    with pytest.raises(ValueError, match=r"^fuzz takes one of against, testee and impl$"):
        fuzz(probe.Small, against=without_labels, impl="go")


def test_vectors_are_read_back_as_they_were_written(shim_java, probe, save):
    made = list(vectors(probe.Small, 4, 7))
    assert list(read_vectors(save("\ufeff" + "\n".join(x.to_line() for x in made)))) == made
    empty, zero = made[1], made[3]
    assert (empty.type, empty.java_class, empty.release) == ("probe.Small", "probe.Small", "4.x")
    assert (empty.seed, empty.index, empty.kind, empty.json) == (7, 1, "empty", {})
    assert (zero.input, zero.output, zero.json) == (b"\0", None, None)
    assert empty.jars and all(name.endswith(".jar") for name in empty.jars)
    for text, words in (
        ('\n{"format": 3}', "line 2: format 3 needs a newer protoshim than this one"),
        ('{"format": 2}', "line 1: not a vector (KeyError: 'output')"),
    ):
        with pytest.raises(InputError) as caught:
            list(read_vectors(path := save(text)))
        assert str(caught.value) == f"{path}, {words}"
