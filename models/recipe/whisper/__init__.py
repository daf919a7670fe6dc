"""Adapts Whisper to short clips of game speech."""
