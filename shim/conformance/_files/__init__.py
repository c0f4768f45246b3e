"""Files of messages: finding them, taking their wrappings off, and naming their troubles."""

from .bulk import identical_spans
from .convert import Messages, convert_file, write_document
from .datasets import Shards, dataset_of, opened
from .folders import Found
from .inspection import Inspection, Parsed, PastLimit, Progress
from .message_file import MessageFile
from .names import type_from_name
from .outcomes import Outcome, ShimSide, layout_of_class, types_near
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
from .troubles.survey import Survey, parses
from .wrappings.layers import FORMATS, parse_format
from .wrappings.pasted import from_hex
