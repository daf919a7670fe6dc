"""Benchmarks of play."""
