"""Judges two schemas on some records, and makes a witness of each harm that those do not show."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import cache
from typing import Any

from ..._loading.loading import Schema, UnknownName
from ..._runtime.api import EnumSpec, MessageSpec, SchemaError
from ...jvm._values import python_string, same_text
from .._compare import EFFECTS, java_of
from .._files import (
    CannotRun,
    Found,
    InputError,
    Progress,
    ShimSide,
    StrPath,
    find_files,
    layout_of_class,
    results,
)
from .._sides import JavaSide, agree
from .changes import UNREADABLE, Change, enum_changes, type_notes
from .pairs import NEW, OLD, Pairs, TypePair
from .records import FileJudging, Judge
from .reports import CompatReport, SchemaChange, Tally
from .services import retyped_messages, service_changes
from .ways import ENCODINGS, Unfit
from .witnesses import completed, inside, trials


def root_of(pairs: Pairs, name: str) -> tuple[MessageSpec, MessageSpec]:
    """`OLD=NEW` names a type that was renamed."""
    names = name.split("=", 1)
    try:
        old = pairs.schemas[OLD]._find(names[0])
        heir = pairs.heir_of(old) if isinstance(old, MessageSpec) and not names[1:] else None
        new = heir or pairs.schemas[NEW]._find(names[-1])
    except UnknownName as error:
        is_renamed = names[0] in pairs.schemas[OLD] and not names[1:]
        advice = f" If it was renamed, name both, as {name}=NewName." * is_renamed
        raise SchemaError(
            f"In the {'new' if is_renamed else 'old'} schema: {error}{advice}"
        ) from None
    if not (isinstance(old, MessageSpec) and isinstance(new, MessageSpec)):
        raise SchemaError(f"{name} is not a message type.")
    return old, new


def _all_roots(pairs: Pairs) -> Iterator[tuple[MessageSpec, MessageSpec]]:
    for old in pairs.schemas[OLD]._pool.messages():
        if isinstance(new := pairs.heir_of(old), MessageSpec):
            yield old, new


def _other_notes(pairs: Pairs, reached: Iterable[TypePair]) -> Iterator[Change]:
    """Of the types that are gone, and of the enums that no field has."""
    used = {slot.field.target for pair in reached for slot in pair.layouts[OLD].slots}
    for old in pairs.schemas[OLD]._pool.types():
        new = pairs.heir_of(old)
        if isinstance(old, EnumSpec) and isinstance(new, EnumSpec) and old not in used:
            yield from type_notes(old, new)
            if words := "; ".join(enum_changes(old, new)):
                yield Change(old.full_name, words, new.full_name, reason="No field has this type.")
        elif new is None and not (isinstance(old, MessageSpec) and old.is_map_entry):
            yield pairs.loss_of(old)


def _messages_to_try(
    judge: Judge, pair: TypePair, writer: int
) -> Iterator[tuple[Change | None, Any]]:
    if pair.is_any and writer == OLD:
        url, held = pair.layouts[OLD].slots[:2]
        data = completed(judge.root.layouts[OLD], []).toByteArray()
        yield (
            None,
            completed(
                pair.layouts[OLD], [(url, f"type.googleapis.com/{judge.name}"), (held, data)]
            ),
        )
    for each in (x for x in pair.fields if x.change):
        yield from ((each.change, message) for message in trials(each, pair, writer))


def _add_witnesses(judge: Judge, pair: TypePair, tally: Tally) -> None:
    for way in judge.ways:
        for change, message in _messages_to_try(judge, pair, way.writer):
            whole = inside(judge.root.routes[pair], message, judge.root, way.writer)
            with suppress(Unfit):
                content = way.written(whole)
                for seen in way.harms(whole, judge.root, content):
                    if seen.change == change or (change is None and seen.change.reason):
                        tally.note(seen.change, judge.harm(way, content, seen))


def _confirm(report: CompatReport, judges: Mapping[str, Judge]) -> None:
    java = cache(JavaSide)
    for harm in (harm for change in report.changes for harm in change.harms):
        if (content := harm.example.content) is None or harm.encoding == "lenient-json":
            continue
        sides = judges[harm.example.type].sides
        syntax = (
            "binary"
            if isinstance(content, bytes)
            else "json"
            if "json" in harm.encoding
            else "text"
        )
        for side in sides:
            if not _reads_alike(side, java(side), content, syntax):
                raise CannotRun(
                    f"{java_of(side.cls).name} does not read {content[:200]!r} as the shim does, "
                    "so there is no verdict. For the shim's own, pass --no-jvm."
                )
        report.confirmed += 1


def _reads_alike(ours: ShimSide, java: JavaSide, content: bytes | str, syntax: str) -> bool:
    outcome, javas = ours.outcome(content, syntax), java.outcome(content, syntax)
    if outcome.throws or javas.throws:
        return bool(outcome.throws and javas.throws)
    text = python_string(java.parse(content, syntax).toString())
    return agree(outcome, javas, ours.cls) and same_text(str(ours.parse(content, syntax)), text)


def _read_files(
    report: CompatReport, task: FileJudging, files: Sequence[Found], executor: Executor | None
) -> Iterator[Tally]:
    for result in results(task, files, executor):
        if isinstance(result, Found):
            listed = report.errors if result.outcome == "error" else report.skipped
            listed.append({"path": result.path, "reason": result.reason})
        else:
            report.files += 1
            yield result


def judge_schemas(
    old: Schema,
    new: Schema,
    data: Mapping[str, Sequence[Found]],
    also: Iterable[str] = (),
    format: str | None = None,
    jvm: bool = True,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> CompatReport:
    """`data` has the files of each type to judge, if any. With no type, all are judged."""
    pairs, also, tally = Pairs(old, new), tuple(dict.fromkeys(also)), Tally()
    if odd := set(also) - set(ENCODINGS):
        raise ValueError(f"also takes {' and '.join(ENCODINGS)}, not {odd.pop()!r}")
    files = [(root_of(pairs, name), found) for name, found in data.items()]
    roots = [root for root, _ in files] or list(_all_roots(pairs))
    if not roots:
        raise SchemaError("The two schemas have no message type in common.")
    judges = [
        Judge(pairs, *root, also) for root in dict.fromkeys([*roots, *retyped_messages(pairs)])
    ]
    javas = dict.fromkeys(java_of(side.cls).name for side in judges[0].sides)
    report = CompatReport([root[OLD].full_name for root, _ in files], list(javas), [])
    for root, found in files:
        names = (root[OLD].full_name, root[NEW].full_name)
        task = FileJudging((old, new), names, also, format, os.getcwd(), len(found) > 1, progress)
        for each in _read_files(report, task, found, executor):
            tally.add(each)
    if any(found for _, found in files):
        report.records = tally.records
        if not (tally.records or report.errors):
            raise InputError("The data has no record. To judge the schemas alone, name no data.")
    changes = dict.fromkeys(_changes(pairs, judges, tally, is_whole=not files))
    report.changes = [_located(tally, change, old, new) for change in changes | tally.touched]
    report.changes.sort(key=lambda each: (not each.records, -EFFECTS.index(each.effect)))
    report.warnings = tally.warnings + [
        f"{count:,} records are not judged in {way}, which fails for them under either schema"
        for way, count in tally.unjudged.items()
    ]
    if jvm:
        _confirm(report, {judge.name: judge for judge in reversed(judges)})
    return report


def _changes(pairs: Pairs, judges: list[Judge], tally: Tally, is_whole: bool) -> Iterator[Change]:
    """Adds the witnesses. Each type is tried inside the first root that leads to it."""
    homes = {pair: judge for judge in reversed(judges) for pair in judge.root.routes}
    homes |= {judge.root: judge for judge in judges} if is_whole else {}
    for pair, judge in homes.items():
        _add_witnesses(judge, pair, tally)
        yield from (each.change for each in pair.fields if each.change)
        yield from pairs.notes(pair)
    yield from _other_notes(pairs, homes) if is_whole else ()
    yield from service_changes(pairs)


def _located(tally: Tally, change: Change, old: Schema, new: Schema) -> SchemaChange:
    judged = tally.judged(change)
    place = new._lines.get(change.new_name) if change.new_name else old._lines.get(change.field)
    if place and change.cause != UNREADABLE:
        judged.file, judged.line = place
    return judged


def compat(
    old: type,
    new: type,
    data: StrPath | Iterable[StrPath] = (),
    also: Iterable[str] = (),
    format: str | None = None,
    jvm: bool = True,
    executor: Executor | None = None,
) -> CompatReport:
    """What it does to the records in `data` if the class `new` takes the place of `old`.

    `data` is as for `check_dataset`. With none, each harm that is possible gets a witness.
    `also` may name `json` and `lenient-json`. With `jvm`, live Java confirms each example.
    """
    specs = [layout_of_class(cls).spec for cls in (old, new)]
    paths = [data] if isinstance(data, (str, os.PathLike)) else list(data)
    files = {"=".join(spec.full_name for spec in specs): find_files(paths)}
    before, after = (Schema(spec.file.pool) for spec in specs)
    return judge_schemas(before, after, files, also, format, jvm, executor)
