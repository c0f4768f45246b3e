"""Text and JSON, and the helpers for well-known types that JSON relies on."""
