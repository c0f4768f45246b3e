import numpy
import pytest
from google.protobuf import descriptor_pool, struct_pb2, timestamp_pb2
from support import SAMPLES

import shim
from shim import SaverDef
from shim.com.google.protobuf import Timestamp
from shim.org.tensorflow.proto import GraphDef, TensorProto


def test_to_pb2_and_back():
    graph = GraphDef.parseFrom((SAMPLES / "graph.pb").read_bytes())
    converted = shim.to_pb2(graph)
    assert [node.name for node in converted.node] == [n.getName() for n in graph.getNodeList()]
    assert shim.from_pb2(converted) == graph
    old = shim.load("0.5.0").GraphDef
    assert shim.from_pb2(converted, old) == old.parseFrom(graph.toByteArray())


def test_the_default_pool_is_left_alone(request):
    if request.config.getoption("--tensorflow"):
        pytest.skip("TensorFlow fills the default pool itself")
    shim.to_pb2(SaverDef.getDefaultInstance())
    with pytest.raises(KeyError):
        descriptor_pool.Default().FindMessageTypeByName("tensorflow.SaverDef")


def test_an_imported_pb2_class_is_used():
    assert shim.to_pb2(Timestamp.newBuilder().setSeconds(3)) == timestamp_pb2.Timestamp(seconds=3)


def test_another_type_is_refused():
    with pytest.raises(TypeError, match="cannot turn a tensorflow.SaverDef into a google"):
        shim.to_pb2(SaverDef.getDefaultInstance(), struct_pb2.Struct)
    with pytest.raises(TypeError, match="cannot turn a google.protobuf.Struct into"):
        shim.from_pb2(struct_pb2.Struct(), SaverDef)


@pytest.mark.parametrize(
    ("stem", "dtype"),
    [
        ("FloatVal", "f4"),
        ("FloatVal", ">f4"),
        ("FloatVal", "f8"),
        ("FloatVal", "i8"),
        ("DoubleVal", "f2"),
        ("IntVal", "i8"),
        ("Int64Val", "i1"),
        ("Int64Val", "u4"),
        ("Uint64Val", "u8"),
        ("BoolVal", "?"),
    ],
)
def test_numpy_goes_in_and_comes_out(stem, dtype):
    array = numpy.arange(12).astype(dtype)[::3]  # not contiguous
    bulk = getattr(TensorProto.newBuilder(), "addAll" + stem)(array).build()
    single = TensorProto.newBuilder()
    for scalar in array:
        getattr(single, "add" + stem)(scalar)
    assert bulk.toByteArray() == single.build().toByteArray()
    assert numpy.array_equal(numpy.asarray(getattr(bulk, f"get{stem}List")()), array)


def test_arrays_are_copied_both_ways():
    source, content = numpy.ones(3, "f4"), bytearray(b"ab")
    tensor = TensorProto.newBuilder().addAllFloatVal(source).setTensorContent(content).build()
    source[0] = content[0] = 0
    out = numpy.asarray(tensor.getFloatValList())
    out[1] = 5
    assert (out.dtype, tensor.getFloatValList(), tensor.getTensorContent()) == (
        "f4",
        [1.0] * 3,
        b"ab",
    )


@pytest.mark.parametrize(
    ("array", "error"),
    [
        (numpy.ones((2, 2), int), TypeError),
        (numpy.ones(2), TypeError),
        (numpy.array([2**40]), OverflowError),
    ],
)
def test_an_array_that_does_not_fit_changes_nothing(array, error):
    builder = TensorProto.newBuilder()
    with pytest.raises(error):
        builder.addAllIntVal(array)
    assert not builder.getIntValCount()
