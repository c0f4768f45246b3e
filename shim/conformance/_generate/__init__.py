"""Random input, vectors and fuzzing."""

from .fuzzing import FuzzGroup, FuzzReport, fuzz
from .messages import plain_inputs, random_message, random_scalar
from .mutations import random_input
from .trips import ROUND_TRIP
from .vector_files import Vector, read_vectors, vectors
