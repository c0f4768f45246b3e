"""The parts of Guava that protobuf code leans on."""
