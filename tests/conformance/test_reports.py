"""Reports: what they count, list and group, their JSON, and baselines."""

import json
from dataclasses import replace

import pytest
from support.probes import fixed, number, sized
from support.troubles import delimited, grpc, tfrecord

import shim
from shim.conformance import InputError, check, check_dataset, check_file, diff_files
from shim.conformance._compare import (
    Baseline,
    Groups,
    Kind,
    Known,
    Place,
    cause_of_error,
    field_of,
    java_of,
)
from shim.conformance._compare.javas import Java

ONE, ZERO, BAD = number(2, 1), number(2, 0), b"\0"
TWICE = ONE + ONE
INVALID = "Java rejects it at byte 0: InvalidProtocolBufferException: Protocol message contained an invalid tag (zero)."


@pytest.fixture
def records(save):
    def saved(*messages, name="a.delimited"):
        return str(save(b"".join(map(delimited, messages)), name))

    return saved


def as_json(value):
    return json.loads(json.dumps(value.to_json()))


def test_a_report_as_json(probe, records):
    path, java = records(ONE, ZERO), java_of(probe.Probe)
    difference = {"cause": "explicit default", "path": "count", "offset_a": 1, "offset_b": None}
    difference |= {"a": "0", "b": "not written", "effect": "spelling"}
    finding = {"verdict": "equivalent", "differences": [difference], "effect": "spelling"}
    finding |= {"causes": {"explicit default": 1}, "troubles": [], "record": 1, "offset": 3}
    finding |= dict.fromkeys(("error", "trouble", "shim_disagrees", "line", "path"))
    group = {"cause": "explicit default", "field": "count", "effect": "spelling", "count": 1}
    group["places"] = [{"path": path, "record": 1, "offset": 3}]
    totals = {"verdict": "equivalent", "effects": {"spelling": 1}, "groups": [group]}
    totals["counts"] = {"identical": 1, "equivalent": 1}
    report = totals | {
        **{"path": path, "type": "probe.Probe", "release": "4.x", "format": "delimited"},
        **{"predicted": True, "trouble": None, "causes": {"explicit default": 1}},
        **{"findings": [finding], "warnings": [], "troubles": [], "supplied": []},
        **dict.fromkeys(("refused", "only_order_differs", "only_spelling_differs"), False),
        "java": {
            **{"name": f"protobuf-java 4.x ({java.protobuf_java})", "model": "4.x", "jars": []},
            **{"protobuf_java": java.protobuf_java, "exact_model": True, "lite": False},
            "supplied": None,
        },
    }
    assert as_json(check_file(path, probe.Probe, jvm=False)) == report
    seen, missing = [], path + "x"
    dataset = check_dataset([path, missing], probe.Probe, jvm=False, progress=seen.append)
    errors = [{"path": missing, "reason": "No such file or directory"}]
    rest = {"verdict": "rejected", "files": [report], "errors": errors, "skipped": []}
    assert (as_json(dataset), seen) == (totals | rest, dataset.files)


def test_a_dataset_needs_a_file_a_class_and_a_format(probe, tmp_path):
    with pytest.raises(InputError, match=r"^There is no file to check\.$"):
        check_dataset(tmp_path, probe.Probe)
    with pytest.raises(TypeError, match=r"^expected a message class such as SaverDef, got 'a'$"):
        check_dataset(tmp_path, "a")
    with pytest.raises(ValueError, match="Unknown format"):
        check_dataset(tmp_path, probe.Probe, "nope")
    for content, syntax in ((b"", "text"), ("", "binary"), ("", "yaml")):
        with pytest.raises(ValueError) as caught:
            check(content, probe.Probe, syntax)
        assert (
            str(caught.value) == "check takes bytes, or a str with syntax='text' or syntax='json'"
        )


def test_a_finding_says_where_it_is(probe, records):
    [finding] = check_file(records(ONE, BAD), probe.Probe, jvm=False).findings

    def text(**changes):
        return replace(finding, **changes).describe(("a", "b"))

    assert text() == f"record 1 at offset 3:\n  {INVALID}"
    assert text(path="p", line=7, shim_disagrees="x") == (
        f"p, record 1 at offset 3, line 7:\n  {INVALID}\n  x"
    )
    assert (text(record=None), text(record=None, path="p")) == (INVALID, f"p:\n  {INVALID}")
    alone = check(grpc(ONE), probe.Probe, jvm=False)
    assert (alone.effect, alone.trouble, len(alone.troubles)) == ("rejection", "grpc-frame", 1)
    assert "at byte 4:" in check(ONE + sized(1, b"\xff"), probe.Probe, jvm=False).comparison.error


