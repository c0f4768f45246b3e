"""Java's maps, as read-only views of map fields."""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterator, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from ..lang.equality import are_equal, identity, is_of_another_box
from ..lang.integers import int32
from ..lang.objects import JavaObject, boxed, compare, hash_code, to_string
from ..lang.throwables import ClassCastException, NullPointerException
from ..pickling import Reduced
from ..public import public
from .comparators import Comparator, Comparison
from .containers import JavaCollection, no_nulls, refusing_null
from .iterators import refuse_change
from .linked import LinkedTable
from .sets import JavaSet, distinct

K = TypeVar("K")
V = TypeVar("V")
D = TypeVar("D")


@public("java.util", "Map.Entry")
class Entry(JavaObject, Generic[K, V]):
    """A key and its value. It unpacks as a pair too."""

    __slots__ = ("_java_types", "_key", "_value")

    def __init__(self, key: K, value: V, java_types: tuple[str, str] = ("", "")) -> None:
        self._key = key
        self._value = value
        self._java_types = java_types

    def getKey(self) -> K:
        return boxed(self._key, self._java_types[0])

    def getValue(self) -> V:
        return boxed(self._value, self._java_types[1])

    setValue = refuse_change

    @staticmethod
    def comparingByKey(order: Comparison[K] = compare) -> Comparator[_Entry[K, V]]:
        return Comparator.comparing(Entry.getKey, order)

    @staticmethod
    def comparingByValue(order: Comparison[V] = compare) -> Comparator[_Entry[K, V]]:
        return Comparator.comparing(Entry.getValue, order)

    def hashCode(self) -> int:
        return hash_code(self._key, self._java_types[0]) ^ hash_code(
            self._value, self._java_types[1]
        )

    def __iter__(self) -> Iterator[Any]:
        return iter((self._key, self._value))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (Entry, tuple)):
            return NotImplemented
        theirs = (other.getKey(), other.getValue()) if isinstance(other, Entry) else other
        return len(theirs) == 2 and all(map(are_equal, self, theirs))

    def __hash__(self) -> int:
        return hash(tuple(map(identity, self)))

    def __str__(self) -> str:
        return f"{to_string(self._key)}={to_string(self._value, self._java_types[1])}"

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> Reduced:
        return tuple, (list(self),)


def boxed_items(entries: Mapping[K, V]) -> list[tuple[K, V]]:
    keys, values = getattr(entries, "_java_types", ("", ""))
    return [(boxed(key, keys), boxed(value, values)) for key, value in entries.items()]


_Entry = Entry  # inside the class below, the plain name means its attribute


@public("java.util", "Map")
class JavaMap(JavaObject, Mapping[K, V]):
    """A read-only view of `entries`. `get` gives `None` for a missing key and `[]` raises."""

    __slots__ = ("_advise", "_convert", "_entries", "_java_types")
    _advise: Callable[[], str]  # how else to change it, if it is a field's
    Entry: TypeAlias = _Entry

    def __init__(
        self,
        entries: Any,
        convert: Callable[[Any], V] | None = None,
        java_types: tuple[str, str] = ("", ""),
    ) -> None:
        self._entries: dict[K, Any] = entries
        self._convert = convert
        self._java_types = java_types

    @staticmethod
    def of(*keys_and_values: object) -> JavaMap[Any, Any]:
        keys = distinct(keys_and_values[::2], "key")
        return _MapOf(LinkedTable(zip(keys, no_nulls(keys_and_values[1::2]), strict=True)))

    @staticmethod
    def ofEntries(*entries: _Entry[K, V]) -> JavaMap[K, V]:
        return JavaMap.of(*(part for entry in entries for part in entry))

    @staticmethod
    def copyOf(entries: Mapping[K, V]) -> JavaMap[K, V]:
        return _MapOf(LinkedTable(boxed_items(entries)))

    @staticmethod
    def entry(key: K, value: V) -> _Entry[K, V]:
        no_nulls((key, value))
        return Entry(key, value)

    def __getitem__(self, key: K) -> V:
        if is_of_another_box(key, self._java_types[0]):
            raise KeyError(key)
        value: V = self._entries[key]
        return value if self._convert is None else self._convert(value)

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, key: object) -> bool:
        return key in self._entries and not is_of_another_box(key, self._java_types[0])

    def size(self) -> int:
        return len(self)

    def isEmpty(self) -> bool:
        return not self._entries

    def containsKey(self, key: object) -> bool:
        return JavaMap.__contains__(self, key)

    def containsValue(self, value: object) -> bool:
        return value in self.values()

    def getOrDefault(self, key: K, defaultValue: D) -> V | D:
        return self.get(key, defaultValue)

    def keySet(self) -> JavaSet[K]:
        return JavaSet(self._entries.keys(), java_type=self._java_types[0])

    def values(self) -> JavaCollection[V]:  # type: ignore[override]
        return JavaCollection(self._entries.values(), self._convert, self._java_types[1])

    def items(self) -> ItemsView[K, V]:
        return ItemsView(self) if self._convert else self._entries.items()

    def entrySet(self) -> JavaSet[_Entry[K, V]]:
        return _EntrySet(self)

    def _holds(self, entry: object) -> bool:
        """As the set of its entries answers: by the key, and not by a search."""
        if isinstance(entry, tuple) and len(entry) == 2:
            entry = Entry(*entry)
        if not isinstance(entry, Entry):
            return False
        key = entry.getKey()
        return key in self and are_equal(entry.getValue(), boxed(self[key], self._java_types[1]))

    def forEach(self, action: Callable[[K, V], object]) -> None:
        for key, value in boxed_items(self):
            action(key, value)

    def hashCode(self) -> int:
        return int32(sum(map(hash_code, self.entrySet())))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        if isinstance(other, dict) and dict(self) == other:  # Python's own has no boxes
            return True
        values = getattr(other, "_java_types", ("", ""))[1]
        try:
            return len(self) == len(other) and all(
                key in other and are_equal(value, boxed(other[key], values))
                for key, value in boxed_items(self)
            )
        except (ClassCastException, NullPointerException):  # of a sorted one
            return False

    def __hash__(self) -> int:
        return hash(self.entrySet())

    def __str__(self) -> str:
        return "{" + ", ".join(map(str, self.entrySet())) + "}"

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> Reduced:
        return dict, (list(self.items()),)

    def remove_element(self, key: K) -> Any:
        """Java's `remove(Object)`, by the name under which a subclass overrides it."""
        return self.remove(key)

    put = putAll = putIfAbsent = remove = replace = replaceAll = clear = refuse_change
    compute = computeIfAbsent = computeIfPresent = merge = refuse_change
    __setitem__ = __delitem__ = update = setdefault = pop = refuse_change


@public("java.util", "Set")
class _EntrySet(JavaSet[Entry[K, V]]):
    __slots__ = ("_map",)

    def __init__(self, owner: JavaMap[K, V]) -> None:
        super().__init__(owner.items(), lambda pair: Entry(pair[0], pair[1], owner._java_types))
        self._map = owner

    def __contains__(self, element: object) -> bool:
        return self._map._holds(element)


@public("java.util", "Map")
class _MapOf(JavaMap[K, V]):
    __slots__ = ()
    get: Any = refusing_null(JavaMap.get)
    containsKey = refusing_null(JavaMap.containsKey)
    containsValue = refusing_null(JavaMap.containsValue)
