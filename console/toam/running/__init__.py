"""Runs a show: joins it to the rig, the host and the outputs, on one thread."""
