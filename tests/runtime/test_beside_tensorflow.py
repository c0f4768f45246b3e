"""With the real TensorFlow in the process. Run by `scripts/test --tensorflow`."""

import pytest

import shim
from shim import DebugOptions, DebugTensorWatch, SaverDef
from shim.org.tensorflow.proto import Event, RunOptions


@pytest.fixture
def tf(request):
    if not request.config.getoption("--tensorflow"):
        pytest.skip("opt in with --tensorflow")
    import tensorflow

    with tensorflow.Graph().as_default():
        yield tensorflow.compat.v1


def test_a_session_dumps_the_tensor_that_we_ask_for(tf, tmp_path):
    loss = tf.multiply(tf.placeholder(tf.float32, name="x"), 3, name="loss")
    watch = DebugTensorWatch.newBuilder().setNodeName("loss").addDebugOps("DebugIdentity")
    debug = DebugOptions.newBuilder().addDebugTensorWatchOpts(watch.addDebugUrls(tmp_path.as_uri()))
    options = shim.to_pb2(RunOptions.newBuilder().setDebugOptions(debug))
    assert type(options) is tf.RunOptions
    with tf.Session() as session:
        session.run(loss, {"x:0": 2}, options=options)
    (dump,) = tmp_path.rglob("loss_0_DebugIdentity_*")
    tensor = Event.parseFrom(dump.read_bytes()).getSummary().getValue(0).getTensor()
    assert tf.make_ndarray(shim.to_pb2(tensor)) == 6


def test_a_saver_restores_from_our_saver_def(tf, tmp_path):
    weight = tf.get_variable("weight", initializer=7.0)
    saver = tf.train.Saver(name="keep")
    with tf.Session() as session:
        session.run(weight.initializer)
        path = saver.save(session, str(tmp_path / "model"))
    ours = SaverDef.newBuilder().setFilenameTensorName("keep/Const:0")
    ours.setSaveTensorName("keep/control_dependency:0").setRestoreOpName("keep/restore_all")
    ours.setVersion(SaverDef.CheckpointFormatVersion.V2)
    with tf.Session() as session:
        tf.train.Saver(saver_def=shim.to_pb2(ours)).restore(session, path)
        assert session.run(weight) == 7
