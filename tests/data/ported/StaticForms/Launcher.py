from __future__ import annotations


class Launcher:
    def main(self, args: list[str]) -> int:
        return 1

    @staticmethod
    def main_int(n: int) -> int:
        return n
