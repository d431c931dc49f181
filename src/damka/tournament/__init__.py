"""A tournament as a value, and what may happen to it: entries, pairings, results and standings."""
