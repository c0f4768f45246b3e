"""A port is a library: Python's own values give Java's results, or are refused."""

import importlib
import io
import sys
from collections import defaultdict
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest
from support import DATA, ROOT
from support.porting import assert_as_committed, outputs, translated

import shim
from shim._jdk.porting.callers import values
from shim.com.google.protobuf import ByteString
from shim.java import Array, IntArray
from shim.java.lang import (
    IndexOutOfBoundsException,
    Long,
    NullPointerException,
    StringBuilder,
    UnsupportedOperationException,
)
from shim.java.math import BigInteger
from shim.java.util import ArrayList
from shim.org.tensorflow.proto import GraphDef, NodeDef


@pytest.fixture(scope="module")
def ported(shim_java, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    source = (ROOT / "tests/port/programs/Library.java").read_text(encoding="utf-8")
    port = translated(folder, {"Library": source})
    assert_as_committed(port.translation.modules, DATA / "ported" / "Library")
    java, ours = outputs(port, folder, "Library")
    assert ours == java
    sys.path.insert(0, str(folder / "out"))
    yield importlib.import_module("Library").Library, java.splitlines()
    sys.path.remove(str(folder / "out"))
    del sys.modules["Library"]


@pytest.fixture
def lib(ported):
    return ported[0]


def test_pythons_values_give_javas_results(ported):
    lib, java = ported
    node = shim.to_pb2(NodeDef.newBuilder().setName("n").addInput("i").build())
    options = lib.Options()
    options.offset, options.rate, lib.Options.limit = np.int8(-10), 1, -7
    rates = lib.Rates()
    rates.add(1), rates.add([2]), rates.other(3)
    rates.last = 4
    results = [
        lib.checksum(b"\xff\x01\x80"),
        lib.twice(np.int32(2**31 - 1)),
        lib.total(np.int64(2**63 - 1), 1),
        lib.show(3) + lib.show(d=np.float64(1e10)) + lib.single(0.1),
        lib.flag(np.True_, "a"),
        lib.greet(None),
        lib.glue("\ud83d", "\ude00"),
        lib.any([1.0, True]) + lib.any(None),
        lib.words(("a", None)),
        lib.dropFirst([5, 0, 7]),
        lib.doubles(np.array([1, 10**10])),
        lib.hash([-1]),
        lib.entries({"a": 1}),
        lib.base(Path("a/b.txt"), "c/d"),
        lib.node(node),
        lib.nodes([node]),
        lib.first(b"\xff"),
        lib.apply(lambda n: n),
        lib.scored(lambda n: n) + lib.any(np.float32(0.1)) + lib.either(node),
        lib.Point(1, 2),
        lib.Lazy.first,
        lib.column(options),
        "".join(map(lib.number, (1, 2**40, 0.5, np.float32(0.1), BigInteger.TEN))),
        lib.boxes(-128, 32767, -1, 0.1, "c", True) + lib.boxes(*[None] * 6),
        f"{lib.narrow(127, -32768)} {lib.length('😀')}{lib.length(StringBuilder('a'))}{lib.units('ab')}",
        f"{lib.buffer(bytes([255, 0]))} {lib.size(word for word in 'ab')}",
        "".join(map(lib.pick, (1, 1.0, "a", b""))) + lib.pick([], flag=True) + lib.pick(4 * 10**9),
        f"{lib.longs(lambda _: 2**40, lambda: 1)} {lib.rest(io.BytesIO(bytes(3)))}",
        lib.sorts(np.str_("a"), 1, None, b"\xff")
        + lib.arrays(["w"], None, None, ["m"])
        + lib.single(16777217)
        + lib.single(float("inf")),
        lib.reals(lambda _: 1, lambda _: 2, lambda *_: 3, None)
        + str(lib.shifted([1, 2, 3]))
        + lib.greet(Path("p"))
        + lib.number(Long(1)),
        lib.arrays(Array(["w"]), IntArray([1]), None, ArrayList(["m"]))
        + str(lib.checksum(ByteString.copyFrom(b"\1")))
        + lib.pick(StringBuilder()),
        f"{rates.shown()}{rates.key(-1)}{lib.Log().text(1)}"
        + "".join(str(lib.known(each)).lower() for each in (7, 8, 0.5, "x")),
        len(lib.Nodes().text(node)),
        lib.typeOf(node) + lib.typeOf(shim.to_pb2(GraphDef.getDefaultInstance())),
        lib.shapes(lambda _: 1, lambda _: 2**40, lambda _: 2, lambda *_: 3, lambda _: True)
        + lib.own(lambda: None, lambda _: lib.Point(1, 2)),
        "".join(map(lib.classOf, (-1, 1, 2**40, 1.0, "x", True))),
    ]
    assert list(map(str, results)) == java
    for data in ([255, 1, 128], [-1, 1, -128], np.uint8([255, 1, 128]), np.int8([-1, 1, -128])):
        assert str(lib.checksum(data)) == java[0]


def test_changes_show_to_the_caller(lib):
    xs, rows, counts, seen, queue = [5, 0, 7], [[1], []], defaultdict(int, a=1), {1}, [1, 2]
    lib.dropFirst(xs), lib.pad(rows), lib.count(counts, "a"), lib.count(counts, "b")
    assert (lib.mark(seen, 1), lib.mark(seen, 2), lib.drain(queue)) == (False, True, 2)
    assert (xs, rows, counts, seen, queue) == ([0, 7], [[9, 1], [9]], {"a": 2, "b": 1}, {1, 2}, [1])
    data, numbers, grid = bytearray(2), np.array([2.0, 1.0]), np.eye(2, dtype=int)
    lib.fill(data), lib.sort(numbers), lib.trace(grid)
    assert (data, list(numbers), grid[0, 0]) == (b"\xfe\xfe", [1, 2], 9)
    lib.swap(grid := np.array([[1], [2]]))
    assert grid.tolist() == [[2], [9]]
    lib.arrays([], [], rows := np.zeros((2, 1), np.uint8), [])
    lib.fill(unsigned := np.zeros(1, np.uint8)), lib.fill(view := memoryview(bytearray(1)))
    lib.fill(fixed := bytes(1)), lib.shifted(shifted := [1, 2, 3])
    assert (rows.tolist(), unsigned[0], view[0], fixed) == ([[255], [254]], 254, 254, b"\0")
    assert shifted == [3, 8, 9]
    assert lib.same(xs, xs) and not lib.same(xs, list(xs))


def test_keys_keep_the_callers_form(lib):
    entries, keys = {b"a": [1], b"": []}, {b"", b"b"}
    assert (lib.keyed(entries), lib.drop(keys), entries, keys) == (1, True, {b"a": [1, 2]}, {b"b"})
    assert lib.entries(MappingProxyType({"a": 1})) == lib.entries({"a": 1})
    assert (lib.twins(print, print), lib.twins(print, dict)) == (True, False)


def test_a_list_that_is_kept_stays_the_callers(lib):
    made = lib(texts := ["a"])
    texts.append("b")
    made.keep("c")
    assert texts == ["a", "b", "c"]


def test_files(lib):
    into, out, page = bytearray(2), io.BytesIO(), io.StringIO()
    assert lib.read(io.BytesIO(b"\xffab"), into) == 257 and into == b"ab"
    lib.write(out), lib.say(page)
    assert (out.getvalue(), page.getvalue()) == (b"\xc8", "1.0")
    assert lib.line(io.StringIO("a\nb")) == "a"
    text, data = io.BytesIO(), io.BytesIO()
    files = io.StringIO("a\nb"), io.TextIOWrapper(text, newline=""), io.BufferedWriter(data)
    lib.finish(*files)
    assert (text.getvalue(), data.getvalue()) == (b"a\nb", b"\1")
    lib.close(*files[:2])
    assert [file.closed for file in files] == [True, True, False]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ("twice(2**31)", OverflowError, "Library.twice: n: 2147483648 does not fit an int"),
        ("twice(1.0)", TypeError, "expected an int, got float"),
        ("twice(True)", TypeError, "got bool"),
        ("twice(None)", TypeError, "got NoneType"),
        ("twice()", TypeError, "missing"),
        ("total(1, 2**63)", OverflowError, "values"),
        ("show('1')", TypeError, "expected a number"),
        ("single(1e39)", OverflowError, "float"),
        ("flag(1, 'a')", TypeError, "a bool"),
        ("flag(True, 'ab')", TypeError, "one character"),
        ("flag(True, '\\U0001f600')", OverflowError, "char"),
        ("greet(b'a')", TypeError, "a str"),
        ("checksum('a')", TypeError, "expected bytes"),
        ("checksum([256])", OverflowError, "a byte"),
        ("at([0.5], 0)", TypeError, "an int"),
        ("at([1, 2], -1)", IndexOutOfBoundsException, "Index -1"),
        ("halve(np.array([3]))", TypeError, "cannot hold the 1.5"),
        ("each('ab')", TypeError, "Iterable"),
        ("either(None)", NullPointerException, ""),
        ("__call__(size=1.5)", TypeError, "expected an int"),
        ("words('ab')", TypeError, "expected List"),
        ("words([1])", TypeError, "a str"),
        ("dropFirst((1, 2))", UnsupportedOperationException, ""),
        ("count({1: 1}, 'a')", TypeError, "a str"),
        ("column(object())", TypeError, "Options"),
        ("node(b'')", TypeError, "NodeDef"),
        ("apply(lambda n: 'x')", TypeError, "result"),
        ("Point(2**31, 0)", OverflowError, "x"),
        ("narrow(128, 0)", OverflowError, "^Library.narrow: b: 128 does not fit a byte$"),
        ("narrow(0, -32769)", OverflowError, "s: -32769 does not fit a short$"),
        ("total(2**300)", OverflowError, "values: it does not fit a long$"),
        ("number(2**63)", OverflowError, "does not fit a long$"),
        ("number('1')", TypeError, "n: expected a number, got str$"),
        ("checksum(np.uint8([[1]]))", TypeError, "expected bytes in one dimension, got ndarray$"),
        ("at('a', 0)", TypeError, r"expected a list for int\[\], got str$"),
        ("apply(1)", TypeError, "f: expected a function, got int$"),
        ("longs(len, lambda: 2**31)", OverflowError, "^a function's result: 2147483648 does not"),
        ("pick({})", TypeError, r"^Library.pick takes \(int\) or \(double\) or \("),
        ("pick([1], True)", TypeError, "all_: expected a str, got int$"),
        ("mark(frozenset(), 1)", UnsupportedOperationException, ""),
        ("Rates().text('a')", TypeError, "value: expected a number, got str$"),
        ("show(True)", TypeError, "expected a number, got bool$"),
        ("flag(True, 97)", TypeError, "one character, got int$"),
        ("each({1.0: 2})", TypeError, "expected Iterable, got dict$"),
        ("units(1)", TypeError, r"a list for char\[\], got int$"),
        ("read(object(), [])", TypeError, "expected InputStream, got object$"),
        ("reals(len, lambda _: 0.5, max, None)", TypeError, "result: expected an int"),
        ("shapes(lambda _: 2**31, *[None] * 4)", OverflowError, "does not fit an int"),
        ("shapes(len, lambda _: 0.5, *[None] * 3)", TypeError, "expected a long"),
        ("shapes(len, len, len, lambda *_: 0, len)", TypeError, "expected a bool"),
        ("Sink().name()", NotImplementedError, ""),
    ],
)
def test_what_java_cannot_hold_is_refused(lib, call, error, words):
    with pytest.raises(error, match=words or None):
        eval(f"lib.{call}")


def test_fields_refuse_too(lib):
    with pytest.raises(OverflowError, match=r"Options\.offset"):
        lib.Options().offset = 2**31
    with pytest.raises(TypeError, match=r"Options\.limit"):
        lib.Options.limit = 0.5
    with pytest.raises(TypeError, match=r"Mode\.uses"):
        lib.Mode.uses = "1"


def test_a_call_inside_the_port_converts_nothing(lib, monkeypatch):
    taken, take = [], values.Passage.take
    monkeypatch.setattr(values.Passage, "take", lambda *a: taken.append(a[3]) or take(*a))
    assert (lib.inner(2), taken) == (5, ["Library.inner: n"])
