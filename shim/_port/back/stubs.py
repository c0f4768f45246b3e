"""Writes typed stand-ins for a library's members: the bridge's stubs, and a skeleton to fill in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.spelling import free_name, identifier
from ..library.classes import is_modelled
from ..library.inheritance import can_be_extended, direct_parents
from ..library.signatures import key_of
from ..model.symbols import OBJECT, VOID, ClassInfo, Member, Method, Type, Variable
from ..outside.bridged import Bridged
from ..outside.needs import CONSTRUCTOR
from .annotations import Annotations
from .literals import quoted
from .namespace import Namespace
from .statements import Lines, suite


def _erased(type: Type) -> Type:
    """A stub has no type variables."""
    if type.variable:
        return Type("?") if type.name == OBJECT.name else replace(type, variable="", arguments=())
    is_generic = type.is_array or bool(type.cls and type.cls.name.startswith("java."))
    return replace(type, arguments=tuple(map(_erased, type.arguments)) if is_generic else ())


class StandIns:
    """What stubs and skeletons have in common."""

    def __init__(self, module: str, facts: Facts, taken: Sequence[str]) -> None:
        top = ClassInfo(module, "", module, "class", "top_level", python="_jvm")
        self.names = Namespace(top, facts.program, taken, module)
        self._facts, self._annotations = facts, Annotations(facts, self.names)

    def annotation(self, type: Type) -> str:
        for method in (
            m for m in self._facts.callables if m.owner is type.cls and not is_modelled(m.owner)
        ):
            takes, gives = (
                ", ".join(map(self._plain, method.parameters)),
                self._plain(method.returns),
            )
            return f"{self.names.imported('collections.abc', 'Callable')}[[{takes}], {gives}]"
        return self._plain(type)

    def _plain(self, type: Type) -> str:
        return self._annotations.of(_erased(type))

    def parameters(self, method: Method, first: Sequence[tuple[str, Type]] = ()) -> dict[str, str]:
        """Each one's annotation, by its name."""
        found: dict[str, str] = {}
        given = method.parameter_names or [f"arg{at}" for at in range(len(method.parameters))]
        for name, type in [*first, *zip(given, method.parameters, strict=True)]:
            name = free_name(identifier(name), {"self", "cls", "_jvm", *found})
            found[name] = self.annotation(type)
        return found

    @staticmethod
    def header(name: str, receiver: str, parameters: Mapping[str, str], result: str) -> str:
        typed = (f"{name}: {kind}" for name, kind in parameters.items())
        return f"def {name}({', '.join(filter(None, [receiver, *typed]))}) -> {result}"

    def shims_bases(self, cls: ClassInfo) -> list[ClassInfo]:
        """Those of the shim's classes that it must extend: an exception, or interfaces."""
        library = self._facts.library
        above = [
            x
            for x in list(cls.ancestors.values())[1:]
            if library.place(x) and x.name != OBJECT.name
        ]
        wanted = [
            x
            for x in above
            if x.is_a("java.lang.Throwable") or (cls.is_interface and can_be_extended(x, library))
        ]
        return sorted(direct_parents(replace(cls, parents=tuple(wanted))), key=lambda x: x.name)

    def reference(self, cls: ClassInfo) -> str:
        place = self._facts.library.required(cls)
        return ".".join([self.names.imported(place.module, place.path[0], "base"), *place.path[1:]])


class _Stubs(StandIns):
    def __init__(self, bridged: Bridged, facts: Facts) -> None:
        super().__init__(bridged.module, facts, list(bridged.classes.values()))
        self._bridged = bridged

    def _field(self, field: Variable, key: str) -> Lines:
        kind, name = self.annotation(field.type), self._bridged.needs.field_name(field)
        if field.is_static:
            kind = f"{self.names.imported('typing', 'ClassVar')}[{kind}]"
        return [f"{name}: {kind} = _jvm.field({quoted(key)}{', is_static=True' * field.is_static})"]

    def _method(self, method: Method, key: str) -> Lines:
        owner, name = method.owner, self._bridged.needs.names[method]
        has_object = not (method.is_static or method.is_constructor)
        is_bound = has_object and not self._bridged.is_loose(owner)
        first = [("receiver", owner.type)] if has_object and not is_bound else []
        if method.is_constructor and owner.is_inner and owner.outer:
            first = [("outer", owner.outer.type)]
        parameters = self.parameters(method, first)
        result = self.annotation(owner.type if method.is_constructor else method.returns)
        words = [quoted(key), *["self"] * is_bound, *parameters]
        call = f"_jvm.call({', '.join(words + ['reflects=True'] * self._bridged.reflects(method))})"
        body = [call if method.returns == VOID and not method.is_constructor else f"return {call}"]
        if name == CONSTRUCTOR:
            is_stub = not self._facts.library.place(owner)
            result = result if is_stub else self.names.imported("typing", "Any")
            return suite(self.header("__new__", "cls", parameters, result), body)
        header = self.header(name, "self" * is_bound, parameters, result)
        return ["@staticmethod"] * (not is_bound) + suite(header, body)

    def _member(self, member: Member, key: str) -> Lines:
        return (
            self._field(member, key) if isinstance(member, Variable) else self._method(member, key)
        )

    def body(self, cls: ClassInfo) -> Lines:
        members = self._bridged.members[cls].items()
        ordered = sorted(members, key=lambda each: (isinstance(each[0], Method), each[1]))
        return [line for member, key in ordered for line in self._member(member, key)]

    def stub(self, cls: ClassInfo, body: Lines, order: Sequence[ClassInfo]) -> Iterator[str]:
        bridged, name = self._bridged, self._bridged.classes[cls]
        if self._facts.library.place(cls):
            yield from suite(
                f"class {name}", [f'"""What the shim lacks of `{cls.name}`."""', *body]
            )
            return
        # All of them, in one order everywhere, since Python refuses bases that disagree about it.
        above = [x for x in reversed(order) if x is not cls and cls.is_a(x.name)]
        bases = [bridged.classes[x] for x in above if not self._facts.library.place(x)]
        bases += map(self.reference, self.shims_bases(cls))
        own = (m for m in bridged.needs.implemented if m.owner is cls)
        overridden = ", ".join(f"{quoted(key_of(m))}: {quoted(m.python)}" for m in own)
        yield f"@_jvm.stands_for({quoted(cls.name)}{f', {{{overridden}}}' * bool(overridden)})"
        yield from suite(f"class {name}" + f"({', '.join(bases)})" * bool(bases), body)


def _table(name: str, entries: Mapping[str, str]) -> str:
    return f"{name}={{{''.join(f'{quoted(k)}: {quoted(v)}, ' for k, v in entries.items())}}}"


def write_stubs(
    bridged: Bridged, facts: Facts, jars: Mapping[str, str], packages: Mapping[str, str]
) -> str:
    for method in bridged.needs.implemented:
        facts.library.stand_in(method.owner)
    stubs, bodies = _Stubs(bridged, facts), dict[ClassInfo, Lines]()
    while left := [cls for cls in bridged.classes if cls not in bodies]:  # annotations bring more
        bodies |= {cls: stubs.body(cls) for cls in left}
    order = sorted(bodies, key=lambda cls: (len(cls.ancestors), cls.name))
    lines = [line for cls in order for line in stubs.stub(cls, bodies[cls], order)]
    bridge = stubs.names.imported("shim.bridge", "Bridge")
    start = f"_jvm = {bridge}({_table('jars', jars)}, {_table('packages', packages)})"
    title = '"""What this port still calls in the JVM, which starts at the first such call."""'
    return "\n".join([title, *stubs.names.heading(), start, *lines]) + "\n"
