"""Microphone to words. Knows no game."""
