"""Messages and builders: their storage, accessors, reflection, and the making of their classes."""
