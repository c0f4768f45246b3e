"""Tests serializations against Java, and says why they differ. The commands are built on it."""

from __future__ import annotations

from ._check import DatasetReport, check, check_dataset, check_file
from ._compare import Comparison, Difference, Finding, Group, Report, diff, diff_files
from ._compat import CompatReport, Harm, SchemaChange, compat
from ._files import CorruptRecord, InputError, MessageFile, Record, Trouble, convert_file
from ._generate import FuzzGroup, FuzzReport, Vector, fuzz, read_vectors, vectors
from ._sides import BrokenHarness

__all__ = [
    "BrokenHarness",
    "Comparison",
    "CompatReport",
    "CorruptRecord",
    "DatasetReport",
    "Difference",
    "Finding",
    "FuzzGroup",
    "FuzzReport",
    "Group",
    "Harm",
    "InputError",
    "MessageFile",
    "Record",
    "Report",
    "SchemaChange",
    "Trouble",
    "Vector",
    "check",
    "check_dataset",
    "check_file",
    "compat",
    "convert_file",
    "diff",
    "diff_files",
    "fuzz",
    "read_vectors",
    "vectors",
]
