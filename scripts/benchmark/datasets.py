"""The CPU time of whole processes on files of small `Example`s, beside plain loops."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from libraries import Shim

from shim._runtime.api import descriptor_set
from shim.conformance._files.wrappings.frames import tfrecord
from shim.jvm import _jars
from shim.jvm._compiler import find_javac
from shim.org.tensorflow.proto import Example, Feature

RECORDS, DIFFERING, CONVERTED, SHARDS = 500_000, 200_000, 50_000, 4
# What each record has after its own bytes: its one field again, or one of a newer schema.
ENDINGS = {"identical": b"", "differ": b"\n\0", "have a newer field": b"\x48\x01"}
HERE = Path(__file__).parent
SHIM = ["shim", "check", "--type", "Example"]
# A child's peak memory starts from its parent's, so a small process stands between.
STARTER = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def examples(count: int, ending: bytes = b"", order: int = 1) -> bytes:
    """An id, a name and three floats, or with an `order` of -1 the reverse."""
    rng, records = Random(0), []
    for index in range(1000):
        features = {name: Feature.newBuilder() for name in ("id", "name", "scores")[::order]}
        features["id"].getInt64ListBuilder().addValue(rng.getrandbits(40))
        features["name"].getBytesListBuilder().addValue(f"user-{index}".encode())
        features["scores"].getFloatListBuilder().addAllValue([rng.random() for _ in range(3)])
        example = Example.newBuilder()
        example.getFeaturesBuilder().putAllFeature({k: v.build() for k, v in features.items()})
        records.append(tfrecord(example.build().toByteArray() + ending))
    return b"".join(records) * (count // 1000)


def measure(*command: object) -> tuple[float, float, int]:
    """CPU seconds with its children's, wall seconds, and peak MB."""
    start = time.perf_counter()
    starter = [sys.executable, "-S", "-c", STARTER, *map(str, command)]
    status, seconds, peak = subprocess.check_output(starter).split()
    if int(status) > 1:
        sys.exit(f"{command} failed")
    return float(seconds), time.perf_counter() - start, int(peak) >> 10


def rows(count: int, commands: dict[str, list[object]]) -> None:
    """They take turns, and the ratio is the median of those to the first within a round."""
    rounds = [[measure(*c) for c in commands.values()] for _ in range(1 if count > RECORDS else 3)]
    for index, name in enumerate(commands):
        ratio = median(turns[index][0] / turns[0][0] for turns in rounds)
        seconds, _, peak = map(median, zip(*(turns[index] for turns in rounds), strict=True))
        print(f"| {name} | {count:,} | {ratio:.1f} | {seconds:.1f} | {peak} |", flush=True)


def checking(folder: Path, loop: list[object]) -> None:
    class_path = os.pathsep.join(map(str, [folder, *_jars.class_path("1.1.0")]))
    javac, data = Path(find_javac()), folder / "data.tfrecord"
    subprocess.run([javac, "-cp", class_path, "-d", folder, HERE / "PlainLoop.java"], check=True)
    java = [javac.with_name("java"), "-XX:+UseSerialGC", "-cp", class_path, "PlainLoop"]
    for kind, count in (
        *zip(ENDINGS, (RECORDS, DIFFERING, DIFFERING), strict=True),
        ("identical", 10 * RECORDS),
    ):
        data.write_bytes(examples(count, ENDINGS[kind]))
        commands = {
            f"`_pb2` loop, all {kind}": [*loop, "check", data],
            "Java loop": [*java, data],
            "`check --no-jvm`": [*SHIM, "--no-jvm", data],
            "`check`": [*SHIM, data],
        }
        rows(count, commands)


def comparing(folder: Path, loop: list[object]) -> None:
    a, b = folder / "a.tfrecord", folder / "b.tfrecord"
    for path, order in ((a, 1), (b, -1)):
        path.write_bytes(examples(DIFFERING, order=order))
    diff = ["shim", "diff", "--type", "Example", a]
    commands = {
        "`_pb2` loop over one side": [*loop, "check", a],
        "`diff`, identical": [*diff, a],
        "`diff`, in map order": [*diff, b],
    }
    rows(DIFFERING, commands)


def diagnosing(folder: Path, loop: list[object]) -> None:
    """A graph that is cut short, and one with a byte that is no UTF-8 in its last node."""
    graph, check = Shim().graph(), ["shim", "check", "--no-jvm", "--type", "GraphDef"]
    for megabytes in (12, 120):
        whole = graph * round(megabytes * 1e6 / len(graph))
        at = whole.rindex(b"MatMul")
        files = {
            "whole": whole,
            "cut": whole[:-7],
            "corrupt": whole[:at] + b"\xff" + whole[at + 1 :],
        }
        for name, content in files.items():
            (folder / f"{name}.pb").write_bytes(content)
        rows(1, {f"`check`, {megabytes} MB, {x}": [*check, folder / f"{x}.pb"] for x in files})


def converting(folder: Path, loop: list[object]) -> None:
    data, lines = folder / "data.tfrecord", folder / "data.jsonl"
    data.write_bytes(examples(CONVERTED))
    convert = ["shim", "convert", "--type", "Example", "--to"]
    for way, theirs, ours in (
        ("to", ["print", data], ["json", data, "-o", lines]),
        ("from", ["parse", lines], ["tfrecord", lines]),
    ):
        name = f"`json_format` loop, {way} JSON Lines"
        rows(CONVERTED, {name: [*loop, *theirs], "`convert`": [*convert, *ours]})


def scaling(folder: Path, loop: list[object]) -> None:
    for index in range(SHARDS):
        (folder / f"part-{index:05}-of-{SHARDS:05}").write_bytes(examples(RECORDS))
    (whole := folder / "whole.tfrecord").write_bytes(examples(SHARDS * RECORDS))
    (odd := folder / "odd.tfrecord").write_bytes(examples(RECORDS, ENDINGS["differ"]))
    commands: dict[str, list[object]] = {
        "check, shards": [*SHIM, folder / f"part@{SHARDS}"],
        "check, one file": [*SHIM, whole],
        "check, one file that differs": [*SHIM, odd],
        "convert to JSON": ["shim", "convert", "-t", "Example", odd, "--to", "json"],
    }
    counts = sorted({1, 2, os.cpu_count() or 1})
    for name, command in commands.items():
        rounds = [[measure(*command, f"--jobs={n}")[1] for n in counts] for _ in range(3)]
        for index, jobs in enumerate(counts[1:], 1):
            gain = median(turns[0] / turns[index] for turns in rounds)
            print(f"{name}: --jobs {jobs} is {gain:.1f} times as fast as one job", flush=True)


def main(folder: Path, words: list[str]) -> None:
    os.environ.pop("PYTHONUNBUFFERED", None)  # it would slow the loops' output
    (schema := folder / "schema.binpb").write_bytes(
        descriptor_set(reversed(list(Example._layout.spec.file.with_imports())))
    )
    print("| Workload | Records | Times the loop | Seconds | Peak MB |")
    print("|---|--:|--:|--:|--:|")
    for part in (checking, comparing, diagnosing, converting, scaling):
        if not words or part.__name__ in words:
            part(folder, [sys.executable, HERE / "plain_loops.py", schema])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), sys.argv[1:])
