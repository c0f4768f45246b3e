"""Several Javas are compared by what they read, and one that cannot run is a cell of the table."""

import json

import pytest
from support.arrivals import ENTRY, LEDGER, LEDGER_2
from support.jars import built, pinned
from support.troubles import tfrecord

from shim.jvm._rivals import rival_sets

HARMLESS = (
    LEDGER.replace("int32 qty", "int64 qty")
    .replace("string sku", "bytes code")
    .replace("DEBIT", "OUT")
    .replace(
        "float rate = 12;", "float rate = 12; int32 class = 20; repeated int32 lines_count = 21;"
    )
)
SWAPPED = (
    LEDGER.replace("string id = 1", "string id = 2")
    .replace("account = 2", "account = 1")
    .replace("int32 qty", "sint32 qty")
)


@pytest.fixture(scope="module")
def jars(shim_java, tmp_path_factory):
    folder, lite = tmp_path_factory.mktemp("rivals"), pinned("protobuf-javalite")
    schemas = {"v1": LEDGER, "v2": LEDGER_2, "harmless": HARMLESS, "swapped": SWAPPED}
    return {name: built(folder, text, name=name) for name, text in schemas.items()} | {
        "lite": built(folder, LEDGER_2, runtime=lite, lite=True, name="lite"),
        "old": built(folder, "message Entry { optional string id = 1; }", "3.19", name="old"),
    }


@pytest.fixture
def table(run, save, jars):
    def row(content, *names, options=()):
        given = (word for name in names for word in ("--jar", jars.get(name, name)))
        result = run("check", save(content), "-t", "Entry", *given, *options, "--json")
        assert result.exit_code < 2, result.output
        (found,) = json.loads(result.stdout)["table"]
        return result.exit_code, found

    return row


def values(row):
    return {
        each["field"]: list(each["answers"].values())
        for each in row["disagreements"]
        if each["cause"] == "value"
    }


@pytest.mark.parametrize(("other", "options"), [("v2", []), ("v2", ["--no-jvm"]), ("lite", [])])
def test_the_same_bytes_with_other_values(table, other, options):
    status, row = table(ENTRY, "v1", other, options=options)
    assert (status, set(row["verdicts"].values())) == (1, {"identical"})
    assert values(row) == {
        "cents": ["reads 125000", "reads 62500"],
        "kind": ["reads DEBIT", "reads CREDIT"],
    }


def test_in_every_record_of_many(table):
    records = tfrecord(b"\n\x01a") * 5000 + tfrecord(ENTRY) + tfrecord(b"\n\x01a") * 99
    _, row = table(records, "v1", "v2")
    assert (row["messages_in_dispute"], row["disagreements"][0]["record"]) == (1, 5000)


def test_in_sub_messages_swapped_fields_and_an_any(table):
    held = b"\x52\x2a\x0a\x24type.googleapis.com/acme.ledger.Line\x12\x02\x10\x04"
    assert values(table(ENTRY + held, "v1", "swapped")[1]) == {
        "id": ['reads "e-1001"', 'reads "acct-7"'],
        "account": ['reads "acct-7"', 'reads "e-1001"'],
        "lines[0].qty": ["reads 300", "reads 150"],
        "lines[1].qty": ["reads 200", "reads 100"],
        "extra.value.qty": ["reads 4", "reads 2"],
    }


def test_a_new_name_or_a_wider_type_is_no_other_value(table):
    assert table(ENTRY, "v1", "harmless")[0] == 0


def test_one_app_on_two_runtimes(table, run, jars):
    new, old = pinned("protobuf-java-4.36"), pinned("protobuf-java-3.25")
    for order in ([new, "v1", old], ["v1", old, new]):
        status, row = table(ENTRY, *order)
        assert (status, row["verdicts"]) == (1, {new.name: "identical", old.name: None})
    printed = run(
        "check", "input", "-t", "Entry", "--jar", jars["v1"], "--jar", old, "--jar", new
    ).stdout
    assert printed.splitlines()[1].split() == ["input", "cannot", "load", "identical"]
    status, row = table(b"\n\x01a", "old", pinned("protobuf-java-3.21"), old)
    assert (status, list(row["verdicts"].values())) == (0, ["identical"] * 2)


def test_which_jars_share_a_class_path(jars):
    a, b = str(jars["v1"]), str(jars["v2"])
    x, y, gson = (
        str(pinned(name)) for name in ("protobuf-java-4.36", "protobuf-java-4.37", "gson")
    )
    assert rival_sets([a, b, x, gson]) == [(a, x, gson), (b, x, gson)]
    assert rival_sets([a, x, b, y]) == [(a, x), (b, y)]
    assert rival_sets([a, b, x, y]) == [(a, x), (a, y), (b, x), (b, y)]


def test_in_an_extension(table, tmp_path):
    schema = "message Entry { extensions 1 to 9; } extend Entry { optional %s n = 1; }"
    a, b = (built(tmp_path, schema % type, name=type) for type in ("int32", "sint32"))
    assert values(table(b"\x08\x04", a, b)[1]) == {"[n]": ["reads 4", "reads 2"]}
