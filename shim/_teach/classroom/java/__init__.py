"""Runs the Java that builder code needs. It is checked as javac would, and made into closures."""
