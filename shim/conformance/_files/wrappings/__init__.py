"""What lies around messages: compression, frames, headers, and text."""
