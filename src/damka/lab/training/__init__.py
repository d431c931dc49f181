"""Learning the evaluation from self-play: play, fit, test, and round again."""
