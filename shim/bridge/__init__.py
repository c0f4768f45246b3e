"""What a port that was made with `--bridge` imports, to call its libraries in the JVM."""

from ._bridge import Bridge

__all__ = ["Bridge"]
