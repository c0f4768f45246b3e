"""A port that its owner would merge: `--package`, and what any port passes. Java gives the values."""

import json
import shutil
import sys

import pytest
from support import DATA, ROOT, python, run_java
from support.porting import assert_as_committed, modules_in

from shim._port.back.javadoc import documented

SOURCES = ROOT / "tests/port/package"
CALLER = """
import dataclasses, json
import geo
from geo import Point
from geo.routes import Route

route = Route().add_stop(3, 1).add_stop(Point(x=-2, y=1)).add_stop(x=3, y=1)
route.route_name = "north"
assert dataclasses.astuple(next(iter(route))) == (3, 1) and type(route.eastings()) is list
print(geo.angles.to_radians(in_degrees=450))
print(route.eastings())
print(json.loads(json.dumps(route.rows()))["y1"])
print(route.visits_to("3/1"))
print(route.as_node(), end="")
"""


def port(*options, cwd, check=True):
    return python("-m", "shim", "port", SOURCES, "--package", "geo", *options, cwd=cwd, check=check)


@pytest.fixture(scope="module")
def out(shim_java, tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    report = json.loads(port("-o", "out", "--prove", "--json", cwd=folder).stdout)
    assert {each["status"] for each in report["methods"]} <= {"proved", "partly"}
    return folder / "out"


@pytest.fixture(scope="module")
def javas(shim_java, tmp_path_factory):
    from shim.jvm import _jars
    from shim.jvm._compiler import compile_sources

    folder, jars = tmp_path_factory.mktemp("tour"), _jars.class_path("1.1.0")
    compile_sources(sorted(SOURCES.rglob("*.java")), jars, folder / "classes")
    start = "class Start { public static void main(String[] a) { example.geo.Tour.main(a); } }"
    return run_java(folder, {"Start": start}, "Start", [folder / "classes", *jars])


def test_it_is_as_committed(out):
    assert_as_committed(modules_in(out), DATA / "ported" / "geo")
    table = (out / "NAMES.md").read_text()
    assert "| `Angles.toRadians(double)` | `geo.angles.to_radians()` |" in table
    assert "| `Route.setRouteName(String)` | `geo.routes.Route.route_name` |" in table


def test_installed_it_gives_a_python_caller_what_java_prints(out, javas, tmp_path):
    source, target = shutil.copytree(out, tmp_path / "source"), tmp_path / "site"
    python("-m", "pip", "install", "--quiet", "--no-deps", "--target", target, source)
    assert (target / "geo/py.typed").exists() and list(target.glob("*/tour*"))
    assert python("-c", CALLER, cwd=target).stdout == javas


def test_a_stored_package_still_runs(javas):
    assert python("-B", "-c", CALLER, cwd=DATA / "format-1" / "package").stdout == javas


@pytest.mark.parametrize("checker", [["mypy"], ["pyright", "--pythonpath", sys.executable]])
def test_type_checkers_accept_it_and_see_a_wrong_call(out, checker):
    wrong = "from geo.routes import Route\nRoute.first([1])\nRoute().add_stop('a')\n"
    (out / "wrong.py").write_text(wrong)
    said = python("-m", *checker, "geo", "wrong.py", cwd=out, check=False).stdout
    (out / "wrong.py").unlink()
    errors = [line for line in said.splitlines() if " error: " in line]
    assert {line.partition("wrong.py:")[2][:1] for line in errors} == {"2", "3"}, said


def test_an_edit_is_proved_under_the_new_names(out, tmp_path):
    edited = shutil.copytree(out, tmp_path / "edited") / "geo/angles.py"
    edited.write_text(edited.read_text().replace("/ 180", "/ 181"))
    said = port("--prove", "--python", "edited", cwd=tmp_path, check=False)
    assert said.returncode == 1 and "differs       Angles.toRadians(double)" in said.stdout


@pytest.mark.parametrize("name", ["my-library", "json", "class", "tests"])
def test_a_name_that_python_cannot_have(run, name):
    result = run("port", SOURCES, "--package", name)
    assert result.exit_code == 2 and name in result.stderr


@pytest.mark.parametrize(
    ("javadoc", "docstring"),
    [
        ("Uses {@link List#get(int) the getter} and {@literal a<b}.", "Uses the getter and a<b."),
        ("Is <code>x</code> &lt; <i>y</i>?", "Is `x` < y?"),
        ("Kinds:<ul><li>one</li><li>two</li></ul>", "Kinds:\n\n- one\n- two"),
        ("A List<String> of them.", "A List<String> of them."),
        ("@param n how many\n@param <T> its kind", "Args:\n    count: how many\n    T: its kind"),
    ],
)
def test_javadoc_loses_its_tags(javadoc, docstring):
    assert "\n".join(documented(tuple(javadoc.split("\n")), str, {"n": "count"})) == docstring
