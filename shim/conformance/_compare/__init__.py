"""Differences between encodings, their causes, and the reports that hold them."""

from .baselines import Baseline, Known
from .comparison import (
    VERDICTS,
    Comparison,
    brief_differences,
    compare,
    compare_with_rewritten,
    comparison_of,
    describe_differences,
    diff,
)
from .counting import Counting
from .differences import Difference
from .effects import EFFECTS, LOSS, REJECTION, SPELLING, VALUE, is_within, worst_effect
from .embedded import MAX_HOST_DEPTH, Embedded
from .groups import Group, Groups, Kind, Place, cause_of_error, effects_of, field_of, merged
from .javas import java_of
from .pairing import diff_files
from .reports import Finding, Report, new_report, worst
