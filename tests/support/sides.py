"""Evaluates one Python expression on our classes and, through JPype, on Java's."""

import ast
import io
import re

import shim
from shim._jdk.exports import JDK_EXPORTS
from shim._jdk.lang.objects import to_string
from shim._jdk.lang.text import to_utf8
from shim._runtime.classes import exports
from shim.java.lang import Throwable
from shim.jvm import _machine, _values

# Of the JDK, the classes that protobuf's own API gives and takes.
CORE = re.compile(
    r"\.(throwables|enums|text|containers|comparators|iterators|maps|mutable|sets|collectors)$"
)
EXPORTS = exports.EXPORTS | {
    package: names
    for package, found in JDK_EXPORTS.items()
    if (
        names := [
            n
            for n, (module, _) in found.items()
            if (CORE.search(module) and ".io." not in module) or n in ("Double", "Float")
        ]
    )
    and package != "java"
}

# What the JDK and Guava write is not copied, so these compare by class alone.
JDK_MESSAGES = re.compile(
    r"(?s)(?:Array)?(IndexOutOfBounds|ClassCast|NullPointer|Arithmetic)Exception.*"
    r"|(?<=NoSuchElementException): (?:None|java\.lang\..*)"
)


def raised_by(call):
    try:
        call()
    except (Throwable, _machine.start().JException) as error:
        return error
    raise AssertionError("nothing was thrown")


def cause_of(call):
    cause = raised_by(call).getCause()
    return cause and type(cause).__name__.rpartition(".")[2].removesuffix("Exception")


def message_of(call):
    return raised_by(call).getMessage()


class Names(dict):
    def __init__(self, find, **helpers):
        super().__init__(helpers, cause_of=cause_of, message_of=message_of, raised_by=raised_by)
        self.find = find

    def __missing__(self, name):
        if not name[0].isupper():
            raise KeyError(name)
        return self.find(name)


def our_class(name, schema):
    for package, names in EXPORTS.items():
        if name in names:
            return getattr(__import__(f"shim.{package}", fromlist=[name]), name)
    return schema[name] if name in schema else shim.load("4.x")[name]


def our_side(schema):
    return Names(
        lambda name: our_class(name, schema),
        h=bytes.fromhex,
        array=bytearray,
        file=lambda digits: io.BytesIO(bytes.fromhex(digits)),
        items=lambda *values: list(values),
        i=int,
        text=io.StringIO,
        written=io.StringIO.getvalue,
        a_set=lambda *values: set(values),
        no_files=[],
        new_list=list,
        new_linked_map=dict,
    )


def java_side(schema):
    from shim._runtime.schema import naming
    from shim.jvm._classes import loader_of

    jpype, loader = _machine.start(), loader_of(schema._pool.messages()[0])

    def find(name):
        package = next((package for package, names in EXPORTS.items() if name in names), None)
        spec = None if package else (schema if name in schema else shim.load("4.x"))._find(name)
        return loader[f"{package}.{name}" if package else naming.java_name(spec, "$")]

    def h(digits):
        return _values.java_bytes(bytes.fromhex(digits))

    return Names(
        find,
        h=h,
        array=jpype.JArray(jpype.JByte),
        file=lambda digits: loader["java.io.ByteArrayInputStream"](h(digits)),
        items=lambda *values: loader["java.util.ArrayList"](list(values)),
        i=jpype.JInt,
        text=loader["java.lang.StringBuilder"],
        written=lambda output: output.toString(),
        a_set=lambda *values: loader["java.util.HashSet"](list(values)),
        no_files=[],
        new_list=lambda: loader["java.util.ArrayList"](),
        new_linked_map=lambda: loader["java.util.LinkedHashMap"](),
    )


def shown(value):
    jpype = _machine.start()
    if isinstance(value, (tuple, list)):
        return "(" + ", ".join(map(shown, value)) + ")"
    if isinstance(value, (bytes, bytearray, jpype.JArray(jpype.JByte))):
        return bytes(value).hex()
    if isinstance(value, jpype.JArray):
        return shown(list(value))
    if hasattr(value, "toStringUtf8"):
        return shown(value.toByteArray())
    if isinstance(value, jpype.JObject):
        return _values.python_string(value.toString())
    return to_string(float(value) if isinstance(value, float) else value)


def scope_for(source, names):
    """Lambdas look names up in a plain dict, so each is put there first."""
    return dict(names) | {
        name: names[name]
        for name in re.findall(
            r"(?<![.\w'\"])[A-Z]\w+(?=[.,()])", re.sub(r"'.*?'|True|False|None", "", source)
        )
    }


class JavasNames(ast.NodeTransformer):
    """JPype has `print` as `print_`, and a list's own `remove` as `remove_`."""

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if node.attr not in ("remove", "print"):
            return node
        return ast.Call(ast.Name("javas"), [node.value, ast.Constant(node.attr)], [])


def evaluated(source, names):
    *statements, last = map(ast.unparse, JavasNames().visit(ast.parse(source)).body)
    scope = scope_for(source, names)
    scope["javas"] = lambda holder, name: getattr(holder, name + "_", None) or getattr(holder, name)
    try:
        exec("\n".join(statements), scope)
        text = shown(eval(last, scope))
    except Throwable as error:
        text = f"throws {type(error).__name__}: {error.getMessage()}"
    except _machine.start().JException as error:
        text = "throws {}: {}".format(*_values.thrown(error))
    return JDK_MESSAGES.sub(r"\1", to_utf8(text).decode())


def assert_same(source, schema):
    ours, javas = evaluated(source, our_side(schema)), evaluated(source, java_side(schema))
    assert _values.same_text(ours, javas), f"{source}\n  shim {ours!r}\n  Java {javas!r}"


def table(text, **shorthand):
    """One expression for each line, with `$name` replaced."""
    lines = (line.strip() for line in text.splitlines())
    return [re.sub(r"\$(\w+)", lambda m: shorthand[m[1]], line) for line in lines if line]
