"""Messages, builders, reflection, and the assembly of their classes."""
