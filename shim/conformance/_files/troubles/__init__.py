"""Says what is wrong with bytes, and how to put it right."""
