"""What the tests and the benchmarks both use to drive the game: virtual devices, voices and players."""
