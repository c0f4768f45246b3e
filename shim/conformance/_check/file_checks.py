"""Checks the records of one file, against one Java or several."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import NamedTuple

from ..._runtime.api import scanner
from .._compare import SPELLING, Counting, Embedded, Report, brief_differences, new_report
from .._files import Batch, Bulk, Glance, MessageFile, Notable, Piece, Progress, StrPath, tell
from .checker import Checker, Question
from .rivals import KnownValues, Rivals


class BatchResult(NamedTuple):
    reports: list[Report]
    notable: list[Notable]
    rivals: Rivals


class Checking:
    """The reports so far, one for each Java."""

    def __init__(self, path: str, checkers: Mapping[str, Checker], known: KnownValues) -> None:
        self._path, self._by_name, self._known = path, checkers, known
        self._checkers, self.rivals = list(checkers.values()), Rivals(checkers, known)
        self.reports = [new_report(path, x.shim.cls, not x.runs_java) for x in self._checkers]

    def _one(self, piece: Piece) -> None:
        answers = []
        for checker, report in zip(self._checkers, self.reports, strict=True):
            checker.inspection.see(piece)
            answers.append(answer := checker.answer(piece))
            report._add(answer.finding, is_last=bool(piece.fault and piece.fault.is_fatal))
        if answers[1:]:
            self.rivals.add(piece, answers)

    def of_batch(self, batch: Batch) -> BatchResult:
        """Changes nothing here, so any process may do it."""
        glances = [Glance(each.inspection.side, batch) for each in self._checkers]
        checkers = {
            name: checker.with_inspection(glance)
            for (name, checker), glance in zip(self._by_name.items(), glances, strict=True)
        }
        part = Checking(self._path, checkers, self._known)
        (part._among_rivals if glances[1:] else part._alone)(batch, glances)
        return BatchResult(part.reports, [glance.notable for glance in glances], part.rivals)

    def _alone(self, batch: Batch, glances: list[Glance]) -> None:
        (glance,), (checker,), (report,) = glances, self._checkers, self.reports
        counting, layout = Counting(report, batch), checker.shim.cls._layout
        rewritten, embedded = checker.written_for(glance), Embedded(layout)
        for index in counting.unless_identical(glance, rewritten):
            content, written = batch.contents[index], rewritten[index]
            if written is not None and glance.is_usual(glance.masks[index]):
                if written == content:
                    counting.add_identical(1)
                    continue
                if not report._has_room("equivalent"):
                    found = brief_differences(content, written, layout, embedded).counts
                    if all(effect == SPELLING for _, _, effect in found):
                        counting.add("equivalent", found, index)
                        continue
            counting.flush()
            self._one(batch.piece(index))
        counting.flush()

    def _among_rivals(self, batch: Batch, glances: list[Glance]) -> None:
        """A record with an unknown field may be read by one of them."""
        pairs = zip(self._checkers, glances, strict=True)
        sides = [] if self.rivals.needs_each_record else [(g, c.written_for(g)) for c, g in pairs]
        for index, content in enumerate(batch.contents):
            if sides and all(
                glance.is_usual(glance.masks[index])
                and not glance.masks[index] & scanner.HAS_UNKNOWN
                and rewritten[index] == content
                for glance, rewritten in sides
            ):
                for report in self.reports:
                    report.counts["identical"] += 1
            else:
                self._one(batch.piece(index))

    def read(
        self,
        file: MessageFile,
        progress: Progress | None = None,
        recipe: Callable[[], Callable[[Batch], BatchResult]] | None = None,
        executor: Executor | None = None,
    ) -> list[Report]:
        """The file is read once."""
        for checker in self._checkers:
            checker.inspection.start(file)
        for found, result in Bulk(Batch, self.of_batch, recipe, executor).results(file._batches()):
            tell(progress, file, len(found.contents) if result else 1)
            if result is None:
                self._one(found)
                continue
            self.rivals.merge(result.rivals)
            for index, checker in enumerate(self._checkers):
                checker.inspection.catch_up(found, result.notable[index])
                self.reports[index]._merge(result.reports[index])
        for checker, report in zip(self._checkers, self.reports, strict=True):
            _finish(report, checker, file)
        return self.reports


def _finish(report: Report, checker: Checker, file: MessageFile) -> None:
    report.format, report.warnings = file.format, checker.inspection.all_warnings()
    report.troubles, report.supplied = checker.troubles(), file._diagnosis.supplied(file.format)
    is_damaged = any(not trouble.is_minor for trouble in report.troubles)
    report.refused = checker.inspection.is_refused or (is_damaged and not report.counts["rejected"])


def check_file(
    path: StrPath,
    cls: type,
    format: str | None = None,
    jvm: bool = True,
    progress: Progress | None = None,
    deterministic: bool = False,
) -> Report:
    """`check` for each message of a file, whatever wraps it. `progress` is called for each."""
    checker = Checker(cls, Question(jvm, deterministic))
    file = MessageFile(path, checker.inspection.cls, format)
    return Checking(file.path, {"": checker}, {}).read(file, progress)[0]
