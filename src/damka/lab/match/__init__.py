"""Matches between two players, to measure which is stronger and by how much."""
