"""What a method may do besides giving a result, which decides how it can be called at random."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..library.traits import has_steady_hash, is_vague
from ..model import nodes as n
from ..model.symbols import Member
from ..model.walking import find, symbol_of
from ..translation import Translation

# What would outlast a call, or leave its scratch folder unseen by `Guard.java`.
_UNSAFE = re.compile(
    r"io\.grpc\.|java\.util\.concurrent\.(?!atomic|locks|Concurrent|CopyOnWrite|TimeUnit\.(to|con))"
    r"|java\.lang\.(Thread\.|Runtime\.|Object\.(wait|notify)|System\.(exit|set|clear))|.*\.(createTemp\w+|deleteOnExit|setLevel)$"
)
# Of what the shim lacks, only these are known to touch nothing but their own objects.
_HARMLESS = re.compile(
    r"java\.(text|math|time)\.|java\.util\.(?!Timer|Formatter)[A-Z]|java\.lang\.(String|Character|\w*Math)"
    r"|com\.google\.common\.(base|collect|hash|math|primitives)\."
)
_ON_FILES = re.compile(
    r"java\.io\.(File(?!ter)|RandomAccess|Print\w+\.<init>)|java\.nio\.(file\.Files|channels)"
)


def _name(node: n.Node) -> str:
    is_of_library = isinstance(node, n.Call) and not node.method.owner.is_own
    return (
        f"{node.method.owner.name}.{node.method.name}"
        if isinstance(node, n.Call) and is_of_library
        else ""
    )


def _is_by_chance(node: n.Node) -> bool:
    """Whether an identity hash code may show."""
    if isinstance(node, n.Call) and node.method.name in ("hashCode", "hash", "identityHashCode"):
        subjects = [each.type for each in ([node.target] if node.target else node.arguments)]
        is_of_elements = node.method.owner.name == "java.util.Arrays"
        keys = [each.element if is_of_elements else each for each in subjects]
        return node.method.name == "identityHashCode" or any(
            not has_steady_hash(key) or (is_vague(key) and not key.variable) for key in keys
        )
    if isinstance(node, n.Call) and _name(node) in ("java.util.Set.of", "java.util.Map.of"):
        return True
    is_table = isinstance(node, n.Expr) and str(node.type) in ("Map", "Set", "HashMap", "HashSet")
    return (
        isinstance(node, n.Expr)
        and is_table
        and not all(map(has_steady_hash, node.type.arguments[:1]))
    )


class Hazards:
    def __init__(self, translation: Translation) -> None:
        facts, self._program = translation.whole, translation.whole.program
        library, needed = facts.library, translation.ways.needs.names
        stubs = translation.ways.bridged.members.values() if translation.ways.bridged else ()
        bridged = {member for members in stubs for member in members}

        def is_unsafe(node: n.Node) -> bool:
            if isinstance(node, n.Lambda) and node.was_reference:
                return any(_ON_FILES.match(_name(call)) for call in find(n.Call, node))
            if isinstance(node, n.Field):
                return node.variable in bridged
            if not isinstance(node, n.Call):
                return False
            is_unknown = node.method in needed and not _HARMLESS.match(_name(node))
            is_remote = library.is_service(node.method.owner) or node.method in bridged
            return is_unknown or is_remote or bool(_UNSAFE.match(_name(node)))

        failed = {m for failure in translation.failures for m in (failure.member, *failure.blocked)}
        # Of what could not be translated, nothing is known.
        self.unknown = self._with_classes(failed | self._program.reaching_members(failed))
        self.unsafe = self._reaching(is_unsafe)
        self.on_files = self._reaching(lambda node: _ON_FILES.match(_name(node)))
        self.by_chance = self._reaching(_is_by_chance)
        self.stateful = self._with_classes(facts.effects.stateful)

    def _reaching(self, test: Callable[[n.Node], object]) -> set[Member]:
        return self._with_classes(self._program.reaching(test))

    def _with_classes(self, found: set[Member]) -> set[Member]:
        """Any method of a class may run its static initializers."""
        program, starting = self._program, set[Member]()
        for cls in program.classes:
            lineage = (each for each in cls.ancestors.values() if each.is_own)
            if any(
                symbol_of(x) in found for each in lineage for x in program.initializers(each, True)
            ):
                starting |= {*cls.methods, *(each.method for each in program.constructors(cls))}
        found = found | program.reaching_members(starting)
        made = (x.method for cls in program.classes for x in program.constructors(cls))
        if any(each in found and not each.parameters for each in made):  # and reflection may, too
            found |= program.reaching(lambda node: _name(node) == "java.lang.Class.newInstance")
        return found
