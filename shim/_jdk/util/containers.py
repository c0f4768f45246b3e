"""`Collection`, `List`, `Optional` and the streams. Each hands out the next, hence one module."""

from __future__ import annotations

import builtins
import functools
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar, overload

from ..compat import Self
from ..lang.equality import are_equal, identity, is_of_another_box
from ..lang.floats import to_float32
from ..lang.integers import int32, int64
from ..lang.objects import (
    MISSING,
    ExactFloat,
    ExactLong,
    JavaObject,
    boxed,
    boxed_elements,
    hash_code,
    to_string,
)
from ..lang.throwables import (
    ConcurrentModificationException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NoSuchElementException,
    NullPointerException,
    out_of_bounds,
)
from ..pickling import Reduced, State
from ..public import public
from .comparators import Comparison, sort_key
from .iterators import JavaIterator, ListIterator, refuse_change
from .pipelines import Pipeline
from .statistics import SummaryStatistics, extreme

T = TypeVar("T", covariant=True)
E = TypeVar("E")
R = TypeVar("R")
_as_int: Callable[..., int] = int
_as_float: Callable[..., float] = float
_DTYPES = {"int": "i4", "long": "i8", "float": "f4", "double": "f8", "boolean": "?"}


def failing_fast(
    items: Sequence[E], changes: Sequence[int] = (0,), is_linked: bool = False
) -> Iterator[E]:
    """As a list is iterated. `changes` holds the count of those to its structure."""
    size, index, count = len(items), 0, changes[0]
    while index < len(items) or (index > len(items) and not is_linked):
        if len(items) != size or changes[0] != count:
            raise ConcurrentModificationException()
        yield items[index]
        index += 1


def no_nulls(elements: Iterable[E]) -> list[E]:
    listed = list(elements)
    if any(element is None for element in listed):
        raise NullPointerException()._explained("an immutable collection cannot hold None")
    return listed


@public("java.util", "Collection")
class JavaCollection(JavaObject, Collection[T]):
    """A read-only view of `items`. `convert` turns a stored item into the element that is seen."""

    __slots__ = ("_advise", "_convert", "_items", "_java_type")
    _advise: Callable[[], str]  # how else to change it, if it is a field's

    def __init__(
        self, items: Any, convert: Callable[[Any], T] | None = None, java_type: str = ""
    ) -> None:
        self._items = items
        self._convert = convert
        self._java_type = java_type

    def __iter__(self) -> Iterator[T]:
        return iter(self._items) if self._convert is None else map(self._convert, self._items)

    def __len__(self) -> int:
        return len(self._items)

    def _stand_in(self, wanted: object) -> object:
        """For comparing with the elements, among which 0.1 may mean Java's 0.1f."""
        if is_of_another_box(wanted, self._java_type):
            return object()
        if isinstance(wanted, (ExactLong, ExactFloat)) and wanted._box == self._java_type:
            return identity(wanted.real)  # the elements are plain
        if self._java_type in ("float", "double") and isinstance(wanted, (int, float)):
            wanted = to_float32(wanted) if self._java_type == "float" else float(wanted)
        return identity(wanted)

    def _matches(self, wanted: object) -> Iterator[bool]:
        if not isinstance(wanted, (str, int, float)):
            return (are_equal(wanted, each) for each in boxed_elements(self))
        wanted = self._stand_in(wanted)
        return (key == wanted for key in self._keys())

    def _keys(self) -> Iterator[object]:
        """Where the list knows the class of its numbers, their own marks add nothing."""
        is_marked = self._convert and self._java_type in ("long", "float")
        return map(identity, map(attrgetter("real"), self) if is_marked else self)

    def __contains__(self, element: object) -> bool:
        return any(self._matches(element))

    def __str__(self) -> str:
        shown = ("(this Collection)" if e is self else to_string(e, self._java_type) for e in self)
        return f"[{', '.join(shown)}]"

    def __repr__(self) -> str:
        return repr(list(self))

    def __reduce__(self) -> Reduced:
        return list, (list(self),)

    def size(self) -> int:
        return len(self)

    def isEmpty(self) -> bool:
        return not len(self)

    def contains(self, element: object) -> bool:
        return element in self

    def containsAll(self, elements: Iterable[object]) -> bool:
        return all(element in self for element in elements)

    def iterator(self) -> JavaIterator[T]:
        return JavaIterator(boxed_elements(self))

    def forEach(self, action: Callable[[T], object]) -> None:
        for element in boxed_elements(self):
            action(element)

    def toArray(self, model: object = None) -> list[T]:
        return list(boxed_elements(self))

    def stream(self) -> Stream[T]:
        return Stream(boxed_elements(self), self._java_type)

    parallelStream = stream
    add = addAll = clear = remove = removeAll = removeIf = retainAll = refuse_change

    def add_element(self, element: Any) -> bool:
        """Java's `add(E)`, by the name under which a subclass overrides it."""
        return bool(self.add(element))

    def remove_element(self, element: object) -> bool:
        """Java's `remove(Object)`, where a list would take a number for an index."""
        return bool(self.remove(element))


