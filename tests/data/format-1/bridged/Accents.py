# Ported from Java by protoshim (format 1, checksum 51aab31d4102).
# Accents.java

from __future__ import annotations

from collections.abc import Sequence

from shim.java import run
from shim.java.lang import String

# isort: split
from _bridged import Normalizer, Normalizer_Form


class Accents:
    @staticmethod
    def plain(text: str) -> str:
        return String.replaceAll(Normalizer.normalize(text, Normalizer_Form.NFD), "[^ -~]", "")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(Accents.plain("crêpe"))


if __name__ == "__main__":
    run(Accents.main)
