"""Each release by its name, and what changes from one to another."""

import json
import pickle
from importlib import import_module
from pathlib import Path

import pytest
from support import DATA, python

import shim
from shim._runtime.schema import dialects, pools
from shim.jvm import _jars

UUID_THAT_IS_NO_UTF8 = bytes.fromhex("0801100218033a01ff")


@pytest.fixture
def price(run, protoc):
    Path("price.proto").write_text(
        'syntax = "proto3"; package shop; option java_multiple_files = true; message Price { double value = 1; }'
    )
    return "price.proto"


@pytest.mark.parametrize("release", pools.TENSORFLOW)
def test_a_named_path_has_every_class_of_its_release(release):
    root, schema = "shim.tf_" + release[:3].replace(".", "_"), shim.load(release)
    for package in schema._pool.packages():
        module = import_module(f"{root}.{package}")
        for name in module.__all__:
            assert getattr(module, name) is schema[f"{package}.{name}"]
    assert all(pickle.loads(pickle.dumps(cls)) is cls for cls in schema)


def test_the_plain_paths_stay_as_they_are():
    from shim.org.tensorflow.proto import FingerprintDef
    from shim.org.tensorflow.proto.util import SaverDef
    from shim.tf_0_5.org.tensorflow.proto.util import SaverDef as Named
    from shim.tf_1_1.org.tensorflow.proto import FingerprintDef as Same

    assert (FingerprintDef, SaverDef) == (Same, Named)
    assert not hasattr(FingerprintDef, "getUuid")


def test_the_newest_release_has_a_uuid(shim_java):
    from shim.tf_1_2.org.tensorflow.proto import FingerprintDef

    built = shim_java.assert_matches_java(
        lambda: FingerprintDef.newBuilder().setUuid("abc").build()
    )
    assert built.toByteArray().hex() == "3a03616263"
    assert shim.conformance.check(UUID_THAT_IS_NO_UTF8, FingerprintDef).verdict == "rejected"


def test_each_release_has_its_entry_in_the_lock():
    assert all(
        _jars.runtime_version(release) for release in (*dialects.TENSORFLOW, *dialects.RUNTIMES)
    )
    for release in dialects.RUNTIMES:
        assert _jars.protoc_artifact(release).parts[2] == _jars.runtime_version(release)


@pytest.mark.parametrize("release", dialects.RUNTIMES)
def test_negative_zero_is_written_from_protoc_3_19_on(shim_java, price, release):
    cls = shim.load(price, release=release).Price
    built = shim_java.assert_matches_java(lambda: cls.newBuilder().setValue(-0.0).build())
    assert built.getSerializedSize() == (0 if release == "3.18" else 9)
    assert type(pickle.loads(pickle.dumps(built))) is cls


def test_a_generated_package_keeps_its_release(run, price):
    assert run("generate", price, "--release", "3.18", "-o", "out").exit_code == 0
    program = (
        "from shop import Price; print(Price.newBuilder().setValue(-0.0).build().toByteArray())"
    )
    for folder in ("out", DATA / "format-2" / "generated"):
        assert (
            python("-c", f"import sys; sys.path.insert(0, {str(folder)!r}); {program}").stdout
            == "b''\n"
        )
    again = run("generate", price, "-o", "out")
    assert again.exit_code == 2 and "was generated for release 3.18, not 4.x" in again.stderr


def test_a_stored_pickle_keeps_its_release():
    price = pickle.loads((DATA / "format-2" / "price.pickle").read_bytes())
    assert price.getValue() == 1.5
    assert price.toBuilder().setValue(-0.0).build().toByteArray() == b""


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-t", "SaverDef", "--release", "3.21"], "is for your own schema"),
        (
            ["-t", "Price", "--proto", "price.proto", "--release", "1.2.0"],
            "no release for a schema of your own",
        ),
        (
            ["-t", "M", "--proto", "edition.proto", "--release", "3.25"],
            "editions, which need release 4.x",
        ),
    ],
)
def test_a_release_that_does_not_fit(run, price, options, words):
    Path("edition.proto").write_text('edition = "2023"; message M {}')
    result = run("check", "-", *options, stdin="")
    assert result.exit_code == 2 and words in result.stderr


def test_a_table_of_releases(shim_java, run):
    Path("model").mkdir()
    Path("model/fingerprint.pb").write_bytes(UUID_THAT_IS_NO_UTF8)
    Path("model/a.meta").write_bytes(b"\n\0")
    both = ["--release", "1.1.0", "--release", "1.2.0"]
    result = run("check", "model", *both, "--junit", "report.xml")
    assert result.exit_code == 1
    assert result.stdout.startswith(
        "                      1.1.0      1.2.0\n"
        "model/a.meta          identical  identical\n"
        "model/fingerprint.pb  identical  rejected\n"
        "\n"
        "model/fingerprint.pb\n"
        "  uuid: only one accepts it\n"
        "    1.1.0  accepts it\n"
        "    1.2.0  throws InvalidProtocolBufferException: Protocol message had invalid UTF-8.\n"
    )
    assert "the Javas disagree" in Path("report.xml").read_text()
    assert run("check", "model/a.meta", *both).exit_code == 0


def test_a_field_that_only_one_knows_is_a_disagreement(shim_java, run):
    records = bytes.fromhex("020801053a03616263")
    options = ["-t", "FingerprintDef", "--format", "delimited", "--json"]
    result = run("check", "-", *options, "--release", "1.2.0", "--release", "1.1.0", stdin=records)
    (row,) = json.loads(result.stdout)["table"]
    answers = {"1.2.0": "reads it", "1.1.0": "keeps it as an unknown field"}
    assert row["disagreements"] == [
        {
            "record": 1,
            "field": "uuid",
            "cause": "only one knows it",
            "answers": answers,
            "effect": "loss",
        }
    ]
    assert (result.exit_code, set(row["verdicts"].values())) == (1, {"identical"})


def test_a_type_that_one_release_lacks(shim_java, run):
    (new, *_) = {c.getDescriptor().getFullName() for c in shim.load("1.1.0")} - {
        c.getDescriptor().getFullName() for c in shim.load("0.5.0")
    }
    both = ["--release", "0.5.0", "--release", "1.1.0"]
    result = run("check", "-", "-t", new, *both, stdin="")
    assert result.exit_code == 1 and "0.5.0 has no such type" in result.stdout
    assert "gained  the whole type" in run("api", new, *both).stdout
    assert f"gained  {new}\n" in run("api", *both).stdout


def test_what_a_type_gained_and_lost(run):
    lines = run("api", "FingerprintDef", "--release", "1.2.0", "--release", "1.1.0").stdout.split(
        "\n"
    )
    assert lines[:3] == [
        "FingerprintDef, from 1.2.0 to 1.1.0",
        "  lost    string uuid = 7",
        "  lost    String getUuid()",
    ]
    assert "no change" in run("api", "SaverDef", "--release", "1.1.0", "--release", "1.2.0").stdout
