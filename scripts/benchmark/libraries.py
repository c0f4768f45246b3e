"""The same jobs in each library. A job gives bytes, text or numbers, so that it can be checked."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

NODES, ROUNDS = 20_000, 10_000
FEATURES = {f"feature{n}": [n + index / 4 for index in range(100)] for n in range(10)}
COUNTS = {f"count{n}": [n * index * 37 for index in range(100)] for n in range(10)}
FILES = {
    "core.protobuf.debug": "DebugTensorWatch",
    "core.example.example": "Example",
    "core.example.feature": "Feature FloatList Int64List",
    "core.framework.graph": "GraphDef",
    "core.framework.node_def": "NodeDef",
    "core.framework.attr_value": "AttrValue",
    "core.framework.tensor_shape": "TensorShapeProto",
}


class Library:
    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, self.find(name))

    def find(self, name: str) -> Any:
        raise NotImplementedError

    def native(self, data: Any) -> Any:
        """Input as the library takes it, made before the clock starts."""
        return data


class Shim(Library):
    """Java's API, which the shim and JPype share."""

    def find(self, name: str) -> Any:
        return getattr(import_module("shim.org.tensorflow.proto"), name)

    def numbers(self, values: Any, kind: str) -> Any:
        return values

    def formats(self) -> tuple[Any, Any, Any]:
        from shim.com.google.protobuf import TextFormat
        from shim.com.google.protobuf.util import JsonFormat

        return TextFormat, JsonFormat.printer().print, JsonFormat.parser()

    def write(self, message: Any) -> bytes:
        return bytes(message.toByteArray())

    def parse(self, cls: Any, data: Any) -> Any:
        return cls.parseFrom(data)

    def watch(self) -> bytes:
        builder = self.DebugTensorWatch.newBuilder().setNodeName("loss").setOutputSlot(1)
        builder.addDebugOps("DebugNanCount").addDebugOps("DebugIdentity")
        builder.addDebugUrls("file:///tmp/dump").setTolerateDebugOpCreationFailures(True)
        return bytes(builder.build().toByteArray())

    def read_watch(self, data: Any) -> Any:
        watch = self.DebugTensorWatch.parseFrom(data)
        name, slot, op = watch.getNodeName(), watch.getOutputSlot(), watch.getDebugOps(0)
        return name, slot, op, watch.getDebugUrls(0), watch.getTolerateDebugOpCreationFailures()

    def example(self) -> bytes:
        example = self.Example.newBuilder()
        features, feature = example.getFeaturesBuilder(), self.Feature.newBuilder
        for name, values in FEATURES.items():
            floats = self.FloatList.newBuilder().addAllValue(self.numbers(values, "Float"))
            features.putFeature(name, feature().setFloatList(floats).build())
        for name, counts in COUNTS.items():
            longs = self.Int64List.newBuilder().addAllValue(self.numbers(counts, "Long"))
            features.putFeature(name, feature().setInt64List(longs).build())
        return self.write(example.build())

    def graph(self, nodes: int = NODES) -> bytes:
        graph, attr, shape = (
            self.GraphDef.newBuilder(),
            self.AttrValue.newBuilder,
            self.TensorShapeProto,
        )
        new_node, new_dim = self.NodeDef.newBuilder, shape.Dim.newBuilder
        for n in range(nodes):
            node = new_node().setName(f"model/encoder/layer_{n}/dense/MatMul").setOp("MatMul")
            node.addInput(f"model/encoder/layer_{n - 1}/dense/MatMul")
            node.addInput(f"model/encoder/layer_{n}/dense/kernel")
            node.putAttr("T", attr().setTypeValue(1).build())
            node.putAttr("transpose_a", attr().setB(False).build())
            node.putAttr("index", attr().setI(n).build())
            dims = shape.newBuilder().addDim(new_dim().setSize(32)).addDim(new_dim().setSize(512))
            graph.addNode(node.putAttr("_output_shape", attr().setShape(dims).build()))
        return self.write(graph.build())

    def walk(self, graph: Any) -> int:
        total = 0
        for node in graph.getNodeList():
            total += len(node.getName()) + len(node.getOp())
            total += node.getAttrOrThrow("T").getTypeValue() + node.getAttrOrThrow("index").getI()
        return total

    def merge(self, data: Any) -> bytes:
        return self.write(self.GraphDef.newBuilder().mergeFrom(data).build())

    def rename(self, graph: Any) -> bytes:
        builder = graph.toBuilder()
        builder.getNodeBuilder(NODES // 2).setName("renamed")
        return self.write(builder.build())

    def floats_from_list(self, values: Any) -> Any:
        made = self.FloatList.newBuilder().addAllValue(values).build()
        return list(self.FloatList.parseFrom(made.toByteArray()).getValueList())[-1]

    def floats_from_numpy(self, values: Any) -> Any:
        import numpy

        made = self.FloatList.newBuilder().addAllValue(values).build()
        return numpy.asarray(self.FloatList.parseFrom(made.toByteArray()).getValueList())[-1]

    def add_and_build(self) -> bytes:
        graph, node = self.GraphDef.newBuilder(), self.NodeDef.newBuilder
        for _ in range(ROUNDS):
            built = graph.addNode(node().setName("node").setOp("NoOp")).build()
        return self.write(built)

    def to_text(self, graph: Any) -> str:
        return str(graph.toString())

    def to_json(self, graph: Any) -> str:
        return str(self.formats()[1](graph))

    def from_text(self, text: str) -> bytes:
        self.formats()[0].merge(text, builder := self.GraphDef.newBuilder())
        return self.write(builder.build())

    def from_json(self, text: str) -> bytes:
        self.formats()[2].merge(text, builder := self.GraphDef.newBuilder())
        return self.write(builder.build())


class Java(Shim):
    """The real classes. Numbers cross in bulk, as primitive arrays that Guava views as lists."""

    def __init__(self) -> None:
        import jpype

        jpype.startJVM(classpath=os.environ["BENCH_CLASS_PATH"])
        self.jpype = jpype
        self.views = {
            kind: (jpype.JArray(primitive), jpype.JClass(f"com.google.common.primitives.{kind}s"))
            for kind, primitive in (("Float", jpype.JFloat), ("Long", jpype.JLong))
        }

    def find(self, name: str) -> Any:
        return self.jpype.JClass("org.tensorflow.proto." + name)

    def native(self, data: Any) -> Any:
        return self.jpype.JArray(self.jpype.JByte)(data) if isinstance(data, bytes) else data

    def numbers(self, values: Any, kind: str) -> Any:
        array, guava = self.views[kind]
        return guava.asList(array(values))

    def formats(self) -> tuple[Any, Any, Any]:
        json = self.jpype.JClass("com.google.protobuf.util.JsonFormat")
        return (
            self.jpype.JClass("com.google.protobuf.TextFormat"),
            json.printer().print_,
            json.parser(),
        )

    def floats(self, values: Any) -> memoryview:
        made = self.FloatList.newBuilder().addAllValue(self.numbers(values, "Float")).build()
        back = self.FloatList.parseFrom(made.toByteArray()).getValueList()
        return memoryview(self.views["Float"][1].toArray(back))

    def floats_from_list(self, values: Any) -> Any:
        import numpy

        return numpy.asarray(self.floats(values)).tolist()[-1]

    def floats_from_numpy(self, values: Any) -> Any:
        import numpy

        return numpy.asarray(self.floats(values))[-1]


class Pb2(Library):
    """Google's Python protobuf, on modules that protoc generated."""

    def find(self, name: str) -> Any:
        module = next(module for module, names in FILES.items() if name in names.split())
        return getattr(import_module(f"tensorflow.{module}_pb2"), name)

    def write(self, message: Any) -> Any:
        return message.SerializeToString()

    def parse(self, cls: Any, data: bytes) -> Any:
        return cls.FromString(data)

    def watch(self) -> Any:
        watch = self.DebugTensorWatch()
        watch.node_name, watch.output_slot = "loss", 1
        watch.debug_ops.append("DebugNanCount")
        watch.debug_ops.append("DebugIdentity")
        watch.debug_urls.append("file:///tmp/dump")
        watch.tolerate_debug_op_creation_failures = True
        return self.write(watch)

    def read_watch(self, data: bytes) -> Any:
        watch = self.parse(self.DebugTensorWatch, data)
        name, slot, op = watch.node_name, watch.output_slot, watch.debug_ops[0]
        return name, slot, op, watch.debug_urls[0], watch.tolerate_debug_op_creation_failures

    def example(self) -> Any:
        example = self.Example()
        features = example.features.feature
        for name, values in FEATURES.items():
            features[name].float_list.value.extend(values)
        for name, counts in COUNTS.items():
            features[name].int64_list.value.extend(counts)
        return self.write(example)

    def graph(self) -> Any:
        graph = self.GraphDef()
        for n in range(NODES):
            node = graph.node.add()
            node.name, node.op = f"model/encoder/layer_{n}/dense/MatMul", "MatMul"
            node.input.append(f"model/encoder/layer_{n - 1}/dense/MatMul")
            node.input.append(f"model/encoder/layer_{n}/dense/kernel")
            attr = node.attr
            attr["T"].type, attr["transpose_a"].b, attr["index"].i = 1, False, n
            dims = attr["_output_shape"].shape.dim
            dims.add().size = 32
            dims.add().size = 512
        return self.write(graph)

    def walk(self, graph: Any) -> int:
        total = 0
        for node in graph.node:
            total += len(node.name) + len(node.op) + node.attr["T"].type + node.attr["index"].i
        return total

    def merge(self, data: bytes) -> Any:
        graph = self.GraphDef()
        graph.MergeFromString(data)
        return self.write(graph)

    def rename(self, graph: Any) -> Any:
        copy = self.GraphDef()
        copy.CopyFrom(graph)
        copy.node[NODES // 2].name = "renamed"
        return self.write(copy)

    def floats(self, values: Any) -> Any:
        made = self.FloatList()
        made.value.extend(values)
        return self.parse(self.FloatList, self.write(made)).value

    def floats_from_list(self, values: Any) -> Any:
        return list(self.floats(values))[-1]

    def floats_from_numpy(self, values: Any) -> Any:
        import numpy

        return numpy.asarray(self.floats(values), "f4")[-1]

    def add_and_build(self) -> Any:
        """It has no immutable messages, so it is spared the snapshots."""
        graph = self.GraphDef()
        for _ in range(ROUNDS):
            graph.node.append(self.NodeDef(name="node", op="NoOp"))
        return self.write(graph)

    def to_text(self, graph: Any) -> Any:
        return import_module("google.protobuf.text_format").MessageToString(graph)

    def to_json(self, graph: Any) -> Any:
        return import_module("google.protobuf.json_format").MessageToJson(graph)

    def from_text(self, text: str) -> Any:
        return self.write(import_module("google.protobuf.text_format").Parse(text, self.GraphDef()))

    def from_json(self, text: str) -> Any:
        return self.write(import_module("google.protobuf.json_format").Parse(text, self.GraphDef()))


class ProtobufPy(Pb2):
    """Buf's protobuf-py, on classes made from a descriptor set. It has no text format."""

    merge = to_text = from_text = None

    def __init__(self) -> None:
        from protobuf import Oneof, wkt

        data = Path(os.environ["BENCH_FOLDER"], "schema.binpb").read_bytes()
        self.registry, self.oneof = wkt.FileDescriptorSet.from_binary(data).to_registry(), Oneof

    def find(self, name: str) -> Any:
        return self.registry.message(
            "tensorflow." + name.replace("Dim", "TensorShapeProto.Dim")
        ).type

    def write(self, message: Any) -> Any:
        return message.to_binary()

    def parse(self, cls: Any, data: bytes) -> Any:
        return cls.from_binary(data)

    def example(self) -> Any:
        kinds = (("float_list", self.FloatList, FEATURES), ("int64_list", self.Int64List, COUNTS))
        features = {
            name: self.Feature(kind=self.oneof(kind, cls(value=list(values))))
            for kind, cls, columns in kinds
            for name, values in columns.items()
        }
        return self.write(self.Example(features=self.Features(feature=features)))

    def graph(self) -> Any:
        graph, data_type = self.GraphDef(), self.registry.enum("tensorflow.DataType").type
        for n in range(NODES):
            node = self.NodeDef(name=f"model/encoder/layer_{n}/dense/MatMul", op="MatMul")
            node.input.append(f"model/encoder/layer_{n - 1}/dense/MatMul")
            node.input.append(f"model/encoder/layer_{n}/dense/kernel")
            shape = self.TensorShapeProto(dim=[self.Dim(size=32), self.Dim(size=512)])
            for key, member, value in (
                ("T", "type", data_type(1)),
                ("transpose_a", "b", False),
                ("index", "i", n),
                ("_output_shape", "shape", shape),
            ):
                node.attr[key] = self.AttrValue(value=self.oneof(member, value))
            graph.node.append(node)
        return self.write(graph)

    def walk(self, graph: Any) -> int:
        total = 0
        for node in graph.node:
            total += len(node.name) + len(node.op)
            total += node.attr["T"].value.value + node.attr["index"].value.value
        return total

    def rename(self, graph: Any) -> Any:
        from copy import copy

        nodes = list(graph.node)
        nodes[NODES // 2] = copy(nodes[NODES // 2])
        nodes[NODES // 2].name = "renamed"
        return self.write(self.GraphDef(node=nodes))

    def floats(self, values: Any) -> Any:
        return super().floats(values if isinstance(values, list) else values.tolist())

    def to_json(self, graph: Any) -> Any:
        return graph.to_json()

    def from_json(self, text: str) -> Any:
        return self.write(self.GraphDef.from_json(text))


LIBRARIES = {"_pb2": Pb2, "shim": Shim, "JPype": Java, "protobuf-py": ProtobufPy}
