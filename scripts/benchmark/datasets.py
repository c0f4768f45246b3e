"""The CPU time of whole processes on files of small `Example`s, beside plain loops."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from shim._runtime.api import descriptor_set
from shim.conformance._files.wrappings.frames import tfrecord
from shim.jvm import _jars
from shim.jvm._compiler import find_javac
from shim.org.tensorflow.proto import Example, Feature

RECORDS, DIFFERING, CONVERTED, SHARDS = 500_000, 20_000, 50_000, 4
HERE = Path(__file__).parent
SHIM = ["shim", "check", "--type", "Example"]
# A child's peak memory starts from its parent's, so a small process stands between.
STARTER = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def examples(count: int, differ: bool) -> bytes:
    """An id, a name and three floats. Each differing one has its features' field twice."""
    rng, records = Random(0), []
    for index in range(1000):
        features = {name: Feature.newBuilder() for name in ("id", "name", "scores")}
        features["id"].getInt64ListBuilder().addValue(rng.getrandbits(40))
        features["name"].getBytesListBuilder().addValue(f"user-{index}".encode())
        features["scores"].getFloatListBuilder().addAllValue([rng.random() for _ in range(3)])
        example = Example.newBuilder()
        example.getFeaturesBuilder().putAllFeature({k: v.build() for k, v in features.items()})
        records.append(tfrecord(example.build().toByteArray() + (b"\n\0" if differ else b"")))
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
        print(f"| {name} | {count:,} | {ratio:.1f} | {count / seconds:,.0f} | {peak} |", flush=True)


def checking(folder: Path, loop: list[object]) -> None:
    class_path = os.pathsep.join(map(str, [folder, *_jars.class_path("1.1.0")]))
    javac, data = Path(find_javac()), folder / "data.tfrecord"
    subprocess.run([javac, "-cp", class_path, "-d", folder, HERE / "PlainLoop.java"], check=True)
    java = [javac.with_name("java"), "-XX:+UseSerialGC", "-cp", class_path, "PlainLoop"]
    for differ, count in ((False, RECORDS), (False, 10 * RECORDS), (True, DIFFERING)):
        data.write_bytes(examples(count, differ))
        commands = {
            f"`_pb2` loop, all {'differ' if differ else 'identical'}": [*loop, "check", data],
            "Java loop": [*java, data],
            "`check --no-jvm`": [*SHIM, "--no-jvm", data],
            "`check`": [*SHIM, data],
        }
        rows(count, commands)


def converting(folder: Path, loop: list[object]) -> None:
    data, lines = folder / "data.tfrecord", folder / "data.jsonl"
    data.write_bytes(examples(CONVERTED, False))
    convert = ["shim", "convert", "--type", "Example", "--to"]
    for way, theirs, ours in (
        ("to", ["print", data], ["json", data, "-o", lines]),
        ("from", ["parse", lines], ["tfrecord", lines]),
    ):
        name = f"`json_format` loop, {way} JSON Lines"
        rows(CONVERTED, {name: [*loop, *theirs], "`convert`": [*convert, *ours]})


def scaling(folder: Path, loop: list[object]) -> None:
    for index in range(SHARDS):
        (folder / f"part-{index:05}-of-{SHARDS:05}").write_bytes(examples(RECORDS, False))
    counts, dataset = sorted({1, 2, os.cpu_count() or 1}), folder / f"part@{SHARDS}"
    rounds = [[measure(*SHIM, f"--jobs={n}", dataset)[1] for n in counts] for _ in range(3)]
    for index, jobs in enumerate(counts):
        rate = SHARDS * RECORDS / median(turns[index] for turns in rounds)
        gain = median(turns[0] / turns[index] for turns in rounds)
        print(f"--jobs {jobs}: {rate:,.0f} records a second of wall time, {gain:.1f} times one job")


def main(folder: Path, words: list[str]) -> None:
    os.environ.pop("PYTHONUNBUFFERED", None)  # it would slow the loops' output
    (schema := folder / "schema.binpb").write_bytes(
        descriptor_set(reversed(list(Example._layout.spec.file.with_imports())))
    )
    print("| Workload | Records | Times the loop | Records a second | Peak MB |")
    print("|---|--:|--:|--:|--:|")
    for part in (checking, converting, scaling):
        if not words or part.__name__ in words:
            part(folder, [sys.executable, HERE / "plain_loops.py", schema])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), sys.argv[1:])
