"""What the translator names in strings is there in Java, or in the shim.

A name that is misspelled only fails to match, and so no program need show it.
"""

import ast
from importlib import import_module

import pytest
from support import ROOT
from support.porting import libraries_for_tests

from shim._jdk.exports import JDK_EXPORTS
from shim._port.analysis import effects
from shim._port.front import expressions, jars, statements
from shim._port.library import calls, classes, containers, inheritance, traits, type_tests
from shim._port.library.signatures import records
from shim._port.model import nodes
from shim._port.passes import nulls
from shim._port.proof import library_shapes
from shim._port.testing import junit, plain
from shim.jvm import _jars
from shim.jvm._machine import jdk_class, loader_for

CLASSES = [
    *(calls._PLAIN, calls._WRAPPERS, containers._KINDS, containers._FORMS, containers.COLLECTIONS),
    *(classes._SERVED_BY, classes._SERVED_BY.values(), classes.TEST_ACTIONS, classes.TEST_RULES),
    *(inheritance.IMPLIED, inheritance.MARKERS, inheritance._INTERFACES, inheritance._OPEN),
    *(inheritance._COLLECTIONS, traits._IMMUTABLE, traits._HOLDERS, traits._FUNCTIONAL),
    *(traits.UNPRINTABLE, type_tests._UNTESTABLE, type_tests.BY_ABILITY, effects._TEXT_BUILDERS),
    *(library_shapes.CONTAINERS, library_shapes.CONTAINERS.values(), library_shapes.CONSTANTS),
    *(library_shapes.MAKERS, nulls._FROM_PYTHON, plain.OWNERS),
    [name.replace(".Parameterized.", ".Parameterized$") for name in junit.ROLE_OF],
]


@pytest.fixture(scope="module")
def java(shim_java):
    return loader_for(
        [*_jars.class_path("1.1.0"), *_jars.class_path("grpc"), *libraries_for_tests()]
    )


def arguments_of(*functions):
    """The literal ones, of each call of these in the translator."""
    for path in ROOT.glob("shim/_port/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in functions:
                yield [x.value if isinstance(x, ast.Constant) else None for x in node.args]


def of_the_shim(name):
    package, _, path = name.replace("$", ".").rpartition(".")
    if package not in JDK_EXPORTS or path not in JDK_EXPORTS[package]:
        return None
    return getattr(import_module(f"shim.{package}"), path)


def test_java_has_each_class(java):
    asked = {name for given in arguments_of("is_a") for name in given if name}
    assert len(asked) > 10
    for name in asked.union(*CLASSES):
        assert java.initialized(name).getName() == name


def test_java_has_each_field(java):
    packages = {"Reader": "java.io", "Writer": "java.io", "AbstractList": "java.util"}
    packages |= {"ExtensionRegistry$ExtensionInfo": "com.google.protobuf"}
    for *path, name in (field.split(".") for field in calls._FIELDS):
        owner = "$".join(path)
        assert java.initialized(f"{packages.get(owner, 'java.io')}.{owner}").getDeclaredField(name)
    for owner, names in library_shapes.CONSTANTS.values():
        assert all(java.initialized(owner).getField(name) for name in names)


def test_each_form_is_of_a_method_with_a_record(java):
    keys = [(owner, key) for owner, forms in containers._FORMS.items() for key in forms]
    keys += [("java.util.Map", key) for key in containers.VIEWS]
    keys += [("java.util.stream.Collectors", key) for key in containers._COLLECTED]
    other_kinds = {("Map", "new(Collection)"), ("Set", "new(Map)"), ("ist", "new(Map)")}
    keys += [
        (owner, key) for owner, key in containers._MAKINGS if (owner[-3:], key) not in other_kinds
    ]
    for owner, key in keys:
        above = (
            x for x in records() if x.startswith("java.") and x in (owner, "java.util.Collection")
        )
        assert any(key in records()[name] for name in above), (owner, key)


def test_the_shim_has_each_method_that_can_be_overridden():
    owners = {name: cls for name in inheritance._OPEN if (cls := of_the_shim(name))}
    methods = {method for name in owners for method in inheritance._OPEN[name]}
    assert len(methods) > 50 and methods <= {x for cls in owners.values() for x in dir(cls)}


def test_each_helper_can_be_imported():
    paths = {given[0] for given in arguments_of("helper", "named", "holds") if given and given[0]}
    paths |= {*calls._WRAPPERS.values(), *type_tests.BY_ABILITY.values()}
    assert len(paths) > 80
    for module, _, names in (path.rpartition(":") for path in paths):
        found = import_module(f"shim.{module}" if module else "builtins")
        for name in names.split("."):
            found = getattr(found, name)


def test_each_role_that_is_asked_for_is_there():
    asked = {given[1] for given in arguments_of("has_role", "annotation", "all_of") if given[1:]}
    assert len(asked) > 10 and asked <= {None, *junit.ROLE_OF.values()}


def test_javac_has_each_kind(shim_java):
    trees = {str(each) for each in jdk_class("com.sun.source.tree.Tree$Kind").values()}
    elements = {str(each) for each in jdk_class("javax.lang.model.element.ElementKind").values()}
    assert {*expressions._OPERATORS, *expressions._UNARY, *statements._LOOPS} <= trees
    assert {*expressions._TYPE_KINDS} <= elements


def test_the_jdk_has_each_package_that_reflects(shim_java):
    modules = jdk_class("java.lang.ModuleLayer").boot().modules()
    names = [f"{package}." for module in modules for package in module.getPackages()]
    assert {*jars._JDKS_REFLECTION} <= {*names, "java.io.ObjectOutput"}


def test_a_node_cannot_change_and_is_equal_only_to_itself():
    kinds = [x for x in vars(nodes).values() if isinstance(x, type) and issubclass(x, nodes.Node)]
    assert len(kinds) > 50
    for kind in kinds:
        assert vars(kind)["__dataclass_params__"].frozen and kind.__eq__ is object.__eq__
