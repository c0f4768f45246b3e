from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from shim.java import Settable, accepts, int32, nested_in, settable, to_string

if TYPE_CHECKING:
    from shop.stock.Shelf import Shelf


@settable(made="int")
class Item(metaclass=Settable):
    made: ClassVar[int] = 0
    name: str
    home: Shelf

    @accepts("String")
    def __init__(self, name: str) -> None:
        from shop.stock.Shelf import Shelf

        self.home = Shelf.initialized().EMPTY
        value = to_string(name)
        value2 = int32(Item.made + 1)
        Item.made = value2
        self.name = f"{value}{value2}"

    @staticmethod
    @accepts("String, int")
    def priced(name: str, price: int) -> Item:
        return Item(f"{to_string(name)}@{price}")


@nested_in(Item)
class Gift(Item):
    @accepts("String")
    def __init__(self, name: str) -> None:
        from shop.Main import Main

        super().__init__("gift " + to_string(name))
        Main.opened = int32(Main.opened + 10)
