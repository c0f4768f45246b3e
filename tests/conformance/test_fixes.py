"""Each fix that a trouble prints is run, in Python and in Java, and does what it says."""

import base64
import bz2
import gzip
import io
import lzma
import os
import subprocess
import sys
import zlib
from pathlib import Path

import cramjam
import kafka
import lz4.frame
import pytest
import snappy
from support import SAMPLES, run_java
from support.troubles import CODECS, DAMAGES, WRAPPINGS, delimited, grpc, tfrecord, zipped

import shim
from shim import DebugTensorWatch
from shim.com.google import protobuf
from shim.com.google.protobuf.util import JsonFormat
from shim.conformance import check_file, convert_file
from shim.conformance._files.troubles import damage
from shim.jvm import _jars
from shim.jvm._classes import loader_of

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

WATCH = bytes.fromhex("0a046c6f737310ffff031a0d44656275674964656e74697479")
TEXT = 'node_name: "loss" output_slot: 65535 debug_ops: "DebugIdentity"'
JSON = '{"nodeName": "loss", "outputSlot": 65535, "debugOps": ["DebugIdentity"]}'
MANY = ("grpc-frame", "length-prefix big-endian", "length-prefix little-endian", "tfrecord")
prefixed = WRAPPINGS["length-prefix big-endian"]
# What a file holds, how many messages that is, and its name.
FILES = [
    *((wrap(WATCH), 1, "a.pb") for wrap in WRAPPINGS.values()),
    *((WRAPPINGS[k](WATCH) * 2, 2, "a.pb") for k in (*MANY, "grpc-frame compressed", "delimited")),
    *((grpc(WATCH) + grpc(codec(WATCH), 1), 2, "a") for codec in CODECS.values()),
    *((CODECS[k](delimited(WATCH)) * 2, 2, "a") for k in CODECS if k not in ("snappy raw", "zlib") and "java" not in k),
    (grpc(CODECS["zstd"](WATCH), 1), 1, "a"),
    (zipped(JSON.encode()), 1, "a"),
    (zipped(TEXT.encode()), 1, "a.pbtxt"),
    (zipped(tfrecord(WATCH) * 2), 2, "a"),
    (zipped(grpc(WATCH)), 1, "a.gz"),
    (tfrecord(zipped(WATCH)) * 2, 2, "a"),
    (grpc(JSON.encode()) * 2, 2, "a"),
    (delimited(JSON.encode()) * 2, 2, "a"),
    (prefixed(delimited(WATCH) * 2) * 2, 4, "a"),
    (prefixed(grpc(WATCH) * 2) * 2, 4, "a"),
    (base64.urlsafe_b64encode(WATCH).rstrip(b"=") + b"\r\n", 1, "a"),
    ((base64.b64encode(WATCH) + b"\n\n") * 2, 2, "a"),
    ((base64.b64encode(b"\0\0\0\0\x07\0" + WATCH) + b"\n") * 3, 3, "a"),
    (base64.encodebytes(zipped(grpc(WATCH) * 3)), 3, "a"),
    *((t.encode(c), 1, "a") for t in (TEXT, JSON) for c in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
    (TEXT.encode("utf-8-sig"), 1, "a.pbtxt"),
    (WATCH, 1, "a.pbtxt"),
    (delimited(WATCH) * 2, 2, "a.tfrecord"),
    (WATCH, 1, "a.pb.gz"),
    (b"k8s\0" + WATCH, 1, "a"),
    (b"\x03\0" + bytes(range(17)) + WATCH + b"\xff\xfe\xfd", 1, "a"),
    (prefixed(WATCH) + b"\x10\x7c\x1a\x7e" + zlib.compress(TEXT.encode()), 1, "a"),
    (prefixed(WATCH) * 2 + b"\x10\x7c\x1a\x7e" + zlib.compress(TEXT.encode()), 2, "a"),
]  # fmt: skip
IMPORTS = (
    "java.io java.nio java.nio.file java.util java.util.zip "
    "com.google.protobuf com.google.protobuf.util"
)


def in_python(troubles, data, classes=(DebugTensorWatch,), **more):
    used = []
    modules = (base64, bz2, cramjam, gzip, io, kafka, lz4, lzma, snappy, subprocess, sys, zlib)
    names = "ByteString CodedInputStream ExtensionRegistry TextFormat TypeRegistry UnknownFieldSet"
    scope = {module.__name__: module for module in modules} | {"zstd": zstd}
    scope |= {
        c.__name__: c
        for c in (*classes, JsonFormat, *(getattr(protobuf, n) for n in names.split()))
    }
    scope |= {
        "use": used.append,
        "data": data,
        "file": io.BytesIO(data),
        "text": data.decode(errors="replace"),
    }
    scope |= more
    for trouble in troubles:
        exec(trouble.python, scope)
    return used


def in_java(folder, cases, class_path, package, members=""):
    """What each case uses, in hex or as it prints. A case is some data, and its lines of Java."""
    methods = "".join(
        f'static void case{index}() throws Exception {{ byte[] data = HexFormat.of().parseHex("{data.hex()}");\n'
        + "InputStream file = new ByteArrayInputStream(data); String text = new String(data);\n"
        + "".join(f"{{ {line}\n; }}\n" for line in lines)
        + "System.out.println(); }\n"
        for index, (data, lines) in enumerate(cases)
    )
    source = f"""{"".join(f"import {name}.*;" for name in [*IMPORTS.split(), package])}
    public class Fixes {{
      {members}
      static void use(Object o) {{
        System.out.print((o instanceof MessageLite m ? HexFormat.of().formatHex(m.toByteArray()) : o) + " ");
      }}
      {methods}
      public static void main(String[] arguments) throws Exception {{
        {"".join(f"case{index}();" for index in range(len(cases)))}
      }}
    }}"""
    return [
        line.split()
        for line in run_java(folder, {"Fixes": source}, "Fixes", class_path).splitlines()
    ]


@pytest.fixture
def fixes(save):
    return [
        check_file(save(data, name), DebugTensorWatch, jvm=False).troubles
        for data, _, name in FILES
    ]


def test_readers_fixes_in_python(fixes):
    for (data, count, _), troubles in zip(FILES, fixes, strict=True):
        assert troubles and "truncated" not in [t.name for t in troubles], data
        used = in_python(troubles, data)
        assert [message.toByteArray() for message in used] == [WATCH] * count, troubles


def test_readers_fixes_in_java(shim_java, fixes, tmp_path):
    cases = [
        (file[0], [t.java for t in troubles]) for file, troubles in zip(FILES, fixes, strict=True)
    ]
    class_path = _jars.class_path("1.1.0") + _jars.class_path("codecs")
    assert in_java(tmp_path, cases, class_path, "org.tensorflow.proto") == [
        [WATCH.hex()] * f[1] for f in FILES
    ]


def test_no_fix_reads_one_of_many_messages(save, tmp_path):
    for text in (f"{JSON}\n{JSON}\n", f"# record 0\n{TEXT}\n# record 1\n{TEXT}\n"):
        (trouble,) = check_file(path := save(text), DebugTensorWatch, jvm=False).troubles
        assert "--to delimited" in trouble.evidence
        convert_file(path, DebugTensorWatch, "delimited", tmp_path / "out")
        used = in_python([trouble], (tmp_path / "out").read_bytes())
        assert [message.toByteArray() for message in used] == [WATCH] * 2


OWN = """syntax = "proto2"; package own; option java_multiple_files = true; option java_outer_classname = "Own";
import "google/protobuf/any.proto";
message Box { optional google.protobuf.Any held = 1; repeated Box inner = 2; optional string name = 3; extensions 100 to 200; }
message Toy { message Part { optional int32 size = 1; } }
extend Box { optional int32 weight = 100; }"""


def test_fixes_that_need_the_schema(shim_java, save, tmp_path):
    schema = shim.load(save(OWN, "own.proto"))
    held = "0a26" + "0a20" + b"type.googleapis.com/own.Toy.Part".hex() + "12020807"
    cases = {
        b'{"held": {"@type": "type.googleapis.com/own.Toy.Part", "size": 7}}': held,
        b"held { [type.googleapis.com/own.Toy.Part] { size: 7 } } [own.weight]: 1": held + "a00601",
        b'# a comment\rname: "a"\r': "1a0161",
        bytes.fromhex("1807"): "[7]",
        bytes.fromhex("1200" + "120412021809"): "[9]",
    }
    troubles = [check_file(save(data), schema.Box).troubles for data in cases]
    for (data, expected), found in zip(cases.items(), troubles, strict=True):
        (used,) = in_python(found, data, (schema.Box, schema.Toy, schema.Own))
        assert (used.toByteArray().hex() if hasattr(used, "toByteArray") else str(used)) == expected
    lines = [(data, [t.java for t in found]) for data, found in zip(cases, troubles, strict=True)]
    class_path = loader_of(schema.Box._layout.spec).paths
    assert in_java(tmp_path, lines, class_path, "own") == [[each] for each in cases.values()]


def test_the_fix_for_another_type_reads_it(shim_java, save, tmp_path):
    tf, data = shim.load("1.1.0"), (SAMPLES / "graph.pb").read_bytes()
    (trouble,) = check_file(save(data), tf.SavedModel).troubles
    assert eval(trouble.python, {"GraphDef": tf.GraphDef, "data": data}).toByteArray() == data
    cases = [(data, [f"use({trouble.java})"])]
    assert in_java(tmp_path, cases, _jars.class_path("1.1.0"), "org.tensorflow.proto") == [
        [data.hex()]
    ]


WRITERS = [
    *((DAMAGES[name](WATCH), WATCH) for name in ("utf16", "truncated")),
    (DAMAGES["latin1-string"](b"\n\x03\xe4\xb8\xad"), WATCH),
    (DAMAGES["crlf"](WATCH), WATCH),
    (b"", WATCH),
    (str(list(WATCH)).encode(), WATCH),
]


def test_writers_fixes(shim_java, save, tmp_path, capfdbinary, monkeypatch):
    def fix(data):
        trouble = check_file(save(data), DebugTensorWatch, jvm=False).troubles[
            -(data[:4] == b"node")
        ]
        named.add(trouble.name)
        return trouble

    named, message, path = set(), DebugTensorWatch.parseFrom(WATCH), tmp_path / "written"
    (git := save('#!/bin/sh\necho "$@" > pulled', "git")).chmod(0o755)
    monkeypatch.setenv("PATH", f"{git.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    writing = [fix(data) for data, _ in WRITERS]
    as_text, printing, padded = (
        fix(DAMAGES[n](WATCH)) for n in ("utf8-string", "trailing-newline", "zero-padding")
    )
    joined, pulling = (
        fix(f"{TEXT}\n{TEXT}".encode() + b"\n"),
        fix(b"version https://git-lfs.github.com/spec/v1\n"),
    )
    refusing = [fix(b"<html>"), fix(b"Access denied")]
    assert named >= damage._FIXES.keys() - {"cr-line-ends"}

    for trouble in writing:
        in_python([trouble], b"", message=message, path=path)
        assert path.read_bytes() == WATCH
        path.unlink()
    exec(as_text.python, scope := {"base64": base64, "message": message})
    in_python([joined], b"", messages=[message] * 2, out=(out := io.BytesIO()))
    in_python([printing, pulling], b"", message=message)
    assert (base64.b64decode(scope["text"]), out.getvalue()) == (WATCH, delimited(WATCH) * 2)
    assert (capfdbinary.readouterr().out, Path("pulled").read_text()) == (WATCH, "lfs pull\n")
    assert in_python([padded], b"", buffer=WATCH + bytes(9), length=len(WATCH)) == [message]
    for trouble in refusing:
        import requests

        (response := requests.Response()).status_code = 403
        with pytest.raises(requests.HTTPError):
            in_python([trouble], b"", response=response)

    os.remove("pulled")
    start, read = (
        "message = DebugTensorWatch.parseFrom(data)",
        "use(DebugTensorWatch.parseFrom(Files.readAllBytes(path))); Files.delete(path)",
    )
    cases = [
        *([start, trouble.java, read] for trouble in writing),
        [as_text.java, "use(DebugTensorWatch.parseFrom(Base64.getDecoder().decode(text)))"],
        [
            "var old = System.out; System.setOut(new PrintStream(path.toFile()));"
            + f"{printing.java}\nSystem.setOut(old)",
            read,
        ],
        [f"var buffer = Arrays.copyOf(data, 99); var length = data.length; {padded.java}"],
        [
            f"var messages = List.of(message); var out = new ByteArrayOutputStream(); {joined.java}\nuse(DebugTensorWatch.parseDelimitedFrom(new ByteArrayInputStream(out.toByteArray())))"
        ],
        *([f"try {{ {t.java} }} catch (IOException e) {{ use(message); }}"] for t in refusing),
        [pulling.java, "use(message)"],
    ]
    members = """static DebugTensorWatch message; static Path path = Path.of("written");
      record Response(int statusCode) {} static Response response = new Response(403);"""
    printed = in_java(
        tmp_path,
        [(WATCH, c) for c in cases],
        _jars.class_path("1.1.0"),
        "org.tensorflow.proto",
        members,
    )
    assert (printed, Path("pulled").read_text()) == ([[WATCH.hex()]] * len(cases), "lfs pull\n")
