"""Benchmarks of understanding what people say."""
