"""The batches of one file go to workers, and each command says what it says alone."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from support.troubles import tfrecord

import shim
from shim.conformance import MessageFile, check_dataset, compat, convert_file, diff_files
from shim.conformance._files import Processes, message_file, workers
from shim.conformance._generate.mutations import random_input
from shim.org.tensorflow.proto import NodeDef


class Counted(ThreadPoolExecutor):
    tasks = 0

    def submit(self, *arguments):
        self.tasks += 1
        return super().submit(*arguments)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(message_file, "_BATCH_RECORDS", 400)
    monkeypatch.setattr(message_file, "BATCH_BYTES", 1 << 16)
    monkeypatch.setattr(workers, "LARGE_FILE", 0)


def written(name, records):
    Path(name).write_bytes(b"".join(map(tfrecord, records)))
    return name


def mixed(cls, count=2500):
    rng = Random(cls.__qualname__)
    return [random_input(cls._layout, rng)[1] for _ in range(count)]


def one_by_one(monkeypatch):
    monkeypatch.setattr(MessageFile, "_batches", MessageFile._pieces)


@pytest.mark.parametrize("name", ["Plain", "Maps", "Closed", "Lists"])
def test_check(shim_java, zoo, monkeypatch, name):
    path = written("a.tfrecord", mixed(zoo[name]))
    with Counted(2) as threads:
        shared = check_dataset(path, zoo[name], executor=threads).to_json()
    assert threads.tasks > 1 and min(shared["counts"][v] for v in ("equivalent", "rejected")) > 200
    one_by_one(monkeypatch)
    assert shared == check_dataset(path, zoo[name]).to_json()


@pytest.mark.parametrize("name", ["Maps", "Lists"])
def test_diff(zoo, monkeypatch, name):
    cls, records = zoo[name], mixed(zoo[name])

    def respelt(index, data):
        try:
            return cls.parseFrom(data)._bytes(index % 2) if index % 50 else b""
        except ValueError:
            return data

    others = [respelt(*each) for each in enumerate(records)]
    Path("b").mkdir()
    written("b/0.tfrecord", others[:777]), written("b/1.tfrecord", others[777:-3])
    with Counted(2) as threads:
        shared = diff_files(written("a.tfrecord", records), "b", cls, executor=threads).to_json()
    assert threads.tasks > 1 and len(shared["counts"]) == 4 and shared["counts"]["equivalent"] > 300
    one_by_one(monkeypatch)
    assert shared == diff_files("a.tfrecord", "b", cls).to_json()


def nodes(count):
    return [NodeDef.newBuilder().setName(f"n{n}").build().toByteArray() for n in range(count)]


@pytest.mark.slow
def test_convert_keeps_the_order_and_names_the_first_loss():
    records = nodes(30_000)
    with Processes(2) as processes:
        convert_file(written("a.tfrecord", records), NodeDef, "json", "a.jsonl", executor=processes)
        lines = Path("a.jsonl").read_text().splitlines()
        assert [json.loads(line)["name"] for line in lines] == [f"n{n}" for n in range(30_000)]
        convert_file("a.jsonl", NodeDef, "tfrecord", "b.tfrecord", executor=processes)
        assert Path("b.tfrecord").read_bytes() == Path("a.tfrecord").read_bytes()
        records[20_000] += b"\xc0\x3e\x01"
        records[29_000] = b"\xff"
        with pytest.raises(ValueError, match="record 20000 .* data would be lost"):
            convert_file(
                written("a.tfrecord", records), NodeDef, "json", "c.jsonl", executor=processes
            )
    assert not Path("c.jsonl").exists()


def test_compat(protoc, monkeypatch):
    for name, type in (("old", "int64"), ("new", "int32")):
        Path(f"{name}.proto").write_text(f'syntax = "proto3"; message M {{ {type} n = 1; }}')
    old, new = shim.load("old.proto").M, shim.load("new.proto").M
    numbers = [n << 31 * (n % 10 == 7) for n in range(20_000)]
    path = written("a.tfrecord", (old.newBuilder().setN(n).build().toByteArray() for n in numbers))
    with Counted(2) as threads:
        shared = compat(old, new, path, jvm=False, executor=threads).to_json()
    assert threads.tasks > 1 and shared["changes"][0]["records"] == 2000
    one_by_one(monkeypatch)
    assert shared == compat(old, new, path, jvm=False).to_json()


@pytest.mark.slow
@pytest.mark.parametrize("command", [["check", "--no-jvm"], ["diff", "a.tfrecord"]])
def test_jobs_on_the_command_line(run, command):
    records = [data + b"\x12\0" * (n % 3 == 0) for n, data in enumerate(nodes(9000))]
    written("a.tfrecord", nodes(9000)), written("b.tfrecord", records)
    alone, shared = (run(*command, "b.tfrecord", "-t", "NodeDef", "-j", n) for n in (1, 2))
    assert (shared.exit_code, shared.stdout) == (1, alone.stdout) and "3,000" in alone.stdout
