from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from shim.java import accepts, once, to_string
from shim.java.lang import Object

if TYPE_CHECKING:
    from shop.stock.Item import Item


class Shelf(Object):
    EMPTY: ClassVar[Shelf] = None
    _items: list[Item]

    def __init__(self) -> None:
        Shelf.initialized()
        self._items = []

    @accepts("Item")
    def put(self, item: Item) -> Shelf:
        print(f"{item.name} leaves {to_string(item.home)}")
        item.home = self
        self._items.append(item)
        return self

    def toString(self) -> str:
        return to_string([item.name for item in self._items])

    @once
    def initialized() -> None:
        from shop.stock.Item import Item

        Shelf.EMPTY = Shelf().put(Item("dust"))
