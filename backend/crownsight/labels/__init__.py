"""Labelled trees: the formats they come in, and the scenes that training and evaluation read them as."""
