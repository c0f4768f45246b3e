"""A failure exits with 2 and costs no data, and files and signals work as in any Unix tool."""

import contextlib
import errno
import io
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import SAMPLES, python
from support.troubles import delimited

from shim import _output
from shim.conformance._check import runner

GRAPH = SAMPLES / "graph.pb"
TYPED = ["-t", "GraphDef"]
SHIM = [sys.executable, "-m", "shim"]


def errors_in(report):
    return [error.get("message") for error in ElementTree.parse(report).iter("error")]


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "in.pb", *TYPED, "--no-jvm", "--junit", "in.pb"],
        ["check", "in.pb", "--junit=link"],
        ["check", ".", *TYPED, "--no-jvm", "--junit", "in.pb"],
        ["check", "--junit", "in.pb", GRAPH, *TYPED, "--no-jvm"],
        ["check", "--junit", "in.pb"],
        ["diff", GRAPH, "./in.pb", *TYPED, "--junit", "hard"],
        ["convert", "in.pb", *TYPED, "--to", "text", "-o", "link"],
        ["convert", "in.pb", *TYPED, "--to", "java", "-o", "hard"],
        ["convert", GRAPH, *TYPED, "--descriptor-set", "in.pb", "--to", "hex", "-o", "in.pb"],
    ],
)
def test_no_output_is_an_input(run, arguments):
    Path("in.pb").write_bytes(GRAPH.read_bytes())
    os.symlink("in.pb", "link"), os.link("in.pb", "hard")
    result = run(*arguments)
    assert result.exit_code == 2 and "input" in result.stderr
    assert Path("in.pb").read_bytes() == GRAPH.read_bytes()


@pytest.mark.parametrize("rest", ["- -o in.pb < in.pb", "in.pb >> in.pb"])
def test_nor_by_redirection(save, rest):
    path = save(GRAPH.read_bytes(), "in.pb")
    command = f"{sys.executable} -m shim convert -t GraphDef --to hex {rest}"
    assert subprocess.run(command, shell=True, cwd=path.parent).returncode == 2
    assert path.read_bytes() == GRAPH.read_bytes()


def test_nor_an_import_or_a_file_that_was_meant_as_one(protoc, run):
    texts = {
        "a.proto": 'import "b.proto"; message A {}',
        "b.proto": "message B {}",
        "part-0": "name: 1",
    }
    for name, text in texts.items():
        Path(name).write_text(text)
    assert (
        run(
            "convert", GRAPH, "--proto", "a.proto", "-t", "A", "--to", "hex", "-o", "b.proto"
        ).exit_code
        == 2
    )
    assert run("check", "--junit", "part-0", GRAPH, *TYPED).exit_code == 2
    assert {name: Path(name).read_text() for name in texts} == texts


def test_a_report_in_the_checked_folder_is_no_input(run):
    Path("graph.pb").write_bytes(GRAPH.read_bytes())
    for _ in range(2):
        assert run("check", ".", *TYPED, "--no-jvm", "--junit", "report.xml").exit_code == 0


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (["nowhere.pb"], "does not exist"),
        (["--no-such"], "No such option"),
        (["-t", "X"], "No type"),
    ],
)
def test_a_failed_run_leaves_no_old_report(run, mistake, cause):
    passing = ["check", GRAPH, *TYPED, "--no-jvm", "--junit", "report.xml"]
    assert run(*passing).exit_code == 0 and errors_in("report.xml") == []
    assert run(*passing, *mistake).exit_code == 2 and cause in errors_in("report.xml")[0]


