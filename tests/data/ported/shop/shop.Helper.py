from __future__ import annotations

from shim.java import int32
from shim.java.lang import Object


class Helper(Object):
    def help(self) -> str:
        from shop.Main import Main

        old = Main.opened
        Main.opened = int32(Main.opened + 1)
        return f"{Main.NAME}{old}"
