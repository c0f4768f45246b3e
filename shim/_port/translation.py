"""The way from javac's trees to Python's text. It reads from top to bottom."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from .analysis.facts import Facts, Platform
from .analysis.names import name_members
from .analysis.program import closure, connected, is_main
from .analysis.support import failing_with, notes_on, problems_in
from .back.declarations import TOO_DEEP
from .back.modules import write_module
from .back.namespace import module_of
from .back.polish import polished
from .model import nodes as n
from .model.problems import Remark
from .model.symbols import Member, Method
from .model.walking import symbol_of, with_members
from .passes import PASSES, Observer


@dataclass(frozen=True)
class Failure:
    member: Member
    reasons: list[Remark]
    blocked: list[Member]  # all that can reach it


@dataclass(frozen=True)
class Translation:
    modules: dict[str, str]  # by dotted name
    failures: list[Failure]
    notes: list[Remark]
    whole: Facts  # of the program as it was written, with what has failed

    @property
    def main_modules(self) -> list[str]:
        classes = (unit.declaration.cls for unit in self.whole.program.units)
        return [module_of(cls) for cls in classes if any(map(is_main, cls.methods))]

    def java_path(self, member: Member) -> str:
        assert member.owner
        return next(
            u.path for u in self.whole.program.units if u.declaration.cls is member.owner.top
        )


def _each(units: Sequence[n.Unit], change: Callable[[n.ClassDecl], n.ClassDecl]) -> list[n.Unit]:
    return [replace(unit, declaration=change(unit.declaration)) for unit in units]


def _emptied(declared: n.Declaration, reasons: dict[Member, list[Remark]]) -> n.Declaration:
    if (symbol := symbol_of(declared)) not in reasons or symbol is None:
        return declared
    first = reasons[symbol][0]
    failure = f"{Path(first.path).name}:{first.line}: cannot port {first.text}"
    if isinstance(declared, (n.MethodDecl, n.Initializer)):
        return replace(declared, body=(), failure=failure)
    assert isinstance(declared, n.FieldDecl)
    return replace(declared, value=None, failure=failure)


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

    def __init__(self, units: list[n.Unit], platform: Platform) -> None:
        self._units, self._facts = units, Facts(units, platform)
        self._members = self._facts.program.members
        self._paths = {unit.declaration.cls: unit.path for unit in units}
        self._reasons: dict[Member, list[Remark]] = {}

    def _remarks(self, member: Member, found: Iterable[tuple[int, str]]) -> list[Remark]:
        assert member.owner
        path = self._paths[member.owner.top]
        return [Remark(path, line, str(member), text) for line, text in dict.fromkeys(found)]

    def _refuse(self, member: Member, reason: str) -> None:
        self._reasons[member] = self._remarks(member, [(self._members[member].line, reason)])

    def modules(self, observe: Observer | None) -> Iterator[tuple[str, str]]:
        for member, declared in self._members.items():
            if found := self._remarks(member, problems_in(declared, self._facts)):
                self._reasons[member] = found
        for member, cause in failing_with(set(self._reasons), self._facts).items():
            self._refuse(member, f"{member}, which needs {cause}")
        emptied = partial(_emptied, reasons=self._reasons)
        units = _each(self._units, lambda tree: with_members(tree, emptied))
        facts = Facts(units, self._facts.platform) if self._reasons else self._facts
        name_members(facts.program, facts.library)
        for unit in _run(units, facts, False, observe):
            text, too_deep = write_module(unit, facts)
            for member in self._members.keys() & too_deep:
                self._refuse(member, TOO_DEEP)
            yield module_of(unit.declaration.cls), text

    def failures(self) -> Iterator[Failure]:
        for member in (member for member in self._members if member in self._reasons):
            users = closure([member], self._facts.program.users) - self._reasons.keys()
            blocked: list[Member] = [
                m for m in self._members if m in users and isinstance(m, Method)
            ]
            yield Failure(member, self._reasons[member], blocked)

    def notes(self) -> Iterator[Remark]:
        for member, declared in self._members.items():
            if member not in self._reasons:
                yield from self._remarks(member, notes_on(declared))


def translate(
    units: Sequence[n.Unit], platform: Platform, observe: Observer | None = None
) -> Translation:
    units = _run(units, Facts(units, platform), True, observe)
    groups = [_Group(group, platform) for group in connected(units)]
    written = dict(module for group in groups for module in group.modules(observe))
    names = (module_of(unit.declaration.cls) for unit in units)
    return Translation(
        polished({name: written[name] for name in names}),
        [failure for group in groups for failure in group.failures()],
        [note for group in groups for note in group.notes()],
        Facts(units, platform),
    )
