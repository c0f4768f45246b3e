"""A Java method for each public member of the JDK classes that we have, from reflection.

Each calls its member with arguments from `Values.java`, and logs the result and the arguments. What
`shim port` translates of them is the list of supported members.
"""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple
from zlib import crc32

from shim._jdk.exports import JDK_EXPORTS
from shim._port.library.signatures import records
from shim._port.model.nodes import Call, Declare
from shim._port.model.walking import find
from shim.jvm._machine import jdk_class, jdk_version, release_loader

from . import ROOT
from .jdk_values import UNCHECKED, Kind, NoValue, argument, logging, value
from .porting import outputs, translated

NESTED = ("java.util.Map$Entry", "java.util.Base64$Encoder", "java.util.Base64$Decoder")
NESTED += tuple(f"java.util.AbstractMap$Simple{name}Entry" for name in ("", "Immutable"))
NESTED += tuple(f"com.google.common.base.{name}$Map{name}" for name in ("Joiner", "Splitter"))
NESTED += tuple(f"com.google.common.collect.Immutable{n}$Builder" for n in ("List", "Map", "Set"))
ON_FILES = re.compile(r"\b(File\w*|\w*Channels?|Paths?|PrintStream|PrintWriter)\b")
# Where only the class of an exception is Java's. `docs/differences.md` says so.
OTHER_MESSAGES = re.compile(
    r"""(?x) (?!.*(Objects\.require|Preconditions\.)).*\ NullPointerException
    | (java\.(io|nio|security|util\.zip)|com\.google)\..*\ IndexOutOfBoundsException
    | .*\.(StringBuilder|StringBuffer|Appendable|CharSequence|System|HexFormat|Stack|Vector
        |AbstractList|CopyOnWriteArrayList)\..*\ IndexOutOfBoundsException
    | .*\.(String\.(charAt|codePoint\w+|getChars)|Arrays\.copyOfRange)\(.*\ IndexOutOfBoundsException
    | java\.time\..*\.(parse|from|until|between|plus|minus)\(.*
    | .*\.(String\.String\(int|Class\.cast|ByteArrayInputStream\.Byte|\w+Reader\.(mark|reset)
        |BigDecimal\.(BigDecimal|divide\()|URL\.|ZoneOffset\.of|HexFormat\.(fromHex|parseHex)
        |Scanner\.Scanner|Deflater\.Deflater|ImmutableMap\.of|Lists\.newArrayListWith
        |Maps\.uniqueIndex|Unsigned\w+\.parse).*"""
)
PUBLIC, STATIC, ABSTRACT = 1, 8, 1024


class Member(NamedTuple):
    owner: str
    name: str  # with its parameters
    body: str
    is_checked: bool


def classes():
    names = (f"{package}.{name}" for package, all in JDK_EXPORTS.items() for name in all)
    loader = release_loader("1.1.0")
    return [
        loader.initialized(name)
        for name in (*names, *NESTED)
        if name.count(".") > 1 and "slf4j" not in name
    ]


def kind_of(type, bound):
    """`bound` has the type variables. Any other stands for the commonest element."""
    reflect = "java.lang.reflect."
    if isinstance(type, jdk_class(f"{reflect}ParameterizedType")):
        arguments = tuple(kind_of(a, bound) for a in type.getActualTypeArguments())
        arguments = tuple(a.arguments[0] if a.simple == "Comparable" else a for a in arguments)
        return Kind(type.getRawType(), arguments)
    if isinstance(type, jdk_class(f"{reflect}WildcardType")):
        return kind_of([*type.getLowerBounds(), *type.getUpperBounds()][0], bound)
    if isinstance(type, jdk_class(f"{reflect}GenericArrayType")):
        return Kind(kind_of(type.getGenericComponentType(), bound).cls.arrayType())
    if not isinstance(type, jdk_class(f"{reflect}TypeVariable")):
        return Kind(type)
    if type not in bound:
        bound[type] = bound["element"]  # for a bound that names the variable
        limit = kind_of(type.getBounds()[0], bound)
        bound[type] = bound[type] if limit.simple in ("Object", "Comparable") else limit.concrete
    return bound[type]


@cache
def bindings(kind, element):
    """With those of all that is above the class."""
    bound, waiting = {"element": element}, [kind]
    for cls, arguments in waiting:
        bound |= dict(zip(cls.getTypeParameters(), arguments, strict=False))
        parents = filter(None, [cls.getGenericSuperclass(), *cls.getGenericInterfaces()])
        waiting += [kind_of(parent, bound) for parent in parents]
    return bound


@cache
def function_of(kind):
    """The parameters and the result of a functional interface, and its method's name."""
    methods = [m for m in kind.cls.getMethods() if m.getModifiers() & ABSTRACT]
    [method] = [m for m in methods if m.getName() != "equals"]
    bound = bindings(kind, Kind.named("java.lang.String"))
    parameters = [kind_of(p, bound) for p in method.getGenericParameterTypes()]
    return parameters, kind_of(method.getGenericReturnType(), bound), method.getName()


