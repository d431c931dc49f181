"""A puzzle as a game between the player and the puzzle."""

from datetime import timedelta

from .glicko import Rating
from .puzzle import Puzzle

NEWCOMER = Rating(900)
"""Low, so that a beginner's first puzzles can be solved. A club player climbs in a few."""
PERIOD = timedelta(days=1)
"""For a pause in solving. Each puzzle is a period of its own too."""
SETTLED = 130
"""The deviation up to which a player's rating is no longer provisional."""
_ESTIMATE_DEVIATION = 150


def first_rating(puzzle: Puzzle) -> Rating:
    return Rating(puzzle.rating or NEWCOMER.value, _ESTIMATE_DEVIATION)


def rate(player: Rating, puzzle: Rating, *, solved: bool) -> tuple[Rating, Rating]:
    """Both ratings after a first try. A provisional player, as any guest is, moves no puzzle."""
    moved = puzzle.after([(player, 1 - solved)]) if player.deviation <= SETTLED else puzzle
    return player.after([(puzzle, solved)]), moved
