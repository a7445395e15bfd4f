"""The audience's part in a live show: its answers, its names and what it is shown."""
