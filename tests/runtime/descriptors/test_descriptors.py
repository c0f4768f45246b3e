"""Descriptors answer every question as Java's do, and `buildFrom` refuses what Java refuses."""

import inspect

import jpype
import pytest
from support.sides import assert_same, shown

import shim
from shim._jdk.util.containers import JavaList
from shim._runtime.descriptors.descriptors import descriptor_of
from shim.java.lang import Throwable
from shim.jvm._classes import loader_of
from shim.jvm._twins import Twins


def answer(action):
    try:
        value = action()
    except (Throwable, jpype.JException) as error:
        return type(error).__name__.rpartition(".")[2]
    if hasattr(value, "getFullName"):
        return str(value.getFullName())
    if isinstance(value, (JavaList, jpype.JClass("java.util.List"))):
        return [answer(lambda item=item: item) for item in value]
    return shown(value.toByteArray() if hasattr(value, "toBuilder") else value)


def everything_in(file):
    yield from (file, *file.all_extensions(), *file.services)
    yield from (method for service in file.services for method in service.methods)
    for spec in file.walk():
        yield spec
        yield from spec.values[:3] if hasattr(spec, "values") else (*spec.fields, *spec.oneofs)


def test_every_getter(shim_java, each_release):
    twins, asked = Twins(loader_of(each_release._pool.messages()[0])), 0
    files = each_release._pool.files()
    for spec in (spec for file in files[:: 1 + len(files) // 12] for spec in everything_in(file)):
        ours = descriptor_of(spec)
        java = twins.descriptor(ours)
        for name, method in inspect.getmembers(ours, inspect.ismethod):
            is_getter = (
                name.startswith(("get", "is", "has", "needs", "toProto")) and name != "hashCode"
            )
            if is_getter and not inspect.signature(method).parameters and hasattr(java, name):
                if name == "getDefaultValue" and spec.type.name == "float":
                    continue  # a Python float prints as a double
                assert answer(method) == answer(getattr(java, name)), (spec, name)
                asked += 1
    assert asked > 2000


FIELD = "name: 'a' number: 1 type: TYPE_INT32"
FILES = [
    f"message_type {{ name: 'M' field {{ {FIELD} }} field {{ name: 'm' number: 2 type_name: 'M' }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} }} field {{ {FIELD} }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} }} field {{ {FIELD} name: 'b' }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} number: 0 }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} default_value: 'x' }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} options {{ packed: true }} }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} type: TYPE_MESSAGE }} }}",
    f"message_type {{ name: 'M' field {{ {FIELD} type: TYPE_MESSAGE type_name: 'Nope' }} }}",
    f"message_type {{ name: 'M' }} extension {{ {FIELD} extendee: 'M' }}",
    "message_type { name: 'M-1' }",
    "message_type { name: 'M' } enum_type { name: 'E' }",
]


@pytest.mark.parametrize("text", FILES)
def test_build_from(shim_java, text):
    assert_same(
        f"p = DescriptorProtos.FileDescriptorProto.newBuilder().setName('f').setPackage('p');"
        f"TextFormat.merge({text.replace(chr(39), chr(34))!r}, p);"
        "d = Descriptors.FileDescriptor.buildFrom(p.build(), []).findMessageTypeByName('M');"
        "DynamicMessage.parseFrom(d, h('08051202080618ff01'))",
        shim.load("1.1.0"),
    )
