"""Expressions whose results were recorded from Java, in each release. No JVM is needed.

A row of `behaviours.json` has the Java that was run, its port, and what Java printed.
"""

import ast
import json
import re
from functools import cache, reduce
from io import BytesIO

import pytest
from support import DATA, deterministic

import shim
from shim._jdk.lang.objects import to_string
from shim._jdk.util.containers import JavaList
from shim._loading.loading import Schema
from shim._runtime.schema import pools
from shim._runtime.schema.specs import Pool
from shim.com.google.protobuf import ByteString, CodedInputStream, DynamicMessage, TextFormat
from shim.com.google.protobuf.util import JsonFormat
from shim.java.lang import Throwable

ROWS = json.loads((DATA / "behaviours.json").read_text(encoding="utf-8"))
RELEASES = ("1.1.0", "0.5.0", "4.x")

# The rows that docs/differences.md lists as differences: a piece of the Java, the releases, and why.
DIFFERENCES = [
    ("b.addAllDebugUrls(b.get", RELEASES[:2], "a list can be added to itself"),
    ("s.clearTensor(); b.build()", RELEASES[:2], "no write is lost after a clear"),
    ('s.clear(); s.setTag("t")', ["1.1.0"], "no write is lost after a clear"),
    ("UNRECOGNIZED.getValueDescriptor", ["0.5.0"], "the later releases' exception"),
    ("m.getSaveTensorNameBytes();", RELEASES, "a string never changes"),
    ('b").build(); x(m)', ["0.5.0"], "a string never changes"),
    ('b").build(); m.equals', ["0.5.0"], "a string never changes"),
    ('setField(f("max_to_keep"),1L)', RELEASES, "Python has one int"),
    ('hours"),1.0)', RELEASES, "Python has one float"),
    ("new FilterInputStream", RELEASES[:2], "how a stream splits its reads changes nothing"),
]
JDK_MESSAGES = re.compile(r"(IndexOutOfBoundsException|ClassCastException).*")


class Trickle(BytesIO):
    def read(self, size=-1):
        return super().read(1)


def caught(action):
    with pytest.raises(Throwable) as error:
        action()
    return error.value


def t(action):
    try:
        return to_string(action())
    except Throwable as error:
        return ": ".join(filter(None, (f"throws {type(error).__name__}", error.getMessage())))


def x(message):
    return f"<{message.toByteArray().hex()}>"


@cache
def names(release):
    """What the expressions use. For 4.x, TensorFlow's schema is read as a user's would be."""
    sources = pools.TENSORFLOW["1.1.0"].sources
    schema = Schema(Pool(sources, [pools.PROTOBUF])) if release == "4.x" else shim.load(release)
    used = {name for row in ROWS for name in re.findall(r"(?<![.\w])[A-Z]\w+(?=\.)", row["python"])}
    classes = {
        name: schema["tensorflow." + name] for name in used if "tensorflow." + name in schema
    }
    saver = classes["SaverDef"]
    return classes | {
        **{item.__name__: item for item in (ByteString, CodedInputStream, DynamicMessage)},
        **{item.__name__: item for item in (BytesIO, Trickle, caught, reduce, t, x)},
        "S": saver.newBuilder,
        "Z": lambda: saver.newBuilder().setKeepCheckpointEveryNHours(-0.0),
        "W": schema.DebugTensorWatch.newBuilder,
        "C": schema.ConfigProto.newBuilder,
        "N": lambda name: schema.NodeDef.newBuilder().setName(name).build(),
        "f": saver.getDescriptor().findFieldByName,
        "h": bytes.fromhex,
        "file": lambda digits: BytesIO(bytes.fromhex(digits)),
        "items": lambda *values: JavaList(values),
        "cat": lambda *parts: "".join(map(to_string, parts)),
        "det": lambda message: deterministic(message).hex(),
        "txt": lambda builder, text: TextFormat.merge(text, builder) or x(builder.build()),
        "js": lambda builder, text: JsonFormat.parser().merge(text, builder) or x(builder.build()),
        "jp": JsonFormat.printer().print,
    }


def result(row, release):
    scope = dict(names(release))
    *statements, last = map(ast.unparse, ast.parse(row["python"]).body)

    def run():
        exec("\n".join(statements), scope)
        return eval(last, scope)

    return t(run).replace("\n", "\\n")


@pytest.mark.parametrize(
    ("row", "release"),
    [
        pytest.param(row, release, id=f"{release} {row['java'][:90]}")
        for row in ROWS
        for release in RELEASES
        if release in row
    ],
)
def test_row(row, release):
    ours, javas = (JDK_MESSAGES.sub(r"\1", text) for text in (result(row, release), row[release]))
    listed = [why for piece, where, why in DIFFERENCES if piece in row["java"] and release in where]
    if listed:
        assert ours != javas, f"no longer a difference: {listed[0]}"
    else:
        assert ours == javas
