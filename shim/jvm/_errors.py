"""The one error of the Java side."""


class JavaUnavailable(RuntimeError):
    """Real Java cannot be run here. The message names the cause and the remedy."""

    __module__ = "shim.jvm"
