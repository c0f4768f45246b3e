from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from shim.java import int32, nested_in
from shim.java.lang import Object

if TYPE_CHECKING:
    from shop.stock.Shelf import Shelf


class Item(Object):
    made: ClassVar[int] = 0
    name: str
    home: Shelf | None

    def __init__(self, name: str) -> None:
        from shop.stock.Shelf import Shelf

        self.home = Shelf.initialized().EMPTY
        value = Item.made + 1
        Item.made = value
        self.name = f"{name}{value}"

    @staticmethod
    def priced(name: str, price: int) -> Item:
        return Item(f"{name}@{price}")


@nested_in(Item)
class Gift(Item):
    def __init__(self, name: str) -> None:
        from shop.Main import Main

        super().__init__("gift " + name)
        Main.opened = int32(Main.opened + 10)
