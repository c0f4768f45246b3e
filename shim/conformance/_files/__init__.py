"""Files of messages: finding them, taking their wrappings off, and naming their troubles."""
