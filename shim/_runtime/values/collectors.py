"""`Collectors`. A collector here is a function from a stream to its result."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from .collection import JavaSet
from .comparators import Comparison
from .exceptions import IllegalStateException, NullPointerException
from .maps import JavaMap
from .mutable import CollectedList, CollectedSet, MutableMap
from .objects import hash_code, to_string
from .public import public
from .streams import Stream

Collector = Callable[[Stream[Any]], Any]
Function = Callable[[Any], Any]


def _hash_order(keys: Iterable[Any], kind: str = "", computed: bool = False) -> list[Any]:
    """Keys in the order in which a `HashMap` yields them, so that a port prints what Java does.

    `computed` keys, added by `merge` or `computeIfAbsent`, go to the front of their bucket, and
    the table grows before each is added rather than after.
    """
    ordered, buckets = list(keys), 16
    while len(ordered) - computed > buckets * 3 // 4:
        buckets *= 2

    def bucket(key: Any) -> int:
        code = hash_code(key, kind) & 0xFFFFFFFF
        return (code ^ code >> 16) % buckets

    return sorted(ordered[::-1] if computed else ordered, key=bucket)


def _as_map(entries: dict[Any, Any], factory: Callable[[], Any] | None, computed: bool) -> Any:
    if factory is None:
        return MutableMap({key: entries[key] for key in _hash_order(entries, computed=computed)})
    made = factory()
    made.update(entries)
    return MutableMap(made)


@public("java.util.stream")
class Collectors:
    @staticmethod
    def toList() -> Collector:
        return lambda stream: CollectedList(list(stream), kind=stream._kind)

    @staticmethod
    def toUnmodifiableList() -> Collector:
        return Stream.toList

    @staticmethod
    def toSet() -> Collector:
        return lambda stream: CollectedSet(
            stream, partial(_hash_order, kind=stream._kind), stream._kind
        )

    @staticmethod
    def toUnmodifiableSet() -> Collector:
        return lambda stream: JavaSet(dict.fromkeys(stream), kind=stream._kind)

    @staticmethod
    def toCollection(factory: Callable[[Iterable[Any]], Any]) -> Collector:
        """Takes a Python collection type, such as `list`, `set` or `deque`."""
        return factory

    @staticmethod
    def toMap(
        key: Function,
        value: Function,
        merge: Callable[[Any, Any], Any] | None = None,
        factory: Callable[[], Any] | None = None,
    ) -> Collector:
        """With `dict` as the factory, the map keeps its order, as a `LinkedHashMap` does."""

        def collect(stream: Stream[Any]) -> Any:
            entries: dict[Any, Any] = {}
            for element in stream:
                name, new = key(element), value(element)
                if new is None:
                    raise NullPointerException()._explained("Collectors.toMap: a value is None")
                if name in entries and merge is None:
                    raise IllegalStateException(
                        f"Duplicate key {to_string(name)} (attempted merging values "
                        f"{to_string(entries[name])} and {to_string(new)})"
                    )
                entries[name] = merge(entries[name], new) if merge and name in entries else new
            return _as_map(entries, factory, computed=merge is not None)

        return collect

    toUnmodifiableMap = toConcurrentMap = toMap

    @staticmethod
    def groupingBy(classify: Function, *rest: Any) -> Collector:
        """Takes `(classify)`, `(classify, downstream)` or `(classify, factory, downstream)`."""
        downstream = rest[-1] if rest else Collectors.toList()

        def collect(stream: Stream[Any]) -> Any:
            groups = _grouped(stream, classify, downstream, {})
            return _as_map(groups, rest[0] if len(rest) == 2 else None, computed=True)

        return collect

    @staticmethod
    def partitioningBy(test: Function, downstream: Collector | None = None) -> Collector:
        finish = downstream or Collectors.toList()
        return lambda stream: JavaMap(
            _grouped(stream, lambda element: bool(test(element)), finish, {False: [], True: []})
        )

    @staticmethod
    def joining(delimiter: str = "", prefix: str = "", suffix: str = "") -> Collector:
        return lambda stream: prefix + delimiter.join(stream) + suffix

    @staticmethod
    def counting() -> Collector:
        return Stream.count

    @staticmethod
    def mapping(change: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.map(change))

    @staticmethod
    def flatMapping(expand: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.flatMap(expand))

    @staticmethod
    def filtering(test: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.filter(test))

    @staticmethod
    def collectingAndThen(downstream: Collector, finish: Function) -> Collector:
        return lambda stream: finish(downstream(stream))

    @staticmethod
    def summingInt(number: Function) -> Collector:
        return lambda stream: stream.mapToInt(number).sum()

    @staticmethod
    def summingLong(number: Function) -> Collector:
        return lambda stream: stream.mapToLong(number).sum()

    @staticmethod
    def summingDouble(number: Function) -> Collector:
        return lambda stream: stream.mapToDouble(number).sum()

    @staticmethod
    def summarizingInt(number: Function) -> Collector:
        return lambda stream: stream.mapToInt(number).summaryStatistics()

    @staticmethod
    def summarizingLong(number: Function) -> Collector:
        return lambda stream: stream.mapToLong(number).summaryStatistics()

    @staticmethod
    def summarizingDouble(number: Function) -> Collector:
        return lambda stream: stream.mapToDouble(number).summaryStatistics()

    @staticmethod
    def averagingDouble(number: Function) -> Collector:
        return lambda stream: stream.mapToDouble(number).average().orElse(0.0)

    averagingInt = averagingLong = averagingDouble

    @staticmethod
    def minBy(comparator: Comparison[Any]) -> Collector:
        return lambda stream: stream.min(comparator)

    @staticmethod
    def maxBy(comparator: Comparison[Any]) -> Collector:
        return lambda stream: stream.max(comparator)

    @staticmethod
    def reducing(*arguments: Any) -> Collector:
        """Takes `(combine)`, `(identity, combine)` or `(identity, change, combine)`."""
        if len(arguments) == 3:
            return Collectors.mapping(arguments[1], Collectors.reducing(*arguments[::2]))
        return lambda stream: stream.reduce(*arguments)


def _grouped(
    stream: Stream[Any], classify: Function, downstream: Collector, groups: dict[Any, list[Any]]
) -> dict[Any, Any]:
    for element in stream:
        groups.setdefault(classify(element), []).append(element)
    return {name: downstream(Stream(group, stream._kind)) for name, group in groups.items()}
