"""Schemas as plain data, with Java's names and the flags on which its releases differ."""
