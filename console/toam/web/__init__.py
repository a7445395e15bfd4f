"""Phones and tablets: the console's side, a server in a child process, and the pages."""
