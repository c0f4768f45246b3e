"""Where Python calls a port: its values become Java's, and changes to them show."""
