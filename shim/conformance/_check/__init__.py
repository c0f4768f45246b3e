"""Checks messages, files and datasets against Java."""
