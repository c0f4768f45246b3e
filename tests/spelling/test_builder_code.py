"""`shim convert --to java|python`: the code compiles, runs and gives the same bytes."""

import re
from random import Random

from support import META_GRAPH, run_java

import shim
from shim._spelling.code import builder_code
from shim._spelling.languages import Java, Python
from shim.conformance._files.outcomes import ShimSide
from shim.conformance._generate.messages import random_message
from shim.jvm._classes import loader_of

AWKWARD = '"\\u000a */ \\" \n\r\0\x7f é \u2028 😀 """ \'\'\' {0} %s'


def awkward_messages(schema):
    tensor = schema.TensorProto.newBuilder().addAllFloatVal(
        [float("nan"), -0.0, 1e-45, float("-inf")]
    )
    tensor.addAllInt64Val(range(-5000, 5000)).addUint64Val(2**64 - 1).setDtypeValue(999)
    return [
        schema.NodeDef.newBuilder().setName(AWKWARD).setOp("é" * 70_000).build(),
        tensor.setTensorContent(bytes(range(256)) * 400).build(),
        schema.SaverDef.parseFrom(
            bytes.fromhex("350100c0ff3807c03e01c33e0d01000000c43eca3e02fffe")
        ),
        schema.MetaGraphDef.parseFrom(META_GRAPH.read_bytes()),
        schema.SaverDef.getDefaultInstance(),
    ]


def test_both_languages_give_the_same_bytes(shim_java, schema, tmp_path):
    rng, classes = Random(5), list(schema)
    is_bundled = len(classes) > 100
    messages = awkward_messages(schema) if is_bundled else []
    for cls in rng.sample(classes, 40) if is_bundled else classes * 3:
        messages.append(ShimSide(cls).parse(random_message(cls, rng).toByteArray()))
    expected, sources = [message.toByteArray().hex() for message in messages], {}

    for index, message in enumerate(messages):
        scope, code = {"loaded": schema}, builder_code([message], Python("loaded"))
        exec(code, scope)
        assert (
            scope[re.findall(r"(?m)^(\w+) = ", code)[-1]].toByteArray().hex() == expected[index]
        ), code

        imports, _, body = builder_code([message], Java()).rpartition(";\n\n")
        variable = re.findall(r"(?m)^[\w.]+ (\w+) = ", body)[-1]
        sources[f"M{index}"] = (
            f"{imports};\nclass M{index} {{ static byte[] make() {{\n{body}return {variable}.toByteArray(); }} }}"
        )

    calls = "".join(
        f"System.out.println(java.util.HexFormat.of().formatHex({name}.make()));"
        for name in sources
    )
    sources["Main"] = f"public class Main {{ public static void main(String[] a) {{ {calls} }} }}"
    printed = run_java(tmp_path, sources, "Main", loader_of(classes[0]._layout.spec).paths)
    assert printed.splitlines() == expected


def test_the_layout(run):
    data = "22 09 0a 04 6c 6f 73 73 1a 01 61 50 07"
    assert run("convert", "-", "--type", "DebugOptions", "--to", "java", stdin=data).stdout == (
        "import org.tensorflow.proto.DebugOptions;\n"
        "import org.tensorflow.proto.DebugTensorWatch;\n\n"
        "DebugOptions debugOptions = DebugOptions.newBuilder()\n"
        "    .addDebugTensorWatchOpts(\n"
        '        DebugTensorWatch.newBuilder().setNodeName("loss").addDebugOps("a"))\n'
        "    .setGlobalStep(7L)\n"
        "    .build();\n"
    )
    scope = {}
    exec(run("convert", "-", "--type", "DebugOptions", "--to", "python", stdin=data).stdout, scope)
    assert scope["debug_options"] == shim.DebugOptions.parseFrom(bytes.fromhex(data))
