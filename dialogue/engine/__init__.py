"""Keeping a conversation going, whatever it is about."""
