"""Checks messages, files and datasets against Java."""

from .checker import Question, check
from .datasets import DatasetReport, check_dataset
from .file_checks import check_file
from .rivals import Disagreement
from .runner import NO_TYPE, Checked, Classes, Lack, cannot_load, check_files
