import os

import pytest
from support import python

import shim
from shim.jvm import _jars, from_java, java_class, to_java

CONFIG = bytes.fromhex("0a050a016210010a050a01611002c03e01")


@pytest.mark.parametrize("release", ["1.1.0", "0.5.0"])
@pytest.mark.parametrize("name", ["ConfigProto", "tensorflow.data.Options"])
def test_to_java_and_back(shim_java, release, name):
    cls = shim.load(release)[name]
    message = cls.parseFrom(CONFIG if name == "ConfigProto" else b"\x08\x01")
    java = to_java(message)
    assert isinstance(java, java_class(cls)) and str(java.toString()) == str(message)
    assert type(from_java(java)) is cls and from_java(java).toByteArray() == bytes(
        java.toByteArray()
    )
    assert from_java(to_java(message.toBuilder())).build() == message


def test_a_users_message_keeps_its_extensions(shim_java, zoo):
    host = zoo.Host.newBuilder().setExtension(zoo.Old.count, 9).build()
    assert "[zoo.two.count]: 9" in str(to_java(host).toString())
    assert from_java(to_java(host), zoo.Host) == host
    with pytest.raises(TypeError, match="pass its class"):
        from_java(to_java(host))


def test_a_running_jvm_is_joined(shim_java):
    code = """
import sys, jpype, shim.jvm
jpype.startJVM(classpath=sys.argv[1], convertStrings=True)
own = jpype.JClass("org.tensorflow.proto.SaverDef")
saver = shim.testing.assert_matches_java(lambda: shim.SaverDef.newBuilder().setRestoreOpName("é").build())
print(own.newBuilder(shim.jvm.to_java(saver, own)).build() == own.parseFrom(saver.toByteArray()))
print(shim.jvm.from_java(own.getDefaultInstance()) == shim.SaverDef.getDefaultInstance())
"""
    class_path = os.pathsep.join(map(str, _jars.class_path("1.1.0")))
    assert python("-c", code, class_path).stdout == "True\nTrue\n"


@pytest.mark.parametrize(("ci", "summary"), [("", "1 skipped"), ("true", "1 error")])
def test_without_java_the_fixture_skips_or_under_ci_fails(tmp_path, ci, summary):
    (tmp_path / "test_user.py").write_text("def test_it(shim_java):\n    assert shim_java\n")
    environment = os.environ | {"CI": ci, "SHIM_JARS": str(tmp_path)}
    assert summary in python("-m", "pytest", cwd=tmp_path, env=environment, check=False).stdout