def call_of(member, own, bound):
    """Statements that call it, and log what it has done."""
    is_new = isinstance(member, jdk_class("java.lang.reflect.Constructor"))
    name = "new" if is_new else str(member.getName())
    kinds = [kind_of(p, bound) for p in member.getGenericParameterTypes()]
    if (
        name.endswith("All")
        and own.is_a("java.util.Collection")
        and kinds[0].simple == "Collection"
    ):
        kinds[0] = Kind(kinds[0].cls, own.arguments)
    element = own.arguments[0] if own.arguments and name != "containsValue" else bound["element"]
    kinds = [element if kind.simple == "Object" and name != "arraycopy" else kind for kind in kinds]
    kinds = [own] if name == "equals" and len(kinds) == 1 and not own.is_function else kinds
    result = own if is_new else kind_of(member.getGenericReturnType(), bound)
    given = {f"a{i}": kind for i, kind in enumerate(kinds)}
    has_object = not (is_new or member.getModifiers() & STATIC)
    variables = ({"it": own} if has_object else {}) | given
    lines, is_checked = [], True
    for variable, kind in variables.items():
        try:
            source = argument(own, name, variable, kinds) or value(
                kind, own.is_numeric, function_of
            )
        except NoValue:
            source, is_checked = "null", False
        lines.append(f"{kind} {variable} = {source};")
    for index, (variable, kind) in enumerate(variables.items()):
        is_varargs = member.isVarArgs() and index == len(variables) - 1
        if not (kind.cls.isPrimitive() or is_varargs):
            lines.append(f"if (g.isAbsent({index}, {len(variables)})) {variable} = null;")
    callee = f"new {own}" if is_new else f"{'it' if has_object else own.name}.{name}"
    call = f"{callee}({', '.join(given)})"
    is_raw = name in ("comparator", "getComparator") or any(
        kind.simple == "Class" for kind in variables.values()
    )
    cast = f"({result}) " if is_raw and not result.cls.isPrimitive() else ""
    cast = f"({result.name}) " if str(result).endswith("<java.lang.Object>") else cast
    lines.append(f"{call};" if result.simple == "void" else f"{result} result = {cast}{call};")
    lines += [] if result.cls.isPrimitive() else ['if (result == null) g.note("gives null");']
    logged = {"result": result} | {v: k for v, k in variables.items() if k.can_change}
    lines += [
        logging(kind, variable, f"{own.simple}.{name}", function_of)
        for variable, kind in logged.items()
    ]
    return lines, is_checked


def members_of(cls):
    found = {}
    is_abstract = cls.getModifiers() & ABSTRACT
    for member in [*([] if is_abstract else cls.getConstructors()), *cls.getMethods()]:
        types = [str(p.getSimpleName()) for p in member.getParameterTypes()]
        name = f"{re.split('[.$]', str(member.getName()))[-1]}({', '.join(types)})"
        home = member.getDeclaringClass()
        is_objects = home.getName() == "java.lang.Object" or (
            member.getModifiers() & STATIC and home != cls
        )
        is_hidden = member.isSynthetic() and not any(
            m.getName() == member.getName() and not m.getDeclaringClass().getModifiers() & PUBLIC
            for m in (cls.getSuperclass().getMethods() if cls.getSuperclass() else ())
            if list(m.getParameterTypes()) == list(member.getParameterTypes())
            and "Builder" in m.getDeclaringClass().getName()
        )
        is_inherited_by_error = Kind(cls).is_a("java.lang.Throwable") and home != cls
        if (
            is_objects
            or is_hidden
            or is_inherited_by_error
            or (name in found and member.isSynthetic())
        ):
            continue
        bodies, is_checked = [], True
        is_generic = cls.getTypeParameters() or member.getTypeParameters()
        is_generic = is_generic and cls.getSimpleName() not in ("Class", "Comparable")
        for element in ("String", "Long") if is_generic else ("String",):
            bound = {"element": Kind.named(f"java.lang.{element}")}
            own = Kind(cls, tuple(kind_of(p, bound) for p in cls.getTypeParameters()))
            lines, is_checked = call_of(member, own, dict(bindings(own, bound["element"])))
            bodies.append("{ " + " ".join(lines) + " }")
        body = " else ".join(f"if (g.flag()) {b}" if b is not bodies[-1] else b for b in bodies)
        if ON_FILES.search(f"{cls.getSimpleName()} {name}"):
            body = f"Values.resetFiles(); {body} g.files();"
        is_checked = is_checked and not UNCHECKED.fullmatch(f"{cls.getSimpleName()}.{name}")
        found[name] = Member(str(cls.getCanonicalName()), name, body, is_checked)
    for field in cls.getFields():
        if field.getDeclaringClass() == cls and field.getModifiers() & STATIC:
            name, kind = str(field.getName()), kind_of(field.getGenericType(), {})
            body = f"{kind} result = {cls.getCanonicalName()}.{name}; "
            body += logging(kind, "result", name, function_of)
            is_checked = not UNCHECKED.fullmatch(f"{cls.getSimpleName()}.{name}")
            found[name] = Member(str(cls.getCanonicalName()), name, body, is_checked)
    return [found[name] for name in sorted(found)]


