"""Files of messages: finding them, taking their wrappings off, and naming their troubles."""

from .bulk import Bulk
from .convert import Messages, convert_file, write_document
from .datasets import Shards, dataset_of, opened
from .folders import Found
from .glancing import Glance
from .inspection import Inspection, Notable, Parsed, PastLimit, Progress, tell
from .message_file import Batch, MessageFile
from .names import type_from_name
from .outcomes import Outcome, Portable, ShimSide, layout_of_class, types_near
from .records import (
    CannotRun,
    CorruptRecord,
    InputError,
    Piece,
    Record,
    Rejected,
    Trouble,
    first_name,
    place,
)
from .shards import find_files, total_size
from .source import Source, StrPath, refuse_overwriting
from .troubles.schemas import likely_types
from .troubles.survey import Survey, parses
from .workers import FATAL, Cluster, Processes, file_errors, results
from .wrappings.layers import FORMATS, parse_format
from .wrappings.pasted import from_hex
