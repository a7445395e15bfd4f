"""This is what `python -m toam` runs."""

from toam.cli.entry import main

main()
