"""Benchmarks of sound."""
