"""Asks the user's own Maven or Gradle about a project or an artifact. No build file is parsed."""
