"""`shim.load`, and the commands on a user's schema."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from google.protobuf import type_pb2
from support import python

import shim
from shim._loading.protoc import compile_protos
from shim._runtime.api import SchemaError
from shim.com.google.protobuf import InvalidProtocolBufferException, UninitializedMessageException
from shim.jvm import _compiler, _jars
from shim.jvm._classes import loader_of


@pytest.fixture
def two(proto_folder):
    return proto_folder / "zoo" / "two.proto"


def test_every_source_gives_the_same_classes(two, tmp_path):
    data = compile_protos([two], [])
    (tmp_path / "set.binpb").write_bytes(data)
    assert shim.load(two).Host is shim.load(data).Host is shim.load(tmp_path / "set.binpb").Host


def test_a_pb2_module_gets_the_bundled_well_known_types():
    from shim.com.google.protobuf import Type

    assert shim.load(type_pb2).Type is Type


def test_names(zoo):
    assert (
        zoo.Deeper
        is zoo["zoo.names.Names.Nested.Deeper"]
        is zoo.NamesOuterClass.Names.Nested.Deeper
    )
    with pytest.raises(LookupError, match="Did you mean Plain"):
        zoo["Plane"]


def test_the_registry_has_every_extension(zoo):
    data = bytes.fromhex("5007")
    assert zoo.Host.parseFrom(data, zoo.extension_registry()).getExtension(zoo.Old.count) == 7
    assert not zoo.Host.parseFrom(data).hasExtension(zoo.Old.count)


def test_required_fields(shim_java, zoo):
    def incomplete():
        builder = zoo.Strict.newBuilder().setId(1)
        builder.getNextBuilder().setName("n")
        with pytest.raises(UninitializedMessageException, match="name, next.id"):
            builder.build()
        with pytest.raises(InvalidProtocolBufferException, match="missing required"):
            zoo.Strict.parseFrom(builder.buildPartial().toByteArray())
        return builder

    shim_java.assert_matches_java(incomplete)


def test_an_accessor_overloads_the_general_method_of_its_name(shim_java, zoo):
    names = zoo.Names.newBuilder().setClass_(1).build()

    def calls():
        builder = zoo.Overloads.newBuilder().addField(names)
        field = builder.getDescriptorForType().findFieldByName("field")
        assert builder.getField(field) == [builder.getField(0)]
        return builder.mergeFrom(builder.build()).clearField(field).addField(names).clearField()

    shim_java.assert_matches_java(calls)
    assert zoo.Overloads.newBuilder().mergeFrom(names).getFrom() == names


def test_each_source_on_the_command_line(shim_java, run, two):
    Path("set").write_bytes(compile_protos([two], []))
    classes = loader_of(shim.load(two).Host._layout.spec).paths[0]
    os.rename(shutil.make_archive("own", "zip", classes), "own.jar")
    for source in (["--proto", two], ["--descriptor-set", "set"], ["--jar", "own.jar"]):
        result = run("check", "-", "--type", "Host", *source, stdin="50 07 08 01")
        assert result.exit_code == 1 and "field order" in result.stdout, result.output
        assert "bug in the shim" not in result.stdout


def test_no_javac_is_said(shim_java, run, protoc, monkeypatch):
    Path("fresh.proto").write_text(
        f'syntax = "proto3"; message M{os.urandom(6).hex()} {{}} message M {{}}'
    )
    real = shutil.which
    monkeypatch.setattr(
        _compiler.shutil, "which", lambda n, **o: None if n == "javac" else real(n, **o)
    )
    result = run("check", "-", "--type", "M", "--proto", "fresh.proto", stdin="")
    assert result.exit_code == 2 and "there is no javac" in result.stderr


def test_two_processes_compile_at_once(shim_java, tmp_path):
    from shim.jvm import _jars

    (tmp_path / "m.proto").write_text('syntax = "proto3"; message M { int32 a = 1; }')
    (tmp_path / "m.hex").write_text("0801")
    (tmp_path / "cache" / "classes" / ".build-killed").mkdir(parents=True)
    jars = _jars.obtain(_jars.protoc_artifact()).parent
    environment = os.environ | {"SHIM_CACHE": str(tmp_path / "cache"), "SHIM_JARS": str(jars)}
    command = [sys.executable, "-m", "shim", "check", "m.hex", "--proto", "m.proto", "--type", "M"]
    rivals = [subprocess.Popen(command, cwd=tmp_path, env=environment) for _ in "ab"]
    assert [rival.wait() for rival in rivals] == [0, 0]


def test_editions_load_beside_an_old_protoc(protoc, save, monkeypatch, tmp_path):
    os.symlink(_jars.obtain(_jars.protoc_artifact("3.19")), tmp_path / "protoc")
    monkeypatch.setenv("PATH", str(tmp_path))
    source = save('edition = "2023"; message Modern { int32 a = 1; }', "m.proto")
    assert shim.load(source).Modern.newBuilder().setA(0).hasA()
    monkeypatch.setenv("SHIM_JARS", str(tmp_path))
    with pytest.raises(SchemaError, match="may be too old"):
        shim.load(source)


FREED = """
import gc, pickle, sys, weakref
import shim
from shim.conformance import check_file

def used(source):
    schema = shim.load(source)
    build = lambda: schema.Brief.newBuilder().setName("a" * 200_000).build()
    message = shim.testing.assert_matches_java(build)
    assert pickle.loads(pickle.dumps(message)) == schema.Brief.parseFrom(message.toByteArray())
    open("data", "wb").write(b"\\n\\0\\x78\\x01"), str(message), shim.to_pb2(message)
    check_file("data", schema.Brief)
    return weakref.ref(schema.Brief), weakref.ref(schema._pool)

references = used(sys.argv[1])
gc.collect()
print([reference() for reference in references])
"""


def test_a_schema_that_nothing_uses_is_freed(shim_java, save):
    source = save('syntax = "proto3"; message Brief { string name = 1; }', "b.proto")
    assert python("-c", FREED, source, cwd=source.parent).stdout == "[None, None]\n"
