"""Trains the bundled Vosk model from nothing."""
