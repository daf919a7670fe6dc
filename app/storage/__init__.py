"""Saves, settings and the log."""
