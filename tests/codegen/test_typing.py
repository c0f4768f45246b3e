"""The stubs, as mypy, pyright and stubtest see them."""

import json
import re

import pytest
from support import ROOT, python

PROGRAM = """
import shim
from shim import ByteString, DebugOptions, DebugTensorWatch, SaverDef
from shim.com.google.protobuf import Any, DescriptorProtos, Int32Value, TextFormat
from shim.com.google.protobuf.util import JsonFormat
from shim.com.google.protobuf.Descriptors import FieldDescriptor
from shim.org.tensorflow.framework import TensorShapeProto
from shim.org.tensorflow.framework.TensorShapeProto import Dim
from shim.org.tensorflow.example import Example
from shim.org.tensorflow.proto import AttrValue, DebugTensorWatchOrBuilder, NodeDef

builder = DebugTensorWatch.newBuilder().setNodeName("a").clone().addAllDebugUrls(["u"]).clear()
watch: DebugTensorWatch = builder.mergeFrom(b"").build()
either: DebugTensorWatchOrBuilder = builder
options = DebugOptions.newBuilder().addDebugTensorWatchOpts(0, builder).addDebugTensorWatchOpts(watch)
names: list[str] = [each.getNodeName() for each in options.getDebugTensorWatchOptsList()]
data: ByteString = Example.parseFrom(b"").getFeatures().getFeatureMap()["k"].getBytesList().getValue(0)
maybe: AttrValue | None = NodeDef.getDefaultInstance().getAttrOrDefault("k", None)
saver: SaverDef = Any.pack(TextFormat.parse("", SaverDef)).unpack(SaverDef)
text: str = JsonFormat.printer().print(shim.from_pb2(shim.to_pb2(saver), SaverDef))
field: str = DescriptorProtos.DescriptorProto.getDefaultInstance().getField(0).getName()
count: int = Int32Value.of(1).getValue() + watch.getDebugUrlsList().size()
dim: Dim = TensorShapeProto.newBuilder().addDim(Dim.newBuilder().setSize(1)).getDim(0)
found: FieldDescriptor = SaverDef.getDescriptor().getFields()[0]
keys: list[str] = [entry.getKey() for entry in NodeDef.newBuilder().getAttrMap().entrySet()]
size: int = ByteString.newOutput().size() + data.iterator().nextByte()

Dim.newBuilder().setSize("1")  # refused
builder.setOutputSlot("1")  # refused
watch.setNodeName("a")  # refused
builder.toByteArray()  # refused
options.addDebugTensorWatchOpts(saver)  # refused
SaverDef.newBuilder().setVersion(2)  # refused
wrong: str = watch.toBuilder().getOutputSlot()  # refused
watch.getDebugUrlsList().get(0) + 1  # refused
"""
REFUSED = [n for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# refused")]


@pytest.fixture
def program(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    return tmp_path / "program.py"


@pytest.mark.slow
def test_mypy(program):
    output = python(
        "-m", "mypy", "--cache-dir", program.parent, program, cwd=ROOT, check=False
    ).stdout
    assert sorted({int(n) for n in re.findall(r"py:(\d+): error", output)}) == REFUSED, output


@pytest.mark.slow
def test_mypy_reads_nested_classes_back_from_its_cache(tmp_path):
    program = tmp_path / "nested.py"
    imports = "from shim.org.tensorflow.proto import ApiDef\n"
    imports += "from shim.org.tensorflow.proto.ApiDef import Arg\n"
    for line in ("Arg.newBuilder().build()", "ApiDef.newBuilder().getInArg(0)"):
        program.write_text(f"{imports}number: int = {line}\n")
        done = python("-m", "mypy", "--cache-dir", tmp_path, program, cwd=ROOT, check=False)
        assert 'expression has type "Arg"' in done.stdout


@pytest.mark.slow
def test_pyright(program):
    import sys

    options = ["--outputjson", "--pythonpath", sys.executable]
    output = python("-m", "pyright", *options, program, cwd=program.parent, check=False).stdout
    found = json.loads(output[output.index("{\n") :])["generalDiagnostics"]
    errors = [item for item in found if item["severity"] == "error"]
    assert sorted({item["range"]["start"]["line"] + 1 for item in errors}) == REFUSED, errors


@pytest.mark.slow
def test_stubs_match_the_classes():
    packages = ["shim.org", "shim.com", "shim.java", "shim.tensorflow"]
    options = ["--concise", "--mypy-config-file", "pyproject.toml"]
    done = python("-m", "mypy.stubtest", *options, *packages, cwd=ROOT, check=False)
    # stubtest takes a nested enum for the class of the same name at the top of its package.
    namesakes = re.compile(
        r"(shim[a-z0-9_.]+)\.[A-Z][\w.]*\.(\w+)\.\w+ variable differs .* \1\._classes\.\2"
    )
    assert not done.stderr
    lines = (line for line in done.stdout.splitlines() if "._classes failed to import" not in line)
    # Nor does it follow a nested class that is an alias of one outside.
    lines = (
        line
        for line in lines
        if not re.match(r"\S+(Map|Properties)\.\w*Entry variable differs", line)
    )
    assert [line for line in lines if not namesakes.fullmatch(line)] == []