def test_our_own_bug_exits_with_2(run, monkeypatch):
    monkeypatch.setattr(runner, "Checking", lambda *arguments: 1 / 0)
    result = run("check", GRAPH, *TYPED, "--no-jvm", "--junit", "report.xml")
    assert (result.exit_code, result.stdout) == (2, "") and "shim itself failed" in result.stderr
    assert "ZeroDivisionError" in errors_in("report.xml")[0]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "arguments",
    [
        ["convert", GRAPH, *TYPED, "--to", "binary"],
        ["convert", GRAPH, *TYPED, "--to", "text", "-o", "old"],
        ["check", GRAPH, *TYPED, "--no-jvm", "--json"],
        ["api", "SaverDef"],
        ["--help"],
    ],
    ids=lambda arguments: f"{arguments[0]} {arguments[-1]}",
)
def test_a_full_disk(save, arguments, unbuffered):
    old = save("old", "old")
    with open(old.with_name("printed"), "wb") as printed:
        done = subprocess.run(
            [*SHIM, *arguments],
            stdout=printed,
            stderr=subprocess.PIPE,
            cwd=old.parent,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert done.returncode == 2 and done.stderr.endswith(b"File too large\n")
    assert old.read_text() == "old" and len(os.listdir(old.parent)) == 2


@pytest.mark.parametrize("redirection", [">>", "| cat >>"])
def test_writing_to_dev_stdout(save, redirection):
    log = save("before\n", "log")
    convert = f"echo 2005 | {sys.executable} -m shim convert - -t SaverDef --to text -o /dev/stdout"
    subprocess.run(f"({convert}; echo after) {redirection} {log}", shell=True, check=True)
    assert log.read_text() == "before\nmax_to_keep: 5\nafter\n"


def test_links_and_modes_survive(run):
    Path("out").write_text("old")
    os.chmod("out", 0o640), os.symlink("out", "link")
    for name in ("link", "hard"):
        assert (
            run(
                "convert",
                "-",
                "-t",
                "SaverDef",
                "--to",
                "hex",
                "-o",
                name,
                stdin=f'restore_op_name: "{name}"',
            ).exit_code
            == 0
        )
        assert bytes.fromhex(Path("out").read_text()).endswith(name.encode())
        os.path.exists("hard") or os.link("out", "hard")
    assert os.stat("out").st_mode & 0o777 == 0o640


def test_a_read_only_target_is_refused(save):
    code = """
import os, sys
from shim._cli.main import cli
convert = "convert in.hex -t SaverDef --to hex -o".split()
cli([*convert, os.devnull], standalone_mode=False)  # imports all, while it still may
if os.getuid() == 0:  # who may write any file
    os.chroot("."), os.setuid(65534)
cli([*convert, "out"])
"""
    out = save("old", "out")
    save("2005", "in.hex"), out.chmod(0o444), out.parent.chmod(0o777)
    done = python("-c", code, cwd=out.parent, check=False)
    assert (done.returncode, done.stderr) == (2, "error: out: Permission denied\n")
    assert out.read_text() == "old"


def test_ctrl_c_in_a_java_call(shim_java, tmp_path):
    code = """
from shim.conformance._sides import JavaSide
from shim._cli.main import main
from shim.jvm._machine import jdk_class

def parse(*arguments):
    sleep = jdk_class("java.lang.Thread").sleep
    print("calling", flush=True)
    sleep(600_000)

JavaSide.parse = parse
main()
"""
    command = [sys.executable, "-c", code, "check", GRAPH, *TYPED, "--junit", tmp_path / "j.xml"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a test's runner may ignore it
    ) as process:
        try:
            assert process.stdout.readline() == b"calling\n"
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), 130)
        finally:
            process.kill()
    assert errors_in(tmp_path / "j.xml") == ["the run did not finish"]


def test_two_generate_runs_into_one_folder(protoc, tmp_path):
    code = """
import time
from shim._codegen import packages
from shim._cli.main import main

render = packages.render
packages.render = lambda files: (time.sleep(1), render(files))[1]  # between reading and writing
main()
"""
    runs = []
    for name in ("Order", "Item"):
        (tmp_path / f"{name}s.proto").write_text(
            f'syntax = "proto3"; package shop; message {name} {{}}'
        )
        command = [sys.executable, "-c", code, "generate", f"{name}s.proto", "-o", "out"]
        runs.append(subprocess.Popen(command, cwd=tmp_path))
    assert [run.wait() for run in runs] == [0, 0]
    assert python("-c", "from shop import Orders, Items", cwd=tmp_path / "out").returncode == 0


@pytest.mark.parametrize("old", [b"old", b"old" * 2000], ids=["shorter", "longer"])
def test_a_full_disk_spares_an_output_that_has_a_hard_link(run, monkeypatch, old):
    class Full(io.FileIO):
        """Takes 2,000 bytes, and then only what puts the old ones back."""

        room = 2000

        def write(self, data):
            if data not in old:
                if not self.room:
                    raise OSError(errno.ENOSPC, "No space left on device")
                data, self.room = data[: self.room], max(self.room - len(data), 0)
            return super().write(data)

    Path("out").write_bytes(old)
    os.link("out", "hard")
    monkeypatch.setattr(_output, "open", lambda path, mode, **_: Full(path, mode), raising=False)
    result = run("convert", GRAPH, *TYPED, "--to", "text", "-o", "out")
    assert (result.exit_code, result.stderr) == (2, "error: out: No space left on device\n")
    assert Path("out").read_bytes() == Path("hard").read_bytes() == old


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_scratch_file(save, number):
    old = save("old", "out")
    command = [*SHIM, "convert", "-", *TYPED, "--format", "delimited", "--to", "hex", "-o", old]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        while len(os.listdir(old.parent)) < 2:
            process.stdin.write(delimited(GRAPH.read_bytes()) * 20)
        process.send_signal(number)
        assert process.wait(60) == 128 + number
        with contextlib.suppress(BrokenPipeError):
            process.stdin.close()
    assert (os.listdir(old.parent), old.read_text()) == (["out"], "old")
