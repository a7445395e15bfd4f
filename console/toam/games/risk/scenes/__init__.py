"""The scenes of Five-Card Risk."""
