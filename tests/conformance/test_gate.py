"""Effects, `--allow`, baselines, settings and reports: what a CI job needs."""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import DATA, SAMPLES
from support.arrivals import ARRIVALS, LEDGER

import shim
from shim.conformance import check, diff
from shim.org.tensorflow.proto import NodeDef

NAME, OP, UNKNOWN, OTHER = b"\x0a\x01a", b"\x12\x01b", b"\xc0\x3e\x01", b"\xc8\x3e\x02"
PAIRS = [
    (NAME + OP, OP + NAME, "spelling"),
    (UNKNOWN + OTHER, OTHER + UNKNOWN, "spelling"),
    (UNKNOWN + b"\xc5\x3e0000", b"\xc5\x3e0000" + UNKNOWN, "spelling"),
    (UNKNOWN + OTHER, OTHER, "loss"),
    (UNKNOWN + b"\xc0\x3e\x05", UNKNOWN, "loss"),
    (NAME + OP, NAME, "loss"),
    (UNKNOWN, b"\xc0\x3e\x05", "value"),
    (UNKNOWN + b"\xc0\x3e\x05", b"\xc0\x3e\x05" + UNKNOWN, "value"),
    (NAME, b"\x0a\x01c", "value"),
    (NAME, NAME[:-1], "rejection"),
]
OPTIONS = ["-t", "NodeDef", "--format", "binary"]


@pytest.mark.parametrize(("a", "b", "effect"), PAIRS)
def test_spelling_is_what_javas_equals_lets_pass(shim_java, a, b, effect):
    assert diff(a, b, NodeDef).effect == effect
    if effect != "rejection":
        parse = type(shim.jvm.to_java(NodeDef.getDefaultInstance())).parseFrom
        assert bool(parse(a).equals(parse(b))) == (effect == "spelling")


def test_allow_lets_only_that_effect_pass(run, save):
    for a, b, effect in PAIRS:
        files = save(a, "a"), save(b, "b")
        others = ",".join({"spelling", "loss", "value", "rejection"} - {effect})
        statuses = [
            run("diff", *files, *OPTIONS, *more).exit_code
            for more in ([], ["--allow", effect.upper()], ["--allow", others])
        ]
        assert statuses == [1, 0, 1]
    assert "is not an effect" in run("diff", *files, *OPTIONS, "--allow", "order").stderr


def test_a_baseline_knows_a_difference_and_nothing_worse(run, save):
    def status(b, *more):
        return run(
            "diff",
            save(UNKNOWN + OTHER, "a"),
            save(b, "b"),
            *OPTIONS,
            "--baseline",
            "known.txt",
            *more,
        )

    assert "--update-baseline" in status(OTHER).stderr
    assert status(OTHER, "--update-baseline").exit_code == 0 == status(OTHER).exit_code
    assert status(b"\xc0\x3e\x05" + OTHER).exit_code == 1 == status(UNKNOWN).exit_code
    same = status(UNKNOWN + OTHER)
    assert (
        same.exit_code == 0 and "gone from the baseline: loss  1000: unknown fields" in same.stdout
    )
    text = Path("known.txt").read_text().replace("loss  ", "# a proxy drops it\n\n  LOSS\t")
    save(("\ufeff" + text + "[check a.B]\nvalue x: y\n").replace("\n", "\r\n"), "known.txt")
    assert status(OTHER, "--junit", "r.xml").exit_code == 0
    assert ElementTree.parse("r.xml").getroot().get("failures") == "0"
    status(b"", "--update-baseline")
    text = Path("known.txt").read_text()
    assert "# a proxy drops it\nloss " in text and "x: y" in text
    save("my notes", "known.txt")
    assert (
        status(OTHER, "--update-baseline").exit_code == 2
        and Path("known.txt").read_text() == "my notes"
    )


def test_a_stored_baseline_still_opens(run, save):
    known = DATA / "format-1" / "baseline.txt"
    assert run("check", save(OP + NAME), *OPTIONS, "--no-jvm", "--baseline", known).exit_code == 0


