"""Many records and many files: in batches, in processes, on a cluster and behind a URL."""

import gzip
import json
import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from support import python
from support.jars import built
from support.troubles import delimited, grpc, tfrecord

import shim
from shim import DebugTensorWatch as Watch
from shim._cli import progress
from shim._runtime.api import oddities_of_each
from shim.conformance import MessageFile, check_dataset, check_file, vectors
from shim.conformance._files import glancing, workers
from shim.conformance._files.names import type_from_name
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._files.workers import Processes
from shim.conformance._generate.messages import random_message
from shim.conformance._sides.java import JavaSide
from shim.jvm._batches import Rewriter

EXPLICIT_ZERO = bytes.fromhex("1000")  # output_slot, which Java leaves out


def watch(number):
    return Watch.newBuilder().setNodeName(f"n{number}").build().toByteArray()


def as_batch(*records):
    return b"".join(b"\n" + delimited(record) for record in records)


@pytest.fixture
def shards(run):
    """Four of 50 records each. The last record of each has a zero that Java would not write."""
    os.mkdir("data")
    for shard in range(4):
        records = [watch(shard * 50 + n) + (EXPLICIT_ZERO if n == 49 else b"") for n in range(50)]
        Path(f"data/t.tfrecord-{shard:05}-of-00004").write_bytes(b"".join(map(tfrecord, records)))
    Path("data/_SUCCESS").touch()
    return sorted(map(str, Path("data").glob("t.*")))


@pytest.fixture
def check(run):
    return lambda *arguments: run("check", "-t", "DebugTensorWatch", "--no-jvm", *arguments)


@pytest.mark.parametrize(
    ("name", "frame", "file"),
    [
        ("Plain", tfrecord, "a.tfrecord"),
        ("Maps", delimited, "a.delimited"),
        ("Closed", grpc, "a"),
        ("Lists", tfrecord, "a.tfrecord.gz"),
    ],
)
def test_batches_give_the_verdicts_of_one_by_one(
    shim_java, zoo, tmp_path, monkeypatch, name, frame, file
):
    cls, rng = zoo[name], Random(name)
    odd = [vector.input for vector in vectors(cls, 40, 1)]
    sound = [random_message(cls, rng, 2).toByteArray() for _ in range(40)]
    frames = [frame(rng.choice(odd if rng.random() < 0.03 else sound)) for _ in range(900)]
    if frame is tfrecord:
        frames[500] = frames[500][:-1] + bytes([frames[500][-1] ^ 1])
    data = b"".join(frames) + frames[0][:3]
    (path := tmp_path / file).write_bytes(gzip.compress(data) if file.endswith("gz") else data)
    seen = []
    original = Rewriter.writes
    monkeypatch.setattr(Rewriter, "writes", lambda *a: seen.append(a[2]) or original(*a))
    fast = check_file(path, cls).to_json()
    monkeypatch.setattr(MessageFile, "_batches", MessageFile._pieces)
    assert fast == check_file(path, cls).to_json()
    assert sum(seen) > 300 and max(seen) > 8 and sum(fast["counts"].values()) > 900


def test_java_itself_reads_each_record_of_a_batch(shim_java, tmp_path, monkeypatch):
    rewriter = JavaSide(ShimSide(Watch)).rewriter
    assert rewriter.writes(batch := as_batch(watch(1), b"", watch(2)), 3, batch)
    assert rewriter.writes(as_batch(watch(1), EXPLICIT_ZERO, watch(2)), 3, batch)
    for odd in (EXPLICIT_ZERO, b"\xff", bytes.fromhex("1001") + watch(1)):
        assert not rewriter.writes(batch := as_batch(watch(1), odd, watch(2)), 3, batch)
    monkeypatch.setattr(glancing, "oddities_of_each", lambda _, some, __: [0] * len(some))
    records = [watch(n) + (EXPLICIT_ZERO if n == 9000 else b"") for n in range(30_000)]
    (path := tmp_path / "a.tfrecord").write_bytes(b"".join(map(tfrecord, records)))
    assert [finding.record for finding in check_file(path, Watch).findings] == [9000]


