"""Every record is read, or there is an error that says where."""

import gzip
import json
import os
import re
import zlib
from pathlib import Path

import pytest
from support import SAMPLES, allocated

from shim.conformance import InputError, MessageFile, check_file, convert_file, diff_files
from shim.conformance._files.wrappings.layers import FORMATS
from shim.org.tensorflow.proto import Example

SOURCE = SAMPLES / "examples.tfrecord"
RECORDS = SOURCE.read_bytes()
SECOND = 16 + int.from_bytes(RECORDS[:8], "little")
SINGLE = (
    "binary",
    "gzip",
    "zlib",
    "zstd",
    "lz4",
    "bzip2",
    "xz",
    "snappy",
    "snappy-framed",
    "snappy-xerial",
    "snappy-raw",
    "confluent-header",
)


def holds_the_examples(path, format=None):
    report = diff_files(SOURCE, path, Example, format)
    return report.counts.total() == 40 and report.verdict in ("identical", "equivalent")


@pytest.fixture
def written(tmp_path):
    def write(to, name="written"):
        convert_file(SOURCE, Example, to, tmp_path / name)
        return (tmp_path / name).read_text()

    return write


MARKED = {
    "a comment on top": lambda text: "# my data\n\n" + text,
    "a comment like a mark on top": lambda text: "# record 12 is odd\n" + text,
    "spaces after": lambda text: re.sub(r"(record \d+)", r"\1 \t", text),
    "an indent": lambda text: text.replace("# record", "  #record"),
    "letter case": lambda text: text.replace("# record", "# RECORD"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF in UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "a note": lambda text: text.replace("record 7\n", "record 7: check this\n"),
    "notes on all": lambda text: re.sub(r"(record \d+)", r"\1 (ok)", text),
    "a note before": lambda text: text.replace("# record", "# (checked) --- Record:"),
    "remarks on marks": lambda text: text.replace(
        "# record 0", "# from record 0 on\n# record 0"
    ).replace("record 7\n", "record 7\n# record 7 is odd\n"),
    "a BOM in the middle": lambda text: text.replace("# record 20", "\ufeff# record 20"),
}


@pytest.mark.parametrize("to", ["text", "hex", "base64"])
@pytest.mark.parametrize("change", MARKED)
def test_marked_records_as_people_save_them(written, save, to, change):
    assert holds_the_examples(save(MARKED[change](written(to))))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("# record 7\n", "# record 70, or so\n", "may start record 70"),
        ("# record 0\n", "", "text above it is in no record"),
        ("# record ", "# (no. of) record 10", "text above it is in no record"),
        ("}\n# record 7", "} # record 7", "a line of its own"),
    ],
)
def test_a_doubtful_mark_is_refused(written, save, old, new, problem):
    with pytest.raises(InputError, match=rf"line \d+.* {problem}"):
        check_file(save(written("text").replace(old, new)), Example, jvm=False)


def test_a_lost_mark_is_noticed(written, save):
    report = check_file(save(written("text").replace("record 7\n", "rec 7\n")), Example, jvm=False)
    assert "record 8 follows record 6" in report.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "features {\n# record 3 of the survey\n}\n",
        "# Record 1 of the run\nfeatures {\n# record 2024\n  feature {}\n}\n",
    ],
)
def test_a_comment_in_one_message_is_no_mark(save, text):
    assert [record.content for record in MessageFile(save(text), Example)] == [text]


LINES = {
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "two on a line": lambda text: text.replace("\n", "", 5),
    "an indent": lambda text: text.replace("\n", "\n  "),
    "comments": lambda text: "# mine\n/* {\n} */" + text.replace("\n", " // it's {\n"),
    "commas": lambda text: text.replace("\n", ",\n"),
    "joined files": lambda text: "\ufeff" + text.replace("\n", "\n\ufeff", 1),
    "CR": lambda text: text.replace("\n", "\r"),
    "RFC 7464": lambda text: "\x1e" + text.replace("\n", "\n\x1e"),
    "UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Gson's own quotes": lambda text: text.replace('"', "'"),
    "no indent": lambda text: "".join(
        json.dumps(json.loads(x), indent=0) for x in text.splitlines()
    ),
}


@pytest.mark.parametrize("name", ["a.jsonl", "unnamed"])
@pytest.mark.parametrize("change", LINES)
def test_json_lines_as_people_save_them(written, save, change, name):
    assert holds_the_examples(save(LINES[change](written("json", "a.jsonl")), name))


@pytest.mark.parametrize(
    ("damage", "others"),
    [
        (lambda line: line + " oops", 40),
        (lambda line: line + "}", 40),
        (lambda line: line[:-9], 39),
        (lambda line: line[:12], 39),
        (lambda line: line[:5], 39),
    ],
)
def test_a_bad_line_is_named_and_spoils_no_other(written, save, run, damage, others):
    lines = written("json", "a.jsonl").splitlines()
    lines[6] = damage(lines[6])
    path = save("\n".join(lines))
    report = check_file(path, Example, jvm=False)
    assert report.counts == {"identical": others, "rejected": 1} and report.findings[0].line == 7
    result = run("convert", path, "-t", "Example", "--to", "tfrecord", "-o", "out")
    assert result.exit_code == 1 and "line 7" in result.stderr and not os.path.exists("out")


def test_what_follows_a_lone_document_is_not_ignored(save):
    for text in ("{} oops", "{}\n/* {}"):
        assert check_file(save(text), Example, jvm=False).counts == {"identical": 1, "rejected": 1}


def test_empty_json_lines_have_no_record(save):
    assert list(MessageFile(save("", "a.jsonl"), Example)) == []


