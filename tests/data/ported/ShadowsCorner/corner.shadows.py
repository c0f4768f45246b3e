"""Names that are apart in Java and would meet in Python, and the rarer forms of plain
containers.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, ClassVar, overload

from shim.java import (
    OpenEnum,
    accepts,
    at,
    dispatch,
    initializing,
    int32,
    run,
    synchronized,
    to_string,
)
from shim.java.io import FilterWriter, StringWriter, Writer
from shim.java.lang import Class, ClassCastException, Integer, Object, String
from shim.java.util import Collections, HashSet, LinkedList, Map
from shim.java.util.stream import Stream

__ported__ = "Shadows"


class Helper:
    @staticmethod
    def twice(n: int) -> int:
        return int32(2 * n)

    class Deep:
        NAMES: ClassVar[list[str]] = []


class Own:
    _outer_: int
    _boxes_: int
    _listed_: int
    _constants_: int
    _ordinal_: int
    _initialize_: int
    _new_: int
    _advise_: int
    _box_: int
    _fills_short_array_: int
    _from_python_: int
    _is_taken_: int
    _java_name_: int
    _java_type_: int
    _java_types_: int
    _inherited_: int
    _layout_: int
    _original_: int
    _settable_: int

    def __init__(self) -> None:
        self._outer_ = 1
        self._boxes_ = 2
        self._listed_ = 3
        self._constants_ = 4
        self._ordinal_ = 5
        self._initialize_ = 6
        self._new_ = 7
        self._advise_ = 8
        self._box_ = 9
        self._fills_short_array_ = 1
        self._from_python_ = 2
        self._is_taken_ = 3
        self._java_name_ = 4
        self._java_type_ = 5
        self._java_types_ = 6
        self._inherited_ = 7
        self._layout_ = 8
        self._original_ = 9
        self._settable_ = 1


class Value(OpenEnum):
    value_: ClassVar[Value]


class Constant(OpenEnum):
    constant_: ClassVar[Constant]


class Order(OpenEnum):
    mro_: ClassVar[Order]


class Name(OpenEnum):
    name_: ClassVar[Name]


class Ordinal(OpenEnum):
    ordinal_: ClassVar[Ordinal]


class Values(OpenEnum):
    values_: ClassVar[Values]


class ValueOf(OpenEnum):
    valueOf_: ClassVar[ValueOf]


class Sized:
    _size: int

    @overload
    @accepts("int")
    def __init__(self, size: int) -> None:
        self._size = size

    @overload
    @accepts("String")
    def __init__(self, text: str) -> None:
        Sized.__init__(self, String.length(text))

    @dispatch
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def _show(self, n: int) -> str:
        return f"private {self._size}"

    def show(self, text: str) -> str:
        return "open " + self._show(1)


class Heir(Sized):
    def __init__(self) -> None:
        super().__init__(4)

    @overload
    @accepts("String")
    def show(self, text: str) -> str:
        return super().show(text)

    @overload
    @accepts("int")
    def show(self, n: int) -> str:
        return "heir"

    @dispatch
    def show(self, *args: Any, **kwargs: Any) -> Any: ...


class Loud(FilterWriter, Object):
    def __init__(self, target: Writer) -> None:
        super().__init__(target)

    @accepts("String")
    def write_text(self, text: str) -> None:
        with synchronized(self.lock):
            self.out.write(to_string(text) + "!")


def locals_() -> int:
    helper = 3
    int322 = Integer.MAX_VALUE
    len_ = 2
    Helper.Deep.NAMES.append("a")
    shadows = 1
    len_ += shadows
    shadows = twice(len_)
    return int32(shadows + helper + int322 + len([len_]))


def twice(n: int) -> int:
    return Helper.twice(n)


def containers(is_: bool) -> None:
    first: dict[str, int] = {}
    second = dict(Map.of("z", 0))
    first.setdefault("a", 1)
    first.setdefault("a", 2)
    first.update(second)
    first["a"] = int32(first.get("a", 0) + 5)
    print(
        f"{first.get('b', 0)} {to_string(first.pop('z', None))}"
        f"{to_string('z' in first)}{to_string(first.get('a'))}"
    )
    seen: set[str] = set()
    copied = HashSet(Collections.singleton("a"))
    seen.update(copied)
    seen.update(Collections.emptySet())
    seen.discard("b")
    none: dict[str, int] = {}
    hashed = dict(none)
    one = ["a"]
    empty: list[str] = []
    gathered = set(Stream.of("a"))
    print(
        f"{len(seen)} {to_string(not hashed)}{at(one, 0)}{len(empty)}{to_string('a' in gathered)}"
    )
    either: Collection[str] = []
    if is_:
        either = set()
    fixed: Sequence[str] = []
    if is_:
        fixed = LinkedList()
    both: Collection[str] = [] if is_ else set()
    both = []
    print(int32(len(either) + len(fixed) + len(both)))


def main(args: Sequence[str]) -> None:
    print(f"{locals_()} {Own()._outer_}{Sized('ab').show('')}{Heir().show(1)}{Heir().show('')}")
    print(
        to_string(
            [
                Value.value_,
                Constant.constant_,
                Order.mro_,
                Name.name_,
                Ordinal.ordinal_,
                Values.values_,
                ValueOf.valueOf_,
            ]
        )
    )
    text = StringWriter()
    Loud(text).write_text("a")
    print(text)
    containers(True)
    try:
        print(to_string(Class.cast(Sized, Own())))
    except ClassCastException as e:
        print(String.replaceAll(e.getMessage(), " \\(.*", ""))


with initializing(Value):
    Value.value_ = Value.constant("value")
with initializing(Constant):
    Constant.constant_ = Constant.constant("constant")
with initializing(Order):
    Order.mro_ = Order.constant("mro")
with initializing(Name):
    Name.name_ = Name.constant("name")
with initializing(Ordinal):
    Ordinal.ordinal_ = Ordinal.constant("ordinal")
with initializing(Values):
    Values.values_ = Values.constant("values")
with initializing(ValueOf):
    ValueOf.valueOf_ = ValueOf.constant("valueOf")
if __name__ == "__main__":
    run(main)
