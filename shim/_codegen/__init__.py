"""Schemas from users: loading them, and writing packages and stubs."""
