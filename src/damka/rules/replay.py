"""From a game's start and its moves to its boards."""

from collections.abc import Iterable, Iterator

from .board import Board
from .move import Move
from .position import Position


def replay(variant: str, fen: str | None, moves: Iterable[Move | str]) -> Board:
    """A new board with the moves played. Raises the rules' errors for a bad position or move."""
    board = Board(variant, fen)
    for move in moves:
        board.push(move)
    return board


def boards_before_moves(game: Board) -> Iterator[Board]:
    """A board before each move of a game, with the history up to there."""
    board = Board(game.variant, game.start_fen)
    for move in game.moves:
        yield board.copy()
        board.push(move)


def positions_of(game: Board) -> list[Position]:
    """The start of a game, and the position after each of its moves."""
    return game._positions.copy()
