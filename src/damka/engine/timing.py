"""Sharing out the time on a clock."""

from damka.rules import Board

_LEAST = 0.002
_LAG = 0.02
"""Seconds that each move may lose on its way to the clock."""
_FEWEST_MOVES = 12


def time_for_move(
    board: Board, remaining: float, increment: float = 0, moves_to_go: int | None = None
) -> float:
    """The seconds to think now, with `remaining` on the clock.

    `increment` comes after each move, and `moves_to_go` are to be made before the clock is
    filled again; without it the time must last the game.
    """
    # Games are decided before the ending, and forced moves cost nothing, so plan for fewer moves
    # than the game will last: about one for each two pieces on the board, and some over.
    expected = _FEWEST_MOVES + (board.position.white | board.position.black).bit_count() // 2
    moves = min(moves_to_go or expected, expected)
    share = (remaining + (moves - 1) * increment) / moves - _LAG
    most = (0.9 if moves == 1 else 0.5) * remaining - _LAG
    return max(_LEAST, min(share, most))
