"""What our objects do for Python, where Java has no answer: protocols, hints and the notebook."""

import copy
import io
import pickle
import re

import numpy
import pytest

import shim
from shim.com.google.protobuf import Any, ByteString, Descriptors, TextFormat, UnknownFieldSet
from shim.com.google.protobuf.util import Structs
from shim.java.lang import IllegalStateException
from shim.java.util import Optional
from shim.org.tensorflow.proto import (
    AttrValue,
    ConfigProto,
    DataType,
    GraphDef,
    NodeDef,
    SaverDef,
)

NODE = NodeDef.newBuilder().setName("n").addInput("a").addInput("b").build()
COUNTS = ConfigProto.newBuilder().putDeviceCount("CPU", 2).build().getDeviceCountMap()


def test_collections_show_hash_and_pickle_as_pythons():
    (entry,) = COUNTS.entrySet()
    for ours, pythons in [
        (NODE.getInputList(), ["a", "b"]),
        (COUNTS, {"CPU": 2}),
        (entry, ("CPU", 2)),
    ]:
        assert ours == pythons and repr(ours) == repr(pythons)
        copied = pickle.loads(pickle.dumps(ours))
        assert (type(copied), copied) == (type(pythons), pythons)
    assert pickle.loads(pickle.dumps(COUNTS.keySet())) == COUNTS.keySet() | set() == {"CPU"}
    assert len({NODE.getInputList(), NODE.getInputList(), COUNTS, COUNTS, entry}) == 3
    assert len({Optional.of(1), Optional.of(1), Optional.of(2)}) == 2


def test_lists_become_arrays():
    assert numpy.array(NODE.getInputList()).tolist() == ["a", "b"]
    nodes = numpy.array(GraphDef.newBuilder().addNode(NODE).getNodeList())
    assert (nodes.dtype, nodes.shape, nodes[0]) == (object, (1,), NODE)


def test_a_byte_string_is_a_sequence_of_signed_bytes():
    data = ByteString.copyFrom(b"\x01\xff\x80")
    assert (data[0], data[-1], data[1:], list(data)) == (1, -128, b"\xff\x80", [1, -1, -128])
    assert data.newInput().read() == data.asReadOnlyByteBufferList().get(0) == bytes(data)
    assert repr(ByteString.copyFrom(bytes(65))) == f"<ByteString of 65 bytes: {bytes(48)!r}...>"


def test_enums_descriptors_and_parsers_survive_a_pickle():
    values = DataType.getDescriptor()
    kept = [Descriptors.FieldDescriptor.Type.BOOL, values.getValue(1), NodeDef.parser()]
    kept += [values.findValueByNumberCreatingIfUnknown(999), NodeDef.getDescriptor().getField(2)]
    assert all(
        copied is it for copied, it in zip(pickle.loads(pickle.dumps(kept)), kept, strict=True)
    )
    assert sorted([DataType.DT_BOOL, DataType.DT_FLOAT]) == [DataType.DT_FLOAT, DataType.DT_BOOL]
    assert copy.deepcopy(shim.load("1.1.0")).NodeDef is NodeDef


def test_a_message_deeper_than_a_parser_allows_survives_a_pickle(zoo):
    host = zoo.Host.newBuilder().setExtension(zoo.Old.count, 3).build()
    for _ in range(110):
        host = zoo.Host.newBuilder().setInner(host).build()
    assert pickle.loads(pickle.dumps(host)) == host


def test_extensions_by_their_own_methods(shim_java, zoo):
    old = zoo.Old

    def calls():
        host = zoo.Host.newBuilder().addExtension(old.tags, "a").setExtension(old.tags, 0, "b")
        with pytest.raises(ValueError, match="only be called on repeated fields"):
            host.addExtension(old.count, 1)
        with pytest.raises(ValueError, match="does not match message type"):
            zoo.Bag.getDefaultInstance().hasExtension(old.count)
        return host.build()

    assert shim_java.assert_matches_java(calls).getMessageTypedExtensionOrNull(old.defaults) is None