def test_a_hundred_findings_are_listed_and_all_are_counted(probe, records):
    messages = [ONE] * 30 + [ZERO] * 120 + [TWICE, ONE, TWICE + ZERO] * 2 + [BAD] * 110
    report = check_file(records(*messages), probe.Probe, jvm=False)
    assert [x.record for x in report.findings] == [*range(30, 130), *range(156, 256)]
    assert report.counts == {"identical": 32, "equivalent": 124, "rejected": 110}
    assert report.causes == {"explicit default": 122, "duplicate field": 4}
    assert report.effects == {"spelling": 126, "rejection": 110}
    assert [(x.count, [p[1:] for p in x.places]) for x in report.groups] == [
        (122, [(30, 90), (31, 93), (32, 96)]),
        (110, [(156, 480), (157, 482), (158, 484)]),
        (4, [(150, 450), (152, 458), (153, 465)]),
    ]


def test_the_first_of_each_verdict_and_the_last_fault_are_always_listed(probe, save, records):
    other = records(*[ONE] * 120, ZERO, ONE, name="b.delimited")
    report = diff_files(records(*[ZERO] * 120, b"", TWICE), other, probe.Probe)
    assert [(x.record, x.verdict) for x in report.findings[99:]] == [
        (99, "different"),
        (120, "equivalent"),
    ]
    cut = check_file(save(tfrecord(BAD) * 250 + b"\1"), probe.Probe, jvm=False)
    assert [x.record for x in cut.findings[199:]] == [199, 250]


def test_damage_that_java_takes_is_a_group_of_its_own(probe, save):
    report = check_file(path := save(grpc(ONE)), probe.Probe, jvm=False)
    [group] = report.groups
    assert (group.kind, group.count) == (("grpc-frame", "", "rejection"), 1)
    assert group.places == [(str(path), None, 0)]


def test_what_a_diff_says_of_whole_files(probe, save, records):
    def compared(a, b, **options):
        return diff_files(save(a, "a"), save(b, "b"), probe.Probe, **options)

    def errors(report):
        return [finding.comparison.error for finding in report.findings]

    one, two = tfrecord(ONE), tfrecord(number(2, 2))
    assert [compared(one + two, x).only_order_differs for x in (two + one, two + two)] == [1, 0]
    assert not compared(one + two, one + two).only_order_differs
    longer = compared(one, one + two)
    assert (errors(longer), longer.causes) == (["only B has this record"], {"record count": 1})
    assert (longer.effects, longer.only_order_differs) == ({"loss": 1}, False)
    cut = compared(one + two[:-1], one + two + two)
    assert errors(cut) == ["in A, cut short in its checksum"]
    assert cut.warnings == ["nothing after the damaged record was compared, in either file"]
    assert [x.evidence[:22] for x in cut.troubles] == ["In A: Read as tfrecord"]
    both = errors(compared(tfrecord(BAD), tfrecord(BAD)))
    assert both == ["\n".join(f"Java rejects {x}: {INVALID[59:]}" for x in "AB")]
    texts = compared("count: 1", '{"count": 1}')
    assert (texts.format, texts.verdict) == ("text and json", "identical")
    assert texts.only_spelling_differs and texts.path.endswith(f"a and {save('', 'b')}")
    assert not any(compared("count: 1", x).only_spelling_differs for x in ("count: 1", ONE))
    assert not compared("count: 1", "count: 2").only_spelling_differs
    [repeat] = compared("count: 1", "count: 2 count: 1").findings[0].comparison.differences
    assert (repeat.cause, repeat.path, repeat.offset_a, repeat.offset_b, repeat.effect) == (
        ("duplicate field", "", None, None, "loss")
    )
    assert (repeat.a, repeat.b) == ("no repeat", "line 1 sets count again")
    calls = []
    compared(one * 3, one * 2 + two + two, progress=calls.append)
    assert len(calls) == 3
    with pytest.raises(InputError, match=r"[/\\]b: line 1 is not UTF-8"):
        compared("count: 1", b"name: '\xe9'", format="text")


