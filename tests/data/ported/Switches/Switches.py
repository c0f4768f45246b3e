from __future__ import annotations

from collections.abc import Sequence
from enum import auto

from shim.java import SimpleEnum, div, int32, run, synchronized
from shim.java.lang import ArithmeticException, Integer, String, StringBuilder


class Switches:
    """Cases that are constants by name, share a body or fall through, and jumps out of
    blocks.
    """

    class Codes:
        ONE = 1
        LETTER = "x"
        WORD = f"w{ONE}"

    class Size(SimpleEnum):
        S = auto()
        M = auto()
        L = auto()

    @staticmethod
    def byConstant(code: int) -> str:
        local = 3
        subject = code
        if subject == Switches.Codes.ONE:
            return "one"
        elif subject == local:
            return "local"
        elif subject == ord("a"):
            return "letter"
        elif subject == -2 or subject == 2 * 4:
            return "either"
        elif subject == Integer.MAX_VALUE:
            return "most"
        else:
            return "other"

    @staticmethod
    def byChar(unit: str) -> str:
        subject = unit
        if subject == chr(65):
            return "A"
        elif subject == Switches.Codes.LETTER or subject == chr(ord("x") + 1):
            return "x or y"
        else:
            return "?"

    @staticmethod
    def byText(text: str) -> str:
        out = ""
        match text:
            case Switches.Codes.WORD:
                out += "word "
                if String.length(text) <= 5:
                    out += "empty"
            case "":
                out += "empty"
            case _:
                out += "rest "
                out += "word "
                if String.length(text) <= 5:
                    out += "empty"
        return out

    @staticmethod
    def inLoop(*sizes: Switches.Size) -> str:
        out = StringBuilder()
        for size in sizes:
            next_all = False
            leave_all = False
            for i in range(3):
                match size:
                    case Switches.Size.S:
                        if i == 1:
                            next_all = True
                            break
                    case Switches.Size.M:
                        if i == 0:
                            continue
                        if i != 2:
                            out.append("m")
                    case Switches.Size.L:
                        if i > 1:
                            leave_all = True
                            break
                out.append(i)
            if next_all:
                continue
            if leave_all:
                break
            out.append(" ")
        return out.toString()

    @staticmethod
    def blocks(n: int) -> str:
        out = ""
        while True:
            if n > 0:
                out += "a"
                if n > 1:
                    break
                out += "b"
            elif n < -1:
                out += "c"
                break
            out += "d"
            break
        try:
            if n != 2:
                out = f"{out}{div(10, n)}"
        except ArithmeticException:
            if out:
                out += "e"
        finally:
            out += "f"
        while True:
            leave_looping = False
            for i in range(3):
                if i == n:
                    leave_looping = True
                    break
                out = f"{out}{i}"
            if leave_looping:
                break
            out += "g"
            break
        out += "h"
        while String.length(out) < 9:
            out += "i"
            if n == 1:
                break
        with synchronized(Switches):
            if n >= 0:
                out += "j"
        k = 0
        while True:
            next_rows = False
            leave_rows = False
            for i in range(3):
                if i == n:
                    next_rows = True
                    break
                if int32(k + i) == 3:
                    leave_rows = True
                    break
                if i == int32(n + 3):
                    next_rows = True
                    break
            if next_rows:
                if (k := int32(k + 1)) >= 3:
                    break
                continue
            if leave_rows:
                break
            out += "k"
            if (k := int32(k + 1)) >= 3:
                break
        return f"{out}{k}"

    @staticmethod
    def main(args: Sequence[str]) -> None:
        for code in [1, 3, 97, -2, 8, Integer.MAX_VALUE, 9, 0]:
            print(Switches.byConstant(code))
        for unit in String.toCharArray("Axyz"):
            print(Switches.byChar(unit))
        for text in ["first", "second", "w1", "", "zz"]:
            print(Switches.byText(text))
        print(Switches.inLoop(Switches.Size.S, Switches.Size.M, Switches.Size.L, Switches.Size.M))
        for n in range(-3, 4):
            print(Switches.blocks(n))


if __name__ == "__main__":
    run(Switches.main)