def test_a_batch_is_not_proven_where_one_message_would_not_be(shim_java, tmp_path, protoc):
    (source := tmp_path / "n.proto").write_text(
        "message N { optional N n = 1; required bool b = 2; }"
    )
    cls, data = shim.load(source).N, b"\x10\x01"
    masks = oddities_of_each(cls._layout, [data] * 9 + [b""], ShimSide(cls).extensions)
    assert list(map(bool, masks)) == [False] * 9 + [True]
    nested = [data := as_batch(data) + b"\x10\x01" for _ in range(101)]
    (path := tmp_path / "a.tfrecord").write_bytes(
        b"".join(map(tfrecord, nested[:1] * 6000 + nested))
    )
    report = check_file(path, cls, jvm=False)
    rejected = [shim.conformance.check(record, cls).verdict for record in nested[-3:]].count(
        "rejected"
    )
    assert report.counts == {"identical": 6101 - rejected, "rejected": rejected} and rejected == 1


def test_progress_is_still_called_before_each_record(shards):
    calls = []
    check_file(shards[0], Watch, jvm=False, progress=calls.append)
    assert len(calls) == 50


def test_differences_are_grouped_however_many_there_are(run, save):
    nodes = (as_batch(bytes([0x0A, 1, 97 + n % 26]), b"\x12\0") for n in range(400))
    path = save(b"".join(map(tfrecord, nodes)), "a.tfrecord")
    report = json.loads(run("check", path, "-t", "GraphDef", "--no-jvm", "--json").stdout)
    [group] = report["groups"]
    assert (group["field"], group["count"], len(report["files"][0]["findings"])) == (
        "node[].op",
        400,
        100,
    )
    assert [place["record"] for place in group["places"]] == [0, 1, 2]
    assert "400 x node[].op: " in run("check", path, "-t", "GraphDef", "--no-jvm").stdout


@pytest.mark.parametrize(
    "spec", ["data", "data/t.*", "data/**/*-of-*", "data/t.tfrecord@4", "data/t.tfrecord@*"]
)
def test_each_way_to_name_a_dataset_and_its_gap(shards, check, run, spec):
    result = check(spec)
    assert (result.exit_code, result.stdout) == (1, check(*shards).stdout)
    assert (
        "In all 4 files, 200 messages: 196 identical, 4 equivalent\n"
        "spelling: 4 x explicit default, in 4 files\n  in output_slot"
    ) in result.stdout
    os.remove(shards[2])
    result = check(spec, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, sum(report["counts"].values())) == (2, 150)
    assert report["errors"] == [{"path": shards[2], "reason": "this shard is missing"}]
    for command in (["convert", spec, "--to", "json"], ["diff", spec, spec]):
        result = run(*command, "-t", "DebugTensorWatch")
        assert (result.exit_code, result.stdout) == (2, "")
        assert f"{shards[2]}: this shard is missing" in result.stderr


def test_some_shards_may_be_picked_but_a_shell_hides_no_gap(shards, check):
    assert check(*shards[:2]).exit_code == 1
    os.remove(shards.pop())
    assert (check(shards[0]).exit_code, check(*shards).exit_code) == (1, 2)
    assert "data/x*: no file matches it" in check("data/x*").stderr
    assert "and so are all others" in check("data/x@3").stderr


def test_shards_may_count_from_one_and_few_gaps_are_named(run, save):
    def reasons(spec):
        return [tuple(each.values()) for each in check_dataset(spec, Watch, jvm=False).errors]

    for name in ("a-00001-of-00002", "a-00002-of-00002", "b-00000-of-00300", "c@2"):
        save(tfrecord(watch(0)), name)
    assert reasons("a-*") == reasons("c@2") == []
    assert reasons(["a-00001-of-00002", "b-*"]) == reasons("b-*")
    *first, last = reasons("b-*")
    assert (
        first[0] == ("b-00001-of-00300", "this shard is missing")
        and len({x[1] for x in first}) == 1
    )
    assert last[1] == "this shard is missing, and so are later ones"
    assert reasons("a@0") == [("a@0", "a dataset has 1 to 1,000,000 shards")]


