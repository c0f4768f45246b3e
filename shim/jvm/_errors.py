"""The errors of the Java side."""


class JavaUnavailable(RuntimeError):
    """Real Java cannot be run here. The message names the cause and the remedy."""

    __module__ = "shim.jvm"


class CannotLoad(JavaUnavailable):
    """Java runs, but these classes do not load on their runtime."""


class JavaExhausted(JavaUnavailable):
    """One input took all of the JVM's heap or stack. It can go on with the next."""
