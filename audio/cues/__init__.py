"""Cues to samples."""
