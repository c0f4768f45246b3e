"""Checks messages, files and datasets against Java."""

from .checker import check, check_file
from .datasets import DatasetReport, check_dataset
from .rivals import Disagreement
from .runner import Checked, Classes, Lack, cannot_load, check_files
from .workers import Cluster, Processes
