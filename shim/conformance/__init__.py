"""Tests serializations against Java, and says why they differ. The commands are built on it."""

from __future__ import annotations

from ._check.checker import check, check_file
from ._check.datasets import DatasetReport, check_dataset
from ._compare.causes import Difference
from ._compare.comparison import Comparison, diff
from ._compare.groups import Group
from ._compare.pairing import diff_files
from ._compare.reports import Finding, Report
from ._files.convert import convert_file
from ._files.message_file import MessageFile
from ._files.records import CorruptRecord, InputError, Record, Trouble
from ._generate.fuzzing import FuzzGroup, FuzzReport, fuzz
from ._generate.vector_files import Vector, read_vectors, vectors

__all__ = [
    "Comparison",
    "CorruptRecord",
    "DatasetReport",
    "Difference",
    "Finding",
    "FuzzGroup",
    "FuzzReport",
    "Group",
    "InputError",
    "MessageFile",
    "Record",
    "Report",
    "Trouble",
    "Vector",
    "check",
    "check_dataset",
    "check_file",
    "convert_file",
    "diff",
    "diff_files",
    "fuzz",
    "read_vectors",
    "vectors",
]
