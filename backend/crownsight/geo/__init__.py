"""Rasters and vectors in and out. Lengths are metres on the ground, whatever the CRS."""