@public("java.util", "List")
class JavaList(JavaCollection[T], Sequence[T]):
    """`get` is Java's and refuses a negative index; `[]` is Python's and takes slices too."""

    __slots__ = ()

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> JavaList[T]: ...
    def __getitem__(self, index: int | slice) -> T | JavaList[T]:
        if isinstance(index, slice):
            return type(self)(self._items[index], self._convert, self._java_type)
        return self.get(index + len(self) if -len(self) <= index < 0 else index)

    @staticmethod
    def of(*elements: E) -> JavaList[E]:
        return _ListOf(no_nulls(elements))

    @staticmethod
    def copyOf(elements: Iterable[E]) -> JavaList[E]:
        return _ListOf(no_nulls(elements), java_type=getattr(elements, "_java_type", ""))

    def get(self, index: int) -> T:
        items = self._items
        if index < 0 or index >= len(items):
            raise out_of_bounds(index, len(items))
        item: T = items[index]
        return item if self._convert is None else self._convert(item)

    def getFirst(self) -> T:
        return self._end(0)

    def getLast(self) -> T:
        return self._end(-1)

    def addFirst(self, element: Any) -> None:
        self.add_at(0, element)

    def addLast(self, element: Any) -> None:
        self.add_element(element)

    def removeFirst(self) -> T:
        first = self.getFirst()
        self.remove_at(0)
        return first

    def removeLast(self) -> T:
        last = self.getLast()
        self.remove_at(len(self) - 1)
        return last

    def _end(self, index: int) -> T:
        if not self:
            raise NoSuchElementException()
        return self[index]

    def indexOf(self, element: object) -> int:
        return next((i for i, same in enumerate(self._matches(element)) if same), -1)

    def lastIndexOf(self, element: object) -> int:
        return max((i for i, same in enumerate(self._matches(element)) if same), default=-1)

    def subList(self, fromIndex: int, toIndex: int) -> JavaList[T]:
        self._check_range(fromIndex, toIndex)
        return self[fromIndex:toIndex]

    def _check_range(self, fromIndex: int, toIndex: int) -> None:
        if fromIndex < 0:
            raise IndexOutOfBoundsException(f"fromIndex = {fromIndex}")
        if toIndex > len(self):
            raise IndexOutOfBoundsException(f"toIndex = {toIndex}")
        if fromIndex > toIndex:
            raise IllegalArgumentException(f"fromIndex({fromIndex}) > toIndex({toIndex})")

    def reversed(self) -> JavaList[T]:
        from .abstract import Reversed  # which extends this class

        return Reversed(self)

    def listIterator(self, index: int = 0) -> ListIterator[T]:
        return ListIterator(self, self._checked_gap(index))

    def _checked_gap(self, index: int) -> int:
        """A place before, between or after the elements."""
        if not 0 <= index <= len(self):
            raise out_of_bounds(index, len(self))
        return index

    def hashCode(self) -> int:
        code = 1
        for element in self:
            code = int32(code * 31 + hash_code(element, self._java_type))
        return code

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (JavaList, list)):
            return NotImplemented
        if self._java_type in _DTYPES:
            return list(self._keys()) == list(map(self._stand_in, boxed_elements(other)))
        return len(self) == len(other) and all(map(are_equal, self, boxed_elements(other)))

    def __hash__(self) -> int:
        return hash(tuple(self._keys()))

    @overload
    def __add__(self, other: str) -> str: ...  # type: ignore[overload-overlap]
    @overload
    def __add__(self, other: Iterable[E]) -> list[T | E]: ...
    def __add__(self, other: Iterable[E]) -> str | list[T | E]:
        """With a string it is Java's `+`, and else Python's."""
        return str(self) + other if isinstance(other, str) else [*self, *_elements(other)]

    @overload
    def __radd__(self, other: str) -> str: ...  # type: ignore[overload-overlap]
    @overload
    def __radd__(self, other: Iterable[E]) -> list[T | E]: ...
    def __radd__(self, other: Iterable[E]) -> str | list[T | E]:
        return other + str(self) if isinstance(other, str) else [*_elements(other), *self]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # only numpy calls this

        if copy is False:
            raise ValueError("a repeated field is always copied into an array")
        if self._java_type in _DTYPES:
            source = self._items if isinstance(self._items, array) else list(self)
            made = numpy.array(source, dtype=_DTYPES[self._java_type])
        elif self._java_type == "String":
            made = numpy.array(list(self), dtype=str)
        else:
            made = numpy.fromiter(self, dtype=object, count=len(self))
        return made if dtype is None else made.astype(dtype, copy=False)

    set = sort = replaceAll = refuse_change
    add_at = remove_at = append = extend = insert = pop = __setitem__ = __delitem__ = refuse_change


