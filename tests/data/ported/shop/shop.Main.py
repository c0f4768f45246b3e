from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import Settable, run, settable, to_string


@settable(opened="int")
class Main(metaclass=Settable):
    NAME = "shop"
    opened: ClassVar[int] = 1

    @staticmethod
    def main(args: Sequence[str]) -> None:
        from shop.Helper import Helper
        from shop.stock.Item import Gift, Item
        from shop.stock.Shelf import Shelf

        shelf = Shelf()
        shelf.put(Item.priced("nail", 3)).put(Gift("box"))
        print(
            f"{shelf} {to_string(Shelf.initialized().EMPTY)}{Item.made}"
            f"{Main.opened}{Helper().help()}"
        )


if __name__ == "__main__":
    run(Main.main)
