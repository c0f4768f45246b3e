"""Differences between encodings, their causes, and the reports that hold them."""

from .causes import Difference
from .comparison import Comparison, compare, compare_with_rewritten, describe_differences, diff
from .embedded import MAX_HOST_DEPTH, Embedded
from .groups import Group, Groups, field_of
from .javas import java_of
from .pairing import diff_files
from .reports import Finding, Report, new_report, worst
