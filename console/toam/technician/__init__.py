"""The technician's tools: what lies behind `toam doctor` and `toam test-rig`."""
