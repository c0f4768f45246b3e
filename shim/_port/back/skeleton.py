"""Writes a file of replacements for all that is untranslated, with the bodies left to fill in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ..analysis.facts import Facts
from ..analysis.spelling import free_name, identifier
from ..analysis.support import problem_of
from ..library.classes import Library, Outside, Place
from ..library.signatures import key_of
from ..model import nodes as n
from ..model.symbols import ClassInfo, Member, Method, Variable
from ..model.walking import walk
from ..outside.needs import CONSTRUCTOR, Needs, is_lacking
from ..outside.replacements import target_of
from ..translation import Translation
from .literals import comment, quoted
from .polish import polished
from .statements import Lines, suite
from .stubs import StandIns

_TITLE = '"""Fill these in, and pass this file to `shim port --replacements`."""'
_MODULE, _UNWRITTEN = "skeleton", "raise NotImplementedError"


class _Here(Outside):
    """The skeleton's own classes, for its annotations."""

    def __init__(self, names: dict[ClassInfo, str]) -> None:
        self._names = names

    def place(self, cls: ClassInfo) -> Place | None:
        return Place(_MODULE, (self._names[cls],), object, False) if cls in self._names else None


def _lacked(node: n.Node, needs: Needs, library: Library) -> Member | ClassInfo | None:
    """What a replacement could supply for a node that has no Python."""
    match node:
        case n.Call(method=method) if method in needs.names and not node.is_chained:
            return method
        case n.Call(method=method) if is_lacking(method.owner, library):
            return method
        case n.Field(_, variable) if is_lacking(variable.owner, library):
            return variable
        case n.InstanceOf(tested=type) | n.ClassLiteral(type) if is_lacking(type.cls, library):
            return type.cls
        case n.MethodDecl(method) if method.is_constructor:
            return next((x for x in method.owner.parents if is_lacking(x, library)), None)
    return None


class _Skeleton:
    def __init__(self, translation: Translation) -> None:
        whole, self._needs = translation.whole, translation.ways.needs
        self._classes = defaultdict[ClassInfo, dict[Member, None]](dict)
        self._functions: dict[Method, str] = {}  # with its Java, if it is the program's own
        for failure in translation.failures:
            self._note(whole.program.members[failure.member], whole)
        for method in (m for m in self._needs.implemented if m.owner in self._classes):
            self._classes[method.owner][method] = None
        self._names: dict[ClassInfo, str] = {}
        for cls in sorted(self._classes, key=lambda cls: (len(cls.ancestors), cls.name)):
            self._names[cls] = free_name(identifier(cls.simple_name), self._names.values())
        platform = whole.platform._replace(library=whole.library.with_outside(_Here(self._names)))
        self._writer = StandIns(
            _MODULE, Facts(whole.program.units, platform), list(self._names.values())
        )

    def _note(self, declared: n.Declaration, facts: Facts) -> None:
        for node in (node for node in walk(declared) if problem_of(node, facts)):
            lacked = _lacked(node, self._needs, facts.library)
            if isinstance(lacked, ClassInfo):
                self._classes.setdefault(lacked, {})
            elif lacked and lacked.owner and is_lacking(lacked.owner, facts.library):
                self._classes[lacked.owner][lacked] = None
            elif isinstance(lacked, Method):
                self._functions[lacked] = ""
            elif isinstance(declared, n.MethodDecl) and not declared.method.is_constructor:
                self._functions[declared.method] = declared.java

    def _mark(self, symbol: ClassInfo | Method) -> str:
        return (
            f"@{self._writer.names.imported('shim.java', 'replaces')}({quoted(target_of(symbol))})"
        )

    def _member(self, member: Member) -> Lines:
        writer = self._writer
        if isinstance(member, Variable):
            kind = writer.annotation(member.type)
            kind = (
                f"{writer.names.imported('typing', 'ClassVar')}[{kind}]"
                if member.is_static
                else kind
            )
            return [f"{self._needs.field_name(member)}: {kind}"]
        name = self._needs.names.get(member, CONSTRUCTOR).replace(CONSTRUCTOR, "__init__")
        marks = ["@staticmethod"] * member.is_static
        if member.is_constructor and name != "__init__":
            marks = [f"@{writer.names.imported('shim.java', 'constructor')}"]
        header = writer.header(
            name,
            "self" * (not member.is_static),
            writer.parameters(member),
            writer.annotation(member.returns),
        )
        return marks + suite(header, [f'"""`{key_of(member)}`"""', _UNWRITTEN])

    def _class(self, cls: ClassInfo) -> Lines:
        above = [
            name for x, name in reversed(self._names.items()) if x is not cls and cls.is_a(x.name)
        ]
        bases = above + list(map(self._writer.reference, self._writer.shims_bases(cls)))
        bases = bases or [self._writer.names.imported("shim.java.lang", "Object")]
        members = sorted(self._classes[cls], key=lambda x: (isinstance(x, Method), x.name, str(x)))
        body = [line for member in members for line in self._member(member)]
        return [self._mark(cls), *suite(f"class {self._names[cls]}({', '.join(bases)})", body)]

    def _function(self, method: Method, name: str) -> Lines:
        writer, has_object = self._writer, not (method.is_static or method.is_constructor)
        parameters = writer.parameters(method, [("receiver", method.owner.type)] * has_object)
        result = writer.annotation(method.owner.type if method.is_constructor else method.returns)
        java = [comment(line) for line in self._functions[method].splitlines()]
        return [
            self._mark(method),
            *suite(writer.header(name, "", parameters, result), [*java, _UNWRITTEN]),
        ]

    def _definitions(self) -> Iterator[str]:
        for cls in self._names:
            yield from self._class(cls)
        taken = set(self._names.values())
        for method in self._functions:
            wanted = "new" if method.is_constructor else method.name
            taken.add(name := free_name(identifier(f"{method.owner.simple_name}_{wanted}"), taken))
            yield from self._function(method, name)

    def text(self) -> str:
        lines = list(self._definitions())
        return "\n".join([_TITLE, *self._writer.names.heading(), *lines]) + "\n"


def write_skeleton(translation: Translation) -> str:
    return polished({_MODULE: _Skeleton(translation).text()})[_MODULE]
