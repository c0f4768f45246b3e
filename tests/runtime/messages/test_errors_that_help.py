"""A mistake names its cause and what to write instead, and leaves the builder as it was."""

import io
import re
import sys

import pytest
from support import python

import shim
from shim import DebugOptions, DebugTensorWatch, SaverDef
from shim._runtime.schema.naming import with_article
from shim.com.google.protobuf import InvalidProtocolBufferException, TextFormat
from shim.java.io import IOException
from shim.java.lang import IndexOutOfBoundsException, NullPointerException, RuntimeException
from shim.org.tensorflow.proto import NodeDef, TensorProto

WATCH = DebugTensorWatch.newBuilder().setNodeName("loss").addDebugUrls("a").build()


def misspelt():
    shim.DebuggedDevice.newBuilder().setDevcieName("x")


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda b: WATCH.setNodeName("x"), AttributeError, "toBuilder().setNodeName(...).build()"),
        (lambda b: b.toByteArray(), AttributeError, "build().toByteArray"),
        (lambda b: WATCH.node_name, AttributeError, "getNodeName()"),
        (lambda b: b.debug_urls, AttributeError, "addDebugUrls("),
        (lambda b: setattr(b, "node_name", "x"), AttributeError, "change it with setNodeName("),
        (lambda b: setattr(WATCH, "debugUrls", []), AttributeError, "toBuilder().addDebugUrls("),
        (lambda b: b.getDebugUrlsList().append("x"), TypeError, "addDebugUrls, addAllDebugUrls"),
        (lambda b: NodeDef.newBuilder().getAttrMap().__setitem__("k", 1), TypeError, "putAttr,"),
        (lambda b: WATCH.ListFields(), AttributeError, "getAllFields()"),
        (lambda b: SaverDef.FromString(b""), AttributeError, "parseFrom(data)"),
        (lambda b: SaverDef.DESCRIPTOR, AttributeError, "getDescriptor()"),
        (lambda b: SaverDef.V2, AttributeError, "SaverDef.CheckpointFormatVersion.V2"),
        (lambda b: WATCH.hasNodeName(), AttributeError, "compare getNodeName() with the default"),
        (lambda b: b.hasDebugUrls(), AttributeError, "getDebugUrlsCount() with 0"),
        (lambda b: shim.explain(NodeDef), TypeError, "got the class NodeDef itself"),
        (lambda b: WATCH.SerializeToString(), AttributeError, "toByteArray()"),
        (lambda b: DebugTensorWatch(node_name="x"), TypeError, "DebugTensorWatch.newBuilder()"),
        (lambda b: b.addAllDebugUrls("file:///a"), TypeError, "without `All`"),
        (lambda b: b.addAllDebugUrls(["b", 1]), TypeError, "(debug_urls): expected str, got int"),
        (lambda b: b.addAllDebugUrls(["b", None]), NullPointerException, "index 1 is null"),
        (lambda b: b.setOutputSlot("1"), TypeError, "setOutputSlot (output_slot): expected int"),
        (lambda b: b.setOutputSlot(True), TypeError, "got bool"),
        (lambda b: b.setOutputSlot(1.0), TypeError, "got float"),
        (lambda b: b.setOutputSlot(2**31), OverflowError, "does not fit int32"),
        (lambda b: b.setNodeName(b"x"), TypeError, "use the Bytes method"),
        (lambda b: b.setDebugUrls(-1, "x"), IndexOutOfBoundsException, "Index -1"),
        (lambda b: b.mergeFrom(b), TypeError, "call build()"),
        (lambda b: b.mergeFrom("w.pb"), TypeError, "open(path, 'rb')"),
        (lambda b: b.mergeFrom(io.StringIO()), TypeError, "open it with 'rb'"),
        (lambda b: b.mergeFrom(shim.to_pb2(WATCH)), TypeError, "shim.from_pb2"),
        (lambda b: TextFormat.merge("", WATCH), TypeError, "newBuilder()"),
        (lambda b: NodeDef.newBuilder().putAttr("k", b), TypeError, "expected AttrValue"),
        (lambda b: SaverDef.newBuilder().setVersion(2), TypeError, "forNumber("),
        (lambda b: TensorProto.newBuilder().setTensorContent("x"), TypeError, "copyFromUtf8"),
        (lambda b: DebugOptions.newBuilder().addAllDebugTensorWatchOpts([b]), TypeError, "build()"),
    ],
)
def test_mistake(mistake, error, words):
    builder = WATCH.toBuilder()
    with pytest.raises(error) as caught:
        mistake(builder)
    assert words in str(caught.value)
    assert builder.build() == WATCH


