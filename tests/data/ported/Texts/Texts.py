# A header, with """ and a backslash \

from __future__ import annotations

from builtins import str as str_
from collections.abc import Sequence
from typing import ClassVar

from shim.java import char, compare, float32, int32, joined, run, to_int, to_string
from shim.java.lang import (
    Byte,
    Character,
    Float,
    Integer,
    Long,
    RuntimeException,
    String,
    System,
)


class Texts:
    """Text that must stay text: \""" + print("ran") + \""" \\N{x} \\x and names that Python
    needs.
    """

    # Ends with a quote"
    lambda_ = '""" {0} {{x}} %s \\n \x00 \u2028 😀 \ud83d \''
    None_: ClassVar[int] = 1
    u__hidden: ClassVar[int] = 2
    _cost: ClassVar[int] = 3
    _ufb01: ClassVar[int] = 4
    fi: ClassVar[int] = 5  # (noqa): E501
    self: int = 0
    _len: int = 0

    @staticmethod
    def print(str_: int) -> int:
        return int32(str_ + 1)

    # (type:) ignore
    @staticmethod
    def str(range_: object) -> str_:
        return f"<{to_string(range_)}>"

    def len(self) -> int:
        self2 = 2
        return self.self + self2 + self._len

    class Exception(RuntimeException):
        def __init__(self, in_: str_) -> None:
            super().__init__(in_)

    class String2:
        String: ClassVar[int] = 8

    @staticmethod
    def main(args: Sequence[str_]) -> None:
        # (fmt:) off
        def_ = 1
        is_ = 2
        not_ = 3
        range_ = 2
        Texts2 = 6
        float322 = 7
        int322 = Integer.MAX_VALUE
        isinstance_ = 0
        for in_ in range(range_):
            print(
                f"{Texts.print(in_)}{Texts.str(def_ + is_ + not_)}"
                f"{int32(int322 + float322 * in_)}"
                f"{Float.toString(float32(float32(0.1) * in_))}"
            )
        print(
            f"{Texts.None_ + Texts.u__hidden + Texts._cost}{Texts._ufb01}"
            f"{Texts.fi}{Texts2}{Texts().len()}{Texts.String2.String}"
            f"{isinstance_}"
        )
        print(
            f"{String.length(Texts.lambda_)}{{"
            f'{String.hashCode(Texts.lambda_)}}}\\"' + to_string({"k'": "#"}.get("k'")) + "'"
        )
        block = '{"name": "loss", "tab":\t"\\d"}   \n  """indented"""\n'
        print(block, end="")
        face = "a😀b"
        swapped = ""
        for c in String.toCharArray(face):
            swapped = joined(swapped + (chr(ord(c) - 32) if c == "a" else c))
        print(
            f"{swapped}{String.length(face)}{String.indexOf(face, 'b')}"
            f"{ord(String.charAt(face, 1))}{String.substring(face, 1, 3)}"
            + str(compare(face, "a\uffff"))
            + f"{to_string(swapped == 'A😀b')}"
        )
        nothing: str_ | None = None
        nothing = to_string(nothing) + "null"
        letter = "a"
        letter = char(to_int(ord(letter) * 1.1))
        print(
            f"{nothing}12{1 + 2}{letter}{ord(letter) + 1}"
            f"{char(ord(letter) + 1)}{Float.toString(float32(1.0 / 3))}"
            f"{to_string(100.0 / 3)}{to_string(1e7)}"
            f"{Float.toString(float32(1e-4))}true{to_string(-(0.0))}"
        )
        System.out.printf(
            "%5.2f|%-6s|%x|%x|%,d|%08.3e|%c|%b|%.0f%n",
            2.675,
            "é",
            Byte(-1),
            Long(-1),
            1234567,
            Float(float32(0.15)),
            Character("x"),
            None,
            2.5,
        )
        try:
            raise Texts.Exception("own")
        except Texts.Exception as e:
            print(to_string(e))


if __name__ == "__main__":
    run(Texts.main)
