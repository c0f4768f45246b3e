"""Files of messages: finding them, taking their wrappings off, and naming their troubles."""

from .bulk import identical_spans
from .convert import Messages, Rejected, convert_file, write_document
from .folders import Found
from .inspection import Inspection, Parsed, PastLimit, Progress
from .message_file import MessageFile, Piece
from .names import type_from_name
from .outcomes import Outcome, ShimSide, layout_of_class, types_near
from .records import CorruptRecord, InputError, Record, Trouble, first_name, place
from .remote import is_url
from .shards import dataset_of, find_files, opened, total_size
from .source import Source, StrPath, refuse_overwriting
from .troubles.survey import Survey, parses
from .wrappings.layers import FORMATS, parse_format
from .wrappings.pasted import from_hex
