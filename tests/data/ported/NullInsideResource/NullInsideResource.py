from __future__ import annotations

from shim.java import Array, java_errors, run
from shim.java.io import Closeable, IOException
from shim.java.lang import NullPointerException, Object


class NullInsideResource:
    class Source(Object, Closeable):
        def next(self) -> str | None:
            return None

        def close(self) -> None:
            raise IOException("close")

    @staticmethod
    def main(args: Array[str]) -> None:
        try:
            with java_errors(), NullInsideResource.Source() as source:
                print(source.next().lower())
        except IOException:
            print("IOException")
        except NullPointerException:
            print("NullPointerException")


if __name__ == "__main__":
    run(NullInsideResource.main)