def test_damage_and_unread_files_do_not_pass_as_spelling(run, save):
    framed = save(b"\0\0\0\0\3" + NAME)
    assert run("check", framed, "-t", "NodeDef", "--no-jvm", "--allow", "spelling").exit_code == 1
    more = ["--no-jvm", "--baseline", "known.txt", "--update-baseline"]
    assert run("check", save(OP + NAME, "a"), "gone@2", *OPTIONS, *more).exit_code == 2
    assert not Path("known.txt").exists()


def test_many_files_get_a_summary_first_and_a_report(run, save):
    bar = "" if sys.platform == "win32" else "|"  # which Windows allows in no name
    for index in range(16):
        save(OP + NAME, f"tile{bar}`{index}.bin")
    result = run("check", ".", *OPTIONS, "--no-jvm", "--markdown", "report.md")
    lines = result.stdout.splitlines()
    assert lines[0] == "In all 16 files, 16 messages: 16 equivalent" and len(lines) < 30
    assert "spelling: 16 x field order, in 16 files" in lines
    report = Path("report.md").read_text()
    assert "`shim check` fails" in report and f"tile{bar}`0.bin ``".replace("|", r"\|") in report
    assert run("check", "missing", "--markdown", "report.md").exit_code == 2
    assert "has no verdict" in Path("report.md").read_text()


@pytest.mark.parametrize("file", ["shim.toml", "pyproject.toml"])
def test_settings_stand_once(protoc, run, save, monkeypatch, file):
    text = (
        'Proto = "*.proto"\n[@types]\n"data/**/*.bin" = "Entry"\n[@check]\nallow = ["spelling"]\n'
    )
    is_own = file == "shim.toml"
    save(
        "\ufeff" + "[tool.shim]\n" * (not is_own) + text.replace("@", "tool.shim." * (not is_own)),
        file,
    )
    for folder in (".git", "data"):
        Path(folder).mkdir()
    save(LEDGER, "ledger.proto")
    save(b"\x18\x01\x0a\x01a", "data/e.bin")
    monkeypatch.chdir("data")
    result = run("check", "e.bin", "--no-jvm", "--json")
    assert (result.exit_code, json.loads(result.stdout)["effects"]) == (0, {"spelling": 1})
    assert run("check", "e.bin", "--no-jvm", "--allow", "loss").exit_code == 1
    assert run("check", SAMPLES / "saved_model.pb", "--no-jvm", "--no-config").exit_code == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("alow = []", "Did you mean allow"),
        ("type = 3", "in quotes"),
        ("check = 1", "a table"),
        ("type =", "line 1"),
    ],
)
def test_bad_settings_name_their_cause(run, save, text, words):
    save(text + "\n", "shim.toml")
    result = run("check", SAMPLES / "saved_model.pb")
    assert result.exit_code == 2 and "shim.toml" in result.stderr and words in result.stderr


def test_deterministic_bytes_are_javas_and_not_pythons(shim_java, run, entry_options):
    javas, pythons = (ARRIVALS / f"{name}-deterministic.bin" for name in ("java", "python"))
    for more in ([], ["--no-jvm"]):
        statuses = [
            run("check", x, *entry_options, "--deterministic", *more).exit_code
            for x in (javas, pythons)
        ]
        assert statuses == [0, 1]
    assert run("check", pythons, *entry_options).exit_code == 0
    message = shim.load(entry_options[1]).Entry.parseFrom(pythons.read_bytes())
    for each in (message, message.toBuilder(), shim.to_pb2(message)):
        assert shim.deterministic_bytes(each) == javas.read_bytes()
    assert run("check", SAMPLES / "graph.pbtxt", "-t", "GraphDef", "--deterministic").exit_code == 2


def test_deterministic_bytes_know_a_pb2s_extensions(shim_java, zoo):
    host = zoo.Host.newBuilder().setMiddle(1).setExtension(zoo.Old.count, 2).build()
    data = shim.deterministic_bytes(shim.to_pb2(host))
    assert check(data, zoo.Host, deterministic=True).verdict == "identical"
