from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Any, ClassVar, Generic, TypeVar, overload

from shim.java import (
    Array,
    IntArray,
    OpenEnum,
    SimpleEnum,
    accepts,
    compare,
    constructor,
    dispatch,
    div,
    exact,
    float32,
    implementing,
    initializing,
    int32,
    int64,
    java_errors,
    joined,
    made_once,
    nonnull,
    once,
    rem,
    run,
    to_string,
)
from shim.java.lang import AssertionError as JavaAssertionError
from shim.java.lang import (
    Character,
    Class,
    Cloneable,
    CloneNotSupportedException,
    Comparable,
    Double,
    Error,
    Float,
    IllegalArgumentException,
    Integer,
    Iterable,
    Long,
    Object,
    Record,
    String,
)
from shim.java.util import (
    Arrays,
    Collections,
    EnumSet,
    HashMap,
    HashSet,
    Iterator,
    Map,
    TreeMap,
)
from shim.java.util.function import IntBinaryOperator
from shim.java.util.stream import Stream

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
T = TypeVar("T")


class Classes:
    """Every kind of class, and the order in which each is set up."""

    @staticmethod
    def say(what: str, value: int) -> int:
        print(f"{what} {value}")
        return value

    class Shape(Comparable):
        UNIT = 0.5

        @abstractmethod
        def area(self) -> float:
            raise NotImplementedError

        def describe(self) -> str:
            return f"{Class.getSimpleName(type(self))} of {to_string(self.area())}"

        @accepts("Classes.Shape<double>")
        def compareTo(self, other: Classes.Shape | None) -> int:
            return Double.compare(self.area(), other.area())

        @staticmethod
        @accepts("int")
        def square(side: int) -> Classes.Shape:
            return implementing(Classes.Shape, area=lambda: int32(side * side) * Classes.Shape.UNIT)

    class Named:
        def describe(self) -> str:
            return "named"

    @accepts("float")
    @dataclass(frozen=True, eq=False)
    class Circle(Record, Named, Shape):
        radius: float

        def __post_init__(self) -> None:
            if self.radius < 0:
                raise IllegalArgumentException("radius " + Float.toString(self.radius))

        @constructor
        def of_nothing(self) -> None:
            Classes.Circle.__init__(self, float32(0.1))

        def area(self) -> float:
            return float32(float32(self.radius * self.radius) * 3)

        def describe(self) -> str:
            return (
                f"{to_string(Classes.Named.describe(self))} "
                f"{to_string(Classes.Shape.describe(self))}"
            )

        _boxes = {"radius": Float}  # noqa: RUF012

    @accepts("Object, Object")
    @dataclass(frozen=True, eq=False)
    class Pair(Record, Generic[A, B]):
        first: A
        second: B | None

        def with_(self, change: Callable[[B], C]) -> Classes.Pair[A, C]:
            return Classes.Pair(self.first, change(self.second))

        _boxes = {"first": exact, "second": exact}  # noqa: RUF012

    @dataclass(init=False, eq=False)
    class Span(Record):
        from_: int
        _to: int
        tags: Array[str]

        def __init__(self, from_: int, to: int, tags: Array[str]) -> None:
            if from_ > to:
                kept = from_
                from_ = to
                to = kept
            self.from_ = from_
            self._to = to
            self.tags = tags

        def to(self) -> int:
            return int64(self._to - 1)

        _boxes = {"from_": Long, "_to": Long}  # noqa: RUF012

    class Op(IntBinaryOperator, OpenEnum):
        ADD = None
        DIV = None
        _BY_SIGN: ClassVar[dict[str, Classes.Op]] = None
        sign: str

        def __init__(self, sign: str) -> None:
            self.sign = sign

        @staticmethod
        def _initialize() -> None:
            with initializing(Classes.Op):

                class _Op2(Classes.Op):
                    def applyAsInt(self, a: int, b: int) -> int:
                        return int32(a + b)

                    _java_name = "Classes$Op$1"

                Classes.Op.ADD = _Op2.constant("ADD", "+")

                class _Op(Classes.Op):
                    def applyAsInt(self, a: int, b: int) -> int:
                        return int32(div(a, b))

                    def toString(self) -> str:
                        return "divide"

                    _java_name = "Classes$Op$2"

                Classes.Op.DIV = _Op.constant("DIV", "/")
                Classes.Op._BY_SIGN = {}
                for op in Classes.Op.values():
                    Classes.Op._BY_SIGN[op.sign] = op

    class Level(SimpleEnum):
        LOW = (1,)
        HIGH = (1,)
        TOP = (Integer.MAX_VALUE,)
        _value: int
        uses: int

        def __init__(self, value: int) -> None:
            self.uses = 0
            self._value = value

        def next(self) -> Classes.Level | None:
            self.uses = int32(self.uses + 1)
            return Classes.Level.values()[rem(self.ordinal() + 1, len(Classes.Level.values()))]

    class Base:
        count: ClassVar[int]
        _size: int
        _secret: str

        @overload
        @accepts("")
        def __init__(self) -> None:
            Classes.Base.initialized()
            Classes.Base.__init__(self, 7)
            Classes.say("Base()", self.size())

        @overload
        @accepts("int")
        def __init__(self, size: int) -> None:
            Classes.Base.initialized()
            self._size = Classes.say("Base field", 1)
            self._secret = "base"
            self._size = int32(self._size + size)
            Classes.Base.count = int32(Classes.Base.count + 1)

        @dispatch
        def __init__(self, *args: Any, **kwargs: Any) -> None: ...
        def size(self) -> int:
            return self._size

        @staticmethod
        def kind() -> str:
            Classes.Base.initialized()
            return "base"

        def _hidden(self) -> str:
            return self._secret

        def reveal(self) -> str:
            return self._hidden()

        def pick(self, o: object) -> str:
            return "object"

        def pick_long(self, n: int) -> str:
            return "long"

        @once
        def initialized() -> None:
            Classes.Base.count = Classes.say("Base static", 0)

    class Derived(Base):
        _size_: int = 0
        _secret_: str | None = None
        notes: list[str] | None = None

        def __init__(self, *more: str) -> None:
            Classes.Derived.initialized()
            more2 = Array(more)
            super().__init__()
            self._size_ = Classes.say("Derived field", 2)
            self._secret_ = "derived"
            self.notes = list(["block"])  # noqa: C410
            self.notes.extend(Arrays.as_list(more2))

        def size(self) -> int:
            return int32(
                self._size_ * 100 + super().size() + (0 if self.notes is None else len(self.notes))
            )

        @staticmethod
        def kind() -> str:
            Classes.Derived.initialized()
            return "derived"

        def _hidden_(self) -> str | None:
            return self._secret_

        def pick_long(self, n: int) -> str:
            return joined(f"derived {super().pick_long(n)}{to_string(self._hidden_())}")

        def pick_Integer(self, n: int) -> str:
            return "boxed"

        @overload
        @accepts("Object")
        def pick(self, o: object) -> str:
            return super().pick(o)

        @overload
        @accepts("char...")
        def pick(self, *cs: str) -> str:
            return f"chars{len(cs)}"

        @dispatch
        def pick(self, *args: Any, **kwargs: Any) -> Any: ...
        @once
        def initialized() -> None:
            Classes.Base.initialized()
            Classes.say("Derived static", Classes.Base.initialized().count)

    class Broken:
        value: ClassVar[int]

        def __init__(self) -> None:
            Classes.Broken.initialized()

        @once
        def initialized() -> None:
            Classes.Broken.value = div(1, Classes.say("Broken", 0))

    class Ring(Iterable[T], Generic[T]):
        _items: Array[object]
        _next: int = 0

        def __init__(self, size: int) -> None:
            self._items = Array(size)

        def add(self, item: T) -> Classes.Ring[T]:
            old = self._next
            self._next = int32(self._next + 1)
            self._items[rem(old, len(self._items))] = item
            return self

        class Cursor:
            at: int = 0

            def __init__(self, outer: Classes.Ring) -> None:
                self._outer = outer

            class Mark:
                def __init__(self, outer: Classes.Ring.Cursor) -> None:
                    self._outer = outer

                def where(self) -> int:
                    return int32(self._outer.at * 10 + self._outer._outer._next)

        def iterator(self) -> Iterator[T]:
            class _Iterator(Iterator):
                at: int

                def __init__(self) -> None:
                    self.at = 0

                def hasNext(this) -> bool:
                    return this.at < min(self._next, len(self._items))

                def next(this) -> T | None:
                    old = this.at
                    this.at = int32(this.at + 1)
                    return self._items[old]

                _java_name = "Classes$Ring$1"

            return _Iterator()

    class Key(Object, Cloneable):
        parts: IntArray

        def __init__(self, *parts: int) -> None:
            parts2 = IntArray(parts)
            self.parts = parts2

        def equals(self, o: object) -> bool:
            return isinstance(k := o, Classes.Key) and Arrays.equals(self.parts, k.parts)

        def hashCode(self) -> int:
            return Arrays.hashCode(self.parts)

        def toString(self) -> str:
            return Arrays.toString(self.parts)

        def clone(self) -> Classes.Key:
            try:
                return Class.cast(Classes.Key, super().clone())
            except CloneNotSupportedException as e:
                raise JavaAssertionError(e)

    class Plain(Object):
        def equals(self, o: object) -> bool:
            return super().equals(o)

        def hashCode(self) -> int:
            return super().hashCode() & 0

        def toString(self) -> str:
            return f"plain {super().toString()}{to_string(self.equals(self))}"

    class Tree:
        pass

    @accepts("int")
    @dataclass(frozen=True, eq=False)
    class Leaf(Record, Tree):
        weight: int

    @accepts("Classes.Tree, Classes.Tree")
    @dataclass(frozen=True, eq=False)
    class Fork(Record, Tree):
        left: Classes.Tree
        right: Classes.Tree

    @staticmethod
    def weigh(tree: Classes.Tree) -> int:
        return (
            int32(Classes.weigh(f.left) + Classes.weigh(f.right))
            if isinstance(f := tree, Classes.Fork)
            else Class.cast(Classes.Leaf, tree).weight
        )

    class Greeter:
        who: str

        def __init__(self, who: str) -> None:
            self.who = who

        @abstractmethod
        def greet(self) -> str:
            raise NotImplementedError

    @staticmethod
    def largest(first: T, *rest: T) -> T:
        for item in rest:
            if compare(item, first) > 0:
                first = item
        return first

    @staticmethod
    def main(args: Sequence[str]) -> None:
        shapes = list([Classes.Circle(2.0), Classes.Shape.square(3), Classes.Circle.of_nothing()])  # noqa: C410
        Collections.sort(shapes)
        for s in shapes:
            print(
                f"{c} {c.describe()}{c.hashCode()}"
                if isinstance(c := s, Classes.Circle)
                else to_string(s.area())
            )
        try:
            Classes.Circle(-float32(1.1))
        except IllegalArgumentException as e:
            print(to_string(e))
        print(
            str(
                Classes.Pair("a", Long(2)).with_(
                    lambda n: Float(float32(float32(nonnull(n)) * 0.5))
                )
            )
            + " "
            + to_string(Classes.Pair(1, Character("c")).equals(Classes.Pair(1, Character("c"))))
            + f"{to_string(Classes.Pair(Long(1), 1).equals(Classes.Pair(1, 1)))}"
        )
        span = Classes.Span(9, -4, Array(["x"]))
        print(f"{span.from_} {span.to()}{len(span.tags)}")
        for sign in String.split("+ / ?", " "):
            op = Classes.Op._BY_SIGN.get(sign)
            print(
                "none"
                if op is None
                else f"{op} {op.name()}{op.ordinal()} {op(Integer.MIN_VALUE, -1)}"
            )
        print(
            f"{to_string(Classes.Level.TOP.next().next())} "
            f"{Classes.Level.LOW.uses}"
            f"{Classes.Level.valueOf('HIGH')._value}"
            f"{EnumSet.range(Classes.Level.LOW, Classes.Level.HIGH)}"
        )
        try:
            Classes.Level.valueOf("low")
        except IllegalArgumentException as e:
            print(to_string(e.getMessage()))

        Classes.say("before", 0)
        derived = Classes.Derived("a", "b")
        base = derived
        print(
            f"{base._size} {derived._size_} {base.size()}{base.reveal()}"
            f"{Classes.Base.kind()}{Classes.Derived.kind()}"
            f"{Classes.Base.initialized().count}"
        )
        print(
            f"{derived.pick_long(1)}"
            f"{derived.pick_Integer(Integer.valueOf(1))}"
            f"{base.pick(Integer.valueOf(1))}{derived.pick('a', 'b')}"
            f"{derived.pick()}{derived.pick(Float.boxed(1.0))}"
        )
        for _ in range(2):
            try:
                with java_errors():
                    Classes.say("read", Classes.Broken.initialized().value)
            except Error as e:
                print(Class.getName(type(e)))

        ring = Classes.Ring(2).add("a").add("b").add("c")
        for item in ring:
            print(to_string(item), end="")
        ring.forEach(lambda x: print(to_string(x), end=""))
        cursor = Classes.Ring.Cursor(ring)
        cursor.at = 4
        print(Classes.Ring.Cursor.Mark(cursor).where())

        counts: Map[Classes.Key, int] = HashMap()
        for i in range(30):
            counts.merge(
                Classes.Key(i % 7, i % 2 - 1), 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b))
            )
        key = Classes.Key(1)
        twin = key.clone()
        twin.parts[0] = 5
        twin.parts = twin.parts.clone()
        twin.parts[0] = int32(twin.parts[0] + 1)
        print(
            f"{HashSet([Classes.Key, Classes.Key])} {twin}"
            f"{to_string(Map.of(Classes.Key, 1).get(type(twin)))}"
        )
        print(f"{counts} {key}{to_string(key is twin)}{to_string(key.equals(twin))}")
        print(
            str(
                Classes.weigh(
                    Classes.Fork(Classes.Leaf(1), Classes.Fork(Classes.Leaf(2), Classes.Leaf(3)))
                )
            )
            + f"{Classes.largest('b', 'é', 'Z')}"
            f"{Float.toString(Classes.largest(Float(1.5)))}"
        )

        greeters: list[Classes.Greeter] = []
        for word in ["hello", "bye"]:

            class Local(Classes.Greeter):
                def __init__(self) -> None:
                    super().__init__("local")

                def greet(self, *, word=word) -> str:
                    return f"{to_string(word)} {self.who}"

                _java_name = "Classes$1Local"

            greeters.append(Local())

            class _Greeter(Classes.Greeter):
                calls: int

                def __init__(self, who: str, *, word=word) -> None:
                    super().__init__(who)
                    self.calls = String.length(word)

                def greet(self) -> str:
                    def later() -> str:
                        value = int32(self.calls + 1)
                        self.calls = value
                        return f"{self.who}{value}"

                    return joined(to_string(later()) + to_string(later()))

                _java_name = "Classes$1"

            greeters.append(_Greeter(word.upper()))
        Stream(greeters).map(lambda x: x.greet()).forEach(lambda x: print(to_string(x)))

        @made_once("Classes$1Point")
        @dataclass(frozen=True, eq=False)
        class Point(Record):
            x: int
            y: int
            _java_name = "Classes$1Point"

        @made_once("Classes$1Side")
        class Side(SimpleEnum):
            LEFT = auto()
            RIGHT = auto()
            _java_name = "Classes$1Side"

        print(TreeMap({Side.RIGHT: Point(1, 2), Side.LEFT: Point(0, -1)}))

        class _HashMap(HashMap):
            def __init__(self) -> None:
                super().__init__()
                self.put("one", 1)
                self.put("two", 2)

            _java_name = "Classes$2"

        table = _HashMap()
        print(f"{table} {Classes.Plain()}")


Classes.Op._initialize()
if __name__ == "__main__":
    run(Classes.main)
