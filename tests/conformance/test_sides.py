"""Other programs as parsers: what they are sent, and how each way of failing is told."""

import json
import os
import sys
from contextlib import closing

import pytest
from support.probes import number, sized

from shim import conformance
from shim.conformance import BrokenHarness, fuzz
from shim.conformance._files import CannotRun, Outcome, ShimSide
from shim.conformance._sides import (
    Echo,
    JavaSide,
    Program,
    Request,
    Testee,
    agree,
    implementation_named,
    implementations,
    require_echo,
)

# It answers each request with what its last argument, an expression, gives for `request`.
TESTEE = """
import os, sys, time
def field(number, data): return bytes([number << 3 | 2, len(data)]) + data
def framed(data): return len(data).to_bytes(4, "little") + data
while head := sys.stdin.buffer.read(4):
    request = sys.stdin.buffer.read(int.from_bytes(head, "little"))
    sys.stdout.buffer.write(eval(sys.argv[1])); sys.stdout.buffer.flush()
"""


def command(expression):
    return [sys.executable, "-S", "-c", TESTEE, expression]


def asked(expression, *requests, timeout=60, **options):
    with closing(Testee(Program(command(expression), **options), "a.B", timeout)) as testee:
        return testee.outcomes(requests or [Request(b"")])


def test_requests_follow_the_conformance_protocol():
    """The numbers are those of ConformanceRequest in protobuf's conformance.proto."""
    requests = Request(b"x"), Request(b"x", True), Request("é")
    echoed = asked("framed(field(3, request) + field(4, request))", *requests)
    assert [each.data for each in echoed] == [
        sized(given, content) + number(3, wanted) + sized(4, "a.B") + number(5, category)
        for given, content, wanted, category in ((1, "x", 1, 1), (1, "x", 2, 2), (2, "é", 1, 2))
    ]


@pytest.mark.parametrize(
    ("expression", "throws", "message"),
    [
        ("framed(field(1, b'a') + field(1, b'b\\xff'))", "parse error", "b\ufffd"),
        ("framed(field(2, b'a'))", "runtime error", "a"),
        ("framed(field(5, b'a'))", "skipped", "a"),
        ("framed(field(6, b'a'))", "serialize error", "a"),
        ("framed(field(9, b'a'))", "hangs", "a"),
        ("framed(field(4, b'{}'))", "crashes", "its answer has no result in the format that was asked for: b'\"\\x02{}'"),
        ("framed(b'\\x80')", "crashes", "its answer is no ConformanceResponse: b'\\x80'"),
        ("b'Hello'", "crashes", "it wrote b'Hell' where the length of an answer belongs"),
        ("sys.exit('first\\nlast words')", "crashes", "last words"),
        ("os.write(1, b'\\x09\\0\\0\\0a') and os._exit(3)", "crashes", "exit status 3"),
    ],
)  # fmt: skip
def test_how_a_testee_fails(expression, throws, message):
    assert asked(expression) == [Outcome(None, throws, message)]


def test_a_testee_is_started_again_after_a_crash_but_not_after_a_hang(tmp_path):
    echo = "framed(field(3, (os.getenv('WORD') + os.listdir()[0]).encode()))"
    (tmp_path / "file").touch()
    requests = [Request(b"!"), Request(b""), Request(b"!")]
    options = {"folder": str(tmp_path), "environment": {"WORD": "a "}}
    found = asked(f"sys.exit('x') if b'!' in request else {echo}", *requests, **options)
    assert found == [(None, "crashes", "x"), Outcome(b"a file"), (None, "crashes", "x")]
    assert asked("time.sleep(60)", *requests, timeout=0.2) == [
        (None, "hangs", "no answer in 0.2 seconds")
    ]


def echoed(code, timeout=60):
    other = Echo([sys.executable, "-S", "-c", f"import os, sys, time; {code}"], timeout)
    return other.outcomes([Request(b"a"), Request(b"b")]), other.error_output


def test_how_a_command_that_echoes_fails():
    assert echoed("os.write(1, os.read(0, 9))") == ([Outcome(b"a"), Outcome(b"b")], "")
    assert echoed("sys.exit('a\\nb')") == ([(None, "exit 1", "b")] * 2, f"a{os.linesep}b")
    assert echoed("time.sleep(60)", 0.2) == ([(None, "hangs", "no answer in 0.2 seconds")], "")
    assert Echo(int, 1).outcomes([Request(b"2"), Request(b"")]) == [
        Outcome(bytes(2)),
        (None, "ValueError", "invalid literal for int() with base 10: b''"),
    ]


@pytest.mark.unix
def test_a_signal_is_a_crash():
    assert echoed("os.kill(os.getpid(), 9)")[0][0] == (None, "crashes", "")


NO_ECHO = "The other side does not write a plain valid message back, so nothing was compared. "


def test_what_echoes_no_plain_message_is_not_compared(shim_java, probe):
    def refusal(**other):
        with pytest.raises(BrokenHarness) as caught:
            fuzz(probe.Small, 4, **other)
        return str(caught.value).removeprefix(NO_ECHO)

    assert refusal(against=lambda data: data + b"\n") == (
        "It must read one message and write only that. Given 0801, it wrote 08010a."
    )
    assert refusal(testee=command("sys.exit('oh')")) == (
        "It must answer each ConformanceRequest, after its length in four bytes. "
        "Given 0801, it failed (crashes: oh). Its error output:\noh"
    )
    assert refusal(testee=command("framed(field(5, b''))")) == (
        "The other side skips every request, so nothing was compared."
    )
    with pytest.raises(BrokenHarness, match=r"\. Rule\. Given no bytes, it wrote 0801\.$"):
        require_echo(Echo(lambda _: b"\x08\1", 1), [b""], JavaSide(ShimSide(probe.Small)), "Rule.")


