"""Checks messages, files and datasets against Java."""

from .checker import Question, check, check_file
from .datasets import DatasetReport, check_dataset
from .rivals import Disagreement
from .runner import NO_TYPE, Checked, Classes, Lack, Progress, cannot_load, check_files
from .workers import FATAL, Cluster, Processes, file_errors, results
