"""The parsers that are compared, and the cross-check of each call against Java."""

from .java import JavaSide, agree
from .mirror import Mirror, Mismatch
from .programs import BrokenHarness, OtherSide
from .side import Side