def refusing_null(method: Callable[..., R]) -> Callable[..., R]:
    """What `List.of` and its kin give cannot even be asked about a null."""

    def ask(self: object, wanted: object, *rest: object) -> R:
        no_nulls([wanted])
        return method(self, wanted, *rest)

    return ask


@public("java.util", "List")
class _ListOf(JavaList[T]):
    __slots__ = ()
    removeFirst = removeLast = refuse_change
    contains = refusing_null(JavaList.contains)
    indexOf, lastIndexOf = refusing_null(JavaList.indexOf), refusing_null(JavaList.lastIndexOf)

    def reversed(self) -> JavaList[T]:
        return self[::-1]


def _elements(other: Iterable[E]) -> Iterable[E]:
    if isinstance(other, (bytes, bytearray, memoryview)) or hasattr(other, "toStringUtf8"):
        raise TypeError("bytes cannot be joined to a list with +; for one more element use [data]")
    return other


@public("java.util")
class Optional(JavaObject, Generic[T]):
    __slots__ = ("_java_type", "_value")
    _primitive = ""

    def __init__(self, value: T | None, java_type: str = "") -> None:
        self._value = value
        self._java_type = java_type

    @classmethod
    def empty(cls) -> Optional[Any]:
        return cls(None)

    @classmethod
    def of(cls: type[Optional[Any]], value: R) -> Optional[R]:
        if value is None:
            raise NullPointerException()._explained("Optional.of: got None")
        return cls(value, cls._primitive)

    @staticmethod
    def ofNullable(value: R | None) -> Optional[R]:
        return Optional(value)

    def isPresent(self) -> bool:
        return self._value is not None

    __bool__ = isPresent

    def isEmpty(self) -> bool:
        return self._value is None

    def orElseThrow(self, error: Callable[[], BaseException] = MISSING) -> T:
        if self._value is None:
            raise NoSuchElementException("No value present") if error is MISSING else error()
        return self._value

    def get(self) -> T:
        return self.orElseThrow()

    getAsInt = getAsLong = getAsDouble = get

    def orElse(self, other: R) -> T | R:
        return other if self._value is None else self._value

    def orElseGet(self, supplier: Callable[[], R]) -> T | R:
        return supplier() if self._value is None else self._value

    def or_(self, supplier: Callable[[], Optional[R]]) -> Optional[T | R]:
        return self or supplier()

    def ifPresent(self, action: Callable[[T], object]) -> None:
        self.map(action)

    def ifPresentOrElse(self, action: Callable[[T], object], other: Callable[[], object]) -> None:
        if self._value is None:
            other()
        self.map(action)

    def filter(self, test: Callable[[T], object]) -> Optional[T]:
        return self if self._value is None or test(self._value) else Optional(None)

    def map(self, change: Callable[[T], R | None]) -> Optional[R]:
        return Optional(None if self._value is None else change(self._value))

    def flatMap(self, change: Callable[[T], Optional[R]]) -> Optional[R]:
        return Optional(None) if self._value is None else change(self._value)

    def stream(self) -> Stream[T]:
        return _STREAMS.get(type(self), Stream)(
            [] if self._value is None else [self._value], self._java_type
        )

    @property
    def _boxed(self) -> T | None:
        return boxed(self._value, self._java_type)

    def hashCode(self) -> int:
        return hash_code(self._boxed)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and are_equal(self._boxed, other._boxed)

    def __hash__(self) -> int:
        return hash(identity(self._value))

    def __setstate__(self, state: State) -> None:
        slots = state[1]  # the first release had the other name
        self._value = slots["_value"]
        self._java_type = slots.get("_java_type", slots.get("_kind"))

    def __repr__(self) -> str:
        name = type(self).__name__
        return f"{name}[{to_string(self._value, self._java_type)}]" if self else f"{name}.empty"