def test_a_stack_trace_goes_to_a_python_file_too():
    IllegalStateException("no").printStackTrace(printed := io.StringIO())
    assert printed.getvalue() == "java.lang.IllegalStateException: no\n"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (DataType, "DataType has no constructor; use a constant or DataType.forNumber(number)"),
        (ByteString, "ByteString has no constructor; use ByteString.copyFrom(data)"),
        (NodeDef.Builder, "NodeDef.Builder has no constructor; use NodeDef.newBuilder()"),
        (lambda: DataType.forNumber("1"), "DataType.forNumber: expected int, got str"),
        (
            lambda: NODE.getParserForType().parsePartialFrom("a"),
            "Parser.parsePartialFrom: expected",
        ),
        (lambda: DataType.valueOf(1.5), "DataType.valueOf: expected a name, got float"),
        (
            lambda: NodeDef.newBuilder(NodeDef),
            "pass an instance, such as NodeDef.getDefaultInstance()",
        ),
        (lambda: NODE.toBuilder().mergeFrom(NODE, 1), "a message takes no further argument"),
        (
            lambda: NODE.toBuilder().mergeFrom(b"", 0, 0, 0, 0),
            "expected at most 4 arguments, got 5",
        ),
        (lambda: NODE.toBuilder().putAllAttr([]), "expected a mapping, got list"),
        (lambda: NODE.toBuilder().toBuilder(), "This is a builder already; clone() copies it."),
        (lambda: NODE.getClass(), "Use type(...)."),
        (lambda: ByteString.copyFrom(b"", "UTF-8"), "only text takes a charset"),
        (lambda: ByteString.copyFromUtf8(b""), "ByteString.copyFromUtf8: expected str, got bytes"),
        (lambda: AttrValue.newBuilder().setS(numpy.int8(1)), "expected ByteString or bytes"),
        (lambda: AttrValue.newBuilder().setF(10**400), "the integer does not fit a float"),
        (
            lambda: AttrValue.newBuilder().setType(shim.load("0.5.0").DataType.DT_BOOL),
            "of release 0.5.0; convert it with DataType.forNumber(value.getNumber())",
        ),
        (lambda: Any.pack(NODE).unpack(NODE), "Any.unpack: expected a message class, got NodeDef"),
        (lambda: TextFormat.parse("", NODE), "TextFormat.parse: expected a message class"),
        (lambda: TextFormat.parse(b"", NodeDef), "decode it, or open the file for text"),
        (lambda: TextFormat.print(NODE, 1), "expected a text file or io.StringIO, got int"),
        (lambda: TextFormat.merge("", 1, NODE.toBuilder()), "expected an ExtensionRegistry"),
        (lambda: Structs.of("a"), "Structs.of: expected a value after each key"),
        (
            lambda: shim.com.google.protobuf.GeneratedMessageV3,
            "is shim.com.google.protobuf.Message",
        ),
        (lambda: shim.org.tensorflow.proto.SaverDeff, "Did you mean SaverDef"),
    ],
)
def test_a_mistake_says_what_to_write(call, words):
    with pytest.raises((TypeError, AttributeError, OverflowError), match=re.escape(words)):
        call()


def test_the_notebook_shows_each_field_with_its_bytes():
    unknown = UnknownFieldSet.parseFrom(b"\xc0\x3e\x01")
    html = SaverDef.newBuilder().setSaveTensorName("<").setUnknownFields(unknown)._repr_html_()
    assert re.sub("<[^>]*>", "", html) == (
        "SaverDef.Builder, 6 bytes  tag length payload"
        "save_tensor_name: &quot;&lt;&quot; 12 01 3c"
        "1000: 1 (unknown field) c0 3e 01"
    )
    assert re.findall('title="(\\w+)"', html) == ["tag", "length", "payload", "tag", "payload"]


def test_the_notebook_shows_three_hundred_rows_at_most():
    node = NodeDef.newBuilder().addAllInput(["x"] * 40)
    html = GraphDef.newBuilder().addAllNode([node.build()] * 40)._repr_html_()
    assert (html.count("<b>") - 1, html.count("<b>input[29]"), html.count("input[30]")) == (
        300,
        9,
        0,
    )
