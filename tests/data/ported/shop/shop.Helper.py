from __future__ import annotations

from shim.java import int32

__ported__ = True  # so its values are not converted


class Helper:
    def help(self) -> str:
        from shop.Main import Main

        old = Main.opened
        Main.opened = int32(Main.opened + 1)
        return f"{Main.NAME}{old}"
