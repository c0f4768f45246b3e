from __future__ import annotations

from collections.abc import Sequence

from shim.java import java_errors, run
from shim.java.io import Closeable, IOException
from shim.java.lang import NullPointerException


class NullInsideResource:
    class Source(Closeable):
        def next(self) -> str | None:
            return None

        def close(self) -> None:
            raise IOException("close")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        try:
            with java_errors(), NullInsideResource.Source() as source:
                print(source.next().lower())
        except IOException:
            print("IOException")
        except NullPointerException:
            print("NullPointerException")


if __name__ == "__main__":
    run(NullInsideResource.main)
