"""The binary format: varints, coded streams, per-class codecs and the upb fast path."""
