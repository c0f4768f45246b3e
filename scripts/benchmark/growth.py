"""Time and memory at the usual size and at ten times it. In line with the input means about 10."""

import gzip
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from libraries import Shim
from measuring import cpu_seconds, memory

from shim.com.google.protobuf import ByteString, TextFormat
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance import check_file
from shim.conformance._files.wrappings.frames import tfrecord
from shim.conformance._generate.mutations import delimited
from shim.java.io import IOException
from shim.org.tensorflow import framework, proto

Job = Callable[[], object]
MB = 10**6


def rewrite(cls: Any, data: bytes, read: Callable[[Any], object] = hash) -> Job:
    """Parses, reads every field (as hashing does), copies and serializes."""

    def job() -> None:
        read(message := cls.parseFrom(data))
        message.toBuilder().build().toByteArray()

    return job


def deep(size: int) -> Job:
    data = delimited(13, b"x" * size)
    for level in range(100):
        data = delimited(51 if level % 2 else 1, data)
    return rewrite(proto.Struct.StructuredValue, data)


def concat(count: int) -> None:
    joined = ByteString.EMPTY
    for _ in range(count):
        joined = joined.concat(b"0123456789")
    bytes(joined)


def parse(syntax: str, text: str) -> Job:
    def job() -> None:
        try:
            (TextFormat if syntax == "text" else JsonFormat.parser()).merge(
                text, proto.AttrValue.newBuilder()
            )
        except IOException as error:
            assert "9999" in str(error)  # a number that is too large

    return job


def records(size: int, folder: str, jvm: bool) -> Job:
    record, path = tfrecord(Shim().example()), Path(folder, "records")
    with open(path, "wb") if jvm else gzip.open(path, "wb", 1) as file:
        for _ in range(size // len(record)):
            file.write(record)
    return lambda: check_file(path, proto.Example, jvm=jvm)


def entries(count: int) -> bytes:
    return b"".join(delimited(1, delimited(1, b"%d" % n) + b"\x10\x01") for n in range(count))


# By title: the usual size, and what makes the job for a size.
CASES: dict[str, tuple[int, Callable[..., Job]]] = {
    "A graph, nodes": (20_000, lambda n: rewrite(proto.GraphDef, Shim().graph(1000) * (n // 1000))),
    "One packed field, values": (
        10**6,
        lambda n: rewrite(proto.Int64List, delimited(1, b"\xac\x02" * n)),
    ),
    "A map, entries": (100_000, lambda n: rewrite(proto.ConfigProto, entries(n))),
    "Unknown fields": (
        100_000,
        lambda n: rewrite(proto.SaverDef, b"\xc8\x3e\x01\xc0\x3e\x02" * (n // 2)),
    ),
    "One sub-message, parts": (
        20_000,
        lambda n: rewrite(proto.GraphDef, delimited(4, b"\x18\x01") * n),
    ),
    "The same in 0.5.0": (
        20_000,
        lambda n: rewrite(framework.GraphDef, delimited(4, b"\x18\x01") * n),
    ),
    "A oneof, switches": (
        20_000,
        lambda n: rewrite(proto.AttrValue, (delimited(1, b"\x18\x01") + b"\x18\x01") * (n // 2)),
    ),
    "A payload 100 levels deep, bytes": (10 * MB, deep),
    "`ByteString.concat`, calls": (100_000, lambda n: lambda: concat(n)),
    "A string in text, escapes": (10**6, lambda n: parse("text", 's: "' + "\\377" * n + '"')),
    "A number in text, digits": (10**6, lambda n: parse("text", f"f: 1.{'9' * n} i: {'9' * n}")),
    "A string in JSON, escapes": (
        10**6,
        lambda n: parse("json", '{placeholder: "' + "\\u00e9" * n + '"}'),
    ),
    "A number in JSON, digits": (
        10**6,
        lambda n: parse("json", f'{{"f": 1.{"9" * n}, "i": {"9" * n}}}'),
    ),
    "`TensorProto` content, bytes": (
        50 * MB,
        lambda n: rewrite(proto.TensorProto, delimited(4, b"x" * n), type),
    ),
    "`check` of TFRecords, bytes": (100 * MB, lambda n, folder: records(n, folder, jvm=True)),
    "The same gzipped, with `--no-jvm`": (
        100 * MB,
        lambda n, folder: records(n, folder, jvm=False),
    ),
}


def measure(title: str, size: int) -> tuple[float, float]:
    """CPU seconds, and the MB that the job adds to what its input takes."""
    usual, make = CASES[title]
    with tempfile.TemporaryDirectory() as folder:
        extra = [folder] * (make.__code__.co_argcount - 1)
        make(max(usual // 1000, 1000), *extra)()  # makes the classes, and starts any JVM
        job = make(size, *extra)
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
        before = memory("VmRSS")
        return cpu_seconds(job), memory() - before


def in_process(*arguments: str) -> Any:
    """Measures in a new process, whose memory is the job's alone."""
    command = [sys.executable, __file__, "--measure", *arguments]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main(words: list[str]) -> None:
    print("| Input | Size | Seconds | At 10x | Added MB | At 10x |\n|---|--:|--:|--:|--:|--:|")
    for title, (size, _) in CASES.items():
        if not words or any(word in title for word in words):
            (t1, m1), (t10, m10) = (in_process(title, str(n)) for n in (size, size * 10))
            print(
                f"| {title} | {size:,} | {t1:.2f} | {t10:.2f} | {m1:.0f} | {m10:.0f} |", flush=True
            )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(measure(sys.argv[2], int(sys.argv[3]))))
    else:
        main(sys.argv[1:])
