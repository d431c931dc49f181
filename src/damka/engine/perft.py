"""Counting the leaves of the game tree with the kernel's move generator."""

from damka.rules import Board

from .limits import check_count
from .native.loader import load
from .native.state import new_state
from .packing import place

MAX_DEPTH = 30
_IN_ONE_CALL = 8
"""The kernel cannot be interrupted, so deeper counts are split up for Ctrl-C to get through."""


def perft(board: Board, depth: int) -> int:
    """The positions `depth` half-moves on, with equal captures merged and draws ignored."""
    check_count("depth", depth, MAX_DEPTH, least=0)
    kernel, state = load("playing", board.variant), new_state()
    board = board.copy()

    def count(depth: int) -> int:
        if depth <= _IN_ONE_CALL:
            place(state, board.position)
            return kernel.perft(state, depth)
        total = 0
        for move in board.legal_moves:
            board.push(move)
            total += count(depth - 1)
            board.pop()
        return total

    return count(depth)
