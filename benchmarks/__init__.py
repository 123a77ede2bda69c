"""The benchmarks behind `make bench`. docs/benchmarks.md describes their method."""