def test_a_long_diff_counts_what_it_cannot_list(probe, records):
    negative = fixed(10, "00000080")
    a = [ZERO] * 110 + [TWICE, ONE, negative, sized(4, b"\1") + ONE]
    b = [b""] * 110 + [ONE, ONE, b"", ONE + number(4, 1)]
    report = diff_files(records(*a), records(*b, name="b.delimited"), probe.Probe)
    assert report.counts == {"equivalent": 112, "identical": 1, "different": 1}
    causes = ("duplicate field", "-0.0", "field order", "packing")
    assert report.causes == {"explicit default": 110} | dict.fromkeys(causes, 1)


def test_groups_are_bounded():
    groups, place = Groups(), Place("p", 0, 0)
    for index in range(1002):
        groups.add(Kind("value", f"f{index}", "loss"), 1, [place])
    groups.add(Kind("value", "f0", "loss"), 2, [place] * 5)
    groups.add(Kind("an error", "", "rejection"), 4, [])
    listed = groups.listed()
    assert [(*x.kind, x.count, len(x.places)) for x in listed[:3]] == [
        ("other errors", "", "rejection", 4, 0),
        ("value", "f0", "loss", 3, 3),
        ("value", "(other fields)", "loss", 2, 2),
    ]
    assert [Known.of("s", x.kind) for x in listed[:3]] == [None, ("s", "loss", "f0: value"), None]
    assert len(listed) == 1002
    assert field_of('a[1].b["x]\\"y"].c["long"...].[p.e][2]') == "a[].b[].c[].[p.e][]"
    assert cause_of_error("at 1,234: bad UTF-8 in int32\nmore") == "at N: bad UTF-8 in int32"
    assert len(cause_of_error("x" * 300)) == 200


TITLE = "# Known differences for protoshim, format 1. `--update-baseline` writes them anew."


def test_a_baseline_keeps_its_comments_and_other_scopes(save):
    text = "\ufeff# above\r\n[ CHECK  a.B ]\n# why\nLOSS  x:  value\nvalue gone\n\n[diff c]\nspelling y\n# end"
    baseline = Baseline(path := save(text))
    new = Known.of("check a.B", Kind("half \ud800", "", "rejection"))
    baseline.update(["check  a.B"], [new, Known("check a.B", "loss", "x: value")])
    lines = [TITLE, "", "# above", "[check a.B]", "# why", "loss       x: value"]
    lines += ["rejection  half \\ud800", "", "[diff c]", "spelling   y", "# end", ""]
    assert path.read_text().split("\n") == lines
    assert Baseline(path).known == baseline.known


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "there is no baseline {}. Write it with --update-baseline."),
        (b"\xff", "{} is not a baseline: it is not UTF-8."),
        (TITLE.replace("1", "2"), "{} needs a newer protoshim than this one."),
        *((text, "{}, line 2: a baseline has headings such as [check a.B], and under them lines that start with spelling, loss, value, rejection.") for text in ("\nloss x", "[check a]\nloss", "[check a]\nodd x")),
    ],
    ids=range(6),
)  # fmt: skip
def test_what_is_no_baseline(save, tmp_path, content, words):
    path = tmp_path / "none" if content is None else save(content)
    with pytest.raises(InputError) as caught:
        Baseline(path)
    assert str(caught.value) == words.format(path)


def test_which_java_answered():
    tensorflow = java_of(shim.load("1.1.0").SaverDef)
    assert (tensorflow.release, tensorflow.describe(False)) == (
        "1.1.0",
        "Checked against TF Java 1.1.0.",
    )
    own = Java("a.jar", None, "3.25", False, True, ("a.jar",), "We added b.")
    name = "your a.jar, on protobuf-java's lite runtime of unknown version"
    no_model = "The shim has no exact model of these classes on this runtime"
    assert own.describe(True).split("\n") == [
        f"This is a prediction for {name}: Java was not run.",
        "We added b.",
        f"{no_model}, and follows its nearest, 3.25. Live Java may differ.",
    ]
    known = replace(own, protobuf_java="3.5.1", lite=False, supplied=None)
    assert known.describe(False).split("\n") == [
        "Checked against your a.jar, on protobuf-java 3.5.1.",
        f"{no_model}, so the verdict is live Java's alone.",
    ]
    assert (own.release, known.release) == ("unknown", "3.5.1")
