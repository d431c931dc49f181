"""From a game's start and its moves to its boards."""

from collections.abc import Iterable, Iterator

from .board import Board
from .fen import write_fen
from .move import Move
from .position import Position
from .ruleset import RuleSet


def replay(variant: str, fen: str | None, moves: Iterable[Move | str]) -> Board:
    """A new board with the moves played. Raises the rules' errors for a bad position or move."""
    board = Board(variant, fen)
    for move in moves:
        board.push(move)
    return board


def board_at(rules: RuleSet, position: Position) -> Board:
    """A new board that starts from a position, with no history."""
    return Board(rules.name, write_fen(rules.geometry, position))


def boards_before_moves(game: Board) -> Iterator[Board]:
    """A board before each move of a game, with the history up to there."""
    board = Board(game.variant, game.start_fen)
    for move in game.moves:
        yield board.copy()
        board.push(move)


def positions_of(game: Board) -> list[Position]:
    """The start of a game, and the position after each of its moves."""
    return game._positions.copy()
