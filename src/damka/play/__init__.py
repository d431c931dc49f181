"""A game in progress as a value, and what may happen to it: seats, turns, clocks and offers."""
