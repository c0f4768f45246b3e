"""Differences between encodings, their causes, and the reports that hold them."""
