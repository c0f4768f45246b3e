from __future__ import annotations

from collections.abc import Sequence

from shim.java import java_errors, nonnull, run, synchronized
from shim.java.io import File
from shim.java.lang import NullPointerException, System


class NullNotRefused:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        path = System.getProperty("no.such.property")
        try:
            with java_errors():
                print(f"file [{File(nonnull(path))}]")
        except NullPointerException:
            print("NullPointerException")
        try:
            with java_errors(), synchronized(path):
                print("locked")
        except NullPointerException:
            print("NullPointerException")


if __name__ == "__main__":
    run(NullNotRefused.main)
