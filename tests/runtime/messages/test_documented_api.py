"""Each of the 130 documented signatures, called on our class and on Java's."""

import io
import json
import re

import pytest
from support import DATA

import shim
from shim._jdk.lang.throwables import Throwable
from shim.com.google.protobuf import (
    ByteString,
    CodedInputStream,
    CodedOutputStream,
    ExtensionRegistryLite,
    UnknownFieldSet,
)
from shim.conformance._sides.mirror import Mirror, compare
from shim.jvm._values import java_bytes

API = json.loads((DATA / "documented-api.json").read_text())
SIGNATURES = [(owner, method) for owner, entry in API.items() for method in entry["methods"]]
FILLED = {
    "DebugOptions": "22060a046c6f737350075801",
    "DebugTensorWatch": "0a046c6f737310031a01611a016222016322026465280198060a",
    "DebuggedDevice": "0a0363707510ac02",
    "DebuggedGraph": "0a01671201681a01611a02c3a92202fffe2a0100320178",
    "SaverDef": "0a01611201621a016320052801350000003f3802",
}


def test_all_are_listed():
    assert len(SIGNATURES) == 130


def argument(kind, method, cls, data):
    is_repeated = "Repeated" in method
    fields = cls.getDescriptor().getFields()
    field = next((f for f in fields if f.isRepeated() == is_repeated), fields[0])
    return {
        "int": 0,
        "boolean": False,
        "String": "né",
        "Iterable": ["x", "y"],
        "Object": cls.parseFrom(data) if method == "equals" else "other",
        "ByteString": ByteString.copyFrom(data if "parse" in method else b"bytes"),
        "byte[]": data,
        "ByteBuffer": memoryview(data),
        "InputStream": io.BytesIO(bytes([len(data)]) * ("Delimited" in method) + data),
        "CodedInputStream": CodedInputStream.newInstance(data),
        "CodedOutputStream": CodedOutputStream.newInstance(bytearray(len(data))),
        "ExtensionRegistryLite": ExtensionRegistryLite.getEmptyRegistry(),
        "UnknownFieldSet": UnknownFieldSet.parseFrom(b"\xc0\x3e\x01"),
        "FieldDescriptor": field,
        "OneofDescriptor": shim.load(cls._layout.spec.file.pool.release)
        .AttrValue.getDescriptor()
        .getOneof(0),
        "Message": cls.parseFrom(data),
        cls.__name__: cls.parseFrom(data),
    }[kind]


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
@pytest.mark.parametrize(("owner", "signature"), SIGNATURES)
def test_signature(shim_java, release, owner, signature):
    name = re.search(r"\.([A-Z]\w+?)(OrBuilder|\.Builder)?$", owner)[1]
    method, kinds = re.search(r"(\w+)\((.*)\)", signature).groups()
    cls, data, mirror = shim.load(release)[name], bytes.fromhex(FILLED[name]), Mirror()
    message = mirror.call(cls, "parseFrom", data)
    builder = mirror.call(message, "toBuilder")
    receivers = (
        [builder] if owner.endswith(".Builder") else [message] + [builder] * ("OrB" in owner)
    )
    twins = mirror.twins_for(message)

    for receiver in [cls] if signature.startswith("static") else receivers:
        arguments = [argument(kind, method, cls, data) for kind in kinds.split(", ") if kind]
        java = shim.jvm.java_class(cls) if receiver is cls else twins.of(receiver)
        call, java_call = getattr(receiver, method), getattr(java, method)
        if "CodedInputStream" in kinds:
            stream = twins.loader.protobuf("CodedInputStream").newInstance(java_bytes(data))
            javas = java_call(stream, *map(twins.plain, arguments[1:]))
            assert not compare(twins, call(*arguments), javas)
        elif method == "writeTo":
            buffer = java_bytes(bytes(len(data)))
            java_call(twins.loader.protobuf("CodedOutputStream").newInstance(buffer))
            call(*arguments)
            assert bytes(arguments[0]._buffer) == bytes(buffer)
        elif method in ("parser", "getParserForType"):
            assert not compare(
                twins, call().parseFrom(data), java_call().parseFrom(java_bytes(data))
            )
        elif method == "hashCode":  # Java's changes between runs, so only its contract is shared
            assert call() == cls.parseFrom(data).hashCode() != cls.getDefaultInstance().hashCode()
            assert -(2**31) <= call() < 2**31
        else:
            before = mirror.calls
            try:
                mirror.call(receiver, method, *arguments)
            except Throwable:  # and so did Java: these classes have no oneof, and one no list
                assert method == "clearOneof" or (name == "DebuggedDevice" and "Repeated" in method)
            assert mirror.calls == before + 1
    mirror.call(mirror.call(builder, "build"), "toString")


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
def test_constants(release):
    constants = API["org.tensorflow.proto.util.DebuggedGraph"]["constants"]
    assert {
        name: getattr(shim.load(release).DebuggedGraph, name) for name in constants
    } == constants


@pytest.mark.parametrize("name", FILLED)
def test_or_builder_types(name):
    from shim.org.tensorflow import proto

    cls, shared = getattr(shim, name), getattr(proto, name + "OrBuilder")
    assert isinstance(cls.getDefaultInstance(), shared) and isinstance(cls.newBuilder(), shared)
    assert isinstance(cls.newBuilder(), cls.Builder) and not isinstance(cls.newBuilder(), cls)
    assert not isinstance(proto.NodeDef.newBuilder(), shared)
