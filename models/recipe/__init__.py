"""Rebuilds the bundled speech model. See README.md in this folder."""
