from __future__ import annotations

from typing import TYPE_CHECKING

from shim.java import accepts, once, to_string
from shim.java.lang import Object
from shim.java.util import ArrayList, List

if TYPE_CHECKING:
    from shop.stock.Item import Item


class Shelf(Object):
    EMPTY = None
    items: List[Item]

    def __init__(self) -> None:
        Shelf.initialized()
        self.items = ArrayList()

    @accepts("Item")
    def put(self, item: Item) -> Shelf:
        print(f"{item.name} leaves {to_string(item.home)}")
        item.home = self
        self.items.add(item)
        return self

    def toString(self) -> str:
        return self.items.stream().map(lambda item: item.name).toList().toString()

    @once
    def initialized() -> None:
        from shop.stock.Item import Item

        Shelf.EMPTY = Shelf().put(Item("dust"))
