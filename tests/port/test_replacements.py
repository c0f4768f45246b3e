"""The file of replacements: how it is read, what is refused, and the skeleton that we write."""

import io
import re
import zipfile

import pytest
from support.porting import translated

from shim._port.back.skeleton import write_skeleton
from shim._port.model.problems import CannotPort
from shim._port.outside.replacements import Replacements, takes
from shim._port.projects import carried, libraries, resources

FILE = '''
@shim.java.replaces("a.B$C.m(java.util.Map<K, List<V>> , int...)")
def first(x, y=1, *rest): pass
@replaces("a.B.unwritten()")
def second():
    """Doc."""
    raise NotImplementedError()
@replaces("a.Empty")
class Empty:
    def m(self): raise NotImplementedError
class Base:
    LIMIT: int = 1
    declared: int
    def m(self, /, a): self.field = a
    def unwritten(self): raise NotImplementedError
@other
@replaces("a.D")
class D(Base, Unknown):
    x, y = 1, 2
    class Inner: pass
'''


def test_what_a_file_replaces(save):
    found = Replacements.read(save(FILE))
    assert list(found.definitions) == ["a.B.C.m(Map, int[])", "a.D"]
    members = found.members_of(found.definitions["a.D"])
    assert set(members) == {"LIMIT", "m", "field", "x", "y", "Inner"}
    function = found.definitions["a.B.C.m(Map, int[])"]
    assert [takes(function, count) for count in (0, 1, 5)] == [False, True, True]
    assert [takes(members["m"], count) for count in (1, 2, 3)] == [False, True, False]
    assert takes(members["x"], 9)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n@replaces\ndef f(): pass", ":2: @replaces takes one string, at the top level of the file."),
        ("class A:\n @replaces('a.m()')\n def f(): pass", ":2: @replaces takes one string, at the top level of the file."),
        ("@replaces('a.B')\ndef f(): pass", ":1: a class replaces a class, and a function a method, as in a.B.size(int, String)."),
        ("@replaces('a.B')\nclass C: pass\n@replaces('a.B')\nclass D: pass", ":3: a.B, or the name D, appears twice."),
        ("@replaces('a.B')\nclass C: pass\n@replaces('a.E')\nclass C: pass", ":3: a.E, or the name C, appears twice."),
    ],
    ids=range(5),
)  # fmt: skip
def test_what_is_refused(save, text, words):
    with pytest.raises(CannotPort) as caught:
        Replacements.read(path := save(text))
    assert str(caught.value) == f"{path}{words}"


LACKING = """import java.awt.*; import java.util.*;
class A {
  Object a(int n) { return new Point(n, n).x + new Point().distance(1, 2) + Color.RED.getRed(); }
  Object b(Object o) { return o instanceof Polygon; }
  Object c(HashMap<String, Long> map) { return map.clone(); }
  Object d() { return new Date("x"); }
  static boolean e(Integer x, Integer y) { return x == y; }
  static boolean f(Object o, String s) { return o instanceof Runnable && Integer.MAX_VALUE > 0; }
  final boolean g = "a" == toString();
  static class Task extends TimerTask { public void run() {} }
}"""
SKELETON = '''\
@replaces("java.awt.geom.Point2D")
class Point2D(Object):
    def distance(self, px: float, py: float) -> float:
        """`distance(double, double)`"""
        raise NotImplementedError
@replaces("java.util.TimerTask")
class TimerTask(Object):
    def __init__(self) -> None:
        """`new()`"""
        raise NotImplementedError
    def run(self) -> None:
        """`run()`"""
        raise NotImplementedError
@replaces("java.awt.Polygon")
class Polygon(Object):
    pass
@replaces("java.awt.Color")
class Color(Object):
    RED: ClassVar[Color]
    def getRed(self) -> int:
        """`getRed()`"""
        raise NotImplementedError
@replaces("java.awt.Point")
class Point(Point2D):
    x: int
    def __init__(self) -> None:
        """`new()`"""
        raise NotImplementedError
    @constructor
    def of_int_int(self, x: int, y: int) -> None:
        """`new(int, int)`"""
        raise NotImplementedError
@replaces("java.util.HashMap.clone()")
def HashMap_clone(receiver: HashMap) -> object:
    raise NotImplementedError
@replaces("java.util.Date.new(String)")
def Date_new(s: str) -> Date:
    raise NotImplementedError
@replaces("A.e(Integer, Integer)")
def A_e(x: int, y: int) -> bool:
    # static boolean e(Integer x, Integer y) { return x == y; }
    raise NotImplementedError
@replaces("A.f(Object, String)")
def A_f(o: object, s: str) -> bool:
    # static boolean f(Object o, String s) { return o instanceof Runnable && Integer.MAX_VALUE > 0; }
    raise NotImplementedError
'''


