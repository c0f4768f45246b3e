"""Judges a change of schema by what it does to records."""

from .changes import UNREADABLE
from .judging import compat, judge_schemas
from .reports import CompatReport, Example, Harm, SchemaChange
from .ways import ENCODINGS
