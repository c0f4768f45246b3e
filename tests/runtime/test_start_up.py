"""What a program imports, in which order, and what still works as it exits."""

import builtins
import dis
import inspect
import pkgutil
import typing
from importlib import import_module
from pathlib import Path
from types import CodeType

import pytest
from support import SAMPLES, python

import shim
from shim import _jdk, _runtime
from shim._runtime.api import IS_COMPILED
from shim.com.google.protobuf import Parser, UnknownFieldSet
from shim.java.util import Comparator
from shim.org.tensorflow.proto import DataType, Feature, Int64List

MODULES = [
    found.name
    for package in (_jdk, _runtime)
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
]


def imported_by(code, *names):
    before = "import sys; before = set(sys.modules)"
    after = f"print(*sorted((sys.modules.keys() - before) & set({names})))"
    done = python("-c", f"{before}\n{code}\n{after}")
    assert not done.stderr
    return done.stdout.split()


def test_a_ported_program_imports_no_library_and_a_tool_starts_no_jvm():
    program = "import shim; str(shim.SaverDef.parseFrom(b'').toBuilder().setSharded(True).build())"
    assert imported_by(program, "google.protobuf", "jpype", "numpy", "click", "rich") == []
    tools = "import shim.conformance, shim.jvm, shim.testing, shim._cli.main"
    assert imported_by(tools, "jpype", "click") == ["click"]


def globals_read(code):
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from globals_read(constant)


def source_of(module):
    """A compiled module's is beside it."""
    path = Path(module.__file__)
    return path.with_name(path.name.partition(".")[0] + ".py")


def test_no_function_uses_a_name_that_only_checkers_see():
    missing = {
        (name, used)
        for name, module in zip(MODULES, map(import_module, MODULES), strict=True)
        for used in globals_read(compile(source_of(module).read_text(), name, "exec"))
        if used not in vars(module) and not hasattr(builtins, used)
    }
    assert not missing


@pytest.mark.slow
def test_each_module_can_be_the_first():
    code = f"""
import sys
for name in {MODULES}:
    __import__(name)
    for loaded in [each for each in sys.modules if each.startswith("shim")]:
        del sys.modules[loaded]
"""
    assert python("-c", code).stderr == ""


def test_a_watcher_sees_the_methods_of_a_class_that_is_made_later():
    code = """
from shim._runtime.display.watching import watching
with watching(lambda receiver, name, arguments, call: print(name)):
    from shim.com.google.protobuf import Int32Value
    Int32Value.of(7)
"""
    assert python("-c", code).stdout == "of\n"


def test_upb_is_imported_once_enough_has_been_parsed():
    code = f"""
from shim.org.tensorflow.proto import GraphDef
data = open({str(SAMPLES / "graph.pb")!r}, "rb").read()
for _ in range(%d // len(data)):
    GraphDef.newBuilder().mergeFrom(data)
    GraphDef.parseFrom(data)
"""
    assert imported_by(code % 50_000, "google.protobuf") == []
    assert imported_by(code % 100_000, "google.protobuf") == ["google.protobuf"] * (not IS_COMPILED)


@pytest.mark.parametrize(("base", "method"), [("object", "__del__"), ("io.RawIOBase", "close")])
def test_a_finalizer_can_write_messages_at_shutdown(shim_java, tmp_path, base, method):
    work = """
            longs = Int64List.newBuilder().addAllValue(range(70_000, 99_000)).build()
            copy = Feature.parseFrom(Feature.newBuilder().setInt64List(longs).build().toByteString())
            copy.toBuilder().clearFloatList().build().writeTo(self.file)"""
    program = f"""
import io, sys
from shim.org.tensorflow.proto import Feature, Int64List
class Log({base}):
    def {method}(self):
        with self.file:{work}
log = Log()
log.file = open(sys.argv[1], "wb")
"""
    assert python("-c", program, tmp_path / "log").stderr == ""
    longs = Int64List.newBuilder().addAllValue(range(70_000, 99_000))
    expected = shim_java.assert_matches_java(Feature.newBuilder().setInt64List(longs).build())
    assert (tmp_path / "log").read_bytes() == expected.toByteArray()


def test_a_finalizer_can_print_and_probe_messages_at_shutdown(shim_java):
    program = """
from shim.org.tensorflow.proto import SaverDef
class Log:
    def __del__(self):
        saver = SaverDef.parseFrom(bytes.fromhex("35cdcccc3dc03e01"))
        assert not hasattr(saver, "getShardd") and "0.1" in repr(saver)
        assert saver.toByteString().newCodedInput().readTag() == 0x35
        print(saver, saver.getUnknownFields(), sep="", end="")
log = Log()
"""
    done = python("-c", program)
    java = shim.jvm.to_java(shim.SaverDef.parseFrom(bytes.fromhex("35cdcccc3dc03e01")))
    assert (done.stdout, done.stderr) == (f"{java}{java.getUnknownFields()}", "")


def test_the_annotations_of_messages_and_builders_can_be_evaluated():
    classes = [Feature, Feature.Builder, DataType, UnknownFieldSet.Builder, Parser, Comparator]
    methods = [getattr(cls, name) for cls in classes for name in dir(cls) if name[0] != "_"]
    assert sum(len(typing.get_type_hints(m)) for m in filter(inspect.isroutine, methods)) > 100
    assert typing.get_args(Parser[Feature] | "Other") == (
        Parser[Feature],
        typing.ForwardRef("Other"),
    )
