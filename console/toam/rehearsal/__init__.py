"""Rehearsal scripts: a show played from a file."""
