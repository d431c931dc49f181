"""Measuring and building: matches, benchmarks, self-play, training and puzzle mining."""
