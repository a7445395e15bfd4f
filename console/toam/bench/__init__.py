"""Benchmarks: each module has a `measure()` that returns lines to print."""
