from random import Random

import pytest
from support import META_GRAPH, SAMPLES

from shim._teach.explaining import Explanation, fitted
from shim.conformance._generate.mutations import random_input


def test_tag_length_and_payload_are_told_apart():
    from shim import DebugOptions

    rows = Explanation(bytes.fromhex("22060a046c6f73735007"), DebugOptions).rows
    assert [(row.part, row.offset, row.data.hex(), row.text) for row in rows[3:]] == [
        ("field", None, "", "debug_tensor_watch_opts[0].node_name"),
        ("tag", 2, "0a", "field 1, length-delimited"),
        ("length", 3, "04", "4 bytes"),
        ("payload", 4, "6c6f7373", '"loss"'),
        ("field", None, "", "global_step"),
        ("tag", 8, "50", "field 10, varint"),
        ("payload", 9, "07", "7"),
    ]


def test_the_bad_byte_is_marked_with_javas_error(run):
    result = run("explain", "--hex", "10 01 0a 02 61 ff", "--type", "DebugTensorWatch")
    assert result.exit_code == 1 and "output_slot" in result.stdout
    assert [line.split()[:2] for line in result.stdout.splitlines() if "<- BAD" in line] == [
        ["5", "ff"]
    ]
    assert "InvalidProtocolBufferException: Protocol message had invalid UTF-8." in result.stdout


def test_a_cut_field_still_shows_its_name_and_tag(run):
    lines = run("explain", "--hex", "10 ff", "--type", "DebugTensorWatch").stdout.splitlines()
    assert [line.split()[:3] for line in lines[2:5]] == [
        ["output_slot"],
        ["0", "10", "tag"],
        ["1", "ff", "payload"],
    ]


def test_without_a_type(run):
    assert "field 4, varint" in run("explain", "--hex", "2005").stdout


def test_a_large_input_is_cut_to_fit(run):
    lines = run("explain", META_GRAPH).stdout.splitlines()
    assert len(lines) < 250 and max(map(len, lines)) <= 80 and "--path" in lines[-1]


@pytest.mark.parametrize(("depth", "is_shown"), [(1, False), (2, True)])
def test_path_and_depth(run, depth, is_shown):
    options = ["--type", "GraphDef", "--path", "node[3]", "--depth", depth]
    printed = run("explain", SAMPLES / "graph.pb", *options).stdout
    assert "node[3]" in printed and "node[2]" not in printed
    assert ("node[3].name" in printed) == is_shown


def test_a_path_is_spelt_as_diff_spells_it(run):
    options = ["--type", "GraphDef", "--path", 'node[1].attr["dtype"].type']
    assert "payload  DT_INT32" in run("explain", SAMPLES / "graph.pb", *options).stdout


def test_any_input_is_explained_in_order(schema):
    rng = Random(2)
    for cls in rng.choices(list(schema), k=600):
        data = random_input(cls._layout, rng)[1]
        explanation = Explanation(data, rng.choice([cls, cls, None]), limit=0)
        placed = [row for row in explanation.rows if row.offset is not None]
        assert all(data.startswith(row.data, row.offset) for row in placed)
        if explanation.error is None:
            assert [row.offset for row in placed] == sorted({row.offset for row in placed}), (
                data.hex()
            )


def test_an_outline_points_at_the_same_fault_as_the_whole(schema):
    def fault(explanation):
        return [(row.offset, row.text) for row in explanation.rows if row.part in ("bad", "error")]

    rng, found = Random(3), 0
    for cls in rng.choices(list(schema), k=600):
        data = random_input(cls._layout, rng)[1]
        whole = fault(Explanation(data, cls, limit=0))
        assert fault(fitted(data, cls, "", 2)) == whole, data.hex()
        found += bool(whole)
    assert found > 50


def test_depth_counts_extensions_like_other_fields(zoo):
    nested = bytes.fromhex("aa0605aa06020801")  # hosts { hosts { before: 1 } }
    rows = Explanation(nested, zoo["Host"], depth=1).rows
    assert [row.text for row in rows if row.part == "field"] == ["[zoo.two.hosts][0]"]