def number_of(name):
    """It stays the same when other members come and go, since it is the seed."""
    return crc32(name.encode()) >> 1


def all_members(share=0, shares=1):
    """A class is in one share, so that few shares reach each module of ours."""
    wanted = (cls for cls in classes() if number_of(str(cls.getName())) % shares == share)
    members = (member for cls in wanted for member in members_of(cls))
    return {number_of(f"{m.owner}.{m.name}"): m for m in members}


def ported(folder, members):
    """The port of a program that checks the members whose numbers are in a file, and those it has."""
    numbers = list(members)
    groups = [numbers[at : at + 200] for at in range(0, len(numbers), 200)]
    sources = {"Values": (ROOT / "tests/port/programs/Values.java").read_text()}
    for index, group in enumerate(groups):
        methods = (
            f"static void m{n}(Values g) throws Throwable {{ {members[n].body} }}" for n in group
        )
        cases = (f"case {n} -> Values.check(n, count, Group{index}::m{n});" for n in group)
        run = f"static void run(int n, int count) {{ switch (n) {{ {' '.join(cases)} }} }}"
        sources[f"Group{index}"] = "\n".join([f"class Group{index} {{", *methods, run, "}"])
    calls = "".join(
        f"Group{i}.run(Integer.parseInt(line), Integer.parseInt(args[1]));"
        for i in range(len(groups))
    )
    lines = "java.nio.file.Files.readAllLines(java.nio.file.Path.of(args[0]))"
    main = f"public static void main(String[] args) throws Exception {{ for (String line : {lines}) {{ {calls} }} }}"
    result = translated(folder, sources | {"Main": f"class Main {{ {main} }}"})
    refused = {failure.member.name: failure for failure in result.translation.failures}
    assert all(re.fullmatch(r"m\d+", name) for name in refused), [
        f.reasons for n, f in refused.items() if n[0] != "m"
    ]
    return result, {n: member for n, member in members.items() if f"m{n}" not in refused}


def varies_in_java(member, java, python):
    thrown = re.search(r"throws \S*?(\w+) \| says ", java)
    case = thrown and f"{member.owner}.{member.name} {thrown[1]}"
    if case and (jdk_version() != 17 or OTHER_MESSAGES.fullmatch(case)):
        return len({re.sub(r"\| says .*?\| (?=\./|\[)", "| ", x) for x in (java, python)}) == 1
    record = records().get(member.owner, {}).get(member.name)
    if record and record.has("inexact"):
        first, second = (int(re.search(r" d(\w+)", line)[1], 16) for line in (java, python))
        return abs(first - second) <= 2
    if "Statistics{" in java and jdk_version() < 19:  # which prints some doubles with more digits
        return re.sub(r"\d{17,}", "", java) == re.sub(r"\d{17,}", "", python)
    return False


def said_to_give_no_null(port):
    """The methods whose member has that in its record, and gives back nothing that it was given."""
    return {
        method.name
        for method, declared in port.translation.whole.program.methods.items()
        for each in find(Declare, declared)
        if each.variable.name == "result" and isinstance(call := each.value, Call)
        if call.has("nonnull") and not (call.has("passes") or call.method.returns.variable)
    }


def noted_as_changed(port):
    """The methods of whose member the command says that this JDK may do something else."""
    notes = (note for note in port.translation.notes if "may differ on yours" in note.text)
    return {re.search(r"\.(\w+)\(", note.member)[1] for note in notes}


def differences(folder, port, members, count):
    """The first case of each member on which the two sides differ, and the number of cases."""
    numbers = folder / "numbers"
    numbers.write_text("".join(f"{n}\n" for n, member in members.items() if member.is_checked))
    java, python = (
        text.split("\n")[:-1] for text in outputs(port, folder, "Main", numbers, str(count))
    )
    found, never_null = {}, said_to_give_no_null(port)
    noted = noted_as_changed(port)
    for pair in zip(java, python, strict=True):
        member = members[number := int(pair[0].split()[0])]
        if "gives null" in pair[0] and f"m{number}" in never_null:
            found.setdefault(f"{member.owner}.{member.name}", (pair[0], "its record says nonnull"))
        if pair[0] != pair[1] and f"m{number}" not in noted and not varies_in_java(member, *pair):
            found.setdefault(f"{member.owner}.{member.name}", pair)
    return found, len(java)


def rows(members, supported):
    """For each class, a name that stands for all its overloads, or else those that we have."""
    overloads = defaultdict(lambda: defaultdict(dict))
    for number, member in members.items():
        overloads[member.owner][member.name.partition("(")[0]][member.name] = number in supported
    return {
        owner: [
            shown
            for name, forms in names.items()
            for shown in ([name] if all(forms.values()) else filter(forms.get, forms))
        ]
        for owner, names in overloads.items()
    }
