"""Mining puzzles from self-play: cheap searches find many, and a long one confirms the best."""
