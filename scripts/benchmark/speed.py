"""CPU time of each workload as a multiple of `_pb2`'s, and each process's peak memory."""

import hashlib
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from libraries import FILES, LIBRARIES, Shim
from measuring import cpu_seconds, memory

WARM_UP_ROUNDS, ROUNDS = 10, 30
TEXT_NODES = 2000  # about 1 MB of text
# By name: the title, and the target as a multiple of `_pb2`.
WORKLOADS = {
    "watch": ("Build a `DebugTensorWatch` with six calls, serialize", 2),
    "read_watch": ("Parse it, call five getters", 1.5),
    "example": ("Build an `Example` of 20 features of 100 values, serialize", 3),
    "round_trip": ("Parse the graph, serialize", 0.6),
    "unknown": ("The same with unknown fields in every node", 1),
    "merge": ("`mergeFrom` the graph's bytes into a builder, serialize", 0.7),
    "first_walk": ("Parse the graph, read name, op and two attrs of every node", 6),
    "walk": ("Walk it again", 1.3),
    "rename": ("`toBuilder`, rename one node, serialize", 1),
    "graph": ("Build the graph node by node, serialize", 6),
    "floats_from_list": ("A million floats from a list, and back", 1.2),
    "floats_from_numpy": ("The same from numpy", 0.05),
    "add_and_build": ("`addNode` then `build`, 10,000 times", 3),
    "process": ("Whole process, import to first bytes", 1.2),
    "to_text": ("Print 1 MB of text", 0.25),
    "from_text": ("Parse it", 0.2),
    "to_json": ("Print the same as JSON", 0.25),
    "from_json": ("Parse it", 0.4),
}
FIRST_BYTES = {
    "_pb2": "from tensorflow.core.protobuf.debug_pb2 import DebugTensorWatch as W;"
    "W(node_name='loss').SerializeToString()",
    "shim": "from shim import DebugTensorWatch as W;"
    "W.newBuilder().setNodeName('loss').build().toByteArray()",
    "JPype": "import os, jpype; jpype.startJVM(classpath=os.environ['BENCH_CLASS_PATH']);"
    "W = jpype.JClass('org.tensorflow.proto.DebugTensorWatch');"
    "W.newBuilder().setNodeName('loss').build().toByteArray()",
}


def job_of(library: Any, name: str) -> Callable[[], Any] | None:
    def load(file: str) -> Any:
        return library.native(Path(os.environ["BENCH_FOLDER"], file).read_bytes())

    def graph(data: Any) -> Any:
        return library.parse(library.GraphDef, data)

    if name in ("round_trip", "unknown", "first_walk"):
        data = load("unknown" if name == "unknown" else "graph")
        return lambda: (library.walk if name == "first_walk" else library.write)(graph(data))
    method = getattr(library, name)
    if method is None or name in ("watch", "example", "graph", "add_and_build"):
        return method
    if name == "merge":
        return partial(method, load("graph"))
    if name == "read_watch":
        return partial(method, library.native(library.watch()))
    if name.startswith("floats"):
        import numpy

        values = numpy.arange(10**6, dtype="f4") / 4
        return partial(method, values if "numpy" in name else values.tolist())
    if name.startswith("from_"):
        return partial(method, bytes(load(name[5:])).decode())
    return partial(method, graph(load("small" if name.startswith("to_") else "graph")))


def digest(result: Any) -> str:
    parts = result if isinstance(result, tuple) else [result]
    return hashlib.sha256(repr([str(part) for part in parts]).encode()).hexdigest()


