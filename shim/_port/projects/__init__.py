"""Whole projects: what their build says of them, and the Python project that they become."""
