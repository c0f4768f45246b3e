"""The records cover what the shim has of protobuf, and name only idioms that there are."""

from support import ROOT
from support.porting import translated

from shim._port.library.calls import RULES
from shim._port.library.signatures import records
from shim.jvm._machine import release_loader

CLASSES = ["org.tensorflow.proto." + name for name in ("AttrValue", "NodeDef", "DataType")]
CLASSES += ["org.tensorflow.proto.AttrValue$Builder", "org.tensorflow.proto.NodeDef$Builder"]
CLASSES += [f"com.google.protobuf.{name}" for name in ("Any", "Int64Value", "BytesValue")]
CLASSES += [f"com.google.protobuf.util.{name}" for name in ("Timestamps", "Durations", "Values")]


def test_each_idiom_is_asked_for_and_is_there():
    asked = {x for table in records().values() for r in table.values() if r for x in r.idioms}
    port = ROOT / "shim" / "_port"
    files = ["library/containers.py", "analysis/uses.py", *map(str, port.glob("passes/*.py"))]
    by_passes = "".join((port / name).read_text(encoding="utf-8") for name in files)
    assert asked == {name for name in RULES if name in asked or f'"{name}"' not in by_passes}


def calls_of(cls):
    for method in cls.getDeclaredMethods():
        if method.getModifiers() & 1 and not method.isSynthetic():
            types = [str(p.getCanonicalName()) for p in method.getParameterTypes()]
            listed = "".join(f", {type} a{i}" for i, type in enumerate(types))
            call = f"it.{method.getName()}({', '.join(f'a{i}' for i in range(len(types)))})"
            yield f"({cls.getCanonicalName()} it{listed}) throws Exception {{ {call}; }}"


def test_each_method_of_a_generated_class_or_a_helper_is_ported(shim_java, tmp_path):
    loader = release_loader("1.1.0")
    calls = [call for name in CLASSES for call in calls_of(loader.initialized(name))]
    methods = "\n".join(f"static void m{i}{call}" for i, call in enumerate(calls))
    failures = translated(tmp_path, {"A": f"class A {{ {methods} }}"}).translation.failures
    assert len(calls) > 350
    assert [failure.reasons[0].text for failure in failures] == []
