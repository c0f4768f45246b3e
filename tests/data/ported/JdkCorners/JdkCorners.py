from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from shim.java import run, to_string
from shim.java.io import IOException
from shim.java.lang import IllegalArgumentException, String, System
from shim.java.nio.charset import Charset, StandardCharsets
from shim.java.nio.file import Files, StandardCopyOption
from shim.java.util import HexFormat, Objects


class JdkCorners:
    class Step(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(step: JdkCorners.Step) -> None:
        try:
            print(to_string(step()))
        except IOException:
            print("IOException")
        except IllegalArgumentException:
            print("IllegalArgumentException")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        folder = Files.createTempDirectory("corners")
        kept = folder.resolve("kept")
        Files.writeString(kept, "precious")
        inner = Files.createDirectory(folder.resolve("inner"))
        JdkCorners.show(lambda: Files.move(inner, kept, StandardCopyOption.ATOMIC_MOVE))
        JdkCorners.show(lambda: Files.isRegularFile(kept))

        def get() -> object:
            with Files.newBufferedWriter(folder.resolve("ascii"), StandardCharsets.US_ASCII) as out:
                out.write("é")
            return "written"

        JdkCorners.show(get)
        JdkCorners.show(lambda: HexFormat.of().formatHex(bytes(String.getBytes("a", "UTF-32"))))
        JdkCorners.show(
            lambda: Objects.equals(Charset.forName("utf-16le"), StandardCharsets.UTF_16LE)
        )
        JdkCorners.show(lambda: System.getProperty("os.name") is not None)
        JdkCorners.show(lambda: String.length(String.replaceAll("naïve café", "\\b", "|")))
        JdkCorners.show(lambda: String.format("%08s", "x"))


if __name__ == "__main__":
    run(JdkCorners.main)
