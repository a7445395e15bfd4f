"""A place that a host works from: its keys, its menus and what it shows."""
