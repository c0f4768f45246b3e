"""Tools for learning the API: annotated bytes, traces, builder code and class listings."""
