"""Java programs and their literal ports print the same."""

import pytest
from support import ROOT, python, run_java

from shim.jvm import _jars

SCENARIOS = sorted((ROOT / "tests" / "scenarios").glob("*.java"))
each = pytest.mark.parametrize("java", SCENARIOS, ids=lambda path: path.stem)


@each
def test_the_port_prints_what_java_printed(java):
    printed = python("-X", "utf8", java.with_suffix(".py"), encoding="utf-8").stdout
    assert printed == java.with_suffix(".expected").read_text(encoding="utf-8")


@each
def test_the_recording_is_what_java_prints(shim_java, java, tmp_path):
    source = java.read_text(encoding="utf-8")
    release = "0.5.0" if ".proto.util" in source or ".proto.framework" in source else "1.1.0"
    printed = run_java(tmp_path, {java.stem: source}, java.stem, _jars.class_path(release))
    assert printed == java.with_suffix(".expected").read_text(encoding="utf-8")
