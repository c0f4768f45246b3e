"""The JDK and Guava in Python. It knows nothing of protobuf, and is imported class by class."""
