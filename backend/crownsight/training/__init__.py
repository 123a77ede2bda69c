"""One sampler, one loop and one exporter for every family."""