def child_seconds(code: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def serve(library: str, name: str) -> None:
    """Times one round for each line of input, and answers with a line of JSON."""
    job = None if name == "process" else job_of(LIBRARIES[library](), name)
    result, calls = digest(job and job()), 1
    for _ in sys.stdin:
        answer = None
        if job:
            seconds = cpu_seconds(job, calls)
            calls = max(1, int(0.05 / seconds))
            answer = {"seconds": seconds, "peak": memory(), "result": result}
        elif name == "process" and library in FIRST_BYTES:
            answer = {"seconds": child_seconds(FIRST_BYTES[library]), "peak": 0, "result": ""}
        print(json.dumps(answer), flush=True)


def timed_rounds(name: str) -> dict[str, list[Any]]:
    """The libraries take short turns, since a machine's speed drifts."""
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    rounds: dict[str, list[Any]] = {library: [] for library in LIBRARIES}
    with ExitStack() as stack:
        commands = ([sys.executable, __file__, "--serve", library, name] for library in LIBRARIES)
        servers: list[Any] = [stack.enter_context(subprocess.Popen(c, **pipes)) for c in commands]
        for _ in range(WARM_UP_ROUNDS + ROUNDS):
            for server, found in zip(servers, rounds.values(), strict=True):
                print(file=server.stdin, flush=True)
                found.append(json.loads(server.stdout.readline()))
    return {library: found[WARM_UP_ROUNDS:] for library, found in rounds.items()}


def prepare(folder: Path) -> None:
    """Writes the inputs, and the other libraries' classes."""
    from shim._runtime.descriptors.class_names import descriptor_set
    from shim._runtime.schema import pools
    from shim.com.google.protobuf import UnknownFieldSet
    from shim.jvm import _jars

    pool, ours = pools.TENSORFLOW["1.1.0"], Shim()
    roots = (pool.file(f"tensorflow/{name.replace('.', '/')}.proto") for name in FILES)
    files = {file for root in roots for file in root.with_imports()}
    in_order = sorted(files, key=lambda file: len(list(file.with_imports())))
    (folder / "schema.binpb").write_bytes(descriptor_set(in_order))
    options = ["--descriptor_set_in=schema.binpb", "--python_out=."]
    own = [file.name for file in files if file.pool is pool]
    subprocess.run([_jars.obtain(_jars.protoc_artifact()), *options, *own], cwd=folder, check=True)

    data, small = ours.graph(), ours.GraphDef.parseFrom(ours.graph(TEXT_NODES))
    newer = ours.GraphDef.parseFrom(data).toBuilder()
    for node in newer.getNodeBuilderList():
        node.setUnknownFields(UnknownFieldSet.parseFrom(b"\xc0\x3e\x01\xca\x3e\x05newer"))
    inputs = {"graph": data, "unknown": newer.build().toByteArray(), "small": small.toByteArray()}
    inputs |= {"text": ours.to_text(small).encode(), "json": ours.to_json(small).encode()}
    for name, content in inputs.items():
        (folder / name).write_bytes(content)
    class_path = os.pathsep.join(map(str, _jars.class_path("1.1.0")))
    os.environ.update(BENCH_FOLDER=str(folder), PYTHONPATH=str(folder), BENCH_CLASS_PATH=class_path)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def rounded(number: float) -> str:
    return f"{float(f'{number:.2g}'):g}"


def ratio(turns: list[Any], base: list[Any]) -> str:
    """Within each round, since each library's best turn may come from a quieter moment."""
    if not turns[0]:
        return ""
    return rounded(median(a["seconds"] / b["seconds"] for a, b in zip(turns, base, strict=True)))


def row(name: str) -> str:
    title, target = WORKLOADS[name]
    rounds = timed_rounds(name)
    last = {library: turns[-1] for library, turns in rounds.items()}
    if last["shim"]["result"] != last["JPype"]["result"]:
        sys.exit(f"{title}: the shim's result is not Java's")
    base = rounds.pop("_pb2")
    milliseconds = median(turn["seconds"] for turn in base) * 1000
    ratios = " | ".join(ratio(turns, base) for turns in rounds.values())
    peaks = " / ".join(f"{turn['peak']:.0f}" for turn in last.values() if turn and turn["peak"])
    return f"| {title} | {milliseconds:.3g} | {target} | {ratios} | {peaks} |"


def main(words: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        print("| Workload | `_pb2`, ms | Target | shim | JPype | protobuf-py | Peak MB of each |")
        print("|---|--:|--:|--:|--:|--:|---|")
        for name in WORKLOADS:
            if not words or any(word in name for word in words):
                print(row(name), flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        serve(*sys.argv[2:])
    else:
        main(sys.argv[1:])
