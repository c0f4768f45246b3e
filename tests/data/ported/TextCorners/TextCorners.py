from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string
from shim.java.io import IOException, PrintWriter, StringWriter
from shim.java.lang import RuntimeException, String, System
from shim.java.nio.charset import Charset, UnsupportedCharsetException
from shim.java.util import IllegalFormatException


class TextCorners:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        print(f"{len(String.split('a😀', ''))} {String.length(String.replaceAll('😀', '', '-'))}")
        print(String.replaceFirst("aaa", "a", "b"))
        try:
            System.out.printf("before %d%n", "x")
        except IllegalFormatException:
            print("refused")
        try:
            Charset.forName("no-such")
        except UnsupportedCharsetException as e:
            print(to_string(e.getMessage()))
        for c in ["a"]:
            print(to_string(str(c) == "a"))
        outer = RuntimeException("outer", IOException("inner"))
        page = StringWriter()
        outer.printStackTrace(PrintWriter(page))
        (
            String.lines(page.toString())
            .filter(lambda line: not line.startswith("\t"))
            .forEach(print)
        )


if __name__ == "__main__":
    run(TextCorners.main)