@public("java.util")
class OptionalInt(Optional[int]):
    __slots__ = ()


@public("java.util")
class OptionalLong(Optional[int]):
    __slots__ = ()
    _primitive = "long"


@public("java.util")
class OptionalDouble(Optional[float]):
    __slots__ = ()


@public("java.util.stream")
class Stream(Pipeline[E]):
    _optional: type[Optional[Any]] = Optional

    def map(self, change: Callable[[E], R]) -> Stream[R]:
        return Stream(builtins.map(change, self))

    mapToObj = map

    def flatMap(self, expand: Callable[[E], Iterable[R]]) -> Stream[R]:
        return Stream(x for part in builtins.map(expand, self) if part is not None for x in part)

    @staticmethod
    def ofNullable(element: R | None) -> Stream[R]:
        return Stream(() if element is None else (element,))

    def mapToInt(self, change: Callable[[E], int] = _as_int) -> IntStream:
        return IntStream(builtins.map(change, self))

    def mapToLong(self, change: Callable[[E], int] = _as_int) -> LongStream:
        return LongStream(builtins.map(change, self))

    def mapToDouble(self, change: Callable[[E], float] = _as_float) -> DoubleStream:
        return DoubleStream(builtins.map(change, self))

    def flatMapToInt(self, expand: Callable[[E], Iterable[int]]) -> IntStream:
        return IntStream(self.flatMap(expand))

    def flatMapToLong(self, expand: Callable[[E], Iterable[int]]) -> LongStream:
        return LongStream(self.flatMap(expand))

    def flatMapToDouble(self, expand: Callable[[E], Iterable[float]]) -> DoubleStream:
        return DoubleStream(self.flatMap(expand))

    def _found(self, element: Any) -> Optional[E]:
        if element is None:
            raise NullPointerException()._explained("the element that was found is None")
        return self._optional(None if element is MISSING else element, self._java_type)

    def findFirst(self) -> Optional[E]:
        return self._found(next(iter(self), MISSING))

    findAny = findFirst

    def min(self, comparator: Comparison[E] | None = None) -> Optional[E]:
        return self._found(builtins.min(self, key=sort_key(comparator), default=MISSING))

    def max(self, comparator: Comparison[E] | None = None) -> Optional[E]:
        return self._found(builtins.max(self, key=sort_key(comparator), default=MISSING))

    def reduce(self, first: Any, combine: Any = MISSING, merge: object = None, /) -> Any:
        """Takes `(combine)`, giving an `Optional`, or `(identity, combine)`."""
        elements = iter(self)
        step = self._wrapping(first if combine is MISSING else combine)
        if combine is not MISSING:
            return functools.reduce(step, elements, first)
        start = next(elements, MISSING)
        return self._optional(
            None if start is MISSING else functools.reduce(step, elements, start), self._java_type
        )

    def _wrapping(self, combine: Callable[[E, E], E]) -> Callable[[E, E], E]:
        return combine

    def toList(self) -> JavaList[E]:
        return JavaList(list(self), java_type=self._java_type)

    def collect(
        self,
        collector: Callable[..., Any],
        accumulate: Callable[[Any, E], object] = MISSING,
        merge: object = None,
        /,
    ) -> Any:
        """Takes one of `Collectors`, or `(supplier, accumulate, merge)`."""
        if accumulate is MISSING:
            return collector(self)
        result = collector()
        self.forEach(lambda element: accumulate(result, element))
        return result


