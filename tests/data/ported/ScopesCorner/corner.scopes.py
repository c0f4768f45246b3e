from __future__ import annotations

from abc import abstractmethod as abstractmethod_
from builtins import bool as bool_
from builtins import dict as dict_
from builtins import frozenset as frozenset_
from builtins import object as object_
from builtins import staticmethod as staticmethod_
from builtins import tuple as tuple_
from collections.abc import Callable, Sequence
from dataclasses import dataclass as dataclass_
from typing import Any, ClassVar
from typing import overload as overload_

from shim.java import (
    Array,
    OpenEnum,
    at,
    implementing,
    initializing,
    int32,
    joined,
    run,
    synchronized,
    to_string,
    typed,
)
from shim.java import accepts as accepts_
from shim.java import constructor as constructor_
from shim.java import dispatch as dispatch_
from shim.java import once as once_
from shim.java.io import StringReader
from shim.java.lang import (
    Class,
    IllegalArgumentException,
    Integer,
    Record,
    String,
    StringBuilder,
)
from shim.java.util import ArrayList, Arrays, Objects
from shim.org.tensorflow.proto import NodeDef

# isort: split
from corner.scopes_base import ScopesBase

__ported__ = "Scopes"


class Scopes(ScopesBase):
    """Who `this` is, what a name reaches, and the references that can be written without a
    lambda.
    """

    class Marked:
        LIMIT = 3

    class Same:
        @abstractmethod_
        def equals(self, o: object_) -> bool_:
            raise NotImplementedError

        @abstractmethod_
        def of(self, x: int) -> int:
            raise NotImplementedError

    class Maker:
        @abstractmethod_
        def next(self) -> Scopes.Maker:
            raise NotImplementedError

    class Wider(Maker):
        pass

    class Named:
        @abstractmethod_
        def name(self) -> str:
            raise NotImplementedError

    class _Hidden(Named):
        length: int
        NAME: ClassVar[Callable[[Scopes._Hidden], str]] = lambda x: x.name()

        def __init__(self) -> None:
            self.length = 4

        def name(self) -> str:
            return "hidden"

        def twice(self, n: int) -> int:
            return int32(2 * n)

    class Inner:
        depth: int

        @overload_
        @accepts_("Scopes, int")
        def __init__(self, outer: Scopes, depth: int) -> None:
            self._outer = outer
            self.depth = depth

        @overload_
        @accepts_("Scopes, String...")
        def __init__(self, outer: Scopes, *parts: str) -> None:
            self._outer = outer
            Scopes.Inner.__init__(self, self._outer, len(parts))

        @dispatch_
        def __init__(self, *args: Any, **kwargs: Any) -> None: ...
        def name(self) -> str:
            return "inner"

        def both(self) -> str:
            return (
                f"{self.name()} {self._outer.name()} "
                f"{super(Scopes, self._outer).name()} {self._outer.label}"
            )

        class Innermost:
            def __init__(self, outer: Scopes.Inner) -> None:
                self._outer = outer

            def all(self) -> str:
                return f"{self._outer.depth}{self._outer._outer.label}{self._outer.both()}"

    class Heir(Inner):
        def __init__(self, outer: Scopes) -> None:
            self._outer2 = outer
            super().__init__(self._outer2, 7)

    class Adopted(Inner):
        def __init__(self, outer: Scopes) -> None:
            super().__init__(outer, 8)

    class Shadows:
        staticmethod: int
        abstractmethod: int
        constructor: int
        once: int
        dataclass: int
        accepts: int
        overload: int
        dispatch: int
        dict: int
        tuple: int
        frozenset: int
        object: int
        bool: int
        _outer_: int
        _listed_: int
        _constants_: int
        _initialize_: int
        _new_: int
        _fills_short_array_: int
        _from_python_: int
        _is_taken_: int
        _java_name_: int
        _inherited_: int
        _layout_: int
        _original_: int
        _settable_: int
        WORDS: ClassVar[frozenset_[str]]
        ORDER: ClassVar[tuple_[str, ...]]
        FIRST: ClassVar[int]
        seen: dict_[str, bool_]
        any: object_ | None = None

        def __init__(self, n: int) -> None:
            Scopes.Shadows.initialized()
            self.__set_fields()

        @constructor_
        def of_long(self, n: int) -> None:
            Scopes.Shadows.initialized()
            self.__set_fields()

        @accepts_("int")
        @dataclass_(frozen=True, eq=False)
        class Point(Record):
            x: int

        class Part:
            abstractmethod: int = 0

            @abstractmethod_
            def run(self) -> None:
                raise NotImplementedError

        @overload_
        @staticmethod_
        @accepts_("int")
        def pick(n: int) -> str:
            Scopes.Shadows.initialized()
            return f"int{to_string('a' in Scopes.Shadows.WORDS)}{at(Scopes.Shadows.ORDER, 0)}"

        @overload_
        @staticmethod_
        @accepts_("String")
        def pick(s: str) -> str:
            Scopes.Shadows.initialized()
            return "text"

        @staticmethod_
        @dispatch_
        def pick(*args: Any, **kwargs: Any) -> Any: ...
        def sum(self) -> int:
            self.seen["a"] = True
            return (
                self.staticmethod
                + self.dispatch
                + self.dict
                + self._outer_
                + self._new_
                + self._java_name_
                + self._settable_
                + len(self.seen)
            )

        def __set_fields(self) -> None:
            self.staticmethod = 1
            self.abstractmethod = 2
            self.constructor = 3
            self.once = 4
            self.dataclass = 5
            self.accepts = 6
            self.overload = 7
            self.dispatch = 8
            self.dict = 1
            self.tuple = 2
            self.frozenset = 3
            self.object = 4
            self.bool = 5
            self._outer_ = 6
            self._listed_ = 7
            self._constants_ = 8
            self._initialize_ = 9
            self._new_ = 10
            self._fills_short_array_ = 1
            self._from_python_ = 2
            self._is_taken_ = 3
            self._java_name_ = 4
            self._inherited_ = 5
            self._layout_ = 6
            self._original_ = 7
            self._settable_ = 8
            self.seen = {}

        @once_
        def initialized() -> None:
            Scopes.Shadows.WORDS = frozenset_({"a"})
            Scopes.Shadows.ORDER = ("b",)
            Scopes.Shadows.FIRST = Scopes.say("Shadows")

    class Parent:
        shared: ClassVar[int] = 1

        @staticmethod_
        def of(n: int) -> str:
            return "parent"

        size_: ClassVar[int] = 2

    class Child(Parent):
        shared: ClassVar[int] = 2

        @staticmethod_
        def of_string(s: str) -> str:
            return "child"

        @staticmethod_
        def size() -> int:
            return 3

    class Taken(OpenEnum):
        name_: ClassVar[Scopes.Taken]
        getNumber: ClassVar[Scopes.Taken]
        _first: ClassVar[Scopes.Taken]

    class Chosen(OpenEnum):
        SMALL = None
        WIDE = None
        PLAIN = None
        _size: int

        def __init__(self, size: int) -> None:
            self._size = size

        @constructor_
        def _of_long(self, size: int) -> None:
            self._size = 64

        def size(self) -> int:
            return self._size

        @staticmethod_
        def _initialize() -> None:
            with initializing(Scopes.Chosen):

                class _Chosen(Scopes.Chosen):
                    def size(self) -> int:
                        return int32(super().size() * 2)

                Scopes.Chosen.SMALL = _Chosen.constant("SMALL", 1)
                Scopes.Chosen.WIDE = Scopes.Chosen.constant("WIDE", 1, constructor="_of_long")
                Scopes.Chosen.PLAIN = Scopes.Chosen.constant("PLAIN", 2)

    @accepts_("int, int")
    @dataclass_(frozen=True, eq=False)
    class Bounded(Record):
        low: int
        high: int
        made: ClassVar[int] = 0

        def __post_init__(self) -> None:
            span = int32(self.high - self.low)
            if span < 0:
                raise IllegalArgumentException(str(span))
            Scopes.Bounded.made = int32(Scopes.Bounded.made + 1)

    label: str
    fixed: StringBuilder
    moving: StringBuilder
    shared: ClassVar[StringBuilder]

    def __init__(self) -> None:
        self.label = "outer"
        self.fixed = StringBuilder("fixed")
        self.moving = StringBuilder("first")

    def name(self) -> str:
        return "scopes"

    @staticmethod_
    def say(text: str) -> int:
        print(text)
        return 1

    @staticmethod_
    def holds() -> bool_:
        with synchronized(Scopes):
            synchronized.notifyAll(Scopes)
            return True

    @staticmethod_
    def joined(*parts: str) -> str:
        return String.join("+", *parts)

    @staticmethod_
    def none() -> Scopes.Inner | None:
        return None

    def references(self) -> None:
        own = self.name

        def above() -> str:
            return super(Scopes, self).name()

        of_fixed = self.fixed.toString
        of_moving = self.moving.toString
        of_shared = Scopes.shared.toString
        value = StringBuilder("second")
        Scopes.shared = value
        self.moving = value
        Scopes.say(joined(f"{own()}{above()}{of_fixed()}{of_moving()}{of_shared()}"))

        def inner(x: int) -> Scopes.Inner:
            return Scopes.Inner(self, x)

        typed2 = ArrayList
        annotated = String.length
        two = Scopes.joined

        def spread(x: Array[str]) -> str:
            return Scopes.joined(*x)

        def empty(x: str) -> bool_:
            return not x

        starts = String.startsWith

        def shown(text: str, n: int) -> None:
            Scopes.say(f"{text}{n}")

        shown(
            joined(
                f"{two('a', 'b')}{spread(typed(Array(['c', 'd']), String))}"
                f"{typed2()}{to_string(empty(''))}"
                f"{to_string(starts('ab', 'a'))}"
            ),
            int32(inner(2).depth + annotated("abc") + Scopes.Marked.LIMIT + Integer.SIZE),
        )
        of_message = NodeDef.getName
        of_hidden = Scopes._Hidden.name
        bound = Scopes._Hidden().twice
        Scopes.say(
            joined(
                f"{of_message(NodeDef.getDefaultInstance())}"
                f"{of_hidden(Scopes._Hidden())}"
                f"{Scopes._Hidden.NAME(Scopes._Hidden())}"
                f"{bound(Scopes._Hidden().length)}"
            )
        )
        same = implementing(Scopes.Same, of=lambda x: int32(x + 1))
        last = implementing(Scopes.Maker, next=lambda: None)
        first = implementing(Scopes.Maker, next=lambda: last)
        wider = implementing(Scopes.Wider, next=lambda: first)

        def marked() -> None:
            Scopes.say(f"marked {same.of(1)}{to_string(wider.next().next() is last)}")

        marked()

    @staticmethod_
    def main(args: Sequence[str]) -> None:
        scopes = Scopes()
        Scopes.say(
            f"{Scopes.Inner.Innermost(Scopes.Inner(scopes, 1)).all()}"
            f"{Scopes.Heir(scopes).both()}{Scopes.Adopted(scopes).depth}"
        )

        class _Inner2(Scopes.Inner):
            def __init__(self, x0: Scopes, parts: Array[str]) -> None:
                super().__init__(x0, *parts)

            def name(self) -> str:
                return "spread"

        class _Inner(Scopes.Inner):
            def __init__(self, x0: Scopes, depth: int) -> None:
                super().__init__(x0, depth)

        Scopes.say(f"{_Inner2(scopes, Array(['a', 'b'])).both()}{_Inner(scopes, 3).depth}")
        scopes.references()
        Scopes.say(
            f"{Scopes.Shadows(1).sum()}{Scopes.Shadows.pick(1)}"
            f"{Scopes.Shadows.pick('a')}{Scopes.Shadows.of_long(1).dict}"
            f"{Scopes.Shadows.Point(1)}{to_string(Scopes.holds())}"
        )
        Scopes.say(
            f"{Scopes.Parent.shared} {Scopes.Child.shared}"
            f"{Scopes.Parent.of(1)}{Scopes.Child.of_string('a')}"
            f"{Scopes.Parent.size_}{Scopes.Child.size()}"
        )
        Scopes.say(
            joined(
                f"{Arrays.toString(Scopes.Taken.values())}"
                f"{Scopes.Taken.getNumber.name()}{Scopes.Chosen.SMALL.size()}"
                f"{Scopes.Chosen.WIDE.size()}{Scopes.Chosen.PLAIN.size()}"
            )
        )
        Scopes.say(f"{Scopes.Bounded(1, 2)} {Scopes.Bounded.made}")

        class Local:
            n: int

            def __init__(self) -> None:
                self.n = 1

            class Member:
                def __init__(self, outer: Any) -> None:
                    self._outer = outer

                def twice(self) -> int:
                    return 2 * self._outer.n

        local = Local()
        locals_ = list([local])  # noqa: C410
        self = 5
        total = 0
        for _ in locals_:
            total += 1
        reader = StringReader("r")
        with reader:
            Scopes.say(f"{Local.Member(local).twice()} {reader.read()}{self}{total}")
        open_ = Scopes._Hidden()
        Scopes.say(
            f"{to_string(isinstance(open_, Scopes.Named))} "
            f"{to_string(Objects.equals(Class.cast(Scopes.Named, open_), open_))}"
            f"{to_string(Class.cast(Scopes.Named, open_).name())}"
            + to_string(
                Objects.hashCode(Class.cast(Scopes.Named, open_)) == Objects.hashCode(open_)
            )
        )
        nothing = None
        Scopes.say("it's \"" + ("a'b" if nothing is None else 'c"d') + f"{self}")


with initializing(Scopes):
    Scopes.shared = StringBuilder("shared")
with initializing(Scopes.Taken):
    Scopes.Taken.name_ = Scopes.Taken.constant("name")
    Scopes.Taken.getNumber = Scopes.Taken.constant("getNumber")
    Scopes.Taken._first = Scopes.Taken.constant("_first")
Scopes.Chosen._initialize()
if __name__ == "__main__":
    run(Scopes.main)
