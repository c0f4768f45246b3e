"""Small programs at which a translator goes wrong without a word. Live Java says what each prints."""

import os
import threading

import pytest
from support import DATA, ROOT, python
from support.porting import assert_as_committed, outputs, translated

from shim._port import saving
from shim.java import synchronized
from shim.java.lang import StringBuffer
from shim.java.util import Collections, HashMap
from shim.jvm._machine import jdk_version

PROGRAMS = sorted((ROOT / "tests/port/corners").glob("*.java"))


# `--package` chooses other forms for their classes and names.
AS_PACKAGES = ("ClassNames", "Forms", "OverloadKinds", "RareForms", "Starting", "Statements")
AS_PACKAGES += (
    "BoxesInside",
    "EnumsWithState",
    "OneOfEach",
    "ReadBeforeSet",
    "OneSidedEquals",
    "StartingOrder",
    "Scopes",
    "StaticForms",
    "OverloadEdges",
    "Shadows",
)
CASES = [pytest.param(path, "", id=path.stem) for path in PROGRAMS]
CASES += [
    pytest.param(path, "corner", id=f"{path.stem} as a package")
    for path in PROGRAMS
    if path.stem in AS_PACKAGES
]


@pytest.mark.parametrize(("path", "package"), CASES)
def test_it_prints_what_java_prints(shim_java, path, package, tmp_path):
    source = path.read_text(encoding="utf-8")
    source = source.replace(r"\\b", "^") if jdk_version() >= 19 else source  # which changed it
    ported = translated(tmp_path, {path.stem: source}, package=package)
    assert ported.translation.failures == []
    if jdk_version() < 19:
        assert_as_committed(
            ported.translation.modules, DATA / "ported" / f"{path.stem}{package.title()}"
        )
    java, ours = outputs(ported, tmp_path, path.stem)
    assert ours == java != ""


@pytest.mark.parametrize(
    "package", ["grpc", "packaging", "pytest", "google", "tensorflow", "test", "jpype", "numpy"]
)
def test_a_package_that_is_named_like_an_installed_one(shim_java, tmp_path, package):
    main = "public static void main(String[] a) { System.out.println(A.class.getName()); }"
    ported = translated(tmp_path, {"A": f"package {package}; public class A {{ {main} }}"})
    saving.save(ported, tmp_path / "out")
    [module] = ported.translation.main_modules
    assert module == f"{package}_.A"
    assert python("-m", module, cwd=tmp_path / "out").stdout == f"{package}.A\n"


def test_the_module_of_a_class_that_is_gone_is_named(shim_java, run, save):
    run("port", save("class A {} class B {}", "A.java"), "-o", "out")
    result = run("port", save("class A {}", "A.java"), "-o", "out")
    assert [line.split()[0] for line in result.stdout.splitlines() if "earlier port" in line] == [
        os.path.join("out", "B.py")
    ]


def test_what_is_synchronized_waits_for_the_lock():
    shared = [StringBuffer(), Collections.synchronizedMap(HashMap())]
    for each, change in zip(shared, [lambda b: b.append("a"), lambda m: m.put(1, 2)], strict=True):
        with synchronized(each):
            (other := threading.Thread(target=change, args=(each,))).start()
            other.join(0.05)
            assert other.is_alive() and each.isEmpty()
        other.join()
        assert not each.isEmpty()


@pytest.mark.parametrize("kind", ["ArrayList", "LinkedList"])
def test_a_callers_list_is_cloned_as_javas_is(shim_java, tmp_path, kind):
    source = f"""import java.util.*; public class A {{
      public static void show({kind}<Integer> all) {{ Object twin = all.clone(); all.add(3); System.out.println(twin + " " + all); }}
      public static void main(String[] a) {{ show(new {kind}<>(List.of(1, 2))); }} }}"""
    java, _ = outputs(translated(tmp_path, {"A": source}), tmp_path, "A")
    assert python("-c", "from A import A; A.show([1, 2])", cwd=tmp_path / "out").stdout == java
