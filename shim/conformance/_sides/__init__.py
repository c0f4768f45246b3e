"""The parsers that are compared, and the cross-check of each call against Java."""

from .implementations import IMPLEMENTATIONS, Implementation, implementation_named
from .java import JavaSide, agree
from .mirror import Mirror, Mismatch
from .programs import (
    CRASHES,
    HANGS,
    SKIPPED,
    TIMEOUT,
    BrokenHarness,
    Echo,
    Other,
    Request,
    require_echo,
)
from .side import Side
from .testees import Program, Testee
