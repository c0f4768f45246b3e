"""`shim generate` and `protoc-gen-shim`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import DATA, ROOT, python, schemas

HEADER = 'syntax = "proto3"; package p; option java_multiple_files = true;\n'


def run_in(folder, code):
    return python("-c", code, env=os.environ | {"PYTHONPATH": str(folder)}).stdout


def tree(folder):
    return {
        p.relative_to(folder): p.read_text()
        for p in Path(folder).rglob("*.py*")
        if p.suffix != ".pyc"
    }


@pytest.fixture
def generated(run, proto_folder):
    result = run(
        "generate", *(proto_folder / n for n in schemas.FILES), "-I", proto_folder, "-o", "out"
    )
    assert result.exit_code == 0, result.output
    return Path("out").resolve()


def test_packages_import_and_match_java(shim_java, generated):
    code = """
import pickle, shim
from com.acme.serving.Serving import PredictRequest
from com.acme.zoo import Mood, Plain
from com.acme.in_.lambda_ import NamesOuterClass
from shim.org.tensorflow.proto import TensorProto

def request():
    tensor = TensorProto.newBuilder().addFloatVal(1).build()
    return PredictRequest.newBuilder().putInputs("x", tensor).setMood(Mood.WILD).build()

made = shim.testing.assert_matches_java(request)
print(type(made.getInputsOrThrow("x")) is TensorProto, pickle.loads(pickle.dumps(made)) == made)
print(Plain.__doc__, Plain.getMood.__doc__.splitlines()[-1])
"""
    assert run_in(generated, code) == "True True\nEvery plain field. How it feels.\n"


def test_the_stubs_are_sound(generated):
    Path("use.py").write_text(
        "from com.acme.zoo import Plain\n"
        "from com.acme.serving.Serving import PredictRequest\n"
        "from com.acme.in_.lambda_ import NamesOuterClass\n"
        "from zoo.two import Old\nimport zoo.edition, zoo.latest\n"
        "count: int = Old.Host.newBuilder().addExtension('a').getExtension(Old.count)\n"
        "Plain.newBuilder().setAInt32('1')\n"
    )
    environment = os.environ | {"MYPYPATH": str(generated)}
    command = ["-m", "mypy", "--cache-dir", generated.parent, Path("use.py").resolve()]
    errors = [
        line
        for line in python(*command, cwd=ROOT, env=environment, check=False).stdout.splitlines()
        if ": error" in line
    ]
    assert len(errors) == 1 and "use.py:7" in errors[0], errors


def test_the_plugin_writes_the_same(generated, proto_folder, protoc):
    from shim._runtime.schema.pools import TABLES

    os.mkdir("by-plugin")
    bundled = os.pathsep.join(f"{TABLES}/{name}.binpb" for name in ("4.x", "1.1.0"))
    plugin = Path(sys.executable).with_name("protoc-gen-shim")
    options = [f"--plugin={plugin}", "--shim_out=by-plugin", f"--descriptor_set_in={bundled}"]
    subprocess.run([protoc, *options, "-I", proto_folder, *schemas.FILES], check=True)
    assert tree("by-plugin") == tree(generated)


def test_a_second_file_of_a_package_keeps_the_first(run, protoc):
    for name in "AB":
        Path(f"{name.lower()}1.proto").write_text(f"{HEADER}message {name} {{}}")
        assert run("generate", f"{name.lower()}1.proto", "-o", "out").exit_code == 0
    assert run_in("out", "from p import A, B; print(A.__name__, B.__name__)") == "A B\n"


def test_a_prefix_keeps_servings_package_clear_of_tensorflow(run, protoc):
    Path("base.proto").write_text(f"{HEADER}message Base {{}}")
    Path("predict.proto").write_text(
        'syntax = "proto3"; package tensorflow.serving; import "base.proto"; message R { p.Base b = 1; }'
    )
    assert "--prefix" in run("generate", "predict.proto", "-o", "plain").stderr
    assert run("generate", "predict.proto", "-o", "out", "--prefix", "../up").exit_code == 2
    assert not run("generate", "predict.proto", "-o", "out", "--prefix", "api").stderr
    code = """
import pickle
from api.p import Base
from api.tensorflow.serving.Predict import R
print(pickle.loads(pickle.dumps(R.newBuilder().setB(Base.newBuilder()).build())).hasB())
"""
    assert run_in("out", code) == "True\n"


def test_comments_stay_text(run, protoc):
    comment = '""" + __import__("os").abort() + \'\'\' \\N{x} \\'
    Path("c.proto").write_text(f"{HEADER}// {comment}\nmessage M {{}}")
    run("generate", "c.proto", "-o", "out")
    assert run_in("out", "import p; print(p.M.__doc__)") == comment + "\n"
    compile(Path("out/p/__init__.pyi").read_text(), "stub", "exec")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('option java_package = "../../up";', "no name for a Java package"),
        ('option java_outer_classname = "A; import os";', "no name for a Java outer class"),
        ("message M { nope a = 1; }", 'bad.proto:2:13: "nope" is not defined'),
        ('import "gone.proto";', "gone.proto"),
    ],
)
def test_a_bad_schema_writes_nothing(run, protoc, text, words):
    Path("bad.proto").write_text(HEADER + text)
    result = run("generate", "bad.proto", "-o", "deep/out")
    assert (result.exit_code, os.listdir()) == (2, ["bad.proto"]) and words in result.stderr


def test_the_users_own_file_is_not_overwritten(run, protoc):
    Path("m.proto").write_text(HEADER)
    os.makedirs("out/p")
    Path("out/p/__init__.py").write_text("mine = 1")
    assert "not overwritten" in run("generate", "m.proto", "-o", "out").stderr
    assert tree("out") == {Path("p/__init__.py"): "mine = 1"}


def test_a_stored_package_of_format_1_still_opens():
    code = """
import shim
from com.acme.kept import Box, Kept
box = Box.newBuilder().setSaver(shim.SaverDef.newBuilder().setSharded(True)).setExtension(Kept.note, "a")
print(box.build().toByteArray().hex(), Box.__doc__)
"""
    assert run_in(DATA / "format-1" / "generated", code) == "12022801520161 A box that is kept.\n"
