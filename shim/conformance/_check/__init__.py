"""Checks messages, files and datasets against Java."""

from .checker import Checker, check, check_file, check_with
from .datasets import DatasetReport, check_dataset, unreadable
from .rivals import Disagreement, Rivals
from .workers import Processes, results