@pytest.mark.parametrize(
    ("name", "type"),
    [
        ("saved_model.pb", "SavedModel"),
        ("saved_model.pbtxt.gz", "SavedModel"),
        ("model.ckpt.meta", "MetaGraphDef"),
        ("fingerprint.pb", "FingerprintDef"),
        ("tfdbg_events.1.host.graphs", "DebugEvent"),
        ("events.out.tfevents.1.host", "Event"),
    ],
)
def test_tensorflows_own_names_tell_the_type(name, type):
    assert type_from_name(f"run/{name}") == f"tensorflow.{type}"


def test_convert_and_diff_take_the_records_in_order(shards, run):
    typed = ["-t", "DebugTensorWatch"]
    assert run("convert", "data", *typed, "--to", "delimited", "-o", "all.delimited").exit_code == 0
    assert Path("all.delimited").read_bytes() == b"".join(delimited(watch(n)) for n in range(200))
    report = json.loads(run("diff", "data/t.*", "all.delimited", *typed, "--json").stdout)
    assert (report["verdict"], report["only_order_differs"]) == ("equivalent", False)
    assert [(f["path"], f["record"]) for f in report["findings"]] == [(path, 49) for path in shards]
    for numbers, is_said in (
        ([*range(1, 200), 0], True),
        ([*range(1, 200), 1], False),
        (range(199), False),
    ):
        Path("b.delimited").write_bytes(b"".join(delimited(watch(n)) for n in numbers))
        result = run("diff", "data", "b.delimited", *typed)
        assert (result.exit_code, "Only the order differs" in result.stdout) == (1, is_said)
    assert (
        "is an input too" in run("convert", "data", *typed, "--to", "json", "-o", shards[3]).stderr
    )
    Path(shards[1]).write_bytes(tfrecord(b"\xff"))
    result = run("convert", "data", *typed, "--to", "json", "-o", "all.jsonl")
    assert (result.exit_code, os.path.exists("all.jsonl")) == (1, False)
    assert f"in {shards[1]}, record 0" in result.stderr


@pytest.mark.parametrize("options", [[], ["--json", "--release", "1.1.0", "--release", "0.5.0"]])
def test_jobs_give_the_same_report(shards, check, options):
    Path(shards[1]).write_bytes(Path(shards[1]).read_bytes()[:-2])
    one, two = check("data", *options), check("data", "--jobs", "2", *options)
    assert (two.exit_code, two.stdout, two.stderr) == (one.exit_code, one.stdout, one.stderr)
    assert "cut short" in one.stdout


def test_the_users_jar_answers_in_a_worker_too(shim_java, protoc, tmp_path):
    cls = shim.load(
        built(tmp_path, 'syntax = "proto3"; message InWorker { double d = 1; }', "3.18")
    ).InWorker
    (path := tmp_path / "a.binpb").write_bytes(bytes.fromhex("090000000000000080"))
    with Processes(1) as processes:
        report = check_dataset(path, cls, executor=processes)
    assert report.to_json() == check_dataset(path, cls).to_json()
    assert report.files[0].java.jars


def test_a_worker_that_dies_costs_only_its_file(shards):
    class Unlucky(Processes):
        def submit(self, task, found, executor):
            return (
                super().submit(os._exit, 1)
                if found.path == shards[1]
                else super().submit(task, found, executor)
            )

    with Unlucky(1) as processes:
        report = check_dataset("data", Watch, jvm=False, executor=processes)
    assert [each.path for each in report.files] == [shards[0], *shards[2:]]
    assert (report.verdict, [error["path"] for error in report.errors]) == ("rejected", [shards[1]])
    with ThreadPoolExecutor(2) as threads:
        assert check_dataset("data", Watch, jvm=False, executor=threads).counts.total() == 200


def test_a_killed_workers_file_is_checked_again(shards):
    def kill(report):
        if not killed:
            killed.extend(multiprocessing.active_children())
            killed[0].kill()

    killed = []
    Path(shards[1]).write_bytes(tfrecord(watch(1) + EXPLICIT_ZERO) * 3000)
    with Processes(1) as processes:
        report = check_dataset("data", Watch, jvm=False, executor=processes, progress=kill)
    assert (report.errors, report.counts.total(), killed[0].is_alive()) == ([], 3150, False)


