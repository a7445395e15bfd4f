"""The live show: commands come in, and views and cues go out."""
