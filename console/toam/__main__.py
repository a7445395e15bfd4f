"""`python -m toam`."""

from toam.cli.main import main

main()