@pytest.mark.unix
def test_a_dask_cluster_with_no_workers_gets_a_message(shards, check, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "WAIT_FOR_WORKERS", 1)
    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs={"dashboard": False}
    ) as cluster:
        result = check("data", "--scheduler", cluster.scheduler_address)
    assert result.exit_code == 2 and "no workers" in result.stderr


def test_a_dask_cluster_counts_each_record_once_though_a_worker_is_killed(run, protoc, save):
    from distributed import Client, LocalCluster

    cls = shim.load(
        source := save('syntax = "proto3"; message OnCluster { string s = 1; }', "c.proto")
    ).OnCluster
    for shard in range(12):
        records = (tfrecord(watch(n) + b"\n\0" * (n % 10 == 0)) for n in range(1500 + shard))
        save(b"".join(records), f"t.tfrecord-{shard:05}-of-00012")
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False},
    }
    with (
        LocalCluster(2, 1, worker_dashboard_address="127.0.0.1:0", **options) as cluster,
        Client(cluster) as client,
    ):
        victims, waiting = list(client.run(os.getpid).values())[:1], []

        def kill(report):
            if victims:
                waiting.append(sum(map(len, client.processing().values())))
                os.kill(victims.pop(), signal.SIGKILL)

        report = check_dataset(
            "t.tfrecord@12", cls, jvm=False, executor=client.get_executor(), progress=kill
        )
        command = [
            "check",
            "t.tfrecord-0000[01]*",
            "--proto",
            source,
            "-t",
            "OnCluster",
            "--no-jvm",
            "--json",
        ]
        assert (
            run(*command, "--scheduler", cluster.scheduler_address).stdout == run(*command).stdout
        )
    assert waiting[0] > 0
    assert [each.counts.total() for each in report.files] == [1500 + shard for shard in range(12)]
    assert report.errors == []


def test_progress_shows_bytes_rate_and_time_left(shards, monkeypatch):
    drawn = []
    monkeypatch.setattr(progress.Meter, "draw", lambda self, *arguments: drawn.append(arguments))
    monkeypatch.setattr(progress.Meter, "is_due", True)
    progress.Meter(4000).add_file("a", 1000, 50)
    [(label, done, total, note)] = drawn
    assert (label, done, total) == ("a", 1000, 4000)
    assert note.startswith("1.0 kB of 4.0 kB, ") and note.endswith(" records/s, 0:00:00 left")


SENDER = """
import sys, cloudpickle, shim
s = shim.load(sys.argv[1])
Parcel, Size, parser, sample = s.Parcel, s.Size, s.Parcel.parser(), s.Parcel.newBuilder().setName("a").build()
def work(data):
    builder = Parcel.Builder.clone(parser.parseFrom(data).toBuilder()).setSize(Size.LARGE).setLid(Parcel.Lid.newBuilder())
    return builder.mergeFrom(sample).build().toByteArray().hex(), type(sample) is Parcel
sys.stdout.buffer.write(cloudpickle.dumps((work, Parcel.parseFrom, Parcel.getName, Size.LARGE, s.Parcel.Lid)))
"""
RECEIVER = """
import pickle, sys
from shim._loading import loading
built, pool_of = [], loading.pool_of
loading.pool_of = lambda *arguments: built.append(1) or pool_of(*arguments)
data = open(sys.argv[1], "rb").read()
(work, parse, name_of, large, lid), again = pickle.loads(data), pickle.loads(data)
print(*work(b""), name_of(parse(b"\\n\\x01b")), large is again[3], lid is again[4], len(built))
"""


def test_a_loaded_schema_travels_to_a_worker_that_has_never_seen_it(protoc, save):
    import subprocess
    import sys

    schema = 'syntax = "proto3"; package post; enum Size { SMALL = 0; LARGE = 1; } message Parcel { string name = 1; Size size = 2; message Lid {} Lid lid = 3; }'
    sent = subprocess.run(
        [sys.executable, "-c", SENDER, source := save(schema, "p.proto")], capture_output=True
    )
    assert sent.returncode == 0, sent.stderr.decode()
    source.unlink()
    assert python("-c", RECEIVER, save(sent.stdout)).stdout == "0a016110011a00 True b True True 1\n"
