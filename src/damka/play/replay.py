"""Boards for stored games, without replaying each game at every request."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from damka.rules import Board

_REMEMBERED = 2048

_boards: OrderedDict[tuple[str, str | None, str], Board] = OrderedDict()
_lock = threading.Lock()


def replay(variant: str, fen: str | None, moves: Sequence[str]) -> Board:
    """A board of the caller's own, with `moves` played."""
    key = (variant, fen, " ".join(moves))
    with _lock:
        if key in _boards:
            _boards.move_to_end(key)
            return _boards[key].copy()
        earlier = _boards.get((variant, fen, " ".join(moves[:-1])))
    board = earlier.copy() if earlier else Board(variant, fen)
    for move in moves[-1:] if earlier else moves:
        board.push(move)
    with _lock:
        _boards[key] = board
        if len(_boards) > _REMEMBERED:
            _boards.popitem(last=False)
    return board.copy()