class _NumberStream(Stream[E]):
    """What the primitive streams add. Their numbers wrap around as Java's do."""

    _number: Callable[..., E]
    _primitive: str

    def __init__(self, source: Iterable[object], java_type: str = "") -> None:
        super().__init__(builtins.map(self._number, source), self._primitive)

    def map(self, change: Callable[[E], E]) -> Self:  # type: ignore[override]
        return self._then(builtins.map(change, self))

    def flatMap(self, expand: Callable[[E], Iterable[E]]) -> Self:  # type: ignore[override]
        return self._then(Stream.flatMap(self, expand))

    def _wrapping(self, combine: Callable[[E, E], E]) -> Callable[[E, E], E]:
        return lambda result, element: self._number(combine(result, element))

    def boxed(self) -> Stream[E]:
        return Stream(iter(boxed_elements(self)), self._java_type)

    def asLongStream(self) -> LongStream:
        return LongStream(self)

    def asDoubleStream(self) -> DoubleStream:
        return DoubleStream(self)

    def sum(self) -> E:
        return self._number(self.summaryStatistics().getSum())

    def average(self) -> Optional[float]:
        summary = self.summaryStatistics()
        return OptionalDouble(summary.getAverage() if summary.getCount() else None)

    def min(self, comparator: Comparison[E] | None = None) -> Optional[E]:
        return super().min(comparator) if comparator else self._extreme(is_max=False)

    def max(self, comparator: Comparison[E] | None = None) -> Optional[E]:
        return super().max(comparator) if comparator else self._extreme(is_max=True)

    def _numbers(self) -> list[Any]:
        return list(self)

    def _extreme(self, is_max: bool) -> Optional[E]:
        return self._optional(extreme(self._numbers(), is_max), self._java_type)

    def summaryStatistics(self) -> SummaryStatistics:
        return SummaryStatistics(self._numbers(), self._primitive)


class _IntegerStream(_NumberStream[int]):
    @classmethod
    def range(cls, start: int, end: int) -> Self:
        return cls(range(start, end))

    @classmethod
    def rangeClosed(cls, start: int, end: int) -> Self:
        return cls(range(start, end + 1))


@public("java.util.stream")
class IntStream(_IntegerStream):
    _optional, _primitive = OptionalInt, "int"
    _number = staticmethod(int32)


@public("java.util.stream")
class LongStream(_IntegerStream):
    _optional, _primitive = OptionalLong, "long"
    _number = staticmethod(int64)


@public("java.util.stream")
class DoubleStream(_NumberStream[float]):
    _optional, _primitive = OptionalDouble, "double"
    _number = float


Collector = Callable[[Stream[Any]], Any]


_STREAMS: dict[type, type[Stream[Any]]] = {
    OptionalInt: IntStream,
    OptionalLong: LongStream,
    OptionalDouble: DoubleStream,
}
