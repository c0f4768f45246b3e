from __future__ import annotations

from collections.abc import Sequence

from shim.java import int32, java_errors, joined, run, to_string
from shim.java.lang import (
    Class,
    ExceptionInInitializerError,
    NoClassDefFoundError,
    NullPointerException,
)
from shim.java.util import Set

# isort: split
from Above import Above
from Asked import Asked
from Base import Base
from Bean import Bean
from Broken import Broken
from Color import Color
from Copied import Copied
from Empty import Empty
from Extended import Extended
from Fails import Fails
from Hidden import Hidden
from Knobs import Knobs
from Lazy import Lazy
from Listed import Listed
from Loud import Loud
from Nothing import Nothing
from OnlyEquals import OnlyEquals
from Pair import Pair
from Partial import Partial
from Plain import Plain
from Preset import Preset
from Shape import Shape
from Span import Span
from Square import Square
from Tools import Tools
from Widened import Widened

__ported__ = True  # so its values are not converted


class Forms:
    """Classes that `--package` makes a module, a dataclass or attributes of, beside those
    that it must not.
    """

    @staticmethod
    def main(args: Sequence[str]) -> None:
        bean = Bean()
        bean.setURL("u")
        bean.setSize(1)
        bean.setOther(2)
        bean.setWide(3)
        bean.setSecret(4)
        bean.setOnly(5)
        bean.resize(6)
        print(
            joined(
                f"{to_string(bean.getURL())}{bean.getSize()}{bean.size()}"
                f"{to_string(bean.label())}{to_string(bean.fetch())}"
                f"{bean.getAsLong()}{bean.getOpen()}{bean.getSecret()}"
                f"{to_string(bean.isDone())}{bean.shown()}{bean.getX()}"
            )
        )
        print(
            f"{Pair(1, 'a').getRight()}{Pair(1, 'a').left}"
            f"{Widened(1).getValue()}{Partial(1, 2).getFirst()}"
            f"{len(Listed(1, 2).getAll())}{Extended(3).getN()}"
            f"{Preset(4).getTotal()}{Hidden(5).twice()}{Lazy(6).getN()}"
        )
        pair = Pair(1, "a")
        none = pair if len(args) > 5 else None
        print(
            f"{to_string(pair.equals(Pair(1, 'a')))}{pair.toString()}"
            f"{pair.hashCode()}"
            f"{to_string(Set.of(pair).contains(Pair(1, 'a')))}"
            f"{to_string(Shape().equals(Square()))}"
            f"{to_string(Square().equals(Shape()))}"
            f"{to_string(OnlyEquals().equals(None))}"
            f"{to_string(Nothing().toString())}"
            f"{to_string(Above().toString().startswith('Above@'))}"
            f"{Copied().copy().n}{to_string(Asked().toString())}"
        )
        try:
            with java_errors():
                print(none.toString())
        except NullPointerException:
            print("null")
        print("before")
        Tools.count()
        value = Tools.len("ab")
        value2 = Tools.count()
        value3 = to_string(Tools.list())
        value4 = Loud.twice(2)
        value5 = Loud.initialized().NAME
        old = Knobs.level
        Knobs.level = int32(Knobs.level + 1)
        print(
            joined(
                f"{value} {value2}{Tools.X}{Tools.ID}{value3}{value4}{value5}"
                f"{old}{Knobs.level}{Tools.Part.ONE}{Base.one()}{Base.one()}"
                f"{Class.getSimpleName(Tools)}{Class.getName(Plain.Kind)}"
                f"{Plain.of()}"
            )
        )
        for _ in range(2):
            try:
                print(Broken.get())
            except (ExceptionInInitializerError, NoClassDefFoundError) as e:
                print(Class.getSimpleName(type(e)))
            try:
                print(Fails.Inside.get())
            except (ExceptionInInitializerError, NoClassDefFoundError) as e:
                print(Class.getSimpleName(type(e)))
        named = Span(1, 2, "s").name
        print(
            joined(
                f"{Span(1, 2, 's')}{to_string(named())}"
                f"{Span(1, 2, None).startAt}{Color.RED.getCode()}"
                f"{Class.getSimpleName(Empty)}"
            )
        )
        right = Pair.toString
        print(to_string(right(pair)))


if __name__ == "__main__":
    run(Forms.main)
