"""Random input, vectors and fuzzing."""