def test_each_way_has_its_own_group(shim_java, probe):
    """It echoes bytes, prints each message as `{}`, and reads no JSON."""
    binary = "field(3, request[2 : 2 + request[1]]) if request[1] < 120 else field(5, b'')"
    answer = f"field(1, b'no') if request[0] == 18 else field(4, b'{{}}') if request[-1] == 2 else {binary}"
    report = fuzz(probe.Small, 24, testee=command(f"framed({answer})"))
    assert report.compared["binary to JSON"] == report.compared["JSON to binary"] == 6
    groups = {group.way: group for group in report.groups}
    printing, reading = groups["binary to JSON"], groups["JSON to binary"]
    assert (printing.effect, printing.other, printing.json) == ("loss", "{}", None)
    assert len(json.loads(printing.java)) == 1 and "JsonFormat" in printing.reproducer
    assert (reading.json, reading.java, reading.other) == ("{}", "no bytes", "parse error: no")
    assert [x.cause for x in reading.by_field] == ["only Java accepts it, JSON to binary"]
    ranks = [
        (["rejection", "value", "loss", "spelling"].index(x.effect), -x.count)
        for x in report.groups
    ]
    assert ranks == sorted(ranks)


BINARY, INDEX = "InvalidProtocolBufferException", "IndexOutOfBoundsException"


@pytest.mark.parametrize(
    ("ours", "javas", "is_same"),
    [
        ((BINARY, "a"), (BINARY, "a"), True),
        ((BINARY, "a"), (BINARY, "b"), False),
        ((BINARY, None), (BINARY, ""), True),
        ((BINARY, "a"), ("ParseException", "a"), False),
        ((BINARY, "\ud800 é"), (BINARY, "? é"), True),
        ((BINARY, "é"), (BINARY, "?"), False),
        ((BINARY, "1: For input string: a\nb"), (BINARY, "1: empty String"), True),
        ((BINARY, "1: Illegal base64 a"), (BINARY, "2: Last unit"), False),
        ((INDEX, "a"), (f"Array{INDEX}", "b"), True),
        *(((x, "a"), (x, "b"), True) for x in (INDEX, f"Array{INDEX}", "ClassCastException")),
        (("NullPointerException", None), ("NullPointerException", "Cannot invoke a"), True),
        ((BINARY, "a"), ("NullPointerException", None), False),
    ],
)
def test_when_two_errors_are_the_same(probe, ours, javas, is_same):
    assert agree(Outcome(None, *ours), Outcome(None, *javas), probe.Small) is is_same


@pytest.mark.parametrize("text", ["go@1.2.3", " Go==v1.2.3", "go=1.2.3"])
def test_an_implementation_by_name(text):
    assert str(implementation_named(text)) == "go 1.2.3"
    for odd, words in (
        ("rust", "'rust' is none of python, go, protobuf-es, protobufjs."),
        ("go@1.2", "'go@1.2' needs a whole version, as in go@1.36.12."),
    ):
        with pytest.raises(ValueError) as caught:
            implementation_named(odd)
        assert str(caught.value) == words


@pytest.mark.parametrize(
    ("name", "file", "content", "command"),
    [
        ("python@1.2.3", "requirements.txt", "protobuf==1.2.3", "-m pip install --quiet --target library -r requirements.txt"),
        ("protobufjs@1.2.3", "package.json", '{"private":true,"dependencies":{"protobufjs":"1.2.3"}}', "install --ignore-scripts --no-audit --no-package-lock"),
        ("protobuf-es@1.2.3", "package.json", '{"private":true,"dependencies":{"@bufbuild/protobuf":"1.2.3"}}', "install --ignore-scripts --no-audit --no-package-lock"),
    ],
    ids=range(3),
)  # fmt: skip
def test_a_testee_is_built_once(probe, tmp_path, monkeypatch, name, file, content, command):
    ran = []
    monkeypatch.setattr(implementations, "cache_folder", lambda: tmp_path / "new")
    monkeypatch.setattr(implementations, "_run", lambda words, at: ran.append((words, at.name)))
    library, spec = implementation_named(name), probe.Small._layout.spec
    folder = library.folder_for(spec)
    assert library.folder_for(spec) == folder and list(folder.parent.iterdir()) == [folder]
    assert [(words[1:], place) for words, place in ran] == [(command.split(), "testee")]
    assert {x.name for x in folder.iterdir()} == {file, library.source, "schema.binpb"}
    assert "".join((folder / file).read_text().split()) == content


def test_a_tool_that_is_missing_or_fails_is_named(tmp_path):
    with pytest.raises(CannotRun, match=r"^This implementation needs `no-such` on the PATH\.$"):
        implementations._run(["no-such"], tmp_path)
    failing = [sys.executable, "-c", "print(*range(20), sep=chr(10)); exit(1)", *"abcd"]
    with pytest.raises(CannotRun) as caught:
        implementations._run(failing, tmp_path)
    first, *rest = str(caught.value).split("\n")
    assert (first, rest) == (f"`{' '.join(failing[:6])}` failed:", [*map(str, range(8, 20))])


def test_each_public_name_is_there():
    assert [name for name in conformance.__all__ if not hasattr(conformance, name)] == []
