"""`shim compat`. Each witness is given to real Java, under both schemas."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from support import schema_changes
from support.arrivals import ARRIVALS, ENTRY, LEDGER, LEDGER_2

import shim
from shim.com.google.protobuf import Any
from shim.conformance import compat
from shim.conformance._compare import worst_effect
from shim.conformance._files import ShimSide
from shim.conformance._sides import JavaSide
from shim.jvm._values import java_errors

ROWS = [
    pytest.param(f"{stem}.M{at}", *row[3:], id=f"{stem}.M{at} {row[0]}")
    for stem, (_, rows) in schema_changes.FILES.items()
    for at, row in enumerate(rows)
]


@pytest.fixture(scope="module")
def folders(protoc, tmp_path_factory):
    return schema_changes.write(tmp_path_factory.mktemp("changes"))


@pytest.fixture(scope="module")
def schemas(folders):
    return [shim.load(sorted(folder.glob("*.proto")), [folder]) for folder in folders]


def as_java_reads(cls, content):
    """Each field's name and value, with its default, or else that Java throws."""
    try:
        message = JavaSide(ShimSide(cls)).parse(
            content, "binary" if isinstance(content, bytes) else "json"
        )
    except java_errors():
        return "throws"
    fields = (
        x
        for x in message.getDescriptorForType().getFields()
        if x.hasDefaultValue() or x.getType().name() == "ENUM"
    )
    return str(message.toString()), [str(message.getField(field)) for field in fields]


@pytest.mark.parametrize(("name", "in_binary", "with_json"), ROWS)
def test_each_change_has_a_witness_in_java_or_does_no_harm(
    shim_java, schemas, name, in_binary, with_json
):
    classes = [schema[name] for schema in schemas]
    for also, effect in (((), in_binary), (["json"], with_json)):
        report = compat(*classes, also=also)
        changes = [change for change in report.changes if not change.field.startswith("calls.")]
        assert changes and worst_effect(x.effect for x in changes) == (effect or "spelling")
        for harm in (harm for change in changes for harm in change.harms):
            written, read = (
                as_java_reads(cls, harm.example.content)
                for cls in classes[:: 1 if harm.direction.startswith("old") else -1]
            )
            assert written not in (read, "throws") and (read == "throws") >= (
                harm.effect == "rejection"
            )


def test_services_and_every_type_at_once(run, folders):
    result = run("compat", *folders, "--no-jvm", "--json")
    changes = {each["field"]: each for each in json.loads(result.stdout)["changes"]}
    for at, (*_, effect) in enumerate(schema_changes.CALLS):
        change = changes[f"calls.S.Call{at}"]
        assert (change["effect"], change["line"], bool(change["reason"])) == (effect, 3 + at, True)
    assert (result.exit_code, changes["calls.A.n"]["effect"]) == (1, "value")
    assert run("compat", folders[0], folders[0]).exit_code == 0


@pytest.fixture
def ledgers(protoc, run, save):
    """Gives the report on `ledger.proto` with some words replaced."""

    def judged(new, *arguments, old=LEDGER):
        for name, text in (("v1", old), ("v2", new)):
            Path(name).mkdir(exist_ok=True)
            Path(name, "ledger.proto").write_text(text)
        result = run("compat", "v1/ledger.proto", "v2", *arguments, "--no-jvm", "--json")
        assert result.stdout, result.stderr
        changes = json.loads(result.stdout)["changes"]
        return result.exit_code, {
            x["field"].rpartition(".")[2]: (x["effect"], x["records"]) for x in changes
        }

    return judged


def test_a_ledger_whose_debits_become_credits(shim_java, ledgers, run):
    assert ledgers(LEDGER_2, ARRIVALS / "entry.bin", "-t", "Entry") == (
        1,
        {"cents": ("value", 1), "kind": ("value", 1)},
    )
    new = JavaSide(ShimSide(shim.load("v2/ledger.proto").Entry)).parse(ENTRY)
    said = run(
        "compat", "v1", "v2", ARRIVALS / "entry.bin", "-t", "Entry", "--markdown", "r.md"
    ).stdout
    assert f"written as 125000, read as {new.getCents()}" in said
    assert f"written as DEBIT, read as {new.getKind()}" in said and "Live Java read the" in said
    assert f"int64 to sint64 ({Path('v2/ledger.proto')}:12)" in said
    assert "`shim compat` fails" in Path("r.md").read_text()


def records(path, *messages):
    with open(path, "wb") as file:
        for message in messages:
            message.writeDelimitedTo(file)
    return path


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_the_records_that_it_harms_count(ledgers, jobs):
    narrow = LEDGER.replace("int64 cents", "int32 cents")
    assert ledgers(narrow, "-t", "Entry") == (1, {"cents": ("value", 0)})
    entry = shim.load("v1/ledger.proto").Entry
    small, large = (entry.newBuilder().setId("a").setCents(x).build() for x in (7, 2**40))
    options = ["-t", "Entry", "--format", "delimited", "--jobs", jobs]
    assert ledgers(narrow, records("a.bin", *[small] * 30), *options) == (
        0,
        {"cents": ("value", 0)},
    )
    records("b.bin", *[large, small] * 25)
    assert ledgers(narrow, "a.bin", "b.bin", *options) == (1, {"cents": ("value", 25)})
    assert ledgers(narrow, "b.bin", *options, "--allow", "value")[0] == 0


