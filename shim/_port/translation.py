"""The way from javac's trees to Python's text. It reads from top to bottom."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .analysis.equality import mark_rival_equals
from .analysis.facts import Facts, Platform
from .analysis.names import name_members
from .analysis.notes import notes_on
from .analysis.program import closure, connected, is_main
from .analysis.support import failing_with, problem_of, problems_in
from .back.declarations import TOO_DEEP
from .back.modules import Written, write_module
from .back.namespace import module_of
from .back.origins import Origins
from .back.polish import polished
from .gaps import with_gaps
from .model import nodes as n
from .model.problems import Remark
from .model.symbols import ClassInfo, Member, Method
from .model.walking import find, symbol_of, with_members
from .outside.ways import Ways
from .passes import PASSES, Observer


@dataclass(frozen=True)
class Failure:
    member: Member
    reasons: list[Remark]
    blocked: list[Member]  # all that can reach it


@dataclass(frozen=True)
class Gap:
    """One class or construct that we lack, and the members that use it."""

    missing: str
    failures: list[Failure]

    @property
    def affected(self) -> int:
        return len({m for failure in self.failures for m in (failure.member, *failure.blocked)})


@dataclass(frozen=True)
class Translation:
    modules: dict[str, str]  # by dotted name
    origins: dict[str, Origins]  # the same
    failures: list[Failure]
    notes: list[Remark]
    whole: Facts  # of the program as it was written, with what has failed
    ways: Ways

    @property
    def main_classes(self) -> list[ClassInfo]:
        classes = (unit.declaration.cls for unit in self.whole.program.units)
        classes = (cls for cls in classes if not (cls.library or self.ways.is_replaced(cls)))
        return [cls for cls in classes if any(map(is_main, cls.methods))]

    @property
    def main_modules(self) -> list[str]:
        return list(map(module_of, self.main_classes))

    @property
    def gaps(self) -> list[Gap]:
        """The one that blocks the most methods comes first."""
        grouped = defaultdict[str, dict[Member, Failure]](dict)
        for failure in self.failures:
            for reason in (reason for reason in failure.reasons if reason.missing):
                grouped[reason.missing][failure.member] = failure
        found = (Gap(missing, list(failures.values())) for missing, failures in grouped.items())
        return sorted(found, key=lambda gap: -gap.affected)

    @cached_property
    def _paths(self) -> dict[ClassInfo, str]:
        return {unit.declaration.cls: unit.path for unit in self.whole.program.units}

    def java_path(self, cls: ClassInfo) -> str:
        return self._paths[cls.top]


def _each(units: Sequence[n.Unit], change: Callable[[n.ClassDecl], n.ClassDecl]) -> list[n.Unit]:
    return [replace(unit, declaration=change(unit.declaration)) for unit in units]


def _run(
    units: Sequence[n.Unit], facts: Facts, is_early: bool, observe: Observer | None
) -> list[n.Unit]:
    for each in (each for each in PASSES if each.is_early == is_early):
        units = [replace(unit, declaration=each.run(unit.declaration, facts)) for unit in units]
        for unit in units if observe else ():
            assert observe
            observe(each, unit.declaration)
    return list(units)


class _Group:
    """Classes that use one another. Nothing outside the group has a say in their port."""

    def __init__(self, units: list[n.Unit], platform: Platform, ways: Ways) -> None:
        self._units, self._facts, self._ways = units, Facts(units, platform), ways
        self._members = self._facts.program.members
        self._paths = {unit.declaration.cls: unit.path for unit in units}
        self._reasons: dict[Member, list[Remark]] = {}

    def _remarks(self, member: Member, found: Iterable[tuple[Any, ...]]) -> list[Remark]:
        assert member.owner
        path = self._paths[member.owner.top]
        return [Remark(path, line, str(member), *rest) for line, *rest in dict.fromkeys(found)]

    def _refuse(self, member: Member, reason: str) -> None:
        self._reasons[member] = self._remarks(member, [(self._members[member].line, reason)])

    def _with_gaps(self, declared: n.Declaration) -> n.Declaration:
        reasons = self._reasons.get(symbol) if (symbol := symbol_of(declared)) else None
        return with_gaps(declared, reasons[0], self._facts) if reasons else declared

    def _forwarding(self, declared: n.Declaration) -> n.Declaration:
        if isinstance(declared, n.MethodDecl) and self._ways.is_replaced(declared.method):
            return self._ways.forwarding(declared)
        return declared

    def modules(self, observe: Observer | None) -> Iterator[tuple[str, Written]]:
        for member, declared in self._members.items():
            problems = () if self._ways.is_replaced(member) else problems_in(declared, self._facts)
            if found := self._remarks(member, problems):
                self._reasons[member] = found
        for member, cause in failing_with(set(self._reasons), self._facts).items():
            if not self._ways.is_replaced(member):
                self._refuse(member, f"{member}, which needs {cause}")
        units = _each(self._units, lambda tree: with_members(tree, self._with_gaps))
        facts = Facts(units, self._facts.platform) if self._reasons else self._facts
        name_members(facts)
        # The facts are those of the Java, since a replacement is to do the same.
        for cls in filter(self._ways.replacements.of, facts.program.classes):
            facts.statics.lazy.discard(cls)
            yield module_of(cls), Written(self._ways.module_for(cls), {}, [])
        units = [unit for unit in units if not self._ways.is_replaced(unit.declaration.cls)]
        units = _each(units, lambda tree: with_members(tree, self._forwarding))
        for unit in _run(units, facts, False, observe):
            written = write_module(unit, facts)
            for member in self._members.keys() & written.too_deep:
                self._refuse(member, TOO_DEEP)
            yield module_of(unit.declaration.cls), written

    def failures(self) -> Iterator[Failure]:
        for member in (member for member in self._members if member in self._reasons):
            users = closure([member], self._facts.program.users) - self._reasons.keys()
            blocked: list[Member] = [
                m for m in self._members if m in users and isinstance(m, Method)
            ]
            yield Failure(member, self._reasons[member], blocked)

    def notes(self) -> Iterator[Remark]:
        for member, declared in self._members.items():
            if member not in self._reasons and not self._ways.is_replaced(member):
                yield from self._remarks(member, notes_on(declared, self._facts))


def _prepared(
    units: Sequence[n.Unit], platform: Platform, ways: Ways, observe: Observer | None
) -> list[n.Unit]:
    """After the early passes, which run anew if the bridge takes over a class of the shim's."""
    early = _run(units, Facts(units, platform), True, observe)
    ways.prepare(early)
    facts = Facts(early, platform)
    problems = (problem_of(call, facts) for call in find(n.Call, *(x.declaration for x in early)))
    is_changed = ways.bridged and ways.set_aside(filter(None, problems), facts.program)
    return _prepared(units, platform, ways, observe) if is_changed else early


def translate(
    units: Sequence[n.Unit], platform: Platform, ways: Ways, observe: Observer | None = None
) -> Translation:
    mark_rival_equals(units)
    units = _prepared(units, platform, ways, observe)
    groups = [_Group(group, platform, ways) for group in connected(units)]
    written = dict(module for group in groups for module in group.modules(observe))
    names = (module_of(unit.declaration.cls) for unit in units)
    return Translation(
        polished({name: written[name].text for name in names}),
        {name: each.origins for name, each in written.items()},
        [failure for group in groups for failure in group.failures()],
        [note for group in groups for note in group.notes()],
        Facts(units, platform),
        ways,
    )