def test_another_charset_is_named_with_its_line(save):
    with pytest.raises(InputError, match="line 2 is not UTF-8"):
        check_file(save(b"features {\n# caf\xe9\n}"), Example, jvm=False)


@pytest.mark.parametrize(
    ("line", "name"),
    [('{"nodeName": "%s"}\n', "a.jsonl"), ('# record 0\nnode_name: "%s"\n', "a.pbtxt")],
)
@pytest.mark.slow
def test_text_streams(save, line, name):
    path = save(line % ("n" * 20_000) * 1500, name)
    action = f"sum(1 for _ in MessageFile({str(path)!r}, DebugTensorWatch))"
    assert allocated("from shim.conformance import MessageFile", action)[1] < 15 << 20


def test_a_wrong_checksum_costs_one_record(save):
    report = check_file(
        save(RECORDS[: SECOND + 20] + b"?" + RECORDS[SECOND + 21 :]), Example, jvm=False
    )
    assert report.counts == {"identical": 39, "rejected": 1}


def test_what_cannot_be_read_is_counted(save, run):
    path = save(RECORDS[:SECOND] + b"?" + RECORDS[SECOND + 1 :])
    for command in (["check", "--no-jvm"], ["diff", SOURCE], ["convert", "--to", "hex"]):
        printed = run(*command, path, "-t", "Example").output
        assert f"The rest of the file is unread ({len(RECORDS) - SECOND:,} bytes" in printed


@pytest.mark.parametrize(
    "to", [*(f for f in FORMATS if f not in SINGLE), "base64,gzip,grpc-frame", "hex-lines,confluent-header", "delimited,json"]
)  # fmt: skip
def test_each_format_is_written_and_found_again(to, tmp_path):
    convert_file(SOURCE, Example, to, tmp_path / "out")
    assert check_file(tmp_path / "out", Example, to, jvm=False).counts == {"identical": 40}
    assert to == "hex-lines" or holds_the_examples(tmp_path / "out")


@pytest.mark.parametrize("to", SINGLE)
def test_a_format_for_one_message_takes_no_more(to, tmp_path):
    with pytest.raises(InputError, match="several messages"):
        convert_file(SOURCE, Example, to, tmp_path / "out")


def test_confluents_header_has_the_id_and_the_types_path(run):
    def header(*options, stdin="2005"):
        return run("convert", "-", "--to", "hex,confluent-header", *options, stdin=stdin)

    assert header("-t", "SaverDef", "--schema-id", 258).stdout == "000000010200" + "2005\n"
    assert header("-t", "SaverDef", stdin="0000000029002005").stdout == "0000000029002005\n"
    guessed = header("-t", "TensorShapeProto.Dim", stdin="0801")  # the first type in the first
    assert guessed.stdout == "00000000010400000801\n" and "--schema-id" in guessed.stderr


def test_lines_keep_an_empty_message_and_name_a_bad_one(save):
    assert check_file(save('0a00\n""\n'), Example, jvm=False).counts == {"identical": 2}
    (finding,) = check_file(save("0a00\n0a00\n0a05\n"), Example, jvm=False).findings
    assert finding.line == 3


def test_rubbish_after_whole_records(save, run):
    for content in (RECORDS + b"the end of an older file", gzip.compress(RECORDS) + b"older"):
        for command in (["check", "--no-jvm"], ["explain"]):
            assert "overwritten without" in run(*command, save(content), "-t", "Example").output


def test_snappy_as_hadoop_writes_it(save):
    data = (SAMPLES / "examples.tfrecord.snappy").read_bytes()
    assert holds_the_examples(save(data, "part-r-00000"))
    assert check_file(save(data[:-9]), Example, jvm=False).trouble == "truncated"
    assert check_file(save(bytes(4), "a.tfrecord.snappy"), Example, jvm=False).counts == {}


def test_the_output_is_compressed_as_its_name_says(tmp_path):
    for name, decompress in (("x.zz", zlib.decompress), ("x.GZ", gzip.decompress)):
        convert_file(SOURCE, Example, "tfrecord", tmp_path / name)
        assert decompress((tmp_path / name).read_bytes()) == RECORDS
    convert_file(SOURCE, Example, "tfrecord", tmp_path / "x.snappy")
    assert MessageFile(tmp_path / "x.snappy").layers == ("snappy", "tfrecord")
    with pytest.raises(InputError, match="not written here"):
        convert_file(SOURCE, Example, "tfrecord", tmp_path / "x.zip")


@pytest.mark.unix
def test_all_of_a_folder_is_accounted_for(run, monkeypatch):
    for folder in ("data/locked", "elsewhere"):
        os.makedirs(folder)
        Path(folder, "part-0").write_bytes(RECORDS)
    for name in ("_SUCCESS", ".part-0.crc", "part-0.crc", ".hidden", "_started_12"):
        Path("data", name).write_text("crc")
    for name, target in (("linked", "../elsewhere"), ("loop", "."), ("broken", "nowhere")):
        os.symlink(target, f"data/{name}")
    Path("data/_SUCCESS_orders").write_bytes(RECORDS)
    listdir = os.listdir

    def refusing(path):  # root may read any folder
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return listdir(path)

    monkeypatch.setattr(os, "listdir", refusing)
    result = run("check", "data", "-t", "Example", "--no-jvm", "--json")
    found = json.loads(result.stdout)
    assert result.exit_code == 2
    assert {
        key: [entry["path"] for entry in found[key]] for key in ("files", "errors", "skipped")
    } == {
        "files": ["data/_SUCCESS_orders", "data/linked/part-0"],
        "errors": ["data/broken", "data/locked"],
        "skipped": ["data/.hidden", "data/loop"],
    }