def test_harm_that_shows_only_backwards_or_inside_an_any(ledgers):
    listed = LEDGER.replace("int64 cents", "repeated int64 cents")
    assert ledgers(listed, ARRIVALS / "entry.bin", "-t", "Entry") == (1, {"cents": ("loss", 1)})
    schema = shim.load("v1/ledger.proto")
    signed = Any.pack(schema.Signed.newBuilder().setBody(b"\xff").build())
    Path("any.bin").write_bytes(schema.Entry.newBuilder().setExtra(signed).build().toByteArray())
    as_text = LEDGER.replace("bytes body", "string body")
    assert ledgers(as_text, "any.bin", "-t", "Entry") == (1, {"body": ("rejection", 1)})
    moved = LEDGER.replace("package acme.ledger", "package acme.books")
    assert ledgers(moved, "any.bin", "-t", "acme.ledger.Entry") == (1, {"ledger": ("loss", 1)})
    assert ledgers(moved, "-t", "Entry") == (1, {"ledger": ("loss", 0)})
    assert ledgers(moved, "-t", "Line") == (0, {"ledger": ("spelling", 0)})


def test_newer_data_and_json_data(ledgers, save):
    wider = LEDGER.replace("float rate = 12;", "float rate = 12; string note = 13;")
    newer = save(ENTRY + b"\x6a\x01a", "newer.bin")
    assert ledgers(wider, newer, "-t", "Entry") == (0, {"note": ("spelling", 0)})
    assert ledgers(wider, newer, "-t", "Entry", "--also", "json") == (1, {"note": ("rejection", 1)})
    assert ledgers(wider, newer, "-t", "Entry", "--also", "lenient-json")[0] == 0
    renamed, text = LEDGER.replace("int64 cents", "int64 amount"), save('{"cents": "5"}', "e.json")
    assert ledgers(renamed, ARRIVALS / "entry.bin", "-t", "Entry")[0] == 0
    assert ledgers(renamed, text, "-t", "Entry") == (1, {"cents": ("rejection", 1)})


def test_bad_data_is_never_safe(ledgers, run, save):
    assert ledgers(LEDGER, save(ENTRY[:-3], "cut.bin"), "-t", "Entry", "--format", "binary") == (
        1,
        {"Entry": ("rejection", 1)},
    )
    same = run("compat", "v1", "v1", "cut.bin", "-t", "Entry", "--format", "binary", "--no-jvm")
    assert "0 changes did harm. Neither schema reads 1 record." in same.stdout
    assert same.exit_code == 1 and ".proto" not in same.stdout
    for data in (save(b"", "empty.bin"), save(b"", "none.tfrecord"), "nothing-*"):
        assert run("compat", "v1", "v2", data, "-t", "Entry").exit_code == 2
    assert "In the old schema" in run("compat", "v1", "v2", "-t", "Entri").stderr


def test_a_side_in_git_with_imports_and_as_a_descriptor_set(protoc, run):
    def git(*words):
        subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@a", *words], check=True)

    Path("proto/acme").mkdir(parents=True)
    Path("proto/acme/a.proto").write_text(
        'syntax = "proto3"; import "acme/b.proto"; message A { B b = 1; }'
    )
    (inner := Path("proto/acme/b.proto")).write_text(
        'syntax = "proto3";\nmessage B { int32 n = 1; }'
    )
    subprocess.run(
        [protoc, "-Iproto", "--include_imports", "-oold.binpb", "acme/a.proto"], check=True
    )
    for words in (["init", "-q"], ["add", "proto"], ["commit", "-qm", "first"]):
        git(*words)
    inner.write_text('syntax = "proto3";\nmessage B { sint32 n = 1; }')
    for old in ("git:HEAD:proto", "git:HEAD:proto/acme/a.proto", "old.binpb"):
        result = run("compat", old, "proto/acme/a.proto", "-t", "A", "--no-jvm")
        assert result.exit_code == 1 and f"int32 to sint32 ({inner}:2)" in result.stdout
    for old, words in (
        ("git:main2:proto", "fetch it"),
        ("git:HEAD:x", "no schema at x"),
        ("git:HEAD", "git:REF:PATH"),
    ):
        result = run("compat", old, "proto")
        assert result.exit_code == 2 and words in result.stderr


def test_a_side_from_maven(shim_java, run):
    if not shutil.which("mvn"):
        pytest.skip("no real Java tools: mvn")
    sides = (f"com.google.api.grpc:proto-google-common-protos:{v}" for v in ("2.9.0", "2.41.0"))
    result = run("compat", *sides, "-t", "google.api.Service", "--json")
    changes = {x["field"]: x["cause"] for x in json.loads(result.stdout)["changes"]}
    assert changes["google.api.Service.publishing"] == "added"
