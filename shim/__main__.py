"""`python -m shim`."""

from ._cli.main import main

main()
