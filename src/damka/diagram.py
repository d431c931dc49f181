"""A position as an SVG picture, with arrows."""

from collections.abc import Iterable

from damka.rules import Board, InvalidMoveError, Move, RulesError, Square
from damka.rules.drawing import draw
from damka.rules.errors import quoted
from damka.rules.notation import read_move

__all__ = ["svg"]

MAX_SIZE = 10_000


def svg(
    board: Board,
    arrows: Iterable[Move | str] = (),
    *,
    flipped: bool = False,
    coordinates: bool = True,
    size: int = 480,
) -> str:
    """The board as a self-contained SVG image, `size` pixels square.

    An arrow is a `Move` or a text such as `32-28`. That of a legal move follows its whole route and
    crosses out its victims; any other goes through the squares that it names. Raises `ValueError`
    for an arrow that is not on the board.
    """
    if not 0 < size <= MAX_SIZE:
        raise ValueError(f"the size must be from 1 to {MAX_SIZE} pixels, not {size}")
    routes = [_route(board, arrow) for arrow in arrows]
    return draw(board.rules.geometry, board.position, routes, flipped, coordinates, size)


def _route(board: Board, arrow: Move | str) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
    """An arrow's squares, and the victims on its way."""
    try:
        move = arrow if isinstance(arrow, Move) else board.parse(arrow)
    except RulesError:
        geometry = board.rules.geometry
        stops = read_move(geometry, str(arrow)).stops
        if any(stop not in geometry.by_bit for stop in stops) or len(set(stops)) < 2:
            message = f"the arrow {quoted(arrow)} must name two squares in full"
            raise InvalidMoveError(message, "invalid-move") from None
        return tuple(geometry.by_bit[stop] for stop in stops), ()
    return move.path, move.captured