@pytest.mark.skipif(sys.version_info < (3, 12), reason="there only the traceback suggests a name")
def test_a_misspelt_name():
    with pytest.raises(AttributeError, match="Did you mean setDeviceName"):
        misspelt()


def test_a_busy_class_still_explains():
    code = """
from shim import SaverDef
for n in range(5000):
    saver = SaverDef.newBuilder().setMaxToKeep(n).build()
for holder, name in (saver, "setSharded"), (saver, "max_to_keep"), (saver.toBuilder(), "writeTo"):
    assert name not in dir(holder) + dir(type(holder)) and not hasattr(type(holder), name)
    try:
        getattr(holder, name)
    except AttributeError as error:
        print(error)
saver.getMaxToKepe()
"""
    done = python("-c", code, check=False)
    for words in ("toBuilder().setSharded(", "getMaxToKeep()", "build().writeTo("):
        assert words in done.stdout
    assert re.search("Did you mean:? '?getMaxToKeep", done.stderr)


def test_a_message_of_the_other_release():
    from shim.org.tensorflow.framework import DebugTensorWatch as Old

    with pytest.raises(TypeError, match=r"1\.1\.0, got .*framework.* 0\.5\.0.*parseFrom\(value"):
        DebugOptions.newBuilder().addDebugTensorWatchOpts(Old.getDefaultInstance())


def test_a_class_that_moved():
    with pytest.raises(ImportError, match=r"Import it from .*shim.org.tensorflow.proto.util \(0.5"):
        from shim.org.tensorflow.proto.framework import SaverDef  # noqa: F401


def test_a_class_that_moved_into_an_outer_class():
    with pytest.raises(ImportError, match=r"from shim.org.tensorflow.proto.Struct \(1.1.0"):
        from shim.org.tensorflow.proto import StructuredValue  # noqa: F401


def test_old_spellings_are_the_same_classes():
    from shim.org.tensorflow import distruntime, example, framework, proto, util
    from shim.org.tensorflow.framework.TensorShapeProto import Dim

    assert framework.GraphDef is shim.load("0.5.0").GraphDef is not proto.GraphDef
    assert Dim is framework.TensorShapeProto.Dim
    for old in (example.Example, util.SaverDef, distruntime.ClusterDef):
        assert old is shim.load("0.5.0")[old.__name__]


def test_exceptions_have_both_families():
    for base in (IOException, OSError, ValueError):
        assert issubclass(InvalidProtocolBufferException, base)
    assert issubclass(IndexOutOfBoundsException, (IndexError))
    assert issubclass(IndexOutOfBoundsException, RuntimeException)


def test_unsigned_setters_take_both_spellings():
    signed = TensorProto.newBuilder().addUint32Val(-1).addAllUint64Val([-1]).build()
    assert (
        TensorProto.newBuilder().addUint32Val(2**32 - 1).addAllUint64Val([2**64 - 1]).build()
        == signed
    )


def test_pythons_own_protocols():
    floats = TensorProto.newBuilder().addFloatVal(0.1).getFloatValList()
    assert floats == [0.1] and 0.1 in floats and floats[-1:] + [2] == [floats[0], 2]  # noqa: RUF005
    assert f"{SaverDef.CheckpointFormatVersion.V2:<4}|{floats:>6}" == "V2  | [0.1]"


def test_repr_is_short_however_large_the_message():
    assert repr(WATCH) == '<DebugTensorWatch node_name: "loss" debug_urls: "a">'
    assert len(repr(WATCH.toBuilder().addAllDebugOps(["x" * 999] * 9999))) < 400


@pytest.mark.parametrize(
    "phrase",
    ["an Order", "an Example", "a SaverDef", "a UserInfo", "an RPCOptions", "a GPUOptions", "a UInt32Value", "an XSpace", "an Update"],
)  # fmt: skip
def test_a_name_gets_the_article_that_it_is_said_with(phrase):
    assert with_article(phrase.split()[1]) == phrase


def test_messages_use_that_article():
    example = shim.load("1.1.0").Example.getDefaultInstance()
    with pytest.raises(ValueError, match="got an Example"):
        shim.SaverDef.newBuilder().mergeFrom(example)
