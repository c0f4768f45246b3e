"""Classes that `--package` makes a module, a dataclass or attributes of, beside those
that it must not.
"""

from __future__ import annotations

from collections.abc import Sequence

from shim.java import int32, java_errors, joined, nonnull, run, to_string
from shim.java.lang import (
    Class,
    ExceptionInInitializerError,
    NoClassDefFoundError,
    NullPointerException,
)
from shim.java.util import Set

# isort: split
from corner import broken, loud, plain
from corner.above import Above
from corner.asked import Asked
from corner.base import Base
from corner.bean import Bean
from corner.color import Color
from corner.copied import Copied
from corner.empty import Empty
from corner.extended import Extended
from corner.fails import Fails
from corner.hidden import Hidden
from corner.knobs import Knobs
from corner.lazy import Lazy
from corner.listed import Listed
from corner.nothing import Nothing
from corner.only_equals import OnlyEquals
from corner.pair import Pair
from corner.partial import Partial
from corner.plain import Kind
from corner.preset import Preset
from corner.shape import Shape
from corner.span import Span
from corner.square import Square
from corner.tools import Tools
from corner.widened import Widened

__ported__ = "Forms"


def main(args: Sequence[str]) -> None:
    bean = Bean()
    bean.url = "u"
    bean.size = 1
    bean.set_other(2)
    bean.set_wide(3)
    bean.set_secret(4)
    bean.set_only(5)
    bean.resize(6)
    print(
        joined(
            f"{to_string(bean.url)}{bean.size}{bean.size_()}"
            f"{to_string(bean.label)}{to_string(bean.fetch())}"
            f"{bean.get_as_long()}{bean.get_open()}{bean.secret}"
            f"{to_string(bean.is_done)}{bean.shown()}{bean.x}"
        )
    )
    print(
        f"{Pair(1, 'a').right}{Pair(1, 'a').left}{Widened(1).value}"
        f"{Partial(1, 2).first}{len(Listed(1, 2).all)}{Extended(3).n}"
        f"{Preset(4).get_total()}{Hidden(5).twice()}{Lazy(6).n}"
    )
    pair = Pair(1, "a")
    none = pair if len(args) > 5 else None
    print(
        f"{to_string(pair == Pair(1, 'a'))}{str(pair)}"  # noqa: RUF010
        f"{pair.__hash__()}"
        f"{to_string(Set.of(pair).contains(Pair(1, 'a')))}"
        f"{to_string(Shape().__eq__(Square()))}"
        f"{to_string(Square() == Shape())}"
        f"{to_string(OnlyEquals().equals(None))}"
        f"{to_string(Nothing().toString())}"
        f"{to_string(Above().toString().startswith('Above@'))}"
        f"{Copied().copy().n}{to_string(Asked().toString())}"
    )
    try:
        with java_errors():
            print(str(nonnull(none)))
    except NullPointerException:
        print("null")
    print("before")
    Tools.count()
    value = Tools.len("ab")
    value2 = Tools.count()
    value3 = to_string(Tools.list())
    value4 = loud.twice(2)
    value5 = loud.initialized().NAME
    old = Knobs.level
    Knobs.level = int32(Knobs.level + 1)
    print(
        joined(
            f"{value} {value2}{Tools.x}{Tools.ID}{value3}{value4}{value5}"
            f"{old}{Knobs.level}{Tools.Part.ONE}{Base.one()}{Base.one()}"
            f"{Class.getSimpleName(Tools)}{Class.getName(Kind)}"
            f"{plain.of()}"
        )
    )
    for _ in range(2):
        try:
            print(broken.get())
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
            f"{Span(1, 2, None).start_at}{Color.RED.code}"
            f"{Class.getSimpleName(Empty)}"
        )
    )
    right = str
    print(to_string(right(pair)))


if __name__ == "__main__":
    run(main)
