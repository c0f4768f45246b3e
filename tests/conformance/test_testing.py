import pytest
from hypothesis import given, settings

from shim import DebugOptions, SaverDef, testing
from shim.com.google.protobuf import InvalidProtocolBufferException, TextFormat
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance import check
from shim.org.tensorflow.proto import NodeDef


def test_a_function_runs_on_both_sides(shim_java):
    def build():
        options = DebugOptions.newBuilder()
        options.addDebugTensorWatchOptsBuilder().addAllDebugOps(op for op in "ab")
        TextFormat.merge("global_step: 3", options)
        with pytest.raises(InvalidProtocolBufferException):
            options.mergeFrom(b"\x50")
        return options.build()

    assert shim_java.assert_matches_java(build).getGlobalStep() == 3


def test_an_error_that_quotes_a_lone_surrogate_does_not_end_the_process(shim_java):
    text = r'{"\ud83d": 1}'
    finding = check(text, SaverDef, "json")
    assert (finding.verdict, finding.shim_disagrees) == ("rejected", None)
    assert finding == check(text, SaverDef, "json", jvm=False)

    def parse():
        with pytest.raises(InvalidProtocolBufferException, match="Cannot find field"):
            JsonFormat.parser().merge(text, SaverDef.newBuilder())

    shim_java.assert_matches_java(parse)


def test_a_function_that_checks_nothing_fails(shim_java):
    with pytest.raises(AssertionError, match="nothing was checked"):
        shim_java.assert_matches_java(lambda: 1)


def test_would_write_shows_the_fields():
    testing.assert_java_would_write(b"\x20\x05", SaverDef)
    with pytest.raises(AssertionError, match=r"(?s)equivalent.*max_to_keep: explicit default"):
        testing.assert_java_would_write(b"\x20\x00", SaverDef)
    with pytest.raises(AssertionError, match="Java rejects it at byte 1"):
        testing.assert_java_would_write(b"\x20", SaverDef)


@settings(max_examples=40)
@given(testing.messages(NodeDef))
def test_random_messages_match_java(shim_java, message):
    assert shim_java.assert_matches_java(message) is message


@settings(max_examples=40)
@given(testing.wire_inputs(NodeDef))
def test_the_prediction_is_javas_result(shim_java, data):
    assert check(data, NodeDef, jvm=False) == check(data, NodeDef)
