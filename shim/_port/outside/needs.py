"""What a program uses that the shim lacks, and the Python name of each such member."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..analysis.names import suffix_of
from ..analysis.program import closure
from ..analysis.spelling import identifier
from ..library.calls import is_given
from ..library.classes import Library
from ..library.inheritance import IMPLIED, MARKERS
from ..library.signatures import key_of
from ..model import nodes as n
from ..model.symbols import ARRAY, ClassInfo, Method, Variable
from ..model.walking import walk

CONSTRUCTOR = "<init>"


def is_lacking(cls: ClassInfo | None, library: Library) -> bool:
    if cls is None or cls.is_own or cls.name in (*IMPLIED, *MARKERS, ARRAY, "java.lang.Void"):
        return False
    return library.place(cls) is None


def _has_other_locale(call: n.Call, library: Library) -> bool:
    """The shim's methods take each locale for English."""
    locales = (each for each in call.arguments if each.type.name == "java.util.Locale")
    return not all(isinstance(x, n.Field) and is_given(x.variable, library) for x in locales)


def is_needed(call: n.Call, library: Library, has_locales: bool) -> bool:
    method = call.method
    if method.owner.is_own or (call.is_chained and method.owner.name in IMPLIED):
        return False
    if method.name == "clone" and is_lacking(method.owner, library):
        return True
    return call.signature is None or (has_locales and _has_other_locale(call, library))


def _are_rivals(first: Method, second: Method) -> bool:
    """Whether one class or object may have both."""
    one, other = first.owner, second.owner
    if first.is_constructor:
        return one is other
    may_meet = (one.is_interface or other.is_interface) and not (
        first.is_static or second.is_static
    )
    return may_meet or one.is_a(other.name) or other.is_a(one.name)


def _families(namesakes: Sequence[Method]) -> Iterator[list[Method]]:
    rivals = {m: [other for other in namesakes if _are_rivals(m, other)] for m in namesakes}
    left = list(namesakes)
    while left:
        family = closure(left[:1], rivals)
        yield [method for method in left if method in family]
        left = [method for method in left if method not in family]


def long_name(method: Method) -> str:
    start = "of" if method.is_constructor else identifier(method.name).rstrip("_")
    return f"{start}_{suffix_of(method)}"


def short_name(method: Method) -> str:
    return CONSTRUCTOR if method.is_constructor else identifier(method.name)


def _names(methods: Iterable[Method]) -> dict[Method, str]:
    """As for the program's own overloads, but only those that it uses count."""
    by_name, found = defaultdict[str, list[Method]](list), {}
    for method in methods:
        by_name[method.name].append(method)
    for family in (each for namesakes in by_name.values() for each in _families(namesakes)):
        for method in family:
            others = (other for other in family if key_of(other) != key_of(method))
            is_plainest = all(len(other.parameters) > len(method.parameters) for other in others)
            found[method] = short_name(method) if is_plainest else long_name(method)
    return found


class Needs:
    def __init__(self, units: Sequence[n.Unit], library: Library) -> None:
        nodes = list(walk(*(unit.declaration for unit in units)))
        calls = [node for node in nodes if isinstance(node, n.Call)]
        fields = (node.variable for node in nodes if isinstance(node, n.Field))
        self.fields: list[Variable] = [x for x in dict.fromkeys(fields) if not is_given(x, library)]
        sources = [x.type for x in calls if is_needed(x, library, False)] + [
            x.type for x in self.fields
        ]
        self.has_locales = any(
            x.name == "java.util.Locale" for each in sources for x in each.parts()
        )
        self.calls = [call for call in calls if is_needed(call, library, self.has_locales)]
        implemented = [node.method for node in nodes if isinstance(node, n.Lambda)]
        implemented += [m for x in nodes if isinstance(x, n.MethodDecl) for m in x.method.overrides]
        self.implemented = [
            method
            for method in dict.fromkeys(implemented)
            if is_lacking(method.owner, library) and not method.is_objects_own
        ]
        self.names = _names(
            dict.fromkeys([*(call.method for call in self.calls), *self.implemented])
        )

    def field_name(self, field: Variable) -> str:
        name = identifier(field.name)
        return f"{name}_" if name in self.names.values() else name
