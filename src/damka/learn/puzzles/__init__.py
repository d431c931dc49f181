"""Puzzles: the shipped collections, ratings, and spaced repetition."""
