"""Whole programs, ported unedited. Live Java says what each prints."""

import re
import subprocess
import sys

import pytest
from support import DATA, ROOT, java_containers, java_objects, java_programs, python
from support.porting import assert_as_committed, outputs, translated

from shim._port import porting
from shim._port.front.sources import read_sources
from shim._port.passes.verifier import verify
from shim._port.targets import Given, targets

FOLDER = ROOT / "tests" / "port" / "programs"
APPLICATIONS = [
    p.with_suffix(".java")
    for f in (FOLDER, ROOT / "tests/scenarios")
    for p in sorted(f.glob("*.expected"))
]
PROGRAMS = [
    *APPLICATIONS,
    *(FOLDER / name for name in ("Classes.java", "Fields.java", "Flow.java", "Texts.java", "shop")),
    *(FOLDER / name for name in ("Heirs.java", "Threads.java")),
]


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_it_prints_what_java_prints_and_is_tidy(shim_java, path, tmp_path):
    ported = porting.port(read_sources([str(path)]), targets(Given()), tmp_path, verify)
    assert ported.translation.failures == []
    assert_as_committed(ported.translation.modules, DATA / "ported" / path.stem)
    java, ours = outputs(ported, tmp_path, *ported.translation.main_modules)
    assert ours == java
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "out"]
    assert subprocess.run(ruff, cwd=tmp_path).returncode == 0
    if path in APPLICATIONS:
        [text], source = ported.translation.modules.values(), path.read_text(encoding="utf-8")
        assert java == path.with_suffix(".expected").read_text(encoding="utf-8")
        assert text.count("\n") <= 2.5 * source.count("\n")
        assert text.count("# noqa") <= 1
        assert [c for c in re.findall(r"(?m)(?:^| )// (.*)", source) if c not in text] == []


@pytest.mark.parametrize("seed", range(2))
def test_random_arithmetic_and_control_flow(shim_java, seed, tmp_path):
    ported = translated(tmp_path, {"Fuzz": java_programs.program(seed, 6)})
    java, ours = outputs(ported, tmp_path, "Fuzz")
    assert ours == java
    assert len(set(java.split())) > 100


@pytest.mark.parametrize("seed", range(4))
def test_random_aliases_boxes_nulls_interfaces_and_initializers(shim_java, seed, tmp_path):
    ported = translated(tmp_path, {"Fuzz": java_objects.program(seed, 12)})
    java, ours = outputs(ported, tmp_path, "Fuzz")
    assert (ported.translation.failures, ours) == ([], java)
    assert len(set(java.splitlines())) > 40


def test_a_constant_collection_throws_only_where_java_does(shim_java, tmp_path):
    of_any = "clear()|remove(@a)|remove(@z)|removeAll(List.of(@z))|retainAll(List.of(@a))|add(@a)"
    of_any += "|addAll(List.of())|addAll(List.of(@a))"
    of_lists = f"{of_any}|sort(null)|remove(0)|set(0, @a)|replaceAll(s -> s)"
    of_maps = "clear()|remove(@a)|remove(@z)|remove(@z, @z)|putAll(Map.of())|put(@a, @a)"
    kinds = {
        "List<String>": ("emptyList()|singletonList(@a)|nCopies(2, @a)", of_lists),
        "Set<String>": ("emptySet()|singleton(@a)", of_any),
        "Map<String, String>": ("emptyMap()|singletonMap(@a, @a)", of_maps),
    }
    cases = [
        f"{type} x = Collections.{made}; x.{call};"
        for type, (makers, calls) in kinds.items()
        for made in makers.split("|")
        for call in calls.split("|")
    ]
    cases += [f"List<String> x = List.of(@z, @a); Collections.{f}(x);" for f in ("sort", "reverse")]
    body = "".join(
        f'try {{ {case} System.out.println("{index} " + x); }}'
        f' catch (UnsupportedOperationException e) {{ System.out.println("{index} throws"); }}\n'
        for index, case in enumerate(cases)
    )
    body = body.replace("@a", '"a"').replace("@z", '"z"')
    source = f"import java.util.*; class T {{ public static void main(String[] a) {{ {body} }} }}"
    ported = translated(tmp_path, {"T": source})
    java, ours = outputs(ported, tmp_path, "T")
    assert ours.splitlines() == java.splitlines() and "0 []" in java and "throws" in java


@pytest.mark.parametrize("seed, package", list(enumerate(["", "", "fuzz"])))
def test_random_containers_overloads_and_accessors(shim_java, seed, package, tmp_path):
    ported = translated(tmp_path, {"Fuzz": java_containers.program(seed, 25)}, package=package)
    java, ours = outputs(ported, tmp_path, "Fuzz")
    assert (ported.translation.failures, ours) == ([], java)
    text = "".join(ported.translation.modules.values())
    assert min(text.count("= list("), text.count("= ArrayList(")) > 0  # both kinds are tried


def test_a_port_of_format_1_still_runs():
    folder = DATA / "format-1" / "ported"
    for module in ("Classes", "Flow", "RecordShards", "Texts"):
        printed = python("-B", "-m", module, cwd=folder, encoding="utf-8").stdout
        assert printed == (folder / f"{module}.expected").read_text(encoding="utf-8")