def test_the_skeleton_has_a_place_for_each_gap(shim_java, tmp_path, save):
    text = write_skeleton(translated(tmp_path, {"A": LACKING}).translation)
    assert re.sub(r"\n+", "\n", text[text.index("@replaces(") :]) == SKELETON
    exec(text, {})  # it imports all that it names
    assert list(Replacements.read(save(text)).definitions) == ["java.awt.Polygon"]


def test_a_folder_of_classes_is_carried_as_a_jar(save, tmp_path):
    (tmp_path / "classes/p").mkdir(parents=True)
    save("code", "classes/p/A.class")
    needed = carried.needed_jars([tmp_path / "classes", save("jar", "own.jar")])
    [(name, content), other] = needed.carried.items()
    assert name == f"_jars/classes-{needed.checksums[name][:8]}.jar"
    assert other == (f"_jars/own-{needed.checksums[other[0]][:8]}.jar", b"jar")
    assert zipfile.ZipFile(io.BytesIO(content)).read("p/A.class") == b"code"


def test_a_librarys_jar_is_found_by_its_coordinate(tmp_path, monkeypatch):
    known = {tmp_path / "t.jar": "g:core:1:jar:tests", tmp_path / "a.jar": "g:core:1"}
    monkeypatch.setattr(libraries, "coordinate_of", known.get)
    path = [*known, tmp_path / "own-2.jar"]
    for wanted in ("g:core", "g:core:1"):
        assert libraries._jar_of(wanted, path) == ("g:core:1", path[1])
    assert libraries._jar_of("g:own:2", path) == ("g:own:2", path[2])
    for wanted, words in {
        "core": "--port-library takes GROUP:ARTIFACT, and perhaps :VERSION, not core.",
        "g:Cor": "g:Cor is not among the dependencies. Did you mean g:core:1?",
        "g:x": "g:x is not among the dependencies. Give its version, as in g:x:1.0.",
    }.items():
        with pytest.raises(CannotPort) as caught:
            libraries._jar_of(wanted, path[1:])
        assert str(caught.value) == words


def test_what_is_taken_of_a_library(tmp_path, monkeypatch):
    classes = {"p/A": b"", "p/A$1": b"Lp/B;", "p/B": b"q/C p/None", "q/C": b"", "p/D": b"p/A"}
    assert libraries._reachable(classes, ["new A()"]) == {"p/A", "p/B", "q/C"}
    with zipfile.ZipFile(tmp_path / "a.jar", "w") as jar:
        for name in ("d/", "/abs", "../up", "A.class", "A.java", "d/data", "META-INF/Licence.md"):
            jar.writestr(name, "x")
    files = libraries._others(tmp_path / "a.jar")
    assert list(files) == ["d/data", "META-INF/Licence.md"]
    origin = "The code of g:a:1 was translated to Python by protoshim, and shortened.\n"
    monkeypatch.setattr(libraries.artifacts, "licences", lambda *_: ["MIT"])
    assert libraries._licences("g:a:1", files, tmp_path) == {
        "Licence.md": b"x",
        "ORIGIN.txt": f"{origin}Its licence: MIT\n".encode(),
    }
    monkeypatch.setattr(libraries.artifacts, "licences", lambda *_: [])
    assert libraries._licences("g:a:1", {}, tmp_path)["ORIGIN.txt"].decode() == (
        f"{origin}Its jars name no licence. See the head of each module, and its makers' terms.\n"
    )


def test_a_resource_that_was_edited_is_left(save, tmp_path):
    given, out = {"d/e/a": save("one", "a"), "b": save("two", "b")}, tmp_path / "out"
    assert resources.copy(given, out, force=False) == []
    (out / "b").write_text("TWO")
    assert (resources.copy(given, out, force=False), (out / "b").read_text()) == (
        [out / "b"],
        "TWO",
    )
    assert (resources.copy(given, out), (out / "b").read_text()) == ([], "two")
