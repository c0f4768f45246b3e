"""A class shows under the name that it has in Java, and can be imported by it."""

import pkgutil
import re
from importlib import import_module

from support import ROOT

from shim import _jdk, java
from shim._jdk.exports import JDK_EXPORTS
from shim._jdk.public import java_class_name
from shim.jvm._machine import release_loader


def renamed_classes():
    names = (each.name for each in pkgutil.walk_packages(_jdk.__path__, "shim._jdk."))
    values = (value for name in names for value in vars(import_module(name)).values())
    classes = {value for value in values if isinstance(value, type)}
    return [cls for cls in classes if re.match(r"shim\.(?!_)", cls.__module__)]


def test_java_has_a_class_of_each_name(shim_java):
    for cls in renamed_classes():
        if cls.__module__ == "shim.java":
            assert getattr(java, cls.__name__) is cls
        elif cls.__module__ != "shim.org.slf4j":
            name = java_class_name(cls)
            assert release_loader("1.1.0").initialized(name).getName() == name


def test_each_export_imports_and_each_listed_class_is_exported():
    exported = {f"{package}.{name}" for package, names in JDK_EXPORTS.items() for name in names}
    for package, _, name in (each.rpartition(".") for each in exported):
        assert callable(getattr(import_module(f"shim.{package}"), name))
    page = (ROOT / "docs" / "jdk.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"(?m)^\W*`((?:java|com)[a-z.]+[A-Z]\w*)", page))
    assert len(listed) > 300 and listed <= exported
