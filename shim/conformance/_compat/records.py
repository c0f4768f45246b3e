"""Reads the records of one file under both schemas, in each way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from ..._loading.loading import Schema
from ..._runtime.api import MessageSpec, Throwable, class_of
from .._compare import REJECTION
from .._files import (
    Batch,
    Bulk,
    Found,
    Glance,
    InputError,
    Inspection,
    MessageFile,
    Notable,
    Parsed,
    Piece,
    Progress,
    ShimSide,
    Source,
    file_errors,
    tell,
)
from .changes import UNREADABLE, Change
from .pairs import NEW, OLD, Pairs
from .reports import Example, Harm, Tally
from .ways import Seen, Unfit, Way, made_anew

_LARGEST_EXAMPLE = 1 << 20
Outcome = tuple[Way, Any, list[Seen]]  # with what the reader was given


class Judge:
    """For one pair of root types."""

    def __init__(self, pairs: Pairs, old: MessageSpec, new: MessageSpec, also: tuple[str, ...]):
        self.name, self.root = old.full_name, pairs.of(old, new)
        self.sides, self._pairs = [ShimSide(class_of(old)), ShimSide(class_of(new))], pairs
        self._ways: dict[tuple[int, str], Way] = {}
        self._encodings = ("binary", *also)
        self.ways = [self._way(side, each) for each in self._encodings for side in (OLD, NEW)]

    def _way(self, writer: int, encoding: str) -> Way:
        if (writer, encoding) not in self._ways:
            self._ways[writer, encoding] = Way(self._pairs, self.sides, writer, encoding)
        return self._ways[writer, encoding]

    def _new_message(self, content: bytes | str, syntax: str) -> Any:
        try:
            return self.sides[NEW].parse(content, syntax)
        except Throwable:
            return None

    def outcomes(self, piece: Piece, parsed: Parsed, tally: Tally) -> Iterator[Outcome]:
        """A record is an old writer's, unless only the new schema reads it."""
        content, syntax = piece.record.content, piece.record.syntax
        old = parsed.message
        if old is not None and not (self.root.suspects or self.root.is_any):
            return
        new = None if piece.fault else self._new_message(content, syntax)
        if old is None and new is None:
            problem = piece.fault.problem if piece.fault else f"throws {parsed.outcome()}"
            change = Change(self.name, UNREADABLE)
            yield self.ways[OLD], content, [Seen(change, REJECTION, "a record", problem)]
            return
        author = NEW if old is None else OLD
        messages = [old, new if new is None or author == NEW else made_anew(new, self.root)]
        is_covered = any(way.syntax == syntax for way in self.ways)
        for way in self.ways if is_covered else [self._way(author, syntax), *self.ways]:
            if (message := messages[way.writer]) is None:
                continue
            try:
                is_as_given = way.writer == author and way.syntax == syntax
                given = content if is_as_given else way.written(message)
                yield way, given, list(way.harms(message, self.root, given))
            except Unfit as error:
                if way.syntax == syntax:
                    change = Change(self.name, "only one schema reads it")
                    yield way, content, [Seen(change, REJECTION, "a record", str(error))]
                else:
                    tally.unjudged[f"{way.encoding} ({way.direction})"] += 1

    def add(self, path: str, piece: Piece, parsed: Parsed, tally: Tally) -> None:
        place, touched = (path, piece.record.number, piece.record.offset), set[Change]()
        for way, content, harms in self.outcomes(piece, parsed, tally):
            for seen in {each[:2]: each for each in reversed(harms)}.values():
                tally.note(seen.change, self.harm(way, content, seen, *place))
                touched.add(seen.change)
        tally.records += 1
        tally.touched.update(touched)

    def of_batch(self, path: str, batch: Batch) -> tuple[Tally, Notable]:
        tally, glance = Tally(), Glance(self.sides[OLD], batch)
        for index in range(len(batch.contents)):
            self.add(path, batch.piece(index), glance.parsed(index), tally)
        return tally, glance.notable

    def harm(self, way: Way, content: Any, seen: Seen, *place: Any) -> Harm:
        """`place` is a record's path, number and offset, or nothing for a witness."""
        kept = content if len(content) <= _LARGEST_EXAMPLE else None
        example = Example(self.name, kept, seen.written, seen.read, *place)
        return Harm(seen.effect, way.direction, way.encoding, int(bool(place)), example)


@lru_cache(16)
def judge_of(old: Schema, new: Schema, names: tuple[str, str], also: tuple[str, ...]) -> Judge:
    """Once for each process, so that a worker pairs the schemas once."""
    before, after = (each[name]._layout.spec for each, name in zip((old, new), names, strict=True))
    return Judge(Pairs(old, new), before, after, also)


@dataclass(frozen=True)
class FileJudging:
    schemas: tuple[Schema, Schema]
    names: tuple[str, str]
    also: tuple[str, ...]
    format: str | None
    folder: str  # from which relative paths start, in a worker too
    has_shards: bool
    progress: Progress | None = field(default=None, compare=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker shows no progress."""
        return FileJudging, tuple(vars(replace(self, progress=None)).values())

    def __call__(self, found: Found, executor: Executor | None) -> Tally | Found:
        def tally() -> Tally:
            with closing(Source(found.location, folder=self.folder)) as source:
                return self._tally(source, executor)

        return file_errors(found, tally)

    def _judge(self) -> Judge:
        return judge_of(*self.schemas, self.names, self.also)

    def _batch_work(self, path: str) -> Callable[[Batch], tuple[Tally, Notable]]:
        return partial(self._judge().of_batch, path)

    def _tally(self, source: Source, executor: Executor | None) -> Tally:
        judge, recipe = self._judge(), partial(self._batch_work, source.path)
        tally, inspection = Tally(), Inspection(judge.sides[OLD])
        file = MessageFile(source, inspection.cls, self.format)
        if file._lacks_its_message:
            file._take_as_shard("binary" if self.has_shards else None)
        inspection.start(file)
        for found, result in Bulk(Batch, recipe(), recipe, executor).results(file._batches()):
            tell(self.progress, file, len(found.contents) if result else 1)
            if result:
                tally.add(result[0])
                inspection.catch_up(found, result[1])
            else:
                inspection.see(found)
                judge.add(
                    file.path, found, Parsed() if found.fault else inspection.parse(found), tally
                )
        tally.warnings = inspection.all_warnings()
        damage = [trouble for trouble in inspection.troubles() if not trouble.is_minor]
        if damage and not tally.touched:  # so its records may not be what they seem
            raise InputError("\n".join(["it is damaged", damage[0].describe()]))
        return tally
