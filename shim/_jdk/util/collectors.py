"""`Collectors`. A collector here is a function from a stream to its result."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ..lang.objects import MISSING, BoxedLong, to_string
from ..lang.throwables import IllegalStateException, NullPointerException
from ..porting.nulls import nonnull
from ..public import public
from .comparators import Comparison
from .containers import Collector, JavaList, Stream
from .maps import JavaMap
from .mutable import CollectedList, CollectedSet, HashMap, MutableMap
from .sets import JavaSet

T = TypeVar("T")
Function = Callable[[Any], Any]
Factory = Callable[[], object]


def _new_map(factory: Factory | None) -> MutableMap[object, object]:
    made = HashMap[object, object]() if factory is None else factory()
    return made if isinstance(made, MutableMap) else MutableMap(made)


@public("java.util.stream")
class Collectors:
    @staticmethod
    def toList() -> Collector:
        return lambda stream: CollectedList(list(stream), java_type=stream._java_type)

    @staticmethod
    def toUnmodifiableList() -> Collector:
        return JavaList.copyOf

    @staticmethod
    def toSet() -> Collector:
        return lambda stream: CollectedSet(stream, stream._java_type)

    @staticmethod
    def toUnmodifiableSet() -> Collector:
        return lambda stream: JavaSet.copyOf(stream)

    @staticmethod
    def toCollection(factory: Callable[..., Any]) -> Collector:
        """Takes Java's supplier, or a Python collection type such as `list`, `set` or `deque`."""
        is_type, code = isinstance(factory, type), getattr(factory, "__code__", None)
        if not (hasattr(factory, "addAll") if is_type else code and not code.co_argcount):
            return factory

        def collect(stream: Stream[object]) -> object:
            stream.forEach((collection := factory()).add)
            return collection

        return collect

    @staticmethod
    def toMap(
        key: Function,
        value: Function,
        merge: Callable[..., object] = MISSING,
        factory: Factory | None = None,
    ) -> Collector:
        """With `dict` as the factory, the map keeps its order, as a `LinkedHashMap` does."""

        def collect(stream: Stream[object]) -> object:
            entries = _new_map(factory)
            for element in stream:
                name, new = key(element), value(element)
                if new is None:
                    raise NullPointerException()._explained("Collectors.toMap: a value is None")
                if merge is not MISSING:
                    nonnull(merge)
                    entries.merge(name, new, merge)
                elif (old := entries.putIfAbsent(name, new)) is not None:
                    raise IllegalStateException(
                        f"Duplicate key {to_string(name)} (attempted merging values "
                        f"{to_string(old)} and {to_string(new)})"
                    )
            return entries

        return collect

    toConcurrentMap = toMap

    @staticmethod
    def toUnmodifiableMap(
        key: Function,
        value: Function,
        merge: Callable[..., object] = MISSING,
        factory: Factory | None = None,
    ) -> Collector:
        return Collectors.collectingAndThen(
            Collectors.toMap(key, value, merge, factory), JavaMap.copyOf
        )

    @staticmethod
    def groupingBy(classify: Function, *rest: Any) -> Collector:
        """Takes `(classify)`, `(classify, downstream)` or `(classify, factory, downstream)`."""
        downstream = rest[-1] if rest else Collectors.toList()

        def key_of(element: object) -> object:
            if (key := classify(element)) is None:
                raise NullPointerException("element cannot be mapped to a null key")
            return key

        def collect(stream: Stream[object]) -> object:
            return _grouped(
                stream, key_of, downstream, _new_map(rest[0] if len(rest) == 2 else None)
            )

        return collect

    @staticmethod
    def partitioningBy(test: Function, downstream: Collector | None = None) -> Collector:
        finish = downstream or Collectors.toList()

        def collect(stream: Stream[object]) -> object:
            sides = MutableMap[object, object]({False: [], True: []})
            return JavaMap.copyOf(_grouped(stream, lambda item: bool(test(item)), finish, sides))

        return collect

    @staticmethod
    def joining(delimiter: str = "", prefix: str = "", suffix: str = "") -> Collector:
        return lambda stream: f"{prefix}{str(delimiter).join(map(to_string, stream))}{suffix}"

    @staticmethod
    def counting() -> Collector:
        return lambda stream: BoxedLong(stream.count())

    @staticmethod
    def mapping(change: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.map(change))

    @staticmethod
    def flatMapping(expand: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.flatMap(expand))

    @staticmethod
    def filtering(test: Function, downstream: Collector) -> Collector:
        return lambda stream: downstream(stream.filter(lambda element: test(element)))

    @staticmethod
    def collectingAndThen(downstream: Collector, finish: Function) -> Collector:
        return lambda stream: finish(downstream(stream))

    @staticmethod
    def summingInt(number: Function) -> Collector:
        return lambda stream: stream.mapToInt(number).sum()

    @staticmethod
    def summingLong(number: Function) -> Collector:
        return lambda stream: BoxedLong(stream.mapToLong(number).sum())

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

    @staticmethod
    def averagingLong(number: Function) -> Collector:
        return lambda stream: stream.mapToLong(number).average().orElse(0.0)

    @staticmethod
    def averagingInt(number: Function) -> Collector:
        return lambda stream: stream.mapToInt(number).average().orElse(0.0)

    @staticmethod
    def minBy(comparator: Comparison[T]) -> Collector:
        return lambda stream: stream.min(comparator)

    @staticmethod
    def maxBy(comparator: Comparison[T]) -> Collector:
        return lambda stream: stream.max(comparator)

    @staticmethod
    def reducing(*arguments: Any) -> Collector:
        """Takes `(combine)`, `(identity, combine)` or `(identity, change, combine)`."""
        if len(arguments) == 3:
            return Collectors.mapping(arguments[1], Collectors.reducing(*arguments[::2]))
        return lambda stream: stream.reduce(*arguments)


def _grouped(
    stream: Stream[object], classify: Function, downstream: Collector, groups: MutableMap[Any, Any]
) -> MutableMap[object, object]:
    for element in stream:
        members: Any = groups.computeIfAbsent(classify(element), lambda _: [])
        members.append(element)
    groups.replaceAll(lambda _, members: downstream(Stream(members, stream._java_type)))
    return groups
