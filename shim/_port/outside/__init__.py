"""What stands for a class or a member that the shim lacks: the user's Python, or the JVM."""
