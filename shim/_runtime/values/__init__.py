"""The Java types that accessors take, return and throw."""
