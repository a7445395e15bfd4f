"""The scenes of Three on a Match."""
