"""A dataset's records are counted once each, and no file costs another its result."""

import json
import os
import zlib
from pathlib import Path

import pytest
from support.troubles import tfrecord, zipped

from shim import DebugTensorWatch as Watch
from shim.conformance import check_dataset, diff_files
from shim.conformance._files.wrappings import texts

RECORDS = tfrecord(b"\n\x01a") * 10
TYPED = ["-t", "DebugTensorWatch"]


@pytest.fixture
def data(run):
    """Twenty records, among all that jobs and people leave beside them."""
    for name in (
        "a/part-0",
        "part-1",
        "_temporary/0/part-2",
        ".staging/part-3",
        "a/part-4._COPYING_",
    ):
        Path("data", name).parent.mkdir(parents=True, exist_ok=True)
        Path("data", name).write_bytes(RECORDS)
    for marker in ("_SUCCESS", "a_$folder$", "a/_$folder$"):
        Path("data", marker).touch()


@pytest.mark.parametrize(
    "arguments",
    [
        "data", "data/**", "data/**/*", "data/**/part-*", "data/*", "**", "data data/a ./data/part-1 data/",
        "data/_SUCCESS data/_temporary data/_temporary/0/part-2 data/a data/a_$folder$ data/part-1",
        "file://{}/data", "file://{}/data/**", "file://{}/data/*", "file://{}/data data",
    ],
)  # fmt: skip
@pytest.mark.parametrize("with_links", [False, True])
def test_each_record_once(data, run, arguments, with_links):
    if with_links:
        os.symlink("part-1", "data/latest"), os.link("data/part-1", "data/part-9")
        if "file://" not in arguments:
            os.symlink("..", "data/a/up")
    paths = arguments.format(os.getcwd()).split()
    report = check_dataset(paths, Watch, jvm=False)
    assert (report.counts, report.errors) == ({"identical": 20}, [])
    assert sorted(Path(each.path).name for each in report.files) == ["part-0", "part-1"]
    assert any(each["path"].endswith("_temporary") for each in report.skipped)
    assert len(run("convert", *paths, *TYPED, "--to", "hex-lines").stdout.split()) == 20


def test_a_jobs_folder_is_read_when_it_is_asked_for(data):
    for spec in ("data/_temporary", "*/_temporary/*/*", "data/.st*"):
        assert check_dataset(spec, Watch, jvm=False).counts == {"identical": 10}


@pytest.mark.parametrize("compress", [bytes, zipped])
@pytest.mark.parametrize("empty", [0, 1, 2])
def test_an_empty_shard_has_no_records(run, save, compress, empty):
    for index in range(3):
        save(compress(b"" if index == empty else RECORDS), f"t-{index:05}-of-00003")
    report = check_dataset("t@3", Watch, jvm=False)
    assert (report.verdict, report.counts) == ("identical", {"identical": 20})
    assert run("convert", "t@3", *TYPED, "--to", "tfrecord").stdout_bytes == RECORDS * 2
    assert diff_files("t@3", save(RECORDS * 2), Watch).counts == {"identical": 20}


def test_an_empty_file_among_single_messages_is_a_failure(run, save):
    save(b"\n\x01a", "a"), save(b"", "b")
    assert check_dataset(".", Watch, jvm=False).verdict == "rejected"
    assert run("convert", ".", *TYPED, "--to", "delimited").exit_code == 1


def endless(start, filler):
    packer = zlib.compressobj(1, wbits=31)
    body = [packer.compress(start), *(packer.compress(filler * (1 << 20)) for _ in range(260))]
    return b"".join([*body, packer.flush()])


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        (lambda: "[" * 200_000, "b.jsonl", "1,000 levels"),
        (lambda: '{"a":' * 200_000 + "1" + "}" * 200_000, "b.json", "1,000 levels"),
        (lambda: endless(b'{"nodeName": "', b"a"), "b.json.gz", "256 MiB"),
        (lambda: endless(b"# ", b" "), "b.pbtxt.gz", "256 MiB"),
        (lambda: zipped(b"{}" + b"\n" * 3000), "b.json.gz", "lines"),
    ],
    ids=range(5),
)
def test_one_file_past_a_limit_costs_no_other(
    shim_java, run, save, monkeypatch, content, name, words
):
    monkeypatch.setattr(texts, "MAX_TEXT_LINES", 1000)
    save(RECORDS, "a"), save(content(), name), save(RECORDS, "c")
    result = run("check", ".", *TYPED, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["counts"]) == (2, {"identical": 20})
    assert [(error["path"], words in error["reason"]) for error in report["errors"]] == [
        (name, True)
    ]


def test_nor_one_that_takes_all_of_javas_stack(shim_java, run, save):
    save("type_id: TFT_ANY", "a.pbtxt"), save("args {" * 300_000, "b.pbtxt")
    report = json.loads(run("check", ".", "-t", "FullTypeDef", "--json").stdout)
    assert (report["counts"], [error["path"] for error in report["errors"]]) == (
        {"identical": 1},
        ["b.pbtxt"],
    )
