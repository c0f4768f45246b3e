"""The parsers that are compared, and the cross-check of each call against Java."""
