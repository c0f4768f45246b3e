"""The `shim` command. Each sub-command is a thin layer over the library."""
