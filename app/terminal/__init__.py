"""Keyboard and display."""
