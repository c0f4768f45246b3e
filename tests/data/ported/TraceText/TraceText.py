from __future__ import annotations

from collections.abc import Sequence

from shim.java import java_errors, run
from shim.java.io import PrintWriter, StringWriter
from shim.java.lang import IllegalStateException, RuntimeException, String


class TraceText:
    """The first line of a stack trace is the exception."""

    @staticmethod
    def main(args: Sequence[str]) -> None:
        text = StringWriter()
        try:
            with java_errors():
                raise IllegalStateException("boom")
        except RuntimeException as e:
            e.printStackTrace(PrintWriter(text, True))
        print(String.split(text.toString(), "\n")[0])


if __name__ == "__main__":
    run(TraceText.main)
