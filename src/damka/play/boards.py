"""The boards of games in progress, remembered so that a move does not replay its whole game."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from damka.rules import Board
from damka.rules.replay import replay

_REMEMBERED = 4096

_boards: OrderedDict[tuple[str, str | None, str], Board] = OrderedDict()
_lock = threading.Lock()


def board_after(variant: str, fen: str | None, moves: Sequence[str]) -> Board:
    """What `replay` gives. The board is the caller's own."""
    key = (variant, fen, " ".join(moves))
    with _lock:
        if key in _boards:
            _boards.move_to_end(key)
            return _boards[key].copy()
        earlier = _boards.get((variant, fen, " ".join(moves[:-1])))
    if earlier:
        board = earlier.copy()
        board.push(moves[-1])
    else:
        board = replay(variant, fen, moves)
    with _lock:
        _boards[key] = board
        if len(_boards) > _REMEMBERED:
            _boards.popitem(last=False)
    return board.copy()
